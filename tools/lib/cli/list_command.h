#pragma once

#include <string>

#include "cli/selection.h"

namespace qbank::cli {

struct ListCommand {
  Selection selection;
  std::string format = "text";  // Or json, or ids.
};

int run_list(const ListCommand& command);

}  // namespace qbank::cli
