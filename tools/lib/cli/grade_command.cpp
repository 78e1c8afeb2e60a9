#include "cli/grade_command.h"

#include <algorithm>

#include "analysis/feedback/feedback_folder.h"
#include "analysis/grades/grade_table.h"
#include "analysis/items/response_files.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "cli/output.h"
#include "cli/output_guard.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"

namespace qbank::cli {

int run_grade(const GradeCommand& command) {
  const bool to_stdout = means_stdout(command.output);
  const bool as_workbook = ascii_lower(command.output).ends_with(".xlsx");
  if (!to_stdout && !as_workbook && !ascii_lower(command.output).ends_with(".csv")) {
    throw Error("cannot write grades as " + command.output +
                "\n  help: end the name with .csv or .xlsx");
  }
  const auto files = analysis::find_response_files(command.sheets, command.forms);
  const bank::Workspace workspace = open_bank_of_forms(command.request, files.manifests);
  require_replaceable(
      {.path = command.output, .inputs = files.all(), .workspace = &workspace, .is_grades = true});
  const analysis::ItemBank bank(workspace);
  const analysis::Grades grades =
      analysis::grade_sheets(files.sheets, files.manifests, command.regrades, bank);
  std::optional<analysis::FeedbackFolder> feedback;
  if (!command.feedback.empty()) feedback.emplace(command.feedback, grades);

  const exporting::Spreadsheet table = analysis::grades_as_table(grades);
  deliver_report(command.output,
                 as_workbook ? exporting::xlsx_bytes({&table, 1}) : exporting::csv_bytes(table));
  const auto tell_teacher = to_stdout ? write_stderr : write_stdout;
  tell_teacher(analysis::grades_summary(grades));
  if (feedback) tell_teacher(feedback->write(workspace.settings.words.get()));
  const bool is_sure = !grades.is_in_doubt &&
                       std::ranges::none_of(grades.students, &analysis::Student::needs_checking);
  return is_sure ? kExitSuccess : kExitFindings;
}

}  // namespace qbank::cli
