#include "model/bundle_json.h"

#include <nlohmann/json.hpp>

#include <cmath>

#include "model/identity.h"
#include "model/image.h"

namespace qbank::inline model {
namespace {

void put(Json& object, const char* key, std::string_view text) {
  if (!text.empty()) object[key] = text;
}

void put(Json& object, const char* key, const std::optional<double>& number) {
  if (!number) return;
  const bool whole = std::trunc(*number) == *number && *number < 1e15;
  object[key] = whole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
}

void put_unless_empty(Json& object, const char* key, Json value) {
  if (!value.empty()) object[key] = std::move(value);
}

// An ordered object that grows copies all that it holds.
Json object_with_room(std::size_t fields) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(fields);
  return object;
}

std::string with_media_keys(const Text& text) { return replace_images(text, &Image::key); }

class QuestionWriter {
 public:
  QuestionWriter(const Question& question, const JsonOptions& options)
      : question_(question), options_(options) {}

  Json write() {
    json_["id"] = question_.id();
    json_["hash"] = question_.hash;
    if (options_.answers) json_["revision"] = revision_of(question_);
    write_before_stem();
    put_prose(json_, "stem", question_.stem);
    for (const Option& option : question_.options) write_option(option);
    write_after_options();
    return std::move(json_);
  }

  Json write_details() {
    write_before_stem();
    write_after_options();
    return std::move(json_);
  }

 private:
  void write_before_stem() {
    json_["type"] = question_.multiple ? "multiple" : "single";
    put(json_, "title", question_.title.value);
    write_classification();
    json_["markup"] = question_.plain ? "plain" : "markdown";
    json_["shuffle"] = question_.shuffle;
    for (const Exhibit& exhibit : question_.exhibits) write_exhibit(exhibit);
  }

  void write_after_options() {
    if (!question_.explanation.empty()) put_prose(json_, "explanation", question_.explanation);
    if (!question_.trap.empty()) put_prose(json_, "trap", question_.trap);
    add_provenance(json_, question_);
    if (!question_.meta.empty()) json_["meta"] = Json::parse(question_.meta);
  }

  void put_prose(Json& object, const std::string& key, const Text& text) const {
    object[key] = with_media_keys(text);
    if (!options_.html) return;
    const auto value = object[key].get<std::string>();
    object[key + "_html"] = question_.plain ? markdown::plain_to_html(value, text.layout)
                                            : markdown::markdown_to_html(value, text.layout);
  }

  void write_classification() {
    add_place(json_, question_.places.at(0));
    if (question_.places.size() > 1) json_["also"] = further_places(question_);
    put_unless_empty(json_, "tags", question_.tags);
    put(json_, "difficulty", question_.difficulty);
    json_["language"] = question_.credit.language;
    add_translation(json_, question_.translation);
    if (options_.answers) json_["status"] = status_name(question_.status);
  }

  void write_exhibit(const Exhibit& exhibit) {
    Json& object = json_["exhibits"].emplace_back(Json::object());
    put(object, "image", with_media_keys(exhibit.image));
    put(object, "alt", exhibit.alt.value);
    put(object, "text", exhibit.text.value);
    if (options_.html && !exhibit.text.empty()) {
      object["text_html"] = markdown::code_to_html(exhibit.text.value, exhibit.syntax.value);
    }
    put(object, "syntax", exhibit.syntax.value);
    if (!exhibit.caption.empty()) put_prose(object, "caption", exhibit.caption);
  }

  void write_option(const Option& option) {
    Json& object = json_["options"].emplace_back(object_with_room(7));
    object["id"] = option.id;
    put_prose(object, "text", option.text);
    if (options_.answers) {
      object["correct"] = option.correct;
      put_prose(object, "rationale", option.rationale);
    }
    object["pin"] = option.pin;
  }

  const Question& question_;
  const JsonOptions& options_;
  Json json_ = object_with_room(24);
};

Json topic_to_json(const Topic& topic) { return {{"id", topic.id}, {"title", topic.title}}; }

}  // namespace

Json question_to_json(const Question& question, const JsonOptions& options) {
  return QuestionWriter(question, options).write();
}

Json details_to_json(const Question& question) {
  return QuestionWriter(question, {}).write_details();
}

void add_place(Json& object, const Place& place) {
  put(object, "exam", place.exam.value);
  put(object, "domain", place.domain.value);
  put(object, "objective", place.objective.value);
}

void add_translation(Json& object, const Translation& translation) {
  if (!translation.exists()) return;
  Json& link = object["translation"];
  put(link, "of", translation.of.value);
  put(link, "revision", translation.revision.value);
}

Json further_places(const Question& question) {
  Json places = Json::array();
  for (const Place& place : std::span(question.places).subspan(1)) {
    add_place(places.emplace_back(Json::object()), place);
  }
  return places;
}

void add_provenance(Json& json, const Question& question) {
  for (const Reference& reference : question.references) {
    Json& object = json["references"].emplace_back(Json::object());
    put(object, "title", reference.title);
    put(object, "url", reference.url);
  }
  const Credit& credit = question.credit;
  Json author = Json::object();
  put(author, "name", credit.author.name);
  put(author, "credentials", credit.author.credentials);
  put(author, "role", credit.author.role);
  put_unless_empty(json, "author", author.size() == 1 ? author.front() : author);
  Json review = Json::object();
  put(review, "by", question.review.by.value);
  put(review, "date", question.review.date.value);
  put(review, "blueprint", question.review.blueprint.value);
  put(review, "revision", question.review.revision.value);
  put_unless_empty(json, "review", std::move(review));
  put(json, "origin", credit.origin);
  put(json, "license", credit.license);
}

Json exam_to_json(const Exam& exam) {
  Json json{{"code", exam.code}, {"title", exam.title}};
  put(json, "vendor", exam.vendor);
  put(json, "version", exam.version);
  put(json, "source", exam.source);
  put(json, "questions", exam.questions);
  put(json, "minutes", exam.minutes);
  put(json, "pass", exam.pass);
  for (const Domain& domain : exam.domains) {
    Json& object = json["domains"].emplace_back(topic_to_json(domain));
    put(object, "weight", domain.weight);
    for (const Topic& objective : domain.objectives) {
      object["objectives"].push_back(topic_to_json(objective));
    }
  }
  return json;
}

}  // namespace qbank::inline model
