#include "lint/rules/checks.h"

#include <array>

namespace qbank {
namespace {

struct CodedRule {
  std::string_view name;
  void (*check)(const Inspection&) = nullptr;
  Check (*make)(const Rule&) = nullptr;  // For a check that first prepares the rule's options.
};

constexpr auto kCodedRules = std::to_array<CodedRule>({
    {"correct-count", check_correct_count},
    {"duplicate-option", check_duplicate_option},
    {"limit", check_image_size},
    {"missing-exhibit", nullptr, make_missing_exhibit},
    {"missing-file", check_missing_file},
    {"missing-rationale", check_missing_rationale},
    {"schema", check_ignore_entries},
    {"stale-review", check_stale_review},
    {"unknown-domain", check_unknown_domain},
    {"unpinned-id", check_unpinned_id},
    {"unreviewed", check_unreviewed},
});

}  // namespace

std::vector<ActiveCheck> active_checks(const RuleSet& rules) {
  std::vector<ActiveCheck> checks;
  for (const CodedRule& coded : kCodedRules) {
    const Rule& rule = rules.get(coded.name);
    if (!rule.enabled) continue;
    checks.push_back({&rule, coded.make != nullptr ? coded.make(rule) : Check(coded.check)});
  }
  return checks;
}

}  // namespace qbank
