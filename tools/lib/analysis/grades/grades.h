#pragma once

// Each student's marks, question by question as their paper printed them. In a mask of letters,
// bit 0 is the printed A.

#include <optional>
#include <string>
#include <vector>

#include "analysis/items/intake.h"
#include "model/question.h"

namespace qbank::analysis {

struct GradedQuestion {
  // In the ItemBank. Null only for a dropped question that the bank can no longer give.
  const Question* question = nullptr;
  // As printed: the first is A. None without a question. One that the bank has lost has no text.
  std::vector<const Option*> options = {};
  OptionMask key = 0;                     // The letters of the bank's key.
  std::vector<OptionMask> accepted = {};  // Further answers that earn the mark, each as a whole.
  bool dropped = false;                   // It counts for nobody, and not in `out_of`.
  std::size_t domain = 0;                 // In Grades::domains, unless it is dropped.
};

struct GradedForm {
  std::string name;
  std::string exam;
  std::string manifest;                        // Its path.
  std::vector<GradedQuestion> questions = {};  // As printed: the first is number 1.
};

struct GradedAnswer {
  std::string written;     // As it stands in the sheet.
  OptionMask letters = 0;  // None for a blank, and for a stray or double mark.
  bool is_stray = false;   // Something is written that answers nothing.
  bool earned = false;     // Never for a dropped question.
};

struct Score {
  std::size_t earned = 0;
  std::size_t out_of = 0;
};

// A row of the sheet.
struct Student {
  RowPlace place;
  std::vector<std::string> cells = {};     // One for each of Grades::headings, exactly as typed.
  std::string name = {};                   // Those cells in one line, for a message or a title.
  std::optional<std::size_t> form = {};    // In Grades::forms. Always set with a score.
  std::optional<Score> score = {};         // None when the row cannot be scored; a remark says why.
  std::vector<GradedAnswer> answers = {};  // With a score, one for each question of the form.
  std::vector<Score> by_domain = {};       // With a score, one for each of Grades::domains.
  std::vector<std::string> remarks = {};   // For the teacher.
  bool needs_checking = false;             // It has no score, or its score is in doubt.

  void doubt(const std::string& why);
};

struct Grades {
  std::vector<std::string> headings;  // Of the sheets' own name and id columns.
  std::vector<std::string> domains;   // An empty one stands for questions that have none.
  std::vector<GradedForm> forms;
  std::vector<Student> students;     // In the order of the sheets.
  std::vector<std::string> changes;  // What was dropped, accepted or edited since the printing.
  std::vector<std::string> remarks;  // On whole sheets.
  bool is_in_doubt = false;          // As one of those remarks says.
};

// The flags --drop and --accept, as typed.
struct Regrades {
  std::vector<std::string> drops;
  std::vector<std::string> accepts;
};

// The result points into `bank`. Throws Error for a file that cannot be read, a bad regrade, and a
// question whose key the bank no longer gives beyond doubt.
Grades grade_sheets(const std::vector<std::string>& files,
                    const std::vector<std::string>& manifests, const Regrades& regrades,
                    const ItemBank& bank);

}  // namespace qbank::analysis
