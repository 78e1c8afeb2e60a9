#include "lint/spelling/bank_words.h"

#include <algorithm>
#include <utility>

#include "support/ascii.h"
#include "support/words.h"

namespace qbank::lint {
namespace {

constexpr std::size_t kFirstSlots = std::size_t{1} << 12U;

// A word of the settings counts for more than any bank's use of another.
constexpr std::uint32_t kUsesOfOwnWord = 1'000'000;

}  // namespace

const BankTerm::Form& BankTerm::usual_form() const {
  return is_own ? forms[0] : *std::ranges::max_element(forms, {}, &Form::questions);
}

BankWords::BankWords(const std::vector<Record>& records, const std::vector<std::string>& own_words)
    : filter_(std::size_t{1} << (32 - kFilterShift)), slots_(kFirstSlots) {
  for (const std::uint32_t key : EnglishWords::get().slots()) {
    filter_[key >> kFilterShift] |= filter_bits(key);
  }
  for (const std::string& entry : own_words) {
    for (const std::string_view word : words_of(entry)) {
      if (std::ranges::all_of(word, is_ascii_letter)) add_term(word, kUsesOfOwnWord, true);
    }
  }
  for (const Record& record : records) {
    for (const std::uint32_t key : record.words.listed) count(key, 1);
    for (const Suspect& suspect : record.words.suspects) {
      if (suspect.kind == Suspect::Kind::kWord) add_term(suspect.text, suspect.count, false);
    }
  }
}

const BankTerm* BankWords::term(std::uint64_t hash) const {
  const auto found = terms_.find(hash);
  return found != terms_.end() ? &found->second : nullptr;
}

void BankWords::count(std::uint32_t key, std::uint32_t uses) {
  Slot& slot = slots_[place_of(key)];
  slot.uses += uses;
  if (std::exchange(slot.key, key) != 0) return;
  filter_[key >> kFilterShift] |= filter_bits(key);
  if (++taken_ * 2 <= slots_.size()) return;
  for (const Slot& old : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
    if (old.key != 0) slots_[place_of(old.key)] = old;
  }
}

void BankWords::add_term(std::string_view text, std::uint32_t uses, bool is_own) {
  constexpr std::size_t kMostForms = 16;
  const std::uint64_t hash = hash_of_letters(text);
  count(short_hash(hash), uses);
  BankTerm& term = terms_[hash];
  term.is_own |= is_own;
  ++term.questions;
  const auto form = std::ranges::find(term.forms, text, &BankTerm::Form::text);
  if (form != term.forms.end()) {
    ++form->questions;
    form->is_own |= is_own;
  } else if (term.forms.size() < kMostForms) {
    term.forms.push_back({text, 1, is_own});
  }
}

}  // namespace qbank::lint
