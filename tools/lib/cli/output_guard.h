#pragma once

// The one decision on whether an output may take the place of a file that exists.

#include <string>
#include <string_view>
#include <vector>

#include "bank/workspace.h"

namespace qbank::cli {

struct OutputTarget {
  std::string path;                      // Empty or "-" for standard output.
  std::vector<std::string> inputs = {};  // Besides the bank.
  const bank::Workspace* workspace = nullptr;
  bool is_sheet = false;          // So it may replace one that qexport wrote.
  std::string_view opening = {};  // If given, only a file that starts so is an earlier output.
  bool is_grades = false;         // So it may replace earlier grades.
};

// Throws Error when the file is one that the command reads, or of a kind that people keep and no
// output is: settings, a manifest, a sheet of answers and the like.
void require_replaceable(const OutputTarget& target);

}  // namespace qbank::cli
