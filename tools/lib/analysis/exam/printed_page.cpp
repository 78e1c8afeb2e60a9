#include "analysis/exam/printed_page.h"

#include <fmt/format.h>

#include <algorithm>

#include "export/common/media.h"
#include "formats/question_html.h"
#include "model/fields.h"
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

}  // namespace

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
  const std::string running_title = (exam.code.empty() ? exam.title : exam.code) + " · " + name;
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
                            std::string_view attributes, std::string_view after) {
  return fmt::format(
      "<li{}><span class=\"letter\">{}</span> <div>{}{}</div></li>\n", attributes,
      position_letter(index),
      formats::text_html(question, question.options[index].text, {exporting::data_url}), after);
}

std::string note_on_question(const bank::Words& words, std::string_view html) {
  return fmt::format(R"(<p class="note" lang="{}" dir="{}">{}</p>)", escaped(words.language()),
                     words.is_right_to_left() ? "rtl" : "ltr", html);
}

}  // namespace qbank::analysis
