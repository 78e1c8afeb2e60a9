#pragma once

#include <string>
#include <vector>

#include "cli/selection.h"

namespace qbank::cli {

struct SetCommand {
  Selection selection;
  std::vector<std::string> fields;  // Each as NAME=VALUE.
  std::vector<std::string> removed_fields;
  std::vector<std::string> added_tags;
  std::vector<std::string> removed_tags;
  bool dry_run = false;
};

int run_set(const SetCommand& command);

}  // namespace qbank::cli
