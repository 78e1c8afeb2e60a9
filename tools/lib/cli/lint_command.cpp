#include "cli/lint_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "bank/git.h"
#include "cli/baseline_update.h"
#include "cli/console.h"
#include "cli/fix_output.h"
#include "editor/lsp/serve.h"
#include "lint/cache/result_cache.h"
#include "lint/fix.h"
#include "lint/response_rules.h"
#include "lint/rule_tests.h"
#include "lint/similar/rules.h"
#include "report/report.h"
#include "report/rule_help.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/input_limits.h"
#include "support/table.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

int describe_rules(const LintCommand& command) {
  if (command.explain == "all") {
    write_stdout(report::rule_reference(lint::RuleSet()));
    return kExitSuccess;
  }
  const lint::RuleSet rules(bank::settings_for(command.request), command.rules);
  write_stdout(printable_lines(
      command.list_rules ? report::list_rules(rules)
                         : report::explain_rule(rules.get(command.explain, "--explain"))));
  return kExitSuccess;
}

// The rules of `rule-dirs`, or those that --select names, or else the built-in ones.
int test_rules(const LintCommand& command) {
  bank::Settings settings = bank::settings_for(command.request);
  settings.rules.clear();
  const lint::RuleSet rules(settings);
  for (const std::string& name : command.rules.select) rules.get(name, "--select");
  std::string text;
  std::size_t tested = 0;
  std::size_t failed = 0;
  for (const lint::Rule& rule : rules.all()) {
    if (command.rules.select.empty() ? rule.builtin != settings.rule_dirs.empty()
                                     : !is_one_of(rule.name, command.rules.select)) {
      continue;
    }
    if (lint::needs_responses(rule)) continue;
    const std::vector<std::string> failures = lint::test_rule(rule, settings);
    for (const std::string& failure : failures) text += printable(failure) + '\n';
    ++tested;
    failed += failures.empty() ? 0 : 1;
  }
  write_stdout(text + fmt::format("Tested {}: {} failed.\n", counted(tested, "rule"),
                                  failed == 0 ? "none" : std::to_string(failed)));
  return failed == 0 ? kExitSuccess : kExitFindings;
}

// Puts standard input in the place of the file that it stands for.
void read_buffer(LintCommand& command) {
  std::vector<std::string>& paths = command.request.paths;
  if (command.stdin_filename.empty() ||
      (!paths.empty() && paths != std::vector<std::string>{"-"})) {
    throw Error("to check standard input, give - as the only path, and --stdin-filename PATH");
  }
  if (is_folder(command.stdin_filename)) {
    throw Error("--stdin-filename must name a file, but " + command.stdin_filename +
                " is a folder");
  }
  paths = {command.stdin_filename};
  command.request.unsaved[absolute_path(command.stdin_filename)] = read_stdin(kMaxFileBytes);
}

// --prune-baseline may name its file, so a folder after it was taken for that.
void choose_baseline(LintCommand& command) {
  if (is_folder(command.pruned_file)) {
    command.request.paths.push_back(std::exchange(command.pruned_file, {}));
  }
  if (!command.pruned_file.empty()) command.request.baseline = command.pruned_file;
  if (!command.write_baseline.empty()) command.request.baseline = command.write_baseline;
}

lint::Baseline baseline_for(bank::Workspace& workspace, const lint::RuleSet& rules,
                            const LintCommand& command) {
  if (command.prune_baseline) return prune_baseline(workspace, rules, command.jobs);
  if (!command.write_baseline.empty()) return write_baseline(workspace, rules, command.jobs);
  return lint::Baseline::read(workspace.settings.baseline);
}

// The question file that standard input stands for; none for a blueprint or a skipped file.
const bank::BankFile* file_of_buffer(const bank::Workspace& workspace) {
  const auto found = std::find_if(
      workspace.files.begin(), workspace.files.end(),
      [&](const bank::BankFile& file) { return workspace.unsaved.contains(file.file); });
  return found != workspace.files.end() ? &*found : nullptr;
}

lint::LintResult check(bank::Workspace& workspace, const lint::RuleSet& rules,
                       const LintCommand& command) {
  lint::LintOptions options{command.jobs};
  options.baseline = baseline_for(workspace, rules, command);
  if (!command.no_cache) options.cache_folder = lint::default_cache_folder();
  const bool from_stdin = !command.stdin_filename.empty();
  // Questions that a buffer only selects could not be saved, so their findings must stand.
  if ((!command.fix && !command.diff) || (from_stdin && file_of_buffer(workspace) == nullptr)) {
    return lint::lint(workspace, rules, options);
  }

  const auto unfixed = workspace.unsaved;
  lint::FixResult result = lint::fix_bank(workspace, rules, options);
  if (command.diff) {
    preview_fixes(workspace, result);
    workspace.unsaved = unfixed;
    return std::move(result.before);
  }
  if (!from_stdin) save_fixes(workspace, result);
  return std::move(result.after);
}

// An editor replaces its buffer with whatever is printed, so there is always something to print.
void print_buffer(const bank::Workspace& workspace, const bank::Request& request) {
  const bank::BankFile* file = file_of_buffer(workspace);
  write_stdout(file != nullptr ? workspace.unsaved.at(file->file)
                               : request.unsaved.begin()->second);
}

void keep_changes_only(bank::Workspace& workspace, const std::string& ref) {
  std::set<std::string> changed = bank::files_changed_since(
      workspace.root.empty() ? workspace.files[0].file : workspace.root, ref);
  for (const auto& buffer : workspace.unsaved) changed.insert(real_path(buffer.first));
  workspace.narrow_to(changed);
}

}  // namespace

int run_lint(LintCommand command) {
  if (command.lsp) return editor::lsp::serve({command.request, command.rules, command.jobs});
  if (command.test_rules) return test_rules(command);
  if (command.list_rules || !command.explain.empty()) return describe_rules(command);
  if (is_one_of("-", command.request.paths) || !command.stdin_filename.empty()) {
    read_buffer(command);
  }
  choose_baseline(command);

  std::vector<bank::Workspace> workspaces = bank::discover(command.request);
  if ((command.prune_baseline || !command.write_baseline.empty()) && workspaces.size() > 1) {
    throw Error("a baseline is for one bank, but the paths belong to several");
  }
  report::Report report;
  for (bank::Workspace& workspace : workspaces) {
    for (const std::string& line : workspace.skipped) tell("qlint: " + line);
    if (workspace.files.empty()) continue;
    if (!command.changed_since.empty()) keep_changes_only(workspace, command.changed_since);
    lint::add_references(workspace.settings, command.against);
    const lint::RuleSet rules(workspace.settings, command.rules);
    for (const std::string& name : command.rules.select) {
      if (lint::needs_responses(rules.get(name)))
        tell("qlint: only qbank analyze can check " + name);
    }
    lint::LintResult result = check(workspace, rules, command);
    for (const std::string& line : result.remarks) tell("qlint: " + line);
    report.add(result, workspace, rules);
  }

  const bool stdout_is_taken = command.diff || (command.fix && !command.stdin_filename.empty());
  if (stdout_is_taken && !command.diff) print_buffer(workspaces[0], command.request);
  report.color = use_color(command.color, stdout_is_taken ? Stream::kErr : Stream::kOut);
  report.list_notes = command.notes;
  report.strict = command.strict;
  report.jobs = command.jobs;
  const report::ReportFormat& format = row_named(report::report_formats(), command.format);
  const std::string text = format.write(report);
  if (const std::string cut = report::describe_cut(report, format.most_findings); !cut.empty()) {
    tell("qlint: " + cut);
  }
  if (stdout_is_taken) {
    write_stderr(text);
  } else {
    write_stdout(text);
  }
  return report.failed() ? kExitFindings : kExitSuccess;
}

}  // namespace qbank::cli
