#pragma once

#include <vector>

#include "bank/discovery.h"
#include "support/system/path.h"

namespace qbank::bank {

// Named paths that share their settings and their bank. All paths are absolute.
struct Scope {
  const Settings* settings = nullptr;
  Path bank;  // Empty when the bank is just the named paths.
  std::vector<Path> named;
  bool show_absolute_paths = false;
};

// Whether a file beside the bank, such as mkdocs.yml, is plainly about something else.
bool holds_no_question(const Source& source);

// Finds the files of the bank, marks the named ones, and reads the blueprints.
Workspace list_bank(const Scope& scope, const Request& request);

}  // namespace qbank::bank
