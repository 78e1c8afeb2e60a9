#include "formats/moodle/categories.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "formats/moodle/names.h"
#include "text/ascii.h"
#include "text/unicode.h"
#include "text/wording.h"

namespace qbank {
namespace {

constexpr std::size_t kLongestMoodleCategory = 255;

// How the category that Moodle makes for each course begins, in its most used languages.
constexpr auto kDefaultCategoryOpenings = std::to_array<std::string_view>(
    {"Default for ", "Por defecto en ", "Défaut pour ", "Standard für ", "Padrão para ",
     "Default per ", "Standaard voor ", "По умолчанию для "});

std::string written_level(std::string_view title) {
  // GIFT does not restore an escape in a category.
  const auto stored = [](const std::string& name) {
    return replace_all(to_moodle_name(name), "\\", "&#92;");
  };
  constexpr std::size_t kFirstCut = 250;
  const std::string line = on_one_spaced_line(title);
  std::string level = stored(line);
  for (std::size_t length = kFirstCut; count_code_points(level) > kLongestMoodleCategory;
       length -= length / 8) {
    level = stored(shorten(line, length));
  }
  level = replace_all(level, "/", "//");
  return (level.starts_with('/') ? " " : "") + level + (level.ends_with('/') ? " " : "");
}

// A slash within a name is doubled.
std::vector<std::string> read_levels(std::string_view path) {
  std::vector<std::string> levels(1);
  for (std::size_t at = 0; at < path.size(); ++at) {
    if (path.substr(at).starts_with("//")) {
      levels.back() += path[at++];
    } else if (path[at] == '/') {
      levels.emplace_back();
    } else {
      levels.back() += path[at];
    }
  }
  for (std::string& level : levels) level = from_moodle_name(trim(level));
  std::erase(levels, "");
  return levels;
}

bool is_default_category(std::string_view name) {
  return std::any_of(kDefaultCategoryOpenings.begin(), kDefaultCategoryOpenings.end(),
                     [&](std::string_view opening) { return name.starts_with(opening); });
}

}  // namespace

std::string moodle_category(const Section& section) {
  std::string path;
  if (!section.exam.empty()) path += '/' + written_level(section.exam);
  if (!section.domain_title.empty()) path += '/' + written_level(section.domain_title);
  return path.empty() ? path : "top" + path;
}

ItemPlace place_of_moodle_category(std::string_view path) {
  const std::vector<std::string> all = read_levels(path);
  std::span<const std::string> levels = all;
  if (!levels.empty() && levels[0].starts_with('$') && levels[0].ends_with('$')) {
    levels = levels.subspan(1);
  }
  if (!levels.empty() && levels[0] == "top") levels = levels.subspan(1);
  if (!levels.empty() && is_default_category(levels[0])) levels = levels.subspan(1);
  return place_of_category(levels);
}

}  // namespace qbank
