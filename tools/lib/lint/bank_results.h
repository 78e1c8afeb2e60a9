#pragma once

#include <set>
#include <vector>

#include "lint/file_check.h"

namespace qbank::lint {

// Gathers the results of a bank's files, wherever they come from, and judges them together.
class BankResults {
 public:
  explicit BankResults(const bank::Workspace& workspace);

  // In path order.
  void add(const bank::BankFile& file, FileResult result);

  // Only once. `originals` is filled in unless it is null.
  LintResult judge(const RuleSet& rules, const LintOptions& options,
                   bank::Originals* originals = nullptr);

 private:
  void add_blueprint_findings(const RuleSet& rules);
  void add_overlooked_files(const RuleSet& rules);

  const bank::Workspace& workspace_;
  std::size_t selected_files_ = 0;
  std::vector<Record> records_;
  RawFindings found_;
  std::set<const Blueprint*> blueprints_;  // Those that the selected questions depend on.
};

}  // namespace qbank::lint
