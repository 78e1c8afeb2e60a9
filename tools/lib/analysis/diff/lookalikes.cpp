#include "analysis/diff/lookalikes.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <tuple>
#include <unordered_map>

#include "text/ascii.h"
#include "text/unicode.h"

namespace qbank {
namespace {

// An edit leaves a question in its file, so a pair from two files must be nearly the same.
constexpr double kAlike = 0.7;
constexpr double kAlikeAcrossFiles = 0.9;
constexpr std::size_t kMostCandidates = 20;
constexpr std::size_t kCommonClue = 50;

// Runs of three bytes work in any script, with or without spaces.
using Trigrams = std::vector<std::uint32_t>;

Trigrams trigrams_of(const std::vector<std::string>& texts) {
  Trigrams all;
  for (const std::string& text : texts) {
    if (text.empty()) continue;
    std::uint32_t window = ' ';
    for (const char c : fold_case(text) + ' ') {
      window = (window << 8 | static_cast<unsigned char>(c)) & 0xFFFFFF;
      if (window > 0xFFFF) all.push_back(window);
    }
  }
  std::sort(all.begin(), all.end());
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

double overlap(const Trigrams& a, const Trigrams& b) {
  if (a.empty() || b.empty()) return 0;
  Trigrams shared;
  std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(shared));
  return 2.0 * static_cast<double>(shared.size()) / static_cast<double>(a.size() + b.size());
}

struct Profile {
  explicit Profile(const ReleasedQuestion& of) : question(&of) {
    const auto field = [&](const char* name) {
      const auto found = of.other_fields.find(name);
      return found != of.other_fields.end() ? found->second : "";
    };
    std::vector<std::string> texts;
    std::vector<std::string> reasons{field("explanation"), field("trap")};
    for (const ReleasedOption& option : of.options) {
      texts.push_back(option.text);
      reasons.push_back(option.rationale);
    }
    stem = trigrams_of({of.stem, field("exhibits")});
    options = trigrams_of(texts);
    teaching = trigrams_of(reasons);

    clues = {of.hash, of.stem, of.path};
    clues.insert(texts.begin(), texts.end());
    clues.insert(reasons.begin(), reasons.end());
    for (const std::string_view word : split(of.stem, ' ')) clues.emplace(word);
    clues.erase("");
  }

  const ReleasedQuestion* question;
  Trigrams stem;
  Trigrams options;
  Trigrams teaching;
  std::set<std::string> clues;  // Whatever an edit may have left as it was.
};

// 0 when the two are different questions.
double likeness(const Profile& before, const Profile& after) {
  const ReleasedQuestion& old = *before.question;
  const ReleasedQuestion& now = *after.question;
  if (old.hash == now.hash) return 2;
  // Two ids that an author chose differ on purpose.
  if (old.id != old.hash && now.id != now.hash) return 0;
  const double stem = overlap(before.stem, after.stem);
  const double options = overlap(before.options, after.options);
  const double teaching = before.teaching.empty() && after.teaching.empty()
                              ? std::min(stem, options)
                              : overlap(before.teaching, after.teaching);
  // Long rationales that stayed the same vouch for a rewritten stem; stock phrases do not.
  constexpr std::size_t kLongTeaching = 100;
  const bool vouched = before.teaching.size() >= kLongTeaching && teaching > 0.95 && options > 0.7;
  const double score = 0.5 * stem + 0.3 * options + 0.2 * teaching;
  const bool moved = !old.path.empty() && !now.path.empty() && old.path != now.path;
  return vouched || score >= (moved ? kAlikeAcrossFiles : kAlike) ? score : 0;
}

using ClueIndex = std::unordered_map<std::string_view, std::vector<std::size_t>>;

// The removed questions that share the most rare clues, so that not every pair is compared.
std::vector<std::size_t> candidates_for(const Profile& added, const ClueIndex& index) {
  std::map<std::size_t, double> votes;
  for (const std::string& clue : added.clues) {
    const auto found = index.find(clue);
    if (found == index.end() || found->second.size() > kCommonClue) continue;
    for (const std::size_t i : found->second) {
      votes[i] += 1.0 / static_cast<double>(found->second.size());
    }
  }
  std::vector<std::size_t> best;
  best.reserve(votes.size());
  for (const auto& vote : votes) best.push_back(vote.first);
  std::stable_sort(best.begin(), best.end(), [&](auto a, auto b) { return votes[a] > votes[b]; });
  best.resize(std::min(best.size(), kMostCandidates));
  return best;
}

}  // namespace

std::map<const ReleasedQuestion*, const ReleasedQuestion*> match_lookalikes(
    const ReleasedQuestions& removed, const ReleasedQuestions& added) {
  if (removed.empty()) return {};
  std::vector<Profile> profiles;
  profiles.reserve(removed.size());
  ClueIndex index;
  for (const ReleasedQuestion* question : removed) {
    for (const std::string& clue : profiles.emplace_back(*question).clues) {
      index[clue].push_back(profiles.size() - 1);
    }
  }
  std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
  for (std::size_t i = 0; i < added.size(); ++i) {
    const Profile profile(*added[i]);
    for (const std::size_t candidate : candidates_for(profile, index)) {
      const double score = likeness(profiles[candidate], profile);
      if (score > 0) pairs.emplace_back(-score, i, candidate);
    }
  }
  std::sort(pairs.begin(), pairs.end());
  std::map<const ReleasedQuestion*, const ReleasedQuestion*> matches;
  std::set<std::size_t> taken;
  for (const auto& [score, now, old] : pairs) {
    if (!taken.contains(old) && matches.emplace(added[now], removed[old]).second) taken.insert(old);
  }
  return matches;
}

}  // namespace qbank
