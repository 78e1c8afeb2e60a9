#include "bank/listing.h"

#include <algorithm>
#include <map>
#include <set>

#include "bank/overlooked.h"
#include "bank/walk.h"
#include "support/ascii.h"
#include "support/files.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::bank {
namespace {

// The walker's own order is nearly always this one already.
void sort_by_path(std::vector<BankFile>& files) {
  if (!std::ranges::is_sorted(files, {}, &BankFile::file)) {
    std::ranges::sort(files, {}, &BankFile::file);
  }
}

class Lister {
 public:
  Lister(const Scope& scope, const Request& request)
      : scope_(scope),
        here_(absolute_path(request.folder)),
        walker_([this](const std::string& path) { return is_excluded(path); }) {
    workspace_.settings = *scope.settings;
    workspace_.root = scope.bank;
    workspace_.unsaved = request.unsaved;
    for (const Path& path : scope.named) named_.insert({path, real_path(path)});
  }

  Workspace list() {
    if (!scope_.bank.empty()) {
      const bool is_bank_named = named_.contains(scope_.bank.string());
      std::vector<FoundFile> all = walker_.walk(scope_.bank);
      workspace_.files.reserve(all.size());
      for (FoundFile& found : all) {
        const bool named = is_bank_named || is_named(found);
        add(std::move(found.path), {}, named);
      }
    }
    // Folders come before the files in them, so that the widest boundary counts.
    for (const Path& path : std::set(scope_.named.begin(), scope_.named.end())) add_named(path);
    walker_.require_whole();
    add_blueprints_above();
    add_overlooked();
    for (const auto& [path, line] : skipped_) workspace_.skipped.push_back(line);
    sort_by_path(workspace_.files);
    sort_by_path(workspace_.blueprint_files);
    // A buffer stands in for its file under whichever name the bank knows that.
    for (const auto& [path, bytes] : std::map(workspace_.unsaved)) {
      for (const BankFile& file : workspace_.files) {
        if (file.named && real_path(file.file) == real_path(path))
          workspace_.unsaved[file.file] = bytes;
      }
    }
    workspace_.read_blueprints();
    return std::move(workspace_);
  }

 private:
  bool is_excluded(const std::string& path) const {
    const Settings& settings = *scope_.settings;
    for (const Path* own : {&settings.file, &settings.schema_file, &settings.baseline}) {
      if (path == own->string()) return true;
    }
    if (is_one_of(Path(path), settings.word_files)) return true;
    for (const Path& folder : settings.rule_dirs) {
      if (path == folder.string()) return true;
    }
    if (settings.exclude.empty()) return false;
    for (const std::string& base : {settings.file.parent_path().string(), scope_.bank.string()}) {
      if (!base.empty() && path.starts_with(base + '/') && !find_invalid_utf8(path) &&
          settings.exclude.matches(to_nfc(path.substr(base.size() + 1)))) {
        return true;
      }
    }
    return false;
  }

  bool is_named(const FoundFile& found) const {
    for (std::string_view path : {std::string_view(found.path), std::string_view(found.real)}) {
      for (; !path.empty(); path = folder_of(path)) {
        if (named_.contains(path)) return true;
      }
    }
    return false;
  }

  std::string shown(const Path& path) const {
    return scope_.show_absolute_paths ? path : path.lexically_relative(here_);
  }

  void add(std::string file, std::string image_boundary, bool named) {
    const std::string_view folder = std::string_view(file).substr(0, file.rfind('/') + 1);
    const std::string_view name = std::string_view(file).substr(folder.size());
    if (folder != last_folder_) {
      last_folder_ = folder;
      shown_folder_ = shown(absolute_path(last_folder_));
      if (!shown_folder_.ends_with('/')) shown_folder_ += '/';
      if (shown_folder_ == "./") shown_folder_.clear();
    }
    auto& files = name == kBlueprintName ? workspace_.blueprint_files : workspace_.files;
    std::string path = std::string(shown_folder_).append(name);
    files.push_back({std::move(file), std::move(path), named, true, std::move(image_boundary)});
  }

  void skip(const Path& path, std::string_view reason) {
    skipped_.emplace(path.string(), "skipped " + shown(path) + ": " + std::string(reason));
  }

  void add_named(const Path& path) {
    const bool is_folder = support::is_folder(path);
    const bool has_bank = !scope_.bank.empty();
    const bool in_bank = has_bank && is_within(path, scope_.bank);
    if (is_excluded(path)) return skip(path, "the settings exclude it");
    if (is_folder && has_bank && is_within(real_path(scope_.bank), real_path(path))) return;
    if (may_be_lost_folder(path)) {
      for (const FoundFile& found : walker_.walk(path))
        add(found.path, in_bank ? "" : path.parent_path().string(), true);
      return;
    }
    if (!is_folder && !is_bank_file_name(path.filename())) {
      workspace_.named_images.insert(real_path(path));
      if (!in_bank || !has_image_extension(path.string())) skip(path, "it is not a question file");
      return;
    }
    if (!is_folder && in_bank &&
        contains(path.string().substr(scope_.bank.string().size()), "/.")) {
      return skip(path, "it is in a hidden folder");
    }
    const bool is_loose_blueprint = !has_bank && path.filename() == kBlueprintName;
    const Path folder = is_folder ? path : path.parent_path();
    for (const FoundFile& found : walker_.walk(is_loose_blueprint ? folder : path)) {
      if (!in_bank && is_stray(found.path, folder)) {
        if (!is_folder) skip(path, "it is outside the bank and holds no question");
      } else {
        add(found.path, in_bank ? "" : folder.string(), is_named(found));
      }
    }
  }

  void add_overlooked() {
    std::set<std::string> files;
    for (const std::string& entry : walker_.left_out()) {
      for (const Path& file : likely_bank_files(entry)) files.insert(file.string());
    }
    for (const std::string& file : files) {
      if (is_excluded(file) || walker_.has_seen(file) ||
          !is_named({file, real_path(file).string()}))
        continue;
      const std::string name = Path(file).filename();
      workspace_.overlooked.push_back(
          {file, shown(file), name.starts_with('.') || is_bank_file_name(name)});
      skipped_.erase(file);
    }
  }

  // Whether the file lies beside a bank and belongs to something else.
  bool is_stray(const Path& file, const Path& named_folder) const {
    const auto is_beside_bank_in = [&](const Path& project) {
      return is_within(file, project) && !is_within(file, project / "bank") &&
             exists(project / "bank");
    };
    if (file.filename() == kBlueprintName ||
        (scope_.bank.empty() && !is_beside_bank_in(here_) && !is_beside_bank_in(named_folder))) {
      return false;
    }
    return holds_no_question(workspace_.load({file, {}}));
  }

  // A blueprint also holds for the folders below it, which may be all that was named.
  void add_blueprints_above() {
    std::set<Path> starts;
    if (!scope_.bank.empty()) starts.insert(scope_.bank);
    for (const BankFile& file : workspace_.files) {
      if (!file.image_boundary.empty()) starts.insert(file.image_boundary);
    }
    for (Path folder : starts) {
      while (!exists(folder / kBlueprintName) && !exists(folder / ".git") &&
             folder.has_filename()) {
        folder = folder.parent_path();
      }
      if (!exists(folder / kBlueprintName)) continue;
      for (const FoundFile& found : walker_.walk(folder / kBlueprintName))
        add(found.path, {}, false);
    }
  }

  const Scope& scope_;
  const Path here_;
  Walker walker_;
  std::set<std::string, std::less<>> named_;
  std::map<std::string, std::string> skipped_;  // The line about each path.
  std::string last_folder_;
  std::string shown_folder_;  // The last folder, as messages name it.
  Workspace workspace_;
};

}  // namespace

bool holds_no_question(const Source& source) {
  static const RE2 kQuestionField(R"((?m)(^[\s-]*|[{,]\s*)["']?(stem|question|choices)["']?\s*:|)"
                                  R"(\b(correct|rationale)["']?\s*:)");
  // The schemas that qbank init writes, and an exported bundle, name those fields too.
  static const RE2 kSchemaOrBundle(
      R"(^\s*\{\s*"(\$schema": *"https?://json-schema\.org/|schema_version":))");
  if (partial_match(source.text(), kSchemaOrBundle)) return true;
  return !source.problem() && !is_blank(source.text()) &&
         !partial_match(source.text(), kQuestionField);
}

Workspace list_bank(const Scope& scope, const Request& request) {
  return Lister(scope, request).list();
}

}  // namespace qbank::bank
