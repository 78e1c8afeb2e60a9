#include "cli/output_guard.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/grades/grade_table.h"
#include "cli/output.h"
#include "formats/sheet_layout.h"
#include "import/common/package.h"
#include "model/image.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/regex.h"

namespace qbank::cli {
namespace {

bool is_read(const OutputTarget& target) {
  // This sees through links, and through letter case where the disk does.
  const auto is_target = [identity = status_of(target.path).identity](const Path& input) {
    const FileStatus status = status_of(input);
    return status.kind == FileKind::kFile && status.identity == identity;
  };
  if (std::ranges::any_of(target.inputs, is_target)) return true;
  if (target.workspace == nullptr) return false;
  // Its other files are YAML, images or a baseline, which stay in any case.
  return is_target(target.workspace->settings.schema_file) ||
         is_target(target.workspace->settings.file) ||
         std::ranges::any_of(target.workspace->files, is_target, &bank::BankFile::file);
}

// Whether the first lines have the same number of cells.
bool starts_as_table(std::string_view text) {
  static const RE2 kStartsAsReport(R"(^\s*([{\[<#$]|::|//))");
  const std::vector<std::string_view> lines = split(text, '\n');
  if (lines.size() < 3 || partial_match(text, kStartsAsReport)) return false;
  return std::ranges::any_of(std::string_view(",;\t"), [&](char separator) {
    const auto cells = [&](std::size_t i) { return std::ranges::count(lines[i], separator); };
    return cells(0) >= 2 && cells(0) == cells(1) && (lines[2].empty() || cells(1) == cells(2));
  });
}

bool sheet_has(const std::string& bytes, std::string_view heading) {
  if (!importing::is_zip(bytes)) return contains(bytes, heading);
  try {
    const auto workbook = importing::open_zip(bytes, {});
    return std::ranges::any_of(workbook->names(), [&](const std::string& name) {
      return contains(workbook->read(name).value_or(""), heading);
    });
  } catch (const importing::Unreadable&) {
    return false;
  }
}

// As in "x.txt is the manifest of an exam form"; empty for a file that may be replaced.
std::string_view kept_kind(const OutputTarget& target) {
  static const RE2 kSheetEnding(R"(\.(csv|tsv|xlsx|xlsm|xls|ods|numbers))");
  static const RE2 kManifest(R"((?m)^\s*qbank-form\s*:)");
  static const RE2 kProgress(R"re(^\s*\{\s*"format"\s*:\s*"qbank-progress")re");
  static const RE2 kBaseline(R"re(^\s*\{\s*"schema_version"\s*:\s*\d+\s*,\s*"entries")re");
  constexpr std::size_t kOpeningBytes = 65536;
  const std::string ending = ascii_lower(real_path(target.path).extension());
  if (ending == ".yaml" || ending == ".yml") return "a YAML file";
  if (has_image_extension(target.path)) return "an image";
  const std::string bytes = read_file(target.path, importing::kMaxSourceBytes).bytes;
  if (!bytes.starts_with(target.opening)) return "not an earlier report";
  const Source source(target.path, bytes);
  const std::string_view text = source.text().substr(0, kOpeningBytes);
  if (partial_match(text, kManifest)) return "the manifest of an exam form";
  if (partial_match(text, kProgress)) return "a learner's progress";
  if (partial_match(text, kBaseline)) return "a baseline";
  if (!full_match(ending, kSheetEnding) && !starts_as_table(text)) return {};
  if (target.is_grades)
    return sheet_has(bytes, analysis::kOutOfHeading) ? ""
                                                     : "a sheet that qbank grade did not write";
  if (!target.is_sheet) return "a sheet";
  return sheet_has(bytes, formats::kExportColumn) ? "" : "a sheet that qexport did not write";
}

}  // namespace

void require_replaceable(const OutputTarget& target) {
  if (means_stdout(target.path) || !is_file(target.path)) return;
  std::string_view kind = "one of the files to read";
  if (!is_read(target)) kind = status_of(target.path).size == 0 ? "" : kept_kind(target);
  if (kind.empty()) return;
  throw Error(
      fmt::format("{} is {}, and was not replaced\n  help: name another file for the output",
                  target.path, kind));
}

}  // namespace qbank::cli
