#include <algorithm>

#include "lint/echoes.h"
#include "lint/keys/checks.h"
#include "lint/keys/stems.h"
#include "lint/rule_set.h"
#include "support/wording.h"

namespace qbank::lint {
namespace {

// The option whose words the explanation's opening repeats clearly most, if there is one.
const Option* favoured_option(const bank::LoadedQuestion& loaded) {
  constexpr std::size_t kBytesRead = 200;
  const Question& question = loaded.question;
  if (question.explanation.empty() || question.multiple || question.options.size() > kMaxOptions ||
      !bank::has_usable_key(question, loaded.validity)) {
    return nullptr;
  }
  const std::string_view text = question.explanation.value;
  const Roots said = roots_of(text.substr(0, text.find(' ', kBytesRead)));
  const Option* best = nullptr;
  std::size_t most = 0;
  std::size_t second = 0;
  for (const Option& option : question.options) {
    const std::size_t shared = count_shared(said, roots_of(option.text.value));
    second = std::max(second, std::min(most, shared));
    if (shared > most) best = &option;
    most = std::max(most, shared);
  }
  if (most == second || most * 2 < second * 3) return nullptr;
  if (best->correct) return best;
  const bool is_expected = asks_for_falsehood(question) || key_sums_up_others(question);
  return is_expected || !reads_as_english(question) ? nullptr : best;
}

// Questions in a row, of which `against` favour a distractor and `agreeing` their key.
struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t against = 0;
  std::size_t agreeing = 0;

  // A sound bank has some against too, so each that agrees outweighs two of them.
  double lead() const { return static_cast<double>(against) - 2 * static_cast<double>(agreeing); }
};

// Each runs from where the lead starts to grow to where it is greatest.
std::vector<Stretch> stretches_of(const std::vector<const Option*>& favoured, double least_lead) {
  std::vector<Stretch> found;
  Stretch open;
  Stretch best;
  for (std::size_t i = 0; i <= favoured.size(); ++i) {
    if (i < favoured.size() && favoured[i] != nullptr) {
      if (open.against == 0) open.begin = i;
      open.end = i + 1;
      ++(favoured[i]->correct ? open.agreeing : open.against);
      if (open.lead() > best.lead()) best = open;
    }
    if (i < favoured.size() && open.lead() > std::max(0.0, best.lead() - least_lead)) continue;
    if (best.lead() >= least_lead) found.push_back(best);
    open = best = {};
  }
  return found;
}

}  // namespace

void find_miskeyed_stretches(const bank::QuestionFile& file, const RuleSet& rules,
                             std::vector<RecordFinding>& found) {
  constexpr std::size_t kLeastLead = 6;
  if (file.questions.size() < kLeastLead) return;
  const Rule& rule = rules.get("miskeyed-stretch");
  if (!rule.enabled) return;
  std::vector<const Option*> favoured;
  favoured.reserve(file.questions.size());
  for (const bank::LoadedQuestion& loaded : file.questions) {
    favoured.push_back(rule.knows(loaded.question.credit.language) ? favoured_option(loaded)
                                                                   : nullptr);
  }
  for (const Stretch& stretch : stretches_of(favoured, kLeastLead)) {
    for (std::size_t i = stretch.begin; i < stretch.end; ++i) {
      if (favoured[i] == nullptr || favoured[i]->correct) continue;
      const Span span = file.questions[i].map.span({QuestionField::kExplanation});
      Finding finding = rule.finding(file.source->locate(span),
                                     {{"option", quote(favoured[i]->text.value)},
                                      {"count", std::to_string(stretch.against)},
                                      {"length", std::to_string(stretch.end - stretch.begin)}});
      finding.sites.push_back({"explanation"});
      found.push_back({i, std::move(finding)});
    }
  }
}

}  // namespace qbank::lint
