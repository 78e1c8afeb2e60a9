#include "export/sheet/spreadsheet.h"
#include "formats/sheet_layout.h"
#include "support/ascii.h"

namespace qbank::exporting {
namespace {

void append_csv_text(std::string& csv, std::string_view text) {
  // A spreadsheet may be set to split at semicolons, tabs or spaces too.
  const bool quoted = text.find_first_of(" \",;|\t\r\n") != std::string_view::npos;
  if (quoted) csv += '"';
  if (formats::needs_formula_guard(text)) csv += '\'';
  contains(text, "\"") ? csv += replace_all(text, "\"", "\"\"") : csv += text;
  if (quoted) csv += '"';
}

}  // namespace

std::string csv_bytes(const Spreadsheet& sheet) {
  // Without the mark, Excel takes the file for a legacy encoding.
  std::string csv = "\uFEFF";
  for (std::size_t row = 0, rows = sheet.row_count(); row <= rows; ++row) {
    for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
      if (sheet.is_number_at(row, column)) {
        csv += sheet.text_at(row, column);
      } else {
        append_csv_text(csv, sheet.text_at(row, column));
      }
      csv += column + 1 == sheet.columns.size() ? "\r\n" : ",";
    }
  }
  return csv;
}

}  // namespace qbank::exporting
