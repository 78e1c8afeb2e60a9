#include "editor/lsp/open_files.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "bank/listing.h"
#include "bank/walk.h"
#include "lint/fix.h"
#include "support/files.h"
#include "support/regex.h"

namespace qbank::editor::lsp {
namespace {

// An editor shows us every YAML and JSON file of any project, so this asks for more than the
// command line does of a file that someone has named.
bool looks_like_ours(const OpenFile& file) {
  static const RE2 kStem(R"((?m)(^[\s-]*|[{,]\s*)["']?stem["']?\s*:)");
  static const RE2 kOptions(R"(\boptions["']?\s*:)");
  static const RE2 kDomains(R"((?m)^domains\s*:)");
  const std::string_view text = file.document.text();
  if (file.is_blueprint()) return partial_match(text, kDomains);
  return bank::is_bank_file_name(file.path.filename()) && partial_match(text, kStem) &&
         partial_match(text, kOptions) && !bank::holds_no_question({{}, std::string(text)});
}

const bank::BankFile* file_in(const bank::Workspace& workspace, const OpenFile& open) {
  const auto& files = open.is_blueprint() ? workspace.blueprint_files : workspace.files;
  auto found = std::ranges::find(files, open.path.string(), &bank::BankFile::file);
  if (found == files.end()) {
    found = std::ranges::find_if(files, [&](const bank::BankFile& file) {
      return workspace.unsaved.contains(file.file) && real_path(file.file) == open.real;
    });
  }
  return found != files.end() ? &*found : nullptr;
}

}  // namespace

bool OpenFile::is_blueprint() const { return path.filename() == bank::kBlueprintName; }

std::vector<const lint::Finding*> OpenFile::findings() const {
  std::vector<const lint::Finding*> found;
  if (bank == nullptr) return found;
  for (const lint::Finding& finding : bank->findings) {
    if (finding.location.path == file->path) found.push_back(&finding);
  }
  return found;
}

std::vector<const lint::Finding*> OpenFile::findings(Span span) const {
  std::vector<const lint::Finding*> found = findings();
  std::erase_if(found, [&](const lint::Finding* finding) {
    const Span place = document.span_of(finding->location);
    return place.end < span.begin || span.end < place.begin;
  });
  return found;
}

void OpenFiles::open(OpenFile file) {
  if (const std::string path = file_of_uri(file.uri); !path.empty()) {
    file.path = absolute_path(path);
  }
  file.has_looked_like_ours = looks_like_ours(file);
  const std::string uri = file.uri;
  files_.insert_or_assign(uri, std::move(file));
  is_listed_ = false;
}

void OpenFiles::change(const std::string& uri, std::int64_t version, const Json& changes) {
  const auto found = files_.find(uri);
  if (found == files_.end()) return;
  OpenFile& file = found->second;
  Document changed = file.document;
  for (const Json& change : changes.get_ref<const Json::array_t&>()) changed.change(change);
  file.document = std::move(changed);
  file.version = version;
  if (!file.has_looked_like_ours && looks_like_ours(file)) {
    file.has_looked_like_ours = true;
    is_listed_ &= file.bank != nullptr;
  }
  if (file.bank == nullptr) return;
  file.bank->is_checked = false;
  is_listed_ &= file.bank->live.edit(file.file->file, file.document.bytes());
}

void OpenFiles::close(const std::string& uri) { is_listed_ &= files_.erase(uri) == 0; }

const OpenFile* OpenFiles::find(const std::string& uri) const {
  const auto found = files_.find(uri);
  return found != files_.end() ? &found->second : nullptr;
}

std::vector<const OpenBank*> OpenFiles::banks() const {
  std::vector<const OpenBank*> in_use;
  for (const auto& [key, one] : banks_) {
    if (one.is_in_use) in_use.push_back(&one);
  }
  return in_use;
}

std::optional<OpenFiles::BankKey> OpenFiles::bank_of(const OpenFile& file) const {
  bank::Request request = options_.request;
  request.paths = {file.path};
  request.unsaved[file.path] = {};
  const bank::Settings settings = bank::settings_for(request);
  const Path folder = bank::bank_folder_for(request);
  const bool belongs =
      !folder.empty() && (is_within(file.path, folder) || is_within(file.real, real_path(folder)) ||
                          bank::is_part_of_settings(file.path, settings));
  if (belongs || (file.has_looked_like_ours && !bank::is_part_of_settings(file.path, settings))) {
    return BankKey{settings.file, folder};
  }
  return std::nullopt;
}

void OpenFiles::list(const BankKey& key, const std::vector<OpenFile*>& files) {
  bank::Request request = options_.request;
  for (const OpenFile* file : files) {
    request.paths.push_back(file->path);
    request.unsaved[file->path] = file->document.bytes();
  }
  // Messages name files from the current folder, if the editor has chosen one that makes sense.
  if (is_within(files[0]->path, current_folder()) && current_folder().has_filename()) {
    request.folder = current_folder();
  }
  bank::Workspace workspace = std::move(bank::discover(request).at(0));
  if (workspace.files.empty()) return;
  OpenBank& open =
      banks_.try_emplace(key, OpenBank{LiveBank(options_.rules, options_.jobs)}).first->second;
  open.live.update(std::move(workspace));
  open.is_in_use = true;
  for (OpenFile* file : files) {
    file->file = file_in(open.live.workspace(), *file);
    if (file->file != nullptr) file->bank = &open;
  }
}

void OpenFiles::list() {
  if (std::exchange(is_listed_, true)) return;
  troubles_.clear();
  const auto attempt = [&](const auto& work) {
    try {
      work();
    } catch (const NoQuestions&) {
      // A bank starts out so.
      return;
    } catch (const std::exception& error) {
      troubles_.insert(error.what());
    }
  };
  for (auto& [key, one] : banks_) one.is_in_use = one.is_checked = false;
  std::map<BankKey, std::vector<OpenFile*>> by_bank;
  for (auto& entry : files_) {
    OpenFile& file = entry.second;
    file.bank = nullptr;
    file.file = nullptr;
    if (file.path.empty() || is_folder(file.path)) continue;
    file.real = real_path(file.path);
    attempt([&] {
      if (const auto key = bank_of(file)) by_bank[*key].push_back(&file);
    });
  }
  for (const auto& group : by_bank) attempt([&] { list(group.first, group.second); });
}

void OpenFiles::check() {
  list();
  for (auto& [key, one] : banks_) {
    if (std::exchange(one.is_checked, true)) continue;
    one.findings.clear();
    if (!one.is_in_use) continue;
    try {
      one.findings = one.live.check().findings;
      lint::sort_findings(one.findings);
    } catch (const std::exception& error) {
      troubles_.insert(error.what());
    }
  }
}

std::optional<std::string> OpenFiles::with_all_fixes(const OpenFile& file) {
  LiveBank& live = file.bank->live;
  const auto fixable = [&](const std::vector<lint::Finding>& findings) {
    std::vector<lint::Finding> own;
    for (const lint::Finding& finding : findings) {
      if (finding.fix && finding.location.path == file.file->path) own.push_back(finding);
    }
    return own;
  };
  // Should this throw, the next listing gives the bank the editor's text again.
  is_listed_ = false;
  const std::optional<std::string> fixed =
      lint::fix_file(live.workspace(), fixable(file.bank->findings), [&](const std::string& bytes) {
        live.edit(file.file->file, bytes);
        return fixable(live.check().findings);
      });
  is_listed_ = live.edit(file.file->file, file.document.bytes());
  return fixed ? std::optional<std::string>(Document(*fixed).text()) : std::nullopt;
}

}  // namespace qbank::editor::lsp
