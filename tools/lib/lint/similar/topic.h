#pragma once

// What a text is about, whatever the order and the endings of its words.

#include <cstdint>
#include <string_view>
#include <vector>

#include "lint/similar/words.h"

namespace qbank::lint {

// A hash of the word's first few letters, in either case: "Pillars" has the root of "pillar".
std::uint32_t hash_of_root(std::string_view word);

// The roots of the words that tell something, sorted, each once.
class Topic {
 public:
  Topic() = default;
  explicit Topic(Words words) { add(words); }

  void add(Words words);

  std::size_t size() const { return roots_.size(); }
  const std::vector<std::uint32_t>& roots() const { return roots_; }
  bool has(std::string_view word) const;
  std::size_t count_shared(const Topic& other) const;

 private:
  std::vector<std::uint32_t> roots_;
};

}  // namespace qbank::lint
