#include "import/table/number_format.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "support/ascii.h"

namespace qbank::importing {
namespace {

using Tokens = std::span<const FormatToken>;

bool is_symbol(const FormatToken& token, std::string_view symbols) {
  return !token.literal && contains(symbols, token.text.substr(0, 1));
}

bool is_digit_place(const FormatToken& token) { return is_symbol(token, "0#?"); }

std::size_t find_symbol(Tokens tokens, std::string_view symbols) {
  const auto found = std::find_if(tokens.begin(), tokens.end(),
                                  [&](const auto& token) { return is_symbol(token, symbols); });
  return static_cast<std::size_t>(found - tokens.begin());
}

int count_symbols(Tokens tokens, std::string_view symbols) {
  return static_cast<int>(std::count_if(
      tokens.begin(), tokens.end(), [&](const auto& token) { return is_symbol(token, symbols); }));
}

// Spreadsheets keep 15 digits, which hides the error in 0.1 + 0.2.
std::string general_number(double value) {
  if (value == 0) return "0";
  const double size = std::abs(value);
  if (size >= 1e-4 || size < 1e-9) return fmt::format("{:.15G}", value);
  std::string text =
      fmt::format("{:.{}f}", value, 14 - static_cast<int>(std::floor(std::log10(size))));
  text.erase(text.find_last_not_of('0') + 1);
  return text;
}

// Fills the places from the right; the first takes all digits that are left.
std::string whole_part(std::string digits, Tokens tokens) {
  const std::size_t first = find_symbol(tokens, "0#?");
  bool grouped = false;
  for (std::size_t i = first; i + 1 < tokens.size(); ++i) {
    grouped |= is_symbol(tokens[i], ",") && is_digit_place(tokens[i + 1]);
  }
  if (digits == "0") digits.clear();
  std::string text;
  int written = 0;
  const auto write_digit = [&] {
    if (grouped && written > 0 && written % 3 == 0) text.insert(0, ",");
    text.insert(0, 1, digits.empty() ? '0' : digits.back());
    if (!digits.empty()) digits.pop_back();
    ++written;
  };
  for (std::size_t i = tokens.size(); i-- > 0;) {
    if (!is_digit_place(tokens[i])) {
      if (!is_symbol(tokens[i], ",")) text.insert(0, tokens[i].text);
      continue;
    }
    if (!digits.empty() || tokens[i].text == "0") write_digit();
    while (i == first && !digits.empty()) write_digit();
  }
  return text + digits;
}

std::string fixed_number(double value, Tokens tokens) {
  const std::size_t point = find_symbol(tokens, ".");
  const int places = count_symbols(tokens.subspan(point), "0#?");
  // A half rounds up, also where binary has it a hair below.
  const std::string rounded =
      fmt::format("{:.{}f}", value < 1e13 ? value * (1 + 4e-16) : value, places);
  const std::size_t dot = std::min(rounded.find('.'), rounded.size());
  std::string text = whole_part(rounded.substr(0, dot), tokens.first(point));
  std::size_t next = dot + 1;
  for (const FormatToken& token : tokens.subspan(point)) {
    if (!is_digit_place(token)) {
      if (!is_symbol(token, ",")) text += token.text;
      continue;
    }
    if (token.text == "0" || rounded.find_first_not_of('0', next) != std::string::npos) {
      text += rounded[next];
    }
    ++next;
  }
  return text;
}

std::string scientific_number(double value, Tokens tokens, std::size_t mark) {
  const Tokens mantissa = tokens.first(mark);
  const std::size_t point = find_symbol(mantissa, ".");
  const int step = std::max(1, count_symbols(mantissa.first(point), "0#?"));
  const std::string rounded =
      fmt::format("{:.{}e}", value, count_symbols(mantissa.subspan(point), "0#?"));
  const double power = std::stod(rounded.substr(rounded.find('e') + 1));
  const int exponent = static_cast<int>(std::floor(power / step)) * step;
  const std::string_view plus = tokens[mark].text == "e+" ? "+" : "";
  return fmt::format("{}E{}{}", fixed_number(value / std::pow(10, exponent), mantissa),
                     exponent < 0 ? "-" : plus,
                     whole_part(std::to_string(std::abs(exponent)), tokens.subspan(mark + 1)));
}

std::string fraction_number(double value, Tokens tokens, std::size_t slash) {
  std::size_t numerator = slash;
  while (numerator > 0 && is_digit_place(tokens[numerator - 1])) --numerator;
  const bool mixed = count_symbols(tokens.first(numerator), "0#?") > 0;
  std::string below;
  std::size_t end = slash + 1;
  for (; end < tokens.size() && below.size() < 4; ++end) {
    const std::string& text = tokens[end].text;
    if (text.size() != 1 || !contains("0123456789#?", text)) break;
    below += text;
  }
  const bool fixed = !below.empty() && below[0] >= '1' && below[0] <= '9';
  const int most = fixed ? std::stoi(below) : static_cast<int>(std::pow(10, below.size())) - 1;
  const auto error = [&](int parts) { return std::abs(std::round(value * parts) / parts - value); };
  int best = fixed ? most : 1;
  for (int parts = best + 1; parts <= most; ++parts) {
    if (error(parts) < error(best) - 1e-12) best = parts;
  }
  const double parts = std::round(value * best);
  const double whole = mixed ? std::floor(parts / best) : 0;
  const double above = parts - whole * best;
  std::string text = whole > 0 || above == 0 ? general_number(whole) : "";
  if (above > 0)
    text += fmt::format("{}{}/{}", text.empty() ? "" : " ", general_number(above), best);
  for (const FormatToken& token : tokens.subspan(end)) text += token.text;
  return text;
}

std::string unsigned_number(double value, Tokens tokens) {
  if (count_symbols(tokens, "0#?") == 0) {
    std::string text;
    for (const FormatToken& token : tokens) {
      text += is_symbol(token, "g@") ? general_number(value) : token.text;
    }
    return text;
  }
  value *= std::pow(100, count_symbols(tokens, "%"));
  // Each comma after the last digit stands for a thousand.
  for (std::size_t i = tokens.size(); !is_digit_place(tokens[i - 1]); --i) {
    if (is_symbol(tokens[i - 1], ",")) value /= 1000;
  }
  if (!std::isfinite(value)) return general_number(value);
  if (const std::size_t mark = find_symbol(tokens, "e"); mark < tokens.size()) {
    return scientific_number(value, tokens, mark);
  }
  const std::size_t slash = find_symbol(tokens, "/");
  const bool is_fraction = slash > 0 && slash < tokens.size() && is_symbol(tokens[slash - 1], "?#");
  return is_fraction ? fraction_number(value, tokens, slash) : fixed_number(value, tokens);
}

}  // namespace

std::string_view builtin_number_format(unsigned id) {
  static constexpr auto kCodes = std::to_array<std::pair<unsigned, std::string_view>>({
      {1, "0"},
      {2, "0.00"},
      {3, "#,##0"},
      {4, "#,##0.00"},
      {5, "$#,##0;($#,##0)"},
      {6, "$#,##0;($#,##0)"},
      {7, "$#,##0.00;($#,##0.00)"},
      {8, "$#,##0.00;($#,##0.00)"},
      {9, "0%"},
      {10, "0.00%"},
      {11, "0.00E+00"},
      {12, "# ?/?"},
      {13, "# ?\?/??"},
      {14, "yyyy-mm-dd"},
      {15, "d-mmm-yy"},
      {16, "d-mmm"},
      {17, "mmm-yy"},
      {18, "h:mm AM/PM"},
      {19, "h:mm:ss AM/PM"},
      {20, "h:mm"},
      {21, "h:mm:ss"},
      {22, "yyyy-mm-dd h:mm"},
      {32, "h:mm"},
      {33, "h:mm:ss"},
      {37, "#,##0;(#,##0)"},
      {38, "#,##0;(#,##0)"},
      {39, "#,##0.00;(#,##0.00)"},
      {40, "#,##0.00;(#,##0.00)"},
      {41, "#,##0;(#,##0)"},
      {42, "$#,##0;($#,##0)"},
      {43, "#,##0.00;(#,##0.00)"},
      {44, "$#,##0.00;($#,##0.00)"},
      {45, "mm:ss"},
      {46, "[h]:mm:ss"},
      {47, "mm:ss.0"},
      {48, "##0.0E+0"},
  });
  for (const auto& [known, code] : kCodes) {
    if (known == id) return code;
  }
  const bool is_east_asian_date = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return is_east_asian_date ? "yyyy-mm-dd" : "General";
}

Cell shown_number(double value, std::string_view code, bool dates_from_1904) {
  constexpr double kLastDay = 2'958'465;
  constexpr double kDaysTo1904 = 1462;
  Cell general{general_number(value)};
  // Conditions, as in [>100], choose among the sections in their own way.
  const bool has_condition = contains(code, "[<") || contains(code, "[>") || contains(code, "[=");
  if (code == "General" || code.size() > kLongestFormatCode || has_condition) return general;

  const std::vector<FormatSection> sections = format_sections(code);
  if (is_date_format(sections[0])) {
    if (value < 0 || value > kLastDay) return general;
    const bool shifts = dates_from_1904 && count_symbols(sections[0], "[") == 0;
    return {shown_date(value + (shifts ? kDaysTo1904 : 0), sections[0]), Cell::Kind::kDate};
  }
  std::size_t index = 0;
  if (value < 0 && sections.size() > 1) index = 1;
  if (value == 0 && sections.size() > 2) index = 2;
  const std::string text(trim(unsigned_number(std::abs(value), sections[index])));
  if (text.empty()) return general;
  // A section that marks a negative number by colour alone would lose the sign.
  const bool needs_sign =
      value < 0 && (index == 0 || text.find_first_of("-(") == std::string::npos);
  return {needs_sign ? '-' + text : text};
}

}  // namespace qbank::importing
