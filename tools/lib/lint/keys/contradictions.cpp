#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

#include "lint/keys/checks.h"
#include "lint/keys/quotation.h"
#include "lint/keys/stems.h"
#include "lint/keys/verdicts.h"
#include "lint/sites.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::lint {
namespace {

bool can_judge_key(const Inspection& inspection) {
  return inspection.has_usable_key() && inspection.question.options.size() <= kMaxOptions;
}

std::vector<Verdict> against_key(const Question& question, std::vector<Verdict> verdicts) {
  const OptionMask keys = question.key_mask();
  const auto is_against = [&](const Verdict& verdict) {
    return (verdict.options & (verdict.is_right ? keys : ~keys)) == 0;
  };
  if (std::ranges::none_of(verdicts, is_against)) return {};
  // Whoever calls a true statement among the distractors incorrect is judging answers.
  const auto dismisses = [&](const Verdict& one) { return !one.is_right && !is_against(one); };
  const bool is_inverted =
      std::ranges::none_of(verdicts, dismisses) && asks_for_falsehood(question);
  const bool others_may_be_true = key_sums_up_others(question);
  std::erase_if(verdicts, [&](const Verdict& verdict) {
    const bool may_judge_statement = is_inverted || (verdict.is_right && others_may_be_true);
    return !is_against(verdict) || (may_judge_statement && !verdict.names_answer);
  });
  return verdicts;
}

Finding& report_verdict(const Inspection& inspection, const Text& text, const Verdict& verdict,
                        std::string_view wording = {}) {
  // Of two ways to count, the usual one is from 1.
  const Option& option =
      inspection.question.options[static_cast<std::size_t>(std::countr_zero(verdict.options))];
  Finding& finding = inspection.report(text, verdict.span,
                                       {{"match", quote(verdict.span.in(text.value))},
                                        {"option", quote(option.text.value)},
                                        {"key", inspection.question.key_text()}},
                                       verdict.is_right ? wording : "key");
  finding.option = option.id;
  return finding;
}

// A pattern's match is about the rationale's own option.
Verdict verdict_of(const Question& question, const PatternMatch& match) {
  static const RE2 kDenial(R"((?i)\b(?:incorrect|wrong|not|fails)\b|n['’]t|❌)");
  static const RE2 kAboutTheOption(R"((?i)\b(?:answer|option|choice)\b)");
  return {option_bit(static_cast<std::size_t>(match.option - question.options.data())),
          !partial_match(match.words(), kDenial), partial_match(match.words(), kAboutTheOption),
          match.span, match.option};
}

std::vector<Verdict> verdicts_in_rationale(const Inspection& inspection, const Option& option) {
  std::vector<Verdict> verdicts;
  for (const PatternMatch& match : inspection.matches) {
    if (match.option == &option) verdicts.push_back(verdict_of(inspection.question, match));
  }
  // Past the first sentence, a rationale turns to other things.
  const std::string_view text = option.rationale.value;
  if (verdicts.empty() && may_hold_verdict(text.substr(0, text.find(". ")))) {
    return find_verdicts(inspection.question, text, &option);
  }
  return verdicts;
}

}  // namespace

void check_rationale_contradicts_key(const Inspection& inspection) {
  if (!can_judge_key(inspection)) return;
  std::vector<Verdict> verdicts;
  for (const Option& option : inspection.question.options) {
    std::ranges::copy(verdicts_in_rationale(inspection, option), std::back_inserter(verdicts));
  }
  verdicts = against_key(inspection.question, std::move(verdicts));
  if (verdicts.empty()) return;
  // A mark on the wrong option contradicts two rationales, but is one fault.
  Finding& finding = report_verdict(inspection, verdicts[0].owner->rationale, verdicts[0]);
  const Option* last = nullptr;
  for (const Verdict& verdict : verdicts) {
    if (std::exchange(last, verdict.owner) == verdict.owner) continue;
    finding.sites.push_back(site_in(*verdict.owner, "rationale"));
  }
}

void check_explanation_contradicts_key(const Inspection& inspection) {
  const Question& question = inspection.question;
  const Text& explanation = question.explanation;
  if (explanation.empty() || !can_judge_key(inspection)) return;
  const std::vector<Verdict> verdicts = may_hold_verdict(explanation.value)
                                            ? find_verdicts(question, explanation.value)
                                            : std::vector<Verdict>();
  if (const std::vector<Verdict> against = against_key(question, verdicts); !against.empty()) {
    report_verdict(inspection, explanation, against[0]);
  } else if (!question.multiple && std::ranges::none_of(verdicts, &Verdict::is_right)) {
    if (const auto quoted = find_quoted_distractor(question)) {
      Finding& finding = report_verdict(inspection, explanation, quoted->verdict, "quoted");
      if (!quoted->is_sure) finding.severity = Severity::kNote;
    }
  }
}

}  // namespace qbank::lint
