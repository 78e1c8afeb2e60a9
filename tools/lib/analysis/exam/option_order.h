#pragma once

#include <vector>

#include "analysis/exam/seeded_random.h"
#include "lint/order/order_judge.h"

namespace qbank::analysis {

// Shuffles the options in those places among themselves.
void shuffle_options_at(Question& question, OptionMask places, SeededRandom& random);

// Shuffles the options that may move, so that the form's keys fall evenly on the letters.
void order_options(std::vector<Question>& form, const lint::OrderJudge& judge,
                   SeededRandom& random);

}  // namespace qbank::analysis
