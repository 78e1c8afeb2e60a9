#pragma once

#include <map>
#include <string>

#include "editor/lsp/open_files.h"

namespace qbank::editor::lsp {

// What was last published of a file that is not open.
struct ClosedFile {
  std::string uri;
  std::string findings;  // Only to compare.
};
using ClosedFiles = std::map<std::string, ClosedFile, std::less<>>;  // By a finding's path.

// Puts findings in the protocol's terms. It serves until the open files change.
class Diagnostics {
 public:
  Diagnostics(const OpenFiles& files, PositionEncoding encoding)
      : files_(files), encoding_(encoding) {}

  Json of(const lint::Finding& finding);

  // The parameters of `publishDiagnostics`, by URI: for each open file, and for each other file
  // with findings. An open blueprint may bring in thousands of those, so one whose findings are as
  // in `closed` is not read again, and gets null.
  std::map<std::string, Json> of_all_files(ClosedFiles& closed);

 private:
  struct Target {
    std::string uri;
    const OpenFile* open = nullptr;
    Document on_disk{};

    Json range_of(const Location& location) const;
  };

  const Target& target_of(const std::string& path);

  const OpenFiles& files_;
  PositionEncoding encoding_;
  std::map<std::string, Target> targets_;  // By a finding's path.
};

}  // namespace qbank::editor::lsp
