#include "support/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <vector>

#include "support/ascii.h"

namespace qbank::inline support {
namespace {

const utf8proc_uint8_t* as_bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_int32_t as_int(char32_t code_point) { return static_cast<utf8proc_int32_t>(code_point); }

void sort_combining_marks(std::vector<utf8proc_int32_t>& points) {
  const auto rank = [](utf8proc_int32_t c) { return utf8proc_get_property(c)->combining_class; };
  for (auto first = points.begin(); first != points.end();) {
    const auto last = std::find_if(first, points.end(), [&](auto c) { return rank(c) == 0; });
    if (last - first > 1) {
      std::stable_sort(first, last, [&](auto a, auto b) { return rank(a) < rank(b); });
    }
    first = last == points.end() ? last : last + 1;
  }
}

// The steps of utf8proc_map, whose own sort takes minutes over a long run of combining marks.
std::string map_unicode(std::string_view text, int flags) {
  if (find_invalid_utf8(text)) return std::string(text);
  const auto options = static_cast<utf8proc_option_t>(flags);
  std::vector<utf8proc_int32_t> points;
  points.reserve(text.size() + 1);
  std::array<utf8proc_int32_t, 32> parts{};
  for (std::size_t at = 0; at < text.size();) {
    const auto count = utf8proc_decompose_char(as_int(next_code_point(text, at)), parts.data(),
                                               parts.size(), options, nullptr);
    points.insert(points.end(), parts.begin(), parts.begin() + count);
  }
  sort_combining_marks(points);
  const auto count = static_cast<utf8proc_ssize_t>(points.size());
  points.push_back(0);  // Room for the NUL that ends the UTF-8, which is written in place.
  const auto size = utf8proc_reencode(points.data(), count, options);
  return {reinterpret_cast<const char*>(points.data()), static_cast<std::size_t>(size)};
}

// Ranges in which every character is already composed and never joins the one before it.
bool is_nfc_stable(char32_t c) {
  return c < 0x300 || (c >= 0x390 && c <= 0x482) || (c >= 0x2002 && c <= 0x20CF) ||
         (c >= 0x2190 && c <= 0x2328) || (c >= 0x3000 && c <= 0x3029) ||
         (c >= 0x3041 && c <= 0x3096) || (c >= 0x30A0 && c <= 0x30FF) ||
         (c >= 0x4E00 && c <= 0x9FFF) || (c >= 0xAC00 && c <= 0xD7A3) ||
         (c >= 0xFF01 && c <= 0xFF60);
}

// Calls `accept` on each code point until it returns false.
template <typename Predicate>
bool all_code_points(std::string_view text, Predicate accept) {
  for (std::size_t at = 0; at < text.size();) {
    if (!accept(next_code_point(text, at))) return false;
  }
  return true;
}

}  // namespace

char32_t next_code_point(std::string_view text, std::size_t& offset) {
  const auto first = static_cast<unsigned char>(text[offset]);
  if (first < 0x80) {
    ++offset;
    return first;
  }
  utf8proc_int32_t code_point = 0;
  const auto size = utf8proc_iterate(
      as_bytes(text) + offset, static_cast<utf8proc_ssize_t>(text.size() - offset), &code_point);
  offset += size < 0 ? 1 : static_cast<std::size_t>(size);
  return size < 0 ? kReplacementCharacter : static_cast<char32_t>(code_point);
}

std::string to_utf8(char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(as_int(code_point), bytes.data());
  return {bytes.begin(), bytes.begin() + size};
}

std::size_t count_code_points(std::string_view text) {
  return text.size() -
         static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_utf8_continuation));
}

std::optional<std::size_t> find_invalid_utf8(std::string_view text) {
  for (std::size_t at = skip_ascii(text, 0); at < text.size(); at = skip_ascii(text, at)) {
    const std::size_t start = at;
    if (next_code_point(text, at) == kReplacementCharacter && at == start + 1) return start;
  }
  return std::nullopt;
}

std::string to_nfc(std::string text) {
  for (std::size_t at = skip_ascii(text, 0); at < text.size(); at = skip_ascii(text, at)) {
    if (!is_nfc_stable(next_code_point(text, at)))
      return map_unicode(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  }
  return text;
}

std::string fold_case(std::string_view text) {
  if (is_ascii(text)) return ascii_lower(text);
  return map_unicode(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

bool is_blank(std::string_view text) {
  return all_code_points(text, [](char32_t c) {
    if (c < 0x80) return is_ascii_space(static_cast<char>(c));
    const auto category = utf8proc_category(as_int(c));
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || category == UTF8PROC_CATEGORY_CF;
  });
}

bool is_control(char32_t code_point) {
  return code_point < 0x20 || (code_point >= 0x7F && code_point <= 0x9F) ||
         (code_point >= 0x2028 && code_point <= 0x202E) ||
         (code_point >= 0x2066 && code_point <= 0x2069);
}

bool starts_new_character(char32_t before, char32_t after) {
  if (before < 0x80 && after < 0x80) return before != '\r' || after != '\n';
  return utf8proc_grapheme_break(as_int(before), as_int(after));
}

std::size_t display_width(std::string_view text) {
  if (is_visible_ascii(text)) return text.size();
  std::size_t width = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    // Decomposed Hangul vowels and finals share the cell of their leading consonant.
    if (c >= 0x1160 && c <= 0x11FF) continue;
    width += static_cast<std::size_t>(utf8proc_charwidth(as_int(c)));
  }
  return width;
}

}  // namespace qbank::inline support
