#include "lint/engine.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "bank/loader.h"
#include "lint/bank_check.h"
#include "lint/file_check.h"
#include "lint/rules/disputes.h"

namespace qbank::lint {
namespace {

// What is left of one file, or of all so far, once its tree is freed.
struct CheckedFiles {
  std::size_t selected = 0;
  std::vector<Record> records;
  RawFindings found;
  std::set<const Blueprint*> blueprints;  // Those that the selected questions depend on.
  std::vector<Question> questions;        // The selected ones, if they are kept.

  void append(CheckedFiles more) {
    selected += more.selected;
    found.append(std::move(more.found), records.size());
    blueprints.merge(more.blueprints);
    std::ranges::move(more.records, std::back_inserter(records));
    std::ranges::move(more.questions, std::back_inserter(questions));
  }
};

CheckedFiles check_files(const bank::Workspace& workspace, const RuleSet& rules,
                         const LintOptions& options, bool keeps_questions) {
  const FileChecker checker(workspace.blueprints, rules, options);
  const bool needs_choices = has_blind_answers(workspace, rules);
  const auto check = [&](const bank::BankFile& file, bank::QuestionFile& content) {
    CheckedFiles one;
    one.records = records_of(workspace, file, content, rules, options);
    if (needs_choices) add_choices(one.records, content);
    if (!file.named && std::ranges::none_of(one.records, &Record::selected)) return one;
    one.selected = 1;
    one.found = checker.check(content, one.records);
    for (std::size_t i = 0; i < one.records.size(); ++i) {
      if (!one.records[i].selected) continue;
      Question& question = content.questions[i].question;
      one.blueprints.insert(file.blueprint);
      for (const Place& place : question.places) one.blueprints.insert(place.blueprint);
      if (keeps_questions) one.questions.push_back(std::move(question));
    }
    return one;
  };
  CheckedFiles all;
  all.records.reserve(workspace.files.size());
  if (keeps_questions) all.questions.reserve(workspace.files.size());
  bank::Loader(workspace, keeps_questions).load_all(options.jobs, check, [&](CheckedFiles one) {
    all.append(std::move(one));
  });
  return all;
}

void add_blueprint_findings(const bank::Workspace& workspace, const RuleSet& rules,
                            const std::set<const Blueprint*>& in_use,
                            std::vector<Finding>& findings) {
  for (const bank::BankFile& file : workspace.blueprint_files) {
    if (file.blueprint->problems.empty()) continue;
    if (!file.named && !in_use.contains(file.blueprint)) continue;
    const Source source = workspace.load(file);
    for (const Problem& problem : file.blueprint->problems) {
      if (auto finding = finding_of(problem, source, rules)) {
        finding->fix.reset();  // Only question files can be checked after a fix.
        finding->subject = exam_subject(file.blueprint->exam.code);
        finding->sites = {{problem.field}};
        findings.push_back(std::move(*finding));
      }
    }
  }
}

void add_overlooked_files(const bank::Workspace& workspace, const RuleSet& rules,
                          std::vector<Finding>& findings) {
  const Rule& rule = rules.get("skipped-file");
  if (!rule.enabled) return;
  for (const bank::OverlookedFile& file : workspace.overlooked) {
    findings.push_back(rule.finding({file.path, {}, {}}, {}, file.is_hidden ? "hidden" : ""));
    findings.back().subject = Path(file.file).filename();
  }
}

LintedBank lint_bank(const bank::Workspace& workspace, const RuleSet& rules,
                     const LintOptions& options, bool keeps_questions) {
  CheckedFiles files = check_files(workspace, rules, options, keeps_questions);
  add_blueprint_findings(workspace, rules, files.blueprints, files.found.of_files);
  add_overlooked_files(workspace, rules, files.found.of_files);
  const Index index(std::move(files.records), options.jobs);
  LintResult result = check_bank(index, std::move(files.found), workspace, rules, options);
  result.file_count = files.selected;
  return {std::move(files.questions), keeps_questions ? index.originals() : bank::Originals(),
          std::move(result)};
}

}  // namespace

LintResult lint(const bank::Workspace& workspace, const RuleSet& rules,
                const LintOptions& options) {
  return lint_bank(workspace, rules, options, false).result;
}

LintedBank load_and_lint(const bank::Workspace& workspace, const RuleSet& rules,
                         const LintOptions& options) {
  return lint_bank(workspace, rules, options, true);
}

}  // namespace qbank::lint
