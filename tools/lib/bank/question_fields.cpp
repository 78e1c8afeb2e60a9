#include "bank/question_fields.h"

#include <nlohmann/json.hpp>

#include "support/ascii.h"
#include "support/unicode.h"

namespace qbank::bank {
namespace {

Text read_text(const yaml::Node& map, std::string_view key) {
  const yaml::Node* value = map.find(key);
  return value != nullptr ? Text{clean_text(value->text)} : Text();
}

Text read_inline_text(const yaml::Node& map, std::string_view key) {
  Text text = read_text(map, key);
  text.layout = layout_of(text.value, true);
  return text;
}

Option read_option(const yaml::Node& map) {
  Option option;
  option.text = read_inline_text(map, "text");
  option.rationale = read_text(map, "rationale");
  option.correct = map.flag_at("correct", false);
  option.pin = map.flag_at("pin", false);
  return option;
}

Exhibit read_exhibit(const yaml::Node& map) {
  Exhibit exhibit{read_text(map, "image"), read_text(map, "alt"), read_text(map, "text"),
                  read_text(map, "syntax"), read_inline_text(map, "caption")};
  // The indent of its first line is part of code.
  exhibit.text.value = to_nfc(with_lf(trim_end(map.text_at("text"))));
  return exhibit;
}

Place read_place(const yaml::Node& map) {
  return {read_text(map, "exam"), read_text(map, "domain"), read_text(map, "objective")};
}

void read_content(const yaml::Node& map, Question& question) {
  question.multiple = map.text_at("type") == "multiple";
  question.plain = map.text_at("markup") == "plain";
  question.shuffle = map.flag_at("shuffle", true);
  for (const yaml::Node& item : map.items_at("exhibits"))
    question.exhibits.push_back(read_exhibit(item));
  question.stem = read_text(map, "stem");
  question.options.reserve(map.items_at("options").size());
  for (const yaml::Node& item : map.items_at("options"))
    question.options.push_back(read_option(item));
  question.explanation = read_text(map, "explanation");
  question.trap = read_text(map, "trap");
}

void read_classification(const yaml::Node& map, Question& question) {
  question.title = read_text(map, "title");
  question.places.push_back(read_place(map));
  for (const yaml::Node& item : map.items_at("also")) question.places.push_back(read_place(item));
  for (const yaml::Node& tag : map.items_at("tags")) question.tags.push_back(clean_text(tag.text));
  question.difficulty = map.text_at("difficulty");
  for (const Status status : {Status::kDraft, Status::kRetired}) {
    if (map.text_at("status") == status_name(status)) question.status = status;
  }
}

}  // namespace

Credit read_credit(const yaml::Node& map, const Credit& defaults) {
  const auto text_or = [&](std::string_view key, const std::string& fallback) {
    const std::string text = clean_text(map.text_at(key));
    return text.empty() ? fallback : text;
  };
  Credit credit{defaults.author, text_or("language", defaults.language),
                text_or("origin", defaults.origin), text_or("license", defaults.license)};
  const yaml::Node* author = map.find("author");
  if (author != nullptr && !author->is_empty()) {
    credit.author = {clean_text(author->is_map() ? author->text_at("name") : author->text),
                     clean_text(author->text_at("credentials")),
                     clean_text(author->text_at("role"))};
  }
  return credit;
}

Question read_question_fields(const yaml::Node& map, const Credit& defaults) {
  Question question;
  question.pinned_id = read_text(map, "id");
  read_content(map, question);
  read_classification(map, question);
  question.credit = read_credit(map, defaults);
  if (question.credit.language.empty()) question.credit.language = "en";
  if (const yaml::Node* review = map.find("review")) {
    question.review = {read_text(*review, "by"), read_text(*review, "date"),
                       read_text(*review, "blueprint"), read_text(*review, "revision")};
  }
  if (const yaml::Node* link = map.find("translation")) {
    question.translation = {read_text(*link, "of"), read_text(*link, "revision")};
  }
  for (const yaml::Node& item : map.items_at("references")) {
    question.references.push_back(
        {clean_text(item.text_at("title")), clean_text(item.text_at("url"))});
  }
  if (const yaml::Node* ignore = map.find("ignore")) {
    for (const yaml::Field& entry : ignore->fields()) {
      question.ignored_rules.push_back({clean_text(entry.key.text)});
    }
  }
  if (const yaml::Node* meta = map.find("meta")) question.meta = dump_json(yaml::to_json(*meta));
  return question;
}

}  // namespace qbank::bank
