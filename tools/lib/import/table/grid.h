#pragma once

// Rows of cells from a delimited text or a workbook, with no view on what they mean.

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "import/common/input.h"
#include "import/common/looks.h"
#include "import/common/office.h"

namespace qbank::importing {

// What a cell of a workbook has besides text.
struct CellArt {
  Looks looks;  // Those of most of its text, and its fill as a highlight.
  // Those in it, or that start in it. A cell may have pictures and no text.
  std::vector<Picture> pictures = {};
  bool struck = false;  // Some of its text is struck through.
};

struct Cell {
  enum class Kind : std::uint8_t { kText, kDate, kError };  // A number is the text it shows.

  // As a spreadsheet shows it, untrimmed, with LF line ends. Raised and lowered text is "10³",
  // "H₂O" or "e^(kt)".
  std::string text;
  Kind kind = Kind::kText;
  // A merged cell is copied over its range. The copies to the right of its first column have no
  // text, so a merged title is still a row with one text; those below it repeat its content.
  bool merged = false;                      // This is such a copy.
  std::shared_ptr<const CellArt> art = {};  // Null for most cells, of which there may be millions.
  bool is_value = false;  // A workbook holds it as a number or a truth value, not as text.

  Looks looks() const { return art ? art->looks : Looks(); }
  std::span<const Picture> pictures() const {
    return art ? art->pictures : std::span<const Picture>();
  }
};

struct GridRow {
  std::size_t line = 0;  // Where it starts in a text; its number in a workbook.
  std::vector<Cell> cells;
  std::string fault = {};  // Why the cells cannot be trusted, such as a quote that never closes.
};

// What a workbook says of a row outside its cells' values, such as a comment.
struct RowRemark {
  std::size_t line = 0;
  std::string what;       // Such as "its row is hidden".
  std::string text = {};  // Of a comment.
  bool is_struck = false;
};

struct Grid {
  std::string sheet;          // Empty for a delimited text.
  std::vector<GridRow> rows;  // Without those that are wholly blank.
  bool hidden = false;
  char separator = 0;  // Of a delimited text.
  std::vector<RowRemark> remarks = {};
};

// Finds the separator by itself.
Grid read_delimited(std::string_view text);

bool is_workbook(const Input& input);

// With kValues, cells have no looks or pictures, and merged ones are not copied.
enum class SheetDetail : std::uint8_t { kValues, kAsShown };

// Every sheet, in order, but those that qexport adds to help a reviewer. Throws Unreadable.
std::vector<Grid> read_workbook(const Input& input, SheetDetail detail = SheetDetail::kAsShown);

}  // namespace qbank::importing
