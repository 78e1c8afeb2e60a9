#include "import/table/item_fields.h"

#include <nlohmann/json.hpp>

#include "bank/images.h"
#include "import/table/value_words.h"
#include "support/ascii.h"
#include "support/json.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::importing {
namespace {

// Discarded unless it is JSON of modest depth.
Json json_in(std::string_view value) {
  constexpr int kMaxJsonDepth = 200;
  bool too_deep = false;
  const auto keep = [&](int depth, auto, const Json&) {
    too_deep = too_deep || depth > kMaxJsonDepth;
    return !too_deep;
  };
  Json json = Json::parse(value, keep, false);
  return too_deep ? Json(Json::value_t::discarded) : json;
}

// Null unless it is a list or an object.
Json structure_in(std::string_view value) {
  if (value.find_first_of("[{") == std::string_view::npos) return {};
  Json json = json_in(value);
  return json.is_structured() ? json : Json();
}

// The texts that a JSON list of objects has under `names`, unless it holds anything else.
std::vector<std::vector<std::string>> listed_objects(std::string_view value,
                                                     const std::vector<std::string>& names) {
  const Json list = structure_in(value);
  std::vector<std::vector<std::string>> objects;
  if (!list.is_array()) return {};
  for (const Json& object : list) {
    if (!object.is_object()) return {};
    for (const auto& field : object.items()) {
      if (!is_one_of(field.key(), names) || !field.value().is_string()) return {};
    }
    objects.emplace_back();
    for (const std::string& name : names) objects.back().push_back(object.value(name, ""));
  }
  return objects;
}

void add_listed_tags(Item& item, std::string_view value) {
  if (const Json list = structure_in(value); list.is_array()) {
    for (const Json& tag : list)
      item.tags.push_back(tag.is_string() ? tag.get<std::string>() : dump_json(tag));
    return;
  }
  static const RE2 kQuoted(R"(^\['|'\]$|^\[\]$|',\s*')");
  static const RE2 kTag(R"(([^,;|\n，；、]+))");
  std::string list(value);
  RE2::GlobalReplace(&list, kQuoted, ",");
  std::string_view rest(list);
  for (std::string tag; next_match(&rest, kTag, &tag);) item.tags.emplace_back(trim(tag));
}

void add_listed_references(Item& item, std::string_view value) {
  const auto objects = listed_objects(value, {"title", "url"});
  for (const auto& object : objects) item.references.push_back({object[0], object[1]});
  if (!objects.empty()) return;
  static const RE2 kLinked(R"((?:(.*?)\s+)?<?(https?://[^\s<>]+)>?)");
  for (const std::string_view line : split(value, '\n')) {
    Reference reference;
    if (!full_match(trim(line), kLinked, &reference.title, &reference.url)) reference.title = line;
    item.references.push_back(std::move(reference));
  }
}

std::string* text_field_of(Item& item, ItemField field) {
  using enum ItemField;
  const std::initializer_list<std::pair<ItemField, std::string*>> fields = {
      {kExplanation, &item.explanation.value},
      {kTrap, &item.trap.value},
      {kId, &item.source_id},
      {kTitle, &item.title.value},
      {kExam, &item.place().exam.value},
      {kDomain, &item.place().domain.value},
      {kObjective, &item.place().objective.value},
      {kDifficulty, &item.difficulty},
      {kStatus, &item.stated_status},
      {kLanguage, &item.credit.language},
      {kAuthor, &item.credit.author.name},
      {kCredentials, &item.credit.author.credentials},
      {kRole, &item.credit.author.role},
      {kOrigin, &item.credit.origin},
      {kLicense, &item.credit.license},
      {kReviewBy, &item.review.by.value},
      {kReviewDate, &item.review.date.value},
      {kReviewBlueprint, &item.review.blueprint.value},
      {kReviewRevision, &item.review.revision.value},
      {kTranslationOf, &item.translation.of.value},
      {kTranslationRevision, &item.translation.revision.value},
  };
  const auto* found = std::ranges::find_if(fields, [&](auto one) { return one.first == field; });
  return found == fields.end() ? nullptr : found->second;
}

bool store_exhibit_part(Item& item, ItemField field, std::string_view value) {
  using enum ItemField;
  std::string* part = nullptr;
  if (field == kImage &&
      (item.exported || is_remote_image(trim(value)) || has_image_extension(trim(value)))) {
    part = &item.exhibits.emplace_back().image.value;
  } else if (field == kCode &&
             (item.exported || trim(value).find_first_of(" \n(=;<+*[") != std::string_view::npos)) {
    // One word under "code" is a catalogue number.
    part = &item.exhibits.emplace_back().text.value;
  } else if (!item.exhibits.empty()) {
    Exhibit& last = item.exhibits.back();
    if (field == kCaption) part = &last.caption.value;
    for (Exhibit& exhibit : item.exhibits) {
      if (field == kImageAlt && !exhibit.image.empty()) part = &exhibit.alt.value;
      if (field == kSyntax && !exhibit.text.empty()) part = &exhibit.syntax.value;
    }
  }
  if (part == nullptr || !part->empty()) return false;
  *part = value;
  return true;
}

bool store_field(Item& item, ItemField field, std::string_view untrimmed) {
  using enum ItemField;
  const std::string_view value = trim(untrimmed);
  if (std::string* text = text_field_of(item, field)) {
    if (!text->empty()) return false;
    *text = field == kDifficulty ? difficulty_named(value) : std::string(value);
    return true;
  }
  switch (field) {
    case kIgnored:
      return true;
    case kTags:
      add_listed_tags(item, value);
      return true;
    case kReferences:
      add_listed_references(item, value);
      return true;
    case kAlso:
      for (const auto& place : listed_objects(value, {"exam", "domain", "objective"})) {
        item.places.push_back(place_of(place[0], place[1], place[2]));
      }
      return item.places.size() > 1;
    case kShuffle:
      item.shuffle = truth_of(value).value_or(true);
      return truth_of(value).has_value();
    case kWrittenOrder: {
      static const RE2 kLetters(R"([A-Z](?:[,\s]+[A-Z])*)");
      if (item.exported && full_match(value, kLetters)) item.written_order = value;
      return item.written_order == value;
    }
    case kMarkup:
      if (ascii_lower(value) == "plain") return true;
      if (ascii_lower(value) != "markdown") {
        if (item.exported)
          item.doubts.add(Doubt::kContent, "its markup is neither 'markdown' nor 'plain'");
        return false;
      }
      for_each_prose(item, [](Text& prose) { prose.markdown = true; });
      return true;
    case kMeta: {
      const Json meta = json_in(value);
      if (!item.meta.empty() || (item.exported ? meta.is_discarded() : !meta.is_object()))
        return false;
      item.meta = dump_json(meta);
      return true;
    }
    default:
      return store_exhibit_part(item, field, untrimmed);
  }
}

}  // namespace

void set_item_field(Item& item, ItemField field, std::string_view name, std::string_view value) {
  if (!is_blank(value) && !store_field(item, field, value)) add_extra(item, name, value);
}

}  // namespace qbank::importing
