#pragma once

// The built-in English words of word-lists/. Nothing is read at the start: the usual words are
// hashed when first asked for, and the rare ones are searched where they lie.

#include <cstdint>
#include <string_view>
#include <vector>

#include "lint/spelling/letter_blocks.h"

namespace qbank::lint {

enum class Frequency : std::uint8_t { kCommonest, kCommon, kUsual, kRare, kUnlisted };

class EnglishWords {
 public:
  static const EnglishWords& get();

  // For a word in any letter case.
  Frequency frequency(std::string_view word, std::uint64_t hash) const {
    for (std::size_t at = hash >> (64 - kSlotBits); slots_[at] != 0; at = (at + 1) % kSlots) {
      const std::uint32_t rest = slots_[at] ^ (short_hash(hash) & ~kFrequencyBits);
      if (rest <= kFrequencyBits) return static_cast<Frequency>(rest);
    }
    return is_rare(word, hash) ? Frequency::kRare : Frequency::kUnlisted;
  }

  // One for each word that is not rare, or zero: its short hash, but for the two lowest bits.
  const std::vector<std::uint32_t>& slots() const { return slots_; }

 private:
  static constexpr unsigned kSlotBits = 16;
  static constexpr std::size_t kSlots = std::size_t{1} << kSlotBits;
  static constexpr std::uint32_t kFrequencyBits = 3;

  EnglishWords();
  static bool is_rare(std::string_view word, std::uint64_t hash);

  std::vector<std::uint32_t> slots_;
};

inline Frequency frequency_of(std::string_view word) {
  return EnglishWords::get().frequency(word, hash_of_letters(word));
}

// Whether three letters in a row, counting the word's two ends, are in hardly any usual word.
bool has_odd_letters(std::string_view word);

// Empty unless the word, in small letters, is a known misspelling.
std::string_view known_correction(std::string_view word);

}  // namespace qbank::lint
