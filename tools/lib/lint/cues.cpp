#include "lint/cues.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "lint/numbers.h"
#include "text/ascii.h"
#include "text/unicode.h"
#include "text/words.h"

namespace qbank {
namespace {

// The places that letters, digits and ordinals name, counted from 0.
std::vector<std::size_t> positions_in(std::string_view reference, std::size_t options) {
  static constexpr auto kOrdinals =
      std::to_array<std::string_view>({"first", "second", "third", "fourth", "fifth"});
  std::vector<std::size_t> positions;
  for (const std::string_view word : words_of(reference)) {
    // "The last two options" are more than the one place.
    if (word == "two" || word == "three") return {};
    if (word == "last") positions.push_back(options - 1);
    for (std::size_t i = 0; i < kOrdinals.size(); ++i) {
      if (word == kOrdinals.at(i)) positions.push_back(i);
    }
    if (word.size() != 1) continue;
    const char label = ascii_lower(word)[0];
    positions.push_back(static_cast<std::size_t>(label - (is_ascii_digit(label) ? '1' : 'a')));
  }
  return positions;
}

// Whether an option goes by the letter, as "Vitamin A" and "B only" do.
bool is_named(const Option& option, std::string_view label) {
  constexpr std::size_t kLongestName = 40;
  if (option.text.value.size() > kLongestName) return false;
  const std::vector<std::string_view> words = words_of(option.text.value);
  return !words.empty() && words.size() <= 2 &&
         (words.back() == label || (words[0] == label && words.back() == "only"));
}

// Whether the question has things of its own that go by the labels of the reference.
bool defines_labels(const Question& question, std::string_view reference) {
  static const RE2 kSaysOption(R"((?i)\b(?:option|choice)s?\b)");
  static const RE2 kHasOwnOptions(R"(\b(?i:option|choice)s? \(?[A-H1-9]|DHCP)");
  constexpr std::size_t kMostBytesRead = 10'000;
  const bool says_option = RE2::PartialMatch(reference, kSaysOption);
  std::string material = question.stem.value.substr(0, kMostBytesRead);
  for (const Exhibit& exhibit : question.exhibits) {
    if (!exhibit.image.empty() && !says_option) return true;
    if (material.size() < kMostBytesRead) {
      material += '\n' + exhibit.text.value.substr(0, kMostBytesRead);
    }
  }
  if (contains(ascii_lower(material), ascii_lower(reference))) return true;
  const std::vector<std::string_view> words = words_of(material);
  for (const std::string_view label : words_of(reference)) {
    if (label.size() != 1) continue;
    const bool is_digit = is_ascii_digit(label[0]);
    if (says_option && RE2::PartialMatch(material, kHasOwnOptions) &&
        (is_digit || is_one_of(label, words))) {
      return true;
    }
    if (is_digit) continue;
    // A site B in the stem does not explain "option B", and "A" is also an article.
    if (!says_option && label != "a" && label != "A" && is_one_of(label, words)) return true;
    if (std::any_of(question.options.begin(), question.options.end(),
                    [&](const Option& option) { return is_named(option, label); })) {
      return true;
    }
  }
  return false;
}

std::vector<bool> options_matched(const Scanner& scanner, const Question& question) {
  std::vector<bool> matched(question.options.size());
  for (const PatternMatch& match : scanner.scan(question)) {
    if (match.option == nullptr) continue;
    matched[static_cast<std::size_t>(match.option - question.options.data())] = true;
  }
  return matched;
}

}  // namespace

std::size_t option_length(const Option& option) {
  std::size_t length = count_code_points(option.text.value);
  for (const ImageUse& use : option.text.images) length -= std::min(length, use.reference.size());
  return length;
}

bool names_an_option(const Question& question, const PatternMatch& match) {
  static const RE2 kOnlyLetters(R"((?i)(?:both )?[a-z](?:,? (?:and |or )?[a-z])+)");
  const std::vector<Option>& options = question.options;
  if (options.size() > kMaxOptions) return false;
  const std::vector<std::size_t> positions = positions_in(match.words(), options.size());
  bool all_stay = !positions.empty();
  for (const std::size_t position : positions) {
    if (position >= options.size()) return false;
    const Option& named = options[position];
    // An option cannot stand for itself or for another list of letters: these are vitamins.
    if (match.is_in_option_text() &&
        (match.option == &named || RE2::FullMatch(named.text.value, kOnlyLetters))) {
      return false;
    }
    all_stay &= named.pin;
  }
  return !all_stay && !defines_labels(question, match.words());
}

OrderJudge::OrderJudge(const RuleSet& rules)
    : references_({&rules.get("position-reference")}),
      catch_alls_({&rules.get("unpinned-option")}) {}

bool OrderJudge::order_matters(const Question& question) const {
  return !question.shuffle || number_order(question) == NumberOrder::kOrdered ||
         refers_to_position(question);
}

bool OrderJudge::refers_to_position(const Question& question) const {
  const std::vector<PatternMatch> matches = references_.scan(question);
  return std::any_of(matches.begin(), matches.end(),
                     [&](const PatternMatch& match) { return names_an_option(question, match); });
}

std::vector<bool> OrderJudge::staying_in_place(const Question& question) const {
  std::vector<bool> stays = options_matched(catch_alls_, question);
  for (std::size_t i = 0; i < stays.size(); ++i) stays[i] = stays[i] || question.options[i].pin;
  return stays;
}

std::vector<bool> AbsoluteJudge::absolute_options(const Question& question) const {
  return options_matched(scanner_, question);
}

}  // namespace qbank
