#include "lint/bank_results.h"

#include <algorithm>
#include <iterator>

#include "lint/bank_check.h"

namespace qbank::lint {

BankResults::BankResults(const bank::Workspace& workspace) : workspace_(workspace) {
  records_.reserve(workspace.files.size());
}

void BankResults::add(const bank::BankFile& file, FileResult result) {
  for (Record& record : result.records) {
    record.selected = workspace_.selects(file, record.dependencies);
    if (!record.selected) continue;
    blueprints_.insert(file.blueprint);
    for (const std::size_t i : record.dependencies.blueprints) {
      blueprints_.insert(workspace_.blueprint_files.at(i).blueprint);
    }
  }
  if (is_selected(workspace_, file, result)) {
    ++selected_files_;
    std::erase_if(result.of_questions, [&](const RecordFinding& one) {
      return !result.records.at(one.record).selected;
    });
    found_.append({std::move(result.of_questions), std::move(result.of_file)}, records_.size());
  }
  std::ranges::move(result.records, std::back_inserter(records_));
}

LintResult BankResults::judge(const RuleSet& rules, const LintOptions& options,
                              bank::Originals* originals) {
  add_blueprint_findings(rules);
  add_overlooked_files(rules);
  const Index index(std::move(records_), options.jobs);
  LintResult result = check_bank(index, std::move(found_), workspace_, rules, options);
  result.file_count = selected_files_;
  if (originals != nullptr) *originals = index.originals();
  return result;
}

void BankResults::add_blueprint_findings(const RuleSet& rules) {
  for (const bank::BankFile& file : workspace_.blueprint_files) {
    if (file.blueprint->problems.empty()) continue;
    if (!file.named && !blueprints_.contains(file.blueprint)) continue;
    const Source source = workspace_.load(file);
    for (const Problem& problem : file.blueprint->problems) {
      if (auto finding = finding_of(problem, source, rules)) {
        finding->fix.reset();  // Only question files can be checked after a fix.
        finding->subject = exam_subject(file.blueprint->exam.code);
        finding->sites = {{problem.field}};
        found_.of_files.push_back(std::move(*finding));
      }
    }
  }
}

void BankResults::add_overlooked_files(const RuleSet& rules) {
  const Rule& rule = rules.get("skipped-file");
  if (!rule.enabled) return;
  for (const bank::OverlookedFile& file : workspace_.overlooked) {
    Finding finding = rule.finding({file.path, {}, {}}, {}, file.is_hidden ? "hidden" : "");
    finding.subject = Path(file.file).filename();
    found_.of_files.push_back(std::move(finding));
  }
}

}  // namespace qbank::lint
