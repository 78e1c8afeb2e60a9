#include "analysis/items/answer_sheets.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>

#include "analysis/items/candidate_rows.h"
#include "analysis/items/sheet_forms.h"
#include "text/error.h"
#include "text/figures.h"
#include "text/wording.h"

namespace qbank {
namespace {

// Notes which of the form's questions have a column. A sheet that several forms share may be longer
// than one of them.
void fit_columns(const AnswerSheet& sheet, const SheetLayout& layout, SatForm& form, bool is_shared,
                 ResponseAccount& account) {
  const std::size_t first = layout.columns.begin()->first;
  const std::size_t last = layout.columns.rbegin()->first;
  const auto uses_last = [&](const GridRow& row) {
    return !cell_text(row, layout.columns.at(last)).empty();
  };
  const std::span rows = std::span(sheet.grid.rows).subspan(layout.first_row);
  if (first == 0 || (last > form.slots.size() && !is_shared &&
                     std::any_of(rows.begin(), rows.end(), uses_last))) {
    throw Error(fmt::format("{}: its questions run from {} to {}, but those of {} from 1 to {}",
                            sheet.name(), first, last, form.path, form.slots.size()));
  }
  std::vector<std::string> missing;
  for (std::size_t number = 1; number <= form.slots.size(); ++number) {
    if (layout.columns.contains(number)) {
      form.slots[number - 1].has_column = true;
    } else {
      missing.push_back(std::to_string(number));
    }
  }
  if (missing.empty()) return;
  account.remarks.push_back(
      fmt::format("{} has no column for question {}", sheet.name(), join_words(missing, "or")));
}

// Through the wrong manifest, most keys would look wrong.
bool doubt_if_near_chance(const std::string& where, const SatForm& form,
                          const std::vector<std::size_t>& sitters, Intake& intake) {
  constexpr double kFewestAnswers = 100;
  constexpr double kLeastLead = 0.15;  // Of the way from chance to full marks.
  Answers& answers = intake.answers;
  double given = 0;
  double right = 0;
  double by_chance = 0;
  for (const std::size_t learner : sitters) {
    for (const Attempt& attempt : answers.learners[learner].attempts) {
      if (attempt.chosen == 0) continue;
      given += 1;
      right += answers.is_right(attempt) ? 1 : 0;
      by_chance += 1 / static_cast<double>(answers.items[attempt.item].choices());
    }
  }
  if (given < kFewestAnswers || right - by_chance > kLeastLead * (given - by_chance)) return false;
  for (const std::size_t learner : sitters) answers.learners[learner].trusted = false;
  intake.account.remarks.push_back(fmt::format(
      "{}: {} of the answers are right, and guessing gives {}; is {} the right "
      "manifest? No verdict rests on these answers",
      where, whole_percent(right / given), whole_percent(by_chance / given), form.path));
  return true;
}

// A sheet's learners, by their text in the form's column and by the form that they sat.
using SheetGroups = std::map<std::pair<std::string_view, const SatForm*>, std::vector<std::size_t>>;

// Judges each group alone, and then the rest of each form together.
void doubt_groups(const AnswerSheet& sheet, const SheetGroups& groups, Intake& intake) {
  std::map<const SatForm*, std::vector<std::size_t>> rest;
  for (const auto& [group, learners] : groups) {
    const auto& [text, form] = group;
    const std::string where = fmt::format("{}, rows marked {}", sheet.name(), quote(text));
    if (!text.empty() && doubt_if_near_chance(where, *form, learners, intake)) continue;
    rest[form].insert(rest[form].end(), learners.begin(), learners.end());
  }
  for (const SatForm& form : intake.forms)
    doubt_if_near_chance(sheet.name(), form, rest[&form], intake);
}

// `by_order` is the form to take when nothing names one. False when there are no answers.
bool read_sheet(const AnswerSheet& sheet, SatForm* by_order, CandidateRows& candidates,
                Intake& intake) {
  ResponseAccount& account = intake.account;
  const TitledForm titled = form_in_title(sheet, intake.forms);
  SatForm* usual = titled.form != nullptr ? titled.form : by_order;
  const std::optional<SheetLayout> layout =
      find_sheet_layout(sheet.grid, usual != nullptr ? *usual : intake.forms[0]);
  if (!layout) return false;

  const std::span rows = std::span(sheet.grid.rows).subspan(layout->first_row);
  // A column for the class may hold A and B too, so it decides only where nothing else can.
  const FormsByText named = layout->may_be_class && titled.form != nullptr
                                ? FormsByText()
                                : forms_in_column(rows, *layout, intake.forms);
  if (named.empty() && titled.is_foreign) {
    account.remarks.push_back(sheet.name() + " is left out: no --form has its form's name");
    return true;
  }
  if (named.empty() && titled.form == nullptr) usual = &form_by_order(sheet, by_order, intake);

  candidates.start_sheet(rows, *layout);
  std::set<const SatForm*> fitted;
  SheetGroups groups;
  for (const GridRow& row : rows) {
    const RowPlace place{sheet.path, sheet.grid.sheet, row.line};
    const std::string_view text = layout->form_in(row);
    SatForm* form = named.empty() ? usual : named.at(text);
    if (!row.fault.empty()) {
      account.set_aside("row left out: " + row.fault, place, {});
    } else if (form == nullptr && text.empty()) {
      account.set_aside("row left out: it names no form", place, layout->name_in(row));
    } else if (form == nullptr) {
      account.set_aside("row left out: no --form has its form's name", place, text);
    } else {
      if (fitted.insert(form).second) fit_columns(sheet, *layout, *form, !named.empty(), account);
      if (const auto learner = candidates.read(row, *form, place)) {
        groups[{text, form}].push_back(*learner);
      }
    }
  }
  doubt_groups(sheet, groups, intake);
  return true;
}

}  // namespace

void read_answer_sheets(const std::vector<AnswerSheet>& sheets, Intake& intake) {
  CandidateRows candidates(intake);
  std::set<std::string> with_answers;
  std::vector<const AnswerSheet*> without;
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    SatForm* by_order = sheets.size() == intake.forms.size() ? &intake.forms[i] : nullptr;
    if (read_sheet(sheets[i], by_order, candidates, intake)) {
      with_answers.insert(sheets[i].path);
    } else {
      without.push_back(&sheets[i]);
    }
  }
  for (const AnswerSheet* sheet : without) {
    if (!with_answers.contains(sheet->path)) {
      throw Error(fmt::format(
          "{}: cannot find the answers to {}\n  help: give each candidate a row, and each question "
          "a column of letters headed by its number, such as 1 or Q1; scores and "
          "numbers in place of letters cannot be read",
          sheet->path, counted(intake.forms[0].slots.size(), "question")));
    }
    intake.account.remarks.push_back(sheet->name() + " has no answers, and is left out");
  }
}

}  // namespace qbank
