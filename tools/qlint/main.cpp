#include "cli/flags.h"
#include "cli/lint_command.h"
#include "report/report.h"

int main(int argc, char** argv) {
  using namespace qbank;
  LintCommand command;
  return run_command(
      "qlint", "Check multiple-choice questions kept as YAML.", argc, argv, [&](CLI::App& app) {
        add_bank_flags(app, command.request, command.jobs);
        app.add_option("-f,--format", command.format, "How to print findings; text by default")
            ->type_name("")
            ->check(name_from(report_formats()));
        add_color_flag(app, command.color);
        app.add_flag("--notes", command.notes, "List notes too, rather than only count them");
        app.add_flag("--strict", command.strict, "Fail on warnings too");
        add_list(app, "--select", command.rules.select, "RULE,...", "Run just these rules")
            ->delimiter(',');
        add_list(app, "--ignore", command.rules.ignore, "RULE,...", "Do not run these rules")
            ->delimiter(',');
        app.add_flag("--list-rules", command.list_rules, "List the rules");
        app.add_option("--explain", command.explain, "Explain a rule with examples, or all")
            ->type_name("RULE");
        return [&] { return run_lint(command); };
      });
}
