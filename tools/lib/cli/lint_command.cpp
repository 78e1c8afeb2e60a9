#include "cli/lint_command.h"

#include <unistd.h>

#include "cli/console.h"
#include "lint/engine.h"
#include "report/report.h"
#include "report/rule_help.h"
#include "text/files.h"
#include "text/table.h"
#include "text/wording.h"

namespace qbank {
namespace {

int describe_rules(const LintCommand& command) {
  if (command.explain == "all") {
    write_stdout(rule_reference(RuleSet()));
    return kExitSuccess;
  }
  const RuleSet rules(settings_for(command.request), command.rules);
  write_stdout(printable_lines(command.list_rules
                                   ? list_rules(rules)
                                   : explain_rule(rules.get(command.explain, "--explain"))));
  return kExitSuccess;
}

}  // namespace

int run_lint(const LintCommand& command) {
  if (command.list_rules || !command.explain.empty()) return describe_rules(command);

  Report report;
  for (const Workspace& workspace : discover(command.request)) {
    for (const std::string& line : workspace.skipped) tell("qlint: " + line);
    const RuleSet rules(workspace.settings, command.rules);
    LintResult result = lint(workspace, rules, {command.jobs});
    report.add(result, workspace, rules);
  }
  report.color = use_color(command.color, STDOUT_FILENO);
  report.list_notes = command.notes;
  write_stdout(row_named(report_formats(), command.format).write(report));
  const bool failed = report.summary.errors > 0 || (command.strict && report.summary.warnings > 0);
  return failed ? kExitFindings : kExitSuccess;
}

}  // namespace qbank
