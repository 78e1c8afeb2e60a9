#pragma once

// Which form a teacher's sheet answers, or each of its rows.

#include <map>
#include <span>
#include <string_view>

#include "analysis/items/sheet_layout.h"

namespace qbank {

// What the name of the sheet or of its file says.
struct TitledForm {
  SatForm* form = nullptr;  // Always set when there is only one.
  bool is_foreign = false;  // It speaks of a form that no manifest is for.
};

TitledForm form_in_title(const AnswerSheet& sheet, std::vector<SatForm>& forms);

// For each text of the form's column, its form or null. Empty when the column names no form.
using FormsByText = std::map<std::string_view, SatForm*>;
FormsByText forms_in_column(std::span<const GridRow> rows, const SheetLayout& layout,
                            std::vector<SatForm>& forms);

// For a sheet that names no form: `by_order`, with a remark. Throws Error when that is null.
SatForm& form_by_order(const AnswerSheet& sheet, SatForm* by_order, Intake& intake);

}  // namespace qbank
