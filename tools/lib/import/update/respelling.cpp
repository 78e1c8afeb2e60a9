#include "import/update/respelling.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "import/table/value_words.h"
#include "support/date.h"
#include "support/number.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

constexpr std::size_t kLongestValue = 64;
constexpr std::size_t kFullCell = 32'766;

struct ShownNumber {
  std::string unit;            // A percent or currency sign.
  std::vector<double> values;  // With a point, or a comma, for decimals.
  double rounding = 0;         // How far from its value a spreadsheet may show it so.
  bool is_padded = false;      // With zeros that a spreadsheet would drop.
};

ShownNumber shown_number_of(std::string_view text) {
  static const RE2 kNumber(
      R"(([-+(]?)\s*(\p{Sc}?)\s*(-?)([\d.,' \x{A0}\x{202F}]*\d[.,]?)([eE][-+]?\d+)?\s*([%\p{Sc}]?)\)?)");
  static const RE2 kGap(R"([' \x{A0}\x{202F}])");
  static const RE2 kPadded(R"(0\d+|\d*[.,](?:\d{0,1}|\d{3,})0)");
  static const RE2 kGrouped(R"(\d{1,3}(?:_\d{3})+(?:[.,]\d*)?)");
  std::string sign;
  std::string currency;
  std::string minus;
  std::string digits;
  std::string exponent;
  ShownNumber number;
  if (!full_match(text, kNumber, &sign, &currency, &minus, &digits, &exponent, &number.unit))
    return {};
  number.unit += currency;
  RE2::GlobalReplace(&digits, kGap, "");
  const bool is_formatted = !number.unit.empty() || !exponent.empty();
  number.is_padded = !is_formatted && full_match(digits, kPadded);
  for (const auto& [point, grouping] : {std::pair(".", ","), {",", "."}}) {
    if (contains(digits, grouping) && !full_match(replace_all(digits, grouping, "_"), kGrouped))
      continue;
    const std::string plain = replace_all(replace_all(digits, grouping, ""), point, ".");
    const std::optional<double> value = read_double(fmt::format("0{}{}", plain, exponent));
    if (!value) continue;
    number.values.push_back(sign == "-" || sign == "(" || !minus.empty() ? -*value : *value);
    const std::size_t decimals = contains(plain, ".") ? plain.size() - plain.find('.') - 1 : 0;
    // Formats round to two decimals, and a column's width to about ten digits.
    if ((is_formatted && decimals >= 2) || plain.size() >= 10) {
      number.rounding = std::pow(10, -static_cast<double>(decimals)) / 2 *
                        read_double("1" + exponent).value_or(1);
    }
  }
  return number;
}

bool is_same_number(std::string_view text, std::string_view shown) {
  const ShownNumber typed = shown_number_of(text);
  const ShownNumber made = shown_number_of(shown);
  if (typed.unit != made.unit || made.is_padded) return false;
  for (const double a : typed.values) {
    for (const double b : made.values) {
      // A spreadsheet keeps 15 digits.
      if (std::abs(a - b) <= std::max(made.rounding, std::abs(a) * 1e-14)) return true;
    }
  }
  return false;
}

// Years count by their last two digits.
std::multiset<int> numbers_in_date(std::string_view text) {
  static const RE2 kDigits(R"((\d{1,4}))");
  std::multiset<int> numbers;
  for (int number = 0; next_match(&text, kDigits, &number);) numbers.insert(number % 100);
  return numbers;
}

std::string shape_of(std::string_view text) {
  static const RE2 kDigits(R"(\d+)");
  static const RE2 kLetters(R"(\pL+)");
  std::string shape(text);
  RE2::GlobalReplace(&shape, kLetters, "a");
  RE2::GlobalReplace(&shape, kDigits, "0");
  return shape;
}

bool may_pass_for_date(std::string_view text) {
  static const RE2 kParts(
      R"((?:\d{1,4}|[^\d\s[:punct:]]{3,9}\.?)(?:[-/.:, T]+(?:\d{1,4}|[^\d\s[:punct:]]{3,9}\.?)){1,5}(?: ?[apAP][mM])?|\d\d? ?[apAP][mM])");
  return full_match(text, kParts) && !numbers_in_date(text).empty();
}

bool is_same_date(std::string_view text, std::string_view shown) {
  static const RE2 kInDigits(
      R"((?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4})(?: \d\d?:[\d:]+(?: [AP]M)?)?)");
  static const RE2 kWithMonth(
      R"(\d\d?(?:-|\. )[^\d\s[:punct:]]{3,5}\.?(?:[- ]\d{2,4})?|[^\d\s[:punct:]]{3,5}\.?-\d{2,4}|\d\d?[月월] ?\d\d?[日일])");
  static const RE2 kTime(R"(\d+:\d\d(?::\d\d)?(?: [AP]M)?)");
  static const RE2 kWord(R"([^\d\s[:punct:]]{3})");
  if (!may_pass_for_date(text)) return false;
  const std::multiset<int> typed = numbers_in_date(text);
  std::multiset<int> made = numbers_in_date(shown);
  if (full_match(shown, kTime)) {
    return !partial_match(text, kWord) && (contains(text, ":") || typed.size() == 1) &&
           (shape_of(text) != shape_of(shown) || typed == made);
  }
  if (full_match(shown, kInDigits)) return std::ranges::includes(made, typed);
  return full_match(shown, kWithMonth) && (shape_of(text) != shape_of(shown) || typed == made) &&
         std::ranges::any_of(typed, [&](int number) { return made.contains(number); });
}

bool is_formula_error(std::string_view text) {
  static const RE2 kError(R"(#[A-ZÉÚ/0¡¿]{3,12}[!?]|#N/A|Err:\d{3}|#{4,})");
  return full_match(text, kError);
}

class Respeller {
 public:
  Respeller(ReturnedRow& row, const ReturnedSheet& sheet) : row_(row), sheet_(sheet) {}

  // `text` is what the bank has there now, and `digest` what the row remembers.
  void settle(const std::string& column, const std::string& text, const std::string& digest) {
    Cell* cell = edited_cell(column, digest);
    if (cell != nullptr && !restore(column, *cell, text)) check_edit(column, *cell, text);
  }

  // An option may have moved to any column, in the bank and in the sheet.
  void settle_options(std::string_view name, const formats::RowMemory& memory,
                      const Question& question, Text Option::*part,
                      std::string formats::RememberedOption::*remembered) {
    std::map<std::string, const std::string*> texts;  // By digest.
    for (const Option& option : question.options)
      texts.emplace(formats::cell_digest((option.*part).value), &(option.*part).value);
    std::set<std::string> known;
    for (const auto& option : memory.options) known.insert(option.*remembered);
    std::map<std::string, const std::string*> unseen = texts;
    for (std::size_t i = 0; i < kMaxOptions; ++i) {
      if (const std::string* cell = row_.text(formats::option_column(name, i)))
        unseen.erase(formats::cell_digest(*cell));
    }
    for (std::size_t i = 0; i < kMaxOptions; ++i) {
      const std::string column = formats::option_column(name, i);
      const std::string digest = i < memory.options.size() ? memory.options[i].*remembered : "";
      Cell* cell = edited_cell(column, digest);
      if (cell == nullptr) continue;
      const std::string own = texts.contains(digest) ? *texts[digest] : "";
      const std::string now = formats::cell_digest(cell->text);
      if (restore(column, *cell, own) || known.contains(now) || texts.contains(now)) continue;
      const auto restores = [&](const auto& other) {
        return restore(column, *cell, *other.second);
      };
      if (std::ranges::none_of(unseen, restores)) check_edit(column, *cell, own);
    }
  }

  Respellings result;

 private:
  Cell* edited_cell(const std::string& column, const std::string& digest) {
    const auto found = row_.cells.find(column);
    if (found == row_.cells.end() || is_blank(found->second.text)) return nullptr;
    return formats::cell_digest(found->second.text) == digest ? nullptr : &found->second;
  }

  // Returns whether the cell now holds `whole`.
  bool restore(const std::string& column, Cell& cell, const std::string& whole) {
    const std::string shown = clean_text(cell.text);
    const std::string text = clean_text(whole);
    if (text.empty()) return false;
    // A spreadsheet takes an apostrophe at the start for a sign that text follows.
    const bool is_sure = shown == text || '\'' + shown == text || shown == '\'' + text ||
                         (shown.size() >= kFullCell && text.starts_with(shown));
    const bool lost_characters =
        !is_sure && (is_narrowed(text, shown, false) || is_narrowed(text, shown, true));
    const bool is_respelt = replace_all(shown, "\u00A0", " ") == text ||
                            (column == "review_date" && !parse_date(shown));
    if (!is_sure && !lost_characters && !is_respelt && !is_converted(text, shown, cell))
      return false;
    if (lost_characters && std::ranges::count(shown, '?') > std::ranges::count(text, '?')) {
      result.lost_characters = true;
    } else if (shown != text) {
      result.warnings.push_back(
          fmt::format("{} shows {}, as a spreadsheet may respell {}, so that stays", column,
                      quote(shown), quote(text)));
    }
    cell = {whole};
    return true;
  }

  bool is_converted(std::string_view text, std::string_view shown, const Cell& cell) const {
    if (cell.kind == Cell::Kind::kDate) return may_pass_for_date(text);
    if (cell.is_value && contains(text, ":") && may_pass_for_date(text)) return true;
    // A workbook says which of its cells are still text.
    const bool may_be = sheet_.is_delimited || cell.is_value || cell.kind == Cell::Kind::kError;
    return may_be && may_be_converted(text, shown);
  }

  bool is_lacking(char32_t character) const {
    return sheet_.encoding != SheetEncoding::kUnicode && character > 0x7F &&
           !sheet_.characters[character];
  }

  // Whether they differ only where the file's code page had no such character. With `by_units`,
  // an emoji gives two question marks.
  bool is_narrowed(std::string_view text, std::string_view shown, bool by_units) const {
    if (sheet_.encoding == SheetEncoding::kUnicode) return false;
    std::size_t at = 0;
    for (std::size_t from = 0; from < text.size();) {
      if (at == shown.size()) return false;
      const char32_t character = next_code_point(text, from);
      const char32_t stand_in = next_code_point(shown, at);
      if (stand_in == character) continue;
      const bool may_be_misread = sheet_.encoding == SheetEncoding::kGuessedCodePage;
      if (!is_lacking(character) || (stand_in > 0x7F && !may_be_misread)) return false;
      if (by_units && character > 0xFFFF && shown.substr(at).starts_with('?')) ++at;
    }
    return at == shown.size();
  }

  bool may_lack_characters(std::string_view text, std::string_view shown) const {
    static const RE2 kGarbled(R"(\x{FFFD}|[ÂÃ][\x{80}-\x{BF}]|â€)");
    if (partial_match(shown, kGarbled) && !partial_match(text, kGarbled)) return true;
    if (sheet_.encoding == SheetEncoding::kUnicode) return false;
    std::set<char32_t> own;
    for (std::size_t at = 0; at < text.size();) own.insert(next_code_point(text, at));
    if (std::ranges::any_of(own, [&](char32_t one) { return is_lacking(one); })) return true;
    for (std::size_t at = 0;
         sheet_.encoding == SheetEncoding::kGuessedCodePage && at < shown.size();) {
      const char32_t character = next_code_point(shown, at);
      if (character > 0x7F && !own.contains(character)) return true;
    }
    const auto inner_marks = [](std::string_view some) {
      return std::ranges::count(some, '?') - (trim(some).ends_with('?') ? 1 : 0);
    };
    return inner_marks(shown) > inner_marks(text);
  }

  void check_edit(const std::string& column, const Cell& cell, std::string_view text) {
    static const RE2 kShortDate(
        R"(\d\d?-(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)|(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)-\d\d)");
    const bool is_date = cell.kind == Cell::Kind::kDate ||
                         (sheet_.is_delimited && full_match(trim(cell.text), kShortDate));
    if (cell.kind == Cell::Kind::kError || (sheet_.is_delimited && is_formula_error(cell.text)) ||
        (is_date && column != "review_date")) {
      result.fault = fmt::format(
          "{} shows {}, which a spreadsheet may have made of what was typed; type it as text",
          column, quote(cell.text));
    } else if (may_lack_characters(text, cell.text)) {
      result.fault = fmt::format(
          "{} was edited, and may have lost characters, since the file was not saved as Unicode: "
          "{}; have it saved as XLSX or as CSV UTF-8{}",
          column, quote(cell.text),
          sheet_.encoding == SheetEncoding::kGuessedCodePage ? ", or name its --encoding" : "");
    }
  }

  ReturnedRow& row_;
  const ReturnedSheet& sheet_;
};

}  // namespace

bool may_be_converted(std::string_view text, std::string_view shown) {
  static const RE2 kFormula(R"([=+@-].*)");
  static const RE2 kTruth("TRUE|FALSE|WAHR|FALSCH|VRAI|FAUX|VERDADERO|VERDADEIRO|FALSO|VERO");
  static const RE2 kSum(R"([-+][\d.]+(?: *[-+*/^] *[\d.]+)+)");
  const bool is_truth = full_match(shown, kTruth);
  if (full_match(text, kFormula) && (is_formula_error(shown) || shown == "=" + std::string(text)))
    return true;
  if (shown.size() > kLongestValue) return false;
  if (text.starts_with('=') || full_match(text, kSum))
    return is_truth || !shown_number_of(shown).values.empty();
  if (text.size() > kLongestValue) return false;
  if (is_truth) {
    return ascii_lower(text) == ascii_lower(shown) ||
           (is_one_of(ascii_lower(text), std::array{"true", "false"}) &&
            truth_of(text) == truth_of(shown));
  }
  return is_same_number(text, shown) || is_same_date(text, shown);
}

bool is_lost_number(std::string_view shown) {
  static const RE2 kRounded(R"(\d(?:[.,]\d+)?[eE]\+\d+|INF|[iI]nf(?:inity)?|∞)");
  return full_match(shown, kRounded) || is_formula_error(shown);
}

Respellings undo_respellings(ReturnedRow& row, const formats::RowMemory& memory,
                             const Question& question, const ReturnedSheet& sheet) {
  Respeller respeller(row, sheet);
  for (const formats::SheetField& field : formats::sheet_fields()) {
    if (field.name != "id")
      respeller.settle(std::string(field.name), field.cell(question), memory.of(field));
  }
  for (std::size_t i = 0; i < row.exhibits; ++i) {
    for (const formats::ExhibitPart& part : formats::exhibit_parts()) {
      respeller.settle(formats::exhibit_column(part, i),
                       i < question.exhibits.size() ? (question.exhibits[i].*part.text).value : "",
                       memory.of(part, i));
    }
  }
  using formats::RememberedOption;
  respeller.settle_options("option", memory, question, &Option::text, &RememberedOption::text);
  respeller.settle_options("rationale", memory, question, &Option::rationale,
                           &RememberedOption::rationale);
  return std::move(respeller.result);
}

}  // namespace qbank::importing
