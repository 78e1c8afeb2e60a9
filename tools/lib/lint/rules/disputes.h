#pragma once

// The rule disputed-key.

#include <span>

#include "lint/record.h"
#include "lint/rule_set.h"

namespace qbank::lint {

inline constexpr std::string_view kDisputedKey = "disputed-key";

// Whether the rule is on, and the bank has a store of answers.
bool has_blind_answers(const bank::Workspace& workspace, const RuleSet& rules);

// Gives the records of a file their `choices`, without which the rule passes them over.
void add_choices(std::span<Record> records, const bank::QuestionFile& content);

RawFindings find_disputed_keys(const std::vector<Record>& records, const bank::Workspace& workspace,
                               const RuleSet& rules);

}  // namespace qbank::lint
