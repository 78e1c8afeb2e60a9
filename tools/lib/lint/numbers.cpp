#include "lint/numbers.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <span>

#include "text/ascii.h"

namespace qbank {
namespace {

constexpr std::size_t kLongestQuantity = 48;

struct Quantity {
  std::string unit;  // All that is not the number.
  double value = 0;
  std::vector<double> parts;  // Each run of digits, by which versions and dates are ordered.
  bool is_one_number = false;
};

double to_double(std::string text) {
  std::replace(text.begin(), text.end(), ',', '.');
  return std::strtod(text.c_str(), nullptr);
}

// "1 part." and "22 parts" have the same unit.
std::string plain_unit(std::string_view before, std::string_view after) {
  std::string unit = ascii_lower(before) + '#' + ascii_lower(after);
  std::erase_if(unit, [](char c) { return contains(" .$`\\s<>=~", {&c, 1}); });
  return unit;
}

std::optional<Quantity> read_quantity(std::string text, bool decimal_comma) {
  static const RE2 kTexFraction(R"(\\[dt]?frac\{(\d+)\}\{(\d+)\})");
  static const RE2 kThousands(R"((\d)[,\x{A0}\x{202F} ](\d{3})(\D|$))");
  static const RE2 kEuropeanThousands(R"((\d)[.\x{A0}\x{202F} ](\d{3})(\D|$))");
  static const RE2 kNumber(R"((\D*?)([-−–] ?)?(\d+(?:[.,]\d+)?|\.\d+)(?:(?: (\d+))?/(\d+))?)"
                           R"((?: ?(?:-|–|to) ?\d+(?:[.,]\d+)?)?(\D*))");
  static const RE2 kDotted(R"((\D*)\d+(?:[-.:]\d+){2,}(\D*))");
  if (contains(text, "frac")) RE2::GlobalReplace(&text, kTexFraction, " \\1/\\2");
  Quantity quantity;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_ascii_digit(text[at])) continue;
    if (at == 0 || !is_ascii_digit(text[at - 1])) quantity.parts.push_back(0);
    quantity.parts.back() = quantity.parts.back() * 10 + (text[at] - '0');
  }
  while (quantity.parts.size() > 1 &&
         RE2::Replace(&text, decimal_comma ? kEuropeanThousands : kThousands, "\\1\\2\\3")) {
  }
  std::string before, sign, number, numerator, denominator, after;
  if (!RE2::FullMatch(text, kNumber, &before, &sign, &number, &numerator, &denominator, &after)) {
    if (!RE2::FullMatch(text, kDotted, &before, &after)) return std::nullopt;
    quantity.unit = plain_unit(before, after);
    return quantity;
  }
  if (contains(number, ",") && !decimal_comma) return std::nullopt;
  // In SHA-256 or A100 the digits are part of a name.
  quantity.is_one_number = before.empty() || !is_ascii_letter(before.back());
  quantity.value = to_double(number);
  if (!denominator.empty() && to_double(denominator) > 0) {
    quantity.value = numerator.empty()
                         ? quantity.value / to_double(denominator)
                         : quantity.value + to_double(numerator) / to_double(denominator);
  }
  if (!sign.empty() && quantity.is_one_number) quantity.value = -quantity.value;
  quantity.unit = plain_unit(before, after);
  return quantity;
}

template <typename Key>
bool rises_or_falls(const std::vector<Quantity>& all, Key key) {
  const auto less = [&](const Quantity& a, const Quantity& b) { return a.*key < b.*key; };
  return std::is_sorted(all.begin(), all.end(), less) ||
         std::is_sorted(all.rbegin(), all.rend(), less);
}

}  // namespace

NumberOrder number_order(const Question& question) {
  const auto has_digit = [](const Option& option) {
    return option.text.value.size() <= kLongestQuantity &&
           std::any_of(option.text.value.begin(), option.text.value.end(), is_ascii_digit);
  };
  std::span<const Option> options = question.options;
  while (!options.empty() && (!has_digit(options.back()) || options.back().pin)) {
    options = options.first(options.size() - 1);
  }
  if (options.size() < 3 || options.size() + 2 < question.options.size() ||
      !std::all_of(options.begin(), options.end(), has_digit)) {
    return NumberOrder::kNotNumbers;
  }
  const std::string& language = question.credit.language;
  const bool decimal_comma = !is_one_of(ascii_lower(language.substr(0, 2)),
                                        std::array{"en", "ja", "zh", "ko", "hi", "th", "he"});
  std::vector<Quantity> quantities;
  bool are_numbers = true;
  bool may_be_versions = true;
  for (const Option& option : options) {
    std::optional<Quantity> quantity = read_quantity(option.text.value, decimal_comma);
    if (!quantity || (!quantities.empty() && quantity->unit != quantities[0].unit)) {
      return NumberOrder::kNotNumbers;
    }
    are_numbers &= quantity->is_one_number;
    may_be_versions &= contains(option.text.value, ".") && quantity->parts.size() == 2 &&
                       quantity->parts[0] > 0 && quantity->parts[1] < 20;
    quantities.push_back(std::move(*quantity));
  }
  if ((are_numbers && rises_or_falls(quantities, &Quantity::value)) ||
      ((may_be_versions || !are_numbers) && rises_or_falls(quantities, &Quantity::parts))) {
    return NumberOrder::kOrdered;
  }
  return are_numbers ? NumberOrder::kUnordered : NumberOrder::kNotNumbers;
}

}  // namespace qbank
