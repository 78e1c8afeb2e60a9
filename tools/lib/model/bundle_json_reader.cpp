#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "model/bundle_json.h"
#include "support/ascii.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::inline model {
namespace {

// Reads the fields of one object, and notes what is wrong with them in the result.
class FieldReader {
 public:
  FieldReader(const Json& object, DecodedQuestion& result) : object_(object), result_(result) {}

  void fail(std::string error) {
    if (result_.error.empty()) result_.error = std::move(error);
  }

  void note_blank(std::string_view name) {
    if (result_.blank_field.empty()) result_.blank_field = name;
  }

  const Json* find(std::string_view name) {
    known_.push_back(name);
    const auto found = object_.find(name);
    return found == object_.end() || found->is_null() ? nullptr : &*found;
  }

  std::string text(std::string_view name) {
    const Json* value = find(name);
    return value != nullptr ? text_of(*value, name) : std::string();
  }

  std::string required_text(std::string_view name) {
    std::string value = text(name);
    if (!object_.contains(name)) fail(quote(name) + " is missing");
    if (is_blank(value)) note_blank(name);
    return value;
  }

  // The first of `words` is the default.
  std::string word(std::string_view name, std::initializer_list<std::string_view> words) {
    std::string value = text(name);
    if (is_one_of(value, words)) return value;
    if (!value.empty()) {
      const std::vector<std::string> allowed(words.begin(), words.end());
      fail(fmt::format("{} must be {}, not {}", quote(name), join_words(allowed, "or"),
                       dump_json(value)));
    }
    return std::string(*words.begin());
  }

  bool flag(std::string_view name, bool fallback) {
    const Json* value = find(name);
    if (value == nullptr) return fallback;
    if (!value->is_boolean()) fail(quote(name) + " must be true or false");
    return *value == true;
  }

  std::vector<std::string> texts(std::string_view name) {
    std::vector<std::string> values;
    for (const Json* item : items(name)) values.push_back(text_of(*item, name));
    return values;
  }

  // `read` takes the fields of the inner object, and makes a T.
  template <typename T>
  T object(std::string_view name, T (*read)(FieldReader&)) {
    const Json* value = find(name);
    return value != nullptr ? read_object(*value, name, read) : T();
  }

  template <typename T>
  std::vector<T> objects(std::string_view name, T (*read)(FieldReader&)) {
    const std::vector<const Json*> all = items(name);
    std::vector<T> values;
    values.reserve(all.size());
    for (const Json* item : all) values.push_back(read_object(*item, name, read));
    return values;
  }

  void note_unknown_field() {
    for (auto field = object_.begin(); field != object_.end(); ++field) {
      const bool is_known = is_one_of(field.key(), known_) || field.key().ends_with("_html");
      if (is_known || field->is_null() || !result_.unknown_field.empty()) continue;
      result_.unknown_field = field.key();
    }
  }

 private:
  std::string text_of(const Json& value, std::string_view name) {
    if (value.is_string()) return value.get<std::string>();
    // Another tool may have taken the option "443" for a number.
    if (!value.is_structured()) return dump_json(value);
    fail(quote(name) + " must be text");
    return {};
  }

  std::vector<const Json*> items(std::string_view name) {
    std::vector<const Json*> all;
    const Json* list = find(name);
    if (list == nullptr) return all;
    if (!list->is_array()) fail(quote(name) + " must be a list");
    for (const Json& item : *list) {
      if (!item.is_null()) all.push_back(&item);
    }
    return all;
  }

  template <typename T>
  T read_object(const Json& json, std::string_view name, T (*read)(FieldReader&)) {
    if (!json.is_object()) {
      fail(quote(name) + " holds a value that is not an object");
      return {};
    }
    FieldReader fields(json, result_);
    T value = read(fields);
    fields.note_unknown_field();
    return value;
  }

  const Json& object_;
  DecodedQuestion& result_;
  std::vector<std::string_view> known_;
};

Text decode_line(std::string value) {
  const markdown::Layout layout = layout_of(value, true);
  return {std::move(value), layout};
}

Option decode_option(FieldReader& fields) {
  Option option;
  option.id = fields.text("id");
  option.text = decode_line(fields.required_text("text"));
  option.rationale.value = fields.text("rationale");
  option.correct = fields.flag("correct", false);
  option.pin = fields.flag("pin", false);
  return option;
}

Exhibit decode_exhibit(FieldReader& fields) {
  Exhibit exhibit;
  exhibit.image.value = fields.text("image");
  exhibit.alt.value = fields.text("alt");
  exhibit.text.value = fields.text("text");
  exhibit.syntax.value = fields.text("syntax");
  exhibit.caption = decode_line(fields.text("caption"));
  const bool is_image = !exhibit.image.empty() && exhibit.text.empty() && exhibit.syntax.empty();
  const bool is_text = !exhibit.text.empty() && exhibit.image.empty() && exhibit.alt.empty();
  if (exhibit.image.empty() && exhibit.text.empty()) {
    fields.note_blank("exhibits");
  } else if (!is_image && !is_text) {
    fields.fail("an exhibit must be either an image or a text");
  }
  return exhibit;
}

Place decode_place(FieldReader& fields) {
  Place place;
  place.exam.value = fields.text("exam");
  place.domain.value = fields.text("domain");
  place.objective.value = fields.text("objective");
  return place;
}

Reference decode_reference(FieldReader& fields) {
  return {fields.text("title"), fields.text("url")};
}

Author decode_author(FieldReader& fields) {
  return {fields.text("name"), fields.text("credentials"), fields.text("role")};
}

Review decode_review(FieldReader& fields) {
  Review review;
  review.by.value = fields.text("by");
  review.date.value = fields.text("date");
  review.blueprint.value = fields.text("blueprint");
  review.revision.value = fields.text("revision");
  return review;
}

Translation decode_translation(FieldReader& fields) {
  return {{fields.required_text("of")}, {fields.text("revision")}};
}

void decode_content(FieldReader& fields, Question& question) {
  question.multiple = fields.word("type", {"single", "multiple"}) == "multiple";
  question.plain = fields.word("markup", {"markdown", "plain"}) == "plain";
  question.shuffle = fields.flag("shuffle", true);
  question.exhibits = fields.objects("exhibits", decode_exhibit);
  question.stem.value = fields.required_text("stem");
  question.options = fields.objects("options", decode_option);
  if (question.options.size() < 2 || question.options.size() > kMaxOptions) {
    fields.fail(fmt::format("a question must have 2 to {} options", kMaxOptions));
  }
  question.explanation.value = fields.text("explanation");
  question.trap.value = fields.text("trap");
}

void decode_classification(FieldReader& fields, Question& question) {
  question.title.value = fields.text("title");
  question.places = fields.objects("also", decode_place);
  question.places.insert(question.places.begin(), decode_place(fields));
  question.tags = fields.texts("tags");
  question.difficulty = fields.text("difficulty");
  const std::string status = fields.word("status", {"published", "draft", "retired"});
  for (const Status other : {Status::kDraft, Status::kRetired}) {
    if (status == status_name(other)) question.status = other;
  }
}

void decode_provenance(FieldReader& fields, Question& question) {
  Credit& credit = question.credit;
  if (const Json* author = fields.find("author"); author != nullptr && author->is_object()) {
    credit.author = fields.object("author", decode_author);
  } else {
    credit.author.name = fields.text("author");
  }
  credit.language = fields.text("language");
  credit.origin = fields.text("origin");
  credit.license = fields.text("license");
  question.review = fields.object("review", decode_review);
  question.translation = fields.object("translation", decode_translation);
  question.references = fields.objects("references", decode_reference);
}

}  // namespace

DecodedQuestion question_from_json(const Json& json) {
  DecodedQuestion result;
  if (!json.is_object()) {
    result.error = "this is not a whole question in JSON";
    return result;
  }
  FieldReader fields(json, result);
  Question& question = result.question;
  question.pinned_id.value = fields.text("id");
  question.hash = fields.text("hash");
  result.revision = fields.text("revision");
  decode_content(fields, question);
  decode_classification(fields, question);
  decode_provenance(fields, question);
  if (const Json* meta = fields.find("meta")) question.meta = dump_json(*meta);
  fields.find("media");  // A line of jsonl carries its images, which few callers need.
  fields.note_unknown_field();
  return result;
}

}  // namespace qbank::inline model
