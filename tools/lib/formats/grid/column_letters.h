#pragma once

// How spreadsheets name columns.

#include <optional>
#include <string>
#include <string_view>

namespace qbank {

// "A" for 0, "AA" for 26.
std::string column_letters(std::size_t column);

// 2 for the cell "C7".
std::optional<std::size_t> column_of_reference(std::string_view reference);

}  // namespace qbank
