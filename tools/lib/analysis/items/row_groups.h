#pragma once

// Divides a teacher's sheet into the groups of rows that sat one form, by its labels as far as the
// answers bear them out.

#include <optional>
#include <string_view>
#include <vector>

#include "analysis/items/letter_keys.h"
#include "analysis/items/sheet_layout.h"

namespace qbank::analysis {

// Forms are indexes into the keys.
struct RowGroup {
  std::string_view label;  // Its text in the column.
  LetterRows rows;
  LetterRows candidates;                  // Those that are not a key.
  std::optional<std::size_t> named = {};  // The form that its label names.
  bool is_foreign = false;                // Its label names a form that no --form has.
  std::optional<std::size_t> shown = {};  // The form that its answers plainly follow.
};

struct RowGrouping {
  std::vector<RowGroup> groups;  // A row with no label is a group of its own.
  bool is_headed = false;        // By a column headed Form, or the like.
  std::size_t column = 0;
};

// A sheet as letters. Not copyable: it points into itself.
class LetterSheet {
 public:
  LetterSheet(const AnswerSheet& sheet, const SheetLayout& layout, const Intake& intake);
  LetterSheet(const LetterSheet&) = delete;
  LetterSheet& operator=(const LetterSheet&) = delete;

  // Those of the intake's forms, then of its other forms, then any that only the answers show.
  const std::vector<LetterKey>& keys() const { return keys_; }

  // Among the layout's rows of candidates.
  std::size_t index_of(const Letters* row) const {
    return static_cast<std::size_t>(row - letters_.data());
  }

  const RowGroup& whole() const { return whole_; }

  // One for each column with few enough labels to be that of the form.
  const std::vector<RowGrouping>& columns() const { return columns_; }

  // The column that gives each row's form, or null. `titled` is the form of the sheet as a whole,
  // where its title or the lack of any other manifest says so.
  const RowGrouping* form_column(std::optional<std::size_t> titled) const;

 private:
  void add_column(std::span<const importing::GridRow> rows, std::size_t column, bool is_headed,
                  const std::vector<SatForm>& forms);
  void add_unknown_keys(const RowGroup& group);
  double evidence_for(const RowGrouping& column) const;

  std::vector<Letters> letters_;
  std::vector<bool> is_candidate_;
  std::vector<LetterKey> keys_;
  RowGroup whole_;
  std::vector<RowGrouping> columns_;
};

}  // namespace qbank::analysis
