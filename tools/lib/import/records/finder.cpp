#include "import/records/finder.h"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "import/table/value_words.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

using SharedGroup = std::shared_ptr<const RecordGroup>;

// Whether the name says only that questions follow, unlike "Geography".
bool is_wrapper_name(std::string_view name) {
  static const RE2 kWrapper(
      "(?:(?:all|my|quiz|exam|multiple choice) )?(?:questions?|quiz|quizzes|mcqs?|items?|data|"
      "results?|rows?|records|entries|examples|list|train|test|dev|val|validation|categories|"
      "sections|preguntas|perguntas|questoes|fragen|multiple choice|true false)"
      "(?: (?:data|list|bank))?");
  return full_match(plain_words(name), kWrapper);
}

bool passes_to_members(ItemField field) {
  using enum ItemField;
  return is_one_of(field, std::array{kContext, kExam, kDomain, kObjective, kTags, kDifficulty,
                                     kLanguage, kAuthor, kLicense, kIgnored});
}

const yaml::Node& column_cell(const yaml::Node& column, std::size_t row) {
  return column.is_list() ? column.items[row] : column.fields()[row].value;
}

bool has_same_rows(const yaml::Node& column, const yaml::Node& other) {
  const auto row_name = [](const yaml::Field& field) { return field.key.text; };
  return column.kind == other.kind && column.items.size() == other.items.size() &&
         std::ranges::equal(column.fields(), other.fields(), {}, row_name, row_name);
}

// In a data frame, {question: [...], choices: [...]}, the stems. Null for any other layout.
const yaml::Node* stem_column(const RecordFields& fields) {
  const auto stem = std::ranges::find_if(fields, [](const RecordField& field) {
    return field.is(ItemField::kStem) && field.value->items.size() + field.value->field_count > 0;
  });
  if (stem == fields.end() || !column_cell(*stem->value, 0).is_scalar()) return nullptr;
  // Rows have numbers, unlike the languages of `question: {en: ..., fr: ...}`.
  if (stem->value->is_map() &&
      !std::ranges::all_of(stem->value->fields()[0].key.text, is_ascii_digit))
    return nullptr;
  const bool has_options = std::ranges::any_of(fields, [&](const RecordField& field) {
    if (!has_same_rows(*field.value, *stem->value)) return false;
    const yaml::Node& first = column_cell(*field.value, 0);
    const bool is_set = first.is_list() || !first.items_at("text").empty() || field.value->is_map();
    return field.is(ItemField::kOption) || (field.is(ItemField::kOptions) && is_set);
  });
  return has_options ? stem->value : nullptr;
}

class RecordFinder {
 public:
  explicit RecordFinder(RecordNames& names) : names_(names) {}

  FoundRecords find(const std::vector<RecordDocument>& documents) {
    const bool has_any = std::ranges::any_of(documents, [&](const RecordDocument& document) {
      return std::ranges::any_of(document.tree.documents, [&](auto& root) { return holds(root); });
    });
    const auto top = std::make_shared<const RecordGroup>();
    for (const RecordDocument& document : documents) {
      document_ = &document;
      for (const yaml::Node& root : document.tree.documents) {
        if (has_any && !root.is_empty()) visit(root, {}, top, false);
      }
    }
    return std::move(found_);
  }

 private:
  enum class Role : std::uint8_t { kNothing, kRecord, kGroup };

  bool holds(const yaml::Node& node) { return role_of(node) != Role::kNothing; }

  Role role_of(const yaml::Node& node) {
    if (node.is_scalar()) return Role::kNothing;
    if (const auto known = roles_.find(&node); known != roles_.end()) return known->second;
    const Role role = judge(node);
    return roles_[&node] = role;
  }

  Role judge(const yaml::Node& node) {
    if (node.is_list()) {
      const bool has_any = std::ranges::any_of(node.items, [&](auto& item) { return holds(item); });
      return has_any ? Role::kGroup : Role::kNothing;
    }
    const RecordFields fields = names_.fields_of(node);
    const RecordField* stem = stem_field(fields);
    const bool asks = stem != nullptr && stem->is(ItemField::kStem);
    const bool has_options = has_option_field(fields);
    if ((asks && has_options) || stem_column(fields) != nullptr) return Role::kRecord;
    const bool has_members = std::ranges::any_of(node.fields(), [&](const yaml::Field& field) {
      // An option such as {text, correct} would pass for a true-or-false question.
      return names_.meaning_of(field.key.text).field != ItemField::kOptions && holds(field.value);
    });
    if (has_members) return Role::kGroup;
    const bool has_key = has_key_field(fields);
    const bool has_listed_options = std::ranges::any_of(fields, [](const RecordField& field) {
      return field.is(ItemField::kOptions) && field.value->items.size() > 1 &&
             field.value->items[0].is_map();
    });
    const bool is_record =
        (asks && has_key) || (has_options && has_key) || (stem != nullptr && has_listed_options);
    return is_record ? Role::kRecord : Role::kNothing;
  }

  void visit(const yaml::Node& node, std::string_view name, const SharedGroup& group,
             bool is_one_of_many) {
    if (const yaml::Node* stems = stem_column(names_.fields_of(node))) {
      visit_rows(node, *stems, group);
    } else if (role_of(node) != Role::kGroup) {
      if (!is_empty_group(node)) found_.records.push_back({document_, &node, name, group});
    } else if (node.is_list()) {
      for (const yaml::Node& item : node.items) visit(item, {}, group, node.items.size() > 1);
    } else {
      visit_members(node, group, is_one_of_many);
    }
  }

  void visit_rows(const yaml::Node& frame, const yaml::Node& stems, const SharedGroup& group) {
    std::vector<yaml::Field> columns(frame.fields().begin(), frame.fields().end());
    std::erase_if(columns, [&](const yaml::Field& column) {
      const bool is_uneven = !has_same_rows(column.value, stems);
      if (is_uneven) found_.left_out.emplace(column.key.text);
      return is_uneven;
    });
    for (std::size_t row = 0; row < stems.items.size() + stems.field_count; ++row) {
      JoinedRecord& record = found_.joined.emplace_back(JoinedRecord{columns, frame});
      for (yaml::Field& field : record.fields) field.value = column_cell(field.value, row);
      record.node.span = column_cell(stems, row).span;
      record.node.first_field = record.fields.data();
      record.node.field_count = record.fields.size();
      found_.records.push_back({document_, &record.node, {}, group});
    }
  }

  bool is_empty_group(const yaml::Node& node) {
    if (holds(node)) return false;
    if (node.is_list()) return node.items.empty();
    const yaml::Node* questions = node.find("questions");
    return questions != nullptr && questions->is_list() && questions->items.empty();
  }

  void visit_members(const yaml::Node& map, const SharedGroup& outer, bool is_one_of_many) {
    const auto count = [&](Role role) {
      return std::ranges::count_if(
          map.fields(), [&](const yaml::Field& field) { return role_of(field.value) == role; });
    };
    const bool lists_records = count(Role::kRecord) > 0 && count(Role::kGroup) == 0;
    const bool has_several = count(Role::kRecord) + count(Role::kGroup) > 1;
    const auto is_member = [&](const yaml::Field& field) {
      if (holds(field.value)) return true;
      return lists_records && stem_field(names_.fields_of(field.value)) != nullptr &&
             field.value.find("title") == nullptr && field.value.find("name") == nullptr;
    };

    auto group = std::make_shared<RecordGroup>(RecordGroup{outer->category, {}});
    bool is_named = !is_one_of_many;
    std::set<const yaml::Node*> members;
    for (const yaml::Field& field : map.fields()) {
      if (is_member(field)) members.insert(&field.value);
    }
    for (RecordField& field : names_.fields_of(map)) {
      if (members.contains(field.value) || holds(*field.value)) continue;
      // Too long for a heading, or for the description of a quiz: the questions are about it.
      constexpr std::size_t kShortestPassage = 80;
      constexpr std::size_t kLongestDescription = 300;
      const std::size_t size = field.value->text.size();
      if (field.is(ItemField::kStem) && size >= kShortestPassage)
        field.meaning = {ItemField::kContext};
      const bool may_be_needed =
          is_one_of_many && field.is(ItemField::kUnknown) && size > kLongestDescription;
      if (passes_to_members(field.meaning.field) || may_be_needed) {
        group->fields.push_back(field);
      } else if (field.is(ItemField::kTitle) && !is_named && field.value->is_scalar()) {
        group->category.emplace_back(field.value->text);
        is_named = true;
      } else if (!holds_nothing(*field.value)) {
        found_.left_out.emplace(field.name);
      }
    }
    group->fields.insert(group->fields.end(), outer->fields.begin(), outer->fields.end());

    for (const yaml::Field& field : map.fields()) {
      if (!members.contains(&field.value)) continue;
      const std::string_view name = is_wrapper_name(field.key.text) ? "" : field.key.text;
      if (role_of(field.value) != Role::kGroup || name.empty() || !has_several) {
        visit(field.value, name, group, false);
        continue;
      }
      auto named = std::make_shared<RecordGroup>(*group);
      named->category.emplace_back(name);
      visit(field.value, {}, named, false);
    }
  }

  RecordNames& names_;
  const RecordDocument* document_ = nullptr;
  std::unordered_map<const yaml::Node*, Role> roles_;
  FoundRecords found_;
};

}  // namespace

FoundRecords find_records(const std::vector<RecordDocument>& documents, RecordNames& names) {
  return RecordFinder(names).find(documents);
}

}  // namespace qbank::importing
