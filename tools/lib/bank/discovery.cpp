#include "bank/discovery.h"

#include <fmt/format.h>

#include <algorithm>

#include "bank/answer_store.h"
#include "bank/listing.h"
#include "bank/submodules.h"
#include "bank/walk.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/unicode.h"

namespace qbank::bank {
namespace {

// On Windows and macOS a path may be typed in any letter case, but the settings mean the real one.
Path in_true_case(const Path& typed) {
  Path path = absolute_path(typed);
  Path real = real_path(path);
  const bool is_respelt = real != path && !find_invalid_utf8(real.string() + path.string()) &&
                          fold_case(real.string()) == fold_case(path.string());
  return is_respelt ? real : path;
}

Path bank_at_or_above(Path path) {
  for (; path.has_filename(); path = path.parent_path()) {
    if (path.filename() == "bank" && is_folder(path)) return path;
  }
  return {};
}

class SettingsCache {
 public:
  explicit SettingsCache(const Request& request)
      : here(in_true_case(request.folder)), config_(request.config), baseline_(request.baseline) {}

  const Settings& for_folder(const Path& folder) {
    const auto [known, is_new] = file_of_folder_.try_emplace(folder, config_);
    if (is_new && config_.empty()) known->second = find_settings(folder);
    const auto [settings, unread] = settings_.try_emplace(known->second);
    if (unread && !known->second.empty()) settings->second = read_settings(known->second);
    if (unread && !baseline_.empty()) settings->second.baseline = absolute_path(baseline_);
    return settings->second;
  }

  const Path here;

 private:
  Path config_;
  Path baseline_;
  std::map<Path, Path> file_of_folder_;
  std::map<Path, Settings> settings_;
};

// The bank when the user names none, or names the settings.
Path default_bank(const Path& folder, const Settings& settings) {
  if (!settings.bank.empty()) return settings.bank;
  if (Path bank = bank_at_or_above(folder / "bank"); !bank.empty()) return bank;
  const Path beside_settings = settings.file.parent_path() / "bank";
  return !settings.file.empty() && is_folder(beside_settings) ? beside_settings : Path();
}

const Settings& default_settings(SettingsCache& cache) {
  return cache.for_folder(is_folder(cache.here / "bank") ? cache.here / "bank" : cache.here);
}

Scope default_scope(SettingsCache& cache) {
  const Settings& settings = default_settings(cache);
  const Path bank = default_bank(cache.here, settings);
  if (bank.empty()) {
    throw NoQuestions(
        "there is no folder named bank here\n"
        "  help: name the folder of your questions, or set 'bank' in .qlint.yaml");
  }
  return {&settings, bank, {bank}};
}

Scope scope_of(const std::string& argument, const Request& request, SettingsCache& cache) {
  Path path = request.unsaved.empty() ? in_true_case(argument) : absolute_path(argument);
  const std::error_code error = link_status_of(path).error;
  if (argument.empty() || (error && !request.unsaved.contains(path))) {
    require_submodules({path});
    throw Error(fmt::format("{}: {}", argument,
                            error && error != std::errc::no_such_file_or_directory
                                ? error.message()
                                : "there is no such file or folder"));
  }
  const Settings& settings = cache.for_folder(is_folder(path) ? path : path.parent_path());
  Path bank = settings.bank.empty() ? bank_at_or_above(path) : settings.bank;
  if (!settings.file.empty() && is_part_of_settings(path, settings)) {
    bank = default_bank(settings.file.parent_path(), settings);
    path = bank.empty() ? settings.file.parent_path() : bank;
  } else if (const Path top = path.parent_path().parent_path(); path == top / kAnswerStoreName) {
    // A hook passes it when it has changed, and it bears on every question.
    bank = default_bank(top, settings);
    path = bank.empty() ? top : bank;
  }
  return {&settings, bank, {path}, Path(argument).is_absolute() && request.folder.empty()};
}

}  // namespace

bool is_part_of_settings(const Path& path, const Settings& settings) {
  return path == settings.file || path == settings.schema_file || path == settings.baseline ||
         is_one_of(path, settings.word_files) ||
         std::any_of(settings.rule_dirs.begin(), settings.rule_dirs.end(),
                     [&](const Path& folder) { return is_within(path, folder); });
}

std::vector<Workspace> discover(const Request& request) {
  SettingsCache cache(request);
  std::vector<Scope> scopes;
  if (request.paths.empty()) scopes.push_back(default_scope(cache));
  for (const std::string& argument : request.paths) {
    Scope scope = scope_of(argument, request, cache);
    const auto same = std::find_if(scopes.begin(), scopes.end(), [&](const Scope& other) {
      return other.settings == scope.settings && other.bank == scope.bank;
    });
    if (same == scopes.end()) {
      scopes.push_back(std::move(scope));
    } else {
      same->named.push_back(scope.named[0]);
    }
  }

  std::vector<Workspace> workspaces;
  for (const Scope& scope : scopes) {
    workspaces.push_back(list_bank(scope, request));
    const Workspace& workspace = workspaces.back();
    // A hook passes any file of the repository along with the questions.
    const bool only_strays = scope.bank.empty() && !workspace.skipped.empty() &&
                             (scopes.size() > 1 || is_folder("bank"));
    if (workspace.files.empty() && !only_strays) {
      std::string message =
          fmt::format("there is no question file (.yaml, .yml or .json) in {}",
                      shown_path(scope.bank.empty() ? scope.named[0] : scope.bank));
      if (!workspace.overlooked.empty()) {
        for (const std::string& line : workspace.describe_unread()) message += "\n  " + line;
      }
      throw NoQuestions(message);
    }
  }
  return workspaces;
}

Workspace discover_one(const Request& request) {
  std::vector<Workspace> workspaces = discover(request);
  std::erase_if(workspaces, [](const Workspace& workspace) { return workspace.files.empty(); });
  if (workspaces.empty()) throw Error("there is no question file among the paths given");
  if (workspaces.size() > 1) {
    throw Error(fmt::format("{} and {} belong to different banks or settings; name one at a time",
                            workspaces[0].files[0].path, workspaces[1].files[0].path));
  }
  return std::move(workspaces[0]);
}

Settings settings_for(const Request& request) {
  SettingsCache cache(request);
  return request.paths.empty() ? default_settings(cache)
                               : *scope_of(request.paths[0], request, cache).settings;
}

Path bank_folder_for(const Request& request) {
  SettingsCache cache(request);
  return scope_of(request.paths.at(0), request, cache).bank;
}

Path default_bank_folder() {
  SettingsCache cache({});
  return default_scope(cache).bank;
}

}  // namespace qbank::bank
