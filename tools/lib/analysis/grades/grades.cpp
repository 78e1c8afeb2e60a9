#include "analysis/grades/grades.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>

#include "analysis/grades/graded_forms.h"
#include "analysis/grades/namesakes.h"
#include "analysis/grades/sheet_grader.h"
#include "analysis/items/answer_sheets.h"
#include "formats/labels.h"

namespace qbank::analysis {
namespace {

// A manifest does not say how many letters the paper asked for, and a teacher who finds a second
// right answer may well make the question a multiple one.
void check_multiple_questions(Grades& grades) {
  constexpr std::size_t kFewestAnswers = 10;
  std::map<const Question*, std::pair<std::size_t, std::size_t>>
      counts;  // Of one letter, and of more.
  for (const Student& student : grades.students) {
    for (std::size_t i = 0; student.form && i < student.answers.size(); ++i) {
      const int letters = std::popcount(student.answers[i].letters);
      auto& [one, more] = counts[grades.forms[*student.form].questions[i].question];
      one += letters == 1 ? 1 : 0;
      more += letters > 1 ? 1 : 0;
    }
  }
  for (const GradedForm& form : grades.forms) {
    for (std::size_t i = 0; i < form.questions.size(); ++i) {
      const GradedQuestion& question = form.questions[i];
      if (question.dropped || std::popcount(question.key) < 2 || !question.accepted.empty())
        continue;
      const auto [one, more] = std::exchange(counts[question.question], {});
      if (one < kFewestAnswers || more > 0) continue;
      grades.is_in_doubt = true;
      grades.remarks.push_back(fmt::format(
          "check: '{0}' ({1} {2}) needs several letters, and nobody marked more than one; if the "
          "paper asked for one, give --accept {1}:{2}=LETTER for each that is right",
          formats::start_of_stem(*question.question, 60), form.name, i + 1));
    }
  }
}

}  // namespace

void Student::doubt(const std::string& why) {
  remarks.push_back("check: " + why);
  needs_checking = true;
}

Grades grade_sheets(const std::vector<std::string>& files,
                    const std::vector<std::string>& manifests, const Regrades& regrades,
                    const ItemBank& bank) {
  Grades grades;
  Intake intake = read_forms(manifests, bank);
  add_graded_forms(regrades, bank, intake, grades);
  ResponseAccount account;
  std::vector<AnswerSheet> sheets = open_sheets(files, nullptr, account);
  grades.remarks = std::move(account.remarks);
  const auto layouts = lay_out_sheets(sheets, intake.forms);
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    const std::optional<SheetLayout>& layout = layouts[i];
    const bool is_hidden = sheets[i].grid.hidden;
    if (layout && !is_hidden) {
      grade_sheet(std::move(sheets[i]), *layout, intake, grades);
    } else if (layout || (!is_hidden && sheets[i].grid.rows.size() > 1)) {
      grades.is_in_doubt = true;
      grades.remarks.push_back(
          fmt::format("check: {} {}, and nobody in it is graded", sheets[i].name(),
                      is_hidden ? "is hidden" : "has no answers that can be read"));
    }
  }
  for (Student& student : grades.students) student.cells.resize(grades.headings.size());
  check_namesakes(grades);
  check_multiple_questions(grades);
  return grades;
}

}  // namespace qbank::analysis
