#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>

namespace qbank {

struct OutputFile {
  std::string name;                     // Relative, with forward slashes.
  std::function<std::string()> render;  // Called on any thread, and perhaps twice.
};

// Writes each file whole, and removes those of an earlier call that are no longer wanted. A hidden
// list in the folder says which files are ours. If any other is in the way, it throws Error before
// writing anything.
void write_folder(const std::filesystem::path& folder, std::span<const OutputFile> files,
                  unsigned jobs);

}  // namespace qbank
