#include "cli/balance_command.h"

#include <fmt/format.h>

#include "analysis/balance/balance.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "cli/fix_output.h"
#include "lint/exams/key_bias.h"
#include "support/files.h"
#include "support/position_letter.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

std::string_view reason_for(analysis::KeyHold hold) {
  switch (hold) {
    case analysis::KeyHold::kUnshuffled:
      return "with 'shuffle: false'";
    case analysis::KeyHold::kOrdered:
      return "with ordered options or a reference to a position";
    case analysis::KeyHold::kPinned:
      return "with a pinned key, or only pinned distractors";
    case analysis::KeyHold::kTangled:
      return "whose options are tied in place by YAML aliases or layout";
    case analysis::KeyHold::kOutOfStep:
      return "with a translation that is out of step";
    default:
      return "with an error, or in a file that has one";
  }
}

std::string keys_by_position(const std::vector<std::size_t>& counts) {
  std::string text;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    text += fmt::format("  {} {}", position_letter(i), counts[i]);
  }
  return text;
}

std::string describe_balance(const analysis::BalanceResult& result, bool preview) {
  std::string text;
  for (const analysis::BalancedExam& exam : result.exams) {
    text += fmt::format("{}: {}\n  before{}\n  after {}\n",
                        exam.code.empty() ? "Questions without an exam" : printable(exam.code),
                        counted(exam.moved, "question"), keys_by_position(exam.before),
                        keys_by_position(exam.after));
  }
  std::size_t held = 0;
  for (const auto& reason : result.held) held += reason.second;
  if (held > 0) text += fmt::format("Left {} alone:\n", counted(held, "question"));
  for (const auto& [hold, count] : result.held) {
    text += fmt::format("  {} {}\n", count, reason_for(hold));
  }
  for (const std::string& line : result.out_of_step) text += "    " + printable(line) + '\n';
  if (result.moved == 0) return text + "Nothing to move: no move would make the keys more even.";
  const std::string others =
      result.translations == 0 ? "" : " and " + counted(result.translations, "translation");
  return text + fmt::format("{} the keys of {}{} in {}.", preview ? "Would move" : "Moved",
                            counted(result.moved, "question"), others,
                            counted(result.files.size(), "file"));
}

}  // namespace

int run_balance(const BalanceCommand& command) {
  bank::Workspace workspace = open_bank("qbank", command.request);
  const analysis::BalanceResult result =
      analysis::balance_bank(workspace, lint::RuleSet(workspace.settings));
  lint::FixResult changes;
  changes.files = result.files;
  if (command.diff) {
    preview_fixes(workspace, changes);
    tell(describe_balance(result, true));
  } else {
    save_fixes(workspace, changes);
    write_stdout(describe_balance(result, false) + '\n');
  }
  if (result.faulty_paths.empty()) return result.out_of_step.empty() ? kExitSuccess : kExitFindings;
  tell(
      printable(fmt::format("qbank: errors kept questions from moving in {}, such as {}; see qlint",
                            counted(result.faulty_paths.size(), "file"), result.faulty_paths[0])));
  return kExitFindings;
}

}  // namespace qbank::cli
