#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

#include "import/table/number_format.h"

namespace qbank::importing {
namespace {

constexpr std::array<std::string_view, 12> kShownMonths = {
    "January", "February", "March",     "April",   "May",      "June",
    "July",    "August",   "September", "October", "November", "December"};
constexpr std::array<std::string_view, 7> kShownWeekdays = {
    "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};

char unit_of(const FormatToken& token) {
  if (token.literal) return 0;
  const char unit = token.text[token.text.starts_with('[') ? 1 : 0];
  return std::string_view("ymdhs").find(unit) == std::string_view::npos ? '\0' : unit;
}

// `m` is the month, except after hours or before seconds.
bool means_minutes(const FormatSection& section, std::size_t index) {
  char before = 0;
  char after = 0;
  for (std::size_t i = index; i > 0 && before == 0; --i) before = unit_of(section[i - 1]);
  for (std::size_t i = index + 1; i < section.size() && after == 0; ++i)
    after = unit_of(section[i]);
  return section[index].text.size() <= 2 && (before == 'h' || after == 's');
}

struct Moment {
  std::chrono::sys_days day;
  long long seconds = 0;  // Since day 0.
  bool twelve_hours = false;
};

std::string shown_unit(const Moment& moment, const FormatSection& section, std::size_t index) {
  const std::string& symbol = section[index].text;
  const std::chrono::year_month_day date(moment.day);
  const bool elapsed = symbol.starts_with('[');
  const std::size_t length = symbol.size() - (elapsed ? 2 : 0);
  const auto number = [&](long long value) { return fmt::format("{:0{}}", value, length); };
  const auto name = [&](std::string_view whole) {
    return std::string(length == 3 ? whole.substr(0, 3) : whole);
  };
  const long long hours = moment.seconds / 3600;
  switch (unit_of(section[index])) {
    case 'y':
      return length > 2 ? std::to_string(static_cast<int>(date.year()))
                        : fmt::format("{:02}", static_cast<int>(date.year()) % 100);
    case 'd':
      return length > 2 ? name(kShownWeekdays.at(std::chrono::weekday(moment.day).c_encoding()))
                        : number(static_cast<unsigned>(date.day()));
    case 'h':
      if (elapsed) return number(hours);
      return number(moment.twelve_hours ? (hours + 11) % 12 + 1 : hours % 24);
    case 's':
      return number(elapsed ? moment.seconds : moment.seconds % 60);
    default:
      if (elapsed) return number(moment.seconds / 60);
      if (means_minutes(section, index)) return number(moment.seconds / 60 % 60);
      return length > 2 ? name(kShownMonths.at(static_cast<unsigned>(date.month()) - 1))
                        : number(static_cast<unsigned>(date.month()));
  }
}

bool is_half_of_day(const FormatToken& token) { return !token.literal && token.text[0] == 'a'; }

}  // namespace

std::string shown_date(double days, const FormatSection& section) {
  constexpr long long kDay = 86'400;
  constexpr long long kFalseLeapDay = 60;
  const long long milliseconds = std::llround(days * kDay * 1000);
  const long long seconds = milliseconds / 1000;
  const long long day = seconds / kDay + (seconds / kDay < kFalseLeapDay ? 1 : 0);
  const Moment moment{
      std::chrono::sys_days(std::chrono::year(1899) / 12 / 30) + std::chrono::days(day), seconds,
      std::any_of(section.begin(), section.end(), is_half_of_day)};
  const std::string decimals = fmt::format("{:03}", milliseconds % 1000);
  std::size_t decimals_shown = 0;
  std::string text;
  for (std::size_t i = 0; i < section.size(); ++i) {
    const FormatToken& token = section[i];
    if (unit_of(token) != 0) {
      text += shown_unit(moment, section, i);
    } else if (is_half_of_day(token)) {
      text += seconds % kDay < kDay / 2 ? "AM" : "PM";
    } else if (!token.literal && token.text == "0" && decimals_shown < decimals.size()) {
      text += decimals[decimals_shown++];
    } else if (token.literal || token.text != "@") {
      text += token.text;
    }
  }
  return text;
}

}  // namespace qbank::importing
