#include "import/readers.h"

#include <fmt/format.h>

#include "formats/sheet_layout.h"
#include "import/html/stored_markup.h"
#include "import/table/keys.h"
#include "import/table/plan.h"
#include "import/table/value_words.h"
#include "import/update/returned_sheet.h"
#include "support/error.h"
#include "support/position_letter.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// The flags that say which columns are which. They go by number where a letter may name a header.
std::string map_flags(const SheetTable& table) {
  using enum ItemField;
  const bool has_letters = std::ranges::any_of(table.columns, [](const SheetColumn& column) {
    return column.header.size() == 1 && is_ascii_letter(column.header[0]);
  });
  const auto name = [&](std::size_t column) {
    return has_letters ? std::to_string(column + 1) : position_letter(column);
  };
  std::string flags;
  for (const auto& [word, field] : {std::pair("stem", kStem),
                                    {"options", kOption},
                                    {"options", kOptions},
                                    {"key", kKey},
                                    {"wrong", kWrong},
                                    {"image", kImage},
                                    {"explanation", kExplanation}}) {
    const ColumnList columns = columns_of(table, field);
    if (columns.empty()) continue;
    flags += fmt::format(" --map {}={}", word, name(columns[0]));
    const bool is_range = columns.back() - columns[0] + 1 == columns.size();
    for (std::size_t i = 1; i < columns.size(); ++i) {
      if (!is_range || i + 1 == columns.size()) flags += (is_range ? "-" : ",") + name(columns[i]);
    }
  }
  return flags;
}

bool has_stem_and_options(const SheetTable& table) {
  if (columns_of(table, ItemField::kStem).empty()) return false;
  // Statements that are true or false need no options.
  const ColumnList keys = columns_of(table, ItemField::kKey);
  const auto is_truth = [](std::string_view text, const auto&) {
    return text == "T" || text == "F" || !true_false_options(text).empty();
  };
  return has_option_columns(table) || (!keys.empty() && share_of(table, keys[0], is_truth) > 0.8);
}

// Throws Error when the table seems to hold questions, and --map must say where.
void ask_for_columns(const SheetTable& table) {
  const ColumnList stems = columns_of(table, ItemField::kStem);
  const std::size_t last = table.columns.size() - 1;
  if (stems.empty() && has_option_columns(table))
    throw Error("it is not clear which column holds the questions; name it, as in --map stem=A");
  if (stems.empty() || last < stems[0] + 3 || !holds_questions(table, stems[0])) return;
  // Columns are numbered from 1 here, since a letter might name a header.
  throw Error(fmt::format(
      "it is not clear which columns hold the options and the key; name them by header, letter or "
      "number. If the key comes last, add --map stem={0} --map options={1}-{3} --map key={4}; if "
      "the first option is always correct, --map stem={0} --map key={1} --map wrong={2}-{4}",
      stems[0] + 1, stems[0] + 2, stems[0] + 3, last, last + 1));
}

// Options do not repeat, so "Incorrect, Correct, Incorrect" are the flags of other columns.
void refuse_flags_as_options(const SheetTable& table) {
  ColumnList options = columns_of(table, ItemField::kOption);
  if (options.empty()) options = columns_of(table, ItemField::kWrong);
  if (options.size() < 2 || table.columns[options[0]].mapped) return;
  const auto are_flags = [&](auto, const GridRow& row) {
    std::set<std::string_view> words;
    std::size_t filled = 0;
    for (const std::size_t column : options) {
      const std::string_view text = cell_at(row, column);
      if (text.empty()) continue;
      if (text.size() < 2 || !truth_of(text)) return false;
      words.insert(text);
      ++filled;
    }
    return words.size() < filled;
  };
  if (share_of(table, options[0], are_flags) <= 0.5) return;
  throw Error(
      "the columns that seem to be its options hold only words such as 'correct'; name the "
      "options and their flags, as in --map options=C,E,G --map key=D,F,H");
}

// Whether it holds questions.
bool read_foreign_table(SheetTable& table, const ReadOptions& options, Reading& reading) {
  settle_columns(table);
  const std::string named = map_flags(table);
  guess_columns(table);
  if (holds_only_keys(table)) {
    reading.notices.push_back(
        {table.origin,
         "it seems to hold keys and no questions; copy them into a column 'Key' beside their "
         "questions, or give both sheets a column 'No' that has each question's number once"});
    return false;
  }
  std::vector<Item> typed;
  if (!has_stem_and_options(table) && (typed = read_typed_column(table, reading)).empty()) {
    ask_for_columns(table);
    return false;
  }
  refuse_flags_as_options(table);
  settle_wrong_options(table);
  if (const std::string flags = map_flags(table); flags != named) {
    reading.notices.push_back(
        {table.origin, "its columns were told from what they hold, and read as with" + flags});
  }
  align_flag_lists(table);
  fault_overlong_rows(table);
  spread_options(table);
  read_table(table, options, reading, std::move(typed));
  return true;
}

void read_own_table(SheetTable& table, std::span<const RowRemark> remarks,
                    const ReadOptions& options, Reading& reading) {
  for (const RowComment& comment : take_comments(table, remarks, reading.ledger)) {
    reading.notices.push_back(
        {comment.origin,
         fmt::format("{}{}, which is not imported: {}", comment.id.empty() ? "" : comment.id + ": ",
                     comment.column == formats::kCommentColumn ? "a comment" : comment.column,
                     comment.text),
         true});
  }
  reading.has_edited_rows |= has_edited_rows(table);
  read_table(table, options, reading);
}

// Whether it had a table of questions.
bool read_grid(Grid grid, std::span<const RowRemark> remarks, const Input& input,
               const ReadOptions& options, Reading& reading) {
  if (read_brightspace(grid, input.path, reading)) return true;
  std::vector<SheetTable> tables = take_own_tables(grid, input.path, reading.ledger);
  if (tables.empty() || std::ranges::any_of(grid.rows, is_header_row)) {
    for (SheetTable& table : split_tables(std::move(grid), input.path, options.map, reading))
      tables.push_back(std::move(table));
  }
  bool found = false;
  for (SheetTable& table : tables) {
    const std::size_t skips = reading.skips.size();
    try {
      if (table.exported) read_own_table(table, remarks, options, reading);
      found |= table.exported || read_foreign_table(table, options, reading);
    } catch (const Error& error) {
      reading.skips.resize(skips);  // The table is left out as a whole.
      std::string why = error.what();
      for (const FieldMapping& mapping : options.map) {
        if (!reading.used_map.contains(mapping.entry))
          why += fmt::format(" (--map names {}, which is no column here)", quote(mapping.column));
      }
      reading.skips.push_back({Skip::Kind::kUnclear, table.origin, std::move(why)});
      found = true;
    }
  }
  return found;
}

// `items` are those of the sheet.
void take_remarks(std::span<const RowRemark> remarks, std::span<Item> items, SourceLocation where,
                  Ledger& ledger) {
  if (remarks.empty()) return;
  std::map<std::size_t, Item*> by_line;
  for (Item& item : items) by_line.emplace(item.origin.line, &item);
  for (const RowRemark& remark : remarks) {
    const auto after = by_line.upper_bound(where.line = remark.line);
    if (after == by_line.begin()) {
      ledger.furniture(where, remark.text, "a comment");
      continue;
    }
    Item& item = *std::prev(after)->second;
    if (item.exported && !remark.text.empty()) continue;  // It is among the notices.
    item.doubts.add(Doubt::kContent, remark.what);
    add_extra(item, "comment", remark.text);
  }
}

}  // namespace

Match detect_csv(const Input& input) {
  if (input.archive || is_blank(input.text)) return Match::kNo;
  constexpr std::size_t kOpeningBytes = 16000;
  constexpr std::size_t kOpeningRows = 20;
  const std::string_view text = input.text;
  const std::string_view opening = text.substr(0, text.find('\n', kOpeningBytes));
  const bool is_named = has_extension_among(input.name, ".csv .tsv .tab");
  if (opening.substr(0, opening.find('\n')).ends_with(',' + std::string(formats::kExportColumn)))
    return Match::kCertain;
  if (opening.starts_with("NewQuestion,") || contains(opening, "\nNewQuestion,"))
    return is_named ? Match::kCertain : Match::kLikely;
  // The lines of JSON, XML and a Markdown table have separators too.
  if (!is_named && contains("{[<|", trim(opening).substr(0, 1))) return Match::kNo;
  SheetTable table;
  table.rows = read_delimited(opening).rows;
  table.rows.resize(std::min(table.rows.size(), kOpeningRows));
  if (are_blackboard_rows(table.rows)) return Match::kCertain;
  std::size_t wide = 0;
  for (const GridRow& row : table.rows) {
    wide += filled_cells(row) > 3 ? 1 : 0;
    table.columns.resize(std::max(table.columns.size(), row.cells.size()));
  }
  const bool is_table = wide * 2 > table.rows.size();
  const auto header = std::ranges::find_if(table.rows, is_header_row);
  if (header != table.rows.end()) {
    if (is_named) return Match::kCertain;
    const bool is_even = header + 1 != table.rows.end() && header->cells.size() > 2 &&
                         header[1].cells.size() == header->cells.size();
    if (is_even && std::ranges::none_of(header->cells,
                                        [](const Cell& cell) { return contains(cell.text, ": "); }))
      return Match::kLikely;
  }
  if (!is_table) return is_named ? Match::kPossible : Match::kNo;
  guess_columns(table);
  if (has_stem_and_options(table)) return is_named ? Match::kCertain : Match::kPossible;
  return is_named ? Match::kPossible : Match::kNo;
}

Match detect_xlsx(const Input& input) { return is_workbook(input) ? Match::kCertain : Match::kNo; }

Reading read_sheets(const Input& input, const ReadOptions& options) {
  Reading reading;
  std::vector<Grid> grids;
  if (input.archive)
    grids = read_workbook(input);
  else
    grids.push_back(read_delimited(input.text));
  std::erase_if(grids, [](const Grid& grid) { return grid.rows.empty(); });
  join_key_sheet(grids, input.path, reading);
  bool found = false;
  for (Grid& grid : grids) {
    SourceLocation where{input.path, 0, grid.sheet};
    std::vector<std::pair<std::size_t, std::string>> cells;
    for (const GridRow& row : grid.rows) {
      for (const Cell& cell : row.cells) {
        if (!cell.merged && (cell.art || !cell.text.empty()))
          cells.emplace_back(row.line, ledger_text(cell));
      }
    }
    const bool is_hidden = grid.hidden;
    const std::vector<RowRemark> remarks = std::move(grid.remarks);
    const std::size_t first = reading.items.size();
    const bool is_read = !is_hidden && read_grid(std::move(grid), remarks, input, options, reading);
    found |= is_read;
    read_stored_markup(std::span(reading.items).subspan(first), options);
    take_remarks(remarks, std::span(reading.items).subspan(first), where, reading.ledger);
    if (!is_read && (is_hidden || grids.size() > 1)) {
      reading.notices.push_back(
          {where, is_hidden ? "passed over: the sheet is hidden"
                            : "passed over: the sheet has no table of questions and options"});
    }
    for (const auto& [line, text] : cells) {
      where.line = line;
      if (is_read)
        reading.ledger.add(where, text);
      else
        reading.ledger.furniture(where, text, "a sheet that was passed over");
    }
  }
  if (!found && !grids.empty()) {
    reading.skips.push_back({Skip::Kind::kUnreadable,
                             {input.path},
                             "no table of questions and options was found in it; if there is one, "
                             "name its columns, as in --map stem=A --map options=B-E --map key=F"});
  }
  return reading;
}

}  // namespace qbank::importing
