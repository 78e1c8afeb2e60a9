#include "analysis/exam/answer_workbook.h"

#include <algorithm>

#include "export/sheet/spreadsheet.h"
#include "import/table/grid.h"
#include "support/files.h"

namespace qbank::analysis {
namespace {

constexpr std::size_t kStudentColumns = 3;

std::vector<std::string> workbook_headings(std::size_t columns) {
  std::vector<std::string> headings{"Name", "Student id", "Form"};
  for (std::size_t number = 1; headings.size() < columns; ++number) {
    headings.push_back(std::to_string(number));
  }
  return headings;
}

}  // namespace

std::string blank_workbook(const std::vector<ExamForm>& forms) {
  const std::size_t columns = kStudentColumns + forms.at(0).questions.size();
  if (columns > exporting::kExcelColumns) return {};
  exporting::Spreadsheet sheet{"Answers", {}, kStudentColumns};
  for (std::string& heading : workbook_headings(columns)) {
    sheet.columns.push_back({std::move(heading)});
  }
  sheet.columns[0].narrowest = 28;
  for (const ExamForm& form : forms) sheet.columns[2].list.choices.push_back(form.name);
  return exporting::xlsx_bytes({&sheet, 1});
}

bool is_blank_workbook(const Path& file) {
  try {
    importing::Input input;
    input.archive = importing::open_zip(read_file(file, importing::kMaxSourceBytes).bytes, file);
    const std::vector<importing::Grid> grids = importing::read_workbook(input);
    if (grids.size() != 1 || grids[0].rows.size() != 1 || !grids[0].remarks.empty()) return false;
    const std::vector<importing::Cell>& cells = grids[0].rows[0].cells;
    return std::ranges::equal(cells, workbook_headings(cells.size()), {}, &importing::Cell::text);
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace qbank::analysis
