#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "lint/file_check.h"

namespace qbank::lint {

// The user's folder for it; empty when there is none.
Path default_cache_folder();

// The results of a bank's files, kept on disk between runs. Neighbours share one file there, a
// shard, which is read when the first needs it and written when the last is done. Whatever goes
// wrong with a shard, its files are only checked again. Threads may work on different files.
class ResultCache {
 public:
  ResultCache(Path folder, const std::vector<bank::BankFile>& files);

  // `file` is an index into the files, and `key` its `result_key`.
  std::optional<FileResult> find(std::size_t file, std::string key);

  // Once for each file, after `find`. `fresh` is null when the result that it gave stands.
  void finish(std::size_t file, const FileResult* fresh);

  // Removes the oldest shards of any bank, if there are too many.
  void trim() const;

 private:
  struct Entry {
    std::string key;
    std::string packed;
  };

  struct Shard {
    Path file;
    std::size_t first = 0;
    std::vector<Entry> entries;  // One for each of its files.
    std::once_flag read;
    std::string stored;
    std::vector<std::pair<std::string_view, std::string_view>> stored_entries;  // Sorted.
    std::atomic<std::size_t> finished = 0;
    std::atomic<bool> has_changed = false;
  };

  static void read(Shard& shard);
  void write(const Shard& shard);

  Path folder_;
  std::deque<Shard> shards_;
  std::vector<Shard*> shard_of_file_;
  std::atomic<bool> has_written_ = false;
};

}  // namespace qbank::lint
