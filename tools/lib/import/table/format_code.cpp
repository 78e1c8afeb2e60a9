#include "import/table/number_format.h"

#include <algorithm>

#include "support/ascii.h"
#include "support/unicode.h"

namespace qbank::importing {
namespace {

void add_bracketed(std::string_view inside, FormatSection& section) {
  const std::string lower = ascii_lower(inside);
  if (inside.starts_with('$')) {
    section.push_back({std::string(inside.substr(1, inside.find('-') - 1)), true});  // [$€-407]
  } else if (!lower.empty() && lower.find_first_not_of("hms") == std::string::npos) {
    section.push_back({'[' + lower + ']'});
  }
}

std::size_t symbol_length(std::string_view rest) {
  for (const std::string_view word : {"general", "am/pm", "a/p", "e+", "e-"}) {
    if (rest.starts_with(word)) return word.size();
  }
  if (contains("ymdhs", rest.substr(0, 1))) {
    return std::min(rest.find_first_not_of(rest[0]), rest.size());
  }
  return contains("0#?.,%/@", rest.substr(0, 1)) ? 1 : 0;
}

}  // namespace

std::vector<FormatSection> format_sections(std::string_view code) {
  const std::string lower = ascii_lower(code);
  std::vector<FormatSection> sections(1);
  for (std::size_t at = 0; at < code.size();) {
    const char c = code[at];
    if (c == ';') {
      sections.emplace_back();
      ++at;
    } else if (c == '"' || c == '[') {
      const std::size_t end = std::min(code.find(c == '"' ? '"' : ']', at + 1), code.size());
      const std::string_view inside = code.substr(at + 1, end - at - 1);
      if (c == '"') sections.back().push_back({std::string(inside), true});
      if (c == '[') add_bracketed(inside, sections.back());
      at = end + 1;
    } else if (const std::size_t length = symbol_length(std::string_view(lower).substr(at))) {
      sections.back().push_back({lower.substr(at, length)});
      at += length;
    } else {
      const bool pads = c == '_' || c == '*';
      if ((pads || c == '\\') && ++at == code.size()) break;
      const std::string character = to_utf8(next_code_point(code, at));
      if (!pads) sections.back().push_back({character, true});
    }
  }
  return sections;
}

bool is_date_format(const FormatSection& section) {
  return std::any_of(section.begin(), section.end(), [](const FormatToken& token) {
    return !token.literal && contains("ymdhs[", token.text.substr(0, 1));
  });
}

}  // namespace qbank::importing
