#include <fmt/format.h>

#include <map>

#include "formats/sheet_layout.h"
#include "import/table/grid.h"
#include "import/table/number_format.h"
#include "import/table/workbook_art.h"
#include "import/table/worksheet.h"
#include "support/ascii.h"

namespace qbank::importing {
namespace {

constexpr std::string_view kWorkbookPart = "xl/workbook.xml";

// What kind of spreadsheet it is, if it is one that we cannot read.
std::string_view other_spreadsheet(const Package& archive, const OfficeFile& parts) {
  if (parts.has("xl/workbook.bin")) return "a binary workbook (.xlsb)";
  if (parts.has("index/document.iwa")) return "an Apple Numbers or Pages document";
  if (parts.has("mimetype") && contains(archive.read("mimetype").value_or(""), "spreadsheet")) {
    return "an OpenDocument spreadsheet (.ods)";
  }
  return {};
}

std::vector<std::string> style_formats(pugi::xml_node styles) {
  std::map<unsigned, std::string_view> own;
  for (const pugi::xml_node format : children_named(child_named(styles, "numFmts"), "numFmt")) {
    own[format.attribute("numFmtId").as_uint()] = attribute_of(format, "formatCode");
  }
  std::vector<std::string> formats;
  for (const pugi::xml_node style : children_named(child_named(styles, "cellXfs"), "xf")) {
    const unsigned id = style.attribute("numFmtId").as_uint();
    // One more character than a code may have, so that a longer one is still seen to be.
    formats.emplace_back(own.contains(id) ? own[id].substr(0, kLongestFormatCode + 1)
                                          : builtin_number_format(id));
  }
  return formats;
}

std::vector<WorkbookString> shared_strings(const OfficeFile& file, const Relations& relations) {
  std::vector<WorkbookString> strings;
  for (const auto& [id, relation] : relations) {
    if (relation.type != "sharedStrings" || !file.has(relation.target)) continue;
    const XmlDocument document(file.text(relation.target));  // Too large to keep.
    require_sound_part(document, relation.target);
    for (const pugi::xml_node string : children_named(document.root(), "si")) {
      strings.push_back(workbook_string(string));
    }
    break;
  }
  return strings;
}

}  // namespace

bool is_workbook(const Input& input) {
  if (!input.archive) return false;
  OfficeFile file(*input.archive);
  return !file.main_part(kWorkbookPart).empty() || !other_spreadsheet(*input.archive, file).empty();
}

std::vector<Grid> read_workbook(const Input& input, SheetDetail detail) {
  if (!is_workbook(input)) throw Unreadable("it is not an .xlsx workbook");
  OfficeFile file(*input.archive);
  if (const std::string_view kind = other_spreadsheet(*input.archive, file); !kind.empty()) {
    throw Unreadable(fmt::format("it is {}; save it as .xlsx or .csv first", kind));
  }
  const std::string main = file.main_part(kWorkbookPart);
  const pugi::xml_node workbook = file.root(main);
  Relations relations = file.relations_of(main);
  if (relations.empty()) throw Unreadable("the file is damaged: it lacks its list of parts");

  WorkbookTables tables;
  tables.detail = detail;
  tables.dates_from_1904 = child_named(workbook, "workbookPr").attribute("date1904").as_bool();
  tables.formats = style_formats(file.root(relations, "styles"));
  tables.strings = shared_strings(file, relations);
  if (detail == SheetDetail::kAsShown) {
    tables.art = style_art(file.root(relations, "styles"));
    tables.pictures = placed_pictures(file, relations);
  }

  std::vector<Grid> grids;
  for (const pugi::xml_node sheet : children_named(child_named(workbook, "sheets"), "sheet")) {
    const auto part = relations.extract(std::string(attribute_of(sheet, "id")));
    if (!part || part.mapped().type != "worksheet") continue;  // A chart.
    const std::string_view name = attribute_of(sheet, "name");
    if (name == formats::kListsSheet || name == formats::kDomainsSheet) continue;
    const std::string_view state = attribute_of(sheet, "state");
    Grid& grid = grids.emplace_back(read_worksheet(file, part.mapped().target, tables));
    grid.sheet = name;
    grid.hidden = state == "hidden" || state == "veryHidden";
  }
  return grids;
}

}  // namespace qbank::importing
