#include "lint/spelling/word_lists.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <string>

#include "support/ascii.h"
#include "support/resources.h"

namespace qbank::lint {
namespace {

// In the order of Frequency. The last two are both usual.
constexpr std::array<std::string_view, 4> kUsualLists{"scowl/commonest.txt", "scowl/common.txt",
                                                      "scowl/usual.txt", "usual-terms.txt"};

std::string_view word_list(std::string_view path) { return resource(path, word_lists()); }

// Orders words by their first eight letters.
std::uint64_t sort_key(std::uint64_t block) {
  return __builtin_bswap64(block & leading_letters(block));
}

// The line whose first word is `word`, or nothing. The lines are sorted, and each has its end.
std::string_view line_of_word(std::string_view lines, std::string_view word) {
  const std::uint64_t wanted = sort_key(block_at(word, 0));
  std::size_t low = 0;
  // The first line that may be the word's starts after the byte `low`, or is the very first.
  for (std::size_t width = lines.size() / 2; width >= kBlockSize; width -= width / 2) {
    const std::size_t middle = std::min(low + width, lines.size() - 1);
    const std::size_t next = lines.find('\n', middle) + 1;
    low = next < lines.size() && sort_key(block_at(lines, next)) < wanted ? middle : low;
  }
  for (std::size_t at = low == 0 ? 0 : lines.find('\n', low) + 1; at < lines.size();) {
    const std::string_view line = lines.substr(at, lines.find('\n', at) - at);
    const int order = line.substr(0, letters_at(line, 0).span.end).compare(word);
    if (order >= 0) return order == 0 ? line : std::string_view();
    at += line.size() + 1;
  }
  return {};
}

constexpr std::size_t kTrigrams = std::size_t{32} * 32 * 32;

std::size_t next_trigram(std::size_t trigram, char c) {
  return (trigram * 32 + (c == '\n' ? 0 : static_cast<std::size_t>(c) % 32)) % kTrigrams;
}

std::vector<std::uint32_t> count_trigrams() {
  std::vector<std::uint32_t> counts(kTrigrams);
  std::size_t trigram = 0;
  for (const std::string_view path : kUsualLists) {
    for (const char c : word_list(path)) {
      trigram = next_trigram(trigram, c);
      ++counts[trigram];
    }
  }
  return counts;
}

}  // namespace

const EnglishWords& EnglishWords::get() {
  static const EnglishWords words;
  return words;
}

// The commonest words go in first, and so are found at the first try.
EnglishWords::EnglishWords() : slots_(kSlots) {
  for (std::uint32_t list = 0; list < kUsualLists.size(); ++list) {
    const std::string_view lines = word_list(kUsualLists.at(list));
    const std::uint32_t frequency = std::min(list, static_cast<std::uint32_t>(Frequency::kUsual));
    for (std::size_t begin = 0; begin < lines.size();) {
      const LetterRun word = letters_at(lines, begin);
      std::size_t at = word.hash >> (64 - kSlotBits);
      while (slots_[at] != 0) at = (at + 1) % kSlots;
      slots_[at] = (short_hash(word.hash) & ~kFrequencyBits) | frequency;
      begin = word.span.end + 1;
    }
  }
}

bool EnglishWords::is_rare(std::string_view word, std::uint64_t hash) {
  // Recent answers, for all threads: each is a hash, with the answer as its lowest bit.
  static std::array<std::atomic<std::uint64_t>, std::size_t{1} << 15U> answers;
  std::atomic<std::uint64_t>& answer = answers.at((hash >> 32U) % answers.size());
  const std::uint64_t held = answer.load(std::memory_order_relaxed);
  if ((held ^ hash) <= 1) return (held & 1U) != 0;

  static const std::string_view rare = word_list("scowl/rare.txt");
  static const std::string_view terms = word_list("terms.txt");
  const std::string small = ascii_lower(word);
  const bool found = !line_of_word(rare, small).empty() || !line_of_word(terms, small).empty();
  answer.store((hash & ~std::uint64_t{1}) | (found ? 1U : 0U), std::memory_order_relaxed);
  return found;
}

bool has_odd_letters(std::string_view word) {
  static const std::vector<std::uint32_t> counts = count_trigrams();
  std::size_t trigram = 0;
  for (std::size_t at = 0; at <= word.size(); ++at) {
    trigram = next_trigram(trigram, at < word.size() ? word[at] : '\n');
    if (at > 0 && counts[trigram] < 3) return true;
  }
  return false;
}

std::string_view known_correction(std::string_view word) {
  const std::string_view line = line_of_word(word_list("misspellings.txt"), word);
  return line.empty() ? line : line.substr(word.size() + 1);
}

}  // namespace qbank::lint
