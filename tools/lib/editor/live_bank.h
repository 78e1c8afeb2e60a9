#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "lint/file_check.h"
#include "support/system/system.h"

namespace qbank::editor {

// A file can change twice within the two seconds that some disks count in.
inline constexpr std::chrono::seconds kTimeToSettle(3);

// A bank that is checked again and again, as an editor or a preview needs. It keeps each file's
// result, so that only a changed file is read and checked, and its findings are always those of
// `lint::lint` on the same workspace.
class LiveBank {
 public:
  explicit LiveBank(lint::RuleFlags flags = {}, unsigned jobs = 0);

  // Takes the bank as `discover` now finds it, with its selection and its unsaved files, and looks
  // at the disk for what has changed. Throws Error for bad rules or a bad baseline, and then stays
  // as it was.
  void update(bank::Workspace workspace);

  // The quick way to give new bytes to an unsaved question file. For any other file it returns
  // false, and `update` is needed.
  bool edit(const std::string& file, std::string bytes);

  // Sees each file that `check` reads because it or what it depends on is new. Threads call it.
  using Reader = std::function<void(const bank::BankFile&, const bank::QuestionFile&)>;

  // These need an `update` first.
  lint::LintResult check(const Reader& reader = {});
  bool has_stale_files() const;                     // Whether `check` will read any.
  std::map<std::string, std::size_t> tags() const;  // With their uses, as of the last check.
  const bank::Workspace& workspace() const { return workspace_; }
  const lint::RuleSet& rules() const { return *rules_; }
  const lint::LintOptions& options() const { return options_; }

 private:
  struct Kept {
    std::string key;
    lint::FileResult result;
    // Of the file and its images. While they stay the same, it need not be read again. Empty when
    // they prove nothing.
    std::vector<FileStatus> stamps = {};
    bool is_current = false;
  };

  void renew(const bank::BankFile& file, Kept& kept, const bank::Loader& loader,
             const Reader& reader) const;

  lint::RuleFlags flags_;
  lint::LintOptions options_;
  bank::Workspace workspace_;
  std::string context_;
  std::unique_ptr<const lint::RuleSet> rules_;
  std::unique_ptr<const lint::FileChecker> checker_;
  std::chrono::system_clock::time_point check_began_;
  std::vector<Kept> kept_;  // One for each file.
};

}  // namespace qbank::editor
