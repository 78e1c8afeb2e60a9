#pragma once

// Grades as a teacher gets them: a table, and a summary to read.

#include <string>
#include <string_view>

#include "analysis/grades/grades.h"
#include "export/sheet/spreadsheet.h"

namespace qbank::analysis {

// By this, earlier grades are told from a sheet that must not be replaced.
inline constexpr std::string_view kOutOfHeading = "out_of";

exporting::Spreadsheet grades_as_table(const Grades& grades);

// The changes, the distribution, and then all remarks.
std::string grades_summary(const Grades& grades);

}  // namespace qbank::analysis
