#include "import/records/record_item.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "import/table/keys.h"
#include "import/table/value_words.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

using Places = std::vector<std::size_t>;

// What one field, or the options' own flags, say of one item.
struct KeyClaim {
  const RecordField* field = nullptr;
  ResolvedKey key;
  std::string stop = {};  // The error to raise, should nothing else give the key.
};

std::string key_text(const yaml::Node& value, const UnkeyedItem& item) {
  if (value.field_count == 1 && value.fields()[0].value.is_scalar() &&
      !value.fields()[0].value.to_bool()) {
    return key_text(value.fields()[0].value, item);
  }
  if (!value.is_scalar()) return dump_json(yaml::to_json(value));
  const bool is_option = !value.in_json && std::ranges::any_of(item.choices, [&](auto& choice) {
    return choice.text == value.text;
  });
  return is_null_value(value) && !is_option ? "" : std::string(value.text);
}

RawKey raw_key_of(const UnkeyedItem& item, const yaml::Node& value) {
  RawKey raw{item.item.origin, {}, {}};
  for (const RecordChoice& choice : item.choices) {
    raw.options.push_back(choice.text);
    raw.labels.push_back(choice.label);
  }
  for (const yaml::Node& entry : one_or_many(value)) {
    if (std::string text = key_text(entry, item); !is_blank(text))
      raw.values.push_back(std::move(text));
  }
  return raw;
}

bool is_number_key(const RawKey& row) { return std::ranges::all_of(row.values[0], is_ascii_digit); }

// Empty unless each value is exactly one of `names`.
Places places_named(const std::vector<std::string>& values, const std::vector<std::string>& names) {
  std::set<std::size_t> places;
  for (const std::string& value : values) {
    const auto is_it = [&](const std::string& name) { return trim(name) == trim(value); };
    if (std::ranges::count_if(names, is_it) != 1) return {};
    places.insert(static_cast<std::size_t>(std::ranges::find_if(names, is_it) - names.begin()));
  }
  return {places.begin(), places.end()};
}

// The values of one field in all the records that have it.
class KeyField {
 public:
  KeyField(RecordNames& names, const ReadOptions& options, std::string_view layout)
      : names_(names), options_(options), layout_(layout) {}

  void add(std::size_t index, const UnkeyedItem& item, const RecordField& field) {
    RawKey raw = raw_key_of(item, *field.value);
    if (raw.values.empty()) return;
    owners_.emplace_back(index, &field);
    rows_.push_back(std::move(raw));
  }

  void claim(std::vector<std::vector<KeyClaim>>& claims) const {
    if (rows_.empty()) return;
    const RecordField& field = *owners_[0].second;
    const bool by_label = names_labels(field);
    std::vector<ResolvedKey> keys(rows_.size());
    Places open;
    std::vector<RawKey> open_rows;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      if (by_label) keys[i] = labelled_key(rows_[i], field);
      if (!keys[i].correct.empty() || !keys[i].doubt.empty()) continue;
      open.push_back(i);
      open_rows.push_back(rows_[i]);
    }
    std::vector<std::string> stops(rows_.size());
    try {
      const auto resolved = resolve(open_rows, field);
      for (std::size_t i = 0; i < open.size(); ++i)
        keys[open[i]] = by_own_letters(resolved[i], open_rows[i]);
    } catch (const Error& error) {
      for (const std::size_t i : open) stops[i] = error.what();
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      claims[owners_[i].first].push_back({owners_[i].second, keys[i], stops[i]});
    }
  }

 private:
  static bool has_labels(const RawKey& row) {
    return std::ranges::any_of(row.labels, [](const std::string& label) { return !label.empty(); });
  }

  std::vector<ResolvedKey> resolve(std::span<const RawKey> rows, const RecordField& field) const {
    const KeyForm form = field.mapped_by.empty() ? KeyForm::kAny : field.meaning.form;
    KeyColumn column{std::string(field.name), options_.key_base,   form, {},
                     options_.shared_bases,   std::string(layout_)};
    try {
      return resolve_keys(rows, column);
    } catch (const Error&) {
      if (!shows_base_zero()) throw;
    }
    column.usual_base = 0;
    return resolve_keys(rows, column);
  }

  // In a sheet, a lone 0 may be a slip. A program that counted from 1 would fail on it.
  bool shows_base_zero() const {
    constexpr std::size_t kRowsForEachZero = 50;
    std::size_t zeros = 0;
    for (const RawKey& row : rows_) {
      if (!places_named(row.values, row.options).empty()) continue;
      if (is_one_of(std::to_string(row.options.size()), row.values)) return false;
      if (row.options.size() > 2 && is_one_of("0", row.values)) ++zeros;
    }
    return zeros * kRowsForEachZero >= rows_.size();
  }

  // Whether the keys are the labels of options, rather than their texts or places.
  bool names_labels(const RecordField& field) const {
    const std::string words = plain_words(field.name);
    const bool is_index =
        contains(words, "index") || contains(words, "idx") || contains(words, "indices");
    std::size_t labelled = 0, labels = 0, texts = 0;
    for (const RawKey& row : rows_) {
      if (!has_labels(row)) continue;
      const bool is_label = !places_named(row.values, row.labels).empty();
      const bool is_text = !places_named(row.values, row.options).empty();
      // Beside the labels 1 to 4, a key of 0 shows that keys count places.
      if (is_number_key(row) && (is_index || (options_.key_base && stands_in_order(row))))
        return false;
      if (row.values[0] == "0" && !is_label && !is_text) return false;
      ++labelled;
      labels += is_label ? 1 : 0;
      texts += is_text ? 1 : 0;
    }
    return field.meaning.form != KeyForm::kText && labels >= texts && labels * 2 > labelled;
  }

  // Neither a key nor a doubt for a row that is left to `resolve_keys`.
  ResolvedKey labelled_key(const RawKey& row, const RecordField& field) const {
    const Places places = places_named(row.values, row.labels);
    if (places.empty()) {
      if (!is_number_key(row) || !has_labels(row)) return {};
      return {{}, fmt::format("its key {} names none of its options", quote(row.values[0]))};
    }
    const Places texts = places_named(row.values, row.options);
    if (texts.empty() || texts == places || field.meaning.form == KeyForm::kPosition)
      return {places, {}};
    if (!only_labels_) {
      only_labels_ = std::ranges::any_of(rows_, [](const RawKey& other) {
        return places_named(other.values, other.options).empty() &&
               !places_named(other.values, other.labels).empty();
      });
    }
    if (*only_labels_) return {places, {}};
    return {
        {},
        fmt::format("its key {} may be the text of an option or its label", quote(row.values[0]))};
  }

  std::vector<std::string> slots_of(const RawKey& row) const {
    std::vector<std::string> slots;
    slots.reserve(row.labels.size());
    for (const std::string& label : row.labels) slots.push_back(names_.slot_in(label));
    return slots;
  }

  bool stands_in_order(const RawKey& row) const {
    const std::vector<std::string> slots = slots_of(row);
    const int first = slots[0] == "0" ? 0 : 1;
    for (std::size_t i = 0; i < slots.size(); ++i) {
      if (!row.labels[i].empty() && slots[i] != std::to_string(first + static_cast<int>(i)) &&
          slots[i] != letter_at(i))
        return false;
    }
    return true;
  }

  static std::string letter_at(std::size_t place) { return {static_cast<char>('a' + place)}; }

  // Where the options are lettered out of order, or F to J, a letter is not a place.
  ResolvedKey by_own_letters(const ResolvedKey& key, const RawKey& row) const {
    if (key.correct.empty() || !has_labels(row) || stands_in_order(row)) return key;
    const std::vector<std::string> slots = slots_of(row);
    const bool is_lettered = !slots[0].empty() && is_ascii_letter(slots[0][0]);
    const bool is_text = places_named(row.values, row.options) == key.correct;
    if (!is_lettered || is_text || is_number_key(row)) return key;
    std::vector<std::string> letters;
    for (const std::string& value : row.values) letters.push_back(names_.slot_in(value));
    const Places places = places_named(letters, slots);
    if (!places.empty()) return {places, {}};
    return {{}, fmt::format("its key {} is not the label of an option", quote(row.values[0]))};
  }

  RecordNames& names_;
  const ReadOptions& options_;
  std::string_view layout_;
  std::vector<RawKey> rows_;
  std::vector<std::pair<std::size_t, const RecordField*>> owners_;
  mutable std::optional<bool> only_labels_;  // Some key can be a label and no text.
};

KeyClaim claim_of_flags(const RecordChoices& choices) {
  KeyClaim claim;
  std::set<double> credits;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const double weight = choices[i].weight.value_or(0);
    if (weight > 0) credits.insert(weight);
    if (choices[i].flag.value_or(weight > 0)) claim.key.correct.push_back(i);
  }
  if (credits.size() > 1)
    claim.key = {{}, "its options earn different credit, so the key is unclear"};
  return claim;
}

void settle_key(UnkeyedItem& unkeyed, const std::vector<KeyClaim>& claims) {
  Item& item = unkeyed.item;
  const auto names_any = [](const KeyClaim& claim) { return !claim.key.correct.empty(); };
  const auto first = std::ranges::find_if(claims, names_any);
  const bool is_named = first != claims.end();
  const bool agree = std::ranges::all_of(claims, [&](const KeyClaim& claim) {
    return !names_any(claim) || claim.key.correct == first->key.correct;
  });
  if (!agree) item.doubts.add(Doubt::kKey, "its fields disagree about the key");
  for (const KeyClaim& claim : claims) {
    if (!is_named && !claim.stop.empty()) throw Error(claim.stop);
    if (!is_named && !claim.key.doubt.empty()) item.doubts.add(Doubt::kKey, claim.key.doubt);
    if (claim.field == nullptr) continue;
    const yaml::Node& value = *claim.field->value;
    if (!agree || !names_any(claim)) add_extra_value(item, claim.field->name, value);
    for (const yaml::Node& entry : one_or_many(value)) understand(item, key_text(entry, unkeyed));
  }
  if (!is_named || !agree) return;
  if (unkeyed.takes_any_key && first->key.correct.size() > 1) {
    item.doubts.add(Doubt::kKey, "its source takes any one of its keys, and here all are needed");
  }
  for (const std::size_t place : first->key.correct) item.options[place].correct = true;
}

}  // namespace

void mark_record_keys(std::span<UnkeyedItem> items, RecordNames& names,
                      const ReadOptions& options) {
  std::vector<std::vector<KeyClaim>> claims;
  std::map<std::string_view, KeyField> fields;
  for (const UnkeyedItem& item : items) {
    for (const RecordField& field : item.keys) {
      fields.try_emplace(field.name, names, options, item.layout)
          .first->second.add(claims.size(), item, field);
    }
    claims.push_back({claim_of_flags(item.choices)});
  }
  for (const auto& [name, field] : fields) field.claim(claims);
  for (std::size_t i = 0; i < items.size(); ++i) settle_key(items[i], claims[i]);
}

}  // namespace qbank::importing
