#include "formats/export/folder_writer.h"

#include <fmt/core.h>

#include <map>

#include "text/ascii.h"
#include "text/digest.h"
#include "text/error.h"
#include "text/files.h"
#include "text/input_limits.h"
#include "text/parallel.h"

namespace qbank {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kOwnFilesName = ".qbank-files";
constexpr std::string_view kOwnFilesHeading =
    "# qexport wrote these files, and may replace or remove them. It leaves all others alone.\n";
constexpr std::string_view kBeingWritten = "-";
constexpr std::size_t kLargestOwnFile = 512 * kMegabyte;

// Digests by name.
using OwnFiles = std::map<std::string, std::string, std::less<>>;

OwnFiles read_own_files(const fs::path& folder) {
  const std::string text = with_lf(read_file(folder / kOwnFilesName, kLargestOwnFile).bytes);
  OwnFiles own;
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t gap = line.find(' ');
    if (line.starts_with('#') || gap == std::string_view::npos) continue;
    own.emplace(line.substr(gap + 1), line.substr(0, gap));
  }
  return own;
}

void write_own_files(const fs::path& folder, const OwnFiles& own) {
  std::string text(kOwnFilesHeading);
  for (const auto& [name, digest] : own) text += fmt::format("{} {}\n", digest, name);
  write_file(folder / kOwnFilesName, text);
}

// A file that already has our content is no obstacle, so a folder that lost its list can be reused.
void require_free_names(const fs::path& folder, std::span<const OutputFile> files,
                        const OwnFiles& own) {
  for (const OutputFile& file : files) {
    const fs::path path = folder / file.name;
    std::error_code error;
    if (own.contains(file.name) || !fs::exists(fs::symlink_status(path, error))) continue;
    if (read_file(path, kLargestOwnFile).bytes == file.render()) continue;
    throw Error(
        fmt::format("{} is in the way, and qexport did not write it; move it, or name "
                    "another folder",
                    path.string()));
  }
}

// What someone has changed since is theirs now, and no name in the list leads out of the folder.
void remove_stale_file(const fs::path& folder, const std::string& name, std::string_view digest) {
  const fs::path path = folder / name;
  std::error_code error;
  if (!is_within(real_path(path), folder) ||
      !fs::is_regular_file(fs::symlink_status(path, error))) {
    return;
  }
  if (digest != kBeingWritten && digest != short_digest(read_file(path, kLargestOwnFile).bytes)) {
    return;
  }
  if (!fs::remove(path, error) && error) {
    throw Error(fmt::format("cannot remove {}: {}", shown_path(path), error.message()));
  }
  // Only an empty folder goes.
  fs::path parent = real_path(path.parent_path());
  while (parent != folder && fs::remove(parent, error)) parent = parent.parent_path();
}

}  // namespace

void write_folder(const fs::path& folder, std::span<const OutputFile> files, unsigned jobs) {
  std::error_code error;
  if (fs::exists(folder, error) && !fs::is_directory(folder, error)) {
    throw Error(folder.string() + " is a file; this format needs a folder");
  }
  OwnFiles stale = read_own_files(folder);
  require_free_names(folder, files, stale);

  // Claiming the names first lets the next run finish one that was cut short.
  OwnFiles own = stale;
  for (const OutputFile& file : files) {
    own[file.name] = kBeingWritten;
    stale.erase(file.name);
  }
  write_own_files(folder, own);

  // Stale ones go first, since some file systems do not tell `Q1.html` from `q1.html`.
  const fs::path real_folder = real_path(folder);
  for (const auto& [name, digest] : stale) {
    remove_stale_file(real_folder, name, digest);
    own.erase(name);
  }
  parallel_for(files.size(), jobs, [&](std::size_t i) {
    const std::string bytes = files[i].render();
    const fs::path path = folder / files[i].name;
    // An unchanged file keeps its time, which spares uploads and browsers' caches.
    if (read_file(path, bytes.size()).bytes != bytes) replace_derived_file(path, bytes);
    own.find(files[i].name)->second = short_digest(bytes);
  });
  write_own_files(folder, own);
}

}  // namespace qbank
