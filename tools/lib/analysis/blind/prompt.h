#pragma once

#include <string>
#include <string_view>

#include "model/question.h"

namespace qbank::analysis {

// The order depends on the hash and the solver's name alone. It differs between solvers, so that
// two with a liking for one letter do not seem to agree.
Question shuffled_for(Question question, std::string_view solver);

// What a solver reads.
std::string prompt_of(const Question& question);

// Its last line.
std::string_view instruction_of(const Question& question);

}  // namespace qbank::analysis
