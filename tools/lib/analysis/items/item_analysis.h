#pragma once

// All that `qbank analyze` finds out, and its ways of saying it.

#include <functional>
#include <string>
#include <vector>

#include "analysis/items/ability.h"
#include "analysis/items/classical.h"
#include "analysis/items/intake.h"
#include "analysis/items/item_names.h"
#include "report/report.h"

namespace qbank::analysis {

struct AnalyzedItem {
  const BankItem* item = nullptr;
  ItemFigures figures;
  ItemEvidence evidence;
  PaperPlaces places;                        // None for the site's responses.
  bool judged = false;                       // It has answers enough for some rule.
  std::vector<lint::Finding> findings = {};  // Their messages do not name the question.
};

struct AnalyzedForm {
  std::string name;  // Empty for "all the questions that were answered".
  std::string exam;
  FormFigures figures;
};

struct ItemAnalysis {
  std::size_t learners = 0;
  std::size_t responses = 0;
  ResponseAccount account;
  std::vector<AnalyzedItem> items;  // Those with answers, in path order; they point into the bank.
  std::vector<AnalyzedForm> forms;
};

ItemAnalysis analyze_items(Intake intake, const ItemBank& bank, const bank::Workspace& workspace,
                           const lint::RuleSet& rules);

// Sets `judged` and `findings`. The locator is for the question's file.
using Locator = std::function<Location(Span)>;
void judge_item(AnalyzedItem& analyzed, const Locator& locator, const lint::RuleSet& rules);

// As the first form has them, then those that only later forms have, then the rest.
std::vector<const AnalyzedItem*> in_paper_order(const ItemAnalysis& analysis);

// "120 answers (2 blank), 15% right, correlation -0.22".
std::string describe_figures(const AnalyzedItem& analyzed);

// Sentences on what was used, and lines on what was not.
std::vector<std::string> describe_responses(const ItemAnalysis& analysis);
std::vector<std::string> describe_unmatched(const ResponseAccount& account);

std::string analysis_as_text(const ItemAnalysis& analysis, report::Report report);
std::string analysis_as_json(const ItemAnalysis& analysis, const report::Report& report);
std::string analysis_as_html(const ItemAnalysis& analysis);

}  // namespace qbank::analysis
