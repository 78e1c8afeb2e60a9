#pragma once

// Which of the files that were typed hold answers, and which are forms.

#include <string>
#include <vector>

namespace qbank::analysis {

struct ResponseFiles {
  std::vector<std::string> sheets;
  std::vector<std::string> manifests;

  std::vector<std::string> all() const;
};

// A folder in `forms` stands for its manifests, in the order of their forms. A manifest among
// `sheets` is a form too, since a shell turns `--form forms/*.txt` into one form and further
// arguments. Throws Error for a folder without manifests, and when no sheet is left.
ResponseFiles find_response_files(const std::vector<std::string>& sheets,
                                  const std::vector<std::string>& forms);

}  // namespace qbank::analysis
