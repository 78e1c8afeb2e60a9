#include "analysis/blind/filled_sheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "formats/sheet_layout.h"
#include "import/table/key_readings.h"
#include "import/table/table.h"
#include "model/identity.h"
#include "support/error.h"
#include "support/files.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

using importing::GridRow;
using importing::SheetTable;

std::vector<SheetTable> exported_tables(const std::string& path) {
  std::vector<importing::Grid> grids;
  try {
    const Path file = real_path(path);
    const std::optional<importing::Input> input =
        importing::load_input(importing::open_folder(file.parent_path()), file.filename());
    if (!input) throw importing::Unreadable("there is no such file");
    if (input->archive && !importing::is_workbook(*input))
      throw importing::Unreadable("it is no .xlsx workbook; save it as XLSX or CSV");
    grids = input->archive ? importing::read_workbook(*input, importing::SheetDetail::kValues)
                           : std::vector{importing::read_delimited(input->text)};
  } catch (const importing::Unreadable& error) {
    throw Error(fmt::format("{}: {}", path, error.what()));
  }
  std::vector<SheetTable> tables;
  importing::Ledger ledger;
  for (importing::Grid& grid : grids) {
    if (grid.hidden) continue;
    for (SheetTable& table : importing::take_own_tables(grid, path, ledger))
      tables.push_back(std::move(table));
  }
  if (!tables.empty()) return tables;
  throw Error(
      fmt::format("{} is no sheet from qexport, or has lost its column stem, option_a or {}\n"
                  "  help: make one with qexport --format xlsx --no-answers -o blank.xlsx",
                  path, formats::kExportColumn));
}

// A spreadsheet that opens a CSV file turns "True" into "TRUE".
bool cell_shows(std::string_view cell, const Text& text, const Question& question) {
  if (cell == "TRUE" || cell == "FALSE") return ascii_lower(cell) == ascii_lower(text.value);
  return normal_form({clean_text(cell), text.layout}, question.plain) ==
         normal_form(text, question.plain);
}

// The columns of one table, by name.
class FilledTable {
 public:
  explicit FilledTable(const SheetTable& table) {
    for (std::size_t i = 0; i < table.columns.size(); ++i)
      columns_.emplace(ascii_lower(table.columns[i].header), i);
    const std::string place = to_string(table.origin);
    const bool has_keys = std::ranges::any_of(columns_, [](const auto& column) {
      return column.first.starts_with("rationale_") || column.first == "explanation" ||
             column.first == "written_order";
    });
    if (has_keys) {
      throw Error(place +
                  ": this sheet shows the keys, so its answers are not blind\n"
                  "  help: hand out one from qexport --no-answers");
    }
    if (!columns_.contains(std::string(formats::kAnswerColumn)) && !columns_.contains("key"))
      throw Error(fmt::format("{}: there is no column '{}'", place, formats::kAnswerColumn));
  }

  std::string_view cell(const GridRow& row, const std::string& name) const {
    const auto column = columns_.find(name);
    return column == columns_.end() ? "" : importing::cell_at(row, column->second);
  }

  std::string_view answer(const GridRow& row) const {
    const std::string_view answer = cell(row, std::string(formats::kAnswerColumn));
    return answer.empty() ? cell(row, "key") : answer;
  }

  // With its options in the row's order. Nothing if the row shows something else.
  std::optional<Question> as_shown(const GridRow& row, Question question) const {
    if (!cell_shows(cell(row, "stem"), question.stem, question) ||
        (cell(row, "type") == "multiple") != question.multiple) {
      return std::nullopt;
    }
    for (std::size_t i = 0; i <= question.exhibits.size(); ++i) {
      const std::string listing =
          i < question.exhibits.size() ? question.exhibits[i].text.value : "";
      const std::string name = i == 0 ? "exhibit" : fmt::format("exhibit_{}", i + 1);
      if (clean_text(cell(row, name)) != clean_text(listing)) return std::nullopt;
    }
    std::vector<Option>& options = question.options;
    char letter = 'a';
    for (auto place = options.begin(); place != options.end(); ++place) {
      const std::string_view text = cell(row, fmt::format("option_{}", letter++));
      const auto same = std::find_if(place, options.end(), [&](const Option& option) {
        return cell_shows(text, option.text, question);
      });
      if (same == options.end()) return std::nullopt;
      std::iter_swap(place, same);
    }
    if (!cell(row, fmt::format("option_{}", letter)).empty()) return std::nullopt;
    return question;
  }

 private:
  std::map<std::string, std::size_t> columns_;
};

// Letters, or else an option's text. A number that is no option's text could count from 0 or 1.
OptionMask options_in_cell(std::string_view cell, const Question& shown) {
  importing::RawKey raw{{}, {}, {std::string(cell)}};
  for (const Option& option : shown.options) raw.options.push_back(option.text.value);
  const importing::KeyReadings readings = importing::read_key(raw);
  const bool is_text = readings.letters.empty() || (readings.is_run && !readings.text.empty());
  const auto& by_text = readings.text.empty() ? readings.certain : readings.text;
  const auto& places = is_text ? by_text : readings.letters;
  OptionMask chosen = 0;
  for (const std::size_t place : places) chosen |= option_bit(place);
  return shown.multiple || places.size() == 1 ? chosen : 0;
}

class FilledSheetReader {
 public:
  FilledSheetReader(std::string solver, const BlindBank& bank, bool is_whole_bank)
      : solver_(std::move(solver)), is_whole_bank_(is_whole_bank) {
    for (const Question& question : bank.questions) {
      by_id_.emplace(ascii_lower(question.id()), &question);
      by_stem_.emplace(question.stem.value, &question);
    }
    for (const Question& question : bank.pictured) pictured_.insert(ascii_lower(question.id()));
  }

  FilledSheet read(const std::vector<SheetTable>& tables) && {
    for (const SheetTable& table : tables) {
      const FilledTable columns(table);
      for (const GridRow& row : table.rows) {
        const std::string fault = take_row(columns, row);
        if (!fault.empty())
          sheet_.faults.push_back(fmt::format("{}: {}", to_string(origin_of(table, row)), fault));
      }
    }
    for (auto& [question, answer] : answers_) {
      if (!answer.options.empty()) sheet_.answers.push_back(std::move(answer));
    }
    return std::move(sheet_);
  }

 private:
  // By its stem too, since an id may have been given since, or taken for a number.
  std::optional<Question> question_in(const FilledTable& columns, const GridRow& row) const {
    for (const auto& [first, end] : {by_id_.equal_range(ascii_lower(columns.cell(row, "id"))),
                                     by_stem_.equal_range(clean_text(columns.cell(row, "stem")))}) {
      for (auto entry = first; entry != end; ++entry) {
        if (auto shown = columns.as_shown(row, *entry->second)) return shown;
      }
    }
    return std::nullopt;
  }

  // Returns what is wrong with it.
  std::string take_row(const FilledTable& columns, const GridRow& row) {
    if (!row.fault.empty()) return row.fault;
    const std::string id = ascii_lower(columns.cell(row, "id"));
    const std::string_view cell = columns.answer(row);
    if (pictured_.contains(id)) return {};
    if (cell.empty()) {
      sheet_.blank += columns.cell(row, "stem").empty() ? 0 : 1;
      return {};
    }
    const std::optional<Question> shown = question_in(columns, row);
    if (!shown && by_id_.contains(id))
      return "the row differs from the question in the bank; one was edited since the export, "
             "or a spreadsheet took a cell for a number or a date";
    if (!shown && is_whole_bank_)
      return "the bank has no such question; it was edited, retired or removed since the export";
    if (!shown) {
      ++sheet_.elsewhere;
      return {};
    }
    const OptionMask chosen = options_in_cell(cell, *shown);
    if (chosen == 0) {
      return fmt::format("the answer {} is unclear; give {} from A to {}", quote(cell),
                         shown->multiple ? "letters" : "one letter",
                         static_cast<char>('A' + shown->options.size() - 1));
    }
    const bank::BlindAnswer answer = blind_answer(*shown, solver_, chosen);
    bank::BlindAnswer& first =
        answers_.try_emplace({answer.hash, answer.multiple}, answer).first->second;
    if (first.options == answer.options) return {};
    first.options.clear();
    return "an earlier row gives this question another answer, so neither is taken";
  }

  std::string solver_;
  bool is_whole_bank_;
  std::multimap<std::string, const Question*> by_id_;
  std::multimap<std::string, const Question*> by_stem_;
  std::set<std::string> pictured_;
  std::map<std::pair<std::string, bool>, bank::BlindAnswer> answers_;
  FilledSheet sheet_;
};

}  // namespace

FilledSheet read_filled_sheet(const std::string& path, const std::string& solver,
                              const BlindBank& bank, bool is_whole_bank) {
  return FilledSheetReader(solver, bank, is_whole_bank).read(exported_tables(path));
}

}  // namespace qbank::analysis
