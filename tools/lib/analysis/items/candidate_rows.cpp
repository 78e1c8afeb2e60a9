#include "analysis/items/candidate_rows.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/items/sheet_marks.h"
#include "support/ascii.h"
#include "support/unicode.h"

namespace qbank::analysis {
namespace {

void set_key_aside(const std::vector<SheetMark>& marks, std::string_view name,
                   const RowPlace& place, Intake& intake) {
  intake.account.set_aside("row left out: it is the key", place, name);
  const std::string difference = difference_from_key(marks, intake.answers);
  if (!difference.empty()) intake.account.remarks.push_back(place.name() + ": " + difference);
}

// A stray mark is accounted for, and chooses nothing.
Attempt attempt_of(const SheetMark& mark, const RowPlace& place, Intake& intake) {
  const std::uint32_t item = mark.slot->match.item;
  const std::string_view fault = mark.fault(intake.answers.items[item].multiple);
  if (fault.empty()) return {item, mark.options()};
  intake.account.set_aside(fmt::format("mark scored as a blank: {}", fault), place,
                           fmt::format("question {}: {}", mark.number, mark.text));
  return {item, 0};
}

}  // namespace

void CandidateRows::start_sheet(std::span<const importing::GridRow> rows,
                                const SheetLayout& layout) {
  layout_ = layout;
  copies_.clear();
  std::set<std::string> names;
  for (const importing::GridRow& row : rows) names.insert(layout.name_in(row));
  names_differ_ = names.size() * 2 >= rows.size();
  one_is_nameless_ = has_one_nameless_row(rows, layout);
}

std::optional<std::size_t> CandidateRows::read(const importing::GridRow& row, SatForm& form,
                                               const QuestionColumns& columns,
                                               const RowPlace& place) {
  const std::string name = layout_.name_in(row);
  std::vector<SheetMark> marks = marks_in(row, columns, form);
  if (std::ranges::none_of(marks, &SheetMark::is_answer)) {
    intake_.account.set_aside("row left out: it has no option's letter", place, name);
    return std::nullopt;
  }
  std::erase_if(marks, [](const SheetMark& mark) { return !mark.slot->match.fault.empty(); });
  if (is_key_row(name, one_is_nameless_, marks, intake_.answers)) {
    set_key_aside(marks, name, place, intake_);
    return std::nullopt;
  }
  std::string letters;
  for (const SheetMark& mark : marks) letters += std::to_string(mark.letters.value_or(0)) + ' ';
  if (!is_first_sitting(row, form, letters, marks.size(), place) || marks.empty()) {
    return std::nullopt;
  }

  Learner learner;
  learner.attempts.reserve(marks.size());
  for (const SheetMark& mark : marks) learner.attempts.push_back(attempt_of(mark, place, intake_));
  std::stable_sort(learner.attempts.begin(), learner.attempts.end(),
                   [](const Attempt& a, const Attempt& b) { return a.item < b.item; });
  form.learners.push_back(intake_.answers.learners.size());
  intake_.answers.learners.push_back(std::move(learner));
  return form.learners.back();
}

bool CandidateRows::is_first_sitting(const importing::GridRow& row, const SatForm& form,
                                     const std::string& marks, std::size_t count,
                                     const RowPlace& place) {
  const std::string name = names_differ_ ? layout_.name_in(row) : "";
  const std::string folded = fold_case(name);
  const std::string_view row_number = layout_.row_number_in(row);
  // Without names, or with numbers, equal rows of one sheet are different people.
  const std::size_t copy = name.empty() || !row_number.empty() ? ++copies_[marks + folded] : 1;
  if (!rows_.emplace(&form, folded, marks, copy).second) {
    intake_.account.duplicates += count;
    return false;
  }
  // Each class may well be numbered from 1.
  const bool is_count = name.size() <= 3 && std::all_of(name.begin(), name.end(), is_ascii_digit);
  if (is_count || sitters_.emplace(&form, folded, row_number).second) return true;
  intake_.account.set_aside("row left out: an earlier row of this form has the same name", place,
                            name);
  return false;
}

}  // namespace qbank::analysis
