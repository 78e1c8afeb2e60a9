#pragma once

#include <string>

#include "bank/discovery.h"
#include "lint/rule_set.h"

namespace qbank::cli {

struct LintCommand {
  bank::Request request;
  lint::RuleFlags rules;
  unsigned jobs = 0;
  std::string format = "text";
  std::string color = "auto";
  std::string stdin_filename;
  std::string changed_since;
  std::string write_baseline;
  bool prune_baseline = false;
  std::string pruned_file;  // In place of the baseline of the settings.
  std::vector<std::string> against;
  bool no_cache = false;
  bool lsp = false;
  bool fix = false;
  bool diff = false;
  bool strict = false;
  bool notes = false;
  bool list_rules = false;
  bool test_rules = false;
  std::string explain;
};

int run_lint(LintCommand command);

}  // namespace qbank::cli
