#include "lint/echoes.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <iterator>
#include <unordered_set>

#include "support/ascii.h"
#include "support/unicode.h"
#include "support/words.h"

namespace qbank::lint {
namespace {

constexpr std::string_view kFunctionWords =
    "the and for are was were with that this these those which what when where who whom whose why "
    "how not from into than then they them their there its his her him she has have had will would "
    "could should can cannot may might must does did been being following most more best some any "
    "all each other such about after before between because while also only very your you our out "
    "one two use used uses using make makes true false correct statement but both over under "
    "through during without within yes get means";

// Up to eight letters in lower case as one number, since this runs on every word of a bank.
std::uint64_t packed(std::string_view word) {
  std::uint64_t number = 0;
  for (const char c : word.substr(0, sizeof number))
    number = number << 8 | static_cast<unsigned char>(c | 0x20);
  return number;
}

bool is_function_word(std::string_view word) {
  static const std::unordered_set<std::uint64_t> kSet = [] {
    std::unordered_set<std::uint64_t> set;
    for (const std::string_view one : split(kFunctionWords, ' ')) set.insert(packed(one));
    return set;
  }();
  return kSet.contains(packed(word));
}

using WordStarts = std::bitset<2039>;

std::size_t start_of(std::string_view word) {
  // With a known length, this has no loop to mispredict.
  const std::uint64_t letters = word.size() >= 3 ? packed({word.data(), 3}) : packed(word);
  const bool is_ascii_start = (letters & 0x808080) == 0;
  return is_ascii_start ? letters % WordStarts().size() : 0;
}

// Enough of a word to see "evaporates" in "evaporation". 0 for a word that is no cue.
std::uint64_t root_of(std::string_view word) {
  constexpr std::size_t kShortest = 3;
  constexpr std::size_t kLongest = 7;
  static constexpr auto kEndings =
      std::to_array<std::string_view>({"ations", "ation", "ating", "ates", "ated", "ate", "ing",
                                       "ies", "ied", "es", "ed", "ly", "s", "e", "y"});
  if (word.size() < kShortest || is_ascii_digit(word[0])) return 0;
  if (!is_ascii(word)) return std::hash<std::string>()(fold_case(word));
  if (is_function_word(word)) return 0;
  for (const std::string_view ending : kEndings) {
    if (word.size() >= ending.size() + kShortest && (word.back() | 0x20) == ending.back() &&
        packed(word.substr(word.size() - ending.size())) == packed(ending)) {
      word.remove_suffix(ending.size());
      break;
    }
  }
  return packed(word.substr(0, kLongest));
}

}  // namespace

Roots roots_of(std::string_view text) {
  Roots roots;
  for (const std::string_view word : words_of(text)) {
    // A number tells options apart, though it is no cue.
    const std::uint64_t root = is_ascii_digit(word[0]) ? packed(word) : root_of(word);
    if (root != 0) roots.push_back(root);
  }
  std::ranges::sort(roots);
  roots.erase(std::unique(roots.begin(), roots.end()), roots.end());
  return roots;
}

Roots without(const Roots& all, const Roots& unwanted) {
  Roots rest;
  std::ranges::set_difference(all, unwanted, std::back_inserter(rest));
  return rest;
}

std::size_t count_shared(const Roots& a, const Roots& b) {
  return static_cast<std::size_t>(std::ranges::count_if(
      a, [&](std::uint64_t root) { return std::ranges::binary_search(b, root); }));
}

std::vector<std::vector<Echo>> find_echoes(const Question& question) {
  // Words with one root start alike, so few need their root worked out.
  const std::vector<std::string_view> stem_words = words_of(question.stem.value);
  std::vector<std::vector<std::string_view>> option_words;
  option_words.reserve(question.options.size());
  WordStarts in_stem;
  WordStarts in_both;
  for (const std::string_view word : stem_words) in_stem.set(start_of(word));
  for (const Option& option : question.options) {
    std::vector<std::string_view>& words = option_words.emplace_back(words_of(option.text.value));
    std::erase_if(words, [&](std::string_view word) { return !in_stem[start_of(word)]; });
    for (const std::string_view word : words) in_both.set(start_of(word));
  }
  std::vector<std::uint64_t> roots;
  for (const std::string_view word : stem_words) {
    const std::uint64_t root = in_both[start_of(word)] ? root_of(word) : 0;
    if (root != 0) roots.push_back(root);
  }
  std::sort(roots.begin(), roots.end());
  std::vector<std::vector<Echo>> echoes(question.options.size());
  for (std::size_t i = 0; i < echoes.size() && !roots.empty(); ++i) {
    std::vector<bool> repeated(roots.size());
    for (const std::string_view word : option_words[i]) {
      const std::uint64_t root = root_of(word);
      const auto found = std::lower_bound(roots.begin(), roots.end(), root);
      const auto index = static_cast<std::size_t>(found - roots.begin());
      if (found == roots.end() || *found != root || repeated[index]) continue;
      repeated[index] = true;
      echoes[i].push_back({root, span_of(word, question.options[i].text.value)});
    }
  }
  return echoes;
}

std::vector<int> stem_echoes(const Question& question) {
  std::vector<int> counts;
  for (const auto& echoes : find_echoes(question))
    counts.push_back(static_cast<int>(echoes.size()));
  return counts;
}

}  // namespace qbank::lint
