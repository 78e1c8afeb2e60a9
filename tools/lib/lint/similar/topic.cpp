#include "lint/similar/topic.h"

#include <algorithm>

#include "lint/similar/vocabulary.h"

namespace qbank::lint {

std::uint32_t hash_of_root(std::string_view word) {
  constexpr std::size_t kLetters = 5;
  if (word.size() > 3 && word.ends_with('s')) word.remove_suffix(1);
  // Most other scripts take two bytes for a letter.
  const bool is_wide = !word.empty() && static_cast<unsigned char>(word[0]) >= 0x80;
  std::uint32_t root = 1;
  for (const char c : word.substr(0, is_wide ? 2 * kLetters : kLetters)) {
    root = (root ^ (static_cast<unsigned char>(c) | 0x20U)) * 0x01000193U;
  }
  return root;
}

void Topic::add(Words words) {
  while (!words.empty()) {
    const Word word = words.take_last();
    if (!is_common_word(word.text)) roots_.push_back(hash_of_root(word.text));
  }
  std::ranges::sort(roots_);
  roots_.erase(std::unique(roots_.begin(), roots_.end()), roots_.end());
}

bool Topic::has(std::string_view word) const {
  return std::ranges::binary_search(roots_, hash_of_root(word));
}

std::size_t Topic::count_shared(const Topic& other) const {
  return static_cast<std::size_t>(std::ranges::count_if(
      roots_, [&](std::uint32_t root) { return std::ranges::binary_search(other.roots_, root); }));
}

}  // namespace qbank::lint
