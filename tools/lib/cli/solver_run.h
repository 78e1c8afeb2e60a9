#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "analysis/blind/solver.h"

namespace qbank::cli {

struct SolverLimits {
  unsigned jobs = 4;
  unsigned timeout = 300;  // In seconds, for one question.
  std::size_t questions = SIZE_MAX;
};

// Asks each solver what `store` has no answer of its to, and saves the answers in `file` as they
// come. Tells of each fault. Returns the exit status so far.
int run_solvers(const std::vector<analysis::Solver>& solvers,
                const std::vector<Question>& questions, const bank::AnswerStore& store,
                const Path& file, const SolverLimits& limits);

}  // namespace qbank::cli
