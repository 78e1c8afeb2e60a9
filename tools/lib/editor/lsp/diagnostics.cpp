#include "editor/lsp/diagnostics.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iterator>

#include "report/places.h"
#include "support/files.h"

namespace qbank::editor::lsp {
namespace {

std::string spell_out(const std::vector<const lint::Finding*>& findings) {
  std::string text;
  const auto add = [&](const Location& at, const std::string& message) {
    fmt::format_to(std::back_inserter(text), "\n{} {} {} {} {} {}", at.path, at.begin.line,
                   at.begin.column, at.end.line, at.end.column, message);
  };
  for (const lint::Finding* finding : findings) {
    add(finding->location, finding->message);
    text.append(finding->rule).append(lint::severity_name(finding->severity)).append(finding->help);
    for (const lint::Related& related : finding->related) add(related.location, related.message);
  }
  return text;
}

}  // namespace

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

std::map<std::string, Json> Diagnostics::of_all_files(ClosedFiles& closed) {
  std::map<std::string, Json> all;
  for (const auto& [uri, file] : files_.by_uri()) {
    all[uri] = {{"uri", uri}, {"version", file.version}, {"diagnostics", Json::array()}};
  }
  std::map<std::string_view, std::vector<const lint::Finding*>> by_path;
  for (const OpenBank* bank : files_.banks()) {
    for (const lint::Finding& finding : bank->findings) {
      // With no bank's folder, a blueprint draws in whatever lies beside it.
      if (bank->live.workspace().root.empty()) {
        const OpenFile* open = target_of(finding.location.path).open;
        if (open == nullptr || open->bank != bank) continue;
      }
      by_path[finding.location.path].push_back(&finding);
    }
  }
  std::erase_if(closed, [&](const auto& one) { return !by_path.contains(one.first); });
  for (const auto& [path, findings] : by_path) {
    std::string spelt = spell_out(findings);
    if (const auto last = closed.find(path);
        last != closed.end() && last->second.findings == spelt) {
      all.try_emplace(last->second.uri);
      continue;
    }
    const Target& target = target_of(std::string(path));
    if (target.open == nullptr) closed[std::string(path)] = {target.uri, std::move(spelt)};
    Json& params = all[target.uri];
    params["uri"] = target.uri;
    for (const lint::Finding* finding : findings) params["diagnostics"].push_back(of(*finding));
  }
  return all;
}

}  // namespace qbank::editor::lsp
