#include "cli/refusal.h"

#include <fmt/format.h>

#include <set>

#include "cli/console.h"
#include "report/report.h"
#include "support/ascii.h"
#include "support/files.h"
#include "support/wording.h"

namespace qbank::cli {

bool refuse_on_errors(std::string_view command, lint::LintResult& result,
                      const bank::Workspace& workspace, const lint::RuleSet& rules,
                      std::string_view color) {
  std::erase_if(result.findings,
                [](const lint::Finding& f) { return f.severity == lint::Severity::kNote; });
  report::Report report;
  report.add(result, workspace, rules);
  if (report.summary.errors == 0) {
    if (const std::size_t warnings = report.summary.warnings; warnings > 0) {
      tell(fmt::format("{}: the bank has {}; see qlint", command, counted(warnings, "warning")));
    }
    return false;
  }
  std::erase_if(report.findings,
                [](const lint::Finding& f) { return f.severity != lint::Severity::kError; });
  // An imported bank lacks hundreds, which would bury any other error.
  const auto is_rationale = [](const lint::Finding& f) { return f.rule == "missing-rationale"; };
  const auto first = std::ranges::find_if(report.findings, is_rationale);
  const std::string where = first != report.findings.end() ? file_and_line(first->location) : "";
  const std::size_t lacking = std::erase_if(report.findings, is_rationale);
  const std::string lack = printable(
      fmt::format("{} no rationale, as at {}; to go on without, add --ignore missing-rationale",
                  counted(lacking, "option") + (lacking == 1 ? " has" : " have"), where));
  if (report.findings.empty()) {
    tell(fmt::format("{}: nothing was written, because {}", command, lack));
    return true;
  }
  report.summary.errors -= lacking;
  report.color = use_color(color, Stream::kErr);
  write_stderr(report::text_report(report));
  if (lacking > 0) tell(fmt::format("{}: besides, {}", command, lack));
  tell(fmt::format("{}: nothing was written", command));
  return true;
}

void overlook_errors_elsewhere(lint::LintResult& result, const bank::Workspace& workspace,
                               const std::vector<const Question*>& chosen, bool is_complete) {
  if (chosen.empty()) return;
  std::set<std::string> ids;
  std::set<std::string> places;
  std::set<std::string_view> other_files;
  for (const bank::BankFile& file : workspace.files) other_files.insert(file.path);
  for (const Question* question : chosen) {
    ids.insert(ascii_lower(question->id()));
    places.insert(file_and_line(question->location));
    other_files.erase(question->location.path);
  }
  const auto is_elsewhere = [&](const lint::Finding& finding) {
    if (finding.severity != lint::Severity::kError) return false;
    if (finding.question.empty()) return is_complete && other_files.contains(finding.location.path);
    if (ids.contains(ascii_lower(finding.question))) return false;
    if (lint::hides_content(finding.rule)) return is_complete;
    // Either of two copies may have the wrong key.
    return finding.rule != "conflicting-answer" ||
           std::ranges::none_of(finding.related, [&](const lint::Related& other) {
             return places.contains(file_and_line(other.location));
           });
  };
  if (const std::size_t errors = std::erase_if(result.findings, is_elsewhere); errors > 0) {
    tell(fmt::format("qbank: questions that are not selected have {}; see qlint",
                     counted(errors, "error")));
  }
}

}  // namespace qbank::cli
