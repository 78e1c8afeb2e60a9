#pragma once

#include <string_view>
#include <vector>

#include "lint/record.h"
#include "lint/rule_set.h"

namespace qbank::lint {

inline constexpr std::string_view kSpelling = "spelling";

// The rule `spelling`, for the selected records. All records give evidence.
std::vector<RecordFinding> find_typos(const std::vector<Record>& records, const RuleSet& rules);

}  // namespace qbank::lint
