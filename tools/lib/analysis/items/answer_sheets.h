#pragma once

// Teachers' sheets: a row for each candidate, and a letter for each question of a form.

#include "analysis/items/intake.h"
#include "analysis/items/sheet_layout.h"

namespace qbank::analysis {

// Gives the form's columns, and notes which of its questions have one. A sheet that several forms
// share may be longer than one of them. Throws Error when the form does not fit.
QuestionColumns fit_columns(const AnswerSheet& sheet, const SheetLayout& layout, SatForm& form,
                            bool is_shared, ResponseAccount& account);

// Each sheet's layout, or nothing for one without answers. Throws Error for a file without any.
std::vector<std::optional<SheetLayout>> lay_out_sheets(const std::vector<AnswerSheet>& sheets,
                                                       const std::vector<SatForm>& forms);

// Adds the candidates to `intake`, which has at least one form. Throws Error for a file without
// answers, and for a sheet whose form cannot be told or does not fit.
void read_answer_sheets(const std::vector<AnswerSheet>& sheets, Intake& intake);

}  // namespace qbank::analysis
