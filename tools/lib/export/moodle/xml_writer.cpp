#include <fmt/format.h>

#include <map>

#include "export/format.h"
#include "export/moodle/categories.h"
#include "formats/moodle_filters.h"
#include "formats/moodle_grades.h"
#include "formats/moodle_names.h"
#include "formats/question_html.h"
#include "support/ascii.h"
#include "support/digest.h"

namespace qbank::exporting {
namespace {

using RenderHtml = std::function<std::string(const formats::HtmlStyle&)>;

// Outside CDATA, Moodle's reader drops the space in such as `&quot; &quot;` and `&amp; É`.
std::string moodle_text(std::string_view text) {
  std::string data = replace_all(text, "]]>", "]]]]><![CDATA[>");
  for (const std::string_view illegal : {"\uFFFE", "\uFFFF"}) {
    data = replace_all(data, illegal, "\uFFFD");
  }
  return "<text><![CDATA[" + data + "]]></text>";
}

// A field's text, then the images that it shows: Moodle looks for them nowhere else.
std::string moodle_field(const RenderHtml& render) {
  std::map<std::string, const Image*> images;
  const std::string html = render({[&](const Image& image) {
    images[image.key()] = &image;
    return "@@PLUGINFILE@@/" + image.key();
  }});
  std::string xml = moodle_text(formats::hidden_from_moodle_filters(html));
  for (const auto& [name, image] : images) {
    xml += fmt::format(R"(<file name="{}" path="/" encoding="base64">{}</file>)", name,
                       to_base64(image->bytes));
  }
  return xml;
}

std::string moodle_answers(const Question& question) {
  const std::vector<std::string> grades = formats::moodle_grades(question);
  const auto field_of = [&](const Text& text) {
    return moodle_field(
        [&](const formats::HtmlStyle& style) { return formats::text_html(question, text, style); });
  };
  std::string xml;
  for (std::size_t i = 0; i < grades.size(); ++i) {
    xml += fmt::format(
        R"(    <answer fraction="{}" format="html">
      {}
      <feedback format="html">{}</feedback>
    </answer>
)",
        grades[i], field_of(question.options[i].text), field_of(question.options[i].rationale));
  }
  return xml;
}

std::string moodle_question(const Question& question) {
  std::string tags;
  for (const std::string& tag : formats::moodle_tags(question)) {
    tags += "<tag>" + moodle_text(tag) + "</tag>";
  }
  return fmt::format(
      R"(  <question type="multichoice">
    <name>{}</name>
    <questiontext format="html">{}</questiontext>
    <generalfeedback format="html">{}</generalfeedback>
    <defaultgrade>1</defaultgrade>
    <penalty>0.3333333</penalty>
    <hidden>0</hidden>
    <idnumber>{}</idnumber>
    <single>{}</single>
    <shuffleanswers>{}</shuffleanswers>
    <answernumbering>ABCD</answernumbering>
    <showstandardinstruction>1</showstandardinstruction>
{}{}  </question>
)",
      moodle_text(formats::moodle_name(question)),
      moodle_field(
          [&](const formats::HtmlStyle& style) { return formats::prompt_html(question, style); }),
      moodle_field(
          [&](const formats::HtmlStyle& style) { return formats::debrief_html(question, style); }),
      question.id(), !question.multiple, may_shuffle_all(question), moodle_answers(question),
      tags.empty() ? "" : "    <tags>" + tags + "</tags>\n");
}

std::string moodle_section(const formats::Section& section) {
  const std::string path = moodle_category(section);
  if (path.empty()) return {};
  return "  <question type=\"category\">\n    <category>" + moodle_text(path) +
         "</category>\n  </question>\n";
}

std::string write_moodle(const bank::Bundle& bundle, const WriteOptions& options) {
  const std::optional<bank::Bundle> form = formats::with_numbered_names(bundle);
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n" +
         formats::write_sections(formats::sections_of(form ? *form : bundle), options.jobs,
                                 moodle_section, moodle_question) +
         "</quiz>\n";
}

}  // namespace

extern const ExportFormat kMoodleFormat = {
    .name = "moodle",
    .title = "Moodle XML",
    .carries = Features::all_but({Feature::kScoring, Feature::kControlCodes, Feature::kPins,
                                  Feature::kAlso, Feature::kStatus, Feature::kCredit,
                                  Feature::kTranslation, Feature::kReview, Feature::kMeta}),
    .write = write_moodle,
    .refuse = formats::refuse_moodle_grades,
    .alters = formats::moodle_alterations,
    .alters_section = moodle_category_alterations};

}  // namespace qbank::exporting
