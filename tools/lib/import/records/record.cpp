#include "import/records/record.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "import/table/value_words.h"
#include "model/image.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/word_list.h"

namespace qbank::importing {
namespace {

// Less sure than any name that a sheet has too.
constexpr int kRecordOnlyRank = 10;

FieldName record_only_name(std::string_view name) {
  using enum ItemField;
  static constexpr auto kNames = std::to_array<std::pair<ItemField, std::string_view>>({
      {kStem, "ctx instruction questiontitle questionhtml"},
      {kOptions,
       "opts endings variants responses answerlist optionlist allanswers multiplechoicetargets "
       "targetscores mc1targets targets"},
      {kKey,
       "labels solutions corrects answerid answerids correctid correctids correctanswerid "
       "correctanswerids correctoptionid correctoptionids correctchoiceid correctoptionindex "
       "correctchoiceindex correctanswerkey correctoptionkey answerkeys"},
      {kWrong, "incorrects wrongs otheroptions otheranswers"},
      {kContext, "article paragraph story"},
      {kExplanation, "answerdescription analysis fullanswer"},
      {kReferences, "refs"},
  });
  const std::string joined = joined_words(name);
  for (const auto& [field, names] : kNames) {
    if (is_listed(joined, names)) return {.field = field, .rank = kRecordOnlyRank};
  }
  return {};
}

bool holds_a_picture(const yaml::Node& value) {
  return has_image_extension(value.text) || value.text.starts_with("http") ||
         value.text.starts_with("data:") || std::ranges::any_of(value.items, holds_a_picture) ||
         std::ranges::any_of(value.fields(), holds_a_picture, &yaml::Field::value);
}

// Short names, and those whose meaning depends on what they hold.
void settle_meanings(RecordFields& fields) {
  using enum ItemField;
  const auto has = [&](std::string_view name) {
    return std::ranges::any_of(fields, [&](const auto& f) { return ascii_lower(f.name) == name; });
  };
  for (RecordField& field : fields) {
    FieldName& meaning = field.meaning;
    const std::string name = field.mapped_by.empty() ? ascii_lower(field.name) : "";
    if (meaning.field == kOption && !meaning.slot) meaning = {kOptions};
    if (meaning.field == kOption && name == "c" && !has("b") && has("q")) {
      meaning = {field.value->is_list() ? kOptions : kKey};
    }
    if (meaning.field == kOption && name == "a" && !has("b")) {
      meaning = {.field = field.value->items.size() > 1 ? kOptions : kAnswer,
                 .rank = kRecordOnlyRank};
    }
  }
  const bool has_options = has_option_field(fields);
  const auto keys =
      std::ranges::count_if(fields, [](auto& f) { return gives_key(f.meaning.field); });
  for (RecordField& field : fields) {
    const yaml::Node& value = *field.value;
    const bool is_list = value.items.size() > 1 && (keys > 1 || value.items[0].is_map());
    if (field.is(kAnswer) && !has_options && (is_list || value.field_count > 1)) {
      field.meaning = {kOptions};
    }
    // Beside another key, it is the worked solution.
    if (keys > 1 && field.mapped_by.empty() && ascii_lower(field.name) == "solution" &&
        contains(value.text, " ")) {
      field.meaning = {.field = kExplanation, .rank = kRecordOnlyRank};
    }
  }
}

// --map says where a part is, and so where it is not.
void drop_rivals_of_mapped(RecordFields& fields) {
  std::set<std::pair<ItemField, std::optional<int>>> mapped;
  for (const RecordField& field : fields) {
    if (!field.mapped_by.empty()) mapped.emplace(field.meaning.field, field.meaning.slot);
  }
  for (RecordField& field : fields) {
    const ItemField kind = field.is(ItemField::kAnswer) ? ItemField::kKey : field.meaning.field;
    if (field.mapped_by.empty() && mapped.contains({kind, field.meaning.slot})) field.meaning = {};
  }
}

}  // namespace

RecordNames::RecordNames(std::span<const FieldMapping> map) {
  for (const FieldMapping& mapping : map) {
    mappings_[fold_case(mapping.column)] = mapping;
    for (const std::string_view name : split(mapping.column, ',')) {
      mappings_[fold_case(trim(name))] = mapping;
    }
  }
}

FieldName RecordNames::usual_meaning(std::string_view name) {
  if (const auto known = known_.find(name); known != known_.end()) return known->second;
  const FieldName meaning = field_named(name);
  return known_[std::string(name)] =
             meaning.field == ItemField::kUnknown ? record_only_name(name) : meaning;
}

RecordField RecordNames::field_at(const std::string& parent, std::string_view name) {
  if (mappings_.empty()) return {name, usual_meaning(name)};
  auto mapping = mappings_.find(fold_case(parent + std::string(name)));
  if (mapping == mappings_.end()) mapping = mappings_.find(fold_case(name));
  if (mapping == mappings_.end()) return {name, usual_meaning(name)};
  return {name, mapping->second.name, nullptr, mapping->second.entry};
}

RecordFields RecordNames::fields_at(const std::string& parent, const yaml::Node& map) {
  RecordFields fields;
  for (const yaml::Field& entry : map.fields()) {
    RecordField field = field_at(parent, entry.key.text);
    field.value = &entry.value;
    const std::string path = entry.value.is_map() ? parent + std::string(field.name) + '.' : "";
    const auto below = mappings_.lower_bound(fold_case(path));
    const bool is_entered = below != mappings_.end() && below->first.starts_with(fold_case(path));
    RecordFields inner;
    if (is_entered || field.is(ItemField::kStem)) inner = fields_at(path, entry.value);
    const bool has_mapped =
        std::ranges::any_of(inner, [](auto& f) { return !f.mapped_by.empty(); });
    if (!(is_entered && has_mapped) && !(field.is(ItemField::kStem) && stem_field(inner))) {
      fields.push_back(field);
      continue;
    }
    for (RecordField& one : inner) {
      if (is_entered) one.name = *paths_.insert(fmt::format("{}.{}", field.name, one.name)).first;
      fields.push_back(one);
    }
  }
  return fields;
}

RecordFields RecordNames::fields_of(const yaml::Node& record) {
  RecordFields fields = fields_at({}, record);
  drop_rivals_of_mapped(fields);
  settle_meanings(fields);
  return fields;
}

RecordFields RecordNames::option_fields_of(const yaml::Node& option, std::string_view list,
                                           const yaml::Node& record) {
  RecordFields fields = fields_at(std::string(list) + '.', option);
  for (RecordField& field : fields) {
    // A bare name that the record has too means the record's field.
    if (field.mapped_by.empty() || contains(field.mapped_by, ".")) continue;
    if (record.find(field.name) != nullptr)
      field = {field.name, usual_meaning(field.name), field.value};
  }
  return fields;
}

std::string RecordNames::slot_in(std::string_view label) {
  static const RE2 kBare(R"(\(?([a-z]|\d{1,2})[.):]?)");
  std::string slot;
  if (label.empty() || full_match(ascii_lower(trim(label)), kBare, &slot)) return slot;
  const FieldName name = meaning_of(label);
  if (!name.slot || name.field == ItemField::kWrong) return {};
  return name.lettered ? std::string(1, static_cast<char>('a' + *name.slot - 1))
                       : std::to_string(*name.slot);
}

bool is_null_value(const yaml::Node& node) {
  return node.is_scalar() && node.style == ScalarStyle::kPlain && !node.tagged_text &&
         (node.text.empty() || node.text == "null" || node.text == "~" ||
          (node.in_json && node.text == "NaN"));
}

bool is_flag_value(const yaml::Node& node) {
  return node.to_bool() || node.text == "0" || node.text == "1" || node.text == "0.0" ||
         node.text == "1.0";
}

const RecordField* stem_field(const RecordFields& fields) {
  const bool has_stem = std::ranges::any_of(fields, [](auto& f) { return f.is(ItemField::kStem); });
  const RecordField* best = nullptr;
  for (const RecordField& field : fields) {
    if (!field.is(has_stem ? ItemField::kStem : ItemField::kTitle)) continue;
    if (is_blank(text_in(*field.value))) continue;
    if (best == nullptr || field.meaning.rank < best->meaning.rank) best = &field;
  }
  return best;
}

const RecordField* first_field(const RecordFields& fields, ItemField kind) {
  const auto found = std::ranges::find_if(fields, [&](const RecordField& field) {
    return field.is(kind) && !is_blank(text_in(*field.value));
  });
  return found == fields.end() ? nullptr : &*found;
}

bool has_option_field(const RecordFields& fields) {
  return std::ranges::any_of(fields,
                             [](auto& field) { return gives_options(field.meaning.field); });
}

bool has_key_field(const RecordFields& fields) {
  return std::ranges::any_of(fields, [](auto& field) { return gives_key(field.meaning.field); });
}

bool gives_reasons(const RecordField& field) {
  static const RE2 kReasons("(?i)rationale|explanation|feedback|reason|comment|why");
  return field.is(ItemField::kRationale) || field.is(ItemField::kExplanation) ||
         (field.is(ItemField::kUnknown) && partial_match(field.name, kReasons));
}

bool names_a_picture(const RecordField& field) {
  static const RE2 kPicture("(?i)image|img|picture|photo|figure|diagram|exhibit|media");
  static const RE2 kShownLater("(?i)explan|solution|feedback|credit|source");
  if (field.is(ItemField::kImage) && contains(field.value->text, "/")) return true;
  const bool is_named = field.is(ItemField::kUnknown) && partial_match(field.name, kPicture) &&
                        !partial_match(field.name, kShownLater);
  return (is_named || field.is(ItemField::kImage)) && holds_a_picture(*field.value);
}

bool holds_nothing(const yaml::Node& value) {
  return value.is_scalar() ? is_null_value(value) || is_blank(value.text)
                           : value.items.empty() && value.field_count == 0;
}

std::string text_in(const yaml::Node& node) {
  if (node.is_scalar()) return is_null_value(node) ? "" : std::string(node.text);
  if (node.field_count == 1 && node.find("text") != nullptr) return text_in(*node.find("text"));
  std::string lines;
  for (const yaml::Node& line : node.items) {
    if (!line.is_scalar()) return {};
    lines += (&line == node.items.data() ? "" : "\n") + std::string(line.text);
  }
  return lines;
}

void add_extra_value(Item& item, std::string_view name, const yaml::Node& value) {
  if (!holds_nothing(value)) item.extras.emplace_back(name, dump_json(yaml::to_json(value)));
}

void understand_value(Item& item, const yaml::Node& value) {
  understand(item, value.is_scalar() ? std::string(value.text) : dump_json(yaml::to_json(value)));
}

}  // namespace qbank::importing
