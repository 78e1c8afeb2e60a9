#include "lint/bank_check.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "lint/exams/exam_rules.h"
#include "lint/excuses.h"
#include "lint/rules/disputes.h"
#include "lint/rules/duplicates.h"
#include "lint/rules/translations.h"
#include "lint/similar/rules.h"
#include "lint/spelling/typos.h"
#include "support/parallel_in_order.h"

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
  const auto if_wanted = [&](std::string_view name, auto find) {
    const Rule& rule = rules.get(name);
    return is_wanted(rule, records, options) ? RawFindings{find(records, rule)} : RawFindings();
  };
  // The slowest come first, so that the threads end together.
  const std::vector<std::function<RawFindings()>> searches = {
      [&] { return RawFindings{find_typos(records, rules)}; },
      [&] { return find_near_duplicates(records, rules, jobs); },
      [&] {
        return RawFindings{find_copied_questions(records, workspace, rules, jobs, result.remarks)};
      },
      [&] { return find_disputed_keys(records, workspace, rules); },
      [&] { return if_wanted(kParaphrasedQuestion, find_paraphrases); },
      [&] { return if_wanted(kReusedRationale, find_reused_rationales); },
      [&] { return RawFindings{find_duplicates(index, rules)}; },
      [&] { return RawFindings{check_translations(records, rules)}; },
      [&] { return check_exams(records, workspace, rules); }};
  parallel_in_order(
      searches.size(), jobs, [&](std::size_t i) { return searches[i](); },
      [&](RawFindings more) { found.append(std::move(more)); });
  apply_excuses(std::move(found), index, rules, options, workspace.is_whole(), result);
  return result;
}

}  // namespace qbank::lint
