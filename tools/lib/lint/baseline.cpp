#include "lint/baseline.h"

#include <nlohmann/json.hpp>

#include <tuple>

#include "schema/document.h"
#include "text/error.h"
#include "text/files.h"
#include "text/wording.h"

namespace qbank {

bool BaselineKey::operator<(const BaselineKey& other) const {
  return std::tie(question, rule, option) < std::tie(other.question, other.rule, other.option);
}

Baseline Baseline::read(const std::filesystem::path& file) {
  Baseline baseline;
  if (file.empty()) return baseline;
  if (std::error_code error; !std::filesystem::exists(file, error)) {
    throw Error("there is no baseline " + shown_path(file) + "\n  help: qlint --write-baseline " +
                shown_path(file) + " makes one");
  }
  const Document document(file, &baseline_schema());
  for (const Node& item : document.root().items_at("entries")) {
    Entry& entry =
        baseline.entries_[{std::string(item.text_at("rule")), std::string(item.text_at("question")),
                           std::string(item.text_at("option"))}];
    entry.count += static_cast<std::size_t>(item.find("count")->to_number().value_or(0));
    entry.location = document.locate(item);
  }
  return baseline;
}

// One entry a line, in a fixed order, so that git merges two people's changes.
std::string Baseline::to_text() const {
  std::string lines;
  for (const auto& [key, entry] : entries_) {
    Json json{{"rule", key.rule}, {"question", key.question}};
    if (!key.option.empty()) json["option"] = key.option;
    json["count"] = entry.count;
    lines += (lines.empty() ? "\n  " : ",\n  ") + dump_json(json);
  }
  return "{\"schema_version\": 1, \"entries\": [" + lines + "\n]}\n";
}

std::size_t Baseline::size() const {
  std::size_t total = 0;
  for (const auto& listed : entries_) total += listed.second.count;
  return total;
}

void Baseline::keep_unchecked(const Baseline& old, const RuleSet& rules) {
  for (const auto& [key, entry] : old.entries_) {
    const Rule* rule = rules.find(key.rule);
    if (rule != nullptr && !rule->enabled) entries_[key] = entry;
  }
}

bool Baseline::take(const BaselineKey& key) {
  const auto found = entries_.find(key);
  if (found == entries_.end() || found->second.taken == found->second.count) return false;
  ++found->second.taken;
  return true;
}

std::vector<Finding> Baseline::stale_entries(const RuleSet& rules) const {
  std::vector<Finding> findings;
  const Rule& stale = rules.get("stale-baseline");
  for (const auto& [key, entry] : entries_) {
    const Rule* rule = rules.find(key.rule);
    if (!stale.enabled || entry.taken == entry.count || (rule != nullptr && !rule->enabled)) {
      continue;
    }
    findings.push_back(stale.finding(entry.location,
                                     {{"rule", shorten(key.rule)},
                                      {"question", shorten(key.question, 64)},
                                      {"listed", counted(entry.count, "time")},
                                      {"found", counted(entry.taken, "time")}},
                                     entry.taken > 0 ? "fewer" : ""));
  }
  return findings;
}

}  // namespace qbank
