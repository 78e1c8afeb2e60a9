#include "cli/analyze_command.h"

#include "analysis/items/item_analysis.h"
#include "analysis/items/response_files.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "cli/output.h"
#include "cli/output_guard.h"
#include "support/table.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

report::Report report_on_items(const analysis::ItemAnalysis& analysis,
                               const bank::Workspace& workspace, const lint::RuleSet& rules) {
  lint::LintResult result;
  std::set<const bank::BankFile*> files;
  for (const analysis::AnalyzedItem& item : analysis.items) {
    files.insert(item.item->file);
    for (const lint::Finding& finding : item.findings) {
      result.findings.emplace_back(finding).message.insert(
          0, analysis::name_question(item.item->question, item.places) + ": ");
    }
  }
  result.file_count = files.size();
  result.question_count = analysis.items.size();
  report::Report report;
  report.add(result, workspace, rules);
  report.list_notes = true;
  return report;
}

std::string write_analysis(const AnalyzeCommand& command, const analysis::ItemAnalysis& analysis,
                           const report::Report& report) {
  const std::string format = report_format(command.format, command.output, analyze_formats());
  if (format == "text") return analysis::analysis_as_text(analysis, report);
  if (format == "json") return analysis::analysis_as_json(analysis, report);
  if (format == "html") return analysis::analysis_as_html(analysis);
  return row_named(report::report_formats(), format).write(report);
}

}  // namespace

std::vector<std::string> analyze_formats() {
  std::vector<std::string> names;
  for (const report::ReportFormat& format : report::report_formats())
    names.emplace_back(format.name);
  names.emplace_back("html");
  return names;
}

int run_analyze(const AnalyzeCommand& command) {
  const auto files = analysis::find_response_files(command.responses, command.forms);
  const bank::Workspace workspace = open_bank_of_forms(command.request, files.manifests);
  require_replaceable({command.output, files.all(), &workspace});
  const lint::RuleSet rules(workspace.settings, command.rules);
  const analysis::ItemBank bank(workspace);
  const analysis::ItemAnalysis analysis = analysis::analyze_items(
      analysis::read_responses(files.sheets, files.manifests, bank), bank, workspace, rules);
  for (const std::string& line : analysis::describe_unmatched(analysis.account)) {
    tell("qbank: " + printable(line));
  }
  if (analysis.responses == 0) tell("qbank: no response matches a question of the bank");

  report::Report report = report_on_items(analysis, workspace, rules);
  report.strict = command.strict;
  report.color = use_color_in(command.output, command.color);
  deliver_report(command.output, write_analysis(command, analysis, report));
  const bool is_unsound = analysis.responses == 0 || analysis.account.doubts_forms;
  return report.failed() || is_unsound ? kExitFindings : kExitSuccess;
}

}  // namespace qbank::cli
