#include "import/table/table.h"
#include "import/table/value_words.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

constexpr std::size_t kMaxTitleRows = 50;

// These programs number the options from 1, and say so in their templates.
std::optional<int> base_of_template(const GridRow& header) {
  static const RE2 kTemplate(
      R"(answer 1 max \d+ characters.*time limit sec|)"                    // Kahoot
      R"(question text question type option 1.*time in seconds|)"          // Quizizz
      R"(question text answer 1 answer 2.*time limit sec|)"                // Blooket
      R"(question type.*answer option 1.*correct (?:answers|response))");  // Udemy
  return partial_match(plain_words(ledger_text(header)), kTemplate) ? std::optional(1)
                                                                    : std::nullopt;
}

class TableSplitter {
 public:
  TableSplitter(Grid grid, const std::string& path, std::span<const FieldMapping> map,
                Reading& reading)
      : grid_(std::move(grid)), origin_{path, 0, grid_.sheet}, map_(map), reading_(reading) {}

  std::vector<SheetTable> split() {
    if (are_blackboard_rows(grid_.rows))
      add_blackboard_table();
    else
      find_tables();
    std::erase_if(tables_, [](const SheetTable& table) { return table.rows.empty(); });
    for (SheetTable& table : tables_) {
      for (const GridRow& row : table.rows)
        table.columns.resize(std::max(table.columns.size(), row.cells.size()));
      apply_map(table);
    }
    return std::move(tables_);
  }

 private:
  void add_blackboard_table() {
    SheetTable& table = tables_.emplace_back();
    table.origin = origin_;
    table.rows = std::move(grid_.rows);
    table.columns = {{{}, {ItemField::kType}}, {{}, {ItemField::kStem}}};
    std::size_t width = 6;
    for (const GridRow& row : table.rows) width = std::max(width, row.cells.size());
    for (int slot = 1; table.columns.size() < width; ++slot) {
      for (const ItemField field : {ItemField::kOption, ItemField::kKey})
        table.columns.push_back({{}, {field, slot, true}});
    }
  }

  void find_tables() {
    std::vector<GridRow>& rows = grid_.rows;
    const auto end =
        rows.begin() + static_cast<std::ptrdiff_t>(std::min(rows.size(), kMaxTitleRows));
    bool is_below_table = false;
    auto header = std::find_if(rows.begin(), end, [&](const GridRow& row) {
      const bool is_header = is_header_row(row) && (!is_below_table || names_stem_plainly(row));
      is_below_table |= filled_cells(row) > 4;
      return is_header || is_named_by_map(row);
    });
    const bool is_known = header != end;
    // With no header to end them, the titles end where the rows become as wide as most are.
    const auto is_wide = [](const GridRow& row) {
      return filled_cells(row) > 2 || !row.fault.empty();
    };
    if (!is_known) {
      const bool has_titles = std::ranges::count_if(rows, is_wide) * 2 > std::ssize(rows);
      header = std::ranges::find_if(rows, [&](const GridRow& row) {
        return !has_titles || is_wide(row) || cell_at(row, 0).ends_with('?');
      });
    }
    // pandas numbers the columns of a table that has no header.
    if (!is_known && header != rows.end() && ledger_text(*header).starts_with("0 | 1 | 2 | 3"))
      ++header;
    SheetTable rest;
    rest.origin = origin_;
    rest.rows.assign(std::move_iterator(header), std::move_iterator(rows.end()));
    for (auto row = rows.begin(); row != header; ++row)
      reading_.ledger.aside(origin_of(rest, *row), ledger_text(*row), "a title or instructions");
    if (is_known || is_foreign_header(rest)) {
      start_table(rest.rows[0]);
      for (GridRow& row : std::span(rest.rows).subspan(1)) add_row(std::move(row));
    } else {
      tables_.push_back(std::move(rest));
    }
  }

  // A picture in it is left to be reported, since it may be the first question's.
  void leave_out(const GridRow& header) {
    std::string all;
    for (const std::string& text : row_texts(header)) all += (all.empty() ? "" : " | ") + text;
    reading_.ledger.furniture(origin_of(tables_.back(), header), all, "a header");
  }

  void start_table(const GridRow& header) {
    SheetTable& table = tables_.emplace_back();
    table.origin = {origin_.path, header.line, origin_.sheet};
    for (std::string& text : row_texts(header)) {
      const FieldName name = field_named(text);
      table.columns.push_back({std::move(text), name});
    }
    if (grid_.separator != 0) table.header_cells = header.cells.size();
    table.usual_base = base_of_template(header);
    leave_out(header);
    header_ = row_texts(header);
    stems_ = columns_of(table, ItemField::kStem);
  }

  void add_row(GridRow row) {
    SheetTable& table = tables_.back();
    const std::size_t column = stems_.empty() ? 0 : stems_[0];
    const std::string_view stem = cell_at(row, column);
    if (table.rows.empty()) {
      const bool lacks_stem = stem.empty() || row.cells[column].merged;
      // Quizizz's template explains each column under its header.
      const bool explains = table.usual_base && stem.starts_with("Text of the question");
      if (explains || (lacks_stem && continues_header(row))) return leave_out(row);
    }
    constexpr std::size_t kLongestStemHeader = 40;
    if (stem.size() <= kLongestStemHeader || stem == header_[column]) {
      if (row_texts(row, header_.size()) == header_) return leave_out(row);
      if (!stem.ends_with('?') && names_stem_plainly(row) && is_header_row(row))
        return start_table(row);
    }
    table.rows.push_back(std::move(row));
  }

  // "A", "B" and "C" under a merged cell "Options".
  bool continues_header(const GridRow& row) {
    const std::vector<std::string> texts = row_texts(row);
    const auto is_option = [](const std::string& text) {
      return field_named(text).field == ItemField::kOption;
    };
    if (std::ranges::count_if(texts, is_option) < 2 ||
        columns_of(tables_.back(), ItemField::kOption).size() > 1)
      return false;
    std::vector<SheetColumn>& columns = tables_.back().columns;
    columns.resize(std::max(columns.size(), texts.size()));
    for (std::size_t i = 0; i < texts.size(); ++i) {
      if (!texts[i].empty()) columns[i] = {texts[i], field_named(texts[i])};
    }
    return true;
  }

  // Only a header's name tells: a column's letter or number would fit every row.
  bool is_named_by_map(const GridRow& row) const {
    const std::vector<std::string> texts = row_texts(row);
    const std::vector<std::string> unnamed(texts.size());
    return filled_cells(row) > 1 && std::ranges::any_of(map_, [&](const FieldMapping& mapping) {
             return !find_columns(mapping.column, texts).empty() &&
                    find_columns(mapping.column, unnamed).empty();
           });
  }

  void apply_map(SheetTable& table) const {
    using enum ItemField;
    const bool has_wrongs =
        std::ranges::any_of(map_, [](const FieldMapping& one) { return one.name.field == kWrong; });
    for (const FieldMapping& mapping : map_) {
      FieldName name = mapping.name;
      // "stem=A" is the first column, even where "A" heads the first option.
      const bool is_for_options =
          gives_options(name.field) || name.field == kIgnored || (has_wrongs && name.field == kKey);
      std::vector<std::string> headers;
      for (const SheetColumn& column : table.columns) {
        const bool is_letter = column.header.size() == 1 && !is_for_options;
        headers.push_back(is_letter && field_named(column.header).slot ? "" : column.header);
      }
      const ColumnList found = find_columns(mapping.column, headers);
      if (found.empty()) continue;
      reading_.used_map.insert(mapping.entry);
      if (name.field == kOptions && found.size() > 1) name.field = kOption;
      for (SheetColumn& column : table.columns) {
        const ItemField field = column.name.field == kAnswer ? kKey : column.name.field;
        const bool is_replaced = (field == name.field && column.name.slot == name.slot) ||
                                 (field == kOption && mapping.name.field == kOptions);
        if (is_replaced && !column.mapped) column.name = {};
      }
      for (const std::size_t column : found)
        table.columns[column] = {table.columns[column].header, name, true};
    }
  }

  Grid grid_;
  SourceLocation origin_;
  std::span<const FieldMapping> map_;
  Reading& reading_;
  std::vector<SheetTable> tables_;
  std::vector<std::string> header_;
  ColumnList stems_;
};

}  // namespace

std::vector<SheetTable> split_tables(Grid grid, const std::string& path,
                                     std::span<const FieldMapping> map, Reading& reading) {
  return TableSplitter(std::move(grid), path, map, reading).split();
}

}  // namespace qbank::importing
