// A QTI 1.2 package for Canvas, with a quiz for each exam.

#include <fmt/format.h>

#include <algorithm>

#include "export/common/media.h"
#include "export/common/zip_writer.h"
#include "export/format.h"
#include "export/qti/canvas_item.h"
#include "formats/parallel_text.h"
#include "formats/qti_names.h"
#include "support/escaped.h"

namespace qbank::exporting {
namespace {

using Quiz = std::span<const formats::Section>;

std::string quiz_title(Quiz quiz) { return escaped(formats::qti_title(quiz[0].exam_title, "")); }

std::string canvas_assessment(Quiz quiz, std::string_view name, unsigned jobs) {
  std::string xml = fmt::format(
      R"({}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{}" title="{}">
<section ident="root_section">
)",
      formats::kXmlDeclaration, name, quiz_title(quiz));
  // Canvas has no use for inner sections, other than to draw questions from them at random.
  for (const formats::Section& section : quiz) {
    formats::append_each(xml, section.questions.size(), jobs, [&](std::size_t i) {
      return canvas_item(*section.questions[i], section);
    });
  }
  return xml += "</section>\n</assessment>\n</questestinterop>\n";
}

// Classic Quizzes shuffle the options of all questions or of none.
std::string canvas_settings(Quiz quiz, std::string_view name, bool is_update) {
  std::size_t points = 0;
  bool shuffle = true;
  for (const formats::Section& section : quiz) {
    points += section.questions.size();
    for (const Question* question : section.questions) shuffle &= may_shuffle_all(*question);
  }
  // The rest of the quiz may need its order, so an update never turns shuffling on.
  const std::string shuffling =
      shuffle && is_update ? "" : fmt::format("<shuffle_answers>{}</shuffle_answers>\n", shuffle);
  return fmt::format(R"({}<quiz identifier="{}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
<title>{}</title>
<description></description>
{}<scoring_policy>keep_highest</scoring_policy>
<quiz_type>practice_quiz</quiz_type>
<points_possible>{}</points_possible>
<show_correct_answers>true</show_correct_answers>
<allowed_attempts>-1</allowed_attempts>
<available>false</available>
</quiz>
)",
                     formats::kXmlDeclaration, name, quiz_title(quiz), shuffling, points);
}

// Canvas finds the settings only in a folder that is named as the quiz is.
std::string quiz_resources(std::string_view name) {
  return fmt::format(R"(<resource identifier="{0}" type="imsqti_xmlv1p2">
<file href="{0}/{0}.xml"/>
<dependency identifierref="{0}_meta"/>
</resource>
<resource identifier="{0}_meta" href="{0}/assessment_meta.xml"
 type="associatedcontent/imscc_xmlv1p1/learning-application-resource">
<file href="{0}/assessment_meta.xml"/>
</resource>
)",
                     name);
}

std::string canvas_manifest(std::string_view name, std::string_view resources) {
  return fmt::format(
      R"({}<manifest identifier="{}" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
<organizations/>
<resources>
{}</resources>
</manifest>
)",
      formats::kXmlDeclaration, name, resources);
}

std::string write_canvas(const bank::Bundle& bundle, const WriteOptions& options) {
  const std::vector<formats::Section> sections = formats::sections_of(bundle);
  const bank::Provenance& provenance = options.provenance;
  std::vector<ZipEntry> entries = {{"imsmanifest.xml", {}}};
  std::string resources;
  for (auto first = sections.begin(); first != sections.end();) {
    const auto end = std::find_if(first, sections.end(), [&](const formats::Section& next) {
      return next.exam != first->exam;
    });
    const Quiz quiz(first, end);
    const std::string name = formats::qti_identifier("quiz", quiz, bundle.filter, provenance);
    entries.push_back(
        {fmt::format("{0}/{0}.xml", name), canvas_assessment(quiz, name, options.jobs)});
    entries.push_back(
        {name + "/assessment_meta.xml", canvas_settings(quiz, name, provenance.is_update)});
    resources += quiz_resources(name);
    first = end;
  }
  for (const Image* image : images_of(bundle.questions)) {
    entries.push_back({formats::qti_image_path(*image), image->bytes});
    resources += fmt::format(
        R"(<resource identifier="{0}" type="webcontent" href="{1}"><file href="{1}"/></resource>)"
        "\n",
        formats::qti_identifier("image", image->key()), entries.back().name);
  }
  entries[0].bytes = canvas_manifest(
      formats::qti_identifier("manifest", sections, bundle.filter, provenance), resources);
  return write_zip(entries);
}

std::vector<std::string> canvas_alterations(const Question& question) {
  std::vector<std::string> changes = formats::qti_alterations(question);
  if (!may_shuffle_all(question)) {
    changes.emplace_back("a pin or a fixed order stops shuffling in the whole of a Classic quiz");
  }
  return changes;
}

}  // namespace

extern const ExportFormat kQti12Format = {
    .name = "qti12",
    .title = "QTI 1.2 for Canvas",
    .binary = true,
    .carries = Features::all_but({Feature::kScoring, Feature::kControlCodes, Feature::kPins,
                                  Feature::kObjective, Feature::kAlso, Feature::kTags,
                                  Feature::kDifficulty, Feature::kStatus, Feature::kCredit,
                                  Feature::kTranslation, Feature::kReview, Feature::kMeta}),
    .write = write_canvas,
    .refuse = refuse_for_canvas,
    .alters = canvas_alterations};

}  // namespace qbank::exporting
