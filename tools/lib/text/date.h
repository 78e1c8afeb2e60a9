#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace qbank {

using Date = std::chrono::year_month_day;

// Reads YYYY-MM-DD, or YYYY-MM as the last day of that month.
std::optional<Date> parse_date(std::string_view text);

}  // namespace qbank
