#include "analysis/exam/form_html.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "export/common/media.h"
#include "formats/labels.h"
#include "formats/question_html.h"
#include "lint/exams/key_bias.h"
#include "support/ascii.h"
#include "support/digest.h"
#include "support/direction.h"
#include "support/escaped.h"
#include "support/position_letter.h"
#include "support/regex.h"
#include "support/resources.h"

namespace qbank::analysis {
namespace {

std::string inlined_katex() {
  static const RE2 kOlderFont(R"(,url\(fonts/[^)]*\.(?:woff|ttf)\) format\([^)]*\))");
  std::string styles;
  std::string script;
  for (const Resource& file : site_libraries()) {
    if (file.path == "katex/katex.min.css") styles = file.content;
    if (file.path == "katex/katex.min.js") script = file.content;
  }
  RE2::GlobalReplace(&styles, kOlderFont, "");
  for (const Resource& file : site_libraries()) {
    if (!file.path.ends_with(".woff2")) continue;
    styles = replace_all(styles, file.path.substr(file.path.find("fonts/")),
                         "data:font/woff2;base64," + to_base64(file.content));
  }
  const std::string_view licences = resource("tools/site/templates/licences.txt");
  const std::size_t notice = licences.find("KaTeX");
  return fmt::format(
      "<!--\n{}\n-->\n<style>{}</style>\n<script>{}</script>\n<script>\n{}</script>\n",
      licences.substr(notice, licences.find("\n\n\n", notice) - notice), styles, script,
      resource("tools/qbank/templates/form-maths.js"));
}

// Only letters and digits stand for themselves, so that no text can end the string or the element.
std::string css_string(std::string_view text) {
  std::string css = "\"";
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_safe = byte >= 0x80 || is_ascii_letter(c) || is_ascii_digit(c);
    css += is_safe ? std::string(1, c) : fmt::format("\\{:06x} ", byte);
  }
  return css + '"';
}

bool asks_with_maths(const Question& question) {
  const auto has = [&](const Text& text) { return formats::has_maths(question, text); };
  return has(question.stem) || std::ranges::any_of(question.options, has, &Option::text) ||
         std::ranges::any_of(question.exhibits, has, &Exhibit::caption);
}

bool has_maths_anywhere(const Question& question) {
  bool found = false;
  for_each_prose(question,
                 [&](const Text& text) { found = found || formats::has_maths(question, text); });
  return found;
}

std::string form_page(const bank::Words& words, const Exam& exam, const std::string& name,
                      std::string_view facts, const std::string& body, bool typesets) {
  static const std::string kKatex = inlined_katex();
  const std::string running_title = exam.code + " · " + name;
  return fmt::format(R"(<!DOCTYPE html>
<html{}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{}@page {{ @bottom-left {{ content: {}; }} }}
</style>
</head>
<body>
<header><div><h1 dir="auto">{}</h1><p>{}</p></div><p class="form">{}</p></header>
{}{}</body>
</html>
)",
                     words.attributes(), escaped(running_title),
                     resource("tools/qbank/templates/form.css"), css_string(running_title),
                     escaped(exam.title), escaped(facts), escaped(name), body,
                     typesets ? std::string_view(kKatex) : "");
}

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

std::string numbered_question(const Question& question, std::size_t number, std::string_view rest,
                              const bank::Words& words) {
  const bool is_right_to_left =
      direction_of(formats::shown_text(question, question.stem)) == Direction::kRightToLeft;
  const std::string_view otherwise = words.is_right_to_left() ? R"( dir="ltr")" : "";
  return fmt::format("<section class=\"question\" lang=\"{}\"{}><h2>{}.</h2>\n{}\n{}</section>\n",
                     escaped(question.credit.language),
                     is_right_to_left ? " dir=\"rtl\"" : otherwise, number,
                     formats::prompt_html(question, {exporting::data_url}), rest);
}

std::string lettered_option(const Question& question, std::size_t index,
                            std::string_view attributes = {}, std::string_view after = {}) {
  return fmt::format(
      "<li{}><span class=\"letter\">{}</span> <div>{}{}</div></li>\n", attributes,
      position_letter(index),
      formats::text_html(question, question.options[index].text, {exporting::data_url}), after);
}

// The words may not be in the language of the question around them.
std::string note_on_question(const bank::Words& words, std::string_view html) {
  return fmt::format(R"(<p class="note" lang="{}" dir="{}">{}</p>)", escaped(words.language()),
                     words.is_right_to_left() ? "rtl" : "ltr", html);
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
