#pragma once

#include <array>
#include <climits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/stats/exam_supply.h"
#include "analysis/stats/survey.h"
#include "lint/exams/exam_coverage.h"
#include "lint/exams/key_bias.h"

namespace qbank::analysis {

struct ReviewAgeBand {
  std::string_view name;
  std::string_view label;
  int most_days = 0;
};

inline constexpr auto kReviewAgeBands = std::to_array<ReviewAgeBand>({
    {"within_3_months", "Within 3 months", 92},
    {"within_1_year", "3 to 12 months ago", 366},
    {"within_2_years", "1 to 2 years ago", 731},
    {"older", "Over 2 years ago", INT_MAX},
});

struct ReviewAges {
  std::array<std::size_t, kReviewAgeBands.size()> by_band{};
  std::size_t undated = 0;
  std::size_t never = 0;
  std::size_t changed = 0;  // Since their review, whatever its age.
  std::optional<int> median_days;
  std::optional<int> oldest_days;
};

struct PositionCount {
  std::size_t keys = 0;
  double expected = 0;  // If all but the pinned options were shuffled.
};

struct ExamStats {
  std::string code;            // Empty for the questions that name no exam.
  const Exam* exam = nullptr;  // From its blueprint.
  std::size_t questions = 0;
  std::optional<lint::ExamCoverage> coverage;
  std::vector<ExamSupply> supplies;
  std::map<std::string, std::size_t> free_domains;  // Without a blueprint; "" stands for none.
  std::vector<PositionCount> positions;
  std::optional<lint::KeyBias> position_bias;
  std::optional<lint::KeyBias> length_bias;
  Guessability guessing;
  ReviewAges reviews;

  // That of the main language, or null.
  const ExamSupply* supply() const { return supplies.empty() ? nullptr : supplies.data(); }
};

// It points into the workspace.
struct BankStats {
  Date date;
  std::size_t questions = 0;
  LeftOut left_out;
  std::vector<std::string> faulty_blueprints;  // Their paths.
  std::vector<ExamStats> exams;
  std::vector<LanguageProgress> translations;
};

// Over the selected questions that are published, a family counting once. The rules give the
// tolerances.
BankStats measure_bank(const bank::Workspace& workspace, const lint::RuleSet& rules);

}  // namespace qbank::analysis
