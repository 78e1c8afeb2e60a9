#include "import/details.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "import/table/value_words.h"
#include "support/ascii.h"
#include "support/date.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

using Extras = std::vector<std::pair<std::string, std::string>>;

std::string with_extras(const std::string& meta, const Extras& extras) {
  if (extras.empty()) return meta;
  Json json = meta.empty() ? Json::object() : Json::parse(meta);
  if (!json.is_object()) json = Json{{"meta", std::move(json)}};
  std::map<std::string, int> uses;
  for (const auto& field : json.items()) uses[field.key()] = 1;
  for (const auto& [wanted, value] : extras) {
    std::string name = wanted;
    while (!uses.emplace(name, 1).second) name = fmt::format("{} {}", wanted, ++uses[wanted]);
    json.get_ref<Json::object_t&>().emplace_back(name, Json::parse(value));
  }
  return dump_json(json);
}

void clean(Text& text) { text.value = clean_text(text.value); }

std::string one_of_or_extra(Item& item, std::string_view name, std::string_view value,
                            std::initializer_list<std::string_view> allowed) {
  std::string word = ascii_lower(trim(value));
  if (is_one_of(word, allowed)) return word;
  add_extra(item, name, value);
  return {};
}

void settle_classification(Item& item, const ItemDefaults& defaults) {
  if (is_blank(item.place().exam.value)) item.place().exam.value = defaults.exam;
  if (is_blank(item.place().domain.value)) item.place().domain.value = defaults.domain;
  for (Place& place : item.places) {
    for (Text* name : {&place.exam, &place.domain, &place.objective}) clean(*name);
  }

  std::set<std::string> seen;
  const auto add_tags = [&](const std::vector<std::string>& tags, bool may_repeat) {
    for (const std::string& tag : tags) {
      const bool is_new = seen.insert(clean_text(tag)).second;
      if (!is_blank(tag) && (is_new || may_repeat)) item.tags.push_back(clean_text(tag));
    }
  };
  add_tags(std::exchange(item.tags, {}), item.exported);
  add_tags(defaults.tags, false);
  item.difficulty =
      one_of_or_extra(item, "difficulty", item.difficulty, {"easy", "medium", "hard"});
}

// Moves a field that the reader left in `extras` to where it belongs.
void take_extra(Item& item, std::string_view name, std::string& field) {
  const auto found = std::ranges::find_if(item.extras, [&](const auto& extra) {
    return ascii_lower(extra.first) == name && extra.second.starts_with('"');
  });
  if (!field.empty() || found == item.extras.end()) return;
  field = Json::parse(found->second).get<std::string>();
  item.extras.erase(found);
}

bool means_in_use(std::string_view status) {
  return is_listed(ascii_lower(trim(status)), "published active approved live ready");
}

// Such as "Review status: Rejected", "deleted: true" or "Active: No".
void doubt_withheld(Item& item) {
  static const RE2 kStatus(R"((?i)(?:review|question|item)[ _]?status)");
  static const RE2 kOn(R"((?i)(?:is[ _]?)?(?:published|active|approved|enabled)\??)");
  static const RE2 kOff(R"((?i)(?:is[ _]?)?(?:draft|deleted|archived|retired|disabled)\??)");
  for (const auto& [name, json] : item.extras) {
    const bool is_flag = full_match(name, kOn) || full_match(name, kOff);
    if (!is_flag && !full_match(name, kStatus)) continue;
    const std::string value = replace_all(json, "\"", "");
    if (is_flag ? truth_of(value) == full_match(name, kOff) : !means_in_use(value)) {
      item.doubts.add(Doubt::kContent, fmt::format("its {} is {}", quote(name), quote(value)));
    }
  }
}

// An author who gave any other status, such as "In review", did not mean it to be published.
void settle_status(Item& item) {
  const std::string word = ascii_lower(trim(item.stated_status));
  if (is_blank(word) || word == status_name(Status::kPublished)) return;
  for (const Status known : {Status::kDraft, Status::kRetired}) {
    if (word != status_name(known)) continue;
    item.status = known;
    return;
  }
  add_extra(item, "status", item.stated_status);
  if (means_in_use(word)) return;
  item.doubts.add(Doubt::kContent, "its status is " + quote(trim(item.stated_status)));
}

void settle_credit(Item& item, const ItemDefaults& defaults) {
  Credit& credit = item.credit;
  Author& author = credit.author;
  if (is_blank(author.name)) {
    add_extra(item, "credentials", author.credentials);
    add_extra(item, "role", author.role);
    author = {};
  }
  author = {clean_text(author.name), clean_text(author.credentials), clean_text(author.role)};
  const std::string language = replace_all(trim(credit.language), "_", "-");
  if (!is_language_tag(language)) add_extra(item, "language", credit.language);
  credit.language = is_language_tag(language) ? language : defaults.language;
  credit.origin =
      one_of_or_extra(item, "origin", credit.origin, {"original", "adapted", "generated"});
  credit.license = clean_text(credit.license);

  Review& review = item.review;
  for (Text* text : {&review.by, &review.date, &review.blueprint, &review.revision}) clean(*text);
  if (!parse_date(review.date.value)) {
    add_extra(item, "reviewed", std::exchange(review.date.value, {}));
  }
  Translation& link = item.translation;
  for (Text* text : {&link.of, &link.revision}) clean(*text);
  if (!is_valid_id(link.of.value)) {
    add_extra(item, "translation_of", std::exchange(link.of.value, {}));
    add_extra(item, "translation_revision", std::exchange(link.revision.value, {}));
  }
  for (const Reference& reference : std::exchange(item.references, {})) {
    if (is_blank(reference.title) && is_blank(reference.url)) continue;
    item.references.push_back({clean_text(reference.title), clean_text(reference.url)});
  }
}

}  // namespace

bool is_language_tag(std::string_view tag) {
  static const RE2 kTag("[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*");
  return full_match(tag, kTag);
}

void settle_details(Item& item, const ItemDefaults& defaults) {
  clean(item.title);
  if (!item.exported) {
    take_extra(item, "status", item.stated_status);
    take_extra(item, "difficulty", item.difficulty);
    doubt_withheld(item);
  }
  settle_classification(item, defaults);
  settle_status(item);
  settle_credit(item, defaults);
  item.meta = with_extras(item.meta, item.extras);
}

void add_to_meta(Question& question, const std::string& name, std::string_view text) {
  question.meta = with_extras(question.meta, {{name, dump_json(text)}});
}

}  // namespace qbank::importing
