#pragma once

// The rows of a sheet that share one header, and the steps that make items of them.

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "import/import_format.h"
#include "import/table/field_map.h"
#include "import/table/grid.h"
#include "support/ascii.h"
#include "support/unicode.h"

namespace qbank::importing {

struct SheetColumn {
  std::string header;
  FieldName name = {};
  bool mapped = false;  // By --map, which is never overruled.
};

struct SheetTable {
  SourceLocation origin;  // Of the header; its line is 0 when there is none.
  std::vector<SheetColumn> columns;
  std::vector<GridRow> rows;
  std::size_t header_cells = 0;  // In a delimited text, where a row's cells can slip.
  std::optional<int> usual_base;
  bool exported = false;    // By qexport, so its options are exact.
  bool spans_rows = false;  // A question is typed over several rows.
  // By line: why a row's options may be cut wrong.
  std::map<std::size_t, std::string> miscuts = {};
};

using ColumnList = std::vector<std::size_t>;

// Trimmed. Empty when it is blank, or past the row's end.
inline std::string_view cell_at(const GridRow& row, std::optional<std::size_t> column) {
  if (!column || *column >= row.cells.size() || is_blank(row.cells[*column].text)) return {};
  return trim(row.cells[*column].text);
}

inline SourceLocation origin_of(const SheetTable& table, const GridRow& row) {
  return {table.origin.path, row.line, table.origin.sheet};
}

// The share of a column's filled cells for which `test(text, row)` holds; 0 when it has none.
template <typename Test>
double share_of(const SheetTable& table, std::size_t column, Test test) {
  constexpr std::size_t kSample = 300;
  std::size_t filled = 0;
  std::size_t passed = 0;
  for (const GridRow& row : table.rows) {
    const std::string_view text = cell_at(row, column);
    if (text.empty()) continue;
    passed += test(text, row) ? 1 : 0;
    if (++filled == kSample) break;
  }
  return filled == 0 ? 0 : static_cast<double>(passed) / static_cast<double>(filled);
}

// table.cpp
ColumnList columns_of(const SheetTable& table, ItemField field);
bool has_option_columns(const SheetTable& table);
std::string column_title(const SheetTable& table, std::size_t column);          // Or "column G".
std::vector<std::string> row_texts(const GridRow& row, std::size_t width = 0);  // At least `width`.
std::string ledger_text(const Cell& cell);  // With the names of its pictures.
std::string ledger_text(const GridRow& row);
std::size_t filled_cells(const GridRow& row);
bool is_filled(const SheetTable& table, std::size_t column);
bool is_plain_number(std::string_view text);  // "12", "12." or "#12".
bool is_asked(std::string_view text);         // It has a question mark, a gap or an open end.
bool holds_numbers(const SheetTable& table, std::size_t column);
bool holds_flags(const SheetTable& table, std::size_t column);
bool holds_questions(const SheetTable& table, std::size_t column);
bool holds_repeats(const SheetTable& table, std::size_t column);  // As a category's column does.

// Notes a miscut for each row that has more parts than the usual number, when few have.
void doubt_long_rows(SheetTable& table, std::span<const std::size_t> sizes, std::string_view why);

// own_sheet.cpp: a table for each header that qexport wrote, with the cells as they were before it
// guarded and cut them. It takes the rows from the first such header on.
std::vector<SheetTable> take_own_tables(Grid& grid, const std::string& path, Ledger& ledger);
std::optional<std::size_t> column_headed(const SheetTable& table, std::string_view header);

// What a reviewer wrote outside the fields of such a table.
struct RowComment {
  SourceLocation origin;
  std::string id;
  std::string column;
  std::string text;
};

// Empties those cells, and the findings, so that none can reach a bank. `remarks` are the sheet's.
std::vector<RowComment> take_comments(SheetTable& table, std::span<const RowRemark> remarks,
                                      Ledger& ledger);

// brightspace.cpp: false when the sheet has another layout.
bool read_brightspace(const Grid& grid, const std::string& path, Reading& reading);

// key_sheet.cpp: moves a sheet of keys beside the questions, if both have their numbers.
void join_key_sheet(std::vector<Grid>& grids, const std::string& path, Reading& reading);
// Whether what would be its options are the letters of the keys to other questions.
bool holds_only_keys(const SheetTable& table);

// header_rows.cpp: a header in words that we know, and a first row that is one in any words.
bool is_header_row(const GridRow& row);
bool names_stem_plainly(const GridRow& row);  // "Question" or "Stem", unlike "Q" or "Text".
bool is_foreign_header(const SheetTable& table);
// Blackboard's upload format: a type such as MC, the stem, and each option with its flag.
bool are_blackboard_rows(std::span<const GridRow> rows);

// headers.cpp: finds the headers, and names the columns as they and `map` say.
std::vector<SheetTable> split_tables(Grid grid, const std::string& path,
                                     std::span<const FieldMapping> map, Reading& reading);

// columns.cpp: settles names that compete, or that have several meanings.
void settle_columns(SheetTable& table);
void settle_wrong_options(SheetTable& table);

// column_guess.cpp: names by their content the columns that lack, as far as that is clear.
void guess_columns(SheetTable& table);

// reshape.cpp: gives each option a column, when options have a row each or share a cell.
void spread_options(SheetTable& table);
// Eduonix's rows have as many options as they need, and then a key such as "0,1,0".
void align_flag_lists(SheetTable& table);

// typed_column.cpp: the questions of a quiz that was typed or pasted into the stems' column, each
// with the row where it starts. Empty, with `reading` untouched, when the column holds none.
std::vector<Item> read_typed_column(SheetTable& table, Reading& reading);

// rows.cpp: makes the table's items, or completes `typed` ones. Throws Error when a flag must say
// how to read the keys.
void read_table(SheetTable& table, const ReadOptions& options, Reading& reading,
                std::vector<Item> typed = {});

}  // namespace qbank::importing
