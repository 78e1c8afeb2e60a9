#pragma once

#include <filesystem>
#include <vector>

#include "bank/discovery.h"

namespace qbank {

// Named paths that share their settings and their bank. All paths are absolute.
struct Scope {
  const Settings* settings = nullptr;
  std::filesystem::path bank;  // Empty when the bank is just the named paths.
  std::vector<std::filesystem::path> named;
  bool show_absolute_paths = false;
};

// Finds the files of the bank, marks the named ones, and reads the blueprints.
Workspace list_bank(const Scope& scope, const Request& request);

}  // namespace qbank
