#include "cli/link_command.h"

#include <fmt/format.h>

#include "analysis/translations/language_folders.h"
#include "analysis/translations/linking.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "cli/rewrites.h"
#include "support/error.h"
#include "support/files.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

std::string link_findings(std::string_view heading, const std::vector<std::string>& lines) {
  if (lines.empty()) return {};
  std::string text = fmt::format("{} ({}):\n", heading, lines.size());
  for (const std::string& line : lines) text += fmt::format("  {}\n", printable(line));
  return text;
}

std::string link_summary(const analysis::LinkResult& result, bool dry_run) {
  if (result.files.empty()) return "Nothing new to link.";
  std::size_t total = 0;
  std::vector<std::string> languages;
  for (const auto& [language, count] : result.linked) {
    total += count;
    languages.push_back(fmt::format("{} in {}", count, language));
  }
  std::string text =
      fmt::format("{} {}{}{}.", dry_run ? "Would link" : "Linked", counted(total, "translation"),
                  total > 0 ? ": " : "", join_words(languages, "and"));
  const auto add = [&](std::string_view what, std::size_t count) {
    if (count > 0) text += fmt::format("\n  {}: {}", what, count);
  };
  add("originals with their id pinned", result.pinned);
  add("questions given their folder's language", result.languages_set);
  add("translations that inherit places, tags or difficulty which they repeated", result.trimmed);
  return text;
}

}  // namespace

int run_link(const LinkCommand& command) {
  if (!analysis::is_language_tag(command.original)) {
    throw Error("--original must be a language tag, such as en, fr or pt-BR");
  }
  const bank::Workspace workspace = open_bank("qbank", command.request);
  analysis::LinkResult result = analysis::link_bank(workspace, command.original);
  std::vector<Rewrite> rewrites;
  rewrites.reserve(result.files.size());
  for (analysis::LinkedFile& one : result.files) {
    rewrites.push_back({one.file->path, std::move(one.before), std::move(one.after)});
  }
  write_or_show(rewrites, command.dry_run);
  const std::string report =
      link_findings("New ids, as the family had the old one; change them wherever they are stored",
                    result.new_ids) +
      link_findings("The same stem and options as the original, so perhaps not translated",
                    result.same_text) +
      link_findings("Paired by their order; check that the last pair of each file is one question",
                    result.by_place) +
      link_findings("Not paired", result.unpaired) +
      link_findings(
          "Linked but out of step; if the two are one question, mend it and run qbank review",
          result.mismatched) +
      link_summary(result, command.dry_run);
  if (command.dry_run) {
    tell(report);
  } else {
    write_stdout(report + '\n');
  }
  return result.unpaired.empty() && result.mismatched.empty() ? kExitSuccess : kExitFindings;
}

}  // namespace qbank::cli
