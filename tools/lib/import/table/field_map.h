#pragma once

// The flag --map.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import/table/fields.h"

namespace qbank::importing {

struct FieldMapping {
  FieldName name;
  std::string column;  // As typed.
  std::string entry;   // The whole FIELD=COLUMN.
};

// Reads one FIELD=COLUMN, or all that the flags hold. Throws Error.
FieldMapping field_mapping(const std::string& entry);
std::vector<FieldMapping> parse_field_map(std::span<const std::string> map);

// The columns that `column` names: by header, letter or number from 1, or a range such as "C-F".
// Empty when there is none. `headers` has an entry, which may be blank, for every column.
std::vector<std::size_t> find_columns(std::string_view column,
                                      std::span<const std::string> headers);

}  // namespace qbank::importing
