#pragma once

// All that qbank asks of the operating system. posix.cpp and windows.cpp each define it whole.
// Text is UTF-8. Nothing here throws or prints.

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "support/system/path.h"

namespace qbank::inline support {

#ifdef _WIN32
inline constexpr bool kIsWindows = true;
#else
inline constexpr bool kIsWindows = false;
#endif

enum class FileKind : std::uint8_t { kAbsent, kFile, kFolder, kLink, kPipe, kDevice };

struct FileStatus {
  FileKind kind = FileKind::kAbsent;
  std::uint64_t size = 0;
  std::array<std::uint64_t, 2> identity = {};  // The same under each of a file's names.
  std::chrono::sys_seconds changed = {};
  std::error_code error = {};  // Why it counts as absent.

  bool operator==(const FileStatus&) const = default;
};

FileStatus status_of(const Path& path);

// The same for a link itself. A junction is a link.
FileStatus link_status_of(const Path& path);

bool may_write_to(const Path& file);

struct FolderEntry {
  std::string name;
  FileKind kind = FileKind::kAbsent;  // As link_status_of gives it.
};

// In no order. Returns an error if the folder cannot be listed whole.
std::error_code read_folder(const Path& folder, std::vector<FolderEntry>& entries);

// From a root, with its links as they are.
Path from_root(const Path& path);

// With its links followed; nothing unless it exists.
std::optional<Path> resolve_links(const Path& path);

// What a link says; empty if that cannot be read.
Path link_target(const Path& link);

Path temporary_folder();

// Where the system has users keep what can be made again; empty when that is not known.
Path system_cache_folder();

// Each of these fails with std::errc::file_exists when the name is taken.
std::error_code make_folder(const Path& folder, bool is_private = false);
std::error_code rename_to_free_name(const Path& from, const Path& to);

// In one step: a reader sees the old file or the new one.
std::error_code rename_over(const Path& from, const Path& to);

// A file, a link or an empty folder.
std::error_code remove_entry(const Path& path);

enum class Stream : std::uint8_t { kIn, kOut, kErr };

class File {
 public:
  enum class Mode : std::uint8_t {
    kRead,  // Never waits for a pipe to get a writer.
    kReadPipe,
    kWrite,   // To one that exists.
    kCreate,  // One that does not.
  };

  File(const Path& path, Mode mode);
  explicit File(Stream stream);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { close(); }

  // Of opening it, or of the first call that failed. Later calls then do nothing.
  std::error_code error() const { return error_; }

  FileStatus status();
  std::size_t read(std::span<char> buffer);  // 0 at the end.
  void write(std::string_view bytes);
  void take_permissions_of(const Path& file);
  void flush_to_disk();
  void close();

 private:
  std::intptr_t handle_ = -1;
  bool is_own_ = false;
  std::error_code error_;
};

// Waits until no other process holds the folder, and holds it until this one ends, however it ends.
// Where the disk has no locks, as on some shared drives, it does nothing.
void lock_folder(const Path& folder);

bool is_terminal(Stream stream);

// Readies a terminal for ANSI colours. Returns false if it is none, or cannot show them.
bool enable_colors(Stream stream);

// Readies the process, and returns its arguments without its name.
std::vector<std::string> start_program(int argc, char** argv);

// Each is NAME=value.
std::vector<std::string> all_variables();

// Runs a program from PATH to its end, with its output in two new files. Returns an error when it
// cannot be started.
std::error_code run_program(const std::vector<std::string>& arguments,
                            const std::vector<std::string>& variables, const Path& out,
                            const Path& err, bool& succeeded);

std::chrono::year_month_day local_date();

}  // namespace qbank::inline support
