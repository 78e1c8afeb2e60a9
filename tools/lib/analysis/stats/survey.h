#pragma once

// Reads a bank down to what the statistics need.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/stats/guessing.h"
#include "analysis/translations/progress.h"
#include "bank/workspace.h"
#include "lint/similar/sketch.h"
#include "support/date.h"

namespace qbank::analysis {

struct SurveyedQuestion {
  std::string id;
  std::size_t family = 0;  // The same number for a question and its translations.
  std::size_t rank = 0;    // Within that; the lowest stands for the family.
  lint::ExamProfile profile;
  std::shared_ptr<const lint::Sketch> sketch;  // Only when some blueprint gives an exam's length.
  std::vector<std::string> domain_names;       // One for each seat.
  CueScores cues{};
  bool reviewed = false;
  bool changed_since_review = false;
  std::optional<Date> review_date;
};

// A family is among the drafts or the retired when no selected member is published.
struct LeftOut {
  std::size_t drafts = 0;
  std::size_t retired = 0;
  std::size_t unreadable = 0;  // Questions whose options or key an error hides.
};

struct BankSurvey {
  // The selected ones that are published. By id, as `qbank exam` has them: the search for near
  // copies tries a bounded number of pairs, so it can depend on the order.
  std::vector<SurveyedQuestion> questions;
  std::size_t families = 0;  // Of those.
  LeftOut left_out;
  std::vector<LanguageProgress> translations;
};

BankSurvey survey_bank(const bank::Workspace& workspace, const lint::RuleSet& rules);

}  // namespace qbank::analysis
