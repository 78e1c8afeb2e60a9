#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "bank/loader.h"
#include "lint/engine.h"
#include "lint/record.h"
#include "lint/rules/checks.h"

namespace qbank::lint {

struct SeenImage {
  std::string path;   // From the file's folder.
  std::string state;  // Changes with anything that a rule can know of what is there.
};

// What is left of one file once its tree is freed. No other question file has a part in it.
struct FileResult {
  std::vector<Record> records;
  std::vector<SeenImage> images = {};
  bool is_checked = false;  // Otherwise it was not selected, and has no findings.
  std::vector<RecordFinding> of_questions = {};
  std::vector<Finding> of_file = {};
};

// Whether the file's findings are reported, or those of one of its questions.
bool is_selected(const bank::Workspace& workspace, const bank::BankFile& file,
                 const FileResult& result);

// Whether a result with the file's present `result_key` can stand in for a new one.
bool still_serves(const FileResult& result, const bank::Workspace& workspace,
                  const bank::BankFile& file, const bank::Loader& loader);

// Runs on one file the rules that need no other. Thread-safe.
class FileChecker {
 public:
  FileChecker(const RuleSet& rules, const LintOptions& options, RecordNeeds needs = {});

  FileResult check(const bank::Workspace& workspace, const bank::BankFile& file,
                   const bank::QuestionFile& content) const;

 private:
  std::vector<Fault> inspect(const bank::LoadedQuestion& loaded, const Source& source,
                             const Blueprints& blueprints) const;

  const RuleSet& rules_;
  unsigned jobs_;
  bool needs_notes_;
  std::function<bool(const Question&)> is_exported_;
  RecordNeeds needs_;
  std::vector<ActiveCheck> checks_;
  // Made when first needed, which in a cached run may be never.
  mutable std::unique_ptr<const Scanner> scanner_;
  mutable std::once_flag has_scanner_;
};

// Nothing when the problem's rule is off.
std::optional<Finding> finding_of(const Problem& problem, const Source& source,
                                  const RuleSet& rules);

}  // namespace qbank::lint
