#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/system/system.h"

namespace qbank::inline support {

// These follow links.
inline bool exists(const Path& path) { return status_of(path).kind != FileKind::kAbsent; }
inline bool is_file(const Path& path) { return status_of(path).kind == FileKind::kFile; }
inline bool is_folder(const Path& path) { return status_of(path).kind == FileKind::kFolder; }

// Whether anything has the name, even a dead link.
inline bool is_taken(const Path& path) { return link_status_of(path).kind != FileKind::kAbsent; }

struct FileContent {
  std::string bytes;
  std::string error;  // Why the file could not be read, such as "Permission denied".
  bool too_large = false;
};

// Reads a regular file. It never waits on a pipe or a device.
FileContent read_file(const Path& file, std::size_t max_bytes);

// Replaces the file in one step and keeps its mode, so that a crash or a full disk leaves the old
// one. It follows a symlink and creates missing folders. Throws Error.
void write_file(const Path& file, std::string_view bytes);

// The same for a file that was read as `expected`. Throws Error if it has changed, or is read-only.
void rewrite_file(const Path& file, std::string_view expected, std::string_view bytes);

// Throws as that would, and writes nothing.
void check_rewritable(const Path& file, std::string_view expected);

// Writes a new file whole. Returns false, and writes nothing, when the name is taken. It does not
// wait for the disk: no older file is at stake, and thousands may be written at once.
bool create_file(const Path& file, std::string_view bytes);

// Replaces a file that can be made again, in one step, and likewise does not wait for the disk.
void replace_derived_file(const Path& file, std::string_view bytes);

// These two throw Error, unless the work was done already.
void remove_file(const Path& file);
void create_folders(const Path& folder);

// Part of a name that no other call, in any process, is likely to give.
std::string unique_name();

// These throw Error when there is more than `max_bytes`.
std::string read_stdin(std::size_t max_bytes);
std::string read_pipe(const Path& pipe, std::size_t max_bytes);

// Throws Error when the disk is full or the pipe is closed.
void write_stdout(std::string_view bytes);

void write_stderr(std::string_view text);

// By name; nothing if it cannot be listed.
std::optional<std::vector<FolderEntry>> list_folder(const Path& folder);

// The same, but empty then.
std::vector<std::string> names_in(const Path& folder);

// Visits all that lies below the folder, but enters no link, and no folder for which `visit` says
// false.
void for_each_below(const Path& folder, const std::function<bool(const Path&)>& visit);

// Absolute, without `.`, `..` or a final slash. Symlinks stay as they are.
Path absolute_path(const Path& path);

inline Path current_folder() { return absolute_path("."); }

// As absolute_path, with symlinks followed, as far as the path exists.
Path real_path(const Path& path);

// How messages name a path: from the current folder when it lies below it, else in full.
std::string shown_path(const Path& path);

// The file or folder `name` in `folder`, or else in the closest one above it; empty without one.
Path nearest_above(Path folder, std::string_view name);

// Whether it is a symlink that leads to nothing.
bool is_dead_link(const Path& path);

// Whether `path` is `folder` or lies below it, judging by their spelling.
bool is_within(const Path& path, const Path& folder);

}  // namespace qbank::inline support
