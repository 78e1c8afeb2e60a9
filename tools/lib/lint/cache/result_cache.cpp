#include "lint/cache/result_cache.h"

#include <algorithm>
#include <functional>

#include "lint/cache/packed_result.h"
#include "lint/cache/packing.h"
#include "support/digest.h"
#include "support/error.h"
#include "support/files.h"
#include "support/input_limits.h"
#include "support/process.h"

namespace qbank::lint {
namespace {

// A file's name decides whether it starts a shard, so that one more file disturbs no other shard.
constexpr std::size_t kUsualFilesInShard = 128;
constexpr std::size_t kDigestBytes = 64;
constexpr std::uint64_t kMostCacheBytes = 512 * kMegabyte;
constexpr std::uint64_t kMostShardBytes = kMostCacheBytes / 4;
constexpr std::size_t kMostShards = 2000;

std::string_view stored_under(std::string_view key, const auto& entries) {
  const auto found = std::ranges::lower_bound(entries, std::pair(key, std::string_view()));
  return found != entries.end() && found->first == key ? found->second : std::string_view();
}

}  // namespace

Path default_cache_folder() {
  Path base = environment_variable("XDG_CACHE_HOME");
  if (!base.is_absolute()) base = system_cache_folder();
  return base.empty() ? base : base / "qbank" / "results";
}

ResultCache::ResultCache(Path folder, const std::vector<bank::BankFile>& files)
    : folder_(std::move(folder)) {
  shard_of_file_.reserve(files.size());
  for (const bank::BankFile& file : files) {
    if (shards_.empty() || std::hash<std::string>()(file.file) % kUsualFilesInShard == 0) {
      shards_.emplace_back().file = folder_ / short_digest(file.file + '\n' + file.path);
      shards_.back().first = shard_of_file_.size();
    }
    shards_.back().entries.emplace_back();
    shard_of_file_.push_back(&shards_.back());
  }
}

std::optional<FileResult> ResultCache::find(std::size_t file, std::string key) {
  Shard& shard = *shard_of_file_[file];
  std::call_once(shard.read, [&] { read(shard); });
  const std::string_view packed = stored_under(key, shard.stored_entries);
  shard.entries[file - shard.first].key = std::move(key);
  return packed.empty() ? std::nullopt : unpack_result(packed);
}

void ResultCache::finish(std::size_t file, const FileResult* fresh) {
  Shard& shard = *shard_of_file_[file];
  if (fresh != nullptr) {
    shard.entries[file - shard.first].packed = pack_result(*fresh);
    shard.has_changed = true;
  }
  const std::size_t files = shard.entries.size();
  if (++shard.finished < files) return;
  if (shard.has_changed) write(shard);
  shard.entries = std::vector<Entry>();
  shard.stored_entries.clear();
  std::string().swap(shard.stored);
}

void ResultCache::read(Shard& shard) {
  shard.stored = read_file(shard.file, kMostShardBytes).bytes;
  if (shard.stored.size() < kDigestBytes) return;
  const std::string_view body(shard.stored.data(), shard.stored.size() - kDigestBytes);
  if (!shard.stored.ends_with(sha256_hex(body))) return;
  for (Unpacker unpacker(body); !unpacker.is_done() && unpacker.is_sound();) {
    auto& [key, packed] = shard.stored_entries.emplace_back();
    unpacker.take(key, packed);
  }
  std::ranges::sort(shard.stored_entries);
}

void ResultCache::write(const Shard& shard) {
  Packer packer;
  std::size_t size = shard.stored.size() + kDigestBytes;
  for (const Entry& entry : shard.entries) size += entry.packed.size() + 2 * kDigestBytes;
  packer.bytes.reserve(size);
  for (const Entry& entry : shard.entries) {
    packer.add(entry.key,
               entry.packed.empty() ? stored_under(entry.key, shard.stored_entries) : entry.packed);
  }
  packer.bytes += sha256_hex(packer.bytes);
  if (packer.bytes.size() > kMostShardBytes) return;
  try {
    create_folders(folder_.parent_path());
    // Results quote questions and their keys, which other users of the machine must not read.
    make_folder(folder_, true);
    replace_derived_file(shard.file, packer.bytes);
    has_written_ = true;
  } catch (const Error&) {
    return;  // The next run takes as long as this one.
  }
}

void ResultCache::trim() const {
  if (!has_written_) return;
  std::vector<std::pair<FileStatus, Path>> files;
  for (const std::string& name : names_in(folder_)) {
    files.emplace_back(link_status_of(folder_ / name), folder_ / name);
  }
  std::ranges::sort(files, std::greater(), [](const auto& file) { return file.first.changed; });
  std::uint64_t bytes = 0;
  for (std::size_t i = 0; i < files.size(); ++i) {
    bytes += files[i].first.size;
    if (i >= kMostShards || bytes > kMostCacheBytes) remove_entry(files[i].second);
  }
}

}  // namespace qbank::lint
