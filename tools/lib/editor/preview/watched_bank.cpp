#include "editor/preview/watched_bank.h"

#include <algorithm>
#include <mutex>
#include <utility>

#include "bank/answer_store.h"

namespace qbank::editor::preview {
namespace {

// So that several pages cost little more than one.
constexpr std::chrono::milliseconds kRestBetweenLooks(200);

// A page may outlive its server, and must not take the next one's numbers for those it knows.
std::uint64_t first_number() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return static_cast<std::uint64_t>(duration_cast<std::chrono::microseconds>(now).count());
}

// What bears on the findings or the page, though no question file need be read again.
std::optional<std::vector<FileStatus>> stamps_beside_questions(const bank::Workspace& workspace) {
  std::vector<FileStatus> stamps = {status_of(workspace.settings.file),
                                    status_of(workspace.settings.baseline),
                                    status_of(bank::answer_store_of(workspace))};
  for (const auto& file : workspace.blueprint_files) stamps.push_back(status_of(file.file));
  for (const auto& file : workspace.overlooked) stamps.push_back(status_of(file.file));
  const auto settled = std::chrono::system_clock::now() - kTimeToSettle;
  const auto is_recent = [&](const FileStatus& stamp) { return stamp.changed > settled; };
  return std::ranges::any_of(stamps, is_recent) ? std::nullopt : std::optional(stamps);
}

}  // namespace

WatchedBank::WatchedBank(bank::Request request)
    : request_(std::move(request)), version_(first_number()), next_serial_(version_) {}

void WatchedBank::refresh() {
  if (std::chrono::steady_clock::now() < next_look_) return;
  try {
    look();
    trouble_.clear();
  } catch (const std::exception& error) {
    files_.clear();
    stamps_.reset();
    if (std::exchange(trouble_, error.what()) != error.what()) ++version_;
  }
  next_look_ = std::chrono::steady_clock::now() + kRestBetweenLooks;
}

void WatchedBank::look() {
  const std::size_t count = workspace().files.size();
  live_.update(bank::discover_one(request_));
  auto stamps = stamps_beside_questions(workspace());
  if (stamps && stamps == stamps_ && count == workspace().files.size() &&
      !live_.has_stale_files()) {
    return;
  }
  check();
  stamps_ = std::move(stamps);
  ++version_;
}

void WatchedBank::check() {
  std::mutex mutex;
  const auto read = [&](const bank::BankFile& file, const bank::QuestionFile& content) {
    std::vector<Heading> headings = headings_of(workspace(), file, content);
    const std::lock_guard lock(mutex);
    outlines_[file.file].renew(std::move(headings), content.problems.empty(), next_serial_);
  };
  findings_ = live_.check(read).findings;
  lint::sort_findings(findings_);
  if (outlines_.size() > workspace().files.size()) {
    std::erase_if(outlines_, [&](const auto& outline) {
      return !std::ranges::binary_search(workspace().files, outline.first, {},
                                         &bank::BankFile::file);
    });
  }
  files_ = list_files(workspace(), outlines_, findings_);
}

}  // namespace qbank::editor::preview
