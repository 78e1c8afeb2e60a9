#pragma once

// A workbook stores a number and a format code such as `0.0%`; the author saw only the result.

#include <string>
#include <string_view>
#include <vector>

#include "import/table/grid.h"

namespace qbank::importing {

// Excel's own limit. A longer code counts as "General".
inline constexpr std::size_t kLongestFormatCode = 255;

// The code of a format that workbooks name by number alone.
std::string_view builtin_number_format(unsigned id);

// With English month names, a decimal point, and YYYY-MM-DD for the reader's own date format.
Cell shown_number(double value, std::string_view code, bool dates_from_1904);

// A piece of a number format: text to show, or a symbol such as `0`, `%`, `yyyy` or `[h]`.
struct FormatToken {
  std::string text;
  bool literal = false;
};

using FormatSection = std::vector<FormatToken>;

// The parts between semicolons: for positive numbers, negative ones and zero. Symbols are in
// lower case. Colours, conditions and padding are left out.
std::vector<FormatSection> format_sections(std::string_view code);

bool is_date_format(const FormatSection& section);

// `days` counts from the last day of 1899, as if 1900 had been a leap year.
std::string shown_date(double days, const FormatSection& section);

}  // namespace qbank::importing
