#pragma once

// A question and its translations move alike, or not at all.

#include <string>
#include <vector>

#include "analysis/balance/key_moves.h"
#include "bank/bank_questions.h"

namespace qbank::analysis {

// What balancing takes for one question. One without translations is a family of one.
struct MovingFamily {
  std::vector<std::size_t> members;  // Indexes into the bank's questions, the original first.
  KeyFreedom freedom;                // What all of them allow, in every exam that one is in.
  const bank::QuestionOrigin* at_fault = nullptr;  // For kFaulty, when it is known.
  std::string out_of_step = {};                    // For kOutOfStep: which member, and how.
};

// `freedoms` has an entry for each question. A family may move when any member is selected.
std::vector<MovingFamily> moving_families(const bank::BankQuestions& bank,
                                          const std::vector<KeyFreedom>& freedoms);

}  // namespace qbank::analysis
