#include "cli/fix_output.h"

#include <fmt/format.h>

#include "cli/console.h"
#include "cli/rewrites.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

void tell_of_fixes(std::string_view verb, const lint::FixResult& result) {
  for (const std::string& path : result.refused) {
    tell(printable("qlint: " + path + ": a fix was left out, as it would change the meaning"));
  }
  std::size_t fixes = 0;
  for (const lint::FixedFile& file : result.files) fixes += file.fixes;
  if (fixes == 0) return;
  tell(fmt::format("qlint: {} {} in {}", verb, counted(fixes, "finding"),
                   counted(result.files.size(), "file")));
}

std::vector<Rewrite> rewrites_for(const bank::Workspace& workspace, const lint::FixResult& result) {
  std::vector<Rewrite> rewrites;
  rewrites.reserve(result.files.size());
  for (const lint::FixedFile& fixed : result.files) {
    rewrites.push_back({fixed.file->path, fixed.original, workspace.unsaved.at(fixed.file->file)});
  }
  return rewrites;
}

}  // namespace

void preview_fixes(const bank::Workspace& workspace, const lint::FixResult& result) {
  write_or_show(rewrites_for(workspace, result), true);
  tell_of_fixes("--fix would mend", result);
}

void save_fixes(const bank::Workspace& workspace, const lint::FixResult& result) {
  write_or_show(rewrites_for(workspace, result), false);
  tell_of_fixes("fixed", result);
}

}  // namespace qbank::cli
