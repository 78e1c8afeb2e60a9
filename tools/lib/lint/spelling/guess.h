#pragma once

#include <string>
#include <string_view>

#include "lint/spelling/bank_words.h"

namespace qbank::lint {

struct Guess {
  std::string meant;         // One word or two. Empty if nothing is near.
  int evidence = 0;          // In points, each of which about doubles the odds of a typo.
  bool is_known = false;     // As a misspelling.
  bool is_dominant = false;  // The bank has what was meant many times as often.
};

// What an unlisted word, in small letters, was most likely meant to be.
Guess guess_meant(std::string_view word, const BankWords& bank);

}  // namespace qbank::lint
