#include "analysis/items/sheet_marks.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "analysis/items/sheet_labels.h"
#include "support/wording.h"

namespace qbank::analysis {

OptionMask SheetMark::options() const {
  OptionMask chosen = 0;
  for (std::size_t i = 0; letters && i < slot->letters.size(); ++i) {
    if ((*letters & option_bit(i)) != 0) chosen |= slot->letters[i];
  }
  return chosen;
}

std::string_view SheetMark::fault(bool takes_several) const {
  if (!is_in_range()) return "it is no option's letter";
  if (std::popcount(letters.value_or(0)) > 1 && !takes_several) {
    return "it has several letters, and the question takes one";
  }
  return {};
}

std::vector<SheetMark> marks_in(const importing::GridRow& row, const QuestionColumns& columns,
                                const SatForm& form) {
  std::vector<SheetMark> marks;
  for (const auto& [number, column] : columns) {
    if (number > form.slots.size()) break;
    const std::string_view text = cell_text(row, column);
    marks.push_back({number, &form.slots[number - 1], text, read_letters(text)});
  }
  return marks;
}

bool has_one_nameless_row(std::span<const importing::GridRow> rows, const SheetLayout& layout) {
  const auto is_nameless = [&](const importing::GridRow& row) {
    return layout.name_in(row).empty();
  };
  return rows.size() > 2 && std::ranges::count_if(rows, is_nameless) == 1;
}

bool is_key_row(std::string_view name, bool one_is_nameless, const std::vector<SheetMark>& marks,
                const Answers& answers) {
  return names_the_key(name) ||
         (name.empty() && one_is_nameless && difference_from_key(marks, answers).empty());
}

std::string difference_from_key(const std::vector<SheetMark>& marks, const Answers& answers) {
  std::vector<std::string> numbers;
  for (const SheetMark& mark : marks) {
    const ItemMatch& match = mark.slot->match;
    if (match.fault.empty() && !answers.is_right({match.item, mark.options()})) {
      numbers.push_back(std::to_string(mark.number));
    }
  }
  if (numbers.empty()) return {};
  return fmt::format("this key differs from the bank's at question {}; the bank's is used",
                     join_words(numbers, "and"));
}

}  // namespace qbank::analysis
