
#include <algorithm>
#include <array>

#include "lint/echoes.h"
#include "lint/writing/checks.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/wording.h"
#include "support/words.h"

namespace qbank::lint {
namespace {

// Without its letter case and final stop.
std::string loosely(std::string_view text) {
  if (text.ends_with('.') || text.ends_with('!')) text.remove_suffix(1);
  return is_ascii(text) ? ascii_lower(text) : fold_case(text);
}

// Elsewhere case can be the whole difference, as between -r and -R.
bool say_the_same(std::string_view a, std::string_view b) {
  const auto middle = [](std::string_view text) {
    if (text.ends_with('.') || text.ends_with('!')) text.remove_suffix(1);
    std::size_t second = 0;
    if (!text.empty()) next_code_point(text, second);
    return text.substr(second);
  };
  return middle(a) == middle(b) && loosely(a) == loosely(b);
}

// Whether words that mostly hold a place are what this question is about.
bool may_be_meant(const Question& question, const PatternMatch& match) {
  static const RE2 kNeverAnAnswer("(?i)todo|fixme|tbd|lorem|asdf|here");
  const std::string words = ascii_lower(match.words());
  const std::string language = ascii_lower(question.credit.language.substr(0, 2));
  if (!match.is_in_option_text() && match.text != &question.title) return false;
  // "N/A", "..." and "to be written" can be real answers, and "todo" is a word in some languages.
  return !partial_match(words, kNeverAnAnswer) ||
         (words == "todo" && is_one_of(language, std::array{"es", "pt", "gl"})) ||
         (match.words() != question.stem.value && contains(question.stem.value, match.words()));
}

// Distractors that are worded alike can be wrong for one reason.
bool share_a_mistake(const Option& a, const Option& b) {
  return !a.correct && !b.correct &&
         count_shared(roots_of(a.text.value), roots_of(b.text.value)) >= 2;
}

bool is_only_a_verdict(std::string_view text) {
  static const RE2 kVerdict(
      R"((?:[\s.,:;!'"“”‘’()*–—-]|\b(?:this|that|it|is|isn['’]t|are|was|the|a|an|not|correct|)"
      R"(incorrect|right|wrong|true|false|best|answer|option|choice|because|here)\b)*)");
  return full_match(text, kVerdict);
}

}  // namespace

void check_placeholder_text(const Inspection& inspection) {
  const Text* last = nullptr;
  for (const PatternMatch& match : inspection.matches) {
    if (match.text == last || may_be_meant(inspection.question, match)) continue;
    inspection.report(match);
    last = match.text;
  }
}

void check_duplicate_rationale(const Inspection& inspection) {
  const std::vector<Option>& options = inspection.question.options;
  for (std::size_t later = 1; later < std::min(options.size(), kMaxOptions); ++later) {
    const Option& copy = options[later];
    const std::size_t size = copy.rationale.value.size();
    for (std::size_t earlier = 0; earlier < later && size > 0; ++earlier) {
      const Option& first = options[earlier];
      const std::size_t other_size = first.rationale.value.size();
      // Two keys can be right for one reason.
      if (other_size > size + 1 || size > other_size + 1 || first.id == copy.id ||
          (first.correct && copy.correct) ||
          !say_the_same(first.rationale.value, copy.rationale.value) ||
          share_a_mistake(first, copy) || is_blank(copy.rationale.value) ||
          inspection.is_reported(copy.rationale)) {
        continue;
      }
      Finding& finding = inspection.report(copy.rationale, {{"other", quote(first.text.value)}});
      finding.option = copy.id;
      inspection.relate(finding, inspection.locate(first.rationale), "the same rationale");
      break;
    }
  }
}

void check_rationale_restates_option(const Inspection& inspection) {
  constexpr std::size_t kLongestVerdict = 50;
  if (inspection.question.options.size() > kMaxOptions) return;
  for (const Option& option : inspection.question.options) {
    const std::size_t size = option.rationale.value.size();
    if (size == 0 || size > option.text.value.size() + kLongestVerdict ||
        size + 1 < option.text.value.size()) {
      continue;
    }
    std::string text = loosely(option.text.value);
    std::string rest = loosely(option.rationale.value);
    std::erase(text, '`');
    std::erase(rest, '`');
    const std::size_t at = rest.find(text);
    if (text.empty() || at == std::string::npos || is_inside_word(rest, at) ||
        is_inside_word(rest, at + text.size())) {
      continue;
    }
    if (is_only_a_verdict(rest.replace(at, text.size(), " ")) &&
        !inspection.is_reported(option.rationale)) {
      inspection.report(option.rationale).option = option.id;
    }
  }
}

}  // namespace qbank::lint
