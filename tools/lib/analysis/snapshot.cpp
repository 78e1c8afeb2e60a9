#include "analysis/snapshot.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "analysis/diff.h"
#include "bank/discovery.h"
#include "bank/git.h"
#include "bank/walk.h"
#include "formats/json_question.h"
#include "lint/engine.h"
#include "text/ascii.h"
#include "text/error.h"
#include "text/files.h"
#include "text/scratch.h"
#include "text/wording.h"

namespace qbank {
namespace {

namespace fs = std::filesystem;

Snapshot snapshot_of_bank(const Request& request) {
  const Workspace workspace = discover_one(request);
  // The settings' rules may be another version's, and what hides a question is locked anyway.
  const RuleSet rules({}, {{"correct-count", "duplicate-id", "missing-file"}, {}});
  const LintResult result = lint(workspace, rules, {0, [](const Question&) { return false; }});
  Snapshot snapshot;
  const auto add_fault = [&](const Location& at, std::string_view message) {
    snapshot.faults.push_back(fmt::format("{}:{}: {}", at.path, at.begin.line, message));
  };
  for (const Finding& finding : result.findings) {
    if (finding.severity == Severity::kError) add_fault(finding.location, finding.message);
  }
  Release& release = snapshot.release;
  for (const Question& question : result.questions) {
    if (question.status == Status::kRetired) release.retired.insert(question.id());
    if (question.status == Status::kDraft) release.drafts.insert(question.id());
    if (question.status != Status::kPublished || question.hash.empty()) continue;
    ReleasedQuestion released = read_released_question(question_to_json(question, {}));
    released.path = question.location.path;
    released.line = question.location.begin.line;
    const auto [first, is_new] = release.questions.emplace(question.id(), released);
    const std::vector<std::string> key = key_texts(released);
    const std::vector<std::string> first_key = key_texts(first->second);
    if (!is_new && first->second.hash == released.hash &&
        !std::is_permutation(key.begin(), key.end(), first_key.begin(), first_key.end())) {
      add_fault(question.location, "a copy of this question has another key");
    }
  }
  return snapshot;
}

Snapshot snapshot_of_ref(const fs::path& repository, const std::string& ref,
                         const fs::path& folder) {
  const ScratchFolder scratch;
  export_git_tree(repository, ref, scratch.path());
  fs::create_directories(scratch.path() / ".git");  // Ends the search for a blueprint.
  Request request;
  request.folder =
      absolute_path(scratch.path() / fs::current_path().lexically_relative(repository));
  if (!folder.empty()) {
    request.paths = {scratch.path() / folder.lexically_relative(repository)};
    if (!fs::exists(request.paths[0])) return {};
  }
  try {
    return snapshot_of_bank(request);
  } catch (const NoQuestions&) {
    // The first pull request of a bank is compared with a commit that has none.
    return {};
  } catch (const Error& error) {
    throw Error(replace_all(error.what(), scratch.path().native() + '/', ref + ':'));
  }
}

bool is_bundle(const fs::path& file) {
  if (fs::is_directory(file)) return false;
  if (!is_bank_file_name(file.filename().native())) return true;
  return ascii_lower(file.extension().native()) == ".json" &&
         (!fs::is_regular_file(file) || !contains(Source::load(file, {}).text(), "\"stem\"") ||
          contains(Source::load(file, {}).text(), "\"hash\""));
}

}  // namespace

Snapshot take_snapshot(const std::string& name, const std::string& other) {
  if (name.empty()) return snapshot_of_bank({});
  std::error_code error;
  if (fs::exists(name, error)) {
    return is_bundle(name) ? Snapshot{read_release(name), {}} : snapshot_of_bank({{name}});
  }
  const std::size_t colon = name.find(':');
  fs::path folder = !other.empty() && fs::is_directory(other, error) ? real_path(other) : "";
  fs::path repository = repository_of(fs::current_path());
  if (repository.empty() && !folder.empty()) repository = repository_of(folder);
  if (!is_git_ref(repository, name.substr(0, colon))) {
    throw Error(quote(name) + " is no file, folder or git ref" +
                (repository.empty() ? "" : "\n  help: in a shallow clone, fetch the ref first"));
  }
  if (colon != std::string::npos) folder = absolute_path(repository / name.substr(colon + 1));
  if (!is_within(folder, repository)) folder.clear();
  return snapshot_of_ref(repository, name.substr(0, colon), folder);
}

}  // namespace qbank
