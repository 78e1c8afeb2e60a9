#pragma once

#include <optional>
#include <string>

#include "cli/selection.h"
#include "lint/rule_set.h"

namespace qbank::cli {

struct ExamCommand {
  Selection selection;
  lint::RuleFlags rules;
  std::size_t forms = 1;
  std::size_t questions = 0;  // 0 for the blueprint's number, or else all.
  bool all = false;
  bool same_questions = false;
  bool keep_order = false;
  bool as_written = false;
  std::string seed = "1";
  std::optional<std::string> title;
  std::optional<std::string> instructions;
  std::string instructions_file;
  std::size_t minutes = 0;
  std::string output;
  std::optional<std::string> reprint;
  bool force = false;
  unsigned jobs = 0;
  std::string color = "auto";
};

int run_exam(const ExamCommand& command);

}  // namespace qbank::cli
