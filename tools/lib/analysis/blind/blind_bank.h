#pragma once

#include <vector>

#include "bank/answer_store.h"
#include "lint/rule_set.h"

namespace qbank::analysis {

// The questions that can be answered blind.
struct BlindBank {
  // In path order, and without their keys or anything that tells of them. Options are as written,
  // with `shuffle` and `pin` settled.
  std::vector<Question> questions;

  // Those that are left out.
  std::vector<Question> pictured;
  std::size_t broken = 0;
  std::size_t broken_files = 0;
};

// Takes the named questions, except retired ones.
BlindBank load_blind_bank(const bank::Workspace& workspace, const lint::RuleSet& rules);

// `chosen` counts in the order in which the question now has its options.
bank::BlindAnswer blind_answer(const Question& question, const std::string& solver,
                               OptionMask chosen);

}  // namespace qbank::analysis
