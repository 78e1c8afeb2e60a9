#pragma once

#include <string>
#include <vector>

#include "analysis/grades/grades.h"
#include "bank/word_table.h"

namespace qbank::analysis {

// The pages of a class, each named after its student. Only those whose score is sure get one.
class FeedbackFolder {
 public:
  // Writes nothing yet. Throws Error if a file that is no such page is in the way.
  FeedbackFolder(Path folder, const Grades& grades);

  // Also removes the pages of an earlier call, so that none tells an outdated score. Returns a
  // line that says what was written.
  std::string write(const bank::ReplacedWords* words) const;

 private:
  Path folder_;
  const Grades& grades_;
  std::vector<std::pair<Path, const Student*>> pages_;
};

}  // namespace qbank::analysis
