#include <fmt/format.h>

#include <cctype>

#include "export/common/zip_writer.h"
#include "export/sheet/review_sheet.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/position_letter.h"
#include "support/unicode.h"

namespace qbank::exporting {
namespace {

constexpr std::size_t kExcelRows = 1'048'576;
constexpr std::size_t kExcelColumns = 16'384;

constexpr std::string_view kOfficeRelations =
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

// Style 1 is a cell and style 2 a header. Their format 49 is Text, so that what a reviewer types
// does not become a formula or a date either.
constexpr std::string_view kWorkbookStyles =
    R"(<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
    R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
    R"(<fills count="2"><fill><patternFill patternType="none"/></fill>)"
    R"(<fill><patternFill patternType="gray125"/></fill></fills>)"
    R"(<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>)"
    R"(<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>)"
    R"(<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>)"
    R"(<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" )"
    R"(applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>)"
    R"(<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" )"
    R"(applyFont="1"/></cellXfs>)"
    R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)";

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

// Each is a type and a target.
std::string relations_part(
    std::initializer_list<std::pair<std::string_view, std::string_view>> relations) {
  std::string xml;
  int id = 0;
  for (const auto& [type, target] : relations) {
    xml += fmt::format(R"(<Relationship Id="rId{}" Type="{}/{}" Target="{}"/>)", ++id,
                       kOfficeRelations, type, target);
  }
  return office_part("Relationships", "package/2006/relationships", xml);
}

std::string content_types_part() {
  std::string xml = R"(<Default Extension="rels" )"
                    R"(ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
                    R"(<Default Extension="xml" ContentType="application/xml"/>)";
  for (const auto& [part, type] : {std::pair("workbook", "sheet.main"),
                                   {"worksheets/sheet1", "worksheet"},
                                   {"styles", "styles"},
                                   {"sharedStrings", "sharedStrings"}}) {
    xml += fmt::format(R"(<Override PartName="/xl/{}.xml" ContentType="application/)"
                       R"(vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"/>)",
                       part, type);
  }
  return office_part("Types", "package/2006/content-types", xml);
}

bool starts_like_cell_escape(std::string_view text) {
  return text.size() > 6 && text.starts_with("_x") &&
         std::ranges::all_of(text.substr(2, 4), [](unsigned char c) { return std::isxdigit(c); });
}

// `_xHHHH_` stands for a character that XML cannot hold, so the same typed as text is escaped too.
void append_shared_string(std::string& xml, std::string_view text) {
  xml += R"(<si><t xml:space="preserve">)";
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '&' || c == '<' || c == '>') {
      xml += c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;";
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
  xml += "</t></si>";
}

// Wide enough for the header with its filter button, and for most of the cells.
std::size_t column_width(const ReviewColumn& column) {
  const std::size_t widest = column.name == "stem" || column.name.starts_with("exhibit") ? 60 : 40;
  std::vector<std::size_t> lengths;
  for (const std::string& cell : column.cells) {
    if (!cell.empty()) lengths.push_back(cell.size());
  }
  std::ranges::sort(lengths);
  const std::size_t usual = lengths.empty() ? 0 : lengths[lengths.size() * 9 / 10];
  return std::max(column.name.size() + 5, std::min(usual + 3, widest));
}

// Adds the cells' texts to `strings`.
std::string worksheet_part(const std::vector<ReviewColumn>& columns, std::string& strings) {
  const std::size_t rows = columns[0].cells.size() + 1;
  const std::string range = fmt::format("A1:{}{}", position_letter(columns.size() - 1), rows);
  std::string xml = fmt::format(
      R"(<dimension ref="{}"/><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" )"
      R"(topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>)",
      range);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    xml += fmt::format(R"(<col min="{0}" max="{0}" width="{1}" style="1" customWidth="1"/>)", i + 1,
                       column_width(columns[i]));
  }
  xml += "</cols><sheetData>";
  for (std::size_t row = 0, count = 0; row < rows; ++row) {
    const std::string number = std::to_string(row + 1);
    xml.append(R"(<row r=")").append(number).append(R"(">)");
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const std::string& text = row == 0 ? columns[i].name : columns[i].cells[row - 1];
      if (text.empty()) continue;
      xml.append(R"(<c r=")").append(position_letter(i)).append(number);
      xml.append(row == 0 ? R"(" s="2")" : R"(" s="1")").append(R"( t="s"><v>)");
      xml.append(std::to_string(count++)).append("</v></c>");
      append_shared_string(strings, text);
    }
    xml += "</row>";
  }
  xml += fmt::format(R"(</sheetData><autoFilter ref="{0}"/><ignoredErrors><ignoredError )"
                     R"(sqref="{0}" numberStoredAsText="1" twoDigitTextYear="1"/></ignoredErrors>)",
                     range);
  return workbook_part("worksheet", xml);
}

std::string write_xlsx(const bank::Bundle& bundle, const WriteOptions& options) {
  const std::vector<ReviewColumn> columns = review_columns(bundle, "xlsx", options);
  const std::size_t rows = bundle.questions.size() + 1;
  if (rows > kExcelRows || columns.size() > kExcelColumns) {
    throw Error("the questions do not fit one sheet of Excel; export fewer, or use --format csv");
  }
  // Excel keeps the range of a filter under this name too.
  const std::string workbook = fmt::format(
      R"(<bookViews><workbookView/></bookViews><sheets><sheet name="Questions" )"
      R"(sheetId="1" r:id="rId1"/></sheets><definedNames><definedName )"
      R"(name="_xlnm._FilterDatabase" localSheetId="0" hidden="1">Questions!$A$1:${}${})"
      R"(</definedName></definedNames>)",
      position_letter(columns.size() - 1), rows);
  std::vector<ZipEntry> parts = {
      {"[Content_Types].xml", content_types_part()},
      {"_rels/.rels", relations_part({{"officeDocument", "xl/workbook.xml"}})},
      {"xl/workbook.xml", workbook_part("workbook", workbook)},
      {"xl/_rels/workbook.xml.rels", relations_part({{"worksheet", "worksheets/sheet1.xml"},
                                                     {"styles", "styles.xml"},
                                                     {"sharedStrings", "sharedStrings.xml"}})},
      {"xl/styles.xml", workbook_part("styleSheet", kWorkbookStyles)}};
  std::string strings;
  parts.push_back({"xl/worksheets/sheet1.xml", worksheet_part(columns, strings)});
  parts.push_back({"xl/sharedStrings.xml", workbook_part("sst", strings)});
  return write_zip(parts);
}

}  // namespace

extern const ExportFormat kXlsxFormat = {.name = "xlsx",
                                         .title = "XLSX",
                                         .audience = Audience::kReader,
                                         .binary = true,
                                         .shows_findings = true,
                                         .carries = kSheetFeatures,
                                         .write = write_xlsx};

}  // namespace qbank::exporting
