#include "text/json.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cstdint>

#include "text/ascii.h"
#include "text/unicode.h"

namespace qbank {

std::string dump_json(const Json& value, int indent) {
  // A path need not be UTF-8, and must not stop a report.
  std::string text = value.dump(indent, ' ', false, Json::error_handler_t::replace);
  // GitHub's runner would obey "##[command]" in a log.
  if (contains(text, "##[")) text = replace_all(text, "##[", "##\\u005b");
  if (is_ascii(text) && !contains(text, "\x7F")) return text;

  // The library escapes C0 codes only.
  std::string safe;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const char32_t c = next_code_point(text, at);
    if (c < 0x7F || !is_control(c)) continue;
    safe.append(text, copied, start - copied);
    safe += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(c));
    copied = at;
  }
  return safe.append(text, copied);
}

}  // namespace qbank
