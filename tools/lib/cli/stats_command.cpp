#include "cli/stats_command.h"

#include <unistd.h>

#include <algorithm>

#include "analysis/stats/stats_report.h"
#include "cli/console.h"
#include "text/error.h"
#include "text/files.h"
#include "text/table.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace qbank {
namespace {

void refuse_stats_in_bank(const Workspace& workspace, const std::string& output) {
  const std::filesystem::path target = real_path(output);
  const auto is_target = [&](const BankFile& file) { return file.is_at(target); };
  if (std::any_of(workspace.files.begin(), workspace.files.end(), is_target) ||
      std::any_of(workspace.blueprint_files.begin(), workspace.blueprint_files.end(), is_target)) {
    throw Error(output + " is a file of the bank; write the figures outside the bank");
  }
}

void keep_exams(const std::vector<std::string>& wanted, std::vector<ExamStats>& exams) {
  std::vector<std::string> codes;
  for (const ExamStats& exam : exams) {
    if (!exam.code.empty()) codes.push_back(exam.code);
  }
  const auto has = [](const std::vector<std::string>& list, const std::string& code) {
    return std::any_of(list.begin(), list.end(),
                       [&](const std::string& one) { return fold_case(one) == fold_case(code); });
  };
  for (const std::string& code : wanted) {
    if (has(codes, code)) continue;
    throw Error("--exam: no question is in the exam " + quote(code) + did_you_mean(code, codes));
  }
  std::erase_if(exams, [&](const ExamStats& exam) { return !has(wanted, exam.code); });
}

}  // namespace

int run_stats(const StatsCommand& command) {
  const Workspace workspace = discover_one(command.request);
  for (const std::string& line : workspace.skipped) tell("qbank: " + line);
  const bool to_stdout = command.output.empty() || command.output == "-";
  if (!to_stdout) refuse_stats_in_bank(workspace, command.output);
  BankStats stats = measure_bank(workspace, RuleSet(workspace.settings));
  if (!command.exams.empty()) keep_exams(command.exams, stats.exams);
  const bool color =
      to_stdout ? use_color(command.color, STDOUT_FILENO) : command.color == "always";
  const std::string report = row_named(stats_formats(), command.format).write(stats, color);
  if (to_stdout) {
    write_stdout(report);
  } else {
    write_file(command.output, report);
    tell("qbank: wrote " + command.output);
  }
  return kExitSuccess;
}

}  // namespace qbank
