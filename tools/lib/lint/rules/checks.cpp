#include "lint/rules/checks.h"

#include <algorithm>
#include <array>

#include "lint/damage/checks.h"
#include "lint/keys/checks.h"
#include "lint/writing/checks.h"

namespace qbank::lint {
namespace {

struct CodedRule {
  std::string_view name;
  Check check;
  bool runs_without_match = false;
};

// They run in this order, and some stay silent about a text that an earlier one has reported.
constexpr auto kCodedRules = std::to_array<CodedRule>({
    {"schema", check_ignore_entries},
    {"correct-count", check_correct_count},
    {"duplicate-option", check_duplicate_option},
    {"limit", check_image_size},
    {"missing-exhibit", check_missing_exhibit, true},
    {"missing-scenario", check_missing_scenario},
    {"missing-file", check_missing_file},
    {"missing-rationale", check_missing_rationale},
    {"unknown-domain", check_unknown_domain},
    {"missing-domain", check_missing_domain},
    {"unpinned-id", check_unpinned_id},
    {"stale-review", check_stale_review},
    {"unreviewed", check_unreviewed},
    {"none-of-the-above", check_none_of_the_above},
    {"absolute-term", check_absolute_term},
    {"vague-term", check_vague_term},
    {"longest-key", check_longest_key},
    {"stem-echo", check_stem_echo},
    {"unordered-numbers", check_unordered_numbers},
    {"similar-options", check_similar_options},
    {"grammar-cue", check_grammar_cue},
    {"position-reference", check_position_reference, true},
    {"unpinned-option", check_unpinned_option},
    {"choose-count", check_choose_count},
    {"placeholder-text", check_placeholder_text},
    {"rationale-contradicts-key", check_rationale_contradicts_key, true},
    {"explanation-contradicts-key", check_explanation_contradicts_key},
    {"rationale-restates-option", check_rationale_restates_option},
    {"duplicate-rationale", check_duplicate_rationale},
    {"missing-alt-text", check_missing_alt_text},
    {"remote-image", check_remote_image},
    {"broken-markup", check_broken_markup},
    {"invisible-character", check_invisible_character},
    {"truncated-option", check_truncated_option},
    {"stray-label", check_stray_label},
    {"repeated-text", check_repeated_text},
    {"link-only-explanation", check_link_only_explanation},
    {"key-formatting", check_key_formatting},
});

void report_matches(const Inspection& inspection) {
  for (const PatternMatch& match : inspection.matches) {
    inspection.report(match);
    if (inspection.rule.once) return;
  }
}

}  // namespace

std::vector<ActiveCheck> active_checks(const RuleSet& rules) {
  std::vector<ActiveCheck> checks;
  for (const CodedRule& coded : kCodedRules) {
    const Rule& rule = rules.get(coded.name);
    if (rule.enabled) checks.push_back({&rule, coded.check, coded.runs_without_match});
  }
  for (const Rule& rule : rules.all()) {
    const auto is_coded = [&](const CodedRule& coded) { return coded.name == rule.name; };
    if (rule.enabled && rule.fields.any() &&
        std::none_of(kCodedRules.begin(), kCodedRules.end(), is_coded)) {
      checks.push_back({&rule, report_matches});
    }
  }
  return checks;
}

}  // namespace qbank::lint
