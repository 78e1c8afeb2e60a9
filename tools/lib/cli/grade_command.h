#pragma once

#include <string>
#include <vector>

#include "analysis/grades/grades.h"
#include "bank/discovery.h"

namespace qbank::cli {

struct GradeCommand {
  std::vector<std::string> sheets;
  std::vector<std::string> forms;
  analysis::Regrades regrades;
  bank::Request request;
  std::string output;
  std::string feedback;  // A folder.
};

int run_grade(const GradeCommand& command);

}  // namespace qbank::cli
