#include "import/table/field_map.h"

#include <fmt/format.h>

#include "import/table/value_words.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/position_letter.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

std::optional<std::size_t> column_headed(std::string_view name,
                                         std::span<const std::string> headers) {
  for (std::size_t i = 0; i < headers.size(); ++i) {
    if (trim(headers[i]) == name) return i;
  }
  const std::string words = plain_words(name);
  for (std::size_t i = 0; i < headers.size() && !words.empty(); ++i) {
    if (plain_words(headers[i]) == words) return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> column_called(std::string_view name,
                                         std::span<const std::string> headers) {
  name = trim(name);
  if (name.empty()) return std::nullopt;
  if (const auto headed = column_headed(name, headers)) return headed;
  for (std::size_t i = 0; i < headers.size(); ++i) {
    if (name == std::to_string(i + 1) || ascii_lower(name) == ascii_lower(position_letter(i)))
      return i;
  }
  return std::nullopt;
}

}  // namespace

FieldMapping field_mapping(const std::string& entry) {
  const std::size_t equals = entry.find('=');
  if (equals == std::string::npos || is_blank(entry.substr(equals + 1))) {
    throw Error(fmt::format("--map {}: write FIELD=COLUMN, such as stem=B", quote(entry)));
  }
  const std::string field = entry.substr(0, equals);
  FieldName name = field == "ignore" ? FieldName{ItemField::kIgnored} : field_named(field);
  if (name.field == ItemField::kUnknown) {
    throw Error(fmt::format(
        "--map {}: {} is not a field; before the = comes one such as stem, options, option_a, "
        "key, wrong, rationale_a, explanation, id, domain, tags or ignore",
        quote(entry), quote(field)));
  }
  if (name.field == ItemField::kAnswer) name.field = ItemField::kKey;
  name.rank = 0;
  return {name, std::string(trim(std::string_view(entry).substr(equals + 1))), entry};
}

std::vector<FieldMapping> parse_field_map(std::span<const std::string> map) {
  // One flag may hold several, as in "stem=A,options=B,C,key=D".
  static const RE2 kEntry(R"((?s)(.[^,]*(?:,[^,=]*)*|)(?:,|$))");
  std::vector<FieldMapping> mappings;
  for (std::string_view flag : map) {
    for (std::string entry; consume_match(&flag, kEntry, &entry);) {
      mappings.push_back(field_mapping(entry));
      if (flag.empty()) break;
    }
  }
  return mappings;
}

std::vector<std::size_t> find_columns(std::string_view column,
                                      std::span<const std::string> headers) {
  if (const auto one = column_called(column, headers)) return {*one};
  std::vector<std::size_t> columns;
  if (contains(column, ",")) {
    for (const std::string_view part : split(column, ',')) {
      const std::vector<std::size_t> found = find_columns(part, headers);
      if (found.empty()) return {};
      columns.insert(columns.end(), found.begin(), found.end());
    }
    return columns;
  }
  static const RE2 kRange(R"((.+?)(?:-|:|\.\.)(.+))");
  std::string from;
  std::string to;
  if (!full_match(column, kRange, &from, &to)) return {};
  auto first = column_called(from, headers);
  auto last = column_called(to, headers);
  // "C-F" beside headers A to D could start at a header and end at a letter.
  const bool is_mixed = column_headed(trim(from), headers).has_value() !=
                        column_headed(trim(to), headers).has_value();
  if (is_mixed) {
    const std::vector<std::string> unnamed(headers.size());
    first = column_called(from, unnamed);
    last = column_called(to, unnamed);
  }
  if (!first || !last) return columns;
  for (std::size_t i = *first; i <= *last; ++i) columns.push_back(i);
  return columns;
}

}  // namespace qbank::importing
