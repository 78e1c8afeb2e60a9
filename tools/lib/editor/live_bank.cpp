#include "editor/live_bank.h"

#include <algorithm>
#include <chrono>

#include "lint/bank_results.h"
#include "lint/cache/result_key.h"
#include "support/ascii.h"
#include "support/files.h"

namespace qbank::editor {
namespace {

std::vector<FileStatus> stamps_of(const bank::BankFile& file, const lint::FileResult& result) {
  std::vector<FileStatus> stamps = {status_of(file.file)};
  for (const lint::SeenImage& seen : result.images) {
    const Path image = (Path(file.file).parent_path() / seen.path).lexically_normal();
    // Even a look at a network share would send it the user's credentials.
    if (image.root() != Path(file.file).root()) continue;
    const FileStatus status = status_of(image);
    stamps.push_back(status);
    if (status.kind == FileKind::kAbsent) stamps.push_back(status_of(image.parent_path()));
  }
  return stamps;
}

}  // namespace

LiveBank::LiveBank(lint::RuleFlags flags, unsigned jobs)
    : flags_(std::move(flags)), options_{jobs} {}

void LiveBank::update(bank::Workspace workspace) {
  auto rules = std::make_unique<const lint::RuleSet>(workspace.settings, flags_);
  lint::LintOptions options{options_.jobs};
  options.baseline = lint::Baseline::read(workspace.settings.baseline);
  if (std::string context = lint::context_key(workspace, *rules, options); context != context_) {
    checker_ = std::make_unique<const lint::FileChecker>(
        *rules, options, lint::record_needs(workspace, *rules, options));
    rules_ = std::move(rules);
    context_ = std::move(context);
    workspace_.files.clear();
  }
  std::vector<Kept> kept(workspace.files.size());
  parallel_for(kept.size(), options.jobs, [&](std::size_t i) {
    const bank::BankFile& file = workspace.files[i];
    const auto old =
        std::ranges::lower_bound(workspace_.files, file.file, {}, &bank::BankFile::file);
    if (old == workspace_.files.end() || old->file != file.file) return;
    Kept& one = kept[i] =
        std::move(kept_[static_cast<std::size_t>(old - workspace_.files.begin())]);
    one.is_current = old->path == file.path && old->image_boundary == file.image_boundary &&
                     !workspace.unsaved.contains(file.file) &&
                     (one.result.is_checked || !lint::is_selected(workspace, file, one.result)) &&
                     one.stamps == stamps_of(file, one.result);
    if (!one.is_current) one.stamps.clear();
  });
  kept_ = std::move(kept);
  workspace_ = std::move(workspace);
  options_ = std::move(options);
}

bool LiveBank::edit(const std::string& file, std::string bytes) {
  const auto unsaved = workspace_.unsaved.find(file);
  const auto found = std::ranges::lower_bound(workspace_.files, file, {}, &bank::BankFile::file);
  if (unsaved == workspace_.unsaved.end() || found == workspace_.files.end() || found->file != file)
    return false;
  unsaved->second = std::move(bytes);
  kept_[static_cast<std::size_t>(found - workspace_.files.begin())].is_current = false;
  return true;
}

bool LiveBank::has_stale_files() const { return !std::ranges::all_of(kept_, &Kept::is_current); }

lint::LintResult LiveBank::check(const Reader& reader) {
  check_began_ = std::chrono::system_clock::now();
  const bank::Loader loader(workspace_);
  lint::BankResults results(workspace_);
  const auto result_of = [&](std::size_t i) {
    if (!kept_[i].is_current) renew(workspace_.files[i], kept_[i], loader, reader);
    return kept_[i].result;
  };
  auto file = workspace_.files.begin();
  parallel_in_order(kept_.size(), options_.jobs, result_of,
                    [&](lint::FileResult result) { results.add(*file++, std::move(result)); });
  return results.judge(*rules_, options_);
}

std::map<std::string, std::size_t> LiveBank::tags() const {
  std::map<std::string, std::size_t> uses;
  for (const Kept& kept : kept_) {
    for (const lint::Record& record : kept.result.records) {
      for (const std::string_view tag : split(record.tags, '\n')) ++uses[std::string(tag)];
    }
  }
  uses.erase("");
  return uses;
}

void LiveBank::renew(const bank::BankFile& file, Kept& kept, const bank::Loader& loader,
                     const Reader& reader) const {
  Source source = workspace_.load(file);
  std::string key = lint::result_key(context_, file, source);
  if (key != kept.key || !lint::still_serves(kept.result, workspace_, file, loader)) {
    const bank::QuestionFile content = loader.load(file, std::move(source));
    kept.result = checker_->check(workspace_, file, content);
    if (reader) reader(file, content);
    kept.key = std::move(key);
  }
  kept.is_current = true;
  kept.stamps = stamps_of(file, kept.result);
  const auto is_recent = [&](const FileStatus& stamp) {
    return stamp.changed > check_began_ - kTimeToSettle;
  };
  if (workspace_.unsaved.contains(file.file) || std::ranges::any_of(kept.stamps, is_recent)) {
    kept.stamps.clear();
  }
}

}  // namespace qbank::editor
