#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <vector>

#include "report/places.h"
#include "report/report.h"
#include "report/rule_help.h"
#include "support/ascii.h"
#include "support/json.h"
#include "support/system/path.h"

namespace qbank::report {
namespace {

// In a SARIF message, [text](target) is a link.
Json sarif_message(std::string_view text) {
  if (!contains(text, "](")) return {{"text", text}};
  return {{"text", replace_all(replace_all(text, "[", "\\["), "]", "\\]")}};
}

Json sarif_location(const Location& at, RepositoryPaths& paths) {
  return {{"physicalLocation",
           {{"artifactLocation", {{"uri", path_to_uri(paths.of(at.path))}}},
            {"region",
             {{"startLine", at.begin.line},
              {"startColumn", at.begin.column},
              {"endLine", at.end.line},
              {"endColumn", at.end.column}}}}}};
}

Json sarif_rule(const lint::Rule& rule) {
  const std::string reason = replace_all(rule.why.substr(0, rule.why.find("\n\n")), "\n", " ");
  return {{"id", rule.name},
          {"shortDescription", {{"text", rule.summary}}},
          {"fullDescription", {{"text", reason}}},
          {"help", {{"text", rule.why}, {"markdown", explain_rule(rule)}}},
          {"defaultConfiguration", {{"level", lint::severity_name(rule.severity)}}}};
}

struct SarifResult {
  const lint::Finding* finding = nullptr;
  std::string fingerprint;
};

// Fingerprints are given before the cut, so that it changes none of them.
std::vector<SarifResult> results_that_fit(const Report& report, RepositoryPaths& paths) {
  Fingerprints fingerprints;
  std::vector<SarifResult> results;
  results.reserve(report.findings.size());
  for (const lint::Finding& finding : report.findings) {
    results.push_back({&finding, fingerprints.of(finding, paths.of(finding.location.path))});
  }
  std::ranges::stable_sort(results, {},
                           [](const SarifResult& one) { return one.finding->severity; });
  results.resize(std::min(results.size(), kMostSarifResults));
  return results;
}

}  // namespace

std::string sarif_report(const Report& report) {
  Json rules = Json::array();
  std::map<std::string, std::size_t> index_of_rule;
  for (const auto& [name, rule] : report.rules) {
    index_of_rule[name] = rules.size();
    rules.push_back(sarif_rule(rule));
  }
  RepositoryPaths paths;
  Json results = Json::array();
  for (const SarifResult& kept : results_that_fit(report, paths)) {
    const lint::Finding& finding = *kept.finding;
    Json& result = results.emplace_back(
        Json{{"ruleId", finding.rule},
             {"ruleIndex", index_of_rule.at(finding.rule)},
             {"level", lint::severity_name(finding.severity)},
             {"message", sarif_message(finding.message + "\nhelp: " + finding.help)},
             {"locations", Json::array({sarif_location(finding.location, paths)})},
             {"partialFingerprints", {{"qlint/v1", kept.fingerprint}}}});
    for (const lint::Related& related : finding.related) {
      Json& all = result["relatedLocations"];
      Json& one = all.emplace_back(sarif_location(related.location, paths));
      one["id"] = all.size();
      one["message"] = sarif_message(related.message);
    }
  }
  const Json driver{{"name", "qlint"}, {"version", QBANK_VERSION}, {"rules", std::move(rules)}};
  Json log{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}};
  log["runs"].push_back({{"tool", {{"driver", driver}}},
                         {"columnKind", "unicodeCodePoints"},
                         {"results", std::move(results)}});
  if (const std::string cut = describe_cut(report, kMostSarifResults); !cut.empty()) {
    const Json notice{{"level", "warning"}, {"message", sarif_message(cut)}};
    log["runs"][0]["invocations"].push_back(
        {{"executionSuccessful", true}, {"toolExecutionNotifications", Json::array({notice})}});
  }
  return dump_json(log) + '\n';
}

}  // namespace qbank::report
