#pragma once

// How many exams a bank fills. It asks the pool that `qbank exam` draws from.

#include <optional>
#include <string>
#include <vector>

#include "analysis/stats/survey.h"

namespace qbank::analysis {

struct ExamSupply {
  std::string language;
  std::size_t questions = 0;          // Those that can be drawn.
  std::size_t exams = 0;              // Full ones, with no question in two.
  std::size_t missing = 0;            // Questions to write for one more.
  std::vector<std::size_t> quotas;    // For each domain, when there are weights: one exam's part,
  std::vector<std::size_t> to_write;  // and its part of `missing`.
};

// One for each language, the main one first. None when no blueprint says how long an exam is.
std::vector<ExamSupply> measure_supply(const lint::ExamGroup& group,
                                       const std::string& main_language, const BankSurvey& survey);

}  // namespace qbank::analysis
