#include "formats/sheet_row.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <array>

#include "model/bundle_json.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::formats {
namespace {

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

using Q = const Question&;

std::string also_cell(Q q) { return q.places.size() > 1 ? dump_json(further_places(q)) : ""; }

constexpr auto kSheetFields = std::to_array<SheetField>({
    {"id", 'I', "id", [](Q q) { return q.id(); }},
    {"stem", 'S', "stem", [](Q q) { return q.stem.value; }},
    {"type", 'Y', "type", [](Q q) { return std::string(q.type_name()); }, "single"},
    {"explanation", 'E', "explanation", [](Q q) { return q.explanation.value; }},
    {"trap", 'T', "trap", [](Q q) { return q.trap.value; }},
    {"references", 'R', "references", references_cell},
    {"title", 'H', "title", [](Q q) { return q.title.value; }},
    {"exam", 'X', "exam", [](Q q) { return q.places[0].exam.value; }},
    {"domain", 'D', "domain", [](Q q) { return q.places[0].domain.value; }},
    {"objective", 'O', "objective", [](Q q) { return q.places[0].objective.value; }},
    {"also", 'Z', "also", also_cell},
    {"tags", 'G', "tags", tags_cell},
    {"difficulty", 'F', "difficulty", [](Q q) { return q.difficulty; }},
    {"status", 'U', "status", [](Q q) { return std::string(status_name(q.status)); }, "published"},
    {"language", 'L', "language", [](Q q) { return q.credit.language; }, "en"},
    {"translation_of", 'f', "translation/of", [](Q q) { return q.translation.of.value; }},
    {"translation_revision", 'v', "translation/revision",
     [](Q q) { return q.translation.revision.value; }},
    {"author", 'A', "author", [](Q q) { return q.credit.author.name; }},
    {"author_credentials", 'B', "author", [](Q q) { return q.credit.author.credentials; }},
    {"author_role", 'C', "author", [](Q q) { return q.credit.author.role; }},
    {"origin", 'N', "origin", [](Q q) { return q.credit.origin; }},
    {"license", 'P', "license", [](Q q) { return q.credit.license; }},
    {"review_by", 'V', "review/by", [](Q q) { return q.review.by.value; }},
    {"review_date", 'W', "review/date", [](Q q) { return q.review.date.value; }},
    {"review_blueprint", 'J', "review/blueprint", [](Q q) { return q.review.blueprint.value; }},
    {"review_revision", 'Q', "review/revision", [](Q q) { return q.review.revision.value; }},
    {"shuffle", 'K', "shuffle", [](Q q) { return std::string(q.shuffle ? "yes" : "no"); }, "yes"},
    {"meta", 'M', "meta", [](Q q) { return q.meta; }},
    {"markup", 'm', "markup", [](Q q) { return std::string(q.plain ? "plain" : "markdown"); },
     "markdown"},
});

constexpr auto kExhibitParts = std::to_array<ExhibitPart>({
    {"exhibit", 't', "text", &Exhibit::text},
    {"syntax", 's', "syntax", &Exhibit::syntax},
    {"image", 'i', "image", &Exhibit::image},
    {"image_alt", 'a', "alt", &Exhibit::alt},
    {"caption", 'c', "caption", &Exhibit::caption},
});

}  // namespace

std::span<const SheetField> sheet_fields() { return kSheetFields; }

std::span<const ExhibitPart> exhibit_parts() { return kExhibitParts; }

std::string exhibit_column(const ExhibitPart& part, std::size_t exhibit) {
  return exhibit == 0 ? std::string(part.name) : fmt::format("{}_{}", part.name, exhibit + 1);
}

std::string option_column(std::string_view name, std::size_t option) {
  return fmt::format("{}_{}", name, static_cast<char>('a' + option));
}

}  // namespace qbank::formats
