#include "import/records/field_guess.h"

#include <fmt/format.h>

#include "import/records/choices.h"
#include "import/table/value_words.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

// Enough to judge by. They keep the time of a guess the same for any file.
constexpr std::size_t kMostSamples = 300;
constexpr std::size_t kMostSampleFields = 64;

bool is_prose_value(const yaml::Node& node) {
  return node.text.find_first_of(" ?") != std::string_view::npos || !is_ascii(node.text);
}

bool could_list_options(const yaml::Node& node) {
  const auto is_flat = [](const yaml::Node& entry) {
    return entry.items.empty() && std::ranges::all_of(entry.fields(), [](auto& field) {
             return field.value.items.size() + field.value.field_count < 2;
           });
  };
  if (node.is_map())
    return node.field_count > 1 && (node.find("a") != nullptr || node.find("A") != nullptr);
  return node.items.size() > 1 && node.items.size() <= kMaxOptions &&
         std::ranges::all_of(node.items, is_flat);
}

// The first names that count up, as "svar1" and "svar2" do, with commas between them.
std::string counted_names(const yaml::Node& map) {
  std::vector<std::string> names;
  for (const yaml::Field& field : map.fields()) names.emplace_back(field.key.text);
  const auto families = numbered_families(names);
  if (families.empty()) return {};
  std::string joined;
  for (const std::size_t at : families[0]) joined += (joined.empty() ? "" : ",") + names[at];
  return joined;
}

// The innermost objects that have a text, and something that could be its options.
bool gather_samples(const RecordDocument& document, const yaml::Node& node,
                    std::vector<SourceRecord>& samples) {
  if (samples.size() == kMostSamples) return true;
  bool found = false;
  for (const yaml::Node& entry : node.items) found |= gather_samples(document, entry, samples);
  for (const auto& field : node.fields()) found |= gather_samples(document, field.value, samples);
  const auto has = [&](auto test) {
    return std::ranges::any_of(node.fields(), test, &yaml::Field::value);
  };
  if (found || node.field_count > kMostSampleFields || !has(is_prose_value)) return found;
  if (!has(could_list_options) && counted_names(node).empty()) return false;
  samples.push_back({&document, &node});
  return true;
}

class FieldGuesser {
 public:
  FieldGuesser(std::vector<SourceRecord> samples, std::span<const FieldMapping> map)
      : samples_(std::move(samples)), map_(map.begin(), map.end()) {}

  FieldGuess guess(bool only_stem) && {
    constexpr std::size_t kFewestWitnesses = 3;
    read_samples();
    const bool knows_key = has_key_field(typical_);
    guess_.is_clear = samples_.size() >= kFewestWitnesses || (knows_key && stem_field(typical_));
    const bool knows_options = has_option_field(typical_);
    if (!only_stem && !knows_options) guess_options();
    if (!only_stem && !knows_key && !are_flagged()) guess_flag();
    if (!only_stem && !are_flagged() && (!knows_key || !knows_options))
      guess_key(knows_key, knows_options);
    const auto with_stem = std::ranges::count_if(samples_, [&](const SourceRecord& sample) {
      return first_field(names_.fields_of(*sample.node), ItemField::kStem) != nullptr;
    });
    if (with_stem * 2 < std::ssize(samples_) &&
        (!only_stem || (knows_options && stem_field(typical_))))
      guess_stem();
    return std::move(guess_);
  }

 private:
  void read_samples() {
    names_ = RecordNames(map_);
    choices_.clear();
    for (const SourceRecord& sample : samples_) {
      Item unused;
      std::set<std::string> used;
      RecordFields fields = names_.fields_of(*sample.node);
      choices_.push_back(take_choices(fields, {sample, names_, unused, used}));
    }
    typical_ = names_.fields_of(*samples_[samples_.size() / 2].node);
  }

  void add(std::string_view part, std::string_view name) {
    map_.push_back(guess_.map.emplace_back(field_mapping(fmt::format("{}={}", part, name))));
    read_samples();
  }

  // How many samples have the field, with a value that passes the test.
  template <typename Test>
  std::size_t count(std::string_view name, Test test) const {
    std::size_t passed = 0;
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      const yaml::Node* value = samples_[i].node->find(name);
      if (value != nullptr && test(*value, choices_[i])) ++passed;
    }
    return passed;
  }

  // Every file has slips, and questions of other types.
  bool is_most(std::size_t passed) const { return passed * 5 >= samples_.size() * 4; }

  std::size_t variety(std::string_view name) const {
    std::set<std::string> seen;
    return count(name, [&](auto& value, auto&) {
      return !value.is_scalar() || seen.emplace(value.text).second;
    });
  }

  bool are_flagged() const {
    return std::ranges::any_of(choices_[choices_.size() / 2],
                               [](auto& one) { return one.flag || one.weight; });
  }

  void guess_options() {
    const RecordField* best = nullptr;
    for (const RecordField& field : typical_) {
      const auto fits = [](auto& value, auto&) { return could_list_options(value); };
      if (!field.is(ItemField::kUnknown) || !is_most(count(field.name, fits))) continue;
      guess_.is_clear &= best == nullptr;
      if (best == nullptr || field.value->span.size() > best->value->span.size()) best = &field;
    }
    const std::string series = counted_names(*samples_[samples_.size() / 2].node);
    if (best != nullptr) return add("options", best->name);
    if (!series.empty()) add("options", series);
  }

  // A field of the options that is true for some of each question's, and at most half.
  void guess_flag() {
    static const RE2 kNoVerdict("(?i)select|check|chosen|pin|fix|lock|wrong|incorrect|false|visib");
    const auto list =
        std::ranges::find_if(typical_, [](auto& f) { return f.is(ItemField::kOptions); });
    if (list == typical_.end()) return;
    std::map<std::string_view, std::size_t> questions;
    for (const RecordChoices& choices : choices_) {
      std::map<std::string_view, std::size_t> marked;
      for (const RecordChoice& choice : choices) {
        for (const RecordField& field : choice.others) {
          // Any value but a no counts, so that a rank of 1, 2 and 3 marks too many.
          if (field.value->to_bool() != false && field.value->text != "0") {
            marked[field.name] += is_flag_value(*field.value) ? 1 : choices.size();
          }
        }
      }
      for (const auto& [name, times] : marked)
        questions[name] += times * 2 <= choices.size() ? 1U : 0U;
    }
    std::erase_if(questions, [&](const auto& one) {
      return !is_most(one.second) || partial_match(one.first, kNoVerdict);
    });
    if (questions.empty()) return;
    guess_.is_clear &= questions.size() == 1 && choices_[0].size() > 2;
    add("key", fmt::format("{}.{}", list->name, questions.begin()->first));
  }

  // 0 when the field is no key, 1 when it may be, and 2 when it surely is.
  int rate_as_key(const RecordField& field) const {
    static const RE2 kKeyWord(R"(\b(?:correct|right|answers?|ans|solution)\b)");
    const auto each = [&](auto test) {
      return count(field.name, [&](const yaml::Node& value, const RecordChoices& choices) {
        const auto fits = [&](const yaml::Node& one) { return test(trim(one.text), choices); };
        return !one_or_many(value).empty() && std::ranges::all_of(one_or_many(value), fits);
      });
    };
    const std::size_t texts = each([](std::string_view key, const RecordChoices& choices) {
      return std::ranges::any_of(choices,
                                 [&](auto& one) { return !key.empty() && trim(one.text) == key; });
    });
    // A list that always starts with the answer may be of the spellings that are accepted.
    const std::size_t firsts = each([](std::string_view key, const RecordChoices& choices) {
      return !choices.empty() && trim(choices[0].text) == key;
    });
    if (is_most(texts)) return firsts < texts ? 2 : 1;
    std::set<char> places;
    const std::size_t pointers = each([&](std::string_view key, const RecordChoices& choices) {
      if (key.size() != 1) return false;
      const int place = is_ascii_digit(key[0]) ? key[0] - '0' : (key[0] | 0x20) - 'a' + 1;
      places.insert(key[0]);
      return place >= 0 && place <= std::ssize(choices);
    });
    if (!is_most(pointers) ||
        (places.size() < 2 && samples_.size() > 2 && field.is(ItemField::kUnknown)))
      return 0;
    // A chapter or a level comes in runs, or has fewer values than there are options.
    std::string_view last;
    const std::size_t changes = count(field.name, [&](const yaml::Node& value, auto&) {
      return std::exchange(last, value.text) != value.text || value.is_list();
    });
    constexpr std::size_t kFewestForASpread = 10;
    const bool is_spread = samples_.size() >= kFewestForASpread && changes * 3 > samples_.size() &&
                           places.size() >= std::max<std::size_t>(choices_[0].size(), 3) &&
                           (choices_[0].size() > 3 || !places.contains('3'));
    const bool is_named =
        !field.is(ItemField::kUnknown) || partial_match(plain_words(field.name), kKeyWord);
    return is_spread || is_named ? 2 : 1;
  }

  // A key that is known has to fit the options that were guessed.
  void guess_key(bool is_known, bool knows_options) {
    std::multimap<int, std::string_view, std::greater<>> rated;
    for (const RecordField& field : typical_) {
      if (is_known ? !gives_key(field.meaning.field) : !field.is(ItemField::kUnknown)) continue;
      if (const int rate = rate_as_key(field); rate > 0) rated.emplace(rate, field.name);
    }
    guess_.is_clear &=
        rated.count(2) == 1 || (is_known ? rated.contains(2) : rated.empty() && knows_options);
    if (!is_known && !rated.empty()) add("key", rated.begin()->second);
  }

  // Of several texts, the one that asks.
  void guess_stem() {
    static const RE2 kAsks(R"([?？؟¿]|_{3}|[(（]\s*[)）]|(?:[:：…]|\.\.\.)\s*$)");
    std::multimap<std::size_t, std::string_view, std::greater<>> asking;
    for (const RecordField& field : typical_) {
      if (!field.is(ItemField::kUnknown) && !field.is(ItemField::kTitle)) continue;
      const std::size_t prose =
          count(field.name, [](auto& value, auto&) { return is_prose_value(value); });
      if (!is_most(prose) || variety(field.name) * 2 <= prose) continue;
      // A title, which is the stem as it is, wins a tie.
      const auto asks = [](auto& value, auto&) { return partial_match(value.text, kAsks); };
      asking.emplace(count(field.name, asks) + (field.is(ItemField::kTitle) ? 1 : 0), field.name);
    }
    if (asking.empty()) return;
    const auto [most, name] = *asking.begin();
    if (names_.meaning_of(name).field == ItemField::kTitle) return;
    guess_.is_clear &= asking.size() == 1 || most > 3 * std::next(asking.begin())->first + 1;
    add("stem", name);
  }

  std::vector<SourceRecord> samples_;
  std::vector<FieldMapping> map_;
  RecordNames names_{map_};
  std::vector<RecordChoices> choices_;  // Of each sample.
  RecordFields typical_;  // Of the middle one, since the first may be an introduction.
  FieldGuess guess_;
};

}  // namespace

FieldGuess guess_fields(const std::vector<RecordDocument>& documents,
                        std::span<const FieldMapping> map, bool only_stem) {
  std::vector<SourceRecord> samples;
  for (const RecordDocument& document : documents) {
    for (const yaml::Node& root : document.tree.documents) gather_samples(document, root, samples);
  }
  return samples.empty() ? FieldGuess() : FieldGuesser(std::move(samples), map).guess(only_stem);
}

}  // namespace qbank::importing
