#include "import/destination.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "bank/discovery.h"
#include "bank/loader.h"
#include "bank/walk.h"
#include "support/error.h"
#include "support/files.h"

namespace qbank::importing {
namespace {

// The bank that a new file in the folder would belong to, with that file among its `files`.
bank::Workspace bank_with_new_file(const Path& folder, const std::string& file) {
  bank::Request request{{shown_path(file)}};
  request.unsaved[file] = "stem:";
  if (exists(folder)) request.paths.push_back(shown_path(folder));
  try {
    return std::move(bank::discover(request).at(0));
  } catch (const NoQuestions&) {
    return {};
  }
}

// The settings may exclude the folder, yet what it holds must not be imported again.
void add_excluded_files(bank::Workspace& workspace, const Path& folder) {
  if (!exists(folder)) return;
  std::set<std::string> listed;
  for (const bank::BankFile& file : workspace.files) listed.insert(file.file);
  const auto is_blueprint = [](const std::string& path) {
    return Path(path).filename() == bank::kBlueprintName;
  };
  for (const bank::FoundFile& found : bank::Walker(is_blueprint).walk(folder)) {
    if (listed.contains(found.path)) continue;
    workspace.files.push_back({found.path, shown_path(found.path), false, false, folder});
  }
}

struct Holdings {
  std::vector<Question> questions;
  bool is_unreadable = false;
};

Holdings holdings_of(const bank::BankFile&, bank::QuestionFile& content) {
  const auto hides_questions = [](const Problem& p) { return p.kind != Problem::Kind::kSchema; };
  Holdings holdings{{}, std::ranges::any_of(content.problems, hides_questions)};
  for (bank::LoadedQuestion& one : content.questions)
    holdings.questions.push_back(std::move(one.question));
  return holdings;
}

}  // namespace

Destination read_destination(const std::string& folder, bool will_write, const ShowProgress& show) {
  Destination destination;
  destination.folder = absolute_path(folder);
  if (exists(folder) && !is_folder(folder)) {
    throw Error(folder + " is a file, and --output names a folder");
  }
  const std::string probe = destination.folder / "a question to come.yaml";
  if (will_write) {
    create_folders(destination.folder);
    const Path root = bank::bank_folder_for({{shown_path(destination.folder)}});
    lock_folder(root.empty() ? destination.folder : root);
  }
  bank::Workspace& workspace = destination.workspace;
  workspace = bank_with_new_file(destination.folder, probe);
  std::erase_if(workspace.files, [&](const bank::BankFile& file) {
    if (file.file == probe) destination.blueprint = file.blueprint;
    return !exists(file.file);
  });
  add_excluded_files(workspace, destination.folder);

  std::size_t done = 0;
  bank::Loader(workspace).load_all(0, holdings_of, [&](Holdings file) {
    std::ranges::move(file.questions, std::back_inserter(destination.questions));
    if (file.is_unreadable) {
      destination.notices.push_back(
          {{workspace.files[done].path},
           "this file of the bank cannot be read, so a question in it may "
           "be imported again; qlint says what is wrong"});
    }
    show("reading the bank", ++done, workspace.files.size());
  });
  return destination;
}

}  // namespace qbank::importing
