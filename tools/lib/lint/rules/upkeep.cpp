#include "lint/rules/checks.h"

namespace qbank {

void check_ignore_entries(const Inspection& inspection) {
  for (const Text& name : inspection.question.ignored_rules) {
    const Rule* rule = inspection.rules.find(name.value);
    if (rule == nullptr) {
      inspection.report(name, {{"fault", inspection.rules.no_such_rule(name.value)}}, "no-rule");
    } else if (rule->locked) {
      inspection.report(name, {{"rule", name.value}}, "locked-rule");
    }
  }
}

}  // namespace qbank
