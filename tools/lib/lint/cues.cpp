#include "lint/cues.h"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "lint/numbers.h"
#include "text/ascii.h"
#include "text/unicode.h"
#include "text/words.h"

namespace qbank {
namespace {

constexpr std::string_view kFunctionWords =
    "the and for are was were with that this these those which what when where who whom whose why "
    "how not from into than then they them their there its his her him she has have had will would "
    "could should can cannot may might must does did been being following most more best some any "
    "all each other such about after before between because while also only very your you our out "
    "one two use used uses using make makes true false correct statement but both over under "
    "through during without within yes get";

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

// Enough of a word to see "evaporates" in "evaporation". 0 for a word that is no cue.
std::uint64_t root_of(std::string_view word) {
  constexpr std::size_t kShortest = 3;
  constexpr std::size_t kLongest = 7;
  static constexpr auto kEndings = std::to_array<std::string_view>(
      {"ations", "ation", "ing", "ies", "ied", "es", "ed", "ly", "s", "e", "y"});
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

// The places that single letters and digits name, counted from 0.
std::vector<std::size_t> positions_in(std::string_view reference) {
  std::vector<std::size_t> positions;
  for (const std::string_view word : words_of(reference)) {
    if (word.size() != 1) continue;
    const char label = ascii_lower(word)[0];
    positions.push_back(static_cast<std::size_t>(label - (is_ascii_digit(label) ? '1' : 'a')));
  }
  return positions;
}

// Whether the question has things of its own that go by the labels of the reference.
bool defines_labels(const Question& question, std::string_view reference) {
  std::string material = question.stem.value;
  for (const Exhibit& exhibit : question.exhibits) {
    if (!exhibit.image.empty()) return !contains(ascii_lower(reference), "option");
    material += '\n' + exhibit.text.value;
  }
  if (contains(ascii_lower(material), ascii_lower(reference))) return true;
  for (const Option& option : question.options) {
    const std::vector<std::string_view> words = words_of(option.text.value);
    if (!words.empty() && words.size() <= 2) material += '\n' + std::string(words.back());
  }
  const std::vector<std::string_view> words = words_of(material);
  for (const std::string_view label : words_of(reference)) {
    // "A" is also an article, and digits are everywhere.
    if (label.size() != 1 || label == "a" || label == "A" || is_ascii_digit(label[0])) continue;
    if (is_one_of(label, words)) return true;
  }
  return false;
}

}  // namespace

std::size_t option_length(const Option& option) {
  std::size_t length = count_code_points(option.text.value);
  for (const ImageUse& use : option.text.images) length -= std::min(length, use.reference.size());
  return length;
}

std::vector<std::vector<Echo>> find_echoes(const Question& question) {
  std::vector<std::uint64_t> roots;
  for (const std::string_view word : words_of(question.stem.value)) {
    if (const std::uint64_t root = root_of(word); root != 0) roots.push_back(root);
  }
  std::sort(roots.begin(), roots.end());
  std::vector<std::vector<Echo>> echoes;
  for (const Option& option : question.options) {
    std::vector<Echo>& own = echoes.emplace_back();
    std::vector<bool> repeated(roots.size());
    for (const std::string_view word : words_of(option.text.value)) {
      const std::uint64_t root = root_of(word);
      const auto found = std::lower_bound(roots.begin(), roots.end(), root);
      const auto index = static_cast<std::size_t>(found - roots.begin());
      if (found == roots.end() || *found != root || repeated[index]) continue;
      repeated[index] = true;
      own.push_back({root, span_of(word, option.text.value)});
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

bool names_an_option(const Question& question, const Match& match) {
  for (const std::size_t position : positions_in(match.words())) {
    if (position >= question.options.size()) return false;
    // An option cannot stand for itself, so "A and B" in the first place is about something else.
    if (match.is_in_option_text() && match.option == &question.options[position]) return false;
  }
  return !defines_labels(question, match.words());
}

OrderJudge::OrderJudge(const RuleSet& rules)
    : references_({&rules.get("position-reference")}),
      catch_alls_({&rules.get("unpinned-option")}) {}

bool OrderJudge::order_matters(const Question& question) const {
  if (!question.shuffle || number_order(question) == NumberOrder::kOrdered) return true;
  const std::vector<Match> matches = references_.scan(question);
  return std::any_of(matches.begin(), matches.end(),
                     [&](const Match& match) { return names_an_option(question, match); });
}

bool OrderJudge::stays_in_place(const Question& question, std::size_t option) const {
  const Option& own = question.options.at(option);
  const std::vector<Match> matches = catch_alls_.scan(question);
  return own.pin || std::any_of(matches.begin(), matches.end(),
                                [&](const Match& match) { return match.option == &own; });
}

bool AbsoluteJudge::is_absolute(const Question& question, const Option& option) const {
  const std::vector<Match> matches = scanner_.scan(question);
  return std::any_of(matches.begin(), matches.end(),
                     [&](const Match& match) { return match.option == &option; });
}

}  // namespace qbank
