#include "import/table/keys.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "import/table/key_readings.h"
#include "import/table/value_words.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// How many rows one witness may speak for, alone and as one of several.
struct Reach {
  std::size_t alone = 6;
  std::size_t among_several = 20;
};

// A 0 may stand for no key at all, while a key past the last option is seldom a slip.
constexpr std::array<Reach, 2> kBaseReach = {{{6, 40}, {20, 40}}};

// Whether the rows that allow only one reading settle it for all `rows`. A lone one among many
// may be a typo, and so may a few against very many.
bool proves(std::size_t witnesses, std::size_t against, std::size_t rows, Reach reach = {}) {
  constexpr std::size_t kWitnessesForEachTypo = 10;
  if (witnesses == 0 || witnesses < against * kWitnessesForEachTypo) return false;
  return rows <= (witnesses == 1 ? reach.alone : witnesses * reach.among_several);
}

// From a name such as "Answer (1-4)" or "index, 0-based".
std::optional<int> base_in_name(const std::string& name) {
  static const RE2 kStated(
      R"((?i)\b([01])\s*(?:(?:-|–|to|\.\.)\s*[2-9]\b|[- ]?(?:based|indexed)))");
  int base = 0;
  return partial_match(name, kStated, &base) ? std::optional(base) : std::nullopt;
}

bool points_somewhere(const KeyReadings& key) {
  return !key.letters.empty() || !key.numbers[0].empty() || !key.numbers[1].empty();
}

// Unlike `points_somewhere`, this holds for the place of a blank option too.
bool names_a_place(const RawKey& raw) {
  return looks_like_pointer(key_as_typed(raw), raw.options.size());
}

class KeyResolver {
 public:
  KeyResolver(std::span<const RawKey> rows, const KeyColumn& column)
      : rows_(rows), column_(column) {
    for (const RawKey& row : rows) keys_.push_back(read_key(row));
    const auto is_flags = [](const KeyReadings& key) { return !key.flags.empty(); };
    const auto is_surely_flags = [&](const auto& key) {
      return is_flags(key) && key.certain == key.flags;
    };
    if (std::ranges::count_if(keys_, is_surely_flags) * 2 > std::ssize(keys_)) {
      for (KeyReadings& key : keys_) key.certain = is_flags(key) ? key.flags : key.certain;
    }
    count_evidence();
    for (std::size_t i = 0; i < rows.size(); ++i) forms_.push_back(form_of(i));
    settle_base();
  }

  ResolvedKey resolve(std::size_t row) const {
    const KeyReadings& key = keys_[row];
    if (key.blank || !key.certain.empty()) return {key.certain, {}};
    const auto doubt = [&](std::string_view why) {
      return ResolvedKey{{}, fmt::format("its key {} {}", quote(key_as_typed(rows_[row])), why)};
    };
    if (forms_[row] == KeyForm::kAny) return doubt("may be the text of an option or its place");
    if (is_counted(row) && !base_) return doubt("may count from 0 or from 1 (see --key-base)");
    const auto& found = forms_[row] == KeyForm::kText ? key.text
                        : key.is_number && base_      ? key.numbers[*base_ == 0 ? 0 : 1]
                                                      : key.letters;
    return found.empty() ? doubt("names none of its options") : ResolvedKey{found, {}};
  }

 private:
  void count_evidence() {
    for (std::size_t row = 0; row < keys_.size(); ++row) {
      const KeyReadings& key = keys_[row];
      keyed_ += key.blank ? 0 : 1;
      if (!key.text.empty())
        ++(points_somewhere(key) ? both_ : texts_);
      else if (points_somewhere(key))
        ++(key.is_number ? numbers_ : letters_);
      else if (!key.blank && key.certain.empty() && !names_a_place(rows_[row]))
        ++unnamed_;
    }
  }

  // kAny when it stays in doubt.
  KeyForm form_of(std::size_t row) const {
    const KeyReadings& key = keys_[row];
    if (column_.form != KeyForm::kAny) return column_.form;
    if (!points_somewhere(key)) return KeyForm::kText;
    const std::size_t places = key.is_number ? numbers_ : letters_;
    const std::size_t others = key.is_number ? letters_ : numbers_;
    if (key.text.empty()) {
      // Among texts, "3" beside the options 2, 4 and 6 is a slip, and not the third.
      const bool is_suspect = (key.like_options || key.is_run) && texts_ >= places;
      // Where most keys are no option's text, the options may be the wrong answers alone.
      const bool is_answer = unnamed_ > letters_ + numbers_ && (key.like_options || unnamed_ > 1);
      return is_suspect || is_answer ? KeyForm::kText : KeyForm::kPosition;
    }
    if (key.text == key.letters) return KeyForm::kText;
    if (proves(texts_, places, texts_ + both_)) return KeyForm::kText;
    if (proves(places, texts_, places + both_)) return KeyForm::kPosition;
    if (others > 0 || (texts_ > 0 && places > 0)) return KeyForm::kAny;
    if (key.is_number && column_.base) return KeyForm::kPosition;
    if (const KeyForm hint = field_named(column_.name).form; hint != KeyForm::kAny) return hint;
    if (key.is_number && column_.usual_base) return KeyForm::kPosition;
    if (key.is_number && key.numbers[0].empty() && key.numbers[1] == key.text)
      return KeyForm::kText;
    throw Error(fmt::format(
        "the key {1} on line {0} may be the text of an option or its place, and no other row "
        "settles it; add --map {2} or {3}",
        rows_[row].origin.line, quote(key_as_typed(rows_[row])), quote("key_text=" + column_.name),
        key.is_number ? "--key-base 0 or 1" : "--map " + quote("key_letter=" + column_.name)));
  }

  bool is_counted(std::size_t row) const {
    return forms_[row] == KeyForm::kPosition && keys_[row].is_number &&
           points_somewhere(keys_[row]);
  }

  // For each base, the rows that fit only that one.
  using Witnesses = std::array<std::vector<std::size_t>, 2>;

  void settle_base() {
    std::vector<std::size_t> counted;
    Witnesses only;
    for (std::size_t row = 0; row < keys_.size(); ++row) {
      if (!is_counted(row)) continue;
      counted.push_back(row);
      const KeyReadings& key = keys_[row];
      if (key.tells_base && key.numbers[1].empty()) only[0].push_back(row);
      if (key.tells_base && key.numbers[0].empty()) only[1].push_back(row);
    }
    if (counted.empty()) return;
    const std::optional<int> proven = proven_base(only, counted.size());
    std::optional<int> stated = base_in_name(column_.name);
    if (!stated) stated = column_.usual_base;
    const bool is_stray = counted.size() * 4 < keyed_;
    if (column_.base) {
      base_ = column_.base;
    } else if (stated) {
      if (!proven || proven == stated) base_ = stated;
    } else if (!is_stray || counted.size() > 1) {
      const std::optional<int> shared =
          shared_base({counted.size(), {only[0].size(), only[1].size()}});
      base_ = proven ? proven : shared;
    }
    // A few numbers among other keys become drafts, and do not hold up the rest.
    if (base_ || is_stray) return;
    throw Error(
        fmt::format("the keys are numbers, and {}; add --key-base 1 if 1 means the first option, "
                    "or --key-base 0 if 0 does",
                    why_base_is_open(only)));
  }

  // One key to the contrary is enough to ask, since a whole file may count the other way.
  std::optional<int> shared_base(const SharedBases::Tally& own) const {
    if (column_.shared == nullptr) return std::nullopt;
    const auto all = column_.shared->exchange(column_.layout + '\n' + column_.name, own);
    const std::size_t base = all.only[0] > 0 ? 0 : 1;
    if (all.only[1 - base] > 0 || !proves(all.only[base], 0, all.keys, kBaseReach[base]))
      return std::nullopt;
    return static_cast<int>(base);
  }

  // Throws Error when the rows prove --key-base wrong.
  std::optional<int> proven_base(const Witnesses& only, std::size_t counted) const {
    constexpr std::size_t kWitnessesAgainstFlag = 3;
    for (const int base : {0, 1}) {
      const auto& witnesses = only[base == 0 ? 0 : 1];
      const std::size_t against = only[base == 0 ? 1 : 0].size();
      // One witness is enough where the options are numbered the same way, or an index is 0.
      const bool is_index = base == 0 && contains(ascii_lower(column_.name), "index");
      const bool is_seconded =
          !witnesses.empty() && against == 0 && (is_index || first_label(witnesses[0]) == base);
      if (!proves(witnesses.size(), against, counted, kBaseReach[base == 0 ? 0 : 1]) &&
          !is_seconded)
        continue;
      if (column_.base == 1 - base && witnesses.size() >= kWitnessesAgainstFlag) {
        throw Error(
            fmt::format("{}, one of {} that do not fit --key-base {}; these keys count from {}",
                        example(witnesses[0]), witnesses.size(), 1 - base, base));
      }
      return base;
    }
    return std::nullopt;
  }

  std::string why_base_is_open(const Witnesses& only) const {
    if (only[0].empty() && only[1].empty())
      return "nothing shows whether they count from 0 or from 1";
    if (!only[0].empty() && !only[1].empty())
      return fmt::format("they disagree: {}, and {}", example(only[0][0]), example(only[1][0]));
    return fmt::format("too few show where they count from ({}, which may be a slip)",
                       example(only[only[0].empty() ? 1 : 0][0]));
  }

  std::string example(std::size_t row) const {
    return fmt::format("line {} has the key {}", rows_[row].origin.line,
                       quote(key_as_typed(rows_[row])));
  }

  std::optional<int> first_label(std::size_t row) const {
    if (rows_[row].labels.empty()) return std::nullopt;
    const FieldName name = field_named(rows_[row].labels[0]);
    return name.lettered ? std::nullopt : name.slot;
  }

  std::span<const RawKey> rows_;
  const KeyColumn& column_;
  std::vector<KeyReadings> keys_;
  std::vector<KeyForm> forms_;
  std::optional<int> base_;
  std::size_t keyed_ = 0;
  // Rows that can be read only as texts, letters or numbers, and those that fit a text and a place.
  std::size_t texts_ = 0, letters_ = 0, numbers_ = 0, both_ = 0;
  std::size_t unnamed_ = 0;  // Rows that fit no reading.
};

}  // namespace

std::vector<ResolvedKey> resolve_keys(std::span<const RawKey> rows, const KeyColumn& column) {
  const KeyResolver resolver(rows, column);
  std::vector<ResolvedKey> keys;
  keys.reserve(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) keys.push_back(resolver.resolve(row));
  return keys;
}

void apply_key(Item& item, const RawKey& raw, const ResolvedKey& key) {
  for (const std::size_t position : key.correct) item.options.at(position).correct = true;
  if (key.doubt.empty()) return;
  item.doubts.add(Doubt::kKey, key.doubt);
  add_extra(item, "key", key_as_typed(raw));
}

std::vector<std::string> true_false_options(std::string_view key) {
  // The options, and then other ways to write either.
  constexpr std::array kPairs = {"True False",     "Yes No",           "Verdadero Falso",
                                 "Vrai Faux",      "Verdadeiro Falso", "Wahr Falsch",
                                 "Richtig Falsch", "Certo Errado",     "正确 错误 √ ×",
                                 "对 错",          "正確 錯誤",        "是 否"};
  const std::string word = plain_letters(trim(key));
  for (const std::string_view pair : kPairs) {
    const auto words = split(pair, ' ');
    if (std::ranges::any_of(words, [&](auto one) { return plain_letters(one) == word; })) {
      return {std::string(words[0]), std::string(words[1])};
    }
  }
  return {};
}

}  // namespace qbank::importing
