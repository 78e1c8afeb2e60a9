#include "yaml/writer.h"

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

}  // namespace qbank
