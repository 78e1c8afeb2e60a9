#include "lint/bank_check.h"

#include <algorithm>
#include <utility>

#include "lint/exams/exam_rules.h"
#include "lint/excuses.h"
#include "lint/rules/disputes.h"
#include "lint/rules/duplicates.h"
#include "lint/similar/rules.h"
#include "lint/spelling/typos.h"
#include "support/parallel.h"

namespace qbank::lint {
namespace {

// Even a note that nobody sees shows that an `ignore` entry is in use.
bool is_wanted(const Rule& rule, const std::vector<Record>& records, const LintOptions& options) {
  const auto ignores_any = [](const Record& record) { return !record.ignores.empty(); };
  return rule.enabled && (options.needs_notes || rule.severity != Severity::kNote ||
                          std::ranges::any_of(records, ignores_any));
}

}  // namespace

LintResult check_bank(const Index& index, RawFindings found, const bank::Workspace& workspace,
                      const RuleSet& rules, const LintOptions& options) {
  const std::vector<Record>& records = index.records();
  const unsigned jobs = options.jobs;
  LintResult result;
  result.question_count =
      static_cast<std::size_t>(std::ranges::count_if(records, &Record::selected));
  RawFindings similar;
  RawFindings copied;
  parallel_for(2, jobs, [&](std::size_t half) {
    if (half == 0) {
      similar = find_near_duplicates(records, rules, jobs);
      copied.of_questions = find_copied_questions(records, workspace, rules, jobs, result.remarks);
    } else {
      found.append({find_duplicates(index, rules)});
      found.append(find_disputed_keys(records, workspace, rules));
      found.append({find_typos(records, rules)});
      check_exams(records, workspace, rules, found);
      if (const Rule& rule = rules.get(kParaphrasedQuestion); is_wanted(rule, records, options))
        found.append(find_paraphrases(records, rule));
      if (const Rule& rule = rules.get(kReusedRationale); is_wanted(rule, records, options))
        found.append({find_reused_rationales(records, rule)});
    }
  });
  found.append(std::move(similar));
  found.append(std::move(copied));
  apply_excuses(std::move(found), index, rules, options, workspace.is_whole(), result);
  return result;
}

}  // namespace qbank::lint
