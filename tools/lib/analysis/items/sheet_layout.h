#pragma once

// Where things stand in a teacher's sheet, and what a mark in it means.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/items/intake.h"
#include "import/table/grid.h"

namespace qbank::analysis {

using QuestionColumns = std::map<std::size_t, std::size_t>;  // By the question's number, from 1.

struct SheetLayout {
  std::size_t first_row = 0;  // Of candidates.
  bool is_headed = false;     // By the row before, with numbers or ids.
  QuestionColumns columns;    // For the form that it was found with.
  // Each heading's column, when questions are headed by their ids.
  std::map<std::string, std::size_t> by_id;
  std::vector<std::size_t> name_columns;
  // Tells namesakes apart, but differs between files.
  std::optional<std::size_t> row_number_column;
  std::vector<std::size_t> label_columns;  // Any of these may give the form,
  std::optional<std::size_t> form_column;  // and this one's heading says so.

  // An id has another number on each form.
  QuestionColumns columns_for(const SatForm& form) const;

  // These are empty where the sheet has no such column.
  std::string name_in(const importing::GridRow& row) const;
  std::string_view row_number_in(const importing::GridRow& row) const;
};

// By headings such as 1, Q1 or the ids of `form`, or else by where the letters are. Nothing for a
// sheet without letters, such as one of scores.
std::optional<SheetLayout> find_sheet_layout(const importing::Grid& grid, const SatForm& form);

// A bit for each letter, A first, in `b`, `(B)`, `AC` or `A, C`; none for a blank or a dash.
// Nothing for any other text.
std::optional<OptionMask> read_letters(std::string_view mark);

// Trimmed, and empty past the end of the row.
std::string_view cell_text(const importing::GridRow& row, std::size_t column);

}  // namespace qbank::analysis
