#pragma once

// What we ask of the git program. Each function throws Error with git's reason.

#include <filesystem>
#include <set>
#include <string>

namespace qbank {

// The top folder of the repository that holds `path`, found without git; empty if there is none.
std::filesystem::path repository_of(const std::filesystem::path& path);

// The real paths of the files that differ from where the current branch left `ref`: committed,
// staged, unstaged, deleted and untracked ones.
std::set<std::string> files_changed_since(const std::filesystem::path& folder,
                                          const std::string& ref);

bool is_git_ref(const std::filesystem::path& repository, const std::string& ref);

// Writes the files of `ref` into `target`, and touches neither the work tree nor the index.
void export_git_tree(const std::filesystem::path& repository, const std::string& ref,
                     const std::filesystem::path& target);

}  // namespace qbank
