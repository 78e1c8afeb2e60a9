#include "analysis/items/answer_sheets.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "analysis/items/candidate_rows.h"
#include "analysis/items/row_forms.h"
#include "analysis/items/sheet_forms.h"
#include "support/error.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

// The form to take when nothing names one.
std::optional<std::size_t> form_by_order(std::size_t sheet, std::size_t sheets, std::size_t forms) {
  return sheets == forms ? std::optional(sheet) : std::nullopt;
}

void read_sheet(const AnswerSheet& sheet, const SheetLayout& layout,
                std::optional<std::size_t> by_order, CandidateRows& candidates, Intake& intake) {
  ResponseAccount& account = intake.account;
  const RowForms forms = find_row_forms(sheet, layout, by_order, intake);
  const std::span rows = std::span(sheet.grid.rows).subspan(layout.first_row);
  candidates.start_sheet(rows, layout);
  std::map<const SatForm*, QuestionColumns> fitted;
  for (std::size_t i = 0; i < forms.rows.size(); ++i) {
    const importing::GridRow& row = rows[i];
    const auto& [form, trusted, fault, label] = forms.rows[i];
    const RowPlace place{sheet.path, sheet.grid.sheet, row.line};
    if (!row.fault.empty()) {
      account.set_aside("row left out: " + row.fault, place, {});
    } else if (form == nullptr) {
      account.set_aside(fmt::format("row left out: {}", fault), place,
                        label.empty() ? layout.name_in(row) : std::string(label));
    } else {
      QuestionColumns& columns = fitted[form];
      if (columns.empty()) columns = fit_columns(sheet, layout, *form, forms.is_shared, account);
      if (const auto learner = candidates.read(row, *form, columns, place)) {
        intake.answers.learners[*learner].trusted = trusted;
      }
    }
  }
}

}  // namespace

QuestionColumns fit_columns(const AnswerSheet& sheet, const SheetLayout& layout, SatForm& form,
                            bool is_shared, ResponseAccount& account) {
  QuestionColumns columns = layout.columns_for(form);
  if (columns.empty()) {
    throw Error(fmt::format("{} has no column for any question of {}", sheet.name(), form.path));
  }
  const std::size_t first = columns.begin()->first;
  const std::size_t last = columns.rbegin()->first;
  const auto uses_last = [&](const importing::GridRow& row) {
    return !cell_text(row, columns.at(last)).empty();
  };
  const std::span rows = std::span(sheet.grid.rows).subspan(layout.first_row);
  if (first == 0 || (last > form.slots.size() && !is_shared &&
                     std::any_of(rows.begin(), rows.end(), uses_last))) {
    throw Error(fmt::format("{}: its questions run from {} to {}, but those of {} from 1 to {}",
                            sheet.name(), first, last, form.path, form.slots.size()));
  }
  std::vector<std::string> missing;
  for (std::size_t number = 1; number <= form.slots.size(); ++number) {
    if (columns.contains(number)) {
      form.slots[number - 1].has_column = true;
    } else {
      missing.push_back(std::to_string(number));
    }
  }
  if (!missing.empty()) {
    account.remarks.push_back(
        fmt::format("{} has no column for question {}", sheet.name(), join_words(missing, "or")));
  }
  return columns;
}

std::vector<std::optional<SheetLayout>> lay_out_sheets(const std::vector<AnswerSheet>& sheets,
                                                       const std::vector<SatForm>& forms) {
  std::vector<std::optional<SheetLayout>> layouts;
  std::set<std::string> with_answers;
  for (const AnswerSheet& sheet : sheets) {
    const auto by_order = form_by_order(layouts.size(), sheets.size(), forms.size());
    const std::size_t usual = form_in_title(sheet, forms).form.value_or(by_order.value_or(0));
    layouts.push_back(find_sheet_layout(sheet.grid, forms[usual]));
    if (layouts.back()) with_answers.insert(sheet.path);
  }
  for (const AnswerSheet& sheet : sheets) {
    if (with_answers.contains(sheet.path)) continue;
    throw Error(fmt::format(
        "{}: cannot find the answers to {}\n  help: give each candidate a row, and each question "
        "a column of letters headed by its number, such as 1 or Q1; scores and "
        "numbers in place of letters cannot be read",
        sheet.path, counted(forms[0].slots.size(), "question")));
  }
  return layouts;
}

void read_answer_sheets(const std::vector<AnswerSheet>& sheets, Intake& intake) {
  CandidateRows candidates(intake);
  const auto layouts = lay_out_sheets(sheets, intake.forms);
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    if (const std::optional<SheetLayout>& layout = layouts[i]) {
      read_sheet(sheets[i], *layout, form_by_order(i, sheets.size(), intake.forms.size()),
                 candidates, intake);
    } else {
      intake.account.remarks.push_back(sheets[i].name() + " has no answers, and is left out");
    }
  }
}

}  // namespace qbank::analysis
