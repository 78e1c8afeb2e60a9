#include "cli/flags.h"
#include "cli/lint_command.h"
#include "cli/run_command.h"
#include "report/report.h"

namespace qbank {
namespace {

void add_rule_flags(CLI::App& app, cli::LintCommand& command) {
  cli::add_select_flag(app, command.rules.select);
  cli::add_ignore_flag(app, command.rules.ignore);
  cli::add_paths(app, "--against", command.against, "Flag copies of these questions or bundles");
  app.add_flag("--list-rules", command.list_rules, "List the rules");
  app.add_flag("--test-rules", command.test_rules, "Try your own rules on their examples");
  app.add_option("--explain", command.explain, "Explain a rule with examples; all explains each")
      ->type_name("RULE");
}

void add_output_flags(CLI::App& app, cli::LintCommand& command) {
  app.add_option("-f,--format", command.format, "How to print findings; text by default")
      ->check(cli::name_from(report::report_formats()));
  cli::add_color_flag(app, command.color);
  app.add_flag("--notes", command.notes, "List notes too, rather than only count them");
  app.add_flag("--strict", command.strict, "Fail on warnings too");
}

void add_workflow_flags(CLI::App& app, cli::LintCommand& command) {
  app.add_option("--write-baseline", command.write_baseline, "Record the bank's findings as known")
      ->type_name("FILE");
  app.add_option_function<std::string>(
         "--prune-baseline",
         [&](const std::string& file) {
           command.prune_baseline = true;
           command.pruned_file = file;
         },
         "Remove what is mended from the baseline, and add nothing")
      ->expected(0, 1)
      ->type_name("[FILE]");
  app.add_option("--changed-since", command.changed_since,
                 "Report only on what changed since this git ref")
      ->type_name("REF");
  app.add_option("--stdin-filename", command.stdin_filename, "The file that the path - stands for")
      ->type_name("PATH");
  app.add_flag("--no-cache", command.no_cache, "Check every file again, and keep no results");
  app.add_flag("--fix", command.fix, "Pin ids and the order of options, and quote misread text");
  app.add_flag("--diff", command.diff, "Show what --fix would change, and write nothing");
  app.get_option("--write-baseline")->excludes("--baseline", "--prune-baseline");
  for (const char* other : {"--changed-since", "--stdin-filename", "--fix", "--diff"}) {
    app.get_option(other)->excludes("--write-baseline", "--prune-baseline");
  }
}

// After the other flags.
void add_server_flags(CLI::App& app, cli::LintCommand& command) {
  CLI::Option* lsp = app.add_flag("--lsp", command.lsp, "Be a language server for an editor");
  for (const char* other :
       {"PATH", "--against", "--list-rules", "--test-rules", "--explain", "--write-baseline",
        "--prune-baseline", "--changed-since", "--stdin-filename", "--fix", "--diff"}) {
    lsp->excludes(other);
  }
  // Some clients add it unasked.
  app.add_flag("--stdio")->needs(lsp)->group("");
}

}  // namespace
}  // namespace qbank

int main(int argc, char** argv) {
  using namespace qbank;
  cli::LintCommand command;
  return cli::run_command("qlint", "Check multiple-choice questions kept as YAML.", argc, argv,
                          [&](CLI::App& app) {
                            cli::add_bank_flags(app, command.request, command.jobs);
                            add_workflow_flags(app, command);
                            add_output_flags(app, command);
                            add_rule_flags(app, command);
                            add_server_flags(app, command);
                            return [&] { return cli::run_lint(command); };
                          });
}
