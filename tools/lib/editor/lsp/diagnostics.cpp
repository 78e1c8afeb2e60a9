#include "editor/lsp/diagnostics.h"

#include <nlohmann/json.hpp>

#include "report/places.h"
#include "support/files.h"

namespace qbank::editor::lsp {

Json Diagnostics::Target::range_of(const Location& location) const {
  const Document& document = open != nullptr ? open->document : on_disk;
  return document.range_of(document.span_of(location));
}

const Diagnostics::Target& Diagnostics::target_of(const std::string& path) {
  const auto [known, is_new] = targets_.try_emplace(path);
  Target& target = known->second;
  if (!is_new) return target;
  const Path file = absolute_path(path);
  const Path real = real_path(file);
  for (const auto& [uri, open] : files_.by_uri()) {
    if (open.path == file || (open.real == real && target.open == nullptr)) target.open = &open;
  }
  target.uri = target.open != nullptr ? target.open->uri : report::path_to_uri(file.string());
  if (target.open == nullptr) {
    target.on_disk = Document(std::string(Source::load(file, path).text()), encoding_);
  }
  return target;
}

Json Diagnostics::of(const lint::Finding& finding) {
  Json diagnostic = {
      {"range", target_of(finding.location.path).range_of(finding.location)},
      {"severity", static_cast<int>(finding.severity) + 1},  // Error, Warning and Information.
      {"code", finding.rule},
      {"source", "qlint"},
      {"message", finding.message + (finding.help.empty() ? "" : "\nhelp: " + finding.help)}};
  for (const lint::Related& related : finding.related) {
    const Target& other = target_of(related.location.path);
    diagnostic["relatedInformation"].push_back(
        {{"location", {{"uri", other.uri}, {"range", other.range_of(related.location)}}},
         {"message", related.message}});
  }
  return diagnostic;
}

std::map<std::string, Json> Diagnostics::of_all_files() {
  std::map<std::string, Json> all;
  for (const auto& [uri, file] : files_.by_uri()) {
    all[uri] = {{"uri", uri}, {"version", file.version}, {"diagnostics", Json::array()}};
  }
  for (const OpenBank* bank : files_.banks()) {
    for (const lint::Finding& finding : bank->findings) {
      const Target& target = target_of(finding.location.path);
      // With no bank's folder, a blueprint draws in whatever lies beside it.
      const bool is_ours = target.open != nullptr && target.open->bank == bank;
      if (!is_ours && bank->live.workspace().root.empty()) continue;
      Json& params = all[target.uri];
      params["uri"] = target.uri;
      params["diagnostics"].push_back(of(finding));
    }
  }
  return all;
}

}  // namespace qbank::editor::lsp
