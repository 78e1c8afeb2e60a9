#pragma once

// Where things stand in a teacher's sheet, and what a mark in it means.

#include <optional>
#include <string_view>

#include "analysis/items/intake.h"
#include "formats/grid/grid.h"

namespace qbank {

struct AnswerSheet {
  std::string path;
  Grid grid;

  std::string name() const;  // "path", or "path[sheet]".
};

struct SheetLayout {
  std::size_t first_row = 0;                   // Of candidates.
  std::map<std::size_t, std::size_t> columns;  // By the question's number, from 1.
  std::vector<std::size_t> name_columns;
  // Tells namesakes apart, but differs between files.
  std::optional<std::size_t> row_number_column;
  std::optional<std::size_t> form_column;
  bool may_be_class = false;  // The form's column is headed Group, or the like.

  // These are empty where the sheet has no such column.
  std::string name_in(const GridRow& row) const;
  std::string_view row_number_in(const GridRow& row) const;
  std::string_view form_in(const GridRow& row) const;
};

// By headings such as 1, Q1 or the ids of `form`, or else by where the letters are. Nothing for a
// sheet without letters, such as one of scores.
std::optional<SheetLayout> find_sheet_layout(const Grid& grid, const SatForm& form);

// A bit for each letter, A first, in `b`, `(B)`, `AC` or `A, C`; none for a blank or a dash.
// Nothing for any other text.
std::optional<OptionMask> read_letters(std::string_view mark);

// Trimmed, and empty past the end of the row.
std::string_view cell_text(const GridRow& row, std::size_t column);

}  // namespace qbank
