#include "lint/damage/announcements.h"

#include <string>

#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::lint {
namespace {

// Things that are not written as sentences.
constexpr std::string_view kListings =
    "(?:code|snippets?|program|script|template|command|query|output|table|JSON|YAML|manifest|"
    "configuration|Dockerfile|function|class|method|(?:IAM|bucket|key|trust|access) policy)";

// One question in plain words, and perhaps an instruction, up to the end of the stem.
constexpr std::string_view kLastQuestion =
    R"((?:(?:Based on|Given|According to) th[\w ]+, [a-z]|Wh(?:ich|at|y|o|ere)\b|How\b))"
    R"([\w\s,'’/()-]*(?:\?|:)\s*(?:\(?(?:Choose|Select|Pick)\b[\w ]*[.)]*)?$)";

// The last "following" that is not that of "which of the following", or npos.
std::size_t find_announcing_word(std::string_view stem) {
  std::size_t found = std::string_view::npos;
  for (std::size_t at = stem.find("following"); at != std::string_view::npos;
       at = stem.find("following", at + 1)) {
    if (!stem.substr(0, at).ends_with("ich of the ")) found = at;
  }
  return found;
}

// "... the following policy: What may its members do?"
bool announces_before_question(std::string_view rest, std::string_view* words) {
  static const RE2 kBeforeColon(
      R"(([Tt]he following(?: [\w-]+){0,6}?))"
      R"((?:,? (?:(?:to|in|for|with|on|at|of|from|as|that|which|when|is|was|\w+ed) |\()[\w ,()-]{0,80})?)"
      R"(:[\s\\]*)" +
      std::string(kLastQuestion));
  static const RE2 kBeforeStop(
      R"(([Tt]he following (?:[\w-]+ ){0,3}?(?:policy|error|message|rule|)" +
      std::string(kListings) + R"())\b[\w ,-]{0,60}\.[\s\\]+)" + std::string(kLastQuestion));
  // What follows these may itself be a question.
  static const RE2 kMayAsk(
      R"((?i)following(?: [\w-]+){0,2} (?:questions?|sentences?|prompts?|query|problem|items?|)"
      R"(line|title|phrase|quot\w+|riddle|issue)\b|following:)");
  return !partial_match(rest, kMayAsk) &&
         (full_match(rest, kBeforeColon, words) || full_match(rest, kBeforeStop, words));
}

// "What does the following code print?", and no more.
bool only_asks_about_listing(std::string_view stem, std::string_view* words) {
  static const std::string kListing =
      "(?:code(?: snippet| block| fragment| segment)?|snippet|program|script|query|command|"
      "expression|function|formula)";
  static const RE2 kAsks(
      R"((?:What|Why|How|In|Given|After|When|Calculate|Find|Predict|Determine|)"
      R"(Which [\w ]+ (?:does|is|will|would|describes))\b[A-Za-z ,']*?\b()"
      R"((?:(?:the |of )(?:following|below)|this) (?:[\w+#]+ )?)" +
      kListing + "|the " + kListing +
      R"( below)(?:,? (?:do|print|output|return|display|produce|log|is|runs?|executed|compiled|be|)"
      R"(what|when|reference|match|evaluate|accomplish|not|fail)\b[a-z ]*)?[?.])");
  return full_match(stem, kAsks, words) && !contains(stem, "hich of the following") &&
         !contains(stem, "one of the following");
}

}  // namespace

std::optional<Span> find_empty_announcement(std::string_view stem) {
  constexpr std::size_t kArticle = 4;
  constexpr std::size_t kLongestLoneQuestion = 100;
  const std::size_t at = find_announcing_word(stem);
  const bool announces = at != std::string_view::npos && at >= kArticle;
  std::string_view words;
  if (announces && announces_before_question(stem.substr(at - kArticle), &words))
    return span_of(words, stem);
  if (stem.size() <= kLongestLoneQuestion &&
      (announces || contains(stem, "this ") || contains(stem, " below")) &&
      only_asks_about_listing(stem, &words)) {
    return span_of(words, stem);
  }
  return std::nullopt;
}

}  // namespace qbank::lint
