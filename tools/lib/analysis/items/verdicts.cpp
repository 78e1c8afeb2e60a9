#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/items/item_analysis.h"
#include "support/figures.h"

namespace qbank::analysis {
namespace {

// Below this, the message says that it is not certain.
constexpr double kCertainKeyDoubt = 0.9;

// Standard errors for 90% confidence on one side, and for 99%.
constexpr double kFairlySure = 1.282;
constexpr double kVerySure = 2.326;

// Wilson's bound on a share; the upper one for a positive `z`.
double share_bound(std::size_t count, std::size_t total, double z) {
  const auto n = static_cast<double>(total);
  const double p = static_cast<double>(count) / n;
  return (p + z * z / (2 * n) + z * std::sqrt((p * (1 - p) + z * z / (4 * n)) / n)) /
         (1 + z * z / n);
}

class ItemJudge {
 public:
  ItemJudge(AnalyzedItem& analyzed, const Locator& locator)
      : analyzed_(analyzed),
        question_(analyzed.item->question),
        evidence_(analyzed.evidence),
        locator_(locator) {}

  // Whether the rule is on, and has the answers that it asks for.
  bool may_run(const lint::Rule& rule) {
    // Real classes leave blanks, and a few of those must not cost a class of 30 its verdict.
    const double least = rule.number("min-answers");
    const bool enough = static_cast<double>(analyzed_.figures.answers) >= least &&
                        static_cast<double>(evidence_.answers) * 3 >= least * 2 &&
                        evidence_.answers > 3;
    analyzed_.judged |= enough;
    return enough && rule.enabled;
  }

  // True for a doubtful key, even if the question ignores the rule.
  bool check_key(const lint::Rule& rule) {
    const std::optional<RivalKey>& rival = evidence_.rival;
    if (!rival || evidence_.wrong_key_probability < rule.number("min-probability")) return false;
    // Popularity alone is what a good trap has too, unless next to nobody agrees with the key.
    const double far_below_chance =
        question_.multiple ? 0.05 : 0.5 / static_cast<double>(question_.options.size());
    const bool is_deserted =
        share_bound(evidence_.right, evidence_.answers, kFairlySure) < far_below_chance;
    if (!is_deserted && rival->correlation <= evidence_.correlation.value_or(0)) return false;

    std::vector<const Option*> rivals;
    const Option* at_fault = nullptr;
    for (std::size_t i = 0; i < question_.options.size(); ++i) {
      const Option& option = question_.options[i];
      const bool is_rival = (rival->options & option_bit(i)) != 0;
      if (is_rival && !option.correct) rivals.push_back(&option);
      if (!is_rival && option.correct && at_fault == nullptr) at_fault = &option;
    }
    // The key of a `multiple` question may only lack an option.
    if (at_fault == nullptr) at_fault = rivals[0];
    lint::Finding* finding =
        report(rule, *at_fault,
               {{"key", name(question_.key_mask())},
                {"rival", name(rival->options)},
                {"regrade", how_to_accept(rival->options)},
                {"share", share_of(evidence_.right)},
                {"rival_share", share_of(rival->count)},
                {"correlation", two_places(evidence_.correlation)},
                {"rival_correlation", two_places(rival->correlation)}},
               evidence_.wrong_key_probability < kCertainKeyDoubt ? "unsure" : "");
    for (const Option* option : rivals) {
      if (finding == nullptr || option == at_fault) continue;
      finding->related.push_back({locate(*option), "the likelier answer"});
    }
    return true;
  }

  void check_discrimination(const lint::Rule& rule) {
    // Where nearly all are right, no correlation can be high.
    if (!evidence_.correlation || evidence_.right * 10 > evidence_.answers * 9) return;
    const double error = 1 / std::sqrt(static_cast<double>(evidence_.answers - 3));
    // Uncertain abilities weaken every correlation, and are not the question's fault.
    const double limit = rule.number("min-correlation") * std::sqrt(evidence_.reliability);
    if (evidence_.reliability < 0.5 || *evidence_.correlation + kFairlySure * error >= limit)
      return;
    report(rule, first_key(),
           {{"correlation", two_places(evidence_.correlation)}, {"regrade", how_to_drop()}});
  }

  void check_distractors(const lint::Rule& rule) {
    const ItemFigures& figures = analyzed_.figures;
    const std::size_t given = figures.answers - figures.blanks;
    std::size_t distractors = 0;
    std::size_t drawn = 0;
    for (std::size_t i = 0; i < figures.options.size(); ++i) {
      if (question_.options[i].correct) continue;
      ++distractors;
      drawn += figures.options[i].count;
    }
    for (std::size_t i = 0; i < figures.options.size(); ++i) {
      const std::size_t count = figures.options[i].count;
      const bool is_rare = static_cast<double>(count) * 100 <=
                           rule.number("max-percent") * static_cast<double>(given);
      // On an easy question all distractors are rare; a dead one is far behind the others.
      const bool lags = count == 0 || count * distractors * 4 < drawn;
      if (question_.options[i].correct || !is_rare || !lags) continue;
      report(rule, question_.options[i],
             {{"option", name(option_bit(i))},
              {"count", count == 0 ? "none" : "only " + std::to_string(count)},
              {"given", std::to_string(given)}});
    }
  }

  void check_difficulty(const lint::Rule& rule) {
    const std::string& label = question_.difficulty;
    if (label != "easy" && label != "medium" && label != "hard") return;
    const double least = label == "hard" ? 0 : rule.number(label + "-min") / 100;
    const double most = label == "easy" ? 1 : rule.number(label + "-max") / 100;
    const auto bound = [&](double z) { return share_bound(evidence_.right, evidence_.answers, z); };
    const bool harder = bound(kVerySure) < least && evidence_.fair_share < least;
    const bool easier = bound(-kVerySure) > most && evidence_.fair_share > most;
    if (!harder && !easier) return;
    report(rule, first_key(),
           {{"label", label},
            {"share", share_of(evidence_.right)},
            {"direction", harder ? "harder" : "easier"}});
  }

 private:
  std::string name(OptionMask options) const {
    return name_options(question_, analyzed_.places, options);
  }

  // These two end a help, when there is a paper to grade.
  std::string how_to_accept(OptionMask options) const {
    if (analyzed_.places.empty()) return {};
    const PaperPlace& place = analyzed_.places[0];
    return fmt::format(
        "; qbank grade follows a corrected key, and with --accept {}={} it counts both answers",
        place.as_argument(), place.letters(options));
  }

  std::string how_to_drop() const {
    if (analyzed_.places.empty()) return {};
    return fmt::format("; qbank grade --drop {} leaves the question out",
                       analyzed_.places[0].as_argument());
  }

  std::string share_of(std::size_t count) const {
    return whole_percent(static_cast<double>(count) / static_cast<double>(evidence_.answers));
  }

  const Option& first_key() const {
    return *std::find_if(question_.options.begin(), question_.options.end(),
                         [](const Option& option) { return option.correct; });
  }

  Location locate(const Option& option) const {
    const auto index = static_cast<std::size_t>(&option - question_.options.data());
    return locator_(analyzed_.item->option_spans[index]);
  }

  lint::Finding* report(const lint::Rule& rule, const Option& option, lint::Values values,
                        std::string_view wording = {}) {
    if (question_.ignores(rule.name)) return nullptr;
    values.emplace_back("answers", std::to_string(evidence_.answers));
    lint::Finding& finding =
        analyzed_.findings.emplace_back(rule.finding(locate(option), values, wording));
    finding.question = question_.id();
    finding.option = option.id;
    if (question_.status != Status::kPublished) finding.severity = lint::Severity::kNote;
    return &finding;
  }

  AnalyzedItem& analyzed_;
  const Question& question_;
  const ItemEvidence& evidence_;
  const Locator& locator_;
};

}  // namespace

void judge_item(AnalyzedItem& analyzed, const Locator& locator, const lint::RuleSet& rules) {
  ItemJudge judge(analyzed, locator);
  // Whatever else is odd about a question follows from a wrong key.
  const lint::Rule& miskeyed = rules.get("likely-miskeyed");
  if (judge.may_run(miskeyed) && judge.check_key(miskeyed)) return;
  if (const lint::Rule& rule = rules.get("low-discrimination"); judge.may_run(rule)) {
    judge.check_discrimination(rule);
  }
  if (const lint::Rule& rule = rules.get("dead-distractor"); judge.may_run(rule)) {
    judge.check_distractors(rule);
  }
  if (const lint::Rule& rule = rules.get("difficulty-mismatch"); judge.may_run(rule)) {
    judge.check_difficulty(rule);
  }
}

}  // namespace qbank::analysis
