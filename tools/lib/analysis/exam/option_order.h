#pragma once

#include <vector>

#include "analysis/exam/seeded_random.h"
#include "lint/order/order_judge.h"

namespace qbank::analysis {

// Shuffles the options in those places among themselves.
void shuffle_options_at(Question& question, OptionMask places, SeededRandom& random);

// Puts the keys among the `movable` options in those places. Keys and others each keep their order.
void move_keys(Question& question, OptionMask movable, OptionMask places);

// Shuffles the options that may move, so that the form's keys fall evenly on the letters.
void order_options(std::vector<Question>& form, const lint::OrderJudge& judge,
                   SeededRandom& random);

}  // namespace qbank::analysis
