#include "analysis/exam/pool.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <numeric>

#include "lint/similar/matches.h"
#include "support/parallel.h"

namespace qbank::analysis {
namespace {

// Each domain's part of an exam, by largest remainder; a tie goes to the earlier domain.
std::vector<Quota> quotas_by_weight(const Exam& exam, const std::vector<double>& weights,
                                    std::size_t length) {
  constexpr long long kParts = 1'000'000;  // Whole parts, so that equal remainders are equal.
  std::vector<Quota> quotas;
  std::vector<long long> remainders;
  std::size_t given = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const long long due = std::llround(weights[i] * static_cast<double>(length) * kParts);
    quotas.push_back({exam.domains[i].id, static_cast<std::size_t>(due / kParts)});
    remainders.push_back(due % kParts);
    given += quotas.back().questions;
  }
  for (; given < length; ++given) {
    const auto largest = std::max_element(remainders.begin(), remainders.end());
    ++quotas[static_cast<std::size_t>(largest - remainders.begin())].questions;
    *largest = -1;
  }
  return quotas;
}

// It points into `profiles`, which are those of the bundle's questions.
lint::ExamStock stock_of_bundle(const bank::Bundle& bundle,
                                const std::vector<lint::ExamProfile>& profiles,
                                const Blueprint* blueprint) {
  lint::ExamGroup group{{}, blueprint, {}};
  for (std::size_t i = 0; i < profiles.size(); ++i) {
    group.members.push_back({i, &profiles[i], {}});
    for (std::size_t place = 0; place < profiles[i].seats.size(); ++place) {
      if (!bundle.filter.admits(bundle.questions[i].places[place])) continue;
      group.members.back().seats.push_back(&profiles[i].seats[place]);
    }
  }
  return lint::stock_of(group, "");
}

template <typename Name>
std::size_t number_for(const Name& name, std::map<Name, std::size_t>& numbers) {
  return numbers.try_emplace(name, numbers.size()).first->second;
}

// Goes by likeness alone: a pair that the linter is told to ignore still gives itself away.
void find_families(ExamPool& pool, const lint::Sketches& sketches, unsigned jobs) {
  std::vector<std::size_t> parent(sketches.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](std::size_t at) {
    while (parent[at] != at) at = parent[at] = parent[parent[at]];
    return at;
  };
  for (const lint::NearMatch& match : lint::find_matches(sketches, 0, jobs)) {
    const std::size_t first = root(match.first);
    parent[root(match.second)] = first;
  }
  for (std::size_t i = 0; i < pool.entries.size(); ++i) pool.entries[i].family = root(i);
}

// In the order of the entries.
void number_families(ExamPool& pool) {
  std::map<std::size_t, std::size_t> families;
  for (PoolEntry& entry : pool.entries) entry.family = number_for(entry.family, families);
  pool.families = families.size();
}

// Spreads the questions of each kind at even steps over the whole list.
void order_by_strata(std::vector<PoolEntry>& entries, const bank::Filter& filter,
                     SeededRandom& random) {
  constexpr std::uint64_t kSteps = std::uint64_t{1} << 30U;
  std::map<std::pair<std::string, std::size_t>, std::vector<PoolEntry>> strata;
  for (PoolEntry& entry : entries) {
    const Place& place = filter.first_admitted_place(*entry.question);
    strata[{place.domain.value, entry.difficulty}].push_back(std::move(entry));
  }
  std::multimap<std::uint64_t, PoolEntry> by_step;
  for (auto& [kind, members] : strata) {
    random.shuffle(members);
    const std::uint64_t offset = random.below(kSteps);
    for (std::size_t i = 0; i < members.size(); ++i) {
      by_step.emplace((i * kSteps + offset) / members.size(), std::move(members[i]));
    }
  }
  entries.clear();
  for (auto& [step, entry] : by_step) entries.push_back(std::move(entry));
}

}  // namespace

ExamPool pool_of(const lint::ExamStock& stock, const Blueprint* blueprint, std::size_t length,
                 const lint::Sketches& sketches, unsigned jobs) {
  ExamPool pool{{{"", length}}, {}};
  const std::vector<double> weights = lint::domain_weights(blueprint);
  const bool is_weighted = blueprint != nullptr && !weights.empty();
  if (is_weighted) pool.quotas = quotas_by_weight(blueprint->exam, weights, length);
  for (const lint::StockQuestion& one : stock.questions) {
    pool.entries.push_back({nullptr, is_weighted ? one.domains : std::vector<std::size_t>{0}});
  }
  find_families(pool, sketches, jobs);
  number_families(pool);
  pool.unplaced = stock.unplaced;
  pool.copies = stock.copies;
  return pool;
}

ExamPool make_pool(const bank::Bundle& bundle, const Blueprint* blueprint, std::size_t length,
                   SeededRandom& random, unsigned jobs) {
  std::vector<lint::ExamProfile> profiles;
  profiles.reserve(bundle.questions.size());
  for (const Question& question : bundle.questions) {
    // The filter has chosen the languages already.
    profiles.emplace_back(lint::exam_profile_of(question)).language.clear();
  }
  const lint::ExamStock stock = stock_of_bundle(bundle, profiles, blueprint);
  std::vector<std::shared_ptr<const lint::Sketch>> owned(stock.questions.size());
  lint::Sketches sketches(owned.size());
  parallel_for(owned.size(), jobs, [&](std::size_t i) {
    owned[i] = lint::sketch_of(bundle.questions[stock.questions[i].index]);
    sketches[i] = owned[i].get();
  });
  ExamPool pool = pool_of(stock, blueprint, length, sketches, jobs);

  const bool is_weighted = !lint::domain_weights(blueprint).empty();
  std::map<std::string, std::size_t> difficulties;
  std::map<std::pair<std::string, std::string>, std::size_t> topics;
  for (std::size_t i = 0; i < pool.entries.size(); ++i) {
    PoolEntry& entry = pool.entries[i];
    entry.question = &bundle.questions[stock.questions[i].index];
    const Place& place = bundle.filter.first_admitted_place(*entry.question);
    const std::pair topic(place.domain.value, is_weighted ? place.objective.value : "");
    entry.difficulty = number_for(entry.question->difficulty, difficulties);
    entry.topic = number_for(topic, topics);
  }
  order_by_strata(pool.entries, bundle.filter, random);
  number_families(pool);
  pool.difficulties = difficulties.size();
  pool.topics = topics.size();
  return pool;
}

}  // namespace qbank::analysis
