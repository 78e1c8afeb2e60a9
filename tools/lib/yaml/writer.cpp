#include "yaml/writer.h"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <cstdint>

#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "yaml/quoting.h"

namespace qbank::yaml {
namespace {

bool needs_escape(char32_t c) {
  const bool is_noncharacter = (c & 0xFFFE) == 0xFFFE || (c >= 0xFDD0 && c <= 0xFDEF);
  return is_control(c) || is_noncharacter || c == 0xFEFF;
}

// yaml-cpp would replace noncharacters, and write \f and \b, which look like TeX gone wrong.
std::string with_escapes(std::string_view text, bool short_forms) {
  std::string quoted = "\"";
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    const auto code = static_cast<std::uint32_t>(c);
    if (short_forms && (c == '\n' || c == '\t')) {
      quoted += c == '\n' ? "\\n" : "\\t";
    } else if (needs_escape(c)) {
      quoted += c > 0xFFFF ? fmt::format("\\U{:08X}", code) : fmt::format("\\u{:04X}", code);
    } else {
      if (c == '"' || c == '\\') quoted += '\\';
      quoted += to_utf8(c);
    }
  }
  return quoted + '"';
}

bool is_only_words(std::string_view text) {
  // An id is the usual text, and need not wait for all the world's letters to be compiled.
  const auto is_in_id = [](char c) { return is_ascii_letter(c) || is_ascii_digit(c); };
  if (!text.empty() && std::ranges::all_of(text, is_in_id)) return true;
  static const RE2 kWords(R"([\pL\d](?:[\pL\pM\d_. -]*[\pL\pM\d.])?)");
  return full_match(text, kWords);
}

}  // namespace

bool needs_yaml_escapes(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (needs_escape(next_code_point(text, at))) return true;
  }
  return false;
}

bool looks_like_other_type(std::string_view text) {
  static const RE2 kOtherType(R"((?i)y|n|yes|no|on|off|true|false|null|~|=|<<|\d+-\d+-\d.*|)"
                              R"([-+]?(?:[\d_.:,-]+(?:e[-+]?\d+)?|0[box][\da-f_]+|\.inf|\.nan))");
  return full_match(text, kOtherType);
}

std::string yaml_double_quoted(std::string_view text) {
  // A tab before "imes" must not be taken for \times.
  const std::string quoted = with_escapes(text, true);
  return with_escapes(text, examine_backslashes(quoted, {0, quoted.size()}).mistaken.empty());
}

std::string yaml_quoted(std::string_view text) {
  if (needs_yaml_escapes(text)) return yaml_double_quoted(text);
  const bool has_only_apostrophes =
      contains(text, "'") && text.find_first_of("\"\\") == std::string_view::npos;
  YAML::Emitter out;
  out << (has_only_apostrophes ? YAML::DoubleQuoted : YAML::SingleQuoted) << std::string(text);
  return {out.c_str(), out.size()};
}

std::string yaml_scalar(std::string_view text) {
  const bool plain = is_only_words(text) && !looks_like_other_type(text);
  return plain ? std::string(text) : yaml_quoted(text);
}

}  // namespace qbank::yaml
