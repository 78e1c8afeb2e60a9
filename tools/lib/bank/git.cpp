#include "bank/git.h"

#include <fmt/core.h>

#include "text/ascii.h"
#include "text/error.h"
#include "text/files.h"
#include "text/process.h"
#include "text/scratch.h"
#include "text/wording.h"

namespace qbank {
namespace {

namespace fs = std::filesystem;

ProcessResult try_git(const fs::path& repository, std::vector<std::string> arguments,
                      std::vector<std::string> environment = {}) {
  arguments.insert(arguments.begin(), {"git", "-C", repository});
  return run_process(std::move(arguments), std::move(environment));
}

std::string run_git(const fs::path& repository, std::vector<std::string> arguments,
                    std::vector<std::string> environment = {}) {
  ProcessResult result = try_git(repository, std::move(arguments), std::move(environment));
  if (!result.succeeded) throw Error(fmt::format("git failed: {}", trim(result.err)));
  return std::move(result.out);
}

// Empty when git knows no such ref.
std::string find_commit(const fs::path& repository, const std::string& ref) {
  const ProcessResult result = try_git(
      repository, {"rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}"});
  if (!result.succeeded && contains(result.err, "dubious ownership")) {
    throw Error(fmt::format("git failed: {}", trim(result.err)));
  }
  return result.succeeded ? std::string(trim(result.out)) : "";
}

std::string require_commit(const fs::path& repository, const std::string& ref) {
  std::string commit = find_commit(repository, ref);
  if (commit.empty()) {
    throw Error("git knows no commit, branch or tag " + quote(ref) +
                "\n  help: in a shallow clone, fetch it first");
  }
  return commit;
}

}  // namespace

fs::path repository_of(const fs::path& path) { return nearest_above(path, ".git").parent_path(); }

std::set<std::string> files_changed_since(const fs::path& folder, const std::string& ref) {
  const fs::path repository = repository_of(real_path(folder));
  if (repository.empty()) throw Error(shown_path(folder) + " is not in a git repository");
  std::string base = require_commit(repository, ref);
  // A shallow clone may lack the fork point; the ref itself then selects more, never less.
  const ProcessResult fork = try_git(repository, {"merge-base", base, "HEAD"});
  if (fork.succeeded) base = trim(fork.out);
  const std::string names =
      run_git(repository, {"diff", "--name-only", "--no-renames", "-z", base, "--"}) +
      run_git(repository, {"ls-files", "--others", "--exclude-standard", "-z"});
  std::set<std::string> files;
  for (const std::string_view name : split(names, '\0')) {
    if (!name.empty()) files.insert(real_path(repository / name));
  }
  return files;
}

bool is_git_ref(const fs::path& repository, const std::string& ref) {
  return !repository.empty() && !find_commit(repository, ref).empty();
}

void export_git_tree(const fs::path& repository, const std::string& ref, const fs::path& target) {
  // Unlike `git archive`, a checkout keeps files marked export-ignore.
  const ScratchFolder scratch;
  const std::string index = "GIT_INDEX_FILE=" + (scratch.path() / "index").native();
  run_git(repository, {"read-tree", "--no-sparse-checkout", require_commit(repository, ref)},
          {index});
  run_git(repository, {"checkout-index", "--all", "--prefix=" + target.native() + '/'}, {index});
}

}  // namespace qbank
