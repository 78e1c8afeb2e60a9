#include "import/records/choices.h"

#include <limits>
#include <tuple>

#include "import/table/cell_lists.h"
#include "import/table/value_words.h"
#include "support/ascii.h"
#include "support/position_letter.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

bool is_true_or_false(const yaml::Node& node) {
  return node.style == ScalarStyle::kPlain && is_flag_value(node);
}

// Fields have no order but that of their names. A missing letter becomes a blank choice.
RecordChoices in_label_order(RecordChoices choices, RecordNames& names) {
  constexpr int kMaxPlaces = 32;
  std::map<int, const RecordChoice*> places;
  for (const RecordChoice& choice : choices) {
    const std::string slot = names.slot_in(choice.label);
    if (slot.empty()) return choices;
    const int place = is_ascii_digit(slot[0]) ? std::stoi(slot) : slot[0] - 'a' + 1;
    if (place > kMaxPlaces || !places.emplace(place, &choice).second) return choices;
  }
  if (places.empty() || places.begin()->first > 1) return choices;
  const int first = places.begin()->first;
  RecordChoices ordered(static_cast<std::size_t>(places.rbegin()->first - first + 1));
  for (const auto& [place, choice] : places)
    ordered[static_cast<std::size_t>(place - first)] = *choice;
  return ordered;
}

RecordChoices choices_in_text(std::string_view text, Item& item) {
  std::vector<std::string> texts = bracketed_list(text);
  if (texts.empty()) texts = lettered_list(text);
  for (const char separator : {'\n', '|', ';'}) {
    if (texts.size() < 2) texts = separated_list(text, separator);
  }
  RecordChoices choices;
  for (const std::string& one : texts) {
    understand(item, position_letter(choices.size()));
    choices.push_back({one});
  }
  return choices.size() > 1 ? choices : RecordChoices();
}

// Labels with their options, or options with their flags. Empty if they are neither and `must_fit`.
RecordChoices choices_in_pairs(std::span<const yaml::Field> pairs, const ChoiceContext& context,
                               bool must_fit) {
  const auto all = [&](auto test) { return std::ranges::all_of(pairs, test); };
  const bool are_labels = all([&](auto& f) { return !context.names.slot_in(f.key.text).empty(); });
  const bool are_flags = all([](auto& pair) { return is_true_or_false(pair.value); });
  const bool are_lists = all([](auto& pair) { return pair.value.is_list(); });  // By language.
  if ((must_fit || are_lists) && !are_labels && !are_flags) return {};
  // Options do not repeat, so {"1": 0, "2": 1, "3": 0} flags its names, unlike {A: true, B: false}.
  std::set<std::string_view> values;
  for (const yaml::Field& pair : pairs) values.insert(pair.value.text);
  const bool names_are_texts = are_flags && (!are_labels || values.size() < pairs.size());
  RecordChoices choices;
  for (const auto& [name, value] : pairs) {
    if (are_labels) understand(context.item, name.text);
    choices.push_back(
        names_are_texts ? RecordChoice{.text = std::string(name.text), .flag = truth_of(value.text)}
                        : read_choice(value, context, name.text));
  }
  return in_label_order(std::move(choices), context.names);
}

// An entry may be `{correct: Rome}` or `{wrong: Oslo}`.
RecordChoice listed_choice(const yaml::Node& entry, const ChoiceContext& context) {
  const std::string name = entry.field_count == 1 ? ascii_lower(entry.fields()[0].key.text) : "";
  if (!is_listed(name, "correct wrong incorrect")) return read_choice(entry, context);
  RecordChoice choice = read_choice(entry.fields()[0].value, context);
  choice.flag = name == "correct";
  return choice;
}

RecordChoices choices_in_list(const yaml::Node& list, const ChoiceContext& context) {
  // As in `- A: Paris`, `- Paris: true` or `- [Paris, true]`, where no name comes twice.
  std::vector<yaml::Field> pairs;
  std::set<std::string_view> seen;
  for (const yaml::Node& entry : list.items) {
    const auto& two = entry.items;
    if (entry.field_count == 1) pairs.push_back(entry.fields()[0]);
    if (two.size() == 2 && two[0].is_scalar() && !two[0].to_bool() && two[1].to_bool()) {
      pairs.push_back({two[0], two[1]});
    }
    if (!pairs.empty()) seen.insert(pairs.back().key.text);
  }
  RecordChoices choices;
  if (seen.size() == list.items.size()) choices = choices_in_pairs(pairs, context, true);
  if (!choices.empty()) return choices;
  for (const yaml::Node& entry : list.items) choices.push_back(listed_choice(entry, context));
  const auto gap = std::ranges::adjacent_find(list.items, [](auto& one, auto& next) {
    return one.in_json && is_null_value(one) && !is_null_value(next);
  });
  if (gap != list.items.end()) {
    context.item.doubts.add(Doubt::kContent, "a null among its options was left out");
  }
  return choices;
}

// Hugging Face turns a list of objects into an object of lists.
RecordChoices choices_in_columns(const yaml::Node& map, const yaml::Node& texts,
                                 const ChoiceContext& context) {
  RecordChoices choices;
  for (const yaml::Node& text : texts.items) choices.push_back(read_choice(text, context));
  for (const auto& [name, value] : map.fields()) {
    if (&value == &texts) continue;
    const bool is_label = is_listed(name.text, "label labels key id letter");
    // Labels 0 and 1 on two options may as well be their numbers.
    const bool are_flags = context.names.meaning_of(name.text).field == ItemField::kKey &&
                           std::ranges::all_of(value.items, is_true_or_false) &&
                           (value.items.size() > 2 || !is_label || name.text == "labels");
    if (value.items.size() != choices.size() || (!are_flags && !is_label)) {
      add_extra_value(context.item, name.text, value);
      continue;
    }
    understand_value(context.item, value);
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (are_flags) choices[i].flag = truth_of(value.items[i].text);
      if (!are_flags) choices[i].label = value.items[i].text;
    }
  }
  return choices;
}

// "correct_answer" and "incorrect_answers".
RecordChoices take_right_and_wrong(RecordFields& fields, const ChoiceContext& context) {
  using enum ItemField;
  const auto has = [&](ItemField kind) {
    return std::ranges::any_of(fields, [&](auto& field) { return field.is(kind); });
  };
  if (!has(kWrong)) return {};
  const ItemField right = has(kKey) ? kKey : kAnswer;
  int rank = std::numeric_limits<int>::max();
  for (const RecordField& field : fields) {
    if (field.is(right)) rank = std::min(rank, field.meaning.rank);
  }
  RecordChoices choices;
  for (const RecordField& field : take_fields(fields, [&](const RecordField& f) {
         return f.is(kWrong) || (f.is(right) && f.meaning.rank == rank);
       })) {
    for (const yaml::Node& entry : one_or_many(*field.value)) {
      choices.push_back(read_choice(entry, context));
      choices.back().flag = field.is(right);
    }
    if (field.name.ends_with('s') &&
        field.value->text.find_first_of(";|,\n") != std::string::npos) {
      context.item.doubts.add(Doubt::kContent, "its " + quote(field.name) +
                                                   " is one text, but may be meant as several");
    }
  }
  return choices;
}

RecordChoices choices_in(const yaml::Node& value, const ChoiceContext& context) {
  if (value.is_list()) return choices_in_list(value, context);
  if (value.is_scalar()) return choices_in_text(value.text, context.item);
  for (const std::string_view name : {"text", "texts", "choices", "options"}) {
    if (!value.items_at(name).empty()) return choices_in_columns(value, *value.find(name), context);
  }
  RecordFields inner = context.names.fields_of(value);
  RecordChoices choices = take_right_and_wrong(inner, context);
  return !choices.empty() && inner.empty() ? choices
                                           : choices_in_pairs(value.fields(), context, false);
}

// "options": [...].
RecordChoices take_list(RecordFields& fields, ChoiceContext& context) {
  const auto rank = [](const RecordField& field) {
    const bool counts = field.is(ItemField::kOptions) && !is_null_value(*field.value);
    return std::tuple(!counts, field.value->is_scalar(), field.meaning.rank);
  };
  const auto best = std::ranges::min_element(fields, {}, rank);
  if (best == fields.end() || std::get<0>(rank(*best))) return {};
  context.list = best->name;
  RecordChoices choices = choices_in(*best->value, context);
  if (!choices.empty()) fields.erase(best);
  // Beside the options, "answers" are the correct ones.
  for (RecordField& field : fields) {
    if (!field.is(ItemField::kOptions)) continue;
    const bool is_key = is_listed(plain_words(field.name),
                                  "answers respuestas respostas reponses antworten targets a");
    field.meaning = {is_key ? ItemField::kAnswer : ItemField::kUnknown};
  }
  return choices;
}

// "option_a" and "option_b", or the fields of --map options=x,y,z.
RecordChoices take_slots(RecordFields& fields, const ChoiceContext& context, bool are_mapped) {
  const auto is_slot = [&](const RecordField& field) {
    return are_mapped ? field.is(ItemField::kOptions) : field.is(ItemField::kOption);
  };
  int rank = kBareNumberRank;
  for (const RecordField& field : fields) {
    if (is_slot(field)) rank = std::min(rank, field.meaning.rank);
  }
  RecordChoices choices;
  for (const RecordField& field : take_fields(
           fields, [&](const RecordField& f) { return is_slot(f) && f.meaning.rank <= rank; })) {
    choices.push_back(read_choice(*field.value, context, field.name));
  }
  return in_label_order(std::move(choices), context.names);
}

}  // namespace

RecordChoices take_choices(RecordFields& fields, ChoiceContext context) {
  const auto mapped = [&](ItemField kind) {
    return std::ranges::count_if(fields,
                                 [&](auto& f) { return f.is(kind) && !f.mapped_by.empty(); });
  };
  RecordChoices choices;
  if (mapped(ItemField::kOptions) > 1 || mapped(ItemField::kOption) > 0) {
    choices = take_slots(fields, context, mapped(ItemField::kOptions) > 1);
  }
  if (choices.empty() && mapped(ItemField::kWrong) > 0)
    choices = take_right_and_wrong(fields, context);
  if (choices.empty()) choices = take_list(fields, context);
  if (choices.empty()) choices = take_slots(fields, context, false);
  if (choices.empty()) choices = take_right_and_wrong(fields, context);
  return choices;
}

}  // namespace qbank::importing
