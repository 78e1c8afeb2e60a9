#include "export/sheet/review_sheet.h"

#include <utility>

#include "export/sheet/row_findings.h"
#include "formats/labels.h"
#include "formats/sections.h"
#include "formats/sheet_layout.h"
#include "formats/sheet_memory.h"
#include "support/ascii.h"
#include "support/table.h"
#include "support/unicode.h"
#include "support/word_list.h"

namespace qbank::exporting {
namespace {

// Leaves in `text` what fits a cell, and returns the rest.
std::string cut_to_cell(std::string& text) {
  // In a cell of several lines, LibreOffice adds a line break after about 16,350 characters of one.
  constexpr std::size_t kLongestLine = 16'000;
  std::size_t size = bytes_in_one_cell(text);
  for (std::size_t start = 0; start + kLongestLine < size;) {
    const std::size_t end = std::min(text.find('\n', start), size);
    if (start == 0 && end == size) break;
    if (end - start > kLongestLine) {
      size = start + kLongestLine;
      while (is_utf8_continuation(text[size])) --size;
    }
    start = end + 1;
  }
  std::string rest = text.substr(size);
  text.resize(size);
  return rest;
}

class ReviewColumns {
 public:
  ReviewColumns(const bank::Bundle& bundle, const WriteOptions& options)
      : questions_(formats::questions_of(formats::sections_of(bundle))),
        findings_(questions_, options.findings),
        has_answers_(options.answers),
        has_domains_(
            std::ranges::any_of(bundle.exams, [](auto& e) { return !e.domains.empty(); })) {
    for (const Question* question : questions_) {
      options_ = std::max(options_, question->options.size());
      exhibits_ = std::max(exhibits_, question->exhibits.size());
    }
    // A spare one, for a reviewer to add.
    if (has_answers_) options_ = std::min(options_ + 1, kMaxOptions);
  }

  std::vector<SpreadsheetColumn> build(std::string_view format) && {
    add_fields("id stem");
    add_exhibits();
    add_per_option("option", [](const Option& option) { return option.text.value; });
    if (!has_answers_) add(std::string(formats::kAnswerColumn), [](Q) { return ""; });
    add("key", [](Q q) { return formats::letters_with(q, &Option::correct); });
    add_fields("type");
    add(std::string(formats::kCommentColumn), [](Q) { return ""; });
    add(std::string(formats::kFindingsColumn), [&](Q q) { return findings_.of(q); });
    add_per_option("rationale", [](const Option& option) { return option.rationale.value; });
    add_fields(
        "explanation trap references title exam domain objective also tags difficulty status "
        "language translation_of translation_revision author author_credentials author_role "
        "origin license review_by review_date review_blueprint review_revision shuffle");
    add_per_option("pin", [](const Option& option) { return option.pin ? "yes" : ""; });
    add_fields("meta");
    add("written_order", formats::written_order);
    add("markup", row_named(formats::sheet_fields(), "markup").cell);
    add(std::string(formats::kMemoryColumn),
        [&](Q q) { return formats::memory_cell(formats::memory_of(q, has_answers_)); });
    add(std::string(formats::kExportColumn), [&](Q) { return std::string(format); });
    return std::move(columns_);
  }

 private:
  using Q = const Question&;
  using CellOf = std::function<std::string(Q)>;

  // Whether a reviewer needs the column even if no question uses it.
  bool is_needed(std::string_view name) const {
    if (name == "stem" || name.starts_with("option_") || name == formats::kAnswerColumn ||
        name == formats::kCommentColumn || name == formats::kExportColumn) {
      return true;
    }
    return has_answers_ && (name.starts_with("rationale_") || name == formats::kFindingsColumn ||
                            is_listed(name, "id key type explanation difficulty status") ||
                            (name == "domain" && has_domains_));
  }

  void add_unless_all(const std::string& name, std::string_view usual, const CellOf& cell_of) {
    std::vector<std::string> cells;
    cells.reserve(questions_.size());
    for (const Question* question : questions_) cells.push_back(cell_of(*question));
    if (!is_needed(name) && std::ranges::all_of(cells, [&](auto& cell) { return cell == usual; }))
      return;
    std::string header = name;
    do {
      std::vector<std::string> rest(cells.size());
      std::ranges::transform(cells, rest.begin(), cut_to_cell);
      columns_.push_back({std::exchange(header, name + std::string(formats::kContinued)),
                          std::exchange(cells, std::move(rest))});
    } while (!std::ranges::all_of(cells, &std::string::empty));
  }

  void add(const std::string& name, const CellOf& cell_of) { add_unless_all(name, "", cell_of); }

  void add_per_option(std::string_view name,
                      const std::function<std::string(const Option&)>& cell_of) {
    for (std::size_t i = 0; i < options_; ++i) {
      add(formats::option_column(name, i),
          [&](Q q) { return i < q.options.size() ? cell_of(q.options[i]) : ""; });
    }
  }

  void add_exhibits() {
    for (std::size_t i = 0; i < exhibits_; ++i) {
      for (const formats::ExhibitPart& part : formats::exhibit_parts()) {
        add(formats::exhibit_column(part, i),
            [&](Q q) { return i < q.exhibits.size() ? (q.exhibits[i].*part.text).value : ""; });
      }
    }
  }

  void add_fields(std::string_view names) {
    for (const std::string_view name : split(names, ' ')) {
      const formats::SheetField& field = row_named(formats::sheet_fields(), name);
      add_unless_all(std::string(name), field.usual, field.cell);
    }
  }

  std::vector<const Question*> questions_;
  RowFindings findings_;
  bool has_answers_;
  bool has_domains_;
  std::size_t options_ = 2;
  std::size_t exhibits_ = 0;
  std::vector<SpreadsheetColumn> columns_;
};

}  // namespace

std::vector<SpreadsheetColumn> review_columns(const bank::Bundle& bundle, std::string_view format,
                                              const WriteOptions& options) {
  return ReviewColumns(bundle, options).build(format);
}

}  // namespace qbank::exporting
