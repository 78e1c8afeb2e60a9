#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/balance/key_moves.h"
#include "lint/fix.h"

namespace qbank::analysis {

struct BalancedExam {
  std::string code;
  std::size_t moved = 0;
  std::vector<std::size_t> before;  // Keys by position.
  std::vector<std::size_t> after;
};

struct BalanceResult {
  std::vector<lint::FixedFile> files;  // In path order.
  std::vector<BalancedExam> exams;     // Those in which a key moved.
  std::size_t moved = 0;               // Questions, a family counting once.
  std::size_t translations = 0;        // That moved with them.
  std::map<KeyHold, std::size_t> held;
  std::vector<std::string> out_of_step;  // A line for each such family.
  std::vector<std::string> faulty_paths;
};

// Evens out each exam's keys by changing the selected questions and the rest of their families, in
// Workspace::unsaved alone.
BalanceResult balance_bank(bank::Workspace& workspace, const lint::RuleSet& rules);

}  // namespace qbank::analysis
