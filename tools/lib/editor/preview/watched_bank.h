#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bank/discovery.h"
#include "editor/live_bank.h"
#include "editor/preview/rows.h"

namespace qbank::editor::preview {

// The bank's questions and findings as they are on the disk.
class WatchedBank {
 public:
  explicit WatchedBank(bank::Request request);

  // Looks for changes, unless it has just done so.
  void refresh();

  // Another one whenever anything may have changed.
  std::uint64_t version() const { return version_; }

  // Why the bank cannot be checked, such as bad settings. It then has no files.
  const std::string& trouble() const { return trouble_; }

  const std::vector<ListedFile>& files() const { return files_; }
  const bank::Workspace& workspace() const { return live_.workspace(); }

 private:
  void look();
  void check();

  bank::Request request_;
  LiveBank live_;
  Outlines outlines_;
  std::vector<lint::Finding> findings_;
  std::vector<ListedFile> files_;
  std::string trouble_;
  // Of the files beside the questions. None when they prove nothing.
  std::optional<std::vector<FileStatus>> stamps_;
  std::chrono::steady_clock::time_point next_look_;
  std::uint64_t version_;
  std::uint64_t next_serial_;
};

}  // namespace qbank::editor::preview
