#include "export/sheet/row_findings.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "support/position_letter.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::exporting {
namespace {

// These are about what only the files show, such as the order in which options were written.
constexpr std::string_view kRulesOfFiles = "unpinned-id unused-ignore unreviewed unordered-numbers";

// Such as " in option B"; empty when it is not known.
std::string place_in_row(const lint::Finding& finding, const Question& question) {
  const lint::Site site = finding.sites.empty() ? lint::Site() : finding.sites[0];
  const auto option = std::ranges::find(
      question.options, site.option.empty() ? finding.option : site.option, &Option::id);
  if (option != question.options.end()) {
    const auto place = static_cast<std::size_t>(option - question.options.begin());
    return site.field == "rationale" ? " in rationale " + position_letter(place)
                                     : " on option " + position_letter(place);
  }
  return is_listed(site.field, "stem explanation trap title") ? " in the " + site.field : "";
}

}  // namespace

RowFindings::RowFindings(std::span<const Question* const> rows,
                         std::span<const lint::Finding* const> findings) {
  if (findings.empty()) return;
  for (const Question* row : rows) id_at_.emplace(file_and_line(row->location), row->id());
  for (const lint::Finding* finding : findings) {
    if (!is_listed(finding->rule, kRulesOfFiles)) by_id_[finding->question].push_back(finding);
  }
  for (auto& [id, found] : by_id_) std::ranges::stable_sort(found, {}, &lint::Finding::severity);
}

std::string RowFindings::of(const Question& question) const {
  const auto found = by_id_.find(question.id());
  if (found == by_id_.end()) return {};
  std::string lines;
  std::set<std::string> seen;
  for (const lint::Finding* finding : found->second) {
    // A copy that is not exported may have the same id.
    if (finding->location.path != question.location.path) continue;
    const std::string line = line_for(*finding, question);
    if (seen.insert(line).second) lines.append(lines.empty() ? "" : "\n").append(line);
  }
  return lines;
}

std::string RowFindings::line_for(const lint::Finding& finding, const Question& question) const {
  std::string line =
      fmt::format("{}{}: {}", finding.severity == lint::Severity::kNote ? "Note" : "Warning",
                  place_in_row(finding, question), finding.message);
  if (finding.suggestion)
    line += fmt::format("; did you mean {}?", quote(finding.suggestion->meant));
  for (const lint::Related& related : finding.related) {
    const auto other = id_at_.find(file_and_line(related.location));
    if (other != id_at_.end() && other->second != question.id())
      line += fmt::format(" (see the row with the id {})", other->second);
  }
  return printable(line);
}

}  // namespace qbank::exporting
