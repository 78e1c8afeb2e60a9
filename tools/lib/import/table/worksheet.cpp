#include "import/table/worksheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "import/table/number_format.h"
#include "import/table/workbook_art.h"
#include "support/ascii.h"
#include "support/number.h"
#include "support/unicode.h"
#include "support/wording.h"
#include "support/words.h"

namespace qbank::importing {
namespace {

constexpr std::size_t kMaxColumns = 16'384;
constexpr std::size_t kMaxSheetCells = 20'000'000;
constexpr std::size_t kCellEscapeBytes = 7;

template <typename Number, typename... Base>
std::optional<Number> stored_number(std::string_view text, Base... base) {
  Number value{};
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value, base...);
  return result.ec == std::errc() && result.ptr == end ? std::optional(value) : std::nullopt;
}

std::optional<unsigned> escape_at(std::string_view text, std::size_t at) {
  if (at + kCellEscapeBytes > text.size() || text.substr(at, 2) != "_x" || text[at + 6] != '_')
    return std::nullopt;
  return stored_number<unsigned>(text.substr(at + 2, 4), 16);
}

// `_x000D_` stands for a UTF-16 unit that XML cannot carry.
std::string without_cell_escapes(std::string_view text) {
  if (!contains(text, "_x")) return std::string(text);
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    const std::optional<unsigned> unit = escape_at(text, at);
    if (!unit) {
      plain += text[at++];
      continue;
    }
    at += kCellEscapeBytes;
    char32_t code_point = *unit;
    const unsigned low = escape_at(text, at).value_or(0);
    const bool is_surrogate = *unit >= 0xD800 && *unit <= 0xDFFF;
    if (is_surrogate && *unit < 0xDC00 && low >= 0xDC00 && low <= 0xDFFF) {
      code_point = 0x10000 + ((*unit & 0x3FF) << 10) + (low & 0x3FF);
      at += kCellEscapeBytes;
    } else if (is_surrogate) {
      code_point = kReplacementCharacter;
    }
    plain += to_utf8(code_point);
  }
  return plain;
}

// A raised run must not sink into its neighbours: 10 and a raised 3 are not 103.
std::string shifted_run(const std::string& text, std::string_view alignment) {
  constexpr std::string_view kPlain = "0123456789+-=()nix−";
  constexpr std::u32string_view kRaised = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱˣ⁻";
  constexpr std::u32string_view kLowered = U"₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙᵢₓ₋";
  const bool raised = alignment == "superscript";
  if (!raised && alignment != "subscript") return text;
  const std::string_view core = trim(text);
  for (const std::string_view harmless : {"", "st", "nd", "rd", "th", "er", "®", "™", "°"}) {
    if (core == harmless) return text;
  }
  std::string shifted;
  for (std::size_t at = 0; at < core.size();) {
    const std::size_t index = kPlain.find(to_utf8(next_code_point(core, at)));
    if (index == std::string_view::npos) {
      const bool single = count_code_points(core) == 1;
      shifted = (raised ? "^" : "_") + (single ? std::string(core) : '(' + std::string(core) + ')');
      break;
    }
    shifted += to_utf8((raised ? kRaised : kLowered)[index]);
  }
  return std::string(text).replace(text.find(core), core.size(), shifted);
}

// 2 for the cell "C7".
std::optional<std::size_t> column_of_reference(std::string_view reference) {
  std::size_t column = 0;
  for (const char c : ascii_lower(reference.substr(0, 4))) {
    if (!is_ascii_letter(c)) break;
    column = column * 26 + static_cast<std::size_t>(c - 'a' + 1);
  }
  return column == 0 ? std::nullopt : std::optional(column - 1);
}

std::size_t line_of_reference(std::string_view reference) {
  const std::size_t digits = std::min(reference.find_first_of("123456789"), reference.size());
  return static_cast<std::size_t>(whole_number(reference.substr(digits)));
}

// `font` gets the looks of rich text.
Cell stored_value(pugi::xml_node cell, const WorkbookTables& tables, std::optional<Looks>& font,
                  bool& struck) {
  const auto shown = [&](const WorkbookString& string) {
    font = string.looks;
    struck = string.struck;
    return Cell{string.text};
  };
  const std::string_view type = attribute_of(cell, "t");
  if (const pugi::xml_node string = child_named(cell, "is")) return shown(workbook_string(string));
  const std::string value = text_of(child_named(cell, "v"));
  if (value.empty()) {
    // A program that writes a formula need not work it out.
    const std::string formula = text_of(child_named(cell, "f"));
    return formula.empty() || type == "str" ? Cell{} : Cell{'=' + formula, Cell::Kind::kError};
  }
  if (type == "s") {
    const auto index = stored_number<std::size_t>(trim(value));
    if (!index || *index >= tables.strings.size()) {
      throw Unreadable("the workbook is damaged: a cell's text is missing");
    }
    return shown(tables.strings[*index]);
  }
  if (type == "b")
    return {.text = value == "0" || value == "false" ? "FALSE" : "TRUE", .is_value = true};
  if (type == "e") return {value, Cell::Kind::kError};
  if (type == "d") return {value.substr(0, value.find("T00:00:00")), Cell::Kind::kDate};
  const auto number = read_double(trim(value));
  if (!number || !std::isfinite(*number) || !(type.empty() || type == "n")) {
    return {with_lf(without_cell_escapes(value))};
  }
  const std::size_t style = stored_number<std::size_t>(attribute_of(cell, "s")).value_or(0);
  Cell shown_value = shown_number(
      *number, style < tables.formats.size() ? std::string_view(tables.formats[style]) : "General",
      tables.dates_from_1904);
  shown_value.is_value = true;
  return shown_value;
}

Cell stored_cell(pugi::xml_node node, const WorkbookTables& tables, bool& struck) {
  std::optional<Looks> font;
  Cell cell = stored_value(node, tables, font, struck);
  if (tables.detail == SheetDetail::kValues) return cell;
  const auto style = static_cast<std::size_t>(whole_number(attribute_of(node, "s")));
  if (style < tables.art.size()) cell.art = tables.art[style];
  struck |= cell.art && cell.art->struck;
  if (font) {
    for (const Look& look : cell.looks()) {
      if (look.kind == Look::Kind::kHighlight) font->push_back(look);
    }
    cell.art = std::make_shared<const CellArt>(CellArt{std::move(*font)});
  }
  const bool is_of_wps = cell.text.starts_with('=') && contains(cell.text, "DISPIMG(\"");
  const auto picture =
      tables.pictures.find(is_of_wps ? split(cell.text, '"')[1] : attribute_of(node, "vm"));
  if (picture == tables.pictures.end() || picture->first.empty()) return cell;
  return {.text = {},
          .art = std::make_shared<const CellArt>(CellArt{cell.looks(), {picture->second}})};
}

// Cuts a sheet between rows: what precedes them, runs of rows, and what follows them.
struct RowBatches {
  std::string_view head;
  std::vector<std::string_view> batches;
  std::string_view tail;
};

RowBatches cut_into_batches(std::string_view xml) {
  constexpr std::size_t kBatchBytes = kMegabyte;
  if (xml.size() <= kBatchBytes) return {{}, {xml}, {}};
  const std::vector<XmlPiece> data = cut_at_elements(xml, "sheetData");
  const std::vector<XmlPiece> rows = cut_at_elements(data.size() == 1 ? data[0].text : "", "row");
  if (rows.empty()) return {{}, {xml}, {}};
  const auto start = [&](const XmlPiece& row) { return span_of(row.text, xml).begin; };
  std::size_t begin = start(rows.front());
  const std::size_t end = span_of(rows.back().text, xml).end;
  RowBatches cut{xml.substr(0, begin), {}, xml.substr(end)};
  const std::size_t least = std::max(kBatchBytes, cut.head.size() + cut.tail.size());
  for (const XmlPiece& row : rows) {
    if (start(row) - begin < least) continue;
    cut.batches.push_back(xml.substr(begin, start(row) - begin));
    begin = start(row);
  }
  cut.batches.push_back(xml.substr(begin, end - begin));
  return cut;
}

struct StoredRows {
  std::vector<GridRow> rows;
  std::vector<RowRemark> remarks;
  std::vector<std::size_t> hidden;
  std::size_t line = 0;
  std::size_t cells = 0;
  std::size_t bytes = 0;
  std::size_t width = 0;

  void add(pugi::xml_node stored, const WorkbookTables& tables) {
    line = stored_number<std::size_t>(attribute_of(stored, "r")).value_or(line + 1);
    GridRow row{line, {}};
    std::size_t next = 0;
    for (const pugi::xml_node node : children_named(stored, "c")) {
      const std::size_t column = column_of_reference(attribute_of(node, "r")).value_or(next);
      next = column + 1;
      bool struck = false;
      Cell cell = stored_cell(node, tables, struck);
      if (is_blank(cell.text) && cell.pictures().empty()) continue;
      if (struck)
        remarks.push_back({line, "text is struck through in " + quote(cell.text), {}, true});
      require_room(column, cells + column, bytes += cell.text.size());
      if (column >= row.cells.size()) row.cells.resize(column + 1);
      row.cells[column] = std::move(cell);
    }
    cells += row.cells.size();
    width = std::max(width, row.cells.size());
    if (row.cells.empty()) return;
    rows.push_back(std::move(row));
    if (stored.attribute("hidden").as_bool() && stored.attribute("outlineLevel").as_int() == 0) {
      hidden.push_back(line);
    }
  }

  // `range` is such as "A2:A5". A row that is otherwise blank stays away.
  void merge(std::string_view range) {
    const std::string_view last = range.substr(range.find(':') + 1);
    const std::size_t top = line_of_reference(range.substr(0, range.find(':')));
    const std::size_t left = column_of_reference(range).value_or(kMaxColumns);
    const std::size_t end = std::min(column_of_reference(last).value_or(0) + 1, width);
    const auto first = std::ranges::lower_bound(rows, top, {}, &GridRow::line);
    if (first == rows.end() || first->line != top || left >= std::min(end, first->cells.size()))
      return;
    const Cell whole = first->cells[left];
    if (whole.text.empty() && whole.pictures().empty()) return;
    for (auto row = first; row != rows.end() && row->line <= line_of_reference(last); ++row) {
      const std::size_t added = end - std::min(left, row->cells.size());
      require_room(left, cells += added, bytes += whole.text.size());
      row->cells.resize(std::max(row->cells.size(), end));
      for (std::size_t column = row == first ? left + 1 : left; column < end; ++column) {
        Cell& cell = row->cells[column];
        cell = {column == left ? whole.text : "", column == left ? whole.kind : Cell::Kind::kText,
                true, column == left && cell.pictures().empty() ? whole.art : cell.art};
      }
    }
  }
};

// Excel keeps a plain note beside each threaded comment, so these are all of them.
void add_comments(std::vector<RowRemark>& remarks, OfficeFile& file, std::string_view part) {
  const pugi::xml_node comments = file.root(file.relations_of(part), "comments");
  for (const pugi::xml_node comment : descendants_named(comments, "comment")) {
    std::string text = workbook_string(child_named(comment, "text")).text;
    if (is_blank(text)) continue;
    remarks.push_back({line_of_reference(attribute_of(comment, "ref")),
                       "a cell has the comment " + quote(trim(text)), text});
  }
}

}  // namespace

WorkbookString workbook_string(pugi::xml_node string) {
  std::string text;
  std::vector<Mark> marks;
  std::size_t styled = 0;
  bool struck = false;
  for (const pugi::xml_node part : string.children()) {
    if (local_name(part) == "t") text += without_cell_escapes(text_of(part));
    if (local_name(part) != "r") continue;
    const pugi::xml_node font = child_named(part, "rPr");
    const std::size_t begin = text.size();
    text += shifted_run(without_cell_escapes(text_of(child_named(part, "t"))),
                        value_of(font, "vertAlign"));
    struck |= is_on(child_named(font, "strike")) && !is_blank(text.substr(begin));
    if (!font.empty()) styled += text.size() - begin;
    for (Look& look : font_looks(font)) marks.push_back({{begin, text.size()}, std::move(look)});
  }
  if (styled * 2 <= text.size()) return {with_lf(text), {}, struck};
  return {with_lf(text), looks_of(text, text, marks), struck};
}

void require_room(std::size_t column, std::size_t cells, std::size_t bytes) {
  if (column >= kMaxColumns || cells > kMaxSheetCells || bytes > kMaxSourceBytes) {
    throw Unreadable("a sheet of the workbook is too large to read");
  }
}

// The tree of a whole sheet would take eight times the memory of its text.
Grid read_worksheet(OfficeFile& file, std::string_view part, const WorkbookTables& tables) {
  const std::string xml = file.text(part);
  const RowBatches cut = cut_into_batches(xml);
  StoredRows sheet;
  for (const std::string_view& batch : cut.batches) {
    const XmlDocument document(fmt::format("{}{}{}", cut.head, batch, cut.tail));
    require_sound_part(document, part);
    for (const pugi::xml_node row :
         children_named(child_named(document.root(), "sheetData"), "row")) {
      sheet.add(row, tables);
    }
    if (&batch != &cut.batches.back() || tables.detail == SheetDetail::kValues) continue;
    anchor_pictures(sheet.rows, file, part);
    add_comments(sheet.remarks, file, part);
    // A filter hides rows only for the moment. A table keeps its filter in a part of its own.
    const bool is_filtered = !child_named(document.root(), "tableParts").empty() ||
                             !first_element(child_named(document.root(), "autoFilter")).empty();
    for (const std::size_t line : sheet.hidden) {
      if (!is_filtered) sheet.remarks.push_back({line, "its row is hidden"});
    }
    for (const pugi::xml_node range : child_named(document.root(), "mergeCells").children()) {
      sheet.merge(attribute_of(range, "ref"));
    }
  }
  return {.sheet = {}, .rows = std::move(sheet.rows), .remarks = std::move(sheet.remarks)};
}

}  // namespace qbank::importing
