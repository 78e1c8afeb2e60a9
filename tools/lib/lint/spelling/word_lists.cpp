#include "lint/spelling/word_lists.h"

#include <array>
#include <atomic>
#include <string>

#include "support/ascii.h"
#include "support/resources.h"

namespace qbank::lint {
namespace {

struct BuiltInWords {
  std::array<std::string_view, 4> by_frequency{
      resource("scowl/commonest.txt", word_lists()), resource("scowl/common.txt", word_lists()),
      resource("scowl/usual.txt", word_lists()), resource("scowl/rare.txt", word_lists())};
  std::string_view terms = resource("terms.txt", word_lists());
  std::string_view misspellings = resource("misspellings.txt", word_lists());
};

const BuiltInWords& built_in_words() {
  static const BuiltInWords words;
  return words;
}

// The line whose first word is `word`, or nothing. The lines are sorted, and each has its end.
std::string_view line_of_word(std::string_view lines, std::string_view word) {
  while (!lines.empty()) {
    std::size_t begin = lines.size() / 2;
    while (begin > 0 && lines[begin - 1] != '\n') --begin;
    std::size_t end = begin;
    while (lines[end] > ' ') ++end;
    const int order = word.compare(lines.substr(begin, end - begin));
    while (lines[end] != '\n') ++end;
    if (order == 0) return lines.substr(begin, end - begin);
    lines = order < 0 ? lines.substr(0, begin) : lines.substr(end + 1);
  }
  return {};
}

constexpr std::size_t kTrigrams = std::size_t{32} * 32 * 32;

std::size_t next_trigram(std::size_t trigram, char c) {
  return (trigram * 32 + (c == '\n' ? 0 : static_cast<std::size_t>(c) % 32)) % kTrigrams;
}

}  // namespace

Frequency frequency_of(std::string_view word) {
  const BuiltInWords& words = built_in_words();
  for (std::size_t i = 0; i < words.by_frequency.size(); ++i) {
    if (!line_of_word(words.by_frequency.at(i), word).empty()) return static_cast<Frequency>(i);
  }
  return line_of_word(words.terms, word).empty() ? Frequency::kUnlisted : Frequency::kRare;
}

Frequency frequency_of(std::string_view word, std::uint64_t hash) {
  // A slot holds a hash, with the answer in its lowest bits. A word may have either of two slots.
  constexpr unsigned kSlotBits = 15;
  constexpr std::uint64_t kAnswer = 7;
  static std::array<std::atomic<std::uint64_t>, std::size_t{1} << kSlotBits> slots;
  std::size_t slot = hash >> (64 - kSlotBits);
  for (int tries = 0; tries < 2; ++tries, slot ^= 1U) {
    const std::uint64_t held = slots[slot].load(std::memory_order_relaxed);
    if ((held ^ hash) <= kAnswer) return static_cast<Frequency>(held & kAnswer);
    if (held == 0) break;
  }
  const Frequency frequency = frequency_of(ascii_lower(word));
  slots[slot].store((hash & ~kAnswer) | static_cast<std::uint64_t>(frequency),
                    std::memory_order_relaxed);
  return frequency;
}

UsualWords::UsualWords() : trigram_counts_(kTrigrams) {
  for (const std::string_view lines : std::span(built_in_words().by_frequency).first(3)) {
    std::uint64_t hash = 0;
    std::size_t trigram = 0;
    for (const char c : lines) {
      trigram = next_trigram(trigram, c);
      ++trigram_counts_[trigram];
      if (c == '\n') short_hashes_.push_back(short_hash(hash));
      hash = c == '\n' ? 0 : hash_with_letter(hash, c);
    }
  }
}

bool UsualWords::has_odd_letters(std::string_view word) const {
  std::size_t trigram = 0;
  for (std::size_t at = 0; at <= word.size(); ++at) {
    trigram = next_trigram(trigram, at < word.size() ? word[at] : '\n');
    if (at > 0 && trigram_counts_[trigram] < 3) return true;
  }
  return false;
}

std::string_view known_correction(std::string_view word) {
  const std::string_view line = line_of_word(built_in_words().misspellings, word);
  return line.empty() ? line : line.substr(word.size() + 1);
}

}  // namespace qbank::lint
