#pragma once

// What we ask of the git program. Each function throws Error with git's reason.

#include <optional>
#include <set>
#include <string>

#include "support/system/path.h"

namespace qbank::bank {

// The top folder of the repository that holds `path`, found without git; empty if there is none.
Path repository_of(const Path& path);

// The real paths of the files that differ from where the current branch left `ref`: committed,
// staged, unstaged, deleted and untracked ones, also in submodules. A folder among them stands for
// all that is in it.
std::set<std::string> files_changed_since(const Path& folder, const std::string& ref);

bool is_git_ref(const Path& repository, const std::string& ref);

// False, and no Error, when git cannot tell.
bool is_ignored_by_git(const Path& file);

// The folders that the index has as submodules. Nothing, and no Error, when git cannot tell.
std::optional<std::set<Path>> indexed_submodules(const Path& repository);

// Writes the files of `ref` into `target`, and touches neither the work tree nor the index. A
// submodule whose commit is not here looks as after a failed checkout: it holds only `.git`.
void export_git_tree(const Path& repository, const std::string& ref, const Path& target);

}  // namespace qbank::bank
