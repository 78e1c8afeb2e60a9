#include "lint/rules/renamed_places.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "model/old_names.h"
#include "support/ascii.h"
#include "support/wording.h"
#include "yaml/entries.h"
#include "yaml/steps.h"

namespace qbank::lint {
namespace {

std::optional<CurrentPlace> current_of(const Place& place) {
  if (place.blueprint == nullptr || !place.blueprint->readable) return std::nullopt;
  return current_place(place.blueprint->exam, place);
}

// A fix is one edit, so that a domain and its objective change together or not at all.
std::optional<Edit> as_one_edit(std::string_view source, std::vector<Edit> edits) {
  if (edits.empty()) return std::nullopt;
  Span all = edits[0].span;
  for (const Edit& edit : edits) {
    all = {std::min(all.begin, edit.span.begin), std::max(all.end, edit.span.end)};
  }
  for (Edit& edit : edits) edit.span = {edit.span.begin - all.begin, edit.span.end - all.begin};
  return Edit{all, apply_edits(all.in(source), std::move(edits))};
}

bool may_be_shared(std::string_view source, const yaml::Node& map, const yaml::Field& field) {
  return map.alias || map.prefix != 0 || field.value.alias || field.value.prefix != 0 ||
         !yaml::is_own_field(source, map, field);
}

std::optional<Edit> step_towards(std::string_view source, const yaml::Node& map,
                                 const Json& wanted) {
  static constexpr auto kOrder =
      std::to_array<std::string_view>({"id", "status", "title", "exam", "domain", "objective"});
  const yaml::YamlFile without_anchors;
  yaml::Step step(source, without_anchors, kOrder, false);
  step.towards(map, wanted);
  return as_one_edit(source, step.take_edits());
}

// When domains are merged, an entry of `also` may come to repeat another place.
std::optional<Edit> remove_repeated_places(const Inspection& inspection) {
  const std::string_view source = inspection.source.text();
  const yaml::Node& question = inspection.loaded.map.node();
  const yaml::Field* also = question.field("also");
  if (also == nullptr || !inspection.trusts(QuestionField::kAlso) ||
      may_be_shared(source, question, *also) || contains(also->value.span.in(source), "&")) {
    return std::nullopt;
  }
  std::map<std::array<std::string, 3>, bool> seen;  // With whether it had an old name.
  Json kept = Json::array();
  for (std::size_t i = 0; i < inspection.question.places.size(); ++i) {
    const Place& place = inspection.question.places[i];
    std::array names{place.exam.value, place.domain.value, place.objective.value};
    const std::optional<CurrentPlace> now = current_of(place);
    if (now) names[1] = now->domain->id;
    if (now && now->objective != nullptr) names[2] = now->objective->id;
    const auto [first, is_new] = seen.emplace(names, now.has_value());
    if (i > 0 && (is_new || !(now || first->second))) {
      kept.push_back(yaml::to_json(also->value.items[i - 1]));
    }
  }
  if (kept.size() == also->value.items.size()) return std::nullopt;
  Json wanted = yaml::to_json(question);
  wanted["also"] = kept;
  if (kept.empty()) wanted.erase("also");
  return step_towards(source, question, wanted);
}

bool has_full_names(const Exam& exam) {
  return std::ranges::any_of(exam.domains, [](const Domain& domain) {
    return std::ranges::any_of(domain.objectives, [](const Topic& objective) {
      return std::ranges::any_of(objective.was, [](const auto& old) { return contains(old, "/"); });
    });
  });
}

std::optional<Edit> rename_place(std::string_view source, const yaml::Node& map, const Place& place,
                                 const CurrentPlace& now) {
  if (place.domain.empty()) {
    // The domain goes first, if the new name alone does not say which it is.
    Place alone{place.exam, {}, {now.objective->id}};
    resolve_place(alone, place.blueprint, {});
    if (alone.domain.empty()) {
      if (map.alias || map.prefix != 0) return std::nullopt;
      Json wanted = yaml::to_json(map);
      wanted["domain"] = now.domain->id;
      return step_towards(source, map, wanted);
    }
  }
  // Others who share a name may have another objective, which takes them elsewhere.
  const bool suits_all =
      !place.domain.empty() && !now.moved && !has_full_names(place.blueprint->exam);
  std::vector<Edit> edits;
  for (const auto& [name, text, topic] :
       {std::tuple<const char*, const Text*, const Topic*>{"domain", &place.domain, now.domain},
        {"objective", &place.objective, now.objective}}) {
    if (text->empty() || topic == nullptr || text->value == topic->id) continue;
    const yaml::Field& field = *map.field(name);
    const yaml::Node& value = field.value;
    if (value.alias || (!suits_all && may_be_shared(source, map, field))) return std::nullopt;
    const std::size_t key = field.key.span.begin;
    const yaml::Layout layout{value.in_brackets, value.in_json,
                              value.in_brackets ? 0 : key - line_start(source, key)};
    edits.push_back(
        yaml::replace_value(source, &field.key, value, topic->id, layout, value.prefix != 0));
  }
  return as_one_edit(source, std::move(edits));
}

}  // namespace

bool report_renamed_place(const Inspection& inspection, std::size_t number) {
  const Place& place = inspection.question.places[number];
  const std::optional<CurrentPlace> now = current_of(place);
  if (!now) return false;
  const yaml::Node& map = inspection.loaded.map.holder(field_of(inspection.question, place.domain));
  std::optional<Edit> fix = remove_repeated_places(inspection);
  if (!fix) fix = rename_place(inspection.source.text(), map, place, *now);

  const bool changes_domain = !place.domain.empty() && place.domain.value != now->domain->id;
  const bool is_about_domain = changes_domain && !now->moved;
  const Text& name = is_about_domain ? place.domain : place.objective;
  std::string current = quote(is_about_domain ? now->domain->id : now->objective->id);
  if (changes_domain && now->moved) current += " in the domain " + quote(now->domain->id);
  Finding& finding = inspection.report(name,
                                       {{"kind", is_about_domain ? "domain" : "objective"},
                                        {"name", quote(name.value)},
                                        {"now", current}},
                                       fix ? "renamed" : "renamed-shared");
  finding.related.push_back({place.blueprint->location, "the blueprint"});
  finding.fix = std::move(fix);
  return true;
}

}  // namespace qbank::lint
