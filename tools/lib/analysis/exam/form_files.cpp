#include "analysis/exam/form_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "analysis/exam/answer_workbook.h"
#include "analysis/exam/form_html.h"
#include "support/error.h"
#include "support/files.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

constexpr std::string_view kManifestKind = "manifest.txt";

using FolderFiles = std::vector<std::pair<Path, std::string>>;

Path form_file(const Path& folder, std::string_view name, std::string_view kind) {
  return folder / fmt::format("form-{}-{}", name, kind);
}

// Each with the name of its form.
std::map<Path, std::string> form_files_in(const Path& folder) {
  static const RE2 kName(R"(form-([A-Z]+)-(?:manifest\.txt|(?:paper|key|answer-sheet)\.html))");
  std::map<Path, std::string> files;
  for (const std::string& file : names_in(folder)) {
    if (std::string name; full_match(file, kName, &name)) files[folder / file] = name;
  }
  return files;
}

// Another title or seed does not change what a letter on the paper means.
bool records_form(const Path& file, const ExamForm& form) {
  try {
    bank::FormManifest old = bank::read_form_manifest(file);
    old.seed = form.seed;
    return bank::form_manifest_text(old) == bank::form_manifest_text(manifest_of(form, old.exam));
  } catch (const Error&) {
    return false;
  }
}

std::vector<Path> files_of_other_forms(const Path& folder, const std::vector<ExamForm>& forms) {
  std::vector<Path> files;
  for (const auto& [file, name] : form_files_in(folder)) {
    const auto form = std::ranges::find(forms, name, &ExamForm::name);
    if (form == forms.end() || !records_form(form_file(folder, name, kManifestKind), *form)) {
      files.push_back(file);
    }
  }
  return files;
}

// All are made before any is written.
FolderFiles printed_files(const Path& folder, const std::vector<ExamForm>& forms,
                          const PaperHeading& heading, const bank::Words& words) {
  FolderFiles files{{folder / kHeadingFile, heading_text(heading, folder)}};
  for (const ExamForm& form : forms) {
    const auto add = [&](std::string_view kind, std::string html) {
      files.emplace_back(form_file(folder, form.name, kind), std::move(html));
    };
    add("paper.html", paper_html(form, heading, words));
    add("key.html", answer_key_html(form, heading, words));
    add("answer-sheet.html", answer_sheet_html(form, heading, words));
  }
  for (const auto& [file, bytes] : files) {
    if (exists(file) && !is_file(file))
      throw Error(file.string() + " is in the way: it is no file");
  }
  return files;
}

void write_workbook(const Path& file, const std::vector<ExamForm>& forms) {
  const std::string bytes = blank_workbook(forms);
  // Windows would refuse to replace one that is open.
  if (!bytes.empty() && read_file(file, bytes.size()).bytes != bytes) write_file(file, bytes);
}

}  // namespace

std::vector<std::string> write_forms(const Path& folder, const std::vector<ExamForm>& forms,
                                     const PaperHeading& heading, const bank::Words& words,
                                     bool replace) {
  if (folder == "-" || (exists(folder) && !is_folder(folder))) {
    throw Error(fmt::format("-o: {} is not a folder; each form is several files", folder.string()));
  }
  const std::vector<Path> others = files_of_other_forms(folder, forms);
  if (!others.empty() && !replace) {
    throw Error(fmt::format(
        "{} belongs to another form, whose answers cannot be scored once it is gone\n"
        "  help: to print the same forms again, as after correcting a key, use --reprint {}\n"
        "  help: for new forms, name another folder, or add --force to replace those in this one",
        others[0].string(), folder.string()));
  }
  const Path workbook = folder / kWorkbookFile;
  const bool is_filled = is_taken(workbook) && !is_blank_workbook(workbook);
  if (!others.empty() && is_filled) {
    throw Error(fmt::format(
        "{} has been filled in, and cannot be graded without the forms that --force would replace\n"
        "  help: name another folder, or remove that workbook if its answers are no longer needed",
        workbook.string()));
  }
  const FolderFiles files = printed_files(folder, forms, heading, words);
  // All go before any is written, so that no paper is ever left beside another form's key.
  for (const Path& file : others) remove_file(file);
  for (const ExamForm& form : forms) {
    write_file(form_file(folder, form.name, kManifestKind),
               bank::form_manifest_text(manifest_of(form, heading.exam_name())));
  }
  for (const auto& [file, bytes] : files) write_file(file, bytes);

  if (is_filled) return {fmt::format("kept {}, which has been filled in", workbook.string())};
  write_workbook(workbook, forms);
  return {};
}

std::vector<bank::FormManifest> read_manifests(const Path& folder) {
  std::vector<bank::FormManifest> manifests;
  for (const auto& [file, name] : form_files_in(folder)) {
    const Path manifest = form_file(folder, name, kManifestKind);
    if (!exists(manifest)) {
      throw Error(fmt::format("{} cannot be written again without {}; put that back, or remove it",
                              file.string(), manifest.filename()));
    }
    if (file != manifest) continue;
    const std::string& inside = manifests.emplace_back(bank::read_form_manifest(file)).name;
    if (inside != name) {
      throw Error(fmt::format("{} is the manifest of form {}", file.string(), quote(inside)));
    }
  }
  if (manifests.empty()) {
    throw Error(fmt::format("--reprint: {} is not a folder with manifests, such as form-A-{}",
                            folder.string(), kManifestKind));
  }
  std::ranges::stable_sort(manifests, {}, [](const auto& form) { return form.name.size(); });
  return manifests;
}

void reprint_forms(const Path& folder, const std::vector<ExamForm>& forms,
                   const PaperHeading& heading, const bank::Words& words) {
  for (const auto& [file, bytes] : printed_files(folder, forms, heading, words)) {
    write_file(file, bytes);
  }
  if (!is_taken(folder / kWorkbookFile)) write_workbook(folder / kWorkbookFile, forms);
}

}  // namespace qbank::analysis
