#pragma once

// What the flags --drop and --accept do to the questions of a sitting.

#include <string>
#include <vector>

#include "analysis/grades/grades.h"
#include "analysis/grades/printed_questions.h"

namespace qbank::analysis {

// Throws Error for a flag that names no question or no option, or contradicts another.
void apply_regrades(const Regrades& regrades, const std::vector<SatForm>& forms,
                    std::vector<PrintedQuestion>& questions);

// The letters that an answer has in one place.
OptionMask printed_letters(const OptionIds& answer, const SatForm::Slot& slot);

// "AC".
std::string letters_text(OptionMask letters);

}  // namespace qbank::analysis
