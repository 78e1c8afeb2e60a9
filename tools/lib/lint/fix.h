#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lint/engine.h"

namespace qbank::lint {

struct FixedFile {
  const bank::BankFile* file = nullptr;
  std::string original;  // Its bytes before the fixes; those after are in Workspace::unsaved.
  std::size_t fixes = 0;
};

struct FixResult {
  std::vector<FixedFile> files;      // In path order.
  std::vector<std::string> refused;  // Paths where some fix would have changed the meaning.
  LintResult before;
  LintResult after;
};

// Makes the safe fixes in memory, again and again until none is left. It writes nothing.
FixResult fix_bank(bank::Workspace& workspace, const RuleSet& rules, const LintOptions& options);

// Puts these bytes in the workspace in place of the file's, and gives its findings then.
using Recheck = std::function<std::vector<Finding>(const std::string&)>;

// The same for the findings of one file: its new bytes, if any fix is safe. Without `recheck` there
// is only one round.
std::optional<std::string> fix_file(const bank::Workspace& workspace, std::vector<Finding> findings,
                                    const Recheck& recheck = {});

}  // namespace qbank::lint
