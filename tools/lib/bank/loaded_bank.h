#pragma once

#include <vector>

#include "bank/question_file.h"
#include "bank/workspace.h"

namespace qbank::bank {

// Every question that can be read, whatever its faults, with its file still at hand.
struct LoadedBank {
  struct Home {
    std::size_t file = 0;
    std::size_t place = 0;  // In that file.
  };

  explicit LoadedBank(const Workspace& workspace);

  const LoadedQuestion& as_written(std::size_t question) const {
    return files[homes[question].file].questions[homes[question].place];
  }

  std::vector<QuestionFile> files;  // One for each of the workspace's.
  std::vector<Question> questions;  // In path order, with what translations inherit.
  std::vector<Home> homes;          // One for each of those.
};

}  // namespace qbank::bank
