#include "analysis/exam/form_files.h"

#include <fmt/format.h>

#include <map>

#include "analysis/exam/form_html.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/regex.h"

namespace qbank::analysis {
namespace {

Path form_file(const Path& folder, std::string_view name, std::string_view kind) {
  return folder / fmt::format("form-{}-{}", name, kind);
}

// Each with the name of its form.
std::map<Path, std::string> form_files_in(const Path& folder) {
  static const RE2 kName(R"(form-([A-Z]+)-(?:manifest\.txt|paper\.html|key\.html))");
  std::map<Path, std::string> files;
  for (const std::string& file : names_in(folder)) {
    if (std::string name; full_match(file, kName, &name)) files[folder / file] = name;
  }
  return files;
}

}  // namespace

void write_forms(const Path& folder, const std::vector<ExamForm>& forms, const Exam& exam,
                 const bank::Words& words, std::uint64_t seed, bool replace) {
  if (folder == "-" || (exists(folder) && !is_folder(folder))) {
    throw Error(fmt::format("-o: {} is not a folder; each form is three files", folder.string()));
  }
  std::map<std::string, std::string> manifests;
  for (const ExamForm& form : forms) {
    manifests[form.name] = bank::form_manifest_text(manifest_of(form, exam.code, seed));
  }
  for (const auto& [file, name] : form_files_in(folder)) {
    const Source old = Source::load(form_file(folder, name, "manifest.txt"), "");
    if (manifests.contains(name) && with_lf(old.text()) == manifests[name]) continue;
    if (!replace) {
      throw Error(fmt::format(
          "{} belongs to another form, whose answers cannot be scored once it is gone\n"
          "  help: name another folder, or add --force to replace the forms in this one",
          file.string()));
    }
    // All go before any is written, so that no paper is ever left beside another form's key.
    remove_file(file);
  }
  for (const ExamForm& form : forms) {
    write_file(form_file(folder, form.name, "manifest.txt"), manifests[form.name]);
    write_file(form_file(folder, form.name, "paper.html"), paper_html(form, exam, words));
    write_file(form_file(folder, form.name, "key.html"), answer_key_html(form, exam, seed, words));
  }
}

}  // namespace qbank::analysis
