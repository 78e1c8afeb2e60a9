#pragma once

#include <functional>
#include <vector>

#include "bank/provenance.h"
#include "bank/workspace.h"
#include "lint/baseline.h"
#include "lint/finding.h"
#include "lint/rule_set.h"

namespace qbank::lint {

struct LintOptions {
  unsigned jobs = 0;  // Threads; 0 for one on each core.
  // A draft that this accepts gets no leniency.
  std::function<bool(const Question&)> is_exported = {};
  Baseline baseline = {};
  bool needs_notes = true;  // Otherwise most are not looked for.
  bool updates_baseline = false;
  Path cache_folder = {};  // Where `lint` keeps results between runs, if anywhere.
};

struct LintResult {
  std::vector<Finding> findings;
  std::size_t file_count = 0;
  std::size_t question_count = 0;
  std::size_t baselined = 0;
  std::vector<std::string> remarks;  // What a rule could not check, for standard error.

  // Only with `updates_baseline`.
  Baseline baseline;            // That of the options, with what the run has made of each entry.
  Baseline excusable;           // Every finding that a baseline could hold, whether or not it does.
  std::vector<Finding> unread;  // Those that hide part of the bank from the rules.
};

LintResult lint(const bank::Workspace& workspace, const RuleSet& rules,
                const LintOptions& options = {});

struct LintedBank {
  // The selected ones, in path order, with what translations inherit. They point into the
  // workspace.
  std::vector<Question> questions;
  std::vector<Question> others;  // The rest of the bank, as it is written.
  bank::Originals originals;     // Of the whole bank.
  LintResult result;
};

// For a command that goes on to use the questions and their images, so that it reads them once.
LintedBank load_and_lint(const bank::Workspace& workspace, const RuleSet& rules,
                         const LintOptions& options = {});

}  // namespace qbank::lint
