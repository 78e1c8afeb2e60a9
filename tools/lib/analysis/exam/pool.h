#pragma once

// What forms are drawn from, and what each must hold.

#include <string>
#include <vector>

#include "analysis/exam/seeded_random.h"
#include "bank/bundle.h"
#include "lint/exams/exam_stock.h"
#include "lint/similar/candidates.h"

namespace qbank::analysis {

struct Quota {
  std::string domain;  // Empty when the blueprint has no weights, and any question will do.
  std::size_t questions = 0;
};

// The numbers stand for names, and count from 0.
struct PoolEntry {
  const Question* question = nullptr;
  std::vector<std::size_t> quotas;  // Those that it can fill. Never empty.
  std::size_t family = 0;           // Shared with its near copies, and with theirs.
  std::size_t difficulty = 0;
  std::size_t topic = 0;  // The objective; the domain, when there are no weights.
};

struct ExamPool {
  std::vector<Quota> quotas;
  // At random, but so that any first part has the same mix of domains and difficulty as the whole.
  std::vector<PoolEntry> entries;
  std::size_t families = 0;
  std::size_t difficulties = 0;
  std::size_t topics = 0;
  std::size_t unplaced = 0;  // Questions left out for having no domain,
  std::size_t copies = 0;    // and as exact copies.
};

// All that decides how many forms there can be: the quotas, and an entry with its quotas and family
// for each question of the stock. `sketches` are theirs. The blueprint may be null.
ExamPool pool_of(const lint::ExamStock& stock, const Blueprint* blueprint, std::size_t length,
                 const lint::Sketches& sketches, unsigned jobs);

// The same, ready to draw from. The pool points into the bundle, whose questions are published.
ExamPool make_pool(const bank::Bundle& bundle, const Blueprint* blueprint, std::size_t length,
                   SeededRandom& random, unsigned jobs);

}  // namespace qbank::analysis
