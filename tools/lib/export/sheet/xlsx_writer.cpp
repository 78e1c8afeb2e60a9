#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "export/common/zip_writer.h"
#include "export/sheet/spreadsheet.h"
#include "formats/sheet_layout.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/position_letter.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::exporting {
namespace {

constexpr std::size_t kExcelRows = 1'048'576;

constexpr std::string_view kOfficeRelations =
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

// Their places in styles_part. One for a number follows for each count of decimals.
enum CellStyle : std::uint8_t {
  kGeneralStyle,
  kHeaderStyle,
  kTextStyle,
  kToFillInStyle,
  kAsideStyle,
  kOneLineStyle,
  kNumberStyle
};
constexpr std::size_t kNumberStyles = 7;

std::string office_part(std::string_view root, std::string_view schema, std::string_view content) {
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)"
                     "\n"
                     R"(<{0} xmlns="http://schemas.openxmlformats.org/{1}"{2}>{3}</{0}>)",
                     root, schema,
                     root == "workbook" ? fmt::format(R"( xmlns:r="{}")", kOfficeRelations) : "",
                     content);
}

std::string workbook_part(std::string_view root, std::string_view content) {
  return office_part(root, "spreadsheetml/2006/main", content);
}

std::string styles_part() {
  // With this format, what a reader types does not become a formula or a date.
  constexpr std::size_t kText = 49;
  constexpr std::size_t kFirstOwnFormat = 164;
  const auto style = [](std::size_t format, int font, int fill, int wraps = 1) {
    // A fill hides the grid, so it comes with a border.
    return fmt::format(
        R"(<xf numFmtId="{}" fontId="{}" fillId="{}" borderId="{}" xfId="0" applyNumberFormat="1" )"
        R"(applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1">)"
        R"(<alignment vertical="top" wrapText="{}"/></xf>)",
        format, font, fill, fill == 0 ? 0 : 1, wraps);
  };
  std::string styles = R"(<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>)" +
                       style(kText, 1, 2) + style(kText, 0, 0) + style(kText, 0, 3) +
                       style(kText, 2, 0) + style(kText, 0, 0, 0);
  std::string formats;
  for (std::size_t decimals = 0; decimals < kNumberStyles; ++decimals) {
    formats += fmt::format(R"(<numFmt numFmtId="{}" formatCode="{:.{}f}"/>)",
                           kFirstOwnFormat + decimals, 0.0, decimals);
    styles += style(kFirstOwnFormat + decimals, 0, 0);
  }
  return workbook_part(
      "styleSheet",
      fmt::format(
          R"(<numFmts count="{0}">{1}</numFmts>)"
          R"(<fonts count="3"><font><sz val="11"/><name val="Calibri"/></font>)"
          R"(<font><b/><sz val="11"/><name val="Calibri"/></font>)"
          R"(<font><i/><sz val="10"/><color rgb="FF595959"/><name val="Calibri"/></font></fonts>)"
          R"(<fills count="4"><fill><patternFill patternType="none"/></fill>)"
          R"(<fill><patternFill patternType="gray125"/></fill>)"
          R"(<fill><patternFill patternType="solid"><fgColor rgb="FFE7ECF2"/></patternFill></fill>)"
          R"(<fill><patternFill patternType="solid"><fgColor rgb="FFFFF9DB"/></patternFill></fill>)"
          R"(</fills><borders count="2"><border><left/><right/><top/><bottom/><diagonal/></border>)"
          R"(<border><left {2}</left><right {2}</right><top {2}</top><bottom {2}</bottom>)"
          R"(<diagonal/></border></borders><cellStyleXfs count="1">)"
          R"(<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>)"
          R"(<cellXfs count="{3}">{4}</cellXfs>)"
          R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)",
          kNumberStyles, formats, R"(style="thin"><color rgb="FFD0D0D0"/>)",
          kNumberStyle + kNumberStyles, styles));
}

// Wrapped, even a hidden text would make its row tall.
bool is_wrapped(const SpreadsheetColumn& column) {
  return column.look != ColumnLook::kOneLine && column.look != ColumnLook::kHidden;
}

std::size_t text_style(const SpreadsheetColumn& column) {
  if (column.look == ColumnLook::kToFillIn) return kToFillInStyle;
  if (!is_wrapped(column)) return kOneLineStyle;
  return column.look == ColumnLook::kAside ? kAsideStyle : kTextStyle;
}

std::size_t number_style(std::string_view number) {
  const std::size_t point = number.find('.');
  return kNumberStyle + (point == std::string_view::npos ? 0 : number.size() - point - 1);
}

// A part that the workbook refers to.
struct WorkbookMember {
  std::string_view type;
  std::string name;
  std::string xml;
};

std::string relation_element(std::size_t number, std::string_view type, std::string_view target) {
  return fmt::format(R"(<Relationship Id="rId{}" Type="{}/{}" Target="{}.xml"/>)", number,
                     kOfficeRelations, type, target);
}

std::string zip_workbook(std::string workbook, std::vector<WorkbookMember> members) {
  const auto content_type = [](std::string_view name, std::string_view type) {
    return fmt::format(R"(<Override PartName="/xl/{}.xml" ContentType="application/)"
                       R"(vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"/>)",
                       name, type);
  };
  const auto relations_part = [](std::string_view relations) {
    return office_part("Relationships", "package/2006/relationships", relations);
  };
  std::string types = R"(<Default Extension="rels" )"
                      R"(ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
                      R"(<Default Extension="xml" ContentType="application/xml"/>)" +
                      content_type("workbook", "sheet.main");
  std::string relations;
  for (std::size_t i = 0; i < members.size(); ++i) {
    types += content_type(members[i].name, members[i].type);
    relations += relation_element(i + 1, members[i].type, members[i].name);
  }
  std::vector<ZipEntry> parts = {
      {"[Content_Types].xml", office_part("Types", "package/2006/content-types", types)},
      {"_rels/.rels", relations_part(relation_element(1, "officeDocument", "xl/workbook"))},
      {"xl/workbook.xml", std::move(workbook)},
      {"xl/_rels/workbook.xml.rels", relations_part(relations)}};
  for (WorkbookMember& member : members)
    parts.push_back({fmt::format("xl/{}.xml", member.name), std::move(member.xml)});
  return write_zip(parts);
}

bool starts_like_cell_escape(std::string_view text) {
  return text.size() > 6 && text.starts_with("_x") &&
         std::ranges::all_of(text.substr(2, 4), [](unsigned char c) { return std::isxdigit(c); });
}

// `_xHHHH_` stands for a character that XML cannot hold, so the same typed as text is escaped too.
std::string workbook_text(std::string_view text) {
  std::string xml;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '&' || c == '"') {
      xml += c == '&' ? "&amp;" : "&quot;";
    } else if (c == '<' || c == '>') {
      xml += c == '<' ? "&lt;" : "&gt;";
    } else if ((static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t') ||
               (c == '_' && starts_like_cell_escape(text.substr(at)))) {
      xml += fmt::format("_x{:04X}_", static_cast<int>(c));
    } else if (c == '\xEF' && (text.substr(at, 3) == "\uFFFE" || text.substr(at, 3) == "\uFFFF")) {
      xml += text.substr(at, 3) == "\uFFFE" ? "_xFFFE_" : "_xFFFF_";
      at += 2;
    } else {
      xml += c;
    }
  }
  return xml;
}

// Wide enough for the header with its filter button, and for most of the cells. A column that is
// nearly empty gets half, so as not to push the others out of view.
std::size_t column_width(const SpreadsheetColumn& column) {
  std::vector<std::size_t> lengths;
  for (const std::string& cell : column.cells) {
    if (!cell.empty()) lengths.push_back(cell.size());
  }
  std::ranges::sort(lengths);
  const std::size_t usual = lengths.empty() ? 0 : lengths[lengths.size() * 9 / 10];
  const std::size_t widest = column.widest / (lengths.size() * 10 < column.cells.size() ? 2 : 1);
  constexpr std::size_t kExcelWidth = 255;
  return std::min(std::max({column.name.size() + 5, column.narrowest, std::min(usual + 3, widest)}),
                  kExcelWidth);
}

// In points. LibreOffice does not fit rows to their text as it opens a workbook. Most letters are
// narrower than a column's unit, which makes up for the room that is lost at each line's end.
std::size_t row_height(const Spreadsheet& sheet, std::size_t row,
                       std::span<const std::size_t> widths) {
  constexpr std::size_t kLineHeight = 15;
  constexpr std::size_t kExcelHeight = 409;
  std::size_t most = 1;
  for (std::size_t column = 0; column < widths.size(); ++column) {
    if (!is_wrapped(sheet.columns[column])) continue;
    std::size_t lines = 0;
    for (const std::string_view line : split(sheet.text_at(row, column), '\n'))
      lines += 1 + display_width(line) / (widths[column] - 1);
    most = std::max(most, lines);
  }
  return std::min(most * kLineHeight + 3, kExcelHeight);
}

std::string view_element(std::size_t frozen_columns) {
  return fmt::format(
      R"(<sheetViews><sheetView workbookViewId="0"><pane {}ySplit="1" topLeftCell="{}2" )"
      R"(activePane="bottom{}" state="frozen"/></sheetView></sheetViews>)",
      frozen_columns == 0 ? "" : fmt::format(R"(xSplit="{}" )", frozen_columns),
      position_letter(frozen_columns), frozen_columns == 0 ? "Left" : "Right");
}

// A column's style is that of its cells below the last row.
std::string columns_element(const Spreadsheet& sheet, std::span<const std::size_t> widths) {
  std::string xml = "<cols>";
  for (std::size_t i = 0; i < widths.size(); ++i) {
    const SpreadsheetColumn& column = sheet.columns[i];
    xml += fmt::format(R"(<col min="{0}" max="{0}" width="{1}" style="{2}"{3} customWidth="1"/>)",
                       i + 1, widths[i],
                       column.has_numbers ? std::size_t{kGeneralStyle} : text_style(column),
                       column.look == ColumnLook::kHidden ? R"( hidden="1")" : "");
  }
  return xml + "</cols>";
}

class WorkbookWriter {
 public:
  std::string write(std::span<const Spreadsheet> sheets) && {
    for (const Spreadsheet& sheet : sheets) add_sheet(sheet);
    if (!lists_.columns.empty()) add_sheet(lists_);
    members_.push_back({"styles", "styles", styles_part()});
    members_.push_back({"sharedStrings", "sharedStrings", workbook_part("sst", strings_)});
    return zip_workbook(
        workbook_part("workbook", fmt::format("<bookViews><workbookView/></bookViews><sheets>{}"
                                              "</sheets><definedNames>{}{}</definedNames>",
                                              sheets_, filter_names_, list_names_)),
        std::move(members_));
  }

 private:
  void add_sheet(const Spreadsheet& sheet) {
    const std::size_t rows = sheet.row_count() + 1;
    if (rows > kExcelRows || sheet.columns.size() > kExcelColumns)
      throw Error("the table has more rows or columns than Excel holds; write less, or write CSV");
    const std::string name = workbook_text(sheet.name);
    const std::string last = position_letter(sheet.columns.size() - 1);
    // Excel keeps the range of a filter under this name too.
    filter_names_ += fmt::format(R"(<definedName name="_xlnm._FilterDatabase" localSheetId="{}" )"
                                 R"(hidden="1">'{}'!$A$1:${}${}</definedName>)",
                                 members_.size(), name, last, rows);
    const std::size_t number = members_.size() + 1;
    sheets_ += fmt::format(R"(<sheet name="{0}" sheetId="{1}"{2} r:id="rId{1}"/>)", name, number,
                           &sheet == &lists_ ? R"( state="hidden")" : "");
    std::vector<std::size_t> widths(sheet.columns.size());
    std::ranges::transform(sheet.columns, widths.begin(), column_width);
    // Excel takes the elements in no other order.
    const std::string xml = fmt::format(
        R"(<dimension ref="{0}"/>{1}{2}<sheetData>{3}</sheetData><autoFilter ref="{0}"/>{4})"
        R"(<ignoredErrors><ignoredError sqref="{0}" numberStoredAsText="1" twoDigitTextYear="1"/>)"
        "</ignoredErrors>",
        fmt::format("A1:{}{}", last, rows), view_element(sheet.frozen_columns),
        columns_element(sheet, widths), row_elements(sheet, widths), validations_element(sheet));
    members_.push_back(
        {"worksheet", fmt::format("worksheets/sheet{}", number), workbook_part("worksheet", xml)});
  }

  std::string row_elements(const Spreadsheet& sheet, std::span<const std::size_t> widths) {
    std::string xml;
    for (std::size_t row = 0, rows = sheet.row_count(); row <= rows; ++row) {
      const std::string number = std::to_string(row + 1);
      xml += fmt::format(R"(<row r="{}" ht="{}">)", number, row_height(sheet, row, widths));
      for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
        xml.append(R"(<c r=")").append(position_letter(column)).append(number).append(R"(" s=")");
        append_style_and_value(xml, sheet, row, column);
      }
      xml += "</row>";
    }
    return xml;
  }

  void append_style_and_value(std::string& xml, const Spreadsheet& sheet, std::size_t row,
                              std::size_t column) {
    const std::string_view text = sheet.text_at(row, column);
    if (sheet.is_number_at(row, column)) {
      xml += fmt::format(R"({}"><v>{}</v></c>)", number_style(text), text);
      return;
    }
    xml += std::to_string(row == 0 ? std::size_t{kHeaderStyle} : text_style(sheet.columns[column]));
    if (text.empty()) {
      xml += R"("/>)";
      return;
    }
    if (bytes_in_one_cell(text) < text.size())
      throw Error(fmt::format("the text {} is too long for a cell of Excel", quote(text)));
    xml.append(R"(" t="s"><v>)").append(std::to_string(string_count_++)).append("</v></c>");
    strings_.append(R"(<si><t xml:space="preserve">)").append(workbook_text(text));
    strings_ += "</t></si>";
  }

  // Choices written in place could hold no comma, and only 255 characters together. So each list is
  // a named range, which is also how Excel 2007 wants one on another sheet.
  std::string validations_element(const Spreadsheet& sheet) {
    std::string xml;
    std::size_t count = 0;
    for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
      const DropDown& list = sheet.columns[column].list;
      if (list.choices.empty()) continue;
      const std::string letter = position_letter(lists_.columns.size());
      const std::string name = "qbank_list_" + letter;
      lists_.columns.push_back({name, list.choices});
      list_names_ += fmt::format(R"(<definedName name="{0}">{1}!${2}$2:${2}${3}</definedName>)",
                                 name, lists_.name, letter, list.choices.size() + 1);
      xml += fmt::format(
          R"(<dataValidation type="list" allowBlank="1"{0}{1} sqref="{2}2:{2}{3}">)"
          "<formula1>{4}</formula1></dataValidation>",
          list.warns
              ? R"( errorStyle="warning" showErrorMessage="1" error="That is not in the list.")"
              : R"( showErrorMessage="0")",  // Left out, openpyxl would save it as 1.
          list.hint.empty()
              ? ""
              : fmt::format(R"( showInputMessage="1" prompt="{}")", workbook_text(list.hint)),
          position_letter(column), kExcelRows, name);
      ++count;
    }
    if (count == 0) return {};
    return fmt::format(R"(<dataValidations count="{}">{}</dataValidations>)", count, xml);
  }

  std::vector<WorkbookMember> members_;
  Spreadsheet lists_{std::string(formats::kListsSheet), {}};
  std::string sheets_;
  std::string filter_names_;
  std::string list_names_;
  std::string strings_;
  std::size_t string_count_ = 0;
};

}  // namespace

std::string xlsx_bytes(std::span<const Spreadsheet> sheets) {
  return WorkbookWriter().write(sheets);
}

}  // namespace qbank::exporting
