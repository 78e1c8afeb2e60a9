#pragma once

#include <cstdint>

#include "bank/question.h"

namespace qbank {

enum class NumberOrder : std::uint8_t { kNotNumbers, kOrdered, kUnordered };

// Whether three or more options are numbers, dates or versions of one kind, and rise or fall.
// A last option such as "none of these" does not count.
NumberOrder number_order(const Question& question);

}  // namespace qbank
