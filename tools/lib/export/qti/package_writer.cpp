// A package of QTI 2.1 or 3.0: a file for each item, a test of them all, and a manifest.

#include <algorithm>
#include <set>

#include "export/common/media.h"
#include "export/common/zip_writer.h"
#include "export/format.h"
#include "export/qti/assessment_item.h"
#include "formats/labels.h"
#include "formats/qti_names.h"
#include "formats/question_html.h"
#include "model/fields.h"
#include "support/ascii.h"
#include "support/escaped.h"
#include "support/parallel.h"

namespace qbank::exporting {
namespace {

constexpr std::string_view kTestPath = "test.xml";

// Without `showFeedback`, or with answers submitted all at once, no item would show its feedback.
constexpr std::string_view kTestPattern = R"({}<assessmentTest {}
 identifier="{}" title="{}">
<outcomeDeclaration identifier="SCORE" cardinality="single" baseType="float"/>
<testPart identifier="part" navigationMode="nonlinear" submissionMode="individual">
<itemSessionControl showFeedback="true" allowReview="true"/>
{}</testPart>
<outcomeProcessing>
<setOutcomeValue identifier="SCORE">
<sum><testVariables variableIdentifier="SCORE"/></sum>
</setOutcomeValue>
</outcomeProcessing>
</assessmentTest>
)";

std::string packaged_path(const Question& question) {
  return "items/" + formats::qti_identifier(question) + ".xml";
}

std::string packaged_path(const Image& image) { return "items/" + formats::qti_image_path(image); }

std::string assessment_test(std::vector<formats::Section> sections, std::string_view name,
                            const QtiVersion& version) {
  // A test must have a section.
  if (sections.empty()) sections.emplace_back();
  const bool has_one_exam = sections.front().exam == sections.back().exam;
  std::string parts;
  std::size_t number = 0;
  for (const formats::Section& section : sections) {
    std::string items;
    for (const Question* question : section.questions) {
      items += qti_xml(version, "<assessmentItemRef identifier=\"{}\" href=\"{}\"/>\n",
                       formats::qti_identifier(*question), packaged_path(*question));
    }
    const std::string title =
        formats::qti_title(has_one_exam ? "" : section.exam_title, section.domain_title);
    parts += qti_xml(version,
                     R"(<assessmentSection identifier="section_{}" title="{}" visible="true">)"
                     "\n{}</assessmentSection>\n",
                     ++number, escaped(title), items);
  }
  return qti_xml(version, kTestPattern, formats::kXmlDeclaration, version.namespaces, name,
                 escaped(formats::qti_title(has_one_exam ? sections[0].exam_title : "", "")),
                 parts);
}

// An item bank keeps these, though it may discard the test and its sections.
std::string item_keywords(const Question& question, const formats::Section& section) {
  std::vector<std::string> labels = formats::labels_of(question);
  if (!section.exam.empty()) labels.push_back("exam:" + section.exam);
  const std::string domain = section.domain_of(question);
  if (!domain.empty()) labels.push_back("domain:" + domain);
  if (labels.empty()) return {};
  std::string xml = R"(<metadata><lom xmlns="http://ltsc.ieee.org/xsd/LOM"><general>)";
  for (const std::string& label : labels) {
    xml += "<keyword><string>" + escaped(label) + "</string></keyword>";
  }
  return xml + "</general></lom></metadata>\n";
}

std::string item_resource(const Question& question, const formats::Section& section,
                          const QtiVersion& version) {
  std::set<std::string> images;
  for_each_image(question, [&](const Text&, const ImageUse& use) {
    images.insert(packaged_path(*use.image));
  });
  std::string files;
  for (const std::string& path : images) files += "<file href=\"" + path + "\"/>\n";
  return fmt::format(R"(<resource identifier="{0}" type="imsqti_item_xml{1}" href="{2}">
{3}<file href="{2}"/>
{4}</resource>
)",
                     formats::qti_identifier(question), version.resource_suffix,
                     packaged_path(question), item_keywords(question, section), files);
}

std::string package_manifest(std::span<const formats::Section> sections, std::string_view test,
                             const QtiVersion& version) {
  std::string dependencies;
  std::string items;
  for (const formats::Section& section : sections) {
    for (const Question* question : section.questions) {
      dependencies +=
          "<dependency identifierref=\"" + formats::qti_identifier(*question) + "\"/>\n";
      items += item_resource(*question, section, version);
    }
  }
  return fmt::format(R"({0}<manifest xmlns="{1}" identifier="{2}">
<metadata><schema>{3}</schema><schemaversion>{4}</schemaversion></metadata>
<organizations/>
<resources>
<resource identifier="{5}" type="imsqti_test_xml{6}" href="{7}">
<file href="{7}"/>
{8}</resource>
{9}</resources>
</manifest>
)",
                     formats::kXmlDeclaration, version.package_namespace,
                     formats::qti_identifier("manifest", test), version.package_schema,
                     version.package_schema_version, test, version.resource_suffix, kTestPath,
                     dependencies, items);
}

template <const QtiVersion& kVersion>
std::string write_qti_package(const bank::Bundle& bundle, const WriteOptions& options) {
  const std::vector<formats::Section> sections = formats::sections_of(bundle);
  // A test lists all its items, so one of the changed ones must not replace the whole.
  const std::string test = formats::qti_identifier(options.provenance.is_update ? "update" : "test",
                                                   sections, bundle.filter, options.provenance);
  std::vector<ZipEntry> entries;
  entries.push_back({"imsmanifest.xml", package_manifest(sections, test, kVersion)});
  entries.push_back({std::string(kTestPath), assessment_test(sections, test, kVersion)});
  const std::vector<const Question*> questions = formats::questions_of(sections);
  const std::size_t first_item = entries.size();
  entries.resize(first_item + questions.size());
  parallel_for(questions.size(), options.jobs, [&](std::size_t i) {
    entries[first_item + i] = {packaged_path(*questions[i]),
                               assessment_item(*questions[i], kVersion)};
  });
  for (const Image* image : images_of(bundle.questions)) {
    entries.push_back({packaged_path(*image), image->bytes});
  }
  return write_zip(entries);
}

bool has_tooltip(const Question& question, const Text& text) {
  if (!contains(text.value, "](") && !contains(text.value, "]:")) return false;
  return std::ranges::any_of(
      formats::parse_text(question, text).targets,
      [](const markdown::Target& target) { return target.shown && !target.title.empty(); });
}

std::vector<std::string> package_alterations(const Question& question) {
  std::vector<std::string> changes = formats::qti_alterations(question);
  for_each_prose(question, [&](const Text& text) {
    if (has_tooltip(question, text)) {
      changes.emplace_back("a link or an image loses its tooltip");
    }
  });
  return changes;
}

// QTI's own maths is MathML, and a player need not know TeX.
constexpr Features kCarriedByQti =
    Features::all_but({Feature::kControlCodes, Feature::kMaths, Feature::kAlso, Feature::kStatus,
                       Feature::kCredit, Feature::kTranslation, Feature::kReview, Feature::kMeta});

}  // namespace

extern const ExportFormat kQti21Format = {.name = "qti21",
                                          .title = "QTI 2.1",
                                          .binary = true,
                                          .carries = kCarriedByQti,
                                          .write = write_qti_package<kQti21>,
                                          .alters = package_alterations};

extern const ExportFormat kQti30Format = {.name = "qti30",
                                          .title = "QTI 3.0",
                                          .binary = true,
                                          .carries = kCarriedByQti,
                                          .write = write_qti_package<kQti30>,
                                          .alters = package_alterations};

}  // namespace qbank::exporting
