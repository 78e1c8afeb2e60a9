#pragma once

#include <string>

#include "model/question.h"
#include "support/system/path.h"

namespace qbank::analysis {

struct DraftRequest {
  std::string id;
  std::string language;
  Path original_folder;  // These two are absolute.
  Path folder;
};

// A question file with the original's texts, for a translator to overwrite.
std::string translation_draft(const Question& original, const DraftRequest& request);

}  // namespace qbank::analysis
