// Signs that a sheet does not say what its author meant.

#include <fmt/format.h>

#include <map>

#include "import/table/plan.h"
#include "import/table/value_words.h"
#include "support/position_letter.h"
#include "support/regex.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// A spreadsheet makes "4-Mar" of "3-4". Options that are all whole dates were meant as dates.
void check_dates(const ColumnPlan& plan, const GridRow& row, Item& item, Reading& reading) {
  static const RE2 kShortDate(
      R"(\d\d?-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)-\d\d)");
  static const RE2 kYear(R"(\d{4}|\d+[/.-]\w+[/.-]\d+|:)");
  std::string_view date;
  std::string_view short_date;
  bool has_other = false;
  for (const OptionColumns& option : plan.options) {
    const std::string_view text = cell_at(row, option.text);
    if (text.empty()) continue;
    const bool is_date = row.cells[option.text.value_or(0)].kind == Cell::Kind::kDate;
    if (is_date) date = text;
    if (text.size() <= 6 && full_match(text, kShortDate)) short_date = text;
    has_other |=
        is_date ? !partial_match(text, kYear) : contains("0123456789<>", text.substr(0, 1));
  }
  const auto message = [](std::string_view text) {
    return fmt::format(
        "the option {} may be a range or a fraction that a spreadsheet took for a date",
        quote(text));
  };
  if (!date.empty() && has_other) item.doubts.add(Doubt::kContent, message(date));
  if (date.empty() && !short_date.empty())
    reading.notices.push_back({item.origin, message(short_date)});
}

void check_errors(const ColumnPlan& plan, const GridRow& row, Item& item) {
  ColumnList shown = {plan.stem};
  for (const OptionColumns& option : plan.options) {
    if (option.text) shown.push_back(*option.text);
  }
  for (const std::size_t column : shown) {
    if (column >= row.cells.size() || row.cells[column].kind != Cell::Kind::kError) continue;
    item.doubts.add(Doubt::kContent,
                    fmt::format("column {} holds the error {} in place of its text",
                                position_letter(column), quote(cell_at(row, column))));
  }
}

}  // namespace

// A stray separator moves the cells after it, and the key may then be any of them.
void fault_overlong_rows(SheetTable& table) {
  const auto spills = [&](const GridRow& row) {
    for (std::size_t i = table.header_cells; i < row.cells.size(); ++i) {
      if (!cell_at(row, i).empty() && table.columns[i].name.field == ItemField::kUnknown)
        return true;
    }
    return false;
  };
  const auto count = static_cast<std::size_t>(std::ranges::count_if(table.rows, spills));
  // When all have more, the header merely lacks a name.
  if (table.header_cells == 0 || (count == table.rows.size() && count > 1)) return;
  for (GridRow& row : table.rows) {
    if (!row.fault.empty() || !spills(row)) continue;
    row.fault = fmt::format(
        "it has {} cells and the header has {}; put quotes around a text that holds "
        "the separator",
        row.cells.size(), table.header_cells);
  }
}

// "None", "null" and "-" are also real options. They fill a gap when they end many rows, and
// some row has no use for them but as filling, since it has them twice.
void clear_placeholders(SheetTable& table, const ColumnPlan& plan, Reading& reading) {
  struct Uses {
    std::vector<std::pair<const GridRow*, Cell*>> cells;
    bool twice = false;
  };
  std::map<std::string, Uses> found;
  for (GridRow& row : table.rows) {
    for (std::size_t i = plan.options.size(); i-- > 2;) {
      const std::string_view text = cell_at(row, plan.options[i].text);
      if (text.empty()) continue;
      const std::string word = text.size() > 6 ? "" : plain_letters(text);
      if (!is_listed(word, "n/a n.a. #n/a na nan null \\n none nil - -- --- – — / . 无 無")) break;
      if (!plan.keys.empty() && cell_at(row, plan.keys[0][0]) == text) break;
      Uses& uses = found[word];
      uses.twice |= !uses.cells.empty() && uses.cells.back().first == &row;
      uses.cells.emplace_back(&row, &row.cells[plan.options[i].text.value_or(0)]);
    }
  }
  for (const auto& [word, uses] : found) {
    const bool is_habit = uses.cells.size() > 2 && uses.cells.size() * 5 > table.rows.size();
    if (!uses.twice && (!is_habit || word == "none")) continue;
    reading.notices.push_back(
        {origin_of(table, *uses.cells[0].first),
         fmt::format("{} was taken for an unused option, in {}",
                     quote(trim(uses.cells[0].second->text)), counted(uses.cells.size(), "cell"))});
    for (const auto& [row, cell] : uses.cells)
      reading.ledger.furniture(origin_of(table, *row), std::exchange(*cell, {}).text, "filling");
  }
}

void check_cells(const SheetTable& table, const ColumnPlan& plan, const GridRow& row, Item& item,
                 Reading& reading) {
  check_dates(plan, row, item, reading);
  check_errors(plan, row, item);
  if (plan.options.empty() || table.origin.line == 0 || table.exported) return;
  const std::string_view last = cell_at(row, plan.options.back().text);
  const std::size_t next = plan.options.back().text.value_or(0) + 1;
  const std::string_view more = cell_at(row, next);
  if (more.empty() || last.empty() || more.size() >= 2 * last.size() + 10) return;
  if (table.columns[next].header.empty() && table.columns[next].name.field == ItemField::kUnknown)
    item.doubts.add(Doubt::kContent, quote(more) + " has no header, and may be one more option");
}

bool is_section_title(const SheetTable& table, const GridRow& row, std::string_view stem) {
  static const RE2 kNamed(
      R"(^(?:(?:section|chapter|unit|part|topic|module|lesson|week|round|domain|tema|capitulo|unidad)"
      R"(|unidade|seccion|secao|seccao|bloque|bloco|parte|modulo|leccion|aula|chapitre|partie|theme)"
      R"(|lecon|kapitel|teil|abschnitt|thema|lektion|modul)\s*(?:\d|[ivx]+\b|[a-z]\b|[:–-]))"
      R"(|第.{1,3}[章节節部单單课課]|[一二三四五六七八九十]+、))");
  static const RE2 kCapitals(R"([^\p{Ll}\p{Lo}]*\p{Lu}{3}[^\p{Ll}\p{Lo}]*)");
  constexpr std::size_t kWidestBareTitle = 30;
  if (stem == "```") return true;  // The end of a table that was copied from a chat.
  if (is_asked(stem)) return false;
  if (partial_match(plain_letters(stem), kNamed)) return true;
  if (filled_cells(row) > 1 || stem.ends_with('.') || stem.ends_with("。")) return false;
  // In a delimited text, a few words may be what is left of a broken row.
  return full_match(stem, kCapitals) ||
         (!table.origin.sheet.empty() && display_width(stem) <= kWidestBareTitle);
}

}  // namespace qbank::importing
