#include "cli/stats_command.h"

#include <algorithm>

#include "analysis/stats/stats_report.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "cli/output.h"
#include "cli/output_guard.h"
#include "support/error.h"
#include "support/table.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

void keep_exams(const std::vector<std::string>& wanted, analysis::BankStats& stats) {
  std::vector<analysis::ExamStats>& exams = stats.exams;
  std::vector<std::string> codes;
  for (const analysis::ExamStats& exam : exams) {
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
  std::erase_if(exams, [&](const analysis::ExamStats& exam) { return !has(wanted, exam.code); });
  for (analysis::LanguageProgress& progress : stats.translations) {
    std::erase_if(progress.entries, [&](const analysis::TranslationEntry& entry) {
      return std::ranges::none_of(entry.exams,
                                  [&](const std::string& code) { return has(wanted, code); });
    });
  }
  std::erase_if(stats.translations, [](const auto& progress) { return progress.entries.empty(); });
}

}  // namespace

int run_stats(const StatsCommand& command) {
  const bank::Workspace workspace = open_bank("qbank", command.request);
  require_replaceable({command.output, {}, &workspace});
  analysis::BankStats stats = analysis::measure_bank(workspace, lint::RuleSet(workspace.settings));
  if (!command.exams.empty()) keep_exams(command.exams, stats);
  const bool color = use_color_in(command.output, command.color);
  std::vector<std::string> names;
  for (const analysis::StatsFormat& row : analysis::stats_formats()) names.emplace_back(row.name);
  const std::string format = report_format(command.format, command.output, names);
  deliver_report(command.output, row_named(analysis::stats_formats(), format).write(stats, color));
  return kExitSuccess;
}

}  // namespace qbank::cli
