#include "import/records/record_parts.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <memory_resource>

#include "bank/blueprint_file.h"
#include "bank/question_fields.h"
#include "bank/walk.h"
#include "import/records/record_item.h"
#include "schema/schema.h"
#include "support/ascii.h"
#include "support/json.h"
#include "yaml/nulls.h"

namespace qbank::importing {
namespace {

std::optional<Blueprint> nearest_source_blueprint(const Input& input) {
  for (std::string folder = input.name; !folder.empty();) {
    folder.pop_back();
    folder.erase(folder.rfind('/') + 1);
    if (std::optional<std::string> bytes =
            input.package->read(folder + std::string(bank::kBlueprintName))) {
      Blueprints read;
      bank::add_blueprint(read, Source(input.path, std::move(*bytes)));
      return read.back();
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Item> own_layout_item(const SourceRecord& record, RecordNames& names) {
  const yaml::Node& node = *record.node;
  if (node.find("stem") == nullptr) return std::nullopt;
  for (const RecordField& field : names.fields_of(node)) {
    if (!field.mapped_by.empty()) return std::nullopt;
  }
  std::vector<yaml::Field> ours;
  std::vector<yaml::Field> theirs;
  for (const yaml::Field& field : node.fields()) {
    const std::string_view name = field.key.text;
    const bool is_ours = names.meaning_of(name).field != ItemField::kUnknown ||
                         name == "exhibits" || name == "review" || name == "ignore";
    (is_ours ? ours : theirs).push_back(field);
  }
  yaml::Node question = node;
  question.first_field = ours.data();
  question.field_count = ours.size();
  std::pmr::monotonic_buffer_resource arena;
  if (record.document->is_json) question = yaml::without_nulls(question, arena);
  if (question.broken || !schema::question_schema().accepts(question)) return std::nullopt;
  Item item = exported_item(bank::read_question_fields(question, {}), record.origin());
  item.credit = bank::read_credit(question, {});  // With no default language.
  if (const yaml::Node* ignore = question.find("ignore"))
    item.ignore = dump_json(yaml::to_json(*ignore));
  for (const char* word : {"type", "markup", "status"}) understand(item, question.text_at(word));
  for (const yaml::Field& field : theirs) add_extra_value(item, field.key.text, field.value);
  inherit_from_group(item, *record.group);
  return item;
}

bool is_blueprint_name(std::string_view name) {
  return ascii_lower(name.substr(name.rfind('/') + 1)) == bank::kBlueprintName;
}

Reading read_own_blueprint(const Input& input) {
  const Source source(input.path, input.text);
  Blueprints read;
  bank::add_blueprint(read, source);
  Reading reading;
  if (read.back().problems.empty()) {
    reading.exams.push_back(read.back().exam);
    return reading;
  }
  const Problem& problem = read.back().problems[0];
  reading.skips.push_back({Skip::Kind::kUnreadable,
                           {input.path, source.position(problem.span.begin).line},
                           "the blueprint is damaged: " + problem.message});
  return reading;
}

void inherit_from_blueprint(std::span<Item> items, const Input& input) {
  if (std::ranges::none_of(items, &Item::exported)) return;
  const std::optional<Blueprint> blueprint = nearest_source_blueprint(input);
  if (!blueprint) return;
  const auto fill = [](std::string& value, const std::string& fallback) {
    if (value.empty()) value = fallback;
  };
  const Credit& defaults = blueprint->defaults;
  for (Item& item : items) {
    fill(item.place().exam.value, blueprint->exam.code);
    if (item.credit.author.name.empty()) item.credit.author = defaults.author;
    fill(item.credit.language, defaults.language);
    fill(item.credit.origin, defaults.origin);
    fill(item.credit.license, defaults.license);
  }
}

}  // namespace qbank::importing
