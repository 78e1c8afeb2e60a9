#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lint/record.h"
#include "lint/spelling/word_lists.h"

namespace qbank::lint {

// A word of the bank that is in no list, in all its letter cases.
struct BankTerm {
  struct Form {
    std::string_view text;
    std::size_t questions = 0;
    bool is_own = false;
  };

  std::size_t questions = 0;
  std::vector<Form> forms;
  bool is_own = false;  // The settings name it.

  // The one in most questions, or as the settings write it.
  const Form& usual_form() const;
};

// How often a bank uses each word. It views the records and the bank's own words.
class BankWords {
 public:
  BankWords(const std::vector<Record>& records, const std::vector<std::string>& own_words);

  const BankTerm* term(std::uint64_t hash) const;
  std::size_t uses(std::uint64_t hash) const { return slots_[place_of(short_hash(hash))].uses; }

  // True for each word that the bank uses or that is not rare, and for hardly any other.
  bool may_be_meant(std::uint64_t hash) const {
    const std::uint64_t bits = filter_bits(short_hash(hash));
    return (filter_[short_hash(hash) >> kFilterShift] & bits) == bits;
  }

 private:
  static constexpr unsigned kFilterShift = 18;

  static std::uint64_t filter_bits(std::uint32_t key) {
    return std::uint64_t{1} << (key >> 2U) % 64 | std::uint64_t{1} << (key >> 8U) % 64;
  }

  struct Slot {
    std::uint32_t key = 0;
    std::uint32_t uses = 0;
  };

  std::size_t place_of(std::uint32_t key) const {
    std::size_t at = key & (slots_.size() - 1);
    while (slots_[at].key != key && slots_[at].key != 0) at = (at + 1) & (slots_.size() - 1);
    return at;
  }
  void count(std::uint32_t key, std::uint32_t uses);
  void add_term(std::string_view text, std::uint32_t uses, bool is_own);

  std::vector<std::uint64_t> filter_;  // A Bloom filter, with both bits of a key in one element.
  std::vector<Slot> slots_;            // A power of two, at most half of them taken.
  std::size_t taken_ = 0;
  std::unordered_map<std::uint64_t, BankTerm> terms_;
};

}  // namespace qbank::lint
