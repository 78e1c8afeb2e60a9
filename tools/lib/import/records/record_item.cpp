#include "import/records/record_item.h"

#include <nlohmann/json.hpp>

#include "import/common/lms.h"
#include "import/table/item_fields.h"
#include "import/table/keys.h"
#include "import/table/value_words.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::importing {
namespace {

class RecordReader {
 public:
  RecordReader(const SourceRecord& record, RecordNames& names, std::set<std::string>& used_map)
      : record_(record),
        names_(names),
        used_map_(used_map),
        fields_(names.fields_of(*record.node)) {}

  std::variant<UnkeyedItem, Skip> read() {
    item_.origin = record_.origin();
    if (!record_.node->is_map()) {
      return skip(Skip::Kind::kUnreadable, "it stands among questions, but has no fields");
    }
    for (const RecordFields* fields : {&std::as_const(fields_), &record_.group->fields}) {
      for (const RecordField& field : *fields) {
        if (!field.mapped_by.empty()) used_map_.emplace(field.mapped_by);
      }
    }
    for (const RecordField& field : fields_) result_.layout.append(field.name).append("\n");
    take_stem();
    if (std::optional<Skip> other = take_type()) return std::move(*other);
    if (is_blank(item_.stem.value)) {
      return skip(Skip::Kind::kUnclear,
                  "no field holds its text; if one does, add --map stem=NAME or stem=OUTER.INNER");
    }
    const bool may_have_options = std::ranges::any_of(fields_, [](const RecordField& field) {
      return gives_options(field.meaning.field) && !holds_nothing(*field.value);
    });
    result_.choices = take_choices(fields_, {record_, names_, item_, used_map_});
    if (result_.choices.empty() && (may_have_options || !make_true_or_false())) {
      return !may_have_options && !has_unknown_list() && has_key_field(fields_)
                 ? skip(Skip::Kind::kUnsupported, "it has an answer but no options to choose from")
                 : skip(Skip::Kind::kUnclear,
                        "it has no options; if a field holds them, add --map options=NAME");
    }
    std::ranges::stable_sort(fields_, {}, [](const auto& field) { return field.meaning.rank; });
    RecordFields described;
    for (const RecordField& field : fields_) {
      if (!take_option_field(field, result_, names_)) described.push_back(field);
    }
    add_options();
    describe_item(item_, std::move(described));
    inherit_from_group(item_, *record_.group);
    return std::move(result_);
  }

 private:
  Skip skip(Skip::Kind kind, std::string reason) const {
    const std::string title(record_.node->is_scalar() ? record_.node->text : item_.stem.value);
    return {kind, item_.origin, std::move(reason), title};
  }

  void drop(const yaml::Node* value) {
    std::erase_if(fields_, [&](const RecordField& field) { return field.value == value; });
  }

  bool has_unknown_list() const {
    return std::ranges::any_of(fields_, [](const RecordField& field) {
      return field.is(ItemField::kUnknown) && field.value->items.size() > 1;
    });
  }

  void add_options() {
    Json others = Json::object();
    for (const RecordChoice& choice : result_.choices) {
      item_.options.push_back(option_of({choice.text}, {choice.rationale}, false, choice.pin));
      for (const RecordField& field : choice.others) {
        if (!holds_nothing(*field.value)) {
          others["option " + std::string(field.name)][choice.text] = yaml::to_json(*field.value);
        }
      }
    }
    for (const auto& one : others.items())
      item_.extras.emplace_back(one.key(), dump_json(one.value()));
  }

  void take_stem_parts(const yaml::Node* stem) {
    static const RE2 kProse(R"((?m)[.?:;=(]|^(?:\S+ ){5})");
    StemParts parts(item_);
    const RecordField* shared = first_field(record_.group->fields, ItemField::kContext);
    if (shared != nullptr && first_field(fields_, ItemField::kContext) == nullptr)
      parts.take(ItemField::kContext, shared->name, text_in(*shared->value), Standing::kBeforeStem);
    Standing standing = Standing::kBeforeStem;
    std::erase_if(fields_, [&](const RecordField& field) {
      const ItemField kind = field.meaning.field;
      if (field.value == stem) {
        standing = Standing::kBeforeOptions;
        return true;
      }
      const bool is_open = field.mapped_by.empty() || kind == ItemField::kContext;
      std::string text = text_in(*field.value);
      // A list of single words or short phrases holds tags, and no lines of a text.
      if (kind == ItemField::kUnknown && field.value->is_list() && !partial_match(text, kProse))
        text.clear();
      if (is_open && parts.take(kind, field.name, text, standing)) return true;
      if (standing == Standing::kBeforeOptions && (gives_options(kind) || gives_reasons(field)))
        standing = Standing::kLater;
      return false;
    });
  }

  void take_stem() {
    std::string& text = item_.stem.value;
    const RecordField* stem = stem_field(fields_);
    if (stem == nullptr) {
      if (contains(trim(record_.name), " ")) text = record_.name;
      return;
    }
    add_extra(item_, "name", record_.name);
    text = text_in(*stem->value);
    const std::size_t doubts = item_.doubts.messages().size();
    const std::string own = text;
    take_stem_parts(stem->value);
    const RecordField* second = first_field(fields_, ItemField::kStem);
    const std::string more = second == nullptr ? "" : joined_words(text_in(*second->value));
    // A copy of the stem, with or without markup or options around it, adds nothing.
    constexpr std::size_t kShortestSentence = 20;
    if (more.size() >= kShortestSentence && item_.doubts.messages().size() == doubts &&
        !contains(more, joined_words(own).substr(0, kShortestSentence))) {
      doubt_stem_part(item_, second->name);
    }
  }

  std::optional<Skip> take_type() {
    // Most are Kahoot's. Some have options, and call each of them correct.
    static const RE2 kNoChoice(
        "^(?:content|jumble|slider|scale|nps|brainstorming|droppin)$|poll$|^ordered");
    static const RE2 kAsksForAll("(?i)(?:select|choose|check|tick|mark) all|all that apply");
    const RecordField* type = first_field(fields_, ItemField::kType);
    if (type == nullptr) return std::nullopt;
    const std::string name = text_in(*type->value);
    const std::string word = joined_words(name);
    const ItemKind kind = partial_match(word, kNoChoice) ? ItemKind::kOther : kind_named(name);
    if (kind == ItemKind::kOther) return skip_of_type(item_.origin, name, item_.stem.value);
    if (kind == ItemKind::kUnknown) return std::nullopt;
    understand(item_, name);
    drop(type->value);
    is_true_or_false_ = kind == ItemKind::kTrueFalse;
    result_.is_called_single = kind == ItemKind::kSingle;
    result_.takes_any_key = word == "quiz";
    // Beside "the correct answer" and wrong ones, "multiple" is short for multiple choice.
    const bool has_wrongs =
        std::ranges::any_of(fields_, [](auto& field) { return field.is(ItemField::kWrong); });
    item_.multiple = kind == ItemKind::kMultiple && (word != "multiple" || !has_wrongs);
    result_.may_be_single =
        item_.multiple && word == "multiple" && !partial_match(item_.stem.value, kAsksForAll);
    return std::nullopt;
  }

  bool make_true_or_false() {
    if (has_unknown_list() && !is_true_or_false_) return false;
    const RecordField* key = first_field(fields_, ItemField::kKey);
    if (key == nullptr) key = first_field(fields_, ItemField::kAnswer);
    for (const std::string& text : true_false_options(key == nullptr ? "" : text_in(*key->value))) {
      result_.choices.push_back({text});
    }
    item_.shuffle = result_.choices.empty();
    return !result_.choices.empty();
  }

  const SourceRecord& record_;
  RecordNames& names_;
  std::set<std::string>& used_map_;
  RecordFields fields_;
  bool is_true_or_false_ = false;  // By its type.
  UnkeyedItem result_;
  Item& item_ = result_.item;
};

}  // namespace

std::variant<UnkeyedItem, Skip> read_record(const SourceRecord& record, RecordNames& names,
                                            std::set<std::string>& used_map) {
  return RecordReader(record, names, used_map).read();
}

}  // namespace qbank::importing
