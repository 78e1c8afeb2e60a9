#pragma once

#include <functional>
#include <string>
#include <vector>

#include "bank/question_file.h"

namespace qbank::bank {

struct ReviewStamp {
  std::string by;
  std::string date;
  std::vector<std::string> ids;  // Only these questions; all but the retired ones when empty.
};

struct StampedFile {
  std::string bytes;
  std::vector<std::string> ids;  // Of the questions that were stamped.
};

// For a translation that is being stamped: the revision of its original.
using RevisionOfOriginal = std::function<std::string(const Question&)>;

// The file with a review on its questions. Throws Error if that would change anything else.
StampedFile stamp_review(const QuestionFile& file, const ReviewStamp& stamp,
                         const RevisionOfOriginal& revision_of_original);

}  // namespace qbank::bank
