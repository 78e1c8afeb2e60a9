#include "bank/walk.h"

#include <dirent.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <optional>
#include <utility>

#include "text/ascii.h"
#include "text/files.h"

namespace qbank {
namespace {

struct FolderEntry {
  std::string name;
  bool is_folder = false;
  bool is_link = false;
};

std::string joined(const std::string& folder, const std::string& name) {
  return folder.ends_with('/') ? folder + name : folder + '/' + name;
}

// By name; nothing if it cannot be listed. std::filesystem would take each path apart.
std::optional<std::vector<FolderEntry>> list_folder(const std::string& folder) {
  const auto close_folder = [](DIR* open) { closedir(open); };
  const std::unique_ptr<DIR, decltype(close_folder)> stream(opendir(folder.c_str()), close_folder);
  if (!stream) return std::nullopt;
  std::vector<FolderEntry> entries;
  while (true) {
    errno = 0;
    const dirent* entry = readdir(stream.get());
    if (entry == nullptr) break;
    auto type = entry->d_type;
    // Some file systems do not tell the type in a listing.
    if (struct stat status{};
        type == DT_UNKNOWN && lstat(joined(folder, entry->d_name).c_str(), &status) == 0) {
      type = IFTODT(status.st_mode);
    }
    entries.push_back({entry->d_name, type == DT_DIR, type == DT_LNK});
  }
  if (errno != 0) return std::nullopt;
  std::ranges::sort(entries, {}, &FolderEntry::name);
  return entries;
}

}  // namespace

bool is_bank_file_name(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (name.starts_with('.') || dot == std::string_view::npos) return false;
  const std::string extension = ascii_lower(name.substr(dot));
  return extension == ".yaml" || extension == ".yml" || extension == ".json";
}

bool is_reference_file_name(std::string_view name) {
  return is_bank_file_name(name) || ascii_lower(name).ends_with(".jsonl");
}

std::vector<FoundFile> Walker::walk(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path start = real_path(path);
  visit({path, start}, std::filesystem::is_directory(path, error));
  // Links come last, so that a file is known by its own name where it has one.
  while (!links_.empty()) {
    std::vector<std::string> links = std::exchange(links_, {});
    std::sort(links.begin(), links.end());
    for (const std::string& link : links) {
      const std::filesystem::path target = real_path(link);
      const bool leads_back_out = is_within(start, target);
      if (!leads_back_out) visit({link, target}, std::filesystem::is_directory(link, error));
    }
  }
  return std::exchange(found_, {});
}

void Walker::visit(FoundFile entry, bool is_folder) {
  const std::string_view name = std::string_view(entry.path).substr(entry.path.rfind('/') + 1);
  if ((!is_folder && !is_wanted_name_(name)) || is_excluded_(entry.path)) return;
  // Two exam folders may share one blueprint through a link.
  if (!seen_.insert(name == kBlueprintName ? entry.path : entry.real).second) return;
  const auto children = is_folder ? list_folder(entry.path) : std::nullopt;
  if (!children) return found_.push_back(std::move(entry));
  for (const FolderEntry& child : *children) {
    if (child.name.starts_with('.')) continue;
    if (child.is_link) {
      links_.push_back(joined(entry.path, child.name));
    } else {
      visit({joined(entry.path, child.name), joined(entry.real, child.name)}, child.is_folder);
    }
  }
}

}  // namespace qbank
