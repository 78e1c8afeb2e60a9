#include "import/records/documents.h"

#include <algorithm>
#include <string>

#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

std::size_t indent_at(std::string_view text, std::size_t begin) {
  return std::min(text.find_first_not_of(" \t", begin), text.size()) - begin;
}

// Past the brace that closes the one at `begin` and its comma, or else `limit`.
std::size_t end_of_object(std::string_view text, std::size_t begin, std::size_t limit) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = begin; at < limit; ++at) {
    const char c = text[at];
    if (c == '\\') ++at;
    if (c == '"' || c == '\n') in_string = c == '"' && !in_string;
    if (!in_string && c == '{') ++depth;
    if (in_string || c != '}' || --depth > 0) continue;
    const std::size_t next = text.find_first_not_of(" \t\n", at + 1);
    return next < limit && text[next] == ',' ? next + 1 : at + 1;
  }
  return limit;
}

}  // namespace

std::vector<Span> json_entries(std::string_view text) {
  static const RE2 kFirstQuestion(R"("questions"\s*:\s*\[\s*\{\s*("[^"\n]*"))");
  static const RE2 kFirstObject(R"(\[\s*\{\s*("[^"\n]*"))");
  std::string name;
  if (!partial_match(text, kFirstQuestion, &name) && !partial_match(text, kFirstObject, &name)) {
    return {};
  }
  // An option may open with the same field, but stands further right or on the same line.
  std::vector<Span> entries;
  std::size_t indent = std::string_view::npos;
  for (std::size_t at = text.find('['); (at = text.find('{', at)) != std::string_view::npos; ++at) {
    if (!trim(text.substr(at + 1, 256)).starts_with(name)) continue;
    const std::size_t own_indent = indent_at(text, line_start(text, at));
    if (own_indent > indent) continue;
    indent = own_indent;
    if (!entries.empty()) entries.back().end = at;
    entries.push_back({at, text.size()});
    at = line_end(text, at);
  }
  for (Span& entry : entries) entry.end = end_of_object(text, entry.begin, entry.end);
  return entries;
}

std::vector<Span> yaml_entries(std::string_view text) {
  static const RE2 kDash(R"( *-(?: .*)?)");
  static const RE2 kGroup(R"((?m)^[ -]*questions:)");
  const auto line_at = [&](std::size_t at) { return Span{at, line_end(text, at)}.in(text); };
  std::vector<Span> entries;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    at = next_line(text, at);
    if (!full_match(line_at(begin), kDash)) continue;
    std::size_t end = at;
    for (; end < text.size(); end = next_line(text, end)) {
      const std::string_view content = trim(line_at(end));
      const bool counts = !content.empty() && !content.starts_with('#');
      if (counts && indent_at(text, end) <= indent_at(text, begin)) break;
    }
    if (partial_match(Span{begin, end}.in(text), kGroup)) continue;
    entries.push_back({begin, end});
    at = end;
  }
  return entries;
}

}  // namespace qbank::importing
