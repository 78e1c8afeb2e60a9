#pragma once

// A question's texts as the XHTML that every format shares. The classes that start with `qbank`
// let qimport take it apart again (import/html/html_own_parts.h).

#include <functional>
#include <string>
#include <string_view>

#include "markdown/html.h"
#include "markdown/plain_text.h"
#include "model/image.h"
#include "model/question.h"

namespace qbank::bank {
class Words;
}

namespace qbank::formats {

struct HtmlStyle {
  // The `src` of a local image. Without it, the image's description stands in its place.
  std::function<std::string(const Image&)> image_source{};
  // Whether the attribute `dir` is allowed. Otherwise Unicode marks set the direction.
  bool has_dir = true;
  markdown::HtmlProfile profile = markdown::HtmlProfile::kFragment;
  // A displayed formula with its delimiters, which are otherwise \[ and \].
  std::string (*display_maths)(std::string_view tex) = nullptr;
  const bank::Words* words = nullptr;  // For the labels of a debrief, which are otherwise English.
};

// The text as the question's `markup` has it read.
markdown::Document parse_text(const Question& question, const Text& text);

bool has_maths(const Question& question, const Text& text);
bool runs_right_to_left(const Question& question, const Text& text);

// A stem, an option, a rationale or the like. An option of one line has no <p>. Formulas stand
// between \( \) or \[ \], and MathJax takes nothing else for one.
std::string text_html(const Question& question, const Text& text, const HtmlStyle& style);

std::string exhibit_html(const Question& question, const Exhibit& exhibit, const HtmlStyle& style);

// The exhibits and the stem, in one <div>.
std::string prompt_html(const Question& question, const HtmlStyle& style);

// A link if its address is on the web, and else text.
std::string reference_html(const Reference& reference,
                           markdown::HtmlProfile profile = markdown::HtmlProfile::kFragment);

// The explanation, the trap and the references. Empty when there are none.
std::string debrief_html(const Question& question, const HtmlStyle& style);

// The characters that the text shows, with an image's description in its place.
std::string shown_text(const Question& question, const Text& text,
                       markdown::Formulas formulas = markdown::Formulas::kAsTex);

}  // namespace qbank::formats
