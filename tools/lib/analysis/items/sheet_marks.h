#pragma once

// What a row of a teacher's sheet has for each question of a form.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/items/sheet_layout.h"

namespace qbank::analysis {

struct SheetMark {
  std::size_t number = 0;
  const SatForm::Slot* slot = nullptr;
  std::string_view text;
  std::optional<OptionMask> letters;  // Nothing for a text that is not letters.

  bool is_in_range() const { return letters && *letters >> slot->letters.size() == 0; }
  bool is_answer() const { return is_in_range() && letters != 0U; }

  OptionMask options() const;  // In the order of the question's file.

  // Why it is scored as a blank although it is none; or empty.
  std::string_view fault(bool takes_several) const;
};

// By number, for those questions that have a column.
std::vector<SheetMark> marks_in(const importing::GridRow& row, const QuestionColumns& columns,
                                const SatForm& form);

bool has_one_nameless_row(std::span<const importing::GridRow> rows, const SheetLayout& layout);

// One that is named so, or the only nameless one if all its answers are right.
bool is_key_row(std::string_view name, bool one_is_nameless, const std::vector<SheetMark>& marks,
                const Answers& answers);

// A remark on a row that is the key; empty when it agrees with the bank.
std::string difference_from_key(const std::vector<SheetMark>& marks, const Answers& answers);

}  // namespace qbank::analysis
