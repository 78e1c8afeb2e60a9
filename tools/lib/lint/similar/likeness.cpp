#include "lint/similar/likeness.h"

#include <algorithm>
#include <numeric>

#include "lint/similar/rewording.h"
#include "lint/similar/spelling.h"
#include "lint/similar/vocabulary.h"
#include "support/ascii.h"

namespace qbank::lint {
namespace {

// Lengths of a stem, in words.
constexpr std::size_t kShortStem = 3;
constexpr std::size_t kSpecificStem = 12;
constexpr std::size_t kLongStem = 20;

constexpr std::size_t kMostRewordedOptions = 3;
constexpr std::size_t kLongestExtendedOption = 100;  // In words.

// The options of two questions side by side.
struct Pairing {
  std::vector<std::size_t> only_a;  // Parts that have no partner.
  std::vector<std::size_t> only_b;
  bool key_moved = false;  // An option of both is correct in one only.
};

template <typename Same>
void pair_off(const Sketch& a, const Sketch& b, Pairing& pairing, Same same) {
  std::erase_if(pairing.only_a, [&](std::size_t i) {
    const auto partner = std::find_if(pairing.only_b.begin(), pairing.only_b.end(),
                                      [&](std::size_t j) { return same(i, j); });
    if (partner == pairing.only_b.end()) return false;
    pairing.key_moved |= a.parts[i].correct != b.parts[*partner].correct;
    pairing.only_b.erase(partner);
    return true;
  });
}

Pairing pair_options(const Sketch& a, const Sketch& b) {
  Pairing pairing{std::vector<std::size_t>(a.option_count()),
                  std::vector<std::size_t>(b.option_count())};
  std::iota(pairing.only_a.begin(), pairing.only_a.end(), 1);
  std::iota(pairing.only_b.begin(), pairing.only_b.end(), 1);
  // Options of one question can be equal as words, such as "Aa" and "aa", so keys pair first.
  pair_off(a, b, pairing, [&](std::size_t i, std::size_t j) {
    return a.parts[i].hash == b.parts[j].hash && a.parts[i].correct == b.parts[j].correct;
  });
  pair_off(a, b, pairing,
           [&](std::size_t i, std::size_t j) { return a.parts[i].hash == b.parts[j].hash; });
  if (pairing.only_a.size() > kMostRewordedOptions) return pairing;
  pair_off(a, b, pairing, [&](std::size_t i, std::size_t j) {
    const auto rewording = find_rewording(a.words(i), b.words(j));
    return rewording && !rewording->may_matter;
  });
  return pairing;
}

bool is_reworded_option(Words a, Words b) {
  const auto rewording = find_rewording(a, b);
  return rewording && (rewording->swaps * 3 <= std::min(a.length(), b.length()) ||
                       compare_spelling(a.text, b.text) != Spelling::kOther);
}

// "Safety" and "Safety and training": one key says more than the other, and nothing against it.
bool is_extended_option(Words shorter, Words longer) {
  if (shorter.kinds.size() > longer.kinds.size()) std::swap(shorter, longer);
  if (longer.kinds.size() > kLongestExtendedOption) return false;
  std::vector<std::string_view> missing;
  while (!shorter.empty()) missing.push_back(shorter.take_last().text);
  std::erase_if(missing, is_filler);
  const std::vector<std::string_view> shared = missing;
  while (!longer.empty()) {
    const Word word = longer.take_last();
    std::erase(missing, word.text);
    const bool changes_meaning =
        word.kind >= WordKind::kNumber || is_number_word(word.text) || is_negation(word.text);
    if (changes_meaning && !is_one_of(word.text, shared)) return false;
  }
  return !shared.empty() && missing.empty();
}

// Any two questions may share "true" and "false" and their key; few share four options by chance.
std::size_t swaps_allowed(std::size_t stem_length, std::size_t shared_options, bool replaced) {
  if (shared_options < 3 || replaced) return stem_length >= kLongStem ? 1 : 0;
  return stem_length >= kLongStem ? 2 : stem_length >= kShortStem ? 1 : 0;
}

// Whether the swaps leave something of the subject, as "What is a cell?" would not.
bool outweighs_swaps(Words stem, std::size_t swaps) {
  std::size_t telling = 0;
  while (!stem.empty() && telling < 2 * swaps) telling += is_filler(stem.take_last().text) ? 0 : 1;
  return telling == 2 * swaps;
}

// "Aa" and "AA", or "mW" and "MW", in stems whose longer words are written alike.
bool differ_in_case_of_symbols(Words a, Words b) {
  if (a.text != b.text) return false;
  bool differ = false;
  while (!a.empty()) {
    const Word word = a.take_last();
    const Word other = b.take_last();
    // A capital counts as a name once the full stop before it is gone.
    if (word.ends_clause != other.ends_clause && differ) return false;
    if (word.kind == other.kind) continue;
    if (word.text.size() > 2) return false;
    differ = true;
  }
  return differ;
}

std::uint64_t frame_of(const Sketch& a, const Sketch& b) {
  const std::string_view x = a.stem().text;
  const std::string_view y = b.stem().text;
  std::string_view head(x.begin(), std::mismatch(x.begin(), x.end(), y.begin(), y.end()).first);
  std::string_view tail(std::mismatch(x.rbegin(), x.rend(), y.rbegin(), y.rend()).first.base(),
                        x.end());
  head = head.substr(0, head.rfind(' ') + 1);
  tail.remove_prefix(std::min(tail.find(' '), tail.size()));
  const std::hash<std::string_view> hash;
  return mix_hash(mix_hash(a.hash_of_options(), hash(head)), hash(tail));
}

}  // namespace

Likeness compare_sketches(const Sketch& a, const Sketch& b) {
  if (a.exhibits != b.exhibits) return {};
  const std::optional<Rewording> stem =
      a.parts[0].hash == b.parts[0].hash ? Rewording() : find_rewording(a.stem(), b.stem());
  if (!stem) return {};
  const Pairing options = pair_options(a, b);
  if (options.only_a.size() > 1 || options.only_b.size() > 1) return {};

  const bool replaced = !options.only_a.empty() || !options.only_b.empty();
  const std::size_t shared = a.option_count() - options.only_a.size();
  const std::size_t length = std::min(a.stem().length(), b.stem().length());
  if (stem->swaps > swaps_allowed(length, shared, replaced) || stem->typos > 2 + length / 10 ||
      (shared < 3 && stem->runs_into_text) || (shared < 2 && stem->may_matter)) {
    return {};
  }

  if (!outweighs_swaps(a.stem(), stem->swaps) || !outweighs_swaps(b.stem(), stem->swaps)) return {};

  const bool has_keys = a.has_key && b.has_key;
  const bool new_key_a = !options.only_a.empty() && a.parts[options.only_a[0]].correct;
  const bool new_key_b = !options.only_b.empty() && b.parts[options.only_b[0]].correct;
  const bool key_reworded =
      new_key_a && new_key_b &&
      is_reworded_option(a.words(options.only_a[0]), b.words(options.only_b[0]));
  const bool key_replaced = has_keys && (new_key_a || new_key_b) && !key_reworded;
  // "Which is a prime?" can be asked again with the same distractors.
  if (key_replaced && !options.key_moved && (length < kSpecificStem || shared < 2)) return {};

  Likeness likeness;
  likeness.keys_disagree = has_keys && (options.key_moved || key_replaced);
  // A change that moves the key is taken for the point of a deliberate pair.
  likeness.is_copy = !likeness.keys_disagree || (!stem->may_matter && a.notation == b.notation &&
                                                 !differ_in_case_of_symbols(a.stem(), b.stem()));
  if (likeness.is_copy && new_key_a && new_key_b && !options.key_moved &&
      is_extended_option(a.words(options.only_a[0]), b.words(options.only_b[0]))) {
    likeness.keys_disagree = false;
  }
  if (stem->swaps > 0) likeness.frame = frame_of(a, b);
  return likeness;
}

}  // namespace qbank::lint
