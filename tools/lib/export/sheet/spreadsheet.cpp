#include "export/sheet/spreadsheet.h"

#include <algorithm>

#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::exporting {

std::size_t bytes_in_one_cell(std::string_view text) {
  // Excel's 32,767 UTF-16 units, less one for the apostrophe of a CSV cell.
  constexpr std::size_t kLongestCell = 32'766;
  for (std::size_t at = 0, units = 0; text.size() > kLongestCell && at < text.size();) {
    const std::size_t start = at;
    units += next_code_point(text, at) > 0xFFFF ? 2 : 1;
    if (units > kLongestCell) return start;
  }
  return text.size();
}

std::size_t Spreadsheet::row_count() const {
  std::size_t rows = 0;
  for (const SpreadsheetColumn& column : columns) rows = std::max(rows, column.cells.size());
  return rows;
}

std::string_view Spreadsheet::text_at(std::size_t row, std::size_t column) const {
  const SpreadsheetColumn& one = columns[column];
  if (row > one.cells.size()) return {};
  return row == 0 ? one.name : one.cells[row - 1];
}

bool Spreadsheet::is_number_at(std::size_t row, std::size_t column) const {
  // A spreadsheet would drop a leading zero, and any digit after the fifteenth.
  static const RE2 kNumber(R"(-?(?:0|[1-9]\d{0,8})(?:\.\d{1,6})?)");
  return row > 0 && columns[column].has_numbers && full_match(text_at(row, column), kNumber);
}

}  // namespace qbank::exporting
