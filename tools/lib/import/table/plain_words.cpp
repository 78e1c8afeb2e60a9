#include "import/table/value_words.h"

#include <utf8proc.h>

#include <array>
#include <span>

#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::importing {

std::string plain_letters(std::string_view text) {
  if (is_ascii(text)) return ascii_lower(text);
  constexpr auto kSteps =
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                     UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);
  std::string plain;
  std::array<utf8proc_int32_t, 32> parts{};
  for (std::size_t at = 0; at < text.size();) {
    const auto point = static_cast<utf8proc_int32_t>(next_code_point(text, at));
    const auto count = utf8proc_decompose_char(point, parts.data(), parts.size(), kSteps, nullptr);
    for (const utf8proc_int32_t part : std::span(parts.data(), static_cast<std::size_t>(count))) {
      plain += to_utf8(static_cast<char32_t>(part));
    }
  }
  return plain;
}

std::string plain_words(std::string_view text) {
  static const RE2 kHump(R"((\p{Ll})(\p{Lu}))");
  static const RE2 kWord(R"(([0-9]+|[a-z]+|[^\x00-\x7F\PL一二三四五六]+|\pL))");
  std::string spaced(text);
  RE2::GlobalReplace(&spaced, kHump, R"(\1 \2)");
  spaced = plain_letters(spaced);
  std::string words;
  std::string_view rest(spaced);
  for (std::string word; next_match(&rest, kWord, &word);) {
    words += (words.empty() ? "" : " ") + word;
  }
  return words;
}

std::string joined_words(std::string_view text) { return replace_all(plain_words(text), " ", ""); }

}  // namespace qbank::importing
