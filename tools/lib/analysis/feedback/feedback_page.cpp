#include "analysis/feedback/feedback_page.h"

#include <fmt/format.h>

#include "analysis/exam/printed_page.h"
#include "export/common/media.h"
#include "formats/question_html.h"
#include "support/escaped.h"

namespace qbank::analysis {
namespace {

class AnswerFeedback {
 public:
  AnswerFeedback(const GradedQuestion& graded, const GradedAnswer& answer, const bank::Words& words)
      : graded_(graded), answer_(answer), words_(words), printed_(*graded.question) {
    printed_.options.clear();
    for (const Option* option : graded.options) {
      Text& text = printed_.options.emplace_back(*option).text;
      if (text.empty()) text = {"…", markdown::Layout::kInline};  // The bank has lost it since.
    }
  }

  std::string html(std::size_t number) const {
    std::string html = "<ol class=\"options\">\n";
    for (std::size_t i = 0; i < printed_.options.size(); ++i) html += option_html(i);
    html += "</ol>" + note_on_question(words_, "<strong>" + verdict() + "</strong>");
    if (is_wrong()) {
      html +=
          fmt::format(R"(<div class="debrief">{}</div>)", formats::debrief_html(printed_, style_));
    }
    return numbered_question(printed_, number, html, words_);
  }

 private:
  // The key of a dropped question is in doubt, and that of an accepted answer is not all the truth.
  bool is_wrong() const { return !answer_.earned && !graded_.dropped; }

  std::string verdict() const {
    if (graded_.dropped) return words_.html("feedback-dropped");
    if (answer_.earned) {
      return words_.html(answer_.letters == graded_.key ? "verdict-right" : "feedback-accepted");
    }
    if (answer_.is_stray) return words_.html("feedback-stray", {{"mark", answer_.written}});
    return words_.html(answer_.letters == 0 ? "verdict-unanswered" : "verdict-wrong");
  }

  std::string option_html(std::size_t letter) const {
    const bool is_chosen = (answer_.letters & option_bit(letter)) != 0;
    const bool is_key = (graded_.key & option_bit(letter)) != 0 && !graded_.dropped;
    std::string after;
    if (is_chosen || is_key) {
      const char* if_chosen = is_key ? "mark-chosen-right" : "mark-chosen-wrong";
      after = note_on_question(words_, words_.html(is_chosen ? if_chosen : "mark-not-chosen"));
    }
    if (is_wrong() && (is_chosen || is_key)) {
      after +=
          fmt::format(R"(<div class="rationale">{}</div>)",
                      formats::text_html(printed_, printed_.options[letter].rationale, style_));
    }
    const char* if_not_key = is_chosen ? R"( class="chosen")" : "";
    return lettered_option(printed_, letter, is_key ? R"( class="correct")" : if_not_key, after);
  }

  const GradedQuestion& graded_;
  const GradedAnswer& answer_;
  const bank::Words& words_;
  const formats::HtmlStyle style_{.image_source = exporting::data_url, .words = &words_};
  Question printed_;
};

std::string score_text(const Score& score, const bank::Words& words) {
  return words.text("feedback-score", {{"right", score.earned}, {"total", score.out_of}});
}

std::string domain_title(const GradedForm& form, const std::string& id) {
  for (const GradedQuestion& graded : form.questions) {
    if (graded.question == nullptr) continue;
    for (const Place& place : graded.question->places) {
      if (place.blueprint == nullptr || place.domain.value != id) continue;
      if (const Domain* domain = find_domain(place.blueprint->exam, id)) return domain->title;
    }
  }
  return id;
}

std::string domains_html(const Grades& grades, const GradedForm& form, const Student& student,
                         const bank::Words& words) {
  std::string rows;
  for (std::size_t i = 0; grades.domains.size() > 1 && i < grades.domains.size(); ++i) {
    if (student.by_domain[i].out_of == 0) continue;
    const std::string name = domain_title(form, grades.domains[i]);
    rows += fmt::format("<tr><th dir=\"auto\">{}</th><td>{}</td></tr>\n",
                        name.empty() ? words.html("other-questions") : escaped(name),
                        escaped(score_text(student.by_domain[i], words)));
  }
  return rows.empty() ? "" : "<table class=\"domains\">\n" + rows + "</table>\n";
}

}  // namespace

std::string feedback_page(const Grades& grades, const Student& student, const Exam& exam,
                          const bank::Words& words) {
  const GradedForm& form = grades.forms.at(student.form.value_or(0));
  std::string body = fmt::format(
      "<p class=\"result\"><bdi>{}</bdi> <strong>{}</strong></p>\n{}{}\n", escaped(student.name),
      escaped(score_text(student.score.value_or(Score{}), words)),
      domains_html(grades, form, student, words), kFeedbackMark);
  bool typesets = false;
  for (std::size_t i = 0; i < form.questions.size(); ++i) {
    const GradedQuestion& graded = form.questions[i];
    if (graded.question == nullptr) {
      body += fmt::format("<section class=\"question\"><h2>{}.</h2>{}</section>\n", i + 1,
                          note_on_question(words, words.html("feedback-dropped")));
      continue;
    }
    body += AnswerFeedback(graded, student.answers.at(i), words).html(i + 1);
    typesets = typesets || has_maths_anywhere(*graded.question);
  }
  return form_page(words, exam, words.text("form-name", {{"form", form.name}}),
                   words.text("feedback-title"), body + "</main>\n", typesets);
}

}  // namespace qbank::analysis
