
#include <algorithm>
#include <set>

#include "lint/cues.h"
#include "lint/damage/reordering.h"
#include "lint/echoes.h"
#include "lint/numbers.h"
#include "lint/writing/checks.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/word_list.h"
#include "support/wording.h"
#include "support/words.h"

namespace qbank::lint {
namespace {

// The words of prose in lower case, without articles. Empty where symbols or case carry meaning.
std::vector<std::string> comparable_words(const Text& text) {
  std::string_view value = text.value;
  if (value.ends_with('.') || value.ends_with('!')) value.remove_suffix(1);
  if (value.find_first_of("`$\\_=+*/<>()[]{}|&^%#@;:\"'~!?.\n") != std::string_view::npos)
    return {};
  std::vector<std::string> words;
  for (const std::string_view word : split(value, ' ')) {
    std::string folded = is_ascii(word) ? ascii_lower(word) : fold_case(word);
    if (words.empty() && word.size() < value.size() &&
        (folded == "the" || word == "a" || folded == "an")) {
      continue;
    }
    // Short words differ by case on purpose: Co and CO, Mb and MB, Aa and aa.
    constexpr std::size_t kShortWord = 4;
    const bool plain_case = word.size() < 2 || word.substr(1) == std::string_view(folded).substr(1);
    words.push_back(word.size() > kShortWord || (plain_case && word.size() > 2)
                        ? std::move(folded)
                        : std::string(word));
  }
  return words;
}

// A letter doubled, dropped or swapped inside a long word. One changed for another is left alone,
// since that is how afferent and efferent differ.
bool is_misspelling(std::string_view a, std::string_view b) {
  constexpr std::size_t kShortestWord = 6;
  if (a.size() > b.size()) std::swap(a, b);
  const auto at = static_cast<std::size_t>(
      std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
  if (a.size() < kShortestWord || at == 0 || at + 1 >= a.size() || !is_ascii_letter(b[at]))
    return false;
  if (a.size() + 1 == b.size()) return a.substr(at) == b.substr(at + 1);
  return a.size() == b.size() && a[at] == b[at + 1] && a[at + 1] == b[at] &&
         a.substr(at + 2) == b.substr(at + 2);
}

// A quick test that spares most pairs the comparison of their words.
bool are_plainly_different(std::string_view a, std::string_view b) {
  constexpr std::size_t kMostBytesApart = 6;
  constexpr std::size_t kEdge = 3;
  if (a.size() > b.size() + kMostBytesApart || b.size() > a.size() + kMostBytesApart) return true;
  const auto start = [&](std::string_view text) { return ascii_lower(text.substr(0, kEdge)); };
  const auto end = [&](std::string_view text) {
    if (text.ends_with('.') || text.ends_with('!')) text.remove_suffix(1);
    return ascii_lower(text.substr(text.size() - std::min(kEdge, text.size())));
  };
  return std::min(a.size(), b.size()) > kEdge && is_ascii(a) && start(a) != start(b) &&
         end(a) != end(b);
}

bool read_the_same(const std::vector<std::string>& a, const std::vector<std::string>& b) {
  constexpr std::size_t kWordsAroundTypo = 3;
  if (a.empty() || a.size() != b.size()) return false;
  const auto [x, y] = std::mismatch(a.begin(), a.end(), b.begin());
  return x == a.end() || (a.size() >= kWordsAroundTypo && is_misspelling(*x, *y) &&
                          std::equal(x + 1, a.end(), y + 1));
}

// A word in both the key and a distractor does not tell them apart.
bool is_on_both_sides(const Inspection& inspection) {
  const auto is_in_key = [](const PatternMatch& match) { return match.option->correct; };
  return std::ranges::any_of(inspection.matches, is_in_key) &&
         !std::ranges::all_of(inspection.matches, is_in_key);
}

// After a scenario the options are mostly plans, whose words describe steps and make no claim.
bool has_scenario(const Question& question) {
  constexpr std::size_t kShortestScenario = 150;
  return question.stem.value.size() >= kShortestScenario;
}

bool asks_for_false_option(const Question& question) {
  static const RE2 kAsks(
      R"(\b(?:NOT|FALSE|EXCEPT|INCORRECT)\b|\bis (?:false|incorrect|not true)\b)");
  return partial_match(question.stem.value, kAsks);
}

// "Some" beside "all" or "few" is a step on a scale, and as exact as they are.
bool is_on_scale(const Question& question, const PatternMatch& match) {
  static const RE2 kEndOfScale(R"((?i)^(?:few |(?:all|only|no|none)(?: \S+){4}))");
  return match.span.begin == 0 && std::ranges::any_of(question.options, [](const Option& option) {
           return partial_match(option.text.value, kEndOfScale);
         });
}

// In a long option, one word is lost.
bool stands_out(const PatternMatch& match) {
  constexpr std::size_t kLongestOption = 110;
  return match.text->value.size() <= kLongestOption;
}

// A name is as long as it is, and tells nothing by that.
bool is_name(std::string_view text) {
  static const RE2 kName(R"([!-~]+|[A-Z]\S*(?: (?:[(A-Z0-9]\S*|for|of|and|on|as|a))+)");
  return full_match(text, kName);
}

// Whether the word is the first of a longer name, as a vendor's is in "Acme Compute".
bool starts_name(std::string_view stem, std::string_view word) {
  const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
  const std::size_t at = stem.find(std::string(word) + ' ');
  const std::size_t next = at + word.size() + 1;
  return is_capital(word[0]) && at < stem.size() && next < stem.size() && is_capital(stem[next]);
}

// A key that is a sentence shares one word with all but the shortest stems, by chance.
bool hides_one_word(const Question& question, const Option& key) {
  constexpr std::size_t kShortStem = 64;
  constexpr std::size_t kShortKey = 50;
  return question.stem.value.size() > kShortStem && key.text.value.size() > kShortKey;
}

// Numbers that are names, such as those of ports and forms, have no order worth keeping.
bool numbers_are_names(const Question& question) {
  static const RE2 kAsksForName(
      R"((?i)\b(?:ports?|(?:status|error|response) codes?|u?id)\b[^.?!]*\W*(?:\([^()]*\))?$)");
  static const RE2 kNamed(R"([A-Z][A-Za-z ]* \d+\.?|\w+://.*)");
  static const RE2 kAmount(
      R"((?i)^(?:about|around|nearly|over|under|up to|at|in|by|\w+ than)\b|\bhow (?:many|much)\b)");
  const auto is_named = [](const Option& option) {
    return full_match(option.text.value, kNamed) && !partial_match(option.text.value, kAmount);
  };
  return !partial_match(question.stem.value, kAmount) &&
         (partial_match(question.stem.value, kAsksForName) ||
          std::ranges::all_of(question.options, is_named));
}

}  // namespace

void check_none_of_the_above(const Inspection& inspection) {
  // Early in the list, or in capitals, a lone "None" is a value that a setting can have.
  const Option* last = &inspection.question.options.back();
  const auto match = std::ranges::find_if(inspection.matches, [&](const PatternMatch& one) {
    return ascii_lower(one.words()) != "none" || (one.words() != "NONE" && last - one.option < 2);
  });
  if (match != inspection.matches.end()) inspection.report(*match);
}

void check_absolute_term(const Inspection& inspection) {
  const auto is_in_key = [](const PatternMatch& match) { return match.option->correct; };
  if (!inspection.has_usable_key() || std::ranges::any_of(inspection.matches, is_in_key)) return;
  const auto match = std::ranges::find_if(inspection.matches, [&](const PatternMatch& one) {
    return stands_out(one) && !(has_scenario(inspection.question) &&
                                is_listed(ascii_lower(one.words()), "all every only always none"));
  });
  // Where the key is the false one, an absolute word draws candidates to a distractor.
  if (match != inspection.matches.end() && !asks_for_false_option(inspection.question)) {
    inspection.report(*match);
  }
}

void check_vague_term(const Inspection& inspection) {
  if (is_on_both_sides(inspection) || has_scenario(inspection.question)) return;
  const auto match = std::ranges::find_if(inspection.matches, [&](const PatternMatch& one) {
    return stands_out(one) && !is_on_scale(inspection.question, one);
  });
  if (match != inspection.matches.end()) inspection.report(*match);
}

void check_longest_key(const Inspection& inspection) {
  if (!inspection.has_usable_key()) return;
  const Option* key = nullptr;
  std::size_t rival = 0;
  for (const Option& option : inspection.question.options) {
    if (!option.correct) rival = std::max(rival, option_length(option));
    if (option.correct && (key == nullptr || option_length(option) < option_length(*key)))
      key = &option;
  }
  const std::size_t length = option_length(*key);
  const auto extra = static_cast<double>(length) - static_cast<double>(rival);
  if (rival == 0 || extra < std::max(1.0, inspection.rule.number("extra-characters")) ||
      static_cast<double>(length) < inspection.rule.number("ratio") * static_cast<double>(rival)) {
    return;
  }
  if (is_name(key->text.value)) return;
  inspection
      .report(key->text, {{"length", std::to_string(length)}, {"rival", std::to_string(rival)}})
      .option = key->id;
}

void check_stem_echo(const Inspection& inspection) {
  const Question& question = inspection.question;
  if (!inspection.has_usable_key() || question.multiple) return;
  const auto keyed = std::ranges::find(question.options, true, &Option::correct);
  const auto key = static_cast<std::size_t>(keyed - question.options.begin());
  const Option& option = *keyed;
  // Between long texts, a word is shared by chance, and no reader notices it.
  constexpr std::size_t kLongestStem = 300;
  if (question.stem.value.size() > kLongestStem ||
      option.text.value.size() > (has_scenario(question) ? 50U : 120U)) {
    return;
  }
  const std::vector<std::vector<Echo>> echoes = find_echoes(question);
  std::size_t most_in_distractor = 0;
  std::set<std::uint64_t> in_distractors;
  for (std::size_t i = 0; i < echoes.size(); ++i) {
    if (i == key) continue;
    most_in_distractor = std::max(most_in_distractor, echoes[i].size());
    for (const Echo& echo : echoes[i]) in_distractors.insert(echo.root);
  }
  const std::size_t echoed = echoes[key].size();
  if (echoed < most_in_distractor || (echoed == most_in_distractor && echoed > 1)) return;
  for (const Echo& echo : echoes[key]) {
    if (in_distractors.contains(echo.root)) continue;
    const std::string_view word = echo.span.in(option.text.value);
    const bool is_acronym = word.back() <= 'Z';
    if (starts_name(question.stem.value, word) ||
        (echoed == 1 && hides_one_word(question, option)) ||
        (is_acronym && starts_name(option.text.value, word))) {
      continue;
    }
    if (prose_of(question, option.text)[echo.span.begin] == markdown::kProseMask) continue;
    inspection.report(option.text, echo.span, {{"word", quote(word)}}).option = option.id;
    return;
  }
}

void check_unordered_numbers(const Inspection& inspection) {
  // Sorting these would give the answer away.
  static const RE2 kAsksForExtreme(
      R"((?i)\bwhich\b[^.?!]*\b(?:is|has) (?:the )?(?:largest|smallest|greatest|biggest|least))"
      R"((?: number| value| fraction)?\W*$)");
  if (number_order(inspection.question) == NumberOrder::kUnordered &&
      !partial_match(inspection.question.stem.value, kAsksForExtreme) &&
      !numbers_are_names(inspection.question)) {
    inspection.report(inspection.loaded.map.span_of_name({QuestionField::kOptions}));
  }
}

void check_similar_options(const Inspection& inspection) {
  const std::vector<Option>& options = inspection.question.options;
  if (options.size() > kMaxOptions) return;
  std::vector<std::vector<std::string>> words(options.size());
  const auto words_at = [&](std::size_t i) -> const auto& {
    if (words[i].empty()) words[i] = comparable_words(options[i].text);
    return words[i];
  };
  for (std::size_t later = 1; later < options.size(); ++later) {
    const Option& copy = options[later];
    for (std::size_t earlier = 0; earlier < later; ++earlier) {
      const Option& first = options[earlier];
      if (first.id == copy.id) continue;
      const bool reads_the_same = !are_plainly_different(first.text.value, copy.text.value) &&
                                  read_the_same(words_at(earlier), words_at(later));
      if (!reads_the_same && !list_the_same_things(first.text.value, copy.text.value,
                                                   inspection.question.stem.value)) {
        continue;
      }
      Finding& finding = inspection.report(
          copy.text, {{"option", quote(copy.text.value)}, {"other", quote(first.text.value)}});
      finding.option = copy.id;
      inspection.relate(finding, inspection.locate(first.text), "the other option");
      return;
    }
  }
}

}  // namespace qbank::lint
