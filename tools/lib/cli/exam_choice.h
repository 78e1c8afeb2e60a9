#pragma once

// Which questions `qbank exam` draws from, and by which blueprint.

#include <optional>

#include "bank/bundle.h"
#include "cli/exam_command.h"

namespace qbank::cli {

struct ExamChoice {
  bank::Bundle bundle;
  std::string code;                      // Empty unless one exam has them all.
  const Blueprint* blueprint = nullptr;  // Of that exam, if it has one.
  bool is_whole_exam = false;            // Only then does the blueprint say what a form holds.
  bool is_named = false;                 // The user gave their ids.
  std::vector<std::string> written;      // Their ids, in the order of that list or of the files.
};

// Nothing, after printing them, if errors stand in the way. Throws Error if none is selected.
std::optional<ExamChoice> choose_questions(const ExamCommand& command,
                                           const bank::Workspace& workspace,
                                           const lint::RuleSet& rules);

}  // namespace qbank::cli
