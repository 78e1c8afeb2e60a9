#pragma once

// Keys and letters that are marked in the options' own cells.

#include <optional>
#include <span>
#include <string_view>

#include "import/common/item.h"

namespace qbank::importing {

// The text of "*Paris", "Paris ✓", "[x] Paris" or "Paris (correct)". Nothing when it has no mark.
std::optional<std::string_view> without_key_mark(std::string_view text);

// Turns marks into keys, when most of the items have one and so they are no part of the texts.
bool read_key_marks(std::span<Item> items);

// For a typed file: takes the keys that it does not state from such marks, or from the stems' gaps.
void read_unstated_keys(std::span<Item> items);

}  // namespace qbank::importing
