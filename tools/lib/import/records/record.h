#pragma once

// One question as another program stores it, and what the names in it mean.

#include <algorithm>
#include <iterator>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import/records/documents.h"
#include "import/table/field_map.h"

namespace qbank::importing {

struct RecordField {
  std::string_view name;
  FieldName meaning;
  const yaml::Node* value = nullptr;
  std::string_view mapped_by = {};  // The entry of --map that gave its meaning.

  bool is(ItemField kind) const { return meaning.field == kind; }
};

using RecordFields = std::vector<RecordField>;

// Moves out those that pass the test.
template <typename Test>
RecordFields take_fields(RecordFields& fields, Test test) {
  RecordFields taken;
  std::ranges::copy_if(fields, std::back_inserter(taken), test);
  std::erase_if(fields, test);
  return taken;
}

// `field_named`, with --map and with the names that only records have.
class RecordNames {
 public:
  explicit RecordNames(std::span<const FieldMapping> map);

  FieldName meaning_of(std::string_view name) { return field_at({}, name).meaning; }

  // An inner object, such as `question: {stem, choices}` or one that --map reaches into, is
  // replaced by its fields.
  RecordFields fields_of(const yaml::Node& record);

  // The same for an option in the field `list` of `record`.
  RecordFields option_fields_of(const yaml::Node& option, std::string_view list,
                                const yaml::Node& record);

  // "b", "B)", "option_b" and "answer_b_correct" all give "b"; "choice2" gives "2". Else empty.
  std::string slot_in(std::string_view label);

 private:
  // `parent` is such as "answers.".
  RecordField field_at(const std::string& parent, std::string_view name);
  RecordFields fields_at(const std::string& parent, const yaml::Node& map);
  FieldName usual_meaning(std::string_view name);

  std::map<std::string, FieldMapping> mappings_;  // By the path of the field, case folded.
  std::map<std::string, FieldName, std::less<>> known_;
  std::set<std::string> paths_;  // For the names of inner fields to point at.
};

// What the objects around a record say of it.
struct RecordGroup {
  std::vector<std::string> category;
  RecordFields fields;  // The innermost first.
};

struct SourceRecord {
  const RecordDocument* document = nullptr;
  const yaml::Node* node = nullptr;
  std::string_view name = {};  // That it stands under, in an object of records.
  std::shared_ptr<const RecordGroup> group = {};

  SourceLocation origin() const { return document->origin_at(node->span.begin); }
};

// An unquoted null, or nothing at all. In YAML, an option `null` is text all the same.
bool is_null_value(const yaml::Node& node);

// True, false, yes, no, 0 or 1.
bool is_flag_value(const yaml::Node& node);

// The entries of a list, or else the value alone.
inline std::span<const yaml::Node> one_or_many(const yaml::Node& value) {
  return value.is_list() ? value.items : std::span(&value, 1);
}

// Null when no field holds the question's text. A title serves only where none is named as the
// stem.
const RecordField* stem_field(const RecordFields& fields);

// The first of its kind that holds some text, or null.
const RecordField* first_field(const RecordFields& fields, ItemField kind);

bool has_option_field(const RecordFields& fields);
bool has_key_field(const RecordFields& fields);

// By its name, such as "feedback" or "whyWrong".
bool gives_reasons(const RecordField& field);

// Whether it holds a picture that learners need, under whatever name, such as "imagePaths".
bool names_a_picture(const RecordField& field);

// Null, blank, or a list or an object of nothing.
bool holds_nothing(const yaml::Node& value);

// The text of a scalar, or the lines of a list of them, or what `{text: ...}` wraps.
std::string text_in(const yaml::Node& node);

// Keeps a value under `meta` with its structure, unless it is empty.
void add_extra_value(Item& item, std::string_view name, const yaml::Node& value);

// `understand`, for all that a value holds.
void understand_value(Item& item, const yaml::Node& value);

}  // namespace qbank::importing
