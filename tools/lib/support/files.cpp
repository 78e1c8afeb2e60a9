#include "support/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <random>

#include "support/error.h"

namespace qbank::inline support {
namespace {

[[noreturn]] void fail_to_write(const Path& file, const std::string& reason) {
  throw Error(fmt::format("cannot write {}: {}", file.string(), reason));
}

// Writes the bytes beside the target, and returns where. The name is hidden, so that a file left by
// a kill is never read as a question file.
Path write_beside(const Path& target, std::string_view bytes, bool replaces_original) {
  for (bool made_folder = false;; made_folder = true) {
    Path temporary = target.parent_path() / fmt::format(".qbank-{}.tmp", unique_name());
    File output(temporary, File::Mode::kCreate);
    if (output.error() == std::errc::no_such_file_or_directory && !made_folder) {
      create_folders(target.parent_path());
      continue;
    }
    if (replaces_original) output.take_permissions_of(target);
    output.write(bytes);
    if (replaces_original) output.flush_to_disk();
    output.close();
    if (!output.error()) return temporary;
    remove_entry(temporary);
    fail_to_write(shown_path(target), output.error().message());
  }
}

void replace_file(const Path& target, std::string_view bytes, bool replaces_original) {
  const Path temporary = write_beside(target, bytes, replaces_original);
  if (const std::error_code error = rename_over(temporary, target)) {
    remove_entry(temporary);
    fail_to_write(shown_path(target), error.message());
  }
}

std::string read_to_end(File& input, std::string_view name, std::size_t max_bytes) {
  std::string bytes;
  std::array<char, 65536> chunk{};
  while (const std::size_t got = input.read(chunk)) {
    bytes.append(chunk.data(), got);
    if (bytes.size() > max_bytes) {
      throw Error(fmt::format("{} is larger than {} MB", name, max_bytes >> 20));
    }
  }
  if (input.error()) throw Error(fmt::format("cannot read {}: {}", name, input.error().message()));
  return bytes;
}

}  // namespace

FileContent read_file(const Path& file, std::size_t max_bytes) {
  File input(file, File::Mode::kRead);
  const FileStatus status = input.status();
  if (status.error) return {{}, status.error.message()};
  if (status.kind != FileKind::kFile) return {{}, "it is not an ordinary file"};
  if (status.size > max_bytes) return {{}, "it is too large", true};

  std::string bytes(status.size, '\0');
  std::size_t filled = 0;
  for (std::size_t got = 1; got > 0 && filled < bytes.size(); filled += got) {
    got = input.read(std::span(bytes).subspan(filled));
  }
  if (input.error()) return {{}, input.error().message()};
  bytes.resize(filled);
  return {std::move(bytes), {}};
}

void write_file(const Path& file, std::string_view bytes) {
  if (!exists(file) || is_file(file)) return replace_file(real_path(file), bytes, true);
  if (is_folder(file)) fail_to_write(file, "it is a folder");
  // A device or a pipe must be written to, not replaced.
  File output(file, File::Mode::kWrite);
  output.write(bytes);
  if (output.error()) fail_to_write(file, output.error().message());
}

void check_rewritable(const Path& file, std::string_view expected) {
  if (read_file(file, expected.size()).bytes != expected) {
    fail_to_write(file, "it was changed by something else meanwhile");
  }
  if (!may_write_to(file)) fail_to_write(file, "Permission denied");
}

void rewrite_file(const Path& file, std::string_view expected, std::string_view bytes) {
  check_rewritable(file, expected);
  write_file(file, bytes);
}

bool create_file(const Path& file, std::string_view bytes) {
  const Path temporary = write_beside(file, bytes, false);
  const std::error_code error = rename_to_free_name(temporary, file);
  if (!error) return true;
  remove_entry(temporary);
  if (error != std::errc::file_exists) fail_to_write(file, error.message());
  return false;
}

void replace_derived_file(const Path& file, std::string_view bytes) {
  replace_file(file, bytes, false);
}

void remove_file(const Path& file) {
  const std::error_code error = remove_entry(file);
  if (!error || error == std::errc::no_such_file_or_directory) return;
  throw Error(fmt::format("cannot remove {}: {}", shown_path(file), error.message()));
}

void create_folders(const Path& folder) {
  if (folder.empty() || is_folder(folder)) return;
  if (folder.parent_path() != folder) create_folders(folder.parent_path());
  // Another thread may have been quicker.
  if (const std::error_code error = make_folder(folder); error && !is_folder(folder)) {
    fail_to_write(shown_path(folder), error.message());
  }
}

std::string unique_name() {
  static const unsigned kProcess = std::random_device()();
  static std::atomic<unsigned> count = 0;
  return fmt::format("{:08x}-{}", kProcess, count++);
}

std::string read_stdin(std::size_t max_bytes) {
  File input(Stream::kIn);
  return read_to_end(input, "standard input", max_bytes);
}

std::string read_pipe(const Path& pipe, std::size_t max_bytes) {
  File input(pipe, File::Mode::kReadPipe);
  return read_to_end(input, pipe.string(), max_bytes);
}

void write_stdout(std::string_view bytes) {
  File output(Stream::kOut);
  output.write(bytes);
  if (output.error()) fail_to_write("to standard output", output.error().message());
}

void write_stderr(std::string_view text) { File(Stream::kErr).write(text); }

std::optional<std::vector<FolderEntry>> list_folder(const Path& folder) {
  std::vector<FolderEntry> entries;
  if (read_folder(folder.empty() ? "." : folder, entries)) return std::nullopt;
  std::ranges::sort(entries, {}, &FolderEntry::name);
  return entries;
}

std::vector<std::string> names_in(const Path& folder) {
  std::vector<std::string> names;
  for (FolderEntry& entry : list_folder(folder).value_or(std::vector<FolderEntry>())) {
    names.push_back(std::move(entry.name));
  }
  return names;
}

void for_each_below(const Path& folder, const std::function<bool(const Path&)>& visit) {
  for (const FolderEntry& entry : list_folder(folder).value_or(std::vector<FolderEntry>())) {
    const Path path = folder / entry.name;
    if (visit(path) && entry.kind == FileKind::kFolder) for_each_below(path, visit);
  }
}

Path absolute_path(const Path& path) {
  return from_root(path.empty() ? "." : path).lexically_normal();
}

Path real_path(const Path& path) {
  Path whole = from_root(path.empty() ? "." : path);
  if (const std::optional<Path> real = resolve_links(whole)) return *real;
  // It has no root when the current folder has been deleted.
  if (!whole.is_absolute() || whole.parent_path() == whole) return whole;
  return (real_path(whole.parent_path()) / whole.filename()).lexically_normal();
}

std::string shown_path(const Path& path) {
  const Path absolute = absolute_path(path);
  const Path here = current_folder();
  return is_within(absolute, here) ? absolute.lexically_relative(here) : absolute;
}

Path nearest_above(Path folder, std::string_view name) {
  for (; !exists(folder / name); folder = folder.parent_path()) {
    if (!folder.has_filename()) return {};
  }
  return folder / name;
}

bool is_dead_link(const Path& path) {
  return link_status_of(path).kind == FileKind::kLink && !exists(path);
}

bool is_within(const Path& path, const Path& folder) {
  const std::string& inner = path.string();
  const std::string& outer = folder.string();
  return inner.starts_with(outer) &&
         (inner.size() == outer.size() || outer.ends_with('/') || inner[outer.size()] == '/');
}

}  // namespace qbank::inline support
