#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/question.h"

namespace qbank::lint {

// The content words of a text without their endings, sorted, each once.
using Roots = std::vector<std::uint64_t>;
Roots roots_of(std::string_view text);
Roots without(const Roots& all, const Roots& unwanted);
std::size_t count_shared(const Roots& a, const Roots& b);

// For each option, the words in it that repeat a content word of the stem, each word once.
struct Echo {
  std::uint64_t root = 0;
  Span span;
};
std::vector<std::vector<Echo>> find_echoes(const Question& question);

// Their number for each option.
std::vector<int> stem_echoes(const Question& question);

}  // namespace qbank::lint
