// The review sheet as CSV, and as a workbook that helps its reader.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "export/sheet/review_sheet.h"
#include "formats/sheet_layout.h"
#include "support/position_letter.h"

namespace qbank::exporting {
namespace {

constexpr Features kSheetFeatures = Features::all_but({Feature::kImages});

// `first` as they stand, then the others that the column has, sorted. Each comes once.
std::vector<std::string> choices_for(const SpreadsheetColumn& column,
                                     std::vector<std::string> first) {
  const std::set<std::string> used(column.cells.begin(), column.cells.end());
  first.insert(first.end(), used.begin(), used.end());
  std::set<std::string> seen = {""};
  std::erase_if(first, [&](const std::string& choice) { return !seen.insert(choice).second; });
  return first;
}

// No list could have every set of letters, so this one lets anything be typed.
DropDown letter_list(const SpreadsheetColumn& column, const Spreadsheet& sheet) {
  std::vector<std::string> letters;
  for (const SpreadsheetColumn& other : sheet.columns) {
    if (other.name.starts_with("option_") && !other.name.ends_with(formats::kContinued))
      letters.push_back(position_letter(letters.size()));
  }
  return {choices_for(column, std::move(letters)), false,
          column.name == "key"
              ? "Pick a letter. For several, write A, C and set the type to multiple."
              : "Pick a letter, or write several: A, C"};
}

DropDown domain_list(const SpreadsheetColumn& column, const bank::Bundle& bundle) {
  std::vector<std::string> ids;
  for (const Exam& exam : bundle.exams) {
    for (const Domain& domain : exam.domains) ids.push_back(domain.id);
  }
  // Without a blueprint, any name is a domain.
  if (ids.empty()) return {choices_for(column, {}), false};
  return {choices_for(column, std::move(ids)), true,
          fmt::format("The sheet {} has their titles.", formats::kDomainsSheet)};
}

DropDown list_for(const SpreadsheetColumn& column, const Spreadsheet& sheet,
                  const bank::Bundle& bundle) {
  const std::string& name = column.name;
  if (name == "key" || name == formats::kAnswerColumn) return letter_list(column, sheet);
  if (std::ranges::count(sheet.columns, formats::kAnswerColumn, &SpreadsheetColumn::name) > 0)
    return {};  // Only the answers are read from such a sheet.
  if (name == "domain") return domain_list(column, bundle);
  if (name == "exam") return {choices_for(column, {}), false};
  if (name == "difficulty") return {{"easy", "medium", "hard"}};
  if (name == "status") return {{"published", "draft", "retired"}};
  if (name == "type") return {{"single", "multiple"}};
  if (name == "markup") return {{"markdown", "plain"}};
  return {};
}

void set_look(SpreadsheetColumn& column) {
  const std::string& name = column.name;
  if (name == "id") column.widest = 19;
  if (name == "stem" || name.starts_with("exhibit")) column.widest = 45;
  if (name.starts_with("option_")) column.widest = 26;
  if (name.starts_with("rationale_") || name == "explanation") column.narrowest = 24;
  if (name == "explanation") column.widest = 70;
  if (name == formats::kCommentColumn) column.narrowest = 22;
  if (name == formats::kCommentColumn || name == formats::kAnswerColumn)
    column.look = ColumnLook::kToFillIn;
  if (name == formats::kFindingsColumn) {
    column.look = ColumnLook::kAside;
    column.narrowest = std::ranges::all_of(column.cells, &std::string::empty) ? 0 : column.widest;
  }
  if (name.starts_with("meta")) column.look = ColumnLook::kOneLine;
  if (name == "written_order" || name.starts_with("qbank_")) column.look = ColumnLook::kHidden;
}

// There it stays in view with the stem, however far to the right the reviewer is reading.
void put_comment_before_stem(std::vector<SpreadsheetColumn>& columns) {
  const auto stem = std::ranges::find(columns, "stem", &SpreadsheetColumn::name);
  const auto comment =
      std::ranges::find(columns, formats::kCommentColumn, &SpreadsheetColumn::name);
  std::rotate(stem, comment, comment + 1);
}

// An id such as "d2" tells a reviewer nothing.
Spreadsheet domains_sheet(const bank::Bundle& bundle) {
  Spreadsheet sheet{std::string(formats::kDomainsSheet),
                    {{"exam"}, {"domain"}, {"objective"}, {.name = "title", .widest = 100}}};
  const auto add_row = [&](std::initializer_list<std::string_view> cells) {
    auto column = sheet.columns.begin();
    for (const std::string_view cell : cells)
      (column++)->cells.emplace_back(cell.substr(0, bytes_in_one_cell(cell)));
  };
  for (const Exam& exam : bundle.exams) {
    for (const Domain& domain : exam.domains) {
      add_row({exam.code, domain.id, "", domain.title});
      for (const Topic& objective : domain.objectives)
        add_row({exam.code, domain.id, objective.id, objective.title});
    }
  }
  return sheet;
}

std::string write_xlsx(const bank::Bundle& bundle, const WriteOptions& options) {
  std::vector<Spreadsheet> sheets;
  Spreadsheet& questions =
      sheets.emplace_back(Spreadsheet{"Questions", review_columns(bundle, "xlsx", options)});
  if (options.answers) put_comment_before_stem(questions.columns);
  for (std::size_t i = 0; i < questions.columns.size(); ++i) {
    SpreadsheetColumn& column = questions.columns[i];
    set_look(column);
    column.list = list_for(column, questions, bundle);
    if (column.name == "stem") questions.frozen_columns = i + 1;
  }
  if (Spreadsheet domains = domains_sheet(bundle); options.answers && domains.row_count() > 0)
    sheets.push_back(std::move(domains));
  return xlsx_bytes(sheets);
}

std::string write_csv(const bank::Bundle& bundle, const WriteOptions& options) {
  return csv_bytes({"Questions", review_columns(bundle, "csv", options)});
}

}  // namespace

extern const ExportFormat kCsvFormat = {.name = "csv",
                                        .title = "CSV",
                                        .audience = Audience::kReader,
                                        .shows_findings = true,
                                        .carries = kSheetFeatures,
                                        .write = write_csv};

extern const ExportFormat kXlsxFormat = {.name = "xlsx",
                                         .title = "XLSX",
                                         .audience = Audience::kReader,
                                         .binary = true,
                                         .shows_findings = true,
                                         .carries = kSheetFeatures,
                                         .write = write_xlsx};

}  // namespace qbank::exporting
