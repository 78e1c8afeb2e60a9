#include "export/sheet/review_sheet.h"
#include "formats/sheet_layout.h"
#include "support/ascii.h"

namespace qbank::exporting {
namespace {

void append_csv_cell(std::string& csv, std::string_view text) {
  // A spreadsheet may be set to split at semicolons, tabs or spaces too.
  const bool quoted = text.find_first_of(" \",;|\t\n") != std::string_view::npos;
  if (quoted) csv += '"';
  if (formats::needs_formula_guard(text)) csv += '\'';
  contains(text, "\"") ? csv += replace_all(text, "\"", "\"\"") : csv += text;
  if (quoted) csv += '"';
}

std::string write_csv(const bank::Bundle& bundle, const WriteOptions& options) {
  const std::vector<ReviewColumn> columns = review_columns(bundle, "csv", options);
  // Without the mark, Excel takes the file for a legacy encoding.
  std::string csv = "\uFEFF";
  for (std::size_t row = 0; row <= bundle.questions.size(); ++row) {
    for (const ReviewColumn& column : columns) {
      append_csv_cell(csv, row == 0 ? column.name : column.cells[row - 1]);
      csv += &column == &columns.back() ? "\r\n" : ",";
    }
  }
  return csv;
}

}  // namespace

extern const ExportFormat kCsvFormat = {.name = "csv",
                                        .title = "CSV",
                                        .audience = Audience::kReader,
                                        .shows_findings = true,
                                        .carries = kSheetFeatures,
                                        .write = write_csv};

}  // namespace qbank::exporting
