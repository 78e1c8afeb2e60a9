#pragma once

#include <map>
#include <string>

#include "editor/lsp/open_files.h"

namespace qbank::editor::lsp {

// Puts findings in the protocol's terms. It serves until the open files change.
class Diagnostics {
 public:
  Diagnostics(const OpenFiles& files, PositionEncoding encoding)
      : files_(files), encoding_(encoding) {}

  Json of(const lint::Finding& finding);

  // The parameters of `publishDiagnostics`, by URI: for each open file, and for each other file
  // with findings.
  std::map<std::string, Json> of_all_files();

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
