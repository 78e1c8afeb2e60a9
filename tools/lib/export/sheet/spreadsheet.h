#pragma once

// Tables as the bytes of an XLSX or a CSV file, with no view on what they hold.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace qbank::exporting {

inline constexpr std::size_t kExcelColumns = 16'384;

// How many bytes of the text one cell holds, in either format.
std::size_t bytes_in_one_cell(std::string_view text);

// Offered in each cell of a column, also below the last row.
struct DropDown {
  std::vector<std::string> choices = {};  // None for no list.
  bool warns = true;                      // When something else is typed.
  std::string hint = {};                  // Shown at the selected cell; at most 255 characters.
};

enum class ColumnLook : std::uint8_t { kPlain, kToFillIn, kAside, kOneLine, kHidden };

struct SpreadsheetColumn {
  std::string name;
  std::vector<std::string> cells = {};  // The missing ones of a short column are empty.
  // Cells such as "12" and "-0.50" are numbers, shown with those decimals. All else is text, and
  // without this so is whatever a reader types.
  bool has_numbers = false;

  // The rest is only for XLSX. A column's width follows its cells, within these bounds.
  std::size_t narrowest = 0;
  std::size_t widest = 40;
  ColumnLook look = ColumnLook::kPlain;
  DropDown list = {};
};

struct Spreadsheet {
  std::string name;                        // At most 31 characters, and none of []:*?/\'.
  std::vector<SpreadsheetColumn> columns;  // At least one.
  std::size_t frozen_columns = 0;          // These stay in view, as the header does.

  std::size_t row_count() const;  // Without the header.
  // Row 0 is the header.
  std::string_view text_at(std::size_t row, std::size_t column) const;
  bool is_number_at(std::size_t row, std::size_t column) const;
};

// The choices of the lists go on a hidden sheet after these. Throws Error if Excel cannot hold it.
std::string xlsx_bytes(std::span<const Spreadsheet> sheets);

// In UTF-8 with a byte-order mark. A text that could run as a formula gets an apostrophe.
std::string csv_bytes(const Spreadsheet& sheet);

}  // namespace qbank::exporting
