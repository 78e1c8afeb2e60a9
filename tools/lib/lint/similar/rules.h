#pragma once

// The rules that look for near copies: within the bank, and of a reference.

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "bank/workspace.h"
#include "lint/record.h"
#include "lint/rule_set.h"

namespace qbank::lint {

inline constexpr std::string_view kCopiedQuestion = "copied-question";
inline constexpr std::string_view kParaphrasedQuestion = "paraphrased-question";
inline constexpr std::string_view kReusedRationale = "reused-rationale";

// Null when none of these rules runs, or none would look at the question.
std::shared_ptr<const Sketch> sketch_if_needed(const bank::LoadedQuestion& loaded,
                                               const RuleSet& rules);

// near-duplicate, over records in path order. An `ignore:` entry settles a pair.
RawFindings find_near_duplicates(const std::vector<Record>& records, const RuleSet& rules,
                                 unsigned jobs);

// paraphrased-question. An `ignore:` entry settles a pair.
RawFindings find_paraphrases(const std::vector<Record>& records, const Rule& rule);

// reused-rationale, with at most one finding for a question.
std::vector<RecordFinding> find_reused_rationales(const std::vector<Record>& records,
                                                  const Rule& rule);

// copied-question. Adds a line to `remarks` for whatever could not be compared. Throws Error for a
// reference that is missing or holds no question.
std::vector<RecordFinding> find_copied_questions(const std::vector<Record>& records,
                                                 const bank::Workspace& workspace,
                                                 const RuleSet& rules, unsigned jobs,
                                                 std::vector<std::string>& remarks);

// Turns copied-question on, with these paths after any references that the settings give.
void add_references(bank::Settings& settings, const std::vector<std::string>& paths);

}  // namespace qbank::lint
