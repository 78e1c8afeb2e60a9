#pragma once

// Rows that may be of one student.

#include "analysis/grades/grades.h"

namespace qbank::analysis {

// Takes the score from a row that repeats another, and from rows that nothing tells apart. Remarks
// on those that share only a name or an id.
void check_namesakes(Grades& grades);

}  // namespace qbank::analysis
