#include "lint/damage/checks.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::lint {
namespace {

bool is_only_links(std::string_view text) {
  // The first address comes early, which spares most texts the pattern.
  constexpr std::size_t kLongestLeadIn = 120;
  if (!contains(text.substr(0, kLongestLeadIn), "://")) return false;
  static const RE2 kLinks(
      R"((?i)(?:[[:punct:]\s–—]|\d\.|https?://\S+|\[[^\]]{0,60}\]\(https?://\S+|\b(?:see|also|refs?|)"
      R"(references?|refer|sources?|links?|docs?|documentation|explanation|read|learn|more|info|)"
      R"(information|details?|further|reading|official|check|visit|please|here|this|the|for|at|)"
      R"(to|in|and|per)\b)+)");
  return full_match(text, kLinks);
}

}  // namespace

void check_link_only_explanation(const Inspection& inspection) {
  const Question& question = inspection.question;
  if (is_only_links(question.explanation.value)) {
    inspection.report(question.explanation, {{"field", "explanation"}});
  }
  for (const Option& option : question.options) {
    if (!is_only_links(option.rationale.value)) continue;
    inspection.report(option.rationale, {{"field", "rationale"}}).option = option.id;
  }
}

}  // namespace qbank::lint
