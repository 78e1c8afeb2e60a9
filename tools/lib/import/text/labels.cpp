#include "import/text/labels.h"

#include <string>
#include <utility>

#include "import/text/lines.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::importing {

bool reads_as_title(std::string_view line) {
  static const RE2 kTitle(
      R"(\s*(?:#+ .*|(?i:name|date|class|score)\b.*_|(?:.{0,40}\s)?(?i:quiz|test|exam|chapter|unit)"
      R"(|section|part|week|lesson|module|topic|questions|multiple.choice)\b(?:.{0,60}[^\s.?!:;,])?)\s*)");
  return full_match(line, kTitle);
}

std::optional<LetteredLine> read_lettered_line(std::string_view line) {
  static const RE2 kLettered(
      R"((?s)(?:\(([A-Za-z])\)|([A-Za-z])(?:[.)．、）]|(?:: | [-–] )))(.*))");
  std::string bracketed;
  std::string letter;
  std::string_view rest;
  line = trim_typed(line);
  if (!full_match(line, kLettered, &bracketed, &letter, &rest)) return std::nullopt;
  const std::string_view text = trim_typed(rest);
  return LetteredLine{static_cast<std::size_t>(ascii_lower(bracketed + letter)[0] - 'a'),
                      text.empty() || text.size() < line.size() - 2 - bracketed.size(), text};
}

std::vector<std::size_t> marked_options(const Item& item) {
  std::vector<std::size_t> marked;
  for (std::size_t i = 0; i < item.options.size(); ++i) {
    if (item.options[i].correct) marked.push_back(i);
  }
  return marked;
}

}  // namespace qbank::importing
