#pragma once

// The built-in English words of word-lists/. They are searched where they lie, so nothing is read
// at the start. Every word here is in small ASCII letters.

#include <cstdint>
#include <string_view>
#include <vector>

namespace qbank::lint {

enum class Frequency : std::uint8_t { kCommonest, kCommon, kUsual, kRare, kUnlisted };

// A polynomial, so that the hash of a word with another letter in one place is a sum away.
inline constexpr std::uint64_t kLetterFactor = 0x9E3779B97F4A7C15U;

// Letter case makes no difference.
inline std::uint64_t hash_with_letter(std::uint64_t hash, char letter) {
  return (hash + (static_cast<unsigned char>(letter) | 0x20U)) * kLetterFactor;
}

inline std::uint64_t hash_of_letters(std::string_view word) {
  std::uint64_t hash = 0;
  for (const char letter : word) hash = hash_with_letter(hash, letter);
  return hash;
}

inline std::uint32_t short_hash(std::uint64_t hash) {
  return static_cast<std::uint32_t>(hash >> 32U);
}

Frequency frequency_of(std::string_view word);

// The same for a word in any letter case, given its hash. Answers are remembered, for all threads.
Frequency frequency_of(std::string_view word, std::uint64_t hash);

// Of the words that are not rare. It takes a pass over them to make.
class UsualWords {
 public:
  UsualWords();

  const std::vector<std::uint32_t>& short_hashes() const { return short_hashes_; }

  // Whether three letters in a row, counting the word's two ends, are in hardly any of them.
  bool has_odd_letters(std::string_view word) const;

 private:
  std::vector<std::uint32_t> short_hashes_;
  std::vector<std::uint32_t> trigram_counts_;
};

// Empty unless the word is a known misspelling.
std::string_view known_correction(std::string_view word);

}  // namespace qbank::lint
