#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "bank/workspace.h"

namespace qbank {

// Named paths that share their settings and their bank. All paths are absolute.
struct Scope {
  const Settings* settings = nullptr;
  std::filesystem::path bank;  // Empty when the bank is just the named paths.
  std::vector<std::filesystem::path> named;
  bool show_absolute_paths = false;
};

// Finds the files of the bank, marks the named ones, and reads the blueprints.
Workspace list_bank(const Scope& scope, const std::map<std::string, std::string>& unsaved);

}  // namespace qbank
