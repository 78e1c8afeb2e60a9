#include "import/table/item_fields.h"

#include <fmt/format.h>

#include "import/table/value_words.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// Unlike a number, a code or an address. Some scripts have no spaces.
bool is_wording(std::string_view text) {
  constexpr std::size_t kShortestUnspaced = 18;
  return contains(text, " ") || contains(text, "\n") ||
         (!is_ascii(text) && text.size() >= kShortestUnspaced);
}

// By its name, it describes the question or translates it.
bool is_named_as_remark(std::string_view name) {
  static const RE2 kRemark(
      "(?i:hint|tip\\b|note|source|url|link|image|rationale|expla|feedback|comment|why|solution|"
      "outcome|objective|standard|competenc|skill|topic|title|translat|english|hindi)|"
      "[a-z](?:[_-][a-z]{2}|[A-Z][a-zA-Z])$");
  return partial_match(name, kRemark);
}

}  // namespace

void doubt_stem_part(Item& item, std::string_view name) {
  static const RE2 kNeedsNoQuotes(R"([\pL\pN_.-]*)");
  item.doubts.add(
      Doubt::kContent,
      fmt::format("its {0} may be a part of the question; add --map context={1} if "
                  "it is, or else --map ignore={1}",
                  quote(name), full_match(name, kNeedsNoQuotes) ? std::string(name) : quote(name)));
}

bool StemParts::take(ItemField field, std::string_view name, std::string_view text,
                     Standing standing) {
  using enum ItemField;
  static const RE2 kLeading(
      "(?:question)?(?:instructions?|directions?|preamble|stimulus|leadin|consigne|instrucciones|"
      "casoclinico|casclinique|(?:clinical|reading)?(?:passage|case|scenario|vignette|context)"
      "(?:text|description)?)");
  // The options call these by their names, as in "Only statement 2 is true".
  static const RE2 kLabelled(
      R"((?:statement|assertion|premise|conclusion|passage)(?:\d|[a-e]|i{1,3}|iv|v)|assertion)"
      R"(|reasonr?)");
  text = trim(text);
  if (text.empty() || item_.stem.empty()) return false;
  const bool is_early = standing != Standing::kLater;
  const std::string word = joined_words(name);
  // Before the options, "Reason" goes with an assertion, and is no rationale.
  const bool is_reason = word.starts_with("reason");
  if (field == kRationale ? !is_reason || standing != Standing::kBeforeOptions
                          : field != kUnknown && field != kContext && field != kStem)
    return false;
  if ((is_early || field == kContext) && full_match(word, kLabelled)) {
    const bool is_asserted = contains(ascii_lower(item_.stem.value), "assertion");
    if (is_reason && !is_asserted && field != kContext) {
      doubt_stem_part(item_, name);
      return false;
    }
    add(fmt::format("{}: {}", replace_all(name, "_", " "), text),
        standing == Standing::kBeforeStem);
    return true;
  }
  if (field == kContext || (is_early && is_wording(text) && full_match(word, kLeading))) {
    add(text, true);
    return true;
  }
  if (field != kRationale && !is_named_as_remark(name) && may_belong(word, text, standing))
    doubt_stem_part(item_, name);
  return false;
}

void StemParts::add(std::string_view text, bool is_before) {
  std::string& stem = item_.stem.value;
  if (is_before) {
    stem.insert(start_, std::string(text) + "\n\n");
    start_ += text.size() + 2;
  } else {
    stem.append("\n\n").append(text);
  }
}

// By its name, or as a text that stands where the rest of a stem would.
bool StemParts::may_belong(std::string_view word, std::string_view text, Standing standing) const {
  static const RE2 kNamed(
      "statement|assertion|premise|instruction|direction|passage|scenario|vignette|stimulus|"
      "^case|snippet|listing|^code(?:block|text|sample)");
  static const RE2 kSentence(R"((?s)(?:\S+ ){3}.*[.?:;]|.*__.*)");
  constexpr std::size_t kShortestPart = 80;
  constexpr std::size_t kShortestSentence = 20;
  if (!is_wording(text)) return false;
  const bool fits =
      partial_match(word, kNamed) ||
      (standing != Standing::kLater && (text.size() >= kShortestPart || contains(text, "\n"))) ||
      (standing == Standing::kBeforeOptions && full_match(text, kSentence));
  if (!fits) return false;
  // A copy of the stem, with or without markup or options around it, adds nothing.
  const std::string more = joined_words(text);
  const std::string stem = joined_words(item_.stem.value.substr(start_));
  return !contains(stem, more) &&
         (stem.size() < kShortestSentence || !contains(more, stem.substr(0, kShortestSentence)));
}

}  // namespace qbank::importing
