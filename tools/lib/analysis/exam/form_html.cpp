#include "analysis/exam/form_html.h"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/exam/printed_page.h"
#include "export/common/media.h"
#include "formats/labels.h"
#include "formats/question_html.h"
#include "support/escaped.h"
#include "support/position_letter.h"

namespace qbank::analysis {
namespace {

std::string form_facts(const ExamForm& form, const PaperHeading& heading,
                       const bank::Words& words) {
  std::string facts = heading.exam_name() == heading.title ? "" : heading.code + " · ";
  facts += words.text("paper-questions", {{"count", form.questions.size()}});
  if (heading.minutes) facts += " · " + words.text("paper-minutes", {{"count", *heading.minutes}});
  if (heading.pass) facts += " · " + words.text("paper-pass-mark", {{"pass", *heading.pass}});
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
std::string key_summary(const Question& question, const PaperHeading& heading,
                        const bank::Words& words) {
  const std::string letters = formats::letters_with(question, &Option::correct);
  std::string summary =
      "<strong>" + words.html("paper-key-answer", {{"letters", letters}}) + "</strong>";
  for (const Place& place : question.places) {
    const bool counts =
        heading.code.empty() ? &place == question.places.data() : place.exam.value == heading.code;
    if (!counts || place.domain.empty()) continue;
    const Domain* domain = place.blueprint != nullptr
                               ? find_domain(place.blueprint->exam, place.domain.value)
                               : nullptr;
    summary += " · " + escaped(domain != nullptr ? domain->title : place.domain.value);
  }
  if (!question.difficulty.empty())
    summary += " · " + escaped(words.difficulty(question.difficulty));
  return summary + " · " + question.id();
}

std::string explained_question(const Question& question, std::size_t number,
                               const PaperHeading& heading, const bank::Words& words) {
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
                  note_on_question(words, key_summary(question, heading, words)));
  return numbered_question(question, number, html, words);
}

}  // namespace

std::string candidate_blanks(const bank::Words& words) {
  return fmt::format("<p class=\"blanks\"><span>{}</span> <span>{}</span> <span>{}</span></p>\n",
                     words.html("paper-name"), words.html("paper-student-id"),
                     words.html("paper-date"));
}

std::string paper_html(const ExamForm& form, const PaperHeading& heading,
                       const bank::Words& words) {
  const bool has_multiple = std::any_of(form.questions.begin(), form.questions.end(),
                                        [](const Question& question) { return question.multiple; });
  std::string body = candidate_blanks(words);
  if (!heading.instructions.empty()) {
    body += fmt::format("<p class=\"instructions\" dir=\"auto\">{}</p>\n",
                        escaped(heading.instructions));
  }
  body += fmt::format("<p class=\"note\">{}</p>\n<main>\n",
                      words.html(has_multiple ? "paper-instructions-mixed" : "paper-instructions"));
  std::size_t number = 0;
  for (const Question& question : form.questions) body += paper_question(question, ++number, words);
  body += fmt::format("</main>\n<p class=\"note end\">{}</p>\n", words.html("paper-end"));
  return form_page(words, exam_of(heading), words.text("form-name", {{"form", form.name}}),
                   form_facts(form, heading, words), body,
                   std::ranges::any_of(form.questions, asks_with_maths));
}

std::string answer_key_html(const ExamForm& form, const PaperHeading& heading,
                            const bank::Words& words) {
  std::string grid;
  std::string explained;
  std::size_t number = 0;
  for (const Question& question : form.questions) {
    grid += fmt::format("<li>{}. <strong>{}</strong></li>\n", ++number,
                        formats::letters_with(question, &Option::correct));
    explained += explained_question(question, number, heading, words);
  }
  return form_page(
      words, exam_of(heading), words.text("paper-key-title", {{"form", form.name}}),
      form_facts(form, heading, words) + " · " +
          words.text("paper-key-seed", {{"seed", std::to_string(form.seed)}}),
      "<ol class=\"grid\">\n" + grid + "</ol>\n<main class=\"key\">\n" + explained + "</main>\n",
      std::ranges::any_of(form.questions, has_maths_anywhere));
}

}  // namespace qbank::analysis
