#include <re2/re2.h>

#include <algorithm>

#include "lint/writing/checks.h"
#include "text/ascii.h"
#include "text/unicode.h"
#include "text/wording.h"
#include "text/words.h"

namespace qbank {
namespace {

// Without its letter case and final stop.
std::string loosely(std::string_view text) {
  if (text.ends_with('.') || text.ends_with('!')) text.remove_suffix(1);
  return is_ascii(text) ? ascii_lower(text) : fold_case(text);
}

bool is_only_a_verdict(std::string_view text) {
  static const RE2 kVerdict(
      R"((?:[\s.,:;!'"“”‘’()*–—-]|\b(?:this|that|it|is|isn't|are|was|the|a|an|not|correct|)"
      R"(incorrect|right|wrong|true|false|best|answer|option|choice|because|here)\b)*)");
  return RE2::FullMatch(text, kVerdict);
}

}  // namespace

void check_placeholder_text(const Inspection& inspection) {
  const Text* last = nullptr;
  for (const Match& match : inspection.matches) {
    // "N/A" and "..." can be real answers.
    const std::string_view words = match.words();
    const bool may_be_meant =
        (match.is_in_option_text() || match.text == &inspection.question.title) &&
        std::count_if(words.begin(), words.end(), is_ascii_letter) < 3;
    if (may_be_meant || match.text == last) continue;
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
          loosely(first.rationale.value) != loosely(copy.rationale.value) ||
          is_blank(copy.rationale.value) || inspection.is_reported(copy.rationale)) {
        continue;
      }
      Finding& finding = inspection.report(copy.rationale, {{"other", quote(first.text.value)}});
      finding.option = copy.id;
      inspection.relate(finding, first.rationale.span, "the same rationale");
      break;
    }
  }
}

void check_rationale_restates_option(const Inspection& inspection) {
  constexpr std::size_t kLongestVerdict = 50;
  for (const Option& option : inspection.question.options) {
    const std::size_t size = option.rationale.value.size();
    if (size == 0 || size > option.text.value.size() + kLongestVerdict ||
        size + 1 < option.text.value.size()) {
      continue;
    }
    const std::string text = loosely(option.text.value);
    std::string rest = loosely(option.rationale.value);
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

void check_rationale_contradicts_key(const Inspection& inspection) {
  const Question& question = inspection.question;
  if (inspection.matches.empty() || !question.has_usable_key()) return;
  static const RE2 kDenial(R"((?i)\b(?:incorrect|wrong|not)\b|n't)");
  static const RE2 kAboutTheOption(R"((?i)\b(?:answer|option|choice)\b)");
  static const RE2 kAsksForFalsehood(
      R"((?i)\b(?:not|except|false|incorrect|untrue|wrong|least|invalid)\b[^.?!]*\W*$)");
  for (const Match& match : inspection.matches) {
    if (match.option == nullptr ||
        RE2::PartialMatch(match.words(), kDenial) != match.option->correct) {
      continue;
    }
    // Under "Which is NOT true?", a distractor is a correct statement, and may be called one.
    if (!RE2::PartialMatch(match.words(), kAboutTheOption) &&
        RE2::PartialMatch(question.stem.value, kAsksForFalsehood)) {
      continue;
    }
    inspection.report(match, {{"option", quote(match.option->text.value)}},
                      match.option->correct ? "key" : "");
  }
}

}  // namespace qbank
