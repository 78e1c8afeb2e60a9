#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "bank/answer_store.h"

namespace qbank::analysis {

struct Solver {
  std::string name;
  std::string command;
};

// Neither is set when the solver was stopped.
struct SolverResult {
  std::optional<bank::BlindAnswer> answer = {};
  std::string fault = {};  // To follow the solver's name.
};

// Runs the command on one question. `goes_on` is asked several times a second.
SolverResult ask_solver(const Solver& solver, const Question& question,
                        std::chrono::seconds timeout, const std::function<bool()>& goes_on);

}  // namespace qbank::analysis
