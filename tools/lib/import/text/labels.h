#pragma once

// The letters that people put before options, and the titles that they put above questions.

#include <optional>
#include <string_view>
#include <vector>

#include "import/common/item.h"

namespace qbank::importing {

// Such as "Chapter 3", "Biology quiz" or "Name: ____".
bool reads_as_title(std::string_view line);

// A line such as "B) text", "b. text", "(B) text" or "B: text".
struct LetteredLine {
  std::size_t index = 0;  // 0 for A.
  bool spaced = false;    // Unlike "e.g." and "A.D.".
  std::string_view text;
};

std::optional<LetteredLine> read_lettered_line(std::string_view line);

// The options that are marked correct, in order.
std::vector<std::size_t> marked_options(const Item& item);

}  // namespace qbank::importing
