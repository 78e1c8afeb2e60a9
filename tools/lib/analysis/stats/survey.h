#pragma once

// Reads a bank down to what the statistics need.

#include <optional>
#include <string>
#include <vector>

#include "analysis/stats/guessing.h"
#include "bank/workspace.h"
#include "text/date.h"

namespace qbank {

struct SurveyedQuestion {
  ExamProfile profile;
  std::vector<std::string> domain_names;  // One for each seat.
  CueScores cues{};
  bool reviewed = false;
  bool changed_since_review = false;
  std::optional<Date> review_date;
};

struct LeftOut {
  std::size_t drafts = 0;
  std::size_t retired = 0;
  std::size_t unreadable = 0;  // Questions whose options or key an error hides.
};

struct BankSurvey {
  std::vector<SurveyedQuestion> questions;  // The selected ones that are published.
  LeftOut left_out;
};

BankSurvey survey_bank(const Workspace& workspace, const RuleSet& rules);

}  // namespace qbank
