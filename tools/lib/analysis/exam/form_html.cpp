#include "analysis/exam/form_html.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/exam/printed_page.h"
#include "export/common/media.h"
#include "formats/labels.h"
#include "formats/question_html.h"
#include "support/escaped.h"
#include "support/position_letter.h"

namespace qbank::analysis {
namespace {

std::string form_facts(const ExamForm& form, const Exam& exam, const bank::Words& words) {
  std::string facts = exam.code == exam.title ? "" : exam.code + " · ";
  facts += words.text("paper-questions", {{"count", form.questions.size()}});
  if (exam.minutes) {
    // A form that is shorter or longer than the blueprint's gets time in step.
    const auto length = static_cast<double>(form.questions.size());
    const double minutes = std::ceil(*exam.minutes * length / exam.questions.value_or(length));
    facts += " · " + words.text("paper-minutes", {{"count", minutes}});
  }
  if (exam.pass) facts += " · " + words.text("paper-pass-mark", {{"pass", *exam.pass}});
  return facts;
}

std::string paper_question(const Question& question, std::size_t number, const bank::Words& words) {
  std::string html =
      question.multiple ? note_on_question(words, words.html("paper-choose-all")) : "";
  html += "<ol class=\"options\">\n";
  for (std::size_t i = 0; i < question.options.size(); ++i) html += lettered_option(question, i);
  return numbered_question(question, number, html + "</ol>", words);
}

// Such as "Answer: B · The Solar System · easy · q17".
std::string key_summary(const Question& question, const Exam& exam, const bank::Words& words) {
  const std::string letters = formats::letters_with(question, &Option::correct);
  std::string summary =
      "<strong>" + words.html("paper-key-answer", {{"letters", letters}}) + "</strong>";
  for (const Place& place : question.places) {
    if (place.exam.value != exam.code || place.domain.empty()) continue;
    const Domain* domain = find_domain(exam, place.domain.value);
    summary += " · " + escaped(domain != nullptr ? domain->title : place.domain.value);
  }
  if (!question.difficulty.empty())
    summary += " · " + escaped(words.difficulty(question.difficulty));
  return summary + " · " + question.id();
}

std::string explained_question(const Question& question, std::size_t number, const Exam& exam,
                               const bank::Words& words) {
  const formats::HtmlStyle style{.image_source = exporting::data_url, .words = &words};
  std::string html = "<ol class=\"options\">\n";
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    const Option& option = question.options[i];
    html += lettered_option(question, i, option.correct ? " class=\"correct\"" : "",
                            "<div class=\"rationale\">" +
                                formats::text_html(question, option.rationale, style) + "</div>");
  }
  html +=
      fmt::format(R"(</ol><div class="debrief">{}</div>{})", formats::debrief_html(question, style),
                  note_on_question(words, key_summary(question, exam, words)));
  return numbered_question(question, number, html, words);
}

}  // namespace

std::string paper_html(const ExamForm& form, const Exam& exam, const bank::Words& words) {
  const bool has_multiple = std::any_of(form.questions.begin(), form.questions.end(),
                                        [](const Question& question) { return question.multiple; });
  std::string body = fmt::format(
      "<p class=\"blanks\"><span>{}</span> <span>{}</span></p>\n"
      "<p class=\"note\">{}</p>\n<main>\n",
      words.html("paper-name"), words.html("paper-date"),
      words.html(has_multiple ? "paper-instructions-mixed" : "paper-instructions"));
  std::size_t number = 0;
  for (const Question& question : form.questions) body += paper_question(question, ++number, words);
  body += fmt::format("</main>\n<p class=\"note end\">{}</p>\n", words.html("paper-end"));
  return form_page(words, exam, words.text("form-name", {{"form", form.name}}),
                   form_facts(form, exam, words), body,
                   std::ranges::any_of(form.questions, asks_with_maths));
}

std::string answer_key_html(const ExamForm& form, const Exam& exam, std::uint64_t seed,
                            const bank::Words& words) {
  std::string grid;
  std::string explained;
  std::size_t number = 0;
  for (const Question& question : form.questions) {
    grid += fmt::format("<li>{}. <strong>{}</strong></li>\n", ++number,
                        formats::letters_with(question, &Option::correct));
    explained += explained_question(question, number, exam, words);
  }
  return form_page(
      words, exam, words.text("paper-key-title", {{"form", form.name}}),
      form_facts(form, exam, words) + " · " +
          words.text("paper-key-seed", {{"seed", std::to_string(seed)}}),
      "<ol class=\"grid\">\n" + grid + "</ol>\n<main class=\"key\">\n" + explained + "</main>\n",
      std::ranges::any_of(form.questions, has_maths_anywhere));
}

}  // namespace qbank::analysis
