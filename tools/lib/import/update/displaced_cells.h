#pragma once

// Cells that have left their row or their heading, which the rows' memories give away.

#include <span>
#include <vector>

#include "import/update/returned_sheet.h"

namespace qbank::importing {

// Sorting some of the columns, or deleting a cell, gives one question the texts of another. Sets
// the fault of each row that lost or gained one so. Keys prove less, and are only marked.
void refuse_shifted_rows(std::span<ReturnedRow> rows);

// A column of ours under another name passes for comments. Takes its unedited cells out of
// `comments`, and sets the fault of each row that has an edited one.
void refuse_renamed_columns(std::span<ReturnedRow> rows, std::vector<RowComment>& comments);

}  // namespace qbank::importing
