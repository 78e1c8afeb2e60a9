#include "lint/spelling/guess.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "support/ascii.h"
#include "support/word_list.h"

namespace qbank::lint {
namespace {

enum class Slip : std::uint8_t { kSwapped, kDoubling, kMissing, kExtra, kReplaced };

bool is_vowel_letter(char c) {
  return std::string_view("aeiouy").find(c) != std::string_view::npos;
}

// They sound or look alike, or are neighbours on the keyboard.
bool are_confused(char a, char b) {
  static constexpr std::array<std::string_view, 9> kAlike{"aeiouy", "csz", "ck", "dt", "mn",
                                                          "il",     "bp",  "gj", "fv"};
  const auto has_both = [&](std::string_view group) {
    return group.find(a) != std::string_view::npos && group.find(b) != std::string_view::npos;
  };
  static constexpr std::string_view kKeys = "qwertyuiop asdfghjkl  zxcvbnm";
  const int apart = std::abs(static_cast<int>(kKeys.find(a)) - static_cast<int>(kKeys.find(b)));
  return apart == 1 || apart == 10 || apart == 11 || std::ranges::any_of(kAlike, has_both);
}

bool looks_latin(std::string_view word) {
  static constexpr std::array<std::string_view, 7> kEndings{"a",  "i",  "ae", "us",
                                                            "um", "is", "ens"};
  return std::ranges::any_of(kEndings, [&](std::string_view end) { return word.ends_with(end); });
}

// The lists lack many a term's other spelling, such as "datacentre" and "tokenised".
bool is_other_spelling(std::string_view word, const BankWords& bank) {
  static constexpr std::array<std::array<std::string_view, 2>, 9> kSpellings{{
      {"centre", "center"},
      {"metre", "meter"},
      {"fibre", "fiber"},
      {"colour", "color"},
      {"viour", "vior"},
      {"bour", "bor"},
      {"isation", "ization"},
      {"ise", "ize"},
      {"ising", "izing"},
  }};
  const auto is_word_with = [&](std::string_view own, std::string_view other) {
    const std::size_t at = word.rfind(own);
    if (at == std::string_view::npos || at < 3) return false;
    const std::string twin = std::string(word).replace(at, own.size(), other);
    const Frequency frequency = frequency_of(twin);
    // A usual word is listed in each of its spellings, so "surprize" is none.
    return frequency == Frequency::kRare ||
           (frequency == Frequency::kUnlisted && bank.uses(hash_of_letters(twin)) > 0);
  };
  return std::ranges::any_of(kSpellings, [&](const auto& pair) {
    return is_word_with(pair[0], pair[1]) || is_word_with(pair[1], pair[0]);
  });
}

// Whether the word is another, no rarer than `rarest`, with this ending.
bool has_ending(std::string_view word, std::string_view ending,
                Frequency rarest = Frequency::kUsual) {
  const auto is_stem = [&](std::string_view stem) { return frequency_of(stem) <= rarest; };
  if (word.size() < ending.size() + 3 || !word.ends_with(ending)) return false;
  const std::string stem(word.substr(0, word.size() - ending.size()));
  if (!is_vowel_letter(ending[0])) return stem.back() != 's' && stem.back() != 'y' && is_stem(stem);
  const bool is_doubled = stem.back() == stem[stem.size() - 2];
  return (stem.back() != 'e' && is_stem(stem)) || is_stem(stem + 'e') ||
         (is_doubled && is_stem(stem.substr(0, stem.size() - 1)));
}

// Points against a word that is made as new words are: "preload", "templated", "keystore".
int coinage_points(std::string_view word) {
  for (const std::string_view prefix :
       split("un re de pre sub non mis over under multi co anti auto inter micro", ' ')) {
    if (word.size() >= prefix.size() + 4 && word.starts_with(prefix) &&
        frequency_of(word.substr(prefix.size())) <= Frequency::kUsual) {
      return 4;
    }
  }
  for (const std::string_view ending :
       split("s ed ing er ers or able ly ness less ful ish ize ism ist y al ic", ' ')) {
    if (has_ending(word, ending)) return 4;
    if (has_ending(word, ending, Frequency::kRare)) return 3;
  }
  for (std::size_t at = 3; at + 3 <= word.size(); ++at) {
    if (frequency_of(word.substr(0, at)) <= Frequency::kUsual &&
        frequency_of(word.substr(at)) <= Frequency::kUsual) {
      return 2;
    }
  }
  return 0;
}

class Guesser {
 public:
  Guesser(std::string_view word, const BankWords& bank)
      : word_(word),
        bank_(bank),
        uses_(std::max<std::size_t>(bank.uses(hash_of_letters(word)), 1)) {}

  Guess guess() {
    for (std::size_t at = 0; at <= word_.size(); ++at) try_slips_at(at);
    for (std::size_t at = 1; at + 1 < word_.size(); ++at) try_space_at(at);
    return best_;
  }

 private:
  void try_slips_at(std::size_t at) {
    try_each_letter(at, 0, Slip::kMissing);
    if (at == word_.size()) return;
    try_each_letter(at, 1, Slip::kReplaced);
    std::string meant(word_);
    if (at + 1 < word_.size()) {
      std::swap(meant[at], meant[at + 1]);
      weigh(meant, Slip::kSwapped, at);
      meant = word_;
    }
    weigh(meant.erase(at, 1), is_doubled(word_, at) ? Slip::kDoubling : Slip::kExtra, at);
  }

  // Puts each letter in place of `replaced` letters.
  void try_each_letter(std::size_t at, std::size_t replaced, Slip slip) {
    std::string meant(word_);
    meant.replace(at, replaced, 1, 'a');
    // All letters are tried in registers, and the text is touched only for a likely one.
    const std::size_t own = at / kBlockSize;
    std::uint64_t before = 0;
    for (std::size_t i = 0; i < own; ++i)
      before = hash_with_block(before, block_at(meant, i * kBlockSize));
    std::uint64_t block = block_at(meant, own * kBlockSize);
    for (char letter = 'a'; letter <= 'z';
         ++letter, block += std::uint64_t{1} << (at % kBlockSize * 8)) {
      std::uint64_t hash = hash_with_block(before, block);
      for (std::size_t i = (own + 1) * kBlockSize; i <= meant.size(); i += kBlockSize) {
        hash = hash_with_block(hash, block_at(meant, i));
      }
      if (!bank_.may_be_meant(hash)) continue;
      meant[at] = letter;
      weigh(meant, slip == Slip::kMissing && is_doubled(meant, at) ? Slip::kDoubling : slip, at);
    }
  }

  static bool is_doubled(std::string_view word, std::size_t at) {
    return (at > 0 && word[at - 1] == word[at]) ||
           (at + 1 < word.size() && word[at + 1] == word[at]);
  }

  void weigh(const std::string& meant, Slip slip, std::size_t at) {
    const std::uint64_t hash = hash_of_letters(meant);
    if (!bank_.may_be_meant(hash) || meant == word_ || meant.size() < 3) return;
    const Frequency frequency = frequency_of(meant);
    const std::size_t uses = bank_.uses(hash);
    if (frequency == Frequency::kRare && uses == 0) return;
    const bool is_frequent = uses >= 5 && uses >= 4 * uses_;
    const BankTerm* term = frequency == Frequency::kUnlisted ? bank_.term(hash) : nullptr;
    if (frequency == Frequency::kUnlisted && (term == nullptr || !is_frequent)) return;
    if (term != nullptr && !term->is_own && term->questions < 3) return;

    static constexpr std::array kForFrequency{2, 1, 0, -1, -1};
    int points = length_points() + slip_points(meant, slip, at) +
                 kForFrequency.at(static_cast<std::size_t>(frequency));
    points += is_frequent ? 3 : uses >= uses_ ? 2 : 0;
    if (slip != Slip::kSwapped && slip != Slip::kDoubling) {
      if (!coinage_) coinage_ = coinage_points(word_);
      points -= *coinage_;
      // The lists lack many forms of rare words: "tachycardic" is no slip in "tachycardia".
      if (frequency >= Frequency::kRare && at + 1 >= word_.size() && !is_name(term)) points -= 2;
    }
    if (at > 0 && has_odd_letters(word_) && !has_odd_letters(meant)) {
      points += 2;
    }
    offer(term != nullptr ? std::string(term->usual_form().text) : meant, points, uses);
  }

  static bool is_name(const BankTerm* term) {
    return term != nullptr && term->usual_form().text[0] < 'a';
  }

  // The shorter a word is, the more words are near it by chance.
  int length_points() const {
    static constexpr std::array kForLength{-9, -9, -9, -5, -2, 0, 1, 2, 3, 4, 5};
    return kForLength.at(std::min(word_.size(), kForLength.size() - 1));
  }

  int slip_points(std::string_view meant, Slip slip, std::size_t at) const {
    if (slip == Slip::kDoubling) return 3;
    if (slip == Slip::kSwapped) return at == 0 ? 2 : 3;
    // Terms differ from words at their ends: "rsync", "systemd", "pneumoniae", "glandula".
    int points = at + 2 >= word_.size() && looks_latin(word_) ? -3 : 0;
    if (slip == Slip::kMissing) {
      const bool is_singular = at == word_.size() && meant.back() == 's';
      return points + (is_singular ? -4 : at == 0 ? 1 : 2);
    }
    if (slip == Slip::kExtra || are_confused(word_[at], meant[at])) ++points;
    if (at == 0) return points - 3;
    if (at + 1 < word_.size()) return points;
    if (slip == Slip::kExtra) return points - (word_.back() == 's' ? 5 : 2);
    return points - (is_vowel_letter(meant.back()) || word_.back() == 's' ? 2 : 1);
  }

  // Compounds such as "hostname" have no word like "the" in them, nor an ending in the middle.
  void try_space_at(std::size_t at) {
    static constexpr std::string_view kJoiners =
        "the of to and is are was were that which with from this these those have has been will "
        "would should must can be you your when what it an as for not";
    const std::string_view left = word_.substr(0, at);
    const std::string_view right = word_.substr(at);
    if (!bank_.may_be_meant(hash_of_letters(left)) || !bank_.may_be_meant(hash_of_letters(right))) {
      return;
    }
    const Frequency rarer = std::max(frequency_of(left), frequency_of(right));
    if (rarer > Frequency::kUsual) return;
    const bool left_joins = left == "a" || is_listed(left, kJoiners);
    const bool right_joins = is_listed(right, kJoiners);
    const std::string_view other = left_joins ? right : left;
    int points = length_points() + (rarer <= Frequency::kCommon ? 1 : 0);
    if (left_joins && right_joins) {
      points += 6;
    } else if (left_joins || right_joins) {
      if (other.size() < 4 || (right == "is" && (left.ends_with("al") || left.ends_with("ar")))) {
        return;
      }
      points += (word_.size() - other.size() > 2 || left == "of" || right == "of" ? 3 : 2) -
                (left == "a" ? 1 : 0) + (bank_.uses(hash_of_letters(other)) > uses_ ? 1 : 0);
    } else if (right.size() >= 4 && frequency_of(right) <= Frequency::kCommon &&
               is_inflected(left, right)) {
      points = length_points() + 1;
    } else {
      return;
    }
    if (coinage_points(word_) > 2) points -= 4;
    offer(std::string(left).append(" ").append(right), points, 0);
  }

  // In "whitespace" the s belongs to the right.
  static bool is_inflected(std::string_view left, std::string_view right) {
    if (left.size() < 5) return false;
    if (has_ending(left, "s")) return frequency_of("s" + std::string(right)) > Frequency::kUsual;
    return has_ending(left, "ed") || has_ending(left, "ing") || has_ending(left, "ly");
  }

  void offer(std::string meant, int points, std::size_t uses) {
    if (std::pair(points, uses) <= std::pair(best_.evidence, best_uses_)) return;
    best_ = {std::move(meant), points, false, uses >= 10 * uses_};
    best_uses_ = uses;
  }

  std::string_view word_;
  const BankWords& bank_;
  std::size_t uses_;
  std::optional<int> coinage_;
  Guess best_;
  std::size_t best_uses_ = 0;
};

}  // namespace

Guess guess_meant(std::string_view word, const BankWords& bank) {
  const std::string_view correction = known_correction(word);
  if (!correction.empty()) return {std::string(correction), 0, true};
  Guess guess = Guesser(word, bank).guess();
  return guess.meant.empty() || is_other_spelling(word, bank) ? Guess() : std::move(guess);
}

}  // namespace qbank::lint
