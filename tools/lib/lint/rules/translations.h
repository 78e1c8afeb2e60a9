#pragma once

// translation-mismatch and stale-translation, and what else a family means to the rules.

#include <vector>

#include "lint/record.h"
#include "lint/rule_set.h"

namespace qbank::lint {

// Adds to a record what the two rules compare.
void add_kinship(Record& record, const bank::LoadedQuestion& loaded, const Source& source,
                 const RuleSet& rules);

// For each record, that of its original, or null.
std::vector<const Record*> originals_of(const std::vector<Record>& records);

// Whether one translates the other, or both the same one.
bool are_kin(const Record& a, const Record& b);

// Each finding lies on a translation, and is also reported when only its original is selected.
std::vector<RecordFinding> check_translations(const std::vector<Record>& records,
                                              const RuleSet& rules);

}  // namespace qbank::lint
