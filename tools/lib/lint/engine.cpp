#include "lint/engine.h"

#include <algorithm>
#include <iterator>

#include "lint/file_check.h"
#include "lint/rules/duplicates.h"
#include "text/ascii.h"
#include "text/parallel.h"

namespace qbank {
namespace {

template <typename T>
void move_to_end(std::vector<T>& all, std::vector<T>& more) {
  all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
  std::vector<T>().swap(more);
}

// Even unfinished work must be readable and keep off other questions' ids.
bool applies_to_drafts(std::string_view rule) {
  return rule == "syntax" || rule == "limit" || rule == "schema" || rule == "duplicate-id";
}

void add_blueprint_findings(const Workspace& workspace, const RuleSet& rules,
                            const std::set<const Blueprint*>& in_use, LintResult& result) {
  for (const BankFile& file : workspace.blueprint_files) {
    if (file.blueprint->problems.empty()) continue;
    if (!file.named && !in_use.contains(file.blueprint)) continue;
    const Source source = workspace.load(file);
    for (const Problem& problem : file.blueprint->problems) {
      if (auto finding = finding_of(problem, source, rules)) {
        result.findings.push_back(std::move(*finding));
      }
    }
  }
}

}  // namespace

LintResult lint(const Workspace& workspace, const RuleSet& rules, const LintOptions& options) {
  FileChecker checker(workspace, rules, options.is_exported);
  std::vector<CheckedFile> files(workspace.files.size());
  parallel_for(files.size(), options.jobs,
               [&](std::size_t i) { files[i] = checker.check(workspace.files[i]); });

  LintResult result;
  std::vector<Record> records;
  std::vector<RecordFinding> findings;
  std::set<const Blueprint*> blueprints_in_use;
  records.reserve(files.size());
  if (options.is_exported) result.questions.reserve(files.size());
  for (CheckedFile& file : files) {
    result.file_count += file.selected ? 1 : 0;
    blueprints_in_use.merge(file.blueprints);
    for (RecordFinding& finding : file.findings) finding.record += records.size();
    move_to_end(records, file.records);
    move_to_end(findings, file.findings);
    move_to_end(result.findings, file.file_findings);
    move_to_end(result.questions, file.questions);
  }
  for (const Record& record : records) result.question_count += record.selected ? 1 : 0;

  std::vector<RecordFinding> duplicates = find_duplicates(records, rules);
  move_to_end(findings, duplicates);
  for (auto& [index, finding] : findings) {
    const Record& record = records[index];
    const bool ignored =
        is_one_of(finding.rule, record.ignored_rules) && !rules.get(finding.rule).locked;
    if (ignored || !record.selected) continue;
    if (record.lenient && !applies_to_drafts(finding.rule)) finding.severity = Severity::kNote;
    finding.question = record.id;
    result.findings.push_back(std::move(finding));
  }
  add_blueprint_findings(workspace, rules, blueprints_in_use, result);
  return result;
}

}  // namespace qbank
