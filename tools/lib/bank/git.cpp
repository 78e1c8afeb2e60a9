#include "bank/git.h"

#include <fmt/format.h>

#include <map>
#include <utility>
#include <vector>

#include "bank/submodules.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/process.h"
#include "support/scratch.h"
#include "support/wording.h"

namespace qbank::bank {
namespace {

ProcessResult try_git(const Path& repository, std::vector<std::string> arguments,
                      std::vector<std::string> environment = {}) {
  arguments.insert(arguments.begin(), {"git", "-C", repository.string(), "-c", "core.fsmonitor="});
  // A hook gets these for its own repository, and they would be wrong for a submodule.
  environment.insert(environment.end(),
                     {"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE"});
  return run_process(arguments, environment);
}

std::string run_git(const Path& repository, std::vector<std::string> arguments,
                    std::vector<std::string> environment = {}) {
  ProcessResult result = try_git(repository, std::move(arguments), std::move(environment));
  if (!result.succeeded) throw Error(fmt::format("git failed: {}", trim(result.err)));
  return std::move(result.out);
}

// Empty when git knows no such ref.
std::string find_commit(const Path& repository, const std::string& ref) {
  const ProcessResult result = try_git(
      repository, {"rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}"});
  if (!result.succeeded && contains(result.err, "dubious ownership")) {
    throw Error(fmt::format("git failed: {}", trim(result.err)));
  }
  return result.succeeded ? std::string(trim(result.out)) : "";
}

std::string require_commit(const Path& repository, const std::string& ref) {
  std::string commit = find_commit(repository, ref);
  if (commit.empty()) {
    throw Error("git knows no commit, branch or tag " + quote(ref) +
                "\n  help: in a shallow clone, fetch it first");
  }
  return commit;
}

// From the output of `ls-files --stage -z`: the commit of each submodule, by its path.
std::map<std::string, std::string> submodules_in(std::string_view index) {
  constexpr std::string_view kMode = "160000 ";
  std::map<std::string, std::string> commits;
  for (std::string_view entry : split(index, '\0')) {
    if (!entry.starts_with(kMode)) continue;
    entry.remove_prefix(kMode.size());
    commits.emplace(entry.substr(entry.find('\t') + 1), entry.substr(0, entry.find(' ')));
  }
  return commits;
}

// A repository or a submodule, as git itself addresses one of those.
struct GitFolder {
  Path folder;
  std::vector<std::string> flags = {};

  std::vector<std::string> with(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), flags.begin(), flags.end());
    return arguments;
  }
  std::string run(std::vector<std::string> arguments,
                  std::vector<std::string> environment = {}) const {
    return run_git(folder, with(std::move(arguments)), std::move(environment));
  }
  // Empty when there is no such object.
  std::string find(const std::string& object) const {
    const ProcessResult result =
        try_git(folder, with({"rev-parse", "--verify", "--quiet", object}));
    return result.succeeded ? std::string(trim(result.out)) : "";
  }
  bool has(const std::string& commit) const {
    return !commit.empty() && !find(commit + "^{commit}").empty();
  }
};

GitFolder submodule_at(const Path& folder, const Path& git_folder) {
  return {folder, {"--git-dir=" + git_folder.string(), "--work-tree=."}};
}

void add_changes(const GitFolder& git, const std::string& base, std::set<std::string>& files) {
  const std::string names = git.run({"diff", "--name-only", "--no-renames",
                                     "--ignore-submodules=all", "-z", base, "--"}) +
                            git.run({"ls-files", "--others", "--exclude-standard", "-z"});
  for (const std::string_view name : split(names, '\0')) {
    if (!name.empty()) files.insert(real_path(git.folder / name).string());
  }
  for (const auto& [path, commit] : submodules_in(git.run({"ls-files", "--stage", "-z"}))) {
    const GitFolder submodule = submodule_at(git.folder / path, ".git");
    // Without the old commit, everything in it is selected: more, never less.
    if (const std::string old = git.find(fmt::format("{}:{}", base, path)); submodule.has(old)) {
      add_changes(submodule, old, files);
    } else {
      files.insert(real_path(submodule.folder).string());
    }
  }
}

// A ref is one of the repository in which the user stands, even if the bank is a submodule of that.
Path repository_for_refs(const Path& path) {
  const Path here = real_path(current_folder());
  Path repository = repository_of(path);
  while (!repository.empty() && !is_within(here, repository)) {
    const Path outer = repository_of(repository.parent_path());
    const auto submodules = outer.empty() ? std::nullopt : indexed_submodules(outer);
    if (!submodules || !submodules->contains(repository)) break;
    repository = outer;
  }
  return repository;
}

// `present` is where this repository's work tree is now, if it has one.
void export_commit(const GitFolder& git, const Path& present, const std::string& commit,
                   const Path& target) {
  // Unlike `git archive`, a checkout keeps files marked export-ignore.
  const ScratchFolder scratch;
  const std::string index = "GIT_INDEX_FILE=" + (scratch.path() / "index").string();
  git.run({"read-tree", "--no-sparse-checkout", commit}, {index});
  git.run({"checkout-index", "--all", "--prefix=" + target.string() + '/'}, {index});

  const auto names = listed_submodules(target);
  remove_file(target / ".gitmodules");  // The copy has no submodules, only folders.
  for (const auto& [path, inner] : submodules_in(git.run({"ls-files", "--stage", "-z"}, {index}))) {
    // One that was moved or removed since is still kept under its name.
    std::vector<Path> stores{present / path / ".git"};
    if (const auto name = names.find(target / path); name != names.end()) {
      for (const char* flag : {"--git-dir", "--git-common-dir"}) {
        stores.push_back(git.folder / trim(git.run({"rev-parse", flag})) / "modules" /
                         name->second);
      }
    }
    create_folders(target / path);
    while (!stores.empty() && !submodule_at(target / path, stores.back()).has(inner))
      stores.pop_back();
    if (stores.empty()) {
      write_file(target / path / ".git", "");
    } else {
      export_commit(submodule_at(target / path, stores.back()), present / path, inner,
                    target / path);
    }
  }
}

}  // namespace

Path repository_of(const Path& path) { return nearest_above(path, ".git").parent_path(); }

std::set<std::string> files_changed_since(const Path& folder, const std::string& ref) {
  const Path repository = repository_for_refs(real_path(folder));
  if (repository.empty()) throw Error(shown_path(folder) + " is not in a git repository");
  std::string base = require_commit(repository, ref);
  // A shallow clone may lack the fork point; the ref itself then selects more, never less.
  const ProcessResult fork = try_git(repository, {"merge-base", base, "HEAD"});
  if (fork.succeeded) base = trim(fork.out);
  std::set<std::string> files;
  add_changes({repository}, base, files);
  return files;
}

bool is_ignored_by_git(const Path& file) {
  try {
    return try_git(file.parent_path(), {"check-ignore", "--quiet", "--", file.filename()})
        .succeeded;
  } catch (const Error&) {
    return false;
  }
}

bool is_git_ref(const Path& repository, const std::string& ref) {
  return !repository.empty() && !find_commit(repository, ref).empty();
}

std::optional<std::set<Path>> indexed_submodules(const Path& repository) {
  try {
    std::set<Path> folders;
    for (const auto& [path, commit] :
         submodules_in(run_git(repository, {"ls-files", "--stage", "-z"}))) {
      folders.insert(repository / path);
    }
    return folders;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void export_git_tree(const Path& repository, const std::string& ref, const Path& target) {
  export_commit({repository}, repository, require_commit(repository, ref), target);
}

}  // namespace qbank::bank
