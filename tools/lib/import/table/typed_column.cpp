#include "import/table/cell_lists.h"
#include "import/table/keys.h"
#include "import/table/table.h"
#include "import/text/labels.h"
#include "import/text/typed_quiz.h"
#include "support/position_letter.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

// "Sky? A) red B) blue C) pink" gets a line for each option.
std::string on_own_lines(std::string_view cell) {
  static const RE2 kInline(R"((?s)(.*?[?？:.。)）])\s*(\(?[Aa][.)、．].*))");
  std::string stem;
  std::string_view rest;
  if (contains(cell, "\n") || !full_match(cell, kInline, &stem, &rest)) return std::string(cell);
  const std::vector<std::string> options = lettered_list(rest);
  if (options.size() < 3) return std::string(cell);
  for (std::size_t i = 0; i < options.size(); ++i)
    stem += '\n' + position_letter(i) + ". " + options[i];
  return stem;
}

void add_cell_lines(std::vector<MarkedLine>& lines, const GridRow& row, std::size_t column) {
  const std::string text = on_own_lines(cell_at(row, column));
  for (const std::string_view part : split(text, '\n')) {
    MarkedLine& line = lines.emplace_back(MarkedLine{row.line, std::string(part)});
    for (const Look& look : row.cells[column].looks())
      line.marks.push_back({{0, part.size()}, look});
  }
}

std::vector<MarkedLine> lines_of_column(const SheetTable& table, std::size_t column) {
  const ColumnList keys = columns_of(table, ItemField::kKey);
  std::vector<MarkedLine> lines;
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    const GridRow& row = table.rows[i];
    const std::string_view text = cell_at(row, column);
    if (text.empty() || row.cells[column].merged) continue;
    const std::string_view key = keys.empty() ? "" : cell_at(row, keys[0]);
    // A blank line parts questions that have no numbers.
    if (!key.empty() && !read_lettered_line(text)) lines.push_back({row.line, {}});
    add_cell_lines(lines, row, column);
    // A statement has its two options only in its key.
    const bool is_followed =
        i + 1 < table.rows.size() && read_lettered_line(cell_at(table.rows[i + 1], column));
    const auto pair = true_false_options(key == "T" || key == "F" ? "true" : key);
    if (pair.empty() || is_followed || contains(text, "\n")) continue;
    lines.push_back({row.line, "A. " + pair[0]});
    lines.push_back({row.line, "B. " + pair[1]});
  }
  return lines;
}

// The ledger has whole cells, and so knows nothing of places within one.
void take_typed(Reading typed, Reading& reading, std::vector<Item>& items) {
  for (Item& item : typed.items) items.emplace_back(std::move(item)).origin.offset = 0;
  for (Skip& skip : typed.skips) reading.skips.emplace_back(std::move(skip)).origin.offset = 0;
  std::ranges::move(typed.notices, std::back_inserter(reading.notices));
  for (const Ledger::Part& part : typed.ledger.take_parts()) {
    for (const Ledger::Piece& piece : part.pieces) {
      if (piece.use != Ledger::Use::kContent)
        reading.ledger.note({part.path, piece.line, part.sheet}, piece.text, piece.use, piece.what);
    }
  }
}

}  // namespace

std::vector<Item> read_typed_column(SheetTable& table, Reading& reading) {
  const ColumnList stems = columns_of(table, ItemField::kStem);
  if (stems.empty()) return {};
  const TypedSource source{{table.origin.path, 0, table.origin.sheet}};
  const auto read_cell = [&](const GridRow& row) {
    std::vector<MarkedLine> lines;
    if (!cell_at(row, stems[0]).empty()) add_cell_lines(lines, row, stems[0]);
    return read_typed_quiz(lines, source);
  };
  const auto is_whole = [&](auto, const GridRow& row) {
    return std::ranges::any_of(read_cell(row).items, [](auto& item) { return !item.stem.empty(); });
  };
  std::vector<Item> items;
  if (share_of(table, stems[0], is_whole) < 0.3) {
    Reading typed = read_typed_quiz(lines_of_column(table, stems[0]), source);
    table.spans_rows = typed.items.size() > typed.skips.size();
    if (table.spans_rows) take_typed(std::move(typed), reading, items);
    return items;
  }
  // Each by itself, so that no cell is taken for the explanation of the one above.
  const ColumnList keys = columns_of(table, ItemField::kKey);
  for (const GridRow& row : table.rows) {
    Reading typed = read_cell(row);
    if (typed.items.empty() || !row.fault.empty()) continue;
    if (typed.items.size() > 1 && !keys.empty() && !cell_at(row, keys[0]).empty()) {
      for (Item& item : typed.items)
        item.doubts.add(Doubt::kKey, "its cell holds several questions, beside one key");
    }
    take_typed(std::move(typed), reading, items);
  }
  return items;
}

}  // namespace qbank::importing
