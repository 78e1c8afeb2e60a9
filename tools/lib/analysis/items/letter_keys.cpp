#include "analysis/items/letter_keys.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

namespace qbank::analysis {
namespace {

// Odds of about 250 to 1.
constexpr double kPlainEvidence = 5.5;
// Between two known keys the test is so cautious that odds of 20 to 1 are as safe.
constexpr double kStrayEvidence = 3;
// A lead that guessing seldom gives, nor the key of another form.
constexpr double kRealLead = 0.35;

double log_of_count(std::size_t count) { return std::log(static_cast<double>(count)); }

double log_mean_exp(std::span<const double> logs) {
  const double most = *std::ranges::max_element(logs);
  double sum = 0;
  for (const double one : logs) sum += std::exp(one - most);
  return most + std::log(sum) - log_of_count(logs.size());
}

// The evidence for "either", when `share` of the cases are of the second kind.
double log_blend(double first, double second, double share) {
  const double most = std::max(first, second);
  return most + std::log((1 - share) * std::exp(first - most) + share * std::exp(second - most));
}

// For `hits` of `count` having come at the rate `rate`, against the rate `usual`.
double evidence_for_rate(double hits, double count, double rate, double usual) {
  const double misses = count - hits;
  return (hits > 0 ? hits * std::log(rate / usual) : 0) +
         (misses > 0 ? misses * std::log((1 - rate) / (1 - usual)) : 0);
}

LetterScore score_row(const Letters& row, const LetterKey& key) {
  LetterScore score;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (row[i] != 0 && key.letters[i] != 0) score.add(row[i] == key.letters[i], key.chance[i]);
  }
  return score;
}

std::vector<double> evidence_by_key(const Letters& row, std::span<const LetterKey> keys) {
  std::vector<double> evidence;
  evidence.reserve(keys.size());
  for (const LetterKey& key : keys) evidence.push_back(score_row(row, key).evidence());
  return evidence;
}

// A row's scores on the questions where two keys differ.
struct KeyContest {
  KeyContest(const Letters& row, const LetterKey& own_key, const LetterKey& rival_key) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const OptionMask ours = own_key.letters[i];
      const OptionMask theirs = rival_key.letters[i];
      if (row[i] == 0 || ours == 0 || theirs == 0 || ours == theirs) continue;
      own.add(row[i] == ours, own_key.chance[i]);
      rival.add(row[i] == theirs, rival_key.chance[i]);
    }
  }

  // The own key gets every benefit of the doubt: the ability that suits it best, and `lure`, the
  // share of wrong answers that the rival's letters draw as distractors. So weak rows give none.
  double evidence_for_rival(double lure) const {
    if (own.given == 0) return 0;
    const double chance = own.by_chance / own.given;
    const double even = chance / (1 - chance);
    const double lured =
        lure > even ? evidence_for_rate(rival.right, own.given - own.right, lure, even) : 0;
    const double rate = std::max(chance, own.right / own.given);
    return rival.evidence() - evidence_for_rate(own.right, own.given, rate, chance) -
           std::max(0.0, lured);
  }

  LetterScore own;
  LetterScore rival;
};

// Measured on those who plainly know the own key.
double lure_of(const LetterKey& rival, const LetterKey& own, const LetterRows& sheet) {
  double lured = 1;
  double wrong = 3;
  for (const Letters* row : sheet) {
    const KeyContest contest(*row, own, rival);
    if (contest.own.lead() < kRealLead) continue;
    lured += contest.rival.right;
    wrong += contest.own.given - contest.own.right;
  }
  return lured / wrong;
}

// From each row's evidence to that for some of them: all, a half, a quarter and so on down to one.
double evidence_for_some(const std::vector<double>& rows) {
  std::vector<double> by_share{std::reduce(rows.begin(), rows.end())};
  for (std::size_t parts = 2; parts <= rows.size(); parts *= 2) {
    double& sum = by_share.emplace_back();
    for (const double row : rows) sum += log_blend(0, row, 1 / static_cast<double>(parts));
  }
  return log_mean_exp(by_share);
}

// A few wrong keys in the bank do not make another form, and nor does marking C all the way down.
bool could_be_another_form(const LetterKey& found, std::span<const LetterKey> keys) {
  constexpr double kFewestDifferences = 5;
  const auto is_like_key = [&](const LetterKey& key) {
    const LetterScore score = score_row(found.letters, key);
    return score.lead() > kRealLead || score.given - score.right < kFewestDifferences;
  };
  const auto is_mostly = [&](OptionMask letter) {
    return score_row(Letters(found.letters.size(), letter), found).lead() > 1.5 * kRealLead;
  };
  return std::ranges::none_of(keys, is_like_key) && std::ranges::none_of(found.letters, is_mostly);
}

// Starts from the rows that no key explains, and keeps those that their commonest letters do.
LetterKey likeliest_unknown_key(const LetterRows& rows, std::span<const LetterKey> keys) {
  constexpr int kRefits = 4;
  constexpr double kExplained = 2;
  std::vector<double> known;
  LetterRows members;
  for (const Letters* row : rows) {
    known.push_back(std::ranges::max(evidence_by_key(*row, keys)));
    if (known.back() < kExplained) members.push_back(row);
  }
  LetterKey found = commonest_letters(members, keys[0]);
  for (int round = 0; round < kRefits && !members.empty(); ++round) {
    members.clear();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (score_row(*rows[i], found).evidence() > std::max(0.0, known[i]))
        members.push_back(rows[i]);
    }
    found = commonest_letters(members, keys[0]);
  }
  return found;
}

}  // namespace

void LetterScore::add(bool is_right, double chance) {
  given += 1;
  right += is_right ? 1 : 0;
  by_chance += chance;
}

double LetterScore::lead() const {
  return given == 0 ? 0 : (right - by_chance) / (given - by_chance);
}

double LetterScore::evidence() const {
  if (given == 0) return 0;
  const double chance = by_chance / given;
  std::array<double, 10> by_ability{};
  for (std::size_t i = 0; i < by_ability.size(); ++i) {
    const double known = (static_cast<double>(i) + 0.5) / static_cast<double>(by_ability.size());
    by_ability[i] = evidence_for_rate(right, given, chance + known * (1 - chance), chance);
  }
  return log_mean_exp(by_ability);
}

LetterScore score_letters(const LetterRows& rows, const LetterKey& key) {
  LetterScore sum;
  for (const Letters* row : rows) {
    const LetterScore one = score_row(*row, key);
    sum = {sum.given + one.given, sum.right + one.right, sum.by_chance + one.by_chance};
  }
  return sum;
}

LetterKey commonest_letters(const LetterRows& rows, const LetterKey& like) {
  std::vector<std::map<OptionMask, std::size_t>> counts(like.letters.size());
  for (const Letters* row : rows) {
    for (std::size_t i = 0; i < counts.size(); ++i) {
      if ((*row)[i] != 0 && like.letters[i] != 0) ++counts[i][(*row)[i]];
    }
  }
  LetterKey commonest{Letters(counts.size()), like.chance};
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const auto most =
        std::ranges::max_element(counts[i], {}, [](const auto& entry) { return entry.second; });
    if (most != counts[i].end()) commonest.letters[i] = most->first;
  }
  return commonest;
}

std::optional<std::size_t> key_shown_by(const LetterRows& rows, std::span<const LetterKey> keys) {
  std::optional<std::size_t> shown;
  double most = kPlainEvidence + log_of_count(keys.size());
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const double evidence = score_row(commonest_letters(rows, keys[i]).letters, keys[i]).evidence();
    if (evidence <= most) continue;
    most = evidence;
    shown = i;
  }
  return shown;
}

bool any_row_strays(const LetterRows& rows, std::span<const LetterKey> keys, std::size_t own) {
  std::vector<double> evidence(rows.size());
  for (std::size_t rival = 0; rival < keys.size(); ++rival) {
    if (rival == own) continue;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      evidence[i] = KeyContest(*rows[i], keys[own], keys[rival]).evidence_for_rival(0);
    }
    if (evidence_for_some(evidence) > kStrayEvidence + log_of_count(keys.size() - 1)) return true;
  }
  return false;
}

std::optional<std::size_t> far_likelier_key(const Letters& row, std::span<const LetterKey> keys,
                                            std::size_t own) {
  // Chosen with tests/bench/wrong_forms.py, so that most classes have no false alarm.
  constexpr double kFarLikelier = 1;
  std::optional<std::size_t> likeliest;
  double most = kFarLikelier + log_of_count(keys.size() - 1);
  for (std::size_t rival = 0; rival < keys.size(); ++rival) {
    if (rival == own) continue;
    const double evidence = KeyContest(row, keys[own], keys[rival]).evidence_for_rival(0);
    if (evidence <= most) continue;
    most = evidence;
    likeliest = rival;
  }
  return likeliest;
}

std::optional<Slip> find_slip(const Letters& row, const LetterKey& key) {
  // Chosen with tests/bench/wrong_forms.py, so that most classes have no false alarm.
  constexpr double kSlipEvidence = 3;
  const LetterScore whole = score_row(row, key);
  const double as_it_stands = whole.evidence();
  std::vector<double> evidence;
  std::vector<Slip> slips;
  for (const bool is_early : {true, false}) {
    LetterScore tail;
    LetterScore moved;
    for (std::size_t i = row.size(); i-- > 0;) {
      if (row[i] == 0) continue;
      if (key.letters[i] != 0) tail.add(row[i] == key.letters[i], key.chance[i]);
      const std::size_t meant = is_early ? i + 1 : i - 1;  // It wraps before the first.
      if (meant < row.size() && key.letters[meant] != 0)
        moved.add(row[i] == key.letters[meant], key.chance[meant]);
      const LetterScore mended{whole.given - tail.given + moved.given,
                               whole.right - tail.right + moved.right,
                               whole.by_chance - tail.by_chance + moved.by_chance};
      // The moved end must also show knowledge by itself, since many guess when time runs out.
      evidence.push_back(std::min(mended.evidence() - as_it_stands, moved.evidence()));
      slips.push_back({i, is_early, tail.right, moved.right});
    }
  }
  if (slips.empty() || log_mean_exp(evidence) <= kSlipEvidence) return std::nullopt;
  return slips[static_cast<std::size_t>(std::ranges::max_element(evidence) - evidence.begin())];
}

std::optional<LetterKey> find_unknown_key(const LetterRows& rows, const LetterRows& sheet,
                                          std::span<const LetterKey> keys) {
  LetterKey found = likeliest_unknown_key(rows, keys);
  if (!could_be_another_form(found, keys)) return std::nullopt;
  // The key was fitted to these very rows, so they must first pay for each of its letters.
  double price = 0;
  for (std::size_t i = 0; i < found.letters.size(); ++i) {
    if (found.letters[i] != 0) price -= std::log(found.chance[i]);
  }
  // No row pays more than half: two that are alike may be one typed twice, or copied.
  std::vector<double> evidence(rows.size(), price / 2);
  for (const LetterKey& key : keys) {
    const double lure = lure_of(found, key, sheet);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      evidence[i] =
          std::min(evidence[i], KeyContest(*rows[i], key, found).evidence_for_rival(lure));
    }
  }
  if (evidence_for_some(evidence) <= price + kPlainEvidence) return std::nullopt;
  return found;
}

double evidence_for_key(const LetterRows& rows, std::span<const LetterKey> keys, std::size_t own) {
  constexpr double kSlips = 0.02;
  double sum = 0;
  for (const Letters* row : rows) {
    const std::vector<double> evidence = evidence_by_key(*row, keys);
    sum += log_blend(evidence[own], log_mean_exp(evidence), kSlips);
  }
  return sum;
}

// Finds each key's share of the rows by expectation and maximisation.
KeyBlend blend_keys(const LetterRows& rows, std::span<const LetterKey> keys) {
  constexpr int kSteps = 12;
  std::vector<std::vector<double>> evidence;
  evidence.reserve(rows.size());
  for (const Letters* row : rows) evidence.push_back(evidence_by_key(*row, keys));
  KeyBlend blend;
  std::vector<double> counts(keys.size(), 1);
  std::vector<double> odds(keys.size());
  for (int round = 0; round < kSteps; ++round) {
    const double total = std::reduce(counts.begin(), counts.end());
    const auto before = std::exchange(counts, std::vector<double>(keys.size(), 0.5));
    blend = {};
    for (const std::vector<double>& row : evidence) {
      const double most = std::ranges::max(row);
      for (std::size_t i = 0; i < keys.size(); ++i) odds[i] = before[i] * std::exp(row[i] - most);
      const double sum = std::reduce(odds.begin(), odds.end());
      for (std::size_t i = 0; i < keys.size(); ++i) counts[i] += odds[i] / sum;
      const auto best = std::ranges::max_element(odds);
      blend.rows.push_back({static_cast<std::size_t>(best - odds.begin()), *best / sum});
      blend.evidence += most + std::log(sum / total);
    }
  }
  return blend;
}

}  // namespace qbank::analysis
