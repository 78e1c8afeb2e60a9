#include "analysis/stats/exam_supply.h"

#include <numeric>
#include <set>
#include <utility>

#include "analysis/exam/selection.h"

namespace qbank::analysis {
namespace {

ExamSupply supply_of(lint::ExamStock stock, const Blueprint& blueprint, std::size_t length,
                     const BankSurvey& survey) {
  // A language includes its variants, so it can have two members of a family.
  std::set<std::size_t> families;
  std::erase_if(stock.questions, [&](const lint::StockQuestion& one) {
    return !families.insert(survey.questions[one.index].family).second;
  });
  lint::Sketches sketches;
  for (const lint::StockQuestion& one : stock.questions) {
    sketches.push_back(survey.questions[one.index].sketch.get());
  }
  const ExamPool pool = pool_of(stock, &blueprint, length, sketches, 0);
  const auto sum = [](const std::vector<std::size_t>& counts) {
    return std::reduce(counts.begin(), counts.end());
  };
  ExamSupply supply{stock.language, pool.entries.size(), 0, 0, {}, {}};
  // What fills some forms fills fewer, so halving finds the most.
  for (std::size_t too_many = pool.entries.size() / length + 1; too_many - supply.exams > 1;) {
    const std::size_t forms = std::midpoint(supply.exams, too_many);
    (sum(lack_for_no_overlap(pool, forms)) == 0 ? supply.exams : too_many) = forms;
  }
  std::vector<std::size_t> lack = lack_for_no_overlap(pool, supply.exams + 1);
  supply.missing = sum(lack);
  if (lint::domain_weights(&blueprint).empty()) return supply;
  for (const Quota& quota : pool.quotas) supply.quotas.push_back(quota.questions);
  supply.to_write = std::move(lack);
  return supply;
}

}  // namespace

std::vector<ExamSupply> measure_supply(const lint::ExamGroup& group,
                                       const std::string& main_language, const BankSurvey& survey) {
  const auto length = static_cast<std::size_t>(group.blueprint->exam.questions.value_or(0));
  if (length == 0) return {};
  std::vector<ExamSupply> supplies{
      supply_of(lint::stock_of(group, main_language), *group.blueprint, length, survey)};
  for (const auto& [language, count] : lint::count_languages(group)) {
    if (language == supplies[0].language) continue;
    supplies.push_back(
        supply_of(lint::stock_of(group, language), *group.blueprint, length, survey));
  }
  return supplies;
}

}  // namespace qbank::analysis
