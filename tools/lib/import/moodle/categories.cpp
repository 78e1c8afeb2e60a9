#include "import/moodle/parts.h"

#include <algorithm>
#include <array>
#include <span>

#include "formats/moodle_names.h"
#include "support/ascii.h"

namespace qbank::importing {
namespace {

// How the category that Moodle makes for each course begins, in its most used languages.
constexpr auto kDefaultCategoryOpenings = std::to_array<std::string_view>(
    {"Default for ", "Por defecto en ", "Défaut pour ", "Standard für ", "Padrão para ",
     "Default per ", "Standaard voor ", "По умолчанию для "});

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
  for (std::string& level : levels) level = formats::from_moodle_name(trim(level));
  std::erase(levels, "");
  return levels;
}

bool is_default_category(std::string_view name) {
  return std::any_of(kDefaultCategoryOpenings.begin(), kDefaultCategoryOpenings.end(),
                     [&](std::string_view opening) { return name.starts_with(opening); });
}

}  // namespace

Place place_of_moodle_category(std::string_view path) {
  const std::vector<std::string> all = read_levels(path);
  std::span<const std::string> levels = all;
  if (!levels.empty() && levels[0].starts_with('$') && levels[0].ends_with('$')) {
    levels = levels.subspan(1);
  }
  if (!levels.empty() && levels[0] == "top") levels = levels.subspan(1);
  if (!levels.empty() && is_default_category(levels[0])) levels = levels.subspan(1);
  return place_of_category(levels);
}

}  // namespace qbank::importing
