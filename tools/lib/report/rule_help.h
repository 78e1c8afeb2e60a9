#pragma once

#include <string>

#include "lint/rule_set.h"

namespace qbank {

// A line for each rule.
std::string list_rules(const RuleSet& rules);

// A section of Markdown that also reads well on a terminal.
std::string explain_rule(const Rule& rule);

// docs/rules.md.
std::string rule_reference(const RuleSet& rules);

}  // namespace qbank
