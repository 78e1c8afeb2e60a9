#pragma once

#include <string>
#include <vector>

#include "bank/discovery.h"
#include "cli/solver_run.h"

namespace qbank::cli {

struct CrosscheckCommand {
  bank::Request request;
  std::vector<std::string> solvers;  // Each is NAME=COMMAND.
  SolverLimits limits;
  std::string sheet;
  std::string by;
  std::string format = "text";
  std::string color = "auto";
  bool strict = false;
};

int run_crosscheck(const CrosscheckCommand& command);

}  // namespace qbank::cli
