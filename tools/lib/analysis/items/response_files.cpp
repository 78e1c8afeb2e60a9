#include "analysis/items/response_files.h"

#include <algorithm>

#include "bank/form_manifest.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"

namespace qbank::analysis {
namespace {

// macOS leaves a "._" file beside each one that it copies to a memory stick.
bool is_named_as_manifest(const std::string& name) {
  return !name.starts_with('.') && ascii_lower(name).ends_with("-manifest.txt");
}

// The name counts too, so that a damaged manifest is reported as one.
bool is_manifest_file(const Path& file) {
  constexpr std::size_t kMostBytes = 2 << 20;  // Some 25,000 questions.
  return is_named_as_manifest(file.filename()) ||
         bank::is_form_manifest(Source(file, read_file(file, kMostBytes).bytes));
}

std::vector<std::string> manifests_in(const Path& folder) {
  std::vector<std::string> paths;
  for (const std::string& name : names_in(folder)) {
    if (is_named_as_manifest(name)) paths.push_back(folder / name);
  }
  if (paths.empty()) {
    throw Error(shown_path(folder) +
                " holds no manifest, such as form-A-manifest.txt\n"
                "  help: give --form the folder that qbank exam wrote, or a manifest itself");
  }
  std::ranges::stable_sort(paths, {}, &std::string::size);  // Form Z comes before AA.
  return paths;
}

}  // namespace

std::vector<std::string> ResponseFiles::all() const {
  std::vector<std::string> paths = sheets;
  paths.insert(paths.end(), manifests.begin(), manifests.end());
  return paths;
}

ResponseFiles find_response_files(const std::vector<std::string>& sheets,
                                  const std::vector<std::string>& forms) {
  ResponseFiles files;
  for (const std::string& form : forms) {
    const std::vector<std::string> found = is_folder(form) ? manifests_in(form) : std::vector{form};
    files.manifests.insert(files.manifests.end(), found.begin(), found.end());
  }
  for (const std::string& path : sheets) {
    (is_manifest_file(path) ? files.manifests : files.sheets).push_back(path);
  }
  if (files.sheets.empty()) {
    throw Error(
        "only manifests are named, and no sheet of answers\n"
        "  help: name the sheet as well, as in: answers.xlsx --form forms");
  }
  return files;
}

}  // namespace qbank::analysis
