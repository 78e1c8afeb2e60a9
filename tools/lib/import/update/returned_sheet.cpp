#include "import/update/returned_sheet.h"

#include <fmt/format.h>

#include "formats/sheet_layout.h"
#include "import/table/value_words.h"
#include "import/update/displaced_cells.h"
#include "support/error.h"
#include "support/files.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

std::vector<ReturnedRow> returned_rows(const SheetTable& table) {
  const std::optional<std::size_t> memories = column_headed(table, formats::kMemoryColumn);
  const std::optional<std::size_t> marks = column_headed(table, formats::kExportColumn);
  std::size_t exhibits = 0;
  for (const SheetColumn& column : table.columns) {
    using enum ItemField;
    if (is_one_of(column.name.field, std::array{kCode, kSyntax, kImage, kImageAlt, kCaption}))
      exhibits = std::max(exhibits, static_cast<std::size_t>(column.name.slot.value_or(1)));
  }
  std::vector<ReturnedRow> rows;
  for (const GridRow& row : table.rows) {
    ReturnedRow& one = rows.emplace_back(ReturnedRow{origin_of(table, row)});
    one.fault = row.fault;
    one.exhibits = exhibits;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      const SheetColumn& column = table.columns[i];
      if (column.name.field == ItemField::kUnknown || column.name.field == ItemField::kIgnored)
        continue;
      if (!one.cells.emplace(column.header, row.cells[i]).second)
        one.fault = fmt::format("two columns are named {}; rename one", quote(column.header));
    }
    const std::string_view memory = cell_at(row, memories);
    one.memory = formats::read_memory(memory);
    one.has_damaged_memory = !memory.empty() && !one.memory;
    one.was_exported = !memory.empty() || !cell_at(row, marks).empty();
    if (formats::is_later_memory(memory))
      one.fault = "it is from a later version of qexport; update qimport";
  }
  return rows;
}

void note_encoding(const Input& input, ReturnedSheet& sheet) {
  const std::string bytes = input.package->read(input.name).value_or("");
  const bool is_wide = bytes.find('\0') != std::string::npos;
  // What a code page lacks becomes "?", so that nothing but ASCII may be left.
  if (is_wide || (!is_ascii(bytes) && !find_invalid_utf8(bytes))) return;
  const bool is_guess = !input.encoding_note.empty();
  sheet.encoding = is_guess ? SheetEncoding::kGuessedCodePage : SheetEncoding::kCodePage;
  if (is_guess) sheet.notices.push_back({{input.path}, input.encoding_note});
  sheet.characters.resize(0x110000);
  for (std::size_t at = 0; at < input.text.size();)
    sheet.characters[next_code_point(input.text, at)] = true;
}

// Bold type and colours are a reviewer's own business, but these look like edits.
void refuse_unwritten_edits(std::span<const RowRemark> remarks, std::span<ReturnedRow> rows) {
  std::map<std::size_t, std::string_view> struck;
  for (const RowRemark& remark : remarks) {
    if (remark.is_struck) struck.emplace(remark.line, remark.what);
  }
  for (ReturnedRow& row : rows) {
    if (const auto found = struck.find(row.origin.line); found != struck.end())
      row.fault = fmt::format("{}; delete that text, or the line through it", found->second);
    for (const auto& [column, cell] : row.cells) {
      if (!cell.pictures().empty() && row.was_exported)
        row.fault = fmt::format("a picture under {} cannot be merged; add it to the file", column);
    }
  }
}

void add_grid(Grid& grid, const std::string& path, ReturnedSheet& sheet, bool& is_ours) {
  Ledger ledger;
  std::vector<SheetTable> tables;
  if (!grid.hidden) tables = take_own_tables(grid, path, ledger);
  is_ours |= !tables.empty();
  if (tables.empty() && !grid.hidden && !grid.rows.empty()) {
    sheet.notices.push_back(
        {{path, 0, grid.sheet}, "passed over: the sheet has no table that qexport wrote"});
  }
  const std::size_t first = sheet.rows.size();
  for (SheetTable& table : tables) {
    std::vector<RowComment> comments = take_comments(table, grid.remarks, ledger);
    std::vector<ReturnedRow> rows = returned_rows(table);
    refuse_renamed_columns(rows, comments);
    std::ranges::move(comments, std::back_inserter(sheet.comments));
    std::ranges::move(rows, std::back_inserter(sheet.rows));
  }
  refuse_unwritten_edits(grid.remarks, std::span(sheet.rows).subspan(first));
}

}  // namespace

const std::string* ReturnedRow::text(std::string_view column) const {
  const auto found = cells.find(column);
  return found == cells.end() ? nullptr : &found->second.text;
}

std::string ReturnedRow::id() const { return cells.contains("id") ? clean_text(*text("id")) : ""; }

bool ReturnedRow::is_edited() const {
  const formats::RowMemory& base = memory.value();  // NOLINT(bugprone-unchecked-optional-access)
  const auto differs = [&](std::string_view column, const std::string& digest) {
    return text(column) != nullptr && formats::cell_digest(*text(column)) != digest;
  };
  bool edited = false;
  for (const formats::SheetField& field : formats::sheet_fields()) {
    edited = edited || (differs(field.name, base.of(field)) &&
                        (field.usual.empty() || differs(field.name, "")));
  }
  for (std::size_t i = 0; i < exhibits; ++i) {
    for (const formats::ExhibitPart& part : formats::exhibit_parts())
      edited = edited || differs(formats::exhibit_column(part, i), base.of(part, i));
  }
  OptionMask key = 0;
  for (std::size_t i = 0; i < kMaxOptions; ++i) {
    const auto option = i < base.options.size() ? base.options[i] : formats::RememberedOption{};
    const std::string* pin = text(formats::option_column("pin", i));
    edited = edited || differs(formats::option_column("option", i), option.text) ||
             differs(formats::option_column("rationale", i), option.rationale) ||
             (pin != nullptr && truth_of(*pin).value_or(false) != option.pin);
    if (option.correct) key |= option_bit(i);
  }
  return edited || (text("key") != nullptr && key_letters(*text("key")) != key);
}

ReturnedSheet read_returned_sheet(const std::string& path, std::string_view encoding) {
  if (is_folder(path)) throw Error(path + " is a folder, and --update takes one sheet");
  ReturnedSheet sheet;
  bool is_ours = false;
  try {
    const Path file = exists(path) ? real_path(path) : Path(path);
    std::optional<Input> input =
        load_input(open_folder(file.parent_path()), file.filename(), encoding);
    if (!input) throw Unreadable("there is no such file");
    input->path = path;
    sheet.is_delimited = !input->archive;
    if (sheet.is_delimited) note_encoding(*input, sheet);
    for (Grid& grid :
         sheet.is_delimited ? std::vector{read_delimited(input->text)} : read_workbook(*input)) {
      add_grid(grid, path, sheet, is_ours);
    }
  } catch (const Unreadable& error) {
    throw Error(fmt::format("{}: {}", path, error.what()));
  }
  if (is_ours) return sheet;
  throw Error(fmt::format(
      "{} is no sheet from qexport, or has lost its column stem, option_a or {}\n"
      "  help: --update is for those of qexport --format xlsx or csv; import others without it",
      path, formats::kExportColumn));
}

bool has_edited_rows(const SheetTable& table) {
  return std::ranges::any_of(returned_rows(table),
                             [](const ReturnedRow& row) { return row.memory && row.is_edited(); });
}

std::optional<OptionMask> key_letters(std::string_view cell) {
  static const RE2 kLetter(R"([\s,;&+/、，]*(?:and\s)?\(?([A-Za-z])\b[.)]?[\s,;]*)");
  const std::string letters = plain_letters(trim(cell));
  std::string_view rest = letters;
  OptionMask key = 0;
  for (std::string letter; consume_match(&rest, kLetter, &letter);)
    key |= option_bit(static_cast<std::size_t>(ascii_lower(letter)[0] - 'a'));
  return is_blank(rest) ? std::optional(key) : std::nullopt;
}

}  // namespace qbank::importing
