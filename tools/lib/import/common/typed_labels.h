#pragma once

#include <span>

#include "import/common/item.h"

namespace qbank::importing {

// Takes away the numbers that an author typed before stems and the labels before options, as in
// "(A)Jade", where a format keeps each in a field of its own. `items` are those of one file.
void drop_typed_labels(std::span<Item> items);

// "12. ", "Q12: " or "Câu 12: ", where most stems have one and the numbers count up.
void drop_stem_numbers(std::span<Item> items);

}  // namespace qbank::importing
