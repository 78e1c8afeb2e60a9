#include "analysis/items/answer_sheets.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <filesystem>
#include <set>
#include <span>
#include <tuple>

#include "analysis/items/sheet_labels.h"
#include "analysis/items/sheet_layout.h"
#include "text/ascii.h"
#include "text/error.h"
#include "text/figures.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace qbank {
namespace {

std::string sheet_name(const AnswerSheet& sheet) {
  return sheet.path + (sheet.grid.sheet.empty() ? "" : "[" + sheet.grid.sheet + "]");
}

std::string candidate_name(const GridRow& row, const SheetLayout& layout) {
  std::string name;
  for (const std::size_t column : layout.name_columns) {
    name += fmt::format("{} ", cell_text(row, column));
  }
  return std::string(trim(name));
}

std::string_view optional_cell(const GridRow& row, std::optional<std::size_t> column) {
  return column ? cell_text(row, *column) : std::string_view();
}

class SheetReader {
 public:
  explicit SheetReader(Intake& intake) : intake_(intake), account_(intake.account) {}

  // `by_order` is the form to take when nothing names one. False when there are no answers.
  bool read(const AnswerSheet& sheet, SatForm* by_order) {
    std::vector<SatForm>& forms = intake_.forms;
    const std::string stem = std::filesystem::path(sheet.path).stem().string();
    SatForm* form = form_named_in(sheet.grid.sheet, forms);
    bool is_foreign = names_another_form(sheet.grid.sheet, false, forms);
    if (form == nullptr) {
      form = form_named_in(stem, forms);
      is_foreign |= form == nullptr && names_another_form(stem, false, forms);
    }
    if (forms.size() == 1) form = forms.data();
    const SatForm* likely = form != nullptr ? form : by_order;
    std::optional<SheetLayout> layout =
        find_sheet_layout(sheet.grid, likely != nullptr ? *likely : forms[0]);
    if (!layout) return false;
    const std::span rows = std::span(sheet.grid.rows).subspan(layout->first_row);

    // A column for the class may hold A and B too, so it decides only where nothing else can.
    const bool column_decides = !layout->may_be_class || form == nullptr;
    std::map<std::string_view, SatForm*> named;
    bool rows_name_forms = false;
    for (const GridRow& row : rows) {
      const std::string_view text = optional_cell(row, layout->form_column);
      if (!column_decides || named.contains(text)) continue;
      named[text] = form_named_in(text, forms);
      rows_name_forms |= named[text] != nullptr ||
                         (!layout->may_be_class && names_another_form(text, true, forms));
    }
    if (!rows_name_forms && is_foreign) {
      account_.remarks.push_back(sheet_name(sheet) + " is left out: no --form has its form's name");
      return true;
    }
    if (!rows_name_forms && form == nullptr) form = fall_back(sheet, by_order);

    start_sheet(rows, *layout);
    std::map<std::pair<std::string_view, const SatForm*>, std::vector<std::size_t>> groups;
    for (const GridRow& row : rows) {
      const RowPlace place{sheet.path, sheet.grid.sheet, row.line};
      const std::string_view text = optional_cell(row, layout->form_column);
      SatForm* own = rows_name_forms ? named[text] : form;
      if (!row.fault.empty()) {
        account_.set_aside("row left out: " + row.fault, place, {});
      } else if (own == nullptr && text.empty()) {
        account_.set_aside("row left out: it names no form", place, candidate_name(row, *layout));
      } else if (own == nullptr) {
        account_.set_aside("row left out: no --form has its form's name", place, text);
      } else {
        if (checked_.insert(own).second) check_length(sheet, *layout, *own, rows_name_forms);
        const std::size_t learner = intake_.answers.learners.size();
        read_row(row, *layout, *own, place);
        if (learner < intake_.answers.learners.size()) groups[{text, own}].push_back(learner);
      }
    }
    std::map<std::size_t, std::vector<std::size_t>> sitters;  // By the form's index.
    for (const auto& [group, learners] : groups) {
      const auto& [text, own] = group;
      const std::string rows_of = fmt::format("{}, rows marked {}", sheet_name(sheet), quote(text));
      if (!text.empty() && doubt_if_near_chance(rows_of, *own, learners)) continue;
      std::vector<std::size_t>& all = sitters[static_cast<std::size_t>(own - forms.data())];
      all.insert(all.end(), learners.begin(), learners.end());
    }
    for (const auto& [index, learners] : sitters) {
      doubt_if_near_chance(sheet_name(sheet), forms[index], learners);
    }
    return true;
  }

 private:
  void start_sheet(std::span<const GridRow> rows, const SheetLayout& layout) {
    copies_.clear();
    checked_.clear();
    std::set<std::string> names;
    std::size_t nameless = 0;
    for (const GridRow& row : rows) {
      nameless += names.insert(candidate_name(row, layout)).first->empty() ? 1 : 0;
    }
    // Not so in a column for the class.
    names_differ_ = names.size() * 2 >= rows.size();
    one_is_nameless_ = nameless == 1 && rows.size() > 2;
  }

  SatForm* fall_back(const AnswerSheet& sheet, SatForm* by_order) {
    if (by_order != nullptr) {
      account_.remarks.push_back(fmt::format("{} is taken for the form {}, by the order of --form",
                                             sheet_name(sheet), quote(by_order->name)));
      return by_order;
    }
    std::vector<std::string> names;
    for (const SatForm& form : intake_.forms) names.push_back(quote(form.name));
    throw Error(fmt::format(
        "{}: cannot tell whether this is the form {}\n  help: add a column headed Form, or put the "
        "form's name in the name of the file or sheet",
        sheet_name(sheet), join_words(names, "or")));
  }

  void check_length(const AnswerSheet& sheet, const SheetLayout& layout, SatForm& form,
                    bool is_shared) {
    const std::size_t first = layout.columns.begin()->first;
    const std::size_t last = layout.columns.rbegin()->first;
    const auto is_used = [&](const GridRow& row) {
      return !cell_text(row, layout.columns.rbegin()->second).empty();
    };
    const std::span rows = std::span(sheet.grid.rows).subspan(layout.first_row);
    if (first == 0 || (last > form.slots.size() && !is_shared &&
                       std::any_of(rows.begin(), rows.end(), is_used))) {
      throw Error(fmt::format("{}: its questions run from {} to {}, but those of {} from 1 to {}",
                              sheet_name(sheet), first, last, form.path, form.slots.size()));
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
    account_.remarks.push_back(fmt::format("{} has no column for question {}", sheet_name(sheet),
                                           join_words(missing, "or")));
  }

  static OptionSet options_behind(OptionSet letters, const SatForm::Slot& slot) {
    OptionSet chosen = 0;
    for (std::size_t i = 0; i < slot.letters.size(); ++i) {
      if ((letters & only_option(i)) != 0) chosen |= slot.letters[i];
    }
    return chosen;
  }

  // The numbers of the questions where a row is not the bank's key.
  std::vector<std::string> departures(const GridRow& row, const SheetLayout& layout,
                                      const SatForm& form) const {
    std::vector<std::string> numbers;
    for (const auto& [number, column] : layout.columns) {
      if (number > form.slots.size() || !form.slots[number - 1].match.fault.empty()) continue;
      const SatForm::Slot& slot = form.slots[number - 1];
      const OptionSet chosen =
          options_behind(read_letters(cell_text(row, column)).value_or(0), slot);
      if (chosen != intake_.answers.items[slot.match.item].key)
        numbers.push_back(std::to_string(number));
    }
    return numbers;
  }

  void set_key_aside(const GridRow& row, const SheetLayout& layout, const SatForm& form,
                     const RowPlace& place) {
    account_.set_aside("row left out: it is the key", place, candidate_name(row, layout));
    const std::vector<std::string> numbers = departures(row, layout, form);
    if (numbers.empty()) return;
    account_.remarks.push_back(
        fmt::format("{}: this key differs from the bank's at question {}; the bank's is used",
                    place.name(), join_words(numbers, "and")));
  }

  // The option or options behind a mark; none for a blank or a stray mark.
  OptionSet read_mark(std::string_view mark, std::size_t number, const SatForm::Slot& slot,
                      const RowPlace& place) {
    const auto stray = [&](const char* reason) {
      account_.set_aside(std::string("mark scored as a blank: ") + reason, place,
                         fmt::format("question {}: {}", number, mark));
      return OptionSet{0};
    };
    const std::optional<OptionSet> letters = read_letters(mark);
    if (!letters || *letters >> slot.letters.size() != 0) return stray("it is no option's letter");
    if (std::popcount(*letters) > 1 && !intake_.answers.items[slot.match.item].multiple) {
      return stray("it has several letters, and the question takes one");
    }
    return options_behind(*letters, slot);
  }

  void read_row(const GridRow& row, const SheetLayout& layout, SatForm& form,
                const RowPlace& place) {
    const std::string name = candidate_name(row, layout);
    const auto is_answer = [&](const auto& entry) {
      const OptionSet letters = read_letters(cell_text(row, entry.second)).value_or(0);
      return letters != 0 && entry.first <= form.slots.size() &&
             letters >> form.slots[entry.first - 1].letters.size() == 0;
    };
    if (std::none_of(layout.columns.begin(), layout.columns.end(), is_answer)) {
      return account_.set_aside("row left out: it has no option's letter", place, name);
    }
    if (names_the_key(name) ||
        (name.empty() && one_is_nameless_ && departures(row, layout, form).empty())) {
      return set_key_aside(row, layout, form, place);
    }
    std::string marks;
    std::size_t count = 0;
    for (const auto& [number, column] : layout.columns) {
      if (number > form.slots.size() || !form.slots[number - 1].match.fault.empty()) continue;
      marks += std::to_string(read_letters(cell_text(row, column)).value_or(0)) + ' ';
      ++count;
    }
    const std::string_view row_number = optional_cell(row, layout.row_number_column);
    if (!is_first_sitting(form, names_differ_ ? name : "", row_number, marks, count, place)) return;

    Learner learner;
    learner.attempts.reserve(count);
    for (const auto& [number, column] : layout.columns) {
      if (number > form.slots.size() || !form.slots[number - 1].match.fault.empty()) continue;
      const SatForm::Slot& slot = form.slots[number - 1];
      learner.attempts.push_back(
          {slot.match.item, read_mark(cell_text(row, column), number, slot, place)});
    }
    if (learner.attempts.empty()) return;
    std::sort(learner.attempts.begin(), learner.attempts.end(),
              [](const Attempt& a, const Attempt& b) { return a.item < b.item; });
    form.learners.push_back(intake_.answers.learners.size());
    intake_.answers.learners.push_back(std::move(learner));
  }

  bool is_first_sitting(const SatForm& form, const std::string& name, std::string_view row_number,
                        const std::string& marks, std::size_t count, const RowPlace& place) {
    // Without names, or with numbers, equal rows of one sheet are different people.
    const std::string folded = fold_case(name);
    const std::size_t copy = name.empty() || !row_number.empty() ? ++copies_[marks + folded] : 1;
    if (!rows_.emplace(&form, folded, marks, copy).second) {
      account_.duplicates += count;
      return false;
    }
    // Each class may well be numbered from 1.
    const bool is_count = name.size() <= 3 && std::all_of(name.begin(), name.end(), is_ascii_digit);
    if (is_count || sitters_.emplace(&form, folded, row_number).second) return true;
    account_.set_aside("row left out: an earlier row of this form has the same name", place, name);
    return false;
  }

  // Through the wrong manifest, most keys would look wrong.
  bool doubt_if_near_chance(const std::string& where, const SatForm& form,
                            const std::vector<std::size_t>& sitters) {
    Answers& answers = intake_.answers;
    double given = 0;
    double right = 0;
    double by_chance = 0;
    for (const std::size_t learner : sitters) {
      for (const Attempt& attempt : answers.learners[learner].attempts) {
        if (attempt.chosen == 0) continue;
        const KeyedItem& item = answers.items[attempt.item];
        given += 1;
        right += answers.is_right(attempt) ? 1 : 0;
        by_chance += 1 / static_cast<double>(item.multiple ? 2 * item.options : item.options);
      }
    }
    if (given < 100 || right - by_chance > 0.15 * (given - by_chance)) return false;
    for (const std::size_t learner : sitters) answers.learners[learner].trusted = false;
    account_.remarks.push_back(fmt::format(
        "{}: {} of the answers are right, and guessing gives {}; is {} the right "
        "manifest? No verdict rests on these answers",
        where, whole_percent(right / given), whole_percent(by_chance / given), form.path));
    return true;
  }

  Intake& intake_;
  ResponseAccount& account_;
  std::set<std::tuple<const SatForm*, std::string, std::string, std::size_t>> rows_;
  std::set<std::tuple<const SatForm*, std::string, std::string>> sitters_;
  // The rest is of the current sheet.
  std::map<std::string, std::size_t> copies_;
  std::set<const SatForm*> checked_;
  bool names_differ_ = false;
  bool one_is_nameless_ = false;
};

}  // namespace

void read_answer_sheets(const std::vector<AnswerSheet>& sheets, Intake& intake) {
  SheetReader reader(intake);
  std::set<std::string> with_answers;
  std::vector<const AnswerSheet*> without;
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    if (reader.read(sheets[i], sheets.size() == intake.forms.size() ? &intake.forms[i] : nullptr)) {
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
    intake.account.remarks.push_back(sheet_name(*sheet) + " has no answers, and is left out");
  }
}

}  // namespace qbank
