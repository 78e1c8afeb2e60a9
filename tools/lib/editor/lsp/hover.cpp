#include "editor/lsp/hover.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "editor/lsp/field_schema.h"
#include "editor/lsp/spot.h"
#include "support/ascii.h"
#include "support/wording.h"

namespace qbank::editor::lsp {

Json hover(const OpenFile& file, std::size_t cursor) {
  std::vector<std::string> parts;
  const auto explain = [&](std::string_view name, std::string_view text) {
    std::string part = fmt::format("{}: {}", as_code_span(name), trim(text));
    if (!text.empty() && !is_one_of(part, parts)) parts.push_back(std::move(part));
  };
  const auto explain_rule = [&](std::string_view name) {
    const lint::Rule* rule = file.bank->live.rules().find(name);
    if (rule == nullptr) return;
    // A rule of the bank's own may have only its message for both.
    const std::string why = rule->why == rule->summary ? "" : "\n\n" + rule->why;
    explain(name, replace_all(rule->summary, "{match}", "…") + why);
  };

  const std::string_view text = file.document.text();
  const std::optional<Spot> spot = spot_at(text, cursor);
  if (spot && spot->has_colon) {
    const std::string_view name = without_quotes(spot->word.in(text));
    const FieldSchema map(file.is_blueprint(), spot->path);
    explain(name, map.at(name).description());
    if (map.name() == "ignore") explain_rule(name);
  }
  for (const lint::Finding* finding : file.findings({cursor, cursor})) explain_rule(finding->rule);
  if (parts.empty()) return nullptr;
  const std::string value = fmt::format("{}", fmt::join(parts, "\n\n---\n\n"));
  return {{"contents", {{"kind", "markdown"}, {"value", value}}}};
}

}  // namespace qbank::editor::lsp
