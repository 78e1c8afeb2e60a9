// The fields of a record that are not its stem, its options or its key.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "import/records/record_item.h"
#include "import/table/item_fields.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

std::string inner_text(const yaml::Node& object, std::string_view name) {
  const yaml::Node* value = object.find(name);
  return value == nullptr ? "" : text_in(*value);
}

void store_references(Item& item, const RecordField& field) {
  for (const yaml::Node& entry : one_or_many(*field.value)) {
    const std::string url = inner_text(entry, entry.find("url") != nullptr ? "url" : "link");
    const std::string title = inner_text(entry, entry.find("title") != nullptr ? "title" : "label");
    const std::size_t known = (url.empty() ? 0U : 1U) + (title.empty() ? 0U : 1U);
    if (known > 0) item.references.push_back({title, url});
    if (entry.is_scalar()) set_item_field(item, ItemField::kReferences, field.name, text_in(entry));
    if (entry.field_count > known || entry.is_list()) add_extra_value(item, field.name, entry);
  }
}

void store_detail(Item& item, const RecordField& field) {
  using enum ItemField;
  static const RE2 kOfOptions("(?i)option|choice|answer");
  static const RE2 kSaysMultiple(
      "(?i)(?:is|allows?)?[_-]?multi(?:ple)?[_-]?(?:select|correct|answers?|correct_?answers)?");
  const yaml::Node& value = *field.value;
  const ItemField kind = names_a_picture(field) ? kImage : field.meaning.field;
  const std::size_t exhibits = item.exhibits.size();
  const std::string text = text_in(value);
  if (kind == kUnknown && value.to_bool() && full_match(field.name, kSaysMultiple)) {
    item.multiple |= value.to_bool() == true;
    return understand_value(item, value);
  }
  // What does not suit these goes to `meta`, and what does is put in our own words.
  if (is_one_of(kind, std::array{kIgnored, kDifficulty, kShuffle, kMarkup}))
    understand_value(item, value);
  if (kind == kIgnored) return;
  if (kind == kReferences) return store_references(item, field);
  if (kind == kImage && field.mapped_by.empty() && partial_match(field.name, kOfOptions)) {
    add_extra_value(item, field.name, value);
  } else if (kind == kTags && value.is_list() && !text.empty()) {
    for (const yaml::Node& tag : value.items) item.tags.emplace_back(tag.text);
  } else if (kind == kImage && value.is_list() && !text.empty()) {
    for (const yaml::Node& image : value.items) set_item_field(item, kind, field.name, image.text);
  } else if (kind >= kExplanation && !text.empty() &&
             (value.items.size() < 2 || kind == kExplanation || kind == kCode)) {
    set_item_field(item, kind, field.name, text);
  } else if (is_one_of(kind, std::array{kMeta, kAlso}) && value.values > 1) {
    set_item_field(item, kind, field.name, dump_json(yaml::to_json(value)));
  } else {
    const bool has_name = is_one_of(kind, std::array{kAuthor, kDomain, kExam}) && value.is_map();
    if (has_name) set_item_field(item, kind, field.name, inner_text(value, "name"));
    if (!has_name || value.field_count > 1 || inner_text(value, "name").empty())
      add_extra_value(item, field.name, value);
  }
  const bool is_figure = kind == kImage || field.name == "exhibits";
  const bool is_passage = kind == kContext && field.name != "context";
  if ((is_figure || is_passage) && item.exhibits.size() == exhibits &&
      (value.values > 1 || text.size() > 5)) {
    item.doubts.add(is_figure ? Doubt::kImage : Doubt::kContent,
                    fmt::format("its {} could only be kept in meta", quote(field.name)));
  }
}

}  // namespace

void describe_item(Item& item, RecordFields fields) {
  using enum ItemField;
  // These add to an exhibit or a text that must be there first.
  std::stable_partition(fields.begin(), fields.end(), [](const RecordField& field) {
    return !is_one_of(field.meaning.field, std::array{kImageAlt, kSyntax, kCaption, kMarkup});
  });
  const bool is_explained = first_field(fields, kExplanation) != nullptr;
  for (RecordField& field : fields) {
    if (field.is(kRationale) && !field.meaning.slot && !is_explained)
      field.meaning = {kExplanation};
    store_detail(item, field);
  }
}

void inherit_from_group(Item& item, const RecordGroup& group) {
  for (const RecordField& field : group.fields) {
    if (field.is(ItemField::kUnknown) && !names_a_picture(field)) doubt_stem_part(item, field.name);
    if (!field.is(ItemField::kContext)) store_detail(item, field);
  }
  const Place place = place_of_category(group.category);
  set_item_field(item, ItemField::kExam, "group", place.exam.value);
  if (place.domain.value != item.place().domain.value)
    set_item_field(item, ItemField::kDomain, "group", place.domain.value);
  set_item_field(item, ItemField::kObjective, "group", place.objective.value);
}

}  // namespace qbank::importing
