#pragma once

// What earns a mark on each form: the bank's key as it is today, and the teacher's regrades.

#include "analysis/grades/grades.h"

namespace qbank::analysis {

// Fills in the forms, in the order of the intake's, and the domains and the changes. Throws Error.
void add_graded_forms(const Regrades& regrades, const ItemBank& bank, Intake& intake,
                      Grades& grades);

}  // namespace qbank::analysis
