#pragma once

#include <span>
#include <string>

namespace qbank::cli {

struct Rewrite {
  std::string path;
  std::string before;
  std::string after;
};

// Replaces each file in one step, or prints a unified diff. One whose bytes stay the same is passed
// over. If a file is read-only, has been changed meanwhile or cannot be written, it throws Error
// and leaves all of them as they were, as far as it can.
void write_or_show(std::span<const Rewrite> rewrites, bool dry_run);

}  // namespace qbank::cli
