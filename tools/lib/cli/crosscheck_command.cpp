#include "cli/crosscheck_command.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/blind/filled_sheet.h"
#include "bank/git.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "lint/rules/disputes.h"
#include "report/report.h"
#include "support/ascii.h"
#include "support/files.h"
#include "support/table.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

// As the store spells it, so that "ana" does not second what "Ana" said.
std::string solver_name(std::string_view typed, std::string_view flag,
                        const bank::AnswerStore& store) {
  if (find_invalid_utf8(typed) || is_blank(typed) || printable(typed) != typed)
    throw Error(fmt::format("{} needs a name, in UTF-8 and on one line", flag));
  std::string name = clean_text(typed);
  std::set<std::string_view> known;
  for (const bank::BlindAnswer& answer : store.answers) known.insert(answer.solver);
  const auto same = std::ranges::find(known, fold_case(name), fold_case);
  return same == known.end() || known.contains(name) ? name : std::string(*same);
}

std::vector<analysis::Solver> solvers_of(const CrosscheckCommand& command,
                                         const bank::AnswerStore& store) {
  std::vector<analysis::Solver> solvers;
  std::set<std::string> names;
  for (const std::string_view typed : command.solvers) {
    const std::size_t sign = typed.find('=');
    // In "llm --temp=0", the name was forgotten.
    if (sign == std::string_view::npos || is_blank(typed.substr(sign + 1)) ||
        contains(typed.substr(0, sign), " -")) {
      throw Error(fmt::format(
          R"(--solver: {} is not NAME=COMMAND, such as qwen="ollama run qwen3")", quote(typed)));
    }
    solvers.push_back({solver_name(typed.substr(0, sign), "--solver", store),
                       std::string(typed.substr(sign + 1))});
    if (!names.insert(fold_case(solvers.back().name)).second)
      throw Error("--solver: two solvers are named " + quote(solvers.back().name));
  }
  return solvers;
}

bank::AnswerStore open_store(const Path& file) {
  bank::AnswerStore store = bank::AnswerStore::read(file);
  if (!store.error.empty())
    throw Error(fmt::format("cannot read {}: {}", shown_path(file), store.error));
  return store;
}

// Other damage stays in the file, and is among the findings.
void settle_conflict(const bank::AnswerStore& store, const Path& file) {
  const auto marker =
      std::ranges::find(store.damaged, true, &bank::DamagedLine::is_conflict_marker);
  if (marker == store.damaged.end()) return;
  bank::save_answers(file, {});
  tell(fmt::format("{}:{}: removed the conflict markers of a merge, and kept both sides' answers",
                   shown_path(file), marker->number));
}

void tell_left_out(const analysis::BlindBank& bank) {
  const auto tell_of = [](std::size_t count, std::string_view noun, std::string_view why) {
    if (count > 0) tell(fmt::format("qbank: left out {} {}", counted(count, noun), why));
  };
  tell_of(bank.pictured.size(), "question", "with a picture");
  tell_of(bank.broken, "question", "whose text or key has an error; see qlint");
  tell_of(bank.broken_files, "file", "that cannot be read whole; see qlint");
}

int take_sheet(const analysis::FilledSheet& sheet, const std::string& name, const Path& file) {
  for (const std::string& fault : sheet.faults) tell(printable(fault));
  if (!sheet.answers.empty()) bank::save_answers(file, sheet.answers);
  std::string line =
      fmt::format("qbank: {} answered {}", name, counted(sheet.answers.size(), "question"));
  if (sheet.blank > 0) line += fmt::format(", and left {} blank", sheet.blank);
  if (!sheet.faults.empty())
    line += fmt::format("; {} not taken", counted(sheet.faults.size(), "row"));
  if (sheet.elsewhere > 0)
    line += fmt::format("; {} not among the paths given", counted(sheet.elsewhere, "row"));
  tell(line);
  return sheet.faults.empty() && !sheet.answers.empty() ? kExitSuccess : kExitFindings;
}

int print_disputes(const CrosscheckCommand& command, const bank::Workspace& workspace) {
  const lint::RuleSet rules(workspace.settings, {{std::string(lint::kDisputedKey)}, {}});
  lint::LintResult result = lint::lint(workspace, rules);
  std::erase_if(result.findings,
                [](const lint::Finding& finding) { return finding.rule != lint::kDisputedKey; });
  report::Report report;
  report.add(result, workspace, rules);
  report.color = use_color(command.color, Stream::kOut);
  report.list_notes = true;
  report.strict = command.strict;
  write_stdout(row_named(report::report_formats(), command.format).write(report));
  return report.failed() ? kExitFindings : kExitSuccess;
}

}  // namespace

int run_crosscheck(const CrosscheckCommand& command) {
  if (command.sheet.empty() != command.by.empty())
    throw Error("--answers and --by go together: the sheet, and who filled it in");
  if (command.solvers.empty() && command.sheet.empty()) {
    throw Error(
        "say who answers: --solver NAME=\"COMMAND\", or --answers SHEET --by NAME\n"
        "  help: qlint --select disputed-key --notes lists the disputes so far");
  }
  const bank::Workspace workspace = open_bank("qbank", command.request);
  const Path file = bank::answer_store_of(workspace);
  const bank::AnswerStore store = open_store(file);
  const std::vector<analysis::Solver> solvers = solvers_of(command, store);
  const analysis::BlindBank bank =
      analysis::load_blind_bank(workspace, lint::RuleSet(workspace.settings));
  tell_left_out(bank);
  settle_conflict(store, file);

  int status = kExitSuccess;
  if (!command.sheet.empty()) {
    const std::string name = solver_name(command.by, "--by", store);
    status = take_sheet(
        analysis::read_filled_sheet(command.sheet, name, bank, workspace.is_whole()), name, file);
  }
  status = std::max(status, run_solvers(solvers, bank.questions, store, file, command.limits));
  if (exists(file)) {
    tell(fmt::format("qbank: the answers are in {}{}", shown_path(file),
                     bank::is_ignored_by_git(file)
                         ? ", which git ignores; take it out of .gitignore, and commit it"
                         : "; commit it with the questions"));
  }
  return std::max(status, print_disputes(command, workspace));
}

}  // namespace qbank::cli
