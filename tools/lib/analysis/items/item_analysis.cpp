#include "analysis/items/item_analysis.h"

#include <algorithm>

namespace qbank::analysis {

ItemAnalysis analyze_items(Intake intake, const ItemBank& bank, const bank::Workspace& workspace,
                           const lint::RuleSet& rules) {
  const Answers& answers = intake.answers;
  ItemAnalysis analysis{answers.learners.size(), 0, std::move(intake.account), {}, {}};
  std::vector<ItemFigures> figures = measure_items(answers);
  std::vector<ItemEvidence> evidence = weigh_items(answers);
  std::vector<PaperPlaces> places = find_paper_places(intake);
  std::optional<Source> source;
  const Locator locator = [&](Span span) {
    const bank::BankFile& file = *analysis.items.back().item->file;
    if (!source || source->path() != file.path) source = workspace.load(file);
    return source->locate(span);
  };
  for (std::size_t i = 0; i < figures.size(); ++i) {
    if (figures[i].answers == 0) continue;
    analysis.responses += figures[i].answers;
    analysis.items.push_back(
        {&bank.items()[i], std::move(figures[i]), std::move(evidence[i]), std::move(places[i])});
    judge_item(analysis.items.back(), locator, rules);
  }
  for (const SatForm& form : intake.forms) {
    const FormFigures measured = measure_form(answers, form.items(), form.learners);
    if (!form.name.empty() || measured.candidates >= 2) {
      analysis.forms.push_back({form.name, form.exam, measured});
    }
  }
  return analysis;
}

std::vector<const AnalyzedItem*> in_paper_order(const ItemAnalysis& analysis) {
  std::vector<const AnalyzedItem*> items;
  items.reserve(analysis.items.size());
  for (const AnalyzedItem& item : analysis.items) items.push_back(&item);
  std::ranges::stable_sort(items, {}, [](const AnalyzedItem* item) {
    using Rank = std::pair<std::size_t, std::size_t>;
    return item->places.empty() ? Rank(SIZE_MAX, 0)
                                : Rank(item->places[0].form_index, item->places[0].number);
  });
  return items;
}

}  // namespace qbank::analysis
