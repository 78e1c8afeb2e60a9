#include "text/date.h"

#include <re2/re2.h>

#include <string>

namespace qbank {

std::optional<Date> parse_date(std::string_view text) {
  static const RE2 kDate(R"((\d{4})-(\d\d)(?:-(\d\d))?)");
  int year = 0;
  unsigned month = 0;
  std::string day;
  if (!RE2::FullMatch(text, kDate, &year, &month, &day)) return std::nullopt;
  const auto in_month = std::chrono::year(year) / std::chrono::month(month);
  if (!in_month.ok()) return std::nullopt;
  const Date date = day.empty() ? Date(in_month / std::chrono::last) : in_month / std::stoi(day);
  return date.ok() ? std::optional(date) : std::nullopt;
}

}  // namespace qbank
