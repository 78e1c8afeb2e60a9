#pragma once

#include <vector>

#include "bank/workspace.h"
#include "lint/record.h"
#include "lint/rule_set.h"

namespace qbank::lint {

// key-position-bias, key-length-bias and blueprint-coverage, over records in path order.
// An exam is judged only when all its questions are selected: no one file is to blame for it, so a
// hook that names a few must not report it on every commit.
RawFindings check_exams(const std::vector<Record>& records, const bank::Workspace& workspace,
                        const RuleSet& rules);

}  // namespace qbank::lint
