#pragma once

// Forms as their manifests have them, with the texts and keys of the bank as it is now.

#include <map>

#include "analysis/exam/exam_form.h"

namespace qbank::analysis {

class PrintedQuestions {
 public:
  // It refers to both.
  PrintedQuestions(const std::vector<bank::FormManifest>& manifests,
                   const std::vector<Question>& questions);

  const std::vector<const Question*>& found() const { return found_; }
  bool has_all() const { return has_all_; }

  // Adds a remark on each question that has been edited or withdrawn since. Throws Error, naming
  // all those that are gone or whose options have changed.
  std::vector<ExamForm> forms(std::vector<std::string>& remarks) const;

 private:
  const std::vector<bank::FormManifest>& manifests_;
  std::map<std::string, const Question*> by_printed_id_;  // Null for one that is gone.
  std::vector<const Question*> found_;
  bool has_all_ = true;
};

}  // namespace qbank::analysis
