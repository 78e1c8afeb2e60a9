#include "formats/question_html.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "bank/learner_words.h"
#include "markdown/shown.h"
#include "support/ascii.h"
#include "support/direction.h"
#include "support/escaped.h"

namespace qbank::formats {
namespace {

// It refers to `text` and `style`.
markdown::HtmlOptions html_options(const Text& text, const HtmlStyle& style) {
  const auto image_source = [&](const markdown::Target& target) -> std::optional<std::string> {
    for (const ImageUse& use : text.images) {
      if (use.reference != target.destination || !use.image->found()) continue;
      return style.image_source ? style.image_source(*use.image) : "";
    }
    return std::nullopt;
  };
  return {style.profile, image_source, style.display_maths, true};
}

std::string labelled(std::string_view kind, std::string_view label, std::string_view html) {
  return fmt::format(
      R"(<div class="qbank-{}"><p class="qbank-label"><strong>{}</strong></p>{}</div>)", kind,
      label, html);
}

}  // namespace

markdown::Document parse_text(const Question& question, const Text& text) {
  return question.plain ? markdown::parse_plain(text.value, text.layout)
                        : markdown::parse(text.value, text.layout);
}

bool has_maths(const Question& question, const Text& text) {
  return contains(text.value, "$") &&
         std::ranges::any_of(markdown::inlines_of(parse_text(question, text)),
                             &markdown::Inline::is_maths);
}

bool runs_right_to_left(const Question& question, const Text& text) {
  if (is_ascii(text.value)) return false;
  return direction_of(question.plain ? text.value
                                     : markdown::mask_all_but_prose(text.value, text.layout)) ==
         Direction::kRightToLeft;
}

std::string reference_html(const Reference& reference, markdown::HtmlProfile profile) {
  const markdown::HtmlOptions options{.profile = profile, .hides_typed_maths = true};
  std::string html;
  if (!is_remote_image(reference.url)) {
    const bool has_both = !reference.title.empty() && !reference.url.empty();
    markdown::append_words(html, reference.title + (has_both ? ": " : "") + reference.url, options);
    return html;
  }
  markdown::append_link_start(html, {{}, reference.url, {}}, options);
  markdown::append_words(html, reference.title.empty() ? reference.url : reference.title, options);
  return html + "</a>";
}

std::string text_html(const Question& question, const Text& text, const HtmlStyle& style) {
  constexpr std::string_view kIsolate = R"(<span class="qbank-label">&#x2067;</span>)";
  constexpr std::string_view kEndIsolate = R"(<span class="qbank-label">&#x2069;</span>)";
  if (text.empty()) return {};
  const markdown::Document document = parse_text(question, text);
  markdown::HtmlOptions options = html_options(text, style);
  if (!runs_right_to_left(question, text)) return markdown::to_html(document, options);
  const bool is_inline = text.layout == markdown::Layout::kInline;
  if (style.has_dir) {
    options.right_to_left = true;
    return fmt::format(R"(<{0} dir="rtl">{1}</{0}>)", is_inline ? "span" : "div",
                       markdown::to_html(document, options));
  }
  if (is_inline)
    return fmt::format("{}{}{}", kIsolate, markdown::to_html(document, options), kEndIsolate);
  options.paragraph_start = kIsolate;
  options.paragraph_end = kEndIsolate;
  return markdown::to_html(document, options);
}

std::string exhibit_html(const Question& question, const Exhibit& exhibit, const HtmlStyle& style) {
  std::string html = R"(<div class="qbank-exhibit">)";
  const markdown::HtmlOptions options = html_options(exhibit.image, style);
  if (exhibit.image.empty()) {
    markdown::append_code_block(html, exhibit.text.value, exhibit.syntax.value, options);
  } else {
    const std::string& address = exhibit.image.value;
    html += "<p>";
    markdown::append_image(html, {{0, address.size()}, address, {}}, exhibit.alt.value, options);
    html += "</p>";
  }
  if (!exhibit.caption.empty()) {
    html +=
        R"(<div class="qbank-caption">)" + text_html(question, exhibit.caption, style) + "</div>";
  }
  return html + "</div>";
}

std::string prompt_html(const Question& question, const HtmlStyle& style) {
  std::string html = question.plain ? R"(<div class="qbank qbank-plain")" : R"(<div class="qbank")";
  if (question.credit.language != "en") {
    html +=
        fmt::format(R"( {}lang="{}")", style.profile == markdown::HtmlProfile::kQti ? "xml:" : "",
                    escaped(question.credit.language));
  }
  html += '>';
  for (const Exhibit& exhibit : question.exhibits) html += exhibit_html(question, exhibit, style);
  return html + text_html(question, question.stem, style) + "</div>";
}

std::string debrief_html(const Question& question, const HtmlStyle& style) {
  static const bank::Words kEnglish;
  const bank::Words& words = style.words != nullptr ? *style.words : kEnglish;
  std::string html = text_html(question, question.explanation, style);
  if (!question.trap.empty()) {
    html += labelled("trap", words.html("common-trap"), text_html(question, question.trap, style));
  }
  std::string items;
  for (const Reference& reference : question.references) {
    items += "<li>" + reference_html(reference, style.profile) + "</li>";
  }
  if (!items.empty())
    html += labelled("references", words.html("about-references"), "<ul>" + items + "</ul>");
  return html;
}

std::string shown_text(const Question& question, const Text& text, markdown::Formulas formulas) {
  return question.plain ? text.value
                        : markdown::to_plain_text(parse_text(question, text), formulas);
}

}  // namespace qbank::formats
