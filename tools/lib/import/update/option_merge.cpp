#include <fmt/format.h>
#include <fmt/ranges.h>

#include "import/table/value_words.h"
#include "import/update/merge.h"
#include "import/update/option_order.h"
#include "support/position_letter.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

std::string listed_texts(const std::vector<std::string>& texts) {
  return fmt::format("{}", fmt::join(texts, " | "));
}

std::string listed_options(std::span<const Option> options, bool only_keys) {
  std::vector<std::string> texts;
  for (const Option& option : options) {
    if (option.correct || !only_keys) texts.push_back(option.text.value);
  }
  return listed_texts(texts);
}

// A key is a set of options, and never their letters.
class OptionMerger {
 public:
  // With `takes_row`, `base` is the bank's, and the row is taken as it reads.
  OptionMerger(const MergeSides& sides, std::vector<formats::RememberedOption> base, bool takes_row)
      : sides_(sides),
        base_(std::move(base)),
        bank_(sides.question.options),
        takes_row_(takes_row),
        is_blind_(!sides.memory.has_answers),
        pairs_(pair_options(sides.row, base_, bank_)) {}

  void run() {
    read_key();
    read_pins();
    find_stray_rationale();
    if (!merge.fault.empty()) return;
    if (!takes_row_) doubt_moves();
    merge_key();
    for (const OptionPair& pair : pairs_) merge_option(pair);
    const bool is_reshaped = key_is_edited_ || std::ranges::any_of(pairs_, [](auto& pair) {
                               return pair.base.has_value() != pair.letter.has_value();
                             });
    is_held |= is_reshaped && has_lost_option_;
    if (is_held) hold();
  }

  // Leaves the options as the bank has them.
  void hold() {
    is_held = true;
    merge.changes.clear();
    options.clear();
    for (const OptionPair& pair : pairs_) {
      if (pair.bank) options.push_back({pair, bank_[*pair.bank]});
    }
  }

  // With a star before each key.
  std::string row_as_it_reads() const {
    std::vector<std::string> texts;
    for (const OptionPair& pair : pairs_) {
      if (pair.letter) texts.push_back((is_wanted(pair) ? "*" : "") + shown_text(pair));
    }
    return listed_texts(texts);
  }

  bool moves_key() const { return key_is_edited_ && !is_held && !has_bank_key(); }

  // Whether the key that stays is not the row's. One that the bank has reworded is the same.
  bool keeps_other_key() const {
    if (is_blind_ || (key_is_edited_ && !is_held)) return false;
    return any_pair([&](Pair pair) {
      const bool may_be_reworded = pair.bank ? !pair.base && !pair.letter : base_of(pair).correct;
      return !may_be_reworded && is_wanted(pair) != is_bank_key(pair);
    });
  }

  Merge merge;
  std::vector<MergedOption> options;  // In no order.
  bool is_held = false;

 private:
  using Pair = const OptionPair&;

  formats::RememberedOption base_of(Pair pair) const {
    return pair.base ? base_[*pair.base] : formats::RememberedOption{};
  }

  std::string shown_text(Pair pair) const {
    return pair.text.value_or(pair.bank ? bank_[*pair.bank].text.value : "");
  }

  bool is_reworded(Pair pair) const {
    return pair.text && formats::cell_digest(*pair.text) != base_of(pair).text;
  }

  bool bank_has_reworded(Pair pair) const {
    if (!pair.bank) return pair.base.has_value();
    const std::string& text = bank_[*pair.bank].text.value;
    return formats::cell_digest(text) != base_of(pair).text && pair.text != text;
  }

  bool is_bank_key(Pair pair) const { return pair.bank && bank_[*pair.bank].correct; }

  bool is_wanted(Pair pair) const {
    return pair.letter && (key_ ? (*key_ & option_bit(*pair.letter)) != 0 : base_of(pair).correct);
  }

  template <typename Test>
  bool any_pair(Test test) const {
    return std::ranges::any_of(pairs_, test);
  }

  bool has_bank_key() const {
    return !any_pair([&](Pair pair) { return is_wanted(pair) != is_bank_key(pair); });
  }

  bool has_moves() const {
    return any_pair([](Pair pair) { return pair.base && pair.letter && pair.base != pair.letter; });
  }

  void read_key() {
    const std::string* cell = sides_.row.text("key");
    if (cell == nullptr || (is_blind_ && is_blank(*cell))) return;
    key_ = key_letters(*cell);
    OptionMask filled = 0;
    for (Pair pair : pairs_) filled |= pair.letter ? option_bit(*pair.letter) : 0;
    if (!key_) {
      merge.fault = fmt::format("its key {} is not letters, such as 'B' or 'A, C'", quote(*cell));
    } else if ((*key_ & ~filled) != 0) {
      merge.fault = fmt::format("its key {} names an empty option", quote(*cell));
    }
    key_is_edited_ = any_pair([&](Pair pair) { return is_wanted(pair) != base_of(pair).correct; });
  }

  // Pins that were left where they stood go with their options.
  void read_pins() {
    bool is_edited = takes_row_;
    for (std::size_t i = 0; i < kMaxOptions; ++i) {
      const std::string* cell = sides_.row.text(formats::option_column("pin", i));
      if (cell == nullptr) continue;
      const std::optional<bool> pin = is_blank(*cell) ? false : truth_of(*cell);
      if (!pin) merge.fault = fmt::format("its pin {} is neither yes nor no", quote(*cell));
      pins_[i] = pin.value_or(false);
      is_edited |= pins_[i] != (i < base_.size() && base_[i].pin);
    }
    if (!is_edited) pins_.clear();
  }

  // One that an emptied option has left behind goes with it.
  void find_stray_rationale() {
    for (std::size_t i = 0; i < kMaxOptions && !takes_row_; ++i) {
      const std::string column = formats::option_column("rationale", i);
      const std::string* cell = sides_.row.text(column);
      if (cell == nullptr || is_blank(*cell) || any_pair([&](Pair one) { return one.letter == i; }))
        continue;
      if (std::ranges::find(base_, formats::cell_digest(*cell),
                            &formats::RememberedOption::rationale) == base_.end()) {
        merge.warnings.push_back(fmt::format("its {} has no option, and is not taken", column));
      }
    }
  }

  void doubt(std::string_view why) {
    if (is_held) return;
    is_held = true;
    std::vector<std::string> texts;
    for (const Option& option : bank_)
      texts.push_back((option.correct ? "*" : "") + option.text.value);
    merge.conflicts.push_back({"options", listed_texts(texts), row_as_it_reads()});
    merge.warnings.emplace_back(why);
  }

  // Whoever moves texts between cells may forget what stands beside them.
  void doubt_moves() {
    OptionMask letters = 0;
    for (std::size_t i = 0; i < base_.size(); ++i) letters |= base_[i].correct ? option_bit(i) : 0;
    const bool is_shifted = has_moves() && any_pair([](Pair pair) {
                              return pair.base.has_value() != pair.letter.has_value();
                            });
    const bool may_be_other =
        any_pair([&](Pair pair) { return is_shifted && is_wanted(pair) && is_reworded(pair); });
    if (key_ == letters && (key_is_edited_ || may_be_other))
      doubt("its options were moved and its key was not, so that it names another option");
    for (Pair pair : pairs_) {
      if (!pair.letter || !pair.rationale || pair.letter == pair.base) continue;
      const std::string digest = formats::cell_digest(*pair.rationale);
      const std::string stood = *pair.letter < base_.size() ? base_[*pair.letter].rationale : "";
      if (digest == stood && digest != base_of(pair).rationale)
        doubt("its options were moved and their rationales were not");
    }
  }

  // Someone who saw no key may have written another answer over it.
  bool may_replace_key(Pair pair) const {
    if (key_ || !is_bank_key(pair) || !is_reworded(pair) || sides_.prefer_sheet) return false;
    const std::string& text = bank_[pair.bank.value_or(0)].text.value;
    return has_moves() || !closest(shown_text(pair), {text});
  }

  void merge_key() {
    const bool agrees = has_bank_key();
    const auto bank_has_changed = [&](Pair pair) {
      return is_bank_key(pair) != base_of(pair).correct;
    };
    const auto is_in_doubt = [&](Pair pair) {
      if (key_is_edited_ && !agrees) {
        return (bank_has_changed(pair) && !is_blind_) || (is_blind_ && is_bank_key(pair)) ||
               ((is_wanted(pair) || is_bank_key(pair)) && bank_has_reworded(pair));
      }
      const bool is_touched = pair.base && pair.bank && (!pair.letter || is_reworded(pair)) &&
                              pair.text != bank_[*pair.bank].text.value;
      return is_touched &&
             ((bank_has_changed(pair) && !is_blind_ && !agrees) || may_replace_key(pair));
    };
    if (is_held || (takes_row_ && key_)) return;
    const std::string_view unseen = moves_key() ? asked_otherwise_in_bank(sides_) : "";
    if (unseen.empty() && !any_pair(is_in_doubt)) return;
    if (!unseen.empty()) {
      merge.warnings.push_back(
          fmt::format("the sheet's key was chosen before the bank changed the {}, which may now "
                      "ask something else",
                      unseen));
    }
    std::vector<std::string> wanted;
    for (Pair pair : pairs_) {
      if (key_ ? is_wanted(pair) : is_in_doubt(pair)) wanted.push_back(shown_text(pair));
    }
    merge.conflicts.push_back({"key", listed_options(bank_, true), listed_texts(wanted)});
    is_held = true;
  }

  // For an option that the bank has removed, or changed past knowing.
  std::string unknown_to_row() const {
    std::vector<std::string> texts;
    for (Pair pair : pairs_) {
      if (!pair.base && !pair.letter && pair.bank) texts.push_back(bank_[*pair.bank].text.value);
    }
    return listed_texts(texts);
  }

  // Returns false for a conflict.
  bool merge_text(std::string_view name, Pair pair, const std::optional<std::string>& cell,
                  const std::string& base, Text& text) {
    if (!cell || *cell == text.value || formats::cell_digest(*cell) == base) return true;
    const bool is_lost = pair.base && !pair.bank;
    const bool is_conflict = is_lost || (pair.bank && formats::cell_digest(text.value) != base);
    (is_conflict ? merge.conflicts : merge.changes)
        .push_back({formats::option_column(name, pair.letter.value_or(0)),
                    is_lost && name == "option" ? unknown_to_row() : text.value, *cell});
    if (!is_conflict) text = {*cell, layout_of(*cell, name == "option")};
    return !is_conflict;
  }

  void remove_option(Pair pair, const Option& option) {
    const std::string column = formats::option_column("option", pair.base.value_or(0));
    const bool is_changed =
        bank_has_reworded(pair) ||
        (!is_blind_ && formats::cell_digest(option.rationale.value) != base_of(pair).rationale);
    (is_changed ? merge.conflicts : merge.changes).push_back({column, option.text.value, ""});
    is_held |= is_changed;
  }

  void merge_option(Pair pair) {
    const formats::RememberedOption base = base_of(pair);
    Option option = pair.bank ? bank_[*pair.bank] : Option{};
    if (pair.base && !pair.letter) {
      if (pair.bank) return remove_option(pair, option);
      if (const std::string other = unknown_to_row(); !other.empty()) {
        merge.warnings.push_back(
            fmt::format("the option that it removes is not in the bank, where {} is new and stays",
                        quote(other)));
      }
      return;
    }
    const bool has_text = merge_text("option", pair, pair.text, base.text, option.text);
    has_lost_option_ |= !has_text;
    // A rationale is written for its own option's words.
    const bool was_hidden = is_blind_ && pair.rationale == "";
    if (has_text && !was_hidden)
      merge_text("rationale", pair, pair.rationale, base.rationale, option.rationale);
    if (pair.base && !pair.bank) return;
    if (key_is_edited_) option.correct = is_wanted(pair);
    const auto pin = pair.letter ? pins_.find(*pair.letter) : pins_.end();
    if (pin != pins_.end() && pin->second != base.pin && pin->second != option.pin) {
      option.pin = pin->second;
      merge.changes.push_back({formats::option_column("pin", pin->first), option.pin ? "no" : "yes",
                               option.pin ? "yes" : "no"});
    }
    options.push_back({pair, std::move(option)});
  }

  const MergeSides& sides_;
  const std::vector<formats::RememberedOption> base_;
  const std::vector<Option>& bank_;
  const bool takes_row_;
  const bool is_blind_;
  const std::vector<OptionPair> pairs_;
  std::optional<OptionMask> key_;  // By the row's letters, if it has a key.
  std::map<std::size_t, bool> pins_;
  bool key_is_edited_ = false;
  bool has_lost_option_ = false;
};

void write_options(const std::vector<MergedOption>& options, const Question& question,
                   bank::QuestionEdit& edit) {
  bool is_rearranged = options.size() != question.options.size();
  for (std::size_t i = 0; i < options.size(); ++i) {
    const auto& [pair, option] = options[i];
    const Option old = pair.bank ? question.options[*pair.bank] : Option{};
    const auto set = [&](std::string_view name, bool is_changed, bool is_given, Json value) {
      if (!is_changed) return;
      edit.fields.push_back(
          {fmt::format("options/{}/{}", i, name), is_given ? std::move(value) : Json()});
    };
    set("text", option.text.value != old.text.value, true, option.text.value);
    set("correct", option.correct != old.correct, option.correct, true);
    set("pin", option.pin != old.pin, option.pin, true);
    set("rationale", option.rationale.value != old.rationale.value, !option.rationale.empty(),
        option.rationale.value);
    edit.options.push_back(pair.bank);
    is_rearranged |= pair.bank != i;
  }
  if (!is_rearranged) edit.options.clear();
}

// A type is changed for the sake of a key.
void hold_type(Merge& merge) {
  std::erase_if(merge.changes, [](const FieldValues& one) { return one.field == "type"; });
  std::erase_if(merge.edit.fields, [](const auto& one) { return one.path == "type"; });
}

std::string key_of_merged(const std::vector<MergedOption>& options) {
  std::vector<std::string> texts;
  for (const MergedOption& one : options) {
    if (one.option.correct) texts.push_back(one.option.text.value);
  }
  return listed_texts(texts);
}

bool changes_key(const std::vector<MergedOption>& options, const Question& question) {
  auto keys = std::ranges::count_if(question.options, &Option::correct);
  for (const auto& [pair, option] : options) {
    if (!option.correct) continue;
    if (!pair.bank || !question.options[*pair.bank].correct ||
        question.options[*pair.bank].text.value != option.text.value) {
      return true;
    }
    --keys;
  }
  return keys != 0;
}

// Returns whether there is neither a conflict nor a fault.
bool run_merger(OptionMerger& merger, const MergeSides& sides, const Question& merged,
                bool takes_row) {
  merger.run();
  if (!merger.merge.fault.empty()) return false;
  if (!merger.is_held && !order_options(sides, merged, takes_row, merger.options, merger.merge))
    merger.hold();
  if (merger.is_held) {
    std::ranges::sort(merger.options, {}, [](const MergedOption& one) { return one.pair.bank; });
  }
  if (changes_key(merger.options, sides.question)) {
    merger.merge.changes.insert(
        merger.merge.changes.begin(),
        {"key", listed_options(sides.question.options, true), key_of_merged(merger.options)});
  }
  return merger.merge.conflicts.empty();
}

}  // namespace

formats::RowMemory present_memory(const Question& question, const lint::OrderJudge& judge) {
  Question exported = question;
  judge.settle(exported);
  if (exported.shuffle) sort_unpinned_options(exported.options);
  return formats::memory_of(exported, true);
}

void merge_options(const MergeSides& sides, Question merged, Merge& merge) {
  std::optional<OptionMerger> merger;
  if (sides.row.memory) merger.emplace(sides, sides.memory.options, false);
  if (!merger || !run_merger(*merger, sides, merged, false)) {
    // There is no conflict if the bank has come to read as the row does.
    OptionMerger whole(
        sides, placed_as_in_row(sides.row, present_memory(sides.question, sides.judge).options),
        true);
    const bool is_clean = run_merger(whole, sides, merged, true);
    if (!merger || (is_clean && (sides.prefer_sheet || whole.merge.changes.empty())))
      merger.emplace(std::move(whole));
  }
  Merge& own = merger->merge;
  if (!own.fault.empty()) {
    merge.fault = std::move(own.fault);
    return;
  }
  if (merger->is_held) {
    hold_type(merge);
    own.warnings.emplace_back("its options, rationales and key all stay as they are");
  }
  std::ranges::move(own.changes, std::back_inserter(merge.changes));
  std::ranges::move(own.conflicts, std::back_inserter(merge.conflicts));
  std::ranges::move(own.warnings, std::back_inserter(merge.warnings));
  if (merger->keeps_other_key())
    doubt_texts_for_other_key(sides, quote(listed_options(sides.question.options, true)), merge);
  if (merger->moves_key() && (sides.row.memory || sides.prefer_sheet))
    doubt_feedback_for_old_key(sides.question, merge);
  write_options(merger->options, sides.question, merge.edit);
  if (merger->options.empty()) merge.fault = "it has no options";
  if (!merge.changes.empty()) check_letters(sides, std::move(merged), merger->options, merge);
}

}  // namespace qbank::importing
