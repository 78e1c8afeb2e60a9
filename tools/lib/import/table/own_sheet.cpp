// The sheets that qexport writes. Nothing in them is guessed.

#include <fmt/format.h>

#include <set>

#include "formats/sheet_layout.h"
#include "import/table/table.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// Someone may have tidied "option_a" into "Option A".
std::string own_spelling(std::string_view header) {
  return replace_all(ascii_lower(trim(header)), " ", "_");
}

bool is_own_header(const GridRow& row) {
  const auto has = [&](std::string_view name) {
    return std::ranges::any_of(row.cells, [&](const Cell& cell) {
      return trim(cell.text).size() == name.size() && own_spelling(cell.text) == name;
    });
  };
  return (has(formats::kExportColumn) || has(formats::kMemoryColumn)) && has("stem") &&
         has("option_a");
}

// A reviewer's own column, such as "Feedback" or "Correct?", is no field.
FieldName own_field_named(std::string_view header) {
  static const RE2 kExhibitPart(R"((image|image_alt|exhibit|syntax|caption)(?:_(\d{1,4}))?)");
  static const RE2 kOwn(
      "(?:option|rationale|pin)_[a-z]|id|stem|key|type|explanation|trap|references|title|exam|"
      "domain|objective|also|tags|difficulty|status|language|shuffle|markup|origin|license|meta|"
      "translation_(?:of|revision)|"
      "written_order|author(?:_credentials|_role)?|review_(?:by|date|blueprint|revision)");
  std::string part;
  std::string number;
  if (full_match(header, kExhibitPart, &part, &number)) {
    return {field_named(part).field, number.empty() ? 1 : std::stoi(number)};
  }
  if (header == formats::kExportColumn || header == formats::kMemoryColumn ||
      header == formats::kFindingsColumn || header.ends_with(formats::kContinued)) {
    return {ItemField::kIgnored};
  }
  FieldName name = full_match(header, kOwn) ? field_named(header) : FieldName{};
  if (name.field == ItemField::kKey) name.form = KeyForm::kPosition;
  return name;
}

SheetTable own_table(const GridRow& header, SourceLocation origin) {
  SheetTable table{.origin = std::move(origin), .columns = {}, .rows = {}, .usual_base = 1};
  table.exported = true;
  std::set<std::string> names;
  for (const Cell& cell : header.cells) names.insert(cell.text);
  for (const Cell& cell : header.cells) {
    // Where two files were joined, the second one's byte-order mark is in the middle.
    const std::string name = replace_all(trim(cell.text), "\uFEFF", "");
    // Beside our "status", a "Status" is the reviewer's.
    const bool is_second = name != own_spelling(name) && names.contains(own_spelling(name));
    const FieldName field = is_second ? FieldName{} : own_field_named(own_spelling(name));
    table.columns.push_back(
        {field.field == ItemField::kUnknown ? name : own_spelling(name), field, true});
  }
  return table;
}

bool is_format_mark(std::string_view text) { return text == "csv" || text == "xlsx"; }

void add_own_row(SheetTable& table, GridRow row, bool is_delimited) {
  const std::size_t width = table.columns.size();
  const std::optional<std::size_t> marker = column_headed(table, formats::kExportColumn);
  const std::string format(cell_at(row, marker));
  const bool is_marked = is_format_mark(format);
  const bool is_guarded = marker ? format == "csv" : is_delimited;
  if (is_delimited && row.fault.empty() && !is_marked && row.cells.size() != width) {
    row.fault =
        fmt::format("it has {} and the header has {}", counted(row.cells.size(), "cell"), width);
  }
  row.cells.resize(std::max(row.cells.size(), width));
  table.columns.resize(row.cells.size());
  for (Cell& cell : row.cells) {
    if (is_guarded && cell.text.starts_with('\'') &&
        formats::needs_formula_guard(cell.text.substr(1))) {
      cell.text.erase(0, 1);
    }
  }
  for (std::size_t column = width; column-- > 1;) {
    if (!table.columns[column].header.ends_with(formats::kContinued)) continue;
    row.cells[column - 1].text += std::exchange(row.cells[column].text, {});
  }
  table.rows.push_back(std::move(row));
}

// Whether the cell is neither a field nor what qexport wrote beside them.
bool is_comment(const SheetColumn& column, std::string_view text) {
  return column.name.field == ItemField::kUnknown ||
         (column.header == formats::kExportColumn && !is_format_mark(text));
}

}  // namespace

std::optional<std::size_t> column_headed(const SheetTable& table, std::string_view header) {
  const auto found = std::ranges::find(table.columns, header, &SheetColumn::header);
  if (found == table.columns.end()) return std::nullopt;
  return static_cast<std::size_t>(found - table.columns.begin());
}

std::vector<RowComment> take_comments(SheetTable& table, std::span<const RowRemark> remarks,
                                      Ledger& ledger) {
  std::multimap<std::size_t, std::string_view> notes;
  for (const RowRemark& remark : remarks) {
    if (!remark.text.empty()) notes.emplace(remark.line, trim(remark.text));
  }
  const std::optional<std::size_t> ids = column_headed(table, "id");
  std::vector<RowComment> comments;
  for (GridRow& row : table.rows) {
    const SourceLocation origin = origin_of(table, row);
    const std::string id(cell_at(row, ids));
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      const SheetColumn& column = table.columns[i];
      const std::string text = is_blank(ledger_text(row.cells[i])) ? "" : ledger_text(row.cells[i]);
      const bool is_finding = column.header == formats::kFindingsColumn;
      if (text.empty() || !(is_finding || is_comment(column, trim(text)))) continue;
      ledger.furniture(origin, text, is_finding ? "a finding" : "a comment");
      const bool is_usual = own_spelling(column.header) == formats::kCommentColumn;
      const std::string title = is_usual ? own_spelling(column.header) : column_title(table, i);
      if (!is_finding) comments.push_back({origin, id, title, std::string(trim(text))});
      row.cells[i] = {};
    }
    for (auto [note, end] = notes.equal_range(row.line); note != end; ++note)
      comments.push_back({origin, id, "a cell's note", std::string(note->second)});
  }
  std::erase_if(table.rows,
                [](const GridRow& row) { return row.fault.empty() && is_blank(ledger_text(row)); });
  return comments;
}

std::vector<SheetTable> take_own_tables(Grid& grid, const std::string& path, Ledger& ledger) {
  std::vector<SheetTable> tables;
  const auto first = std::ranges::find_if(grid.rows, is_own_header);
  for (auto row = first; row != grid.rows.end(); ++row) {
    if (is_own_header(*row)) {
      tables.push_back(own_table(*row, {path, row->line, grid.sheet}));
      ledger.furniture(tables.back().origin, ledger_text(*row), "a header");
    } else {
      add_own_row(tables.back(), std::move(*row), grid.separator != 0);
    }
  }
  grid.rows.erase(first, grid.rows.end());
  if (tables.empty() || std::ranges::any_of(grid.rows, is_header_row)) return tables;
  for (const GridRow& row : grid.rows) {
    if (filled_cells(row) > 1) continue;
    ledger.aside({path, row.line, grid.sheet}, ledger_text(row), "a title or instructions");
  }
  return tables;
}

}  // namespace qbank::importing
