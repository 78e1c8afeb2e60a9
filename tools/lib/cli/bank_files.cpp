#include "cli/bank_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "analysis/exam/heading.h"
#include "cli/console.h"
#include "support/error.h"
#include "support/files.h"

namespace qbank::cli {

bank::Workspace open_bank(std::string_view command, const bank::Request& request) {
  bank::Workspace workspace = bank::discover_one(request);
  for (const std::string& line : workspace.describe_unread())
    tell(fmt::format("{}: {}", command, line));
  return workspace;
}

std::vector<std::string> sources_of_forms(const Path& folder) {
  const auto heading = analysis::read_heading(folder);
  const auto is_there = [](const Path& path) { return exists(path); };
  if (!heading || !std::ranges::all_of(heading->bank, is_there)) return {};
  return heading->bank;
}

bank::Workspace open_bank_of_forms(bank::Request request,
                                   const std::vector<std::string>& manifests) {
  if (!request.paths.empty()) return open_bank("qbank", request);
  std::set<std::string> sources;
  for (const std::string& manifest : manifests) {
    const auto found = sources_of_forms(absolute_path(manifest).parent_path());
    if (found.empty()) {
      sources.clear();
      break;
    }
    sources.insert(found.begin(), found.end());
  }
  request.paths.assign(sources.begin(), sources.end());
  try {
    return open_bank("qbank", request);
  } catch (const NoQuestions& error) {
    throw Error(
        fmt::format("{}\n  help: this command takes the folder as --bank FOLDER", error.what()));
  }
}

}  // namespace qbank::cli
