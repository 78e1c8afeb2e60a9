#include "import/question_yaml.h"

#include <nlohmann/json.hpp>

#include <array>

#include "bank/question_file.h"
#include "model/bundle_json.h"
#include "schema/schema.h"
#include "support/ascii.h"
#include "support/input_limits.h"
#include "yaml/writer.h"

namespace qbank::importing {
namespace {

void set_text(Json& object, const char* name, std::string_view text) {
  if (!text.empty()) object[name] = text;
}

void set_heading(Json& fields, const Question& question, std::string_view default_language) {
  set_text(fields, "id", question.id());
  if (question.status != Status::kPublished) fields["status"] = status_name(question.status);
  set_text(fields, "title", question.title.value);
  add_place(fields, question.places.at(0));
  if (question.places.size() > 1) fields["also"] = further_places(question);
  if (!question.tags.empty()) fields["tags"] = question.tags;
  set_text(fields, "difficulty", question.difficulty);
  if (question.credit.language != default_language) {
    set_text(fields, "language", question.credit.language);
  }
  add_translation(fields, question.translation);
  if (question.multiple) fields["type"] = "multiple";
  if (!question.shuffle) fields["shuffle"] = false;
  if (question.plain) fields["markup"] = "plain";
}

void set_content(Json& fields, const Question& question,
                 const std::function<std::string(const Image&)>& image_path) {
  const auto set_prose = [&](Json& object, const char* name, const Text& text) {
    set_text(object, name, replace_images(text, image_path));
  };
  for (const Exhibit& exhibit : question.exhibits) {
    Json& object = fields["exhibits"].emplace_back(Json::object());
    set_prose(object, "image", exhibit.image);
    set_text(object, "alt", exhibit.alt.value);
    set_text(object, "syntax", exhibit.syntax.value);
    set_text(object, "text", exhibit.text.value);
    set_prose(object, "caption", exhibit.caption);
  }
  set_prose(fields, "stem", question.stem);
  for (const Option& option : question.options) {
    Json& object = fields["options"].emplace_back(Json::object());
    set_prose(object, "text", option.text);
    if (option.correct) object["correct"] = true;
    if (option.pin) object["pin"] = true;
    set_prose(object, "rationale", option.rationale);
  }
  set_prose(fields, "explanation", question.explanation);
  set_prose(fields, "trap", question.trap);
}

// `entry_of` has checked these fields, and the writer can write any text. Reading each such
// question back would take a quarter of a large import's time.
bool has_only_checked_fields(const Json& fields, const Question& question) {
  constexpr auto kChecked = std::to_array<std::string_view>(
      {"id", "status", "type", "shuffle", "markup", "stem", "options", "explanation", "trap"});
  std::size_t bytes =
      question.stem.value.size() + question.explanation.value.size() + question.trap.value.size();
  for (const Option& option : question.options)
    bytes += option.text.value.size() + option.rationale.value.size();
  for (const auto& field : fields.items()) {
    if (!is_one_of(field.key(), kChecked)) return false;
  }
  return bytes < kMaxTextBytes / 16;  // Escapes and image paths make a text longer.
}

}  // namespace

Json file_fields_of(const Entry& entry, std::string_view default_language,
                    const std::function<std::string(const Image&)>& image_path) {
  const Question& question = entry.question;
  Json fields = Json::object();
  set_heading(fields, question, default_language);
  set_content(fields, question, image_path);
  add_provenance(fields, question);
  if (!entry.ignore.empty()) fields["ignore"] = Json::parse(entry.ignore);
  if (!question.meta.empty()) fields["meta"] = Json::parse(question.meta);
  return fields;
}

std::optional<std::string> fault_in_writing(const Entry& entry) {
  Json fields = file_fields_of(entry, "en", &Image::key);
  if (has_only_checked_fields(fields, entry.question)) return std::nullopt;
  const Source source({}, yaml::yaml_document(Json::array({std::move(fields)})));
  if (source.text().size() > kMaxFileBytes / 2) return "it is too large for a question file";
  const yaml::YamlFile file = bank::read_question_yaml(source);
  if (!file.problems.empty()) return file.problems[0].message;
  const yaml::Node& node = *bank::question_nodes(file).at(0);
  if (node.values > kMaxQuestionValues) return "it holds too many values for a question";
  const std::vector<schema::Violation> faults =
      schema::question_schema().check(node, source.text());
  return faults.empty() ? std::nullopt : std::optional(faults[0].problem.message);
}

}  // namespace qbank::importing
