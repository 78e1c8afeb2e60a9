#include "formats/grid/column_letters.h"

#include "text/ascii.h"

namespace qbank {

std::string column_letters(std::size_t column) {
  const std::string last(1, static_cast<char>('A' + column % 26));
  return column < 26 ? last : column_letters(column / 26 - 1) + last;
}

std::optional<std::size_t> column_of_reference(std::string_view reference) {
  std::size_t column = 0;
  for (const char c : ascii_lower(reference.substr(0, 4))) {
    if (!is_ascii_letter(c)) break;
    column = column * 26 + static_cast<std::size_t>(c - 'a' + 1);
  }
  return column == 0 ? std::nullopt : std::optional(column - 1);
}

}  // namespace qbank
