#include "formats/moodle/categories.h"

#include <algorithm>
#include <array>
#include <span>

#include "formats/export/labels.h"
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

// GIFT does not restore an escape in a category.
std::string stored_level(const std::string& line) {
  return replace_all(to_moodle_name(line), "\\", "&#92;");
}

bool fits_a_level(const std::string& line) {
  return count_code_points(stored_level(line)) <= kLongestMoodleCategory;
}

std::string written_level(std::string_view title) {
  constexpr std::size_t kFirstCut = 250;
  const std::string line = on_one_spaced_line(title);
  std::string kept = line;
  for (std::size_t length = kFirstCut; !fits_a_level(kept); length -= length / 8) {
    kept = shorten(line, length);
  }
  const std::string level = replace_all(stored_level(kept), "/", "//");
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

std::vector<std::string> moodle_category_alterations(const Section& section) {
  if (fits_a_level(on_one_spaced_line(section.exam)) &&
      fits_a_level(on_one_spaced_line(section.domain_title))) {
    return {};
  }
  return {"the name of a category is cut to 255 characters"};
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
