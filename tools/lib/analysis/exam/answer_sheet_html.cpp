#include <fmt/format.h>

#include <algorithm>

#include "analysis/exam/form_html.h"
#include "analysis/exam/printed_page.h"
#include "support/position_letter.h"

namespace qbank::analysis {
namespace {

// In millimetres, as form.css has them. The height is what Letter leaves under a heading.
constexpr double kSheetWidth = 174;
constexpr double kSheetHeight = 178;
constexpr double kNumberWidth = 11;  // With the gap between columns.
constexpr double kBubblePitch = 5.2;
constexpr double kWidestPitch = 8;
constexpr std::size_t kMostSheetColumns = 4;
constexpr std::size_t kEasyColumnLines = 25;

// The bubbles of a question go on in further lines when the column is too narrow for them.
std::size_t lines_in_column(const ExamForm& form, std::size_t columns) {
  const auto room = static_cast<std::size_t>(
      (kSheetWidth / static_cast<double>(columns) - kNumberWidth) / kBubblePitch);
  std::size_t lines = 0;
  std::size_t tallest = 1;
  for (const Question& question : form.questions) {
    const std::size_t own = (question.options.size() + room - 1) / room;
    lines += own;
    tallest = std::max(tallest, own);
  }
  // No question is split between two columns.
  return (lines + columns - 1) / columns + tallest - 1;
}

// As few as are easy to follow, or else those that make the sheet shortest.
std::size_t sheet_columns(const ExamForm& form) {
  std::size_t best = 1;
  for (std::size_t columns = 2; columns <= kMostSheetColumns; ++columns) {
    const std::size_t lines = lines_in_column(form, best);
    if (lines > kEasyColumnLines && lines_in_column(form, columns) < lines) best = columns;
  }
  return best;
}

}  // namespace

std::string answer_sheet_html(const ExamForm& form, const PaperHeading& heading,
                              const bank::Words& words) {
  std::string rows;
  std::size_t number = 0;
  for (const Question& question : form.questions) {
    rows += fmt::format("<li><b>{}</b><div>", ++number);
    for (std::size_t i = 0; i < question.options.size(); ++i) {
      rows += fmt::format("<span>{}</span>", position_letter(i));
    }
    rows += "</div></li>\n";
  }
  const std::size_t columns = sheet_columns(form);
  const double pitch = kSheetHeight / static_cast<double>(lines_in_column(form, columns));
  const std::string body = fmt::format(
      "{}<p class=\"note\">{}</p>\n"
      "<ol class=\"bubbles\" style=\"columns: {}; --pitch: {:.1f}mm\">\n{}</ol>\n",
      candidate_blanks(words), words.html("paper-sheet-instructions"), columns,
      std::clamp(pitch, kBubblePitch, kWidestPitch), rows);
  return form_page(words, exam_of(heading), words.text("form-name", {{"form", form.name}}),
                   words.text("paper-sheet-title"), body, false);
}

}  // namespace qbank::analysis
