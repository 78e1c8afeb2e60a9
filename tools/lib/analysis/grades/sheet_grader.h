#pragma once

// From each row of one sheet to a student. A row is scored as the form that it is said to be,
// whatever its answers suggest.

#include "analysis/grades/grades.h"
#include "analysis/items/sheet_layout.h"

namespace qbank::analysis {

// Adds the students, and those of the sheet's headings that are new. Throws Error.
void grade_sheet(AnswerSheet sheet, SheetLayout layout, Intake& intake, Grades& grades);

}  // namespace qbank::analysis
