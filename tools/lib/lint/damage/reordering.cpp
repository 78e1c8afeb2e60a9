#include "lint/damage/reordering.h"

#include <algorithm>
#include <string>
#include <vector>

#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::lint {
namespace {

// Sorted, after the word that joins them. Empty for anything but a short list of plain words.
std::vector<std::string> listed_things(std::string_view option) {
  static const RE2 kList(R"(([a-z][a-z0-9 ,-]*?),? (and|or) ([a-z][a-z0-9 -]*)\.?)");
  const std::string text = ascii_lower(option);
  std::string_view head;
  std::string_view joint;
  std::string_view last;
  if (!full_match(text, kList, &head, &joint, &last) || contains(last, " and ")) return {};
  std::vector<std::string> things{std::string(last)};
  for (const std::string_view thing : split(head, ',')) things.emplace_back(trim(thing));
  std::ranges::sort(things);
  things.emplace_back(joint);
  return things;
}

}  // namespace

bool list_the_same_things(std::string_view a, std::string_view b, std::string_view stem) {
  constexpr std::size_t kLongestList = 80;
  // Only a comma or a stop can change the length.
  if (a.size() > kLongestList || a.size() > b.size() + 2 || b.size() > a.size() + 2) return false;
  const auto is_list = [](std::string_view text) {
    return contains(text, " and ") || contains(text, " or ");
  };
  if (!is_list(a) || !is_list(b)) return false;
  const std::vector<std::string> things = listed_things(a);
  if (things.empty() || things != listed_things(b)) return false;
  // A stem that names two things itself asks for one answer to each.
  static const RE2 kAsksForOrder(
      R"((?i)\b(?:and|respective\w*|order\w*|sequen\w+|first|then|steps?|stages|phases|rank\w*|)"
      R"(hierarchy|workflow|process|arrange\w*|consists?|output|print\w*|from \w+ to)\b|_|`|\.\.\.|…)");
  return !partial_match(stem, kAsksForOrder);
}

}  // namespace qbank::lint
