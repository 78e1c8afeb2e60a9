#pragma once

// The rules about keys that their own text contradicts.

#include <span>

#include "lint/inspection.h"
#include "lint/record.h"

namespace qbank::lint {

// These two have a row in lint/rules/checks.cpp.
void check_rationale_contradicts_key(const Inspection& inspection);
void check_explanation_contradicts_key(const Inspection& inspection);

// `records` are those of the file's questions.
void find_miskeyed_stretches(const bank::QuestionFile& file, const RuleSet& rules,
                             std::vector<RecordFinding>& found);

}  // namespace qbank::lint
