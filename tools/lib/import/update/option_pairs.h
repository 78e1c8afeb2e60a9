#pragma once

// Which options of a row, of its memory and of the bank's question are the same option. Letters
// say nothing, since each side may have moved them.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "import/update/returned_sheet.h"

namespace qbank::importing {

// One option, with its place on each side that has it.
struct OptionPair {
  std::optional<std::size_t> base = {};    // In the memory.
  std::optional<std::size_t> letter = {};  // In the row.
  std::optional<std::size_t> bank = {};

  // The row's cells. Nothing where it has no such column.
  std::optional<std::string> text = {};
  std::optional<std::string> rationale = {};
};

// Those of the row come first, in its order.
std::vector<OptionPair> pair_options(const ReturnedRow& row,
                                     std::span<const formats::RememberedOption> base,
                                     std::span<const Option> bank);

// The options in the places that the row gives them, for a memory that is made up from the bank.
std::vector<formats::RememberedOption> placed_as_in_row(
    const ReturnedRow& row, std::vector<formats::RememberedOption> options);

}  // namespace qbank::importing
