#include "bank/question_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "bank/question_fields.h"
#include "model/fields.h"
#include "model/identity.h"
#include "schema/schema.h"
#include "support/ascii.h"
#include "support/date.h"
#include "support/input_limits.h"
#include "support/unicode.h"
#include "support/wording.h"
#include "yaml/lost_text.h"
#include "yaml/nulls.h"

namespace qbank::bank {
namespace {

constexpr auto kLearnerTexts = std::to_array<std::string_view>(
    {"stem", "text", "rationale", "explanation", "trap", "title", "alt", "caption"});
constexpr auto kQuestionTexts = std::to_array<std::string_view>(
    {"stem", "text", "rationale", "explanation", "trap", "title", "alt", "caption", "name",
     "credentials", "role", "license", "domain", "objective"});
constexpr auto kQuestionFields = std::to_array<std::string_view>(
    {"id",       "type",    "exam",    "also",    "tags",       "difficulty",
     "language", "status",  "markup",  "shuffle", "exhibits",   "image",
     "syntax",   "options", "correct", "pin",     "references", "url",
     "author",   "review",  "origin",  "ignore",  "meta",       "translation"});

Span head_of(const yaml::Node& node) {
  return node.field_count > 0 && !node.alias ? node.fields()[0].key.span : node.span;
}

// A file that is sound in its own way gets one finding, rather than one for each field.
std::optional<Problem> recognise_other_file(const yaml::Node& root) {
  const auto other = [&](std::string message, std::string help) {
    return Problem{Problem::Kind::kSchema, head_of(root), std::move(message), std::move(help)};
  };
  if (root.find("stem") != nullptr) return std::nullopt;
  if (root.find("schema_version") != nullptr && root.find("questions") != nullptr) {
    return other("this is an exported bundle, not a question file",
                 "keep bundles outside the bank, or list this one under 'exclude' in .qlint.yaml");
  }
  if (root.find("code") != nullptr && root.find("domains") != nullptr) {
    return other("this looks like a blueprint, but only a file named blueprint.yaml is one",
                 "rename the file to blueprint.yaml");
  }
  return std::nullopt;
}

void check_against_schemas(std::string_view source, const schema::Schema* extra,
                           LoadedQuestion& loaded) {
  const yaml::Node& node = loaded.map.node();
  Validity& validity = loaded.validity;
  for (schema::Violation& violation : schema::question_schema().check(node, source)) {
    loaded.problems.push_back(std::move(violation.problem));
    if (!violation.doubtful_field.empty()) {
      validity.add_fault_at(std::move(violation.doubtful_field));
    }
  }
  constexpr FieldRef kDate{QuestionField::kReviewDate};
  const std::string& date = loaded.question.review.date.value;
  if (loaded.map.is_written(kDate) && validity.trusts(kDate) && !parse_date(date)) {
    loaded.problems.push_back({Problem::Kind::kSchema, loaded.map.span(kDate),
                               "there is no such day as " + quote(date),
                               "write a date as YYYY-MM or YYYY-MM-DD"});
    validity.add_fault_at(field_path(kDate));
  }
  if (extra == nullptr) return;
  for (schema::Violation& violation : extra->check(node, source)) {
    const std::string& path = violation.doubtful_field;
    if (!path.empty() && validity.has_fault_at(path)) continue;
    violation.problem.message += " (by the schema in your settings)";
    loaded.problems.push_back(std::move(violation.problem));
  }
}

bool trusts_hashed_fields(const Validity& validity) {
  using enum QuestionField;
  return std::ranges::all_of(std::array{kStem, kOptionText, kExhibitImage, kExhibitText, kMarkup},
                             [&](QuestionField field) { return validity.trusts(field); });
}

void look_up_images(Question& question, QuestionFile& file, const FileContext& context) {
  const auto add = [&](Text& text, Span reference, std::string_view path) {
    text.images.push_back(
        {reference, context.images->find(context.folder, path, context.image_boundary)});
    file.images.push_back({std::string(path), text.images.back().image});
  };
  for (Exhibit& exhibit : question.exhibits) {
    Text& path = exhibit.image;
    if (!is_blank(path.value) && !is_remote_image(path.value)) {
      add(path, {0, path.value.size()}, path.value);
    }
  }
  if (question.plain) return;
  for_each_prose(question, [&](Text& text) {
    for (const markdown::MarkdownImage& image : markdown::find_images(text.value, text.layout)) {
      if (!is_remote_image(image.url)) add(text, image.destination, path_of_url(image.url));
    }
  });
}

LoadedQuestion read_question(const yaml::Node& node, QuestionFile& file,
                             const FileContext& context) {
  const Source& source = *file.source;
  const Blueprint* nearest = context.nearest_blueprint;
  LoadedQuestion loaded{
      read_question_fields(node, nearest != nullptr ? nearest->defaults : Credit()),
      SourceMap(node)};
  Question& question = loaded.question;
  const yaml::Node* stem = loaded.map.value({QuestionField::kStem});
  question.location = source.locate(stem != nullptr ? stem->span : head_of(node));
  check_against_schemas(source.text(), context.extra_schema, loaded);
  if (!loaded.validity.trusts(QuestionField::kId)) question.pinned_id.value.clear();
  yaml::find_lost_texts(source.text(), file.tree, node, kLearnerTexts, loaded.problems);
  for (Place& place : question.places) {
    // A translation that names no place has its original's, wherever its own file lies.
    if (place.empty() && question.translation.exists()) continue;
    resolve_place(place, nearest, *context.blueprints);
  }
  look_up_images(question, file, context);
  identify(question);
  if (!trusts_hashed_fields(loaded.validity)) question.hash.clear();
  return loaded;
}

}  // namespace

bool LoadedQuestion::lost_part_of(FieldRef text) const {
  return std::ranges::any_of(problems, [&](const Problem& problem) {
    return problem.kind == Problem::Kind::kLostText && problem.value == map.span(text).begin;
  });
}

yaml::YamlFile read_question_yaml_with_nulls(const Source& source) {
  return yaml::read_yaml(source, {kQuestionTexts, kQuestionFields});
}

yaml::YamlFile read_question_yaml(const Source& source) {
  yaml::YamlFile file = read_question_yaml_with_nulls(source);
  yaml::drop_json_nulls(source, file);
  return file;
}

std::vector<const yaml::Node*> question_nodes(const yaml::YamlFile& file) {
  std::vector<const yaml::Node*> nodes;
  for (const yaml::Node& document : file.documents) {
    for (const yaml::Node& item : document.items) nodes.push_back(&item);
    if (!document.is_list() && !document.is_empty()) nodes.push_back(&document);
  }
  return nodes;
}

QuestionFile read_question_file(Source source, const FileContext& context) {
  QuestionFile file{std::make_unique<const Source>(std::move(source)), {}};
  file.tree = read_question_yaml(*file.source);
  file.problems = std::exchange(file.tree.problems, {});
  const std::vector<const yaml::Node*> nodes = question_nodes(file.tree);
  if (nodes.empty() && file.problems.empty()) {
    file.problems.push_back(
        {Problem::Kind::kSchema,
         {},
         is_blank(file.source->text()) ? "the file is empty" : "the file is empty of questions",
         "write a question in it, with a 'stem' and 'options', or delete it"});
  }
  const auto is_scalar = [](const yaml::Node* node) { return node->is_scalar() && !node->broken; };
  if (nodes.size() > 1 && std::all_of(nodes.begin(), nodes.end(), is_scalar)) {
    file.problems.push_back(
        {Problem::Kind::kSchema, nodes[0]->span, "this is a list of texts, not of questions",
         "give each question a 'stem' and 'options', or move the file out of the bank"});
    return file;
  }
  for (const yaml::Node* node : nodes) {
    if (auto other = recognise_other_file(*node)) {
      file.problems.push_back(std::move(*other));
    } else if (node->values > kMaxQuestionValues) {
      file.problems.push_back(
          {Problem::Kind::kLimit, head_of(*node),
           fmt::format("this question holds more than {} values", kMaxQuestionValues),
           "keep large data in a file of its own, outside the bank"});
    } else if (!node->broken) {
      file.questions.push_back(read_question(*node, file, context));
    }
  }
  return file;
}

}  // namespace qbank::bank
