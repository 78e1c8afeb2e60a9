#pragma once

// All the questions of a bank as they are written, for commands that follow links between them.

#include <set>
#include <string>
#include <vector>

#include "bank/workspace.h"

namespace qbank::bank {

struct QuestionOrigin {
  const BankFile* file = nullptr;
  std::size_t place = 0;  // Among the questions of the file.
  Validity validity = {};
  bool selected = false;
  bool sound = false;  // It and its file could be read whole, so it has a revision.
  bool writes_language = false;
};

// It points into the workspace.
struct BankQuestions {
  std::vector<Question> questions;      // In path order.
  std::vector<QuestionOrigin> origins;  // One for each.
  std::vector<const BankFile*> broken_files;
  // Ids, in lower case, of which a broken file may hide a translation.
  std::set<std::string> hidden_links;

  void append(BankQuestions more);
};

// Moves the questions out of `content`.
BankQuestions take_questions(const Workspace& workspace, const BankFile& file,
                             QuestionFile& content);

BankQuestions load_questions(const Workspace& workspace);

}  // namespace qbank::bank
