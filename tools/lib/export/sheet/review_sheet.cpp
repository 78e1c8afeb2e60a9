#include "export/sheet/review_sheet.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "export/sheet/row_findings.h"
#include "formats/labels.h"
#include "formats/sections.h"
#include "formats/sheet_layout.h"
#include "model/bundle_json.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/word_list.h"

namespace qbank::exporting {
namespace {

// Leaves in `text` what fits a cell, and returns the rest.
std::string cut_to_cell(std::string& text) {
  const std::size_t size = bytes_in_one_cell(text);
  std::string rest = text.substr(size);
  text.resize(size);
  return rest;
}

// JSON where the simple form would not read back.
std::string tags_cell(const Question& question) {
  static const RE2 kUnclear(R"([,;|\n，；、\[\]{}])");
  const bool is_simple = std::ranges::none_of(
      question.tags, [](const std::string& tag) { return partial_match(tag, kUnclear); });
  return is_simple ? fmt::format("{}", fmt::join(question.tags, ", ")) : dump_json(question.tags);
}

std::string references_cell(const Question& question) {
  static const RE2 kAddress(R"(https?://[^\s<>]+)");
  std::string lines;
  bool is_simple = true;
  for (const auto& [title, url] : question.references) {
    is_simple = is_simple && !contains(title, "\n") && !title.starts_with('[') &&
                (url.empty() ? !contains(title, "http") : full_match(url, kAddress));
    lines.append(lines.empty() ? "" : "\n").append(title);
    lines.append(title.empty() || url.empty() ? "" : " ").append(url);
  }
  if (is_simple) return lines;
  Json list;
  for (const auto& [title, url] : question.references) {
    list.push_back({{"title", title}, {"url", url}});
  }
  return dump_json(list);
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
    add("id", [](Q q) { return q.id(); });
    add("stem", [](Q q) { return q.stem.value; });
    add_exhibits();
    add_per_option("option", [](const Option& option) { return option.text.value; });
    if (!has_answers_) add(std::string(formats::kAnswerColumn), [](Q) { return ""; });
    add("key", [](Q q) { return formats::letters_with(q, &Option::correct); });
    add_unless_all("type", "single", [](Q q) { return q.multiple ? "multiple" : "single"; });
    add(std::string(formats::kCommentColumn), [](Q) { return ""; });
    add(std::string(formats::kFindingsColumn), [&](Q q) { return findings_.of(q); });
    add_per_option("rationale", [](const Option& option) { return option.rationale.value; });
    add("explanation", [](Q q) { return q.explanation.value; });
    add("trap", [](Q q) { return q.trap.value; });
    add("references", references_cell);
    add_classification();
    add_credit();
    add_unless_all("shuffle", "yes", [](Q q) { return q.shuffle ? "yes" : "no"; });
    add_per_option("pin", [](const Option& option) { return option.pin ? "yes" : ""; });
    add("meta", [](Q q) { return q.meta; });
    add("written_order", formats::written_order);
    add("markup", [](Q q) { return q.plain ? "plain" : "markdown"; });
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
                            is_listed(name, "id key explanation difficulty status") ||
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
      add(fmt::format("{}_{}", name, static_cast<char>('a' + i)),
          [&](Q q) { return i < q.options.size() ? cell_of(q.options[i]) : ""; });
    }
  }

  void add_exhibits() {
    for (std::size_t i = 0; i < exhibits_; ++i) {
      const auto add_part = [&](const std::string& name, Text Exhibit::*part) {
        add(i == 0 ? name : fmt::format("{}_{}", name, i + 1),
            [&](Q q) { return i < q.exhibits.size() ? (q.exhibits[i].*part).value : ""; });
      };
      add_part("exhibit", &Exhibit::text);
      add_part("syntax", &Exhibit::syntax);
      add_part("image", &Exhibit::image);
      add_part("image_alt", &Exhibit::alt);
      add_part("caption", &Exhibit::caption);
    }
  }

  void add_classification() {
    add("title", [](Q q) { return q.title.value; });
    add("exam", [](Q q) { return q.places[0].exam.value; });
    add("domain", [](Q q) { return q.places[0].domain.value; });
    add("objective", [](Q q) { return q.places[0].objective.value; });
    add("also", [](Q q) { return q.places.size() > 1 ? dump_json(further_places(q)) : ""; });
    add("tags", tags_cell);
    add("difficulty", [](Q q) { return q.difficulty; });
    add_unless_all("status", "published", [](Q q) { return std::string(status_name(q.status)); });
    add_unless_all("language", "en", [](Q q) { return q.credit.language; });
  }

  void add_credit() {
    add("author", [](Q q) { return q.credit.author.name; });
    add("author_credentials", [](Q q) { return q.credit.author.credentials; });
    add("author_role", [](Q q) { return q.credit.author.role; });
    add("origin", [](Q q) { return q.credit.origin; });
    add("license", [](Q q) { return q.credit.license; });
    add("review_by", [](Q q) { return q.review.by.value; });
    add("review_date", [](Q q) { return q.review.date.value; });
    add("review_blueprint", [](Q q) { return q.review.blueprint.value; });
    add("review_revision", [](Q q) { return q.review.revision.value; });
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
