#include "export/site/article.h"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "bank/bundle.h"
#include "export/common/media.h"
#include "formats/labels.h"
#include "formats/question_html.h"
#include "lint/numbers.h"
#include "model/fields.h"
#include "support/ascii.h"
#include "support/direction.h"
#include "support/escaped.h"
#include "support/position_letter.h"

namespace qbank::exporting::site {
namespace {

bool is_right_to_left(const Question& question) {
  return !is_ascii(question.stem.value) &&
         direction_of(formats::shown_text(question, question.stem)) == Direction::kRightToLeft;
}

std::string_view direction_attribute(bool right_to_left, const PageWords& words) {
  if (right_to_left) return R"( dir="rtl")";
  return words.can_switch() || words.plain().is_right_to_left() ? R"( dir="ltr")" : "";
}

std::string attributes_of(const Question& question, bool right_to_left, const PageWords& words) {
  const std::string& language = question.credit.language;
  const bool is_as_page = language == "en" && !words.can_switch();
  return fmt::format("{}{}", is_as_page ? "" : fmt::format(R"( lang="{}")", escaped(language)),
                     direction_attribute(right_to_left, words));
}

class ArticleWriter {
 public:
  // Without a root, it holds its images.
  ArticleWriter(const Question& question, const PageWords& words,
                std::optional<std::string_view> root)
      : question_(question),
        words_(words),
        shuffles_(question.shuffle && lint::number_order(question) != lint::NumberOrder::kOrdered),
        right_to_left_(is_right_to_left(question)),
        options_(question.options),
        language_(attributes_of(question, right_to_left_, words)),
        style_{.image_source =
                   [root](const Image& image) {
                     const std::string file = media_file(image);
                     return !root || file.empty() ? data_url(image) : std::string(*root) + file;
                   },
               .profile = markdown::HtmlProfile::kPage} {
    // Authors tend to write the key first.
    if (shuffles_) sort_unpinned_options(options_);
    for (const Option& option : options_) {
      option_texts_.push_back(formats::text_html(question, option.text, style_));
    }
  }

  std::string write() const {
    std::string prompt;
    for (const Exhibit& exhibit : question_.exhibits) {
      prompt += formats::exhibit_html(question_, exhibit, style_);
    }
    prompt += formats::text_html(question_, question_.stem, style_);
    const std::string trap = question_.trap.empty() ? "" : prose(question_.trap);
    return fmt::format(
        R"(<article class="question" data-id="{}" data-hash="{}" data-name="{}"{}>
<div class="prose prompt"{}>{}</div>
{}{}<details class="solution"><summary>{}</summary><div class="solution-body">
{}{}{}</div></details>
</article>)",
        escaped(question_.id()), question_.hash, escaped(short_name(question_)),
        shuffles_ ? " data-shuffle" : "", language_, prompt, choices(),
        trap.empty() ? ""
                     : fmt::format("<details class=\"hint\"><summary>{}</summary>{}</details>\n",
                                   words_.html("hint-heading"), trap),
        words_.html("show-answer-without-script"), key(), breakdown(),
        trap.empty() ? ""
                     : fmt::format(R"(<section class="trap"><h2>{}</h2>{}</section>)",
                                   words_.html("common-trap"), trap));
  }

 private:
  std::string prose(const Text& text) const {
    return fmt::format(R"(<div class="prose"{}>{}</div>)", language_,
                       formats::text_html(question_, text, style_));
  }

  // An option without right-to-left letters, such as `-p 22`, must not take the question's
  // direction.
  std::string lettered(std::size_t index) const {
    const bool is_left_to_right = right_to_left_ && is_ascii(options_[index].text.value);
    return fmt::format(R"(<span class="letter">{}</span> <div class="prose text"{}>{}{}{}</div>)",
                       position_letter(index), language_,
                       is_left_to_right ? R"(<div dir="ltr">)" : "", option_texts_[index],
                       is_left_to_right ? "</div>" : "");
  }

  std::string_view direction() const { return direction_attribute(right_to_left_, words_); }

  std::string choices() const {
    std::string html =
        fmt::format(R"(<fieldset class="choices"><legend>{}</legend>)",
                    words_.html("choose-answers", {{"count", question_.key().size()}}));
    for (std::size_t i = 0; i < options_.size(); ++i) {
      html += fmt::format(
          R"(
<label class="choice" data-option="{0}"{1}{2}><input type="{3}" name="choice-{4}" value="{0}">{5}</label>)",
          options_[i].id, options_[i].pin ? " data-pin" : "", direction(),
          question_.multiple ? "checkbox" : "radio", escaped(question_.id()), lettered(i));
    }
    return html + "</fieldset>\n";
  }

  std::string key() const {
    std::string items;
    for (std::size_t i = 0; i < options_.size(); ++i) {
      if (!options_[i].correct) continue;
      items += fmt::format(R"(<li class="lettered" data-option="{}"{}>{}</li>)", options_[i].id,
                           direction(), lettered(i));
    }
    return fmt::format(R"(<section class="key"><h2>{}</h2><ul>{}</ul>{}</section>
)",
                       words_.html("correct-answers", {{"count", question_.key().size()}}), items,
                       question_.explanation.empty() ? "" : prose(question_.explanation));
  }

  std::string breakdown() const {
    std::string items;
    bool has_rationale = false;
    for (std::size_t i = 0; i < options_.size(); ++i) {
      const Option& option = options_[i];
      has_rationale = has_rationale || !option.rationale.empty();
      const std::string_view outcome = option.correct ? "right" : "wrong";
      const std::string_view bare = option.correct ? "option-is-right" : "option-is-wrong";
      const std::string_view why = option.correct ? "why-right" : "why-wrong";
      items += fmt::format(
          R"(
<li class="{}" data-option="{}"{}><div class="lettered">{}</div><div class="why"><p class="reason">{}</p>{}</div></li>)",
          outcome, option.id, direction(), lettered(i),
          words_.html(option.rationale.empty() ? bare : why),
          option.rationale.empty() ? "" : prose(option.rationale));
    }
    return has_rationale
               ? fmt::format("<section class=\"breakdown\"><h2>{}</h2><ul>{}</ul></section>\n",
                             words_.html("options-heading"), items)
               : "";
  }

  const Question& question_;
  const PageWords& words_;
  bool shuffles_;
  bool right_to_left_;
  std::vector<Option> options_;
  std::vector<std::string> option_texts_;
  std::string language_;
  formats::HtmlStyle style_;
};

}  // namespace

std::string Articles::take(const Question& question, std::string_view root) {
  // Only the address of an image depends on the root.
  bool has_image = false;
  for_each_image(question, [&](const Text&, const ImageUse&) { has_image = true; });
  if (has_image) return ArticleWriter(question, site_.words_of(question), root).write();

  Slot& slot = slots_[static_cast<std::size_t>(&question - site_.bundle->questions.data())];
  const std::lock_guard lock(slot.mutex);
  if (!slot.html.empty()) return std::exchange(slot.html, {});
  return slot.html = ArticleWriter(question, site_.words_of(question), root).write();
}

std::string lone_article(const Question& question) {
  return ArticleWriter(question, PageWords(), std::nullopt).write();
}

// An SVG file that is opened by itself could run its scripts with the site's rights.
std::string media_file(const Image& image) {
  return image.extension == "svg" ? "" : "media/" + image.key();
}

std::string language_attributes(const Question& question, const PageWords& words) {
  return attributes_of(question, is_right_to_left(question), words);
}

std::string short_name(const Question& question) {
  constexpr std::size_t kLongestName = 160;
  return question.title.empty()
             ? formats::start_of_stem(question, kLongestName, markdown::Formulas::kAsText)
             : formats::name_of(question, kLongestName);
}

}  // namespace qbank::exporting::site
