#pragma once

// What a spreadsheet does to cells by itself, which must not pass for a reviewer's edit.

#include <string>
#include <string_view>
#include <vector>

#include "import/update/returned_sheet.h"

namespace qbank::importing {

// Whether a spreadsheet may have made `shown` of `text`, by taking it for a number, a date, a truth
// value or a formula.
bool may_be_converted(std::string_view text, std::string_view shown);

// Whether a spreadsheet shows this for a number whose digits it has lost, such as 1.2E+15 or #NUM!.
bool is_lost_number(std::string_view shown);

struct Respellings {
  std::vector<std::string> warnings;
  bool lost_characters = false;
  std::string fault;  // An edited cell was damaged too, so that nobody can tell what was meant.
};

// Puts the bank's text back into each cell of `row` that shows no more than a spreadsheet's
// version of it.
Respellings undo_respellings(ReturnedRow& row, const formats::RowMemory& memory,
                             const Question& question, const ReturnedSheet& sheet);

}  // namespace qbank::importing
