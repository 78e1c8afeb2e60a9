#include "yaml/writer.h"

#include <re2/re2.h>
#include <yaml-cpp/emitter.h>

#include "text/ascii.h"
#include "text/unicode.h"

namespace qbank {
namespace {

bool needs_escapes(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    if (c < 0x20 || (c >= 0x7F && c <= 0x9F)) return true;
  }
  return false;
}

}  // namespace

std::string yaml_quoted(std::string_view text) {
  const bool has_only_apostrophes =
      contains(text, "'") && text.find_first_of("\"\\") == std::string_view::npos;
  YAML::Emitter out;
  out << (has_only_apostrophes || needs_escapes(text) ? YAML::DoubleQuoted : YAML::SingleQuoted)
      << std::string(text);
  return {out.c_str(), out.size()};
}

std::string yaml_scalar(std::string_view text) {
  static const RE2 kWords(R"([\pL\d](?:[\pL\pM\d_. -]*[\pL\pM\d.])?)");
  static const RE2 kOtherType(
      R"((?i)y|n|yes|no|on|off|true|false|null|[\d_.-]+(?:e-?\d+)?|0[box][\da-f_]+|\d+-\d+-\d.*)");
  const bool plain = RE2::FullMatch(text, kWords) && !RE2::FullMatch(text, kOtherType);
  return plain ? std::string(text) : yaml_quoted(text);
}

}  // namespace qbank
