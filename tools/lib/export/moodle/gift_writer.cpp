#include "export/format.h"
#include "export/moodle/categories.h"
#include "formats/gift_escapes.h"
#include "formats/moodle_filters.h"
#include "formats/moodle_grades.h"
#include "formats/moodle_names.h"
#include "formats/question_html.h"
#include "support/ascii.h"

namespace qbank::exporting {
namespace {

// The prefix keeps a text that starts with `%50%` or `[plain]` from being read as syntax.
std::string gift_html(std::string_view html) {
  return "[html]" + formats::escape_gift(formats::hidden_from_moodle_filters(html));
}

std::string gift_comment(const Question& question) {
  std::string comment = "// [id:" + question.id() + "]";
  for (const std::string& tag : formats::moodle_tags(question)) {
    comment += " [tag:" + replace_all(tag, "]", "\\]") + (tag.ends_with('\\') ? " ]" : "]");
  }
  return comment;
}

std::string gift_question(const Question& question) {
  const formats::HtmlStyle style;
  std::string gift = gift_comment(question) +
                     "\n::" + formats::escape_gift(formats::moodle_name(question)) +
                     "::" + gift_html(formats::prompt_html(question, style)) + "{\n";
  const std::vector<std::string> grades = formats::moodle_grades(question);
  for (std::size_t i = 0; i < grades.size(); ++i) {
    const Option& option = question.options[i];
    // Without any `=`, Moodle lets the learner tick several.
    gift += question.multiple ? "\t~%" + grades[i] + '%' : (option.correct ? "\t=" : "\t~");
    gift += gift_html(formats::text_html(question, option.text, style));
    if (!option.rationale.empty()) {
      gift += '#' + gift_html(formats::text_html(question, option.rationale, style));
    }
    gift += '\n';
  }
  const std::string debrief = formats::debrief_html(question, style);
  if (!debrief.empty()) gift += "\t####" + gift_html(debrief) + '\n';
  return gift + "}\n\n";
}

std::string gift_section(const formats::Section& section) {
  const std::string path = moodle_category(section);
  return path.empty() ? path : "$CATEGORY: " + path + "\n\n";
}

std::string write_gift(const bank::Bundle& bundle, const WriteOptions& options) {
  const std::optional<bank::Bundle> form = formats::with_numbered_names(bundle);
  return formats::write_sections(formats::sections_of(form ? *form : bundle), options.jobs,
                                 gift_section, gift_question);
}

}  // namespace

extern const ExportFormat kGiftFormat = {
    .name = "gift",
    .title = "GIFT",
    .carries = Features::all_but({Feature::kScoring, Feature::kImages, Feature::kControlCodes,
                                  Feature::kPins, Feature::kFixedOrder, Feature::kAlso,
                                  Feature::kStatus, Feature::kCredit, Feature::kTranslation,
                                  Feature::kReview, Feature::kMeta}),
    .write = write_gift,
    .refuse = formats::refuse_moodle_grades,
    .alters = formats::moodle_alterations,
    .alters_section = moodle_category_alterations};

}  // namespace qbank::exporting
