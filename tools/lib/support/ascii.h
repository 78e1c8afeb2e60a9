#pragma once

// Byte-level string helpers. They are safe on UTF-8 and ignore the locale.

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace qbank::inline support {

inline bool is_line_break(char c) { return c == '\n' || c == '\r'; }
inline bool is_space_or_tab(char c) { return c == ' ' || c == '\t'; }
inline bool is_ascii_space(char c) { return is_space_or_tab(c) || is_line_break(c); }
inline bool is_ascii_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

template <typename Range, typename Value>
bool is_one_of(const Value& value, const Range& range) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

// The first position from `at` on that holds a byte outside ASCII, or the end of the text.
inline std::size_t skip_ascii(std::string_view text, std::size_t at) {
  for (std::uint64_t block = 0; at + sizeof block <= text.size(); at += sizeof block) {
    std::memcpy(&block, text.data() + at, sizeof block);
    if ((block & 0x8080808080808080) != 0) break;
  }
  while (at < text.size() && static_cast<unsigned char>(text[at]) < 0x80) ++at;
  return at;
}

// The same for a byte that is neither printable ASCII nor a line feed, or that is `stop`.
std::size_t skip_plain_text(std::string_view text, std::size_t at, char stop = '\0');

// Nothing but the characters from a space to a tilde.
inline bool is_visible_ascii(std::string_view text) {
  return skip_plain_text(text, 0, '\n') == text.size();
}

inline bool is_ascii(std::string_view text) { return skip_ascii(text, 0) == text.size(); }
std::string ascii_lower(std::string_view text);

// These remove spaces, tabs and line breaks.
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);

// Turns CRLF and CR into LF.
std::string with_lf(std::string_view text);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::vector<std::string_view> split(std::string_view text, char separator);

// Where the line that holds `offset` starts, and where it ends before its line break.
std::size_t line_start(std::string_view text, std::size_t offset);
std::size_t line_end(std::string_view text, std::size_t offset);

// Where the line after the one that holds `offset` starts, or the end of the text.
std::size_t next_line(std::string_view text, std::size_t offset);

}  // namespace qbank::inline support
