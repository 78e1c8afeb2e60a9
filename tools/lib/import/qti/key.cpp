#include <algorithm>
#include <bit>
#include <set>

#include "import/moodle/parts.h"
#include "import/qti/choices.h"

namespace qbank::importing::qti {
namespace {

// Each costs a pass over all the rules.
constexpr std::size_t kMaxCombinations = 256;

constexpr const char* kKeyAtOdds =
    "its scoring favours another answer than the one that it calls correct";

void set_key(Item& item, Selection key) {
  for (std::size_t i = 0; i < item.options.size(); ++i) {
    item.options[i].correct = (key & only(i)) != 0;
  }
}

// What each option earns by itself above `floor`, in percent of what the best one does.
std::vector<double> percents_above(double floor, std::span<const Verdict> alone) {
  double best = floor;
  for (const Verdict& verdict : alone) best = std::max(best, verdict.score);
  std::vector<double> percents;
  for (const Verdict& verdict : alone) {
    percents.push_back(best > floor ? (verdict.score - floor) / (best - floor) * 100 : 0);
  }
  return percents;
}

// The combinations that the rules name and that score highest, if that is above `floor`.
std::vector<Selection> best_named_answers(const ChoiceQuestion& question, double floor) {
  std::set<Selection> tried{0};
  std::vector<Selection> best;
  for (const Selection answer : question.named_answers) {
    if (tried.size() > kMaxCombinations || !tried.insert(answer).second) continue;
    const double score = question.judge(answer).score;
    if (score > floor) best.clear();
    if (score > floor || (score == floor && !best.empty())) best.push_back(answer);
    floor = std::max(floor, score);
  }
  return best;
}

void mark_best_combination(const std::vector<Selection>& best, Item& item) {
  set_key(item, best.size() == 1 ? best[0] : 0);
  if (best.size() > 1)
    item.doubts.add(Doubt::kKey, "several combinations of options earn full marks");
}

void mark_one_of(const ChoiceQuestion& question, std::span<const Verdict> alone, Item& item) {
  const std::size_t remarks = item.remarks.size();
  const Doubts doubts = item.doubts;
  mark_keys_by_grade(item, percents_above(0, alone));
  const Selection scored = key_of(item);
  const Selection declared = question.declared_key;
  if (declared == 0) {
    // Some platforms call every question single, whatever its key.
    if (scored == 0) mark_best_combination(best_named_answers(question, 0), item);
    return;
  }
  if ((scored & declared) == declared && std::popcount(scored) < std::ssize(alone)) return;
  item.remarks.resize(remarks);
  item.doubts = doubts;
  set_key(item, declared);
  if (scored != 0 && (scored & declared) == 0) item.doubts.add(Doubt::kKey, kKeyAtOdds);
}

void mark_several_of(const ChoiceQuestion& question, std::span<const Verdict> alone, Item& item) {
  const double unanswered = question.judge(0).score;
  if (question.declared_key != 0) {
    set_key(item, question.declared_key);
    const double score = std::max(question.judge(question.declared_key).score, unanswered);
    if (!best_named_answers(question, score).empty()) item.doubts.add(Doubt::kKey, kKeyAtOdds);
    return;
  }
  // Either each key earns its share, or a rule names them all together.
  const std::size_t remarks = item.remarks.size();
  mark_keys_by_grade(item, percents_above(unanswered, alone));
  const Selection earning = key_of(item);
  const double together = question.judge(earning).score;
  std::vector<Selection> better = best_named_answers(question, std::max(together, unanswered));
  if (better.empty()) return;
  item.remarks.resize(remarks);
  mark_best_combination(better, item);
}

}  // namespace

void mark_key(const ChoiceQuestion& question, std::span<const Verdict> alone, Item& item) {
  if (item.multiple) {
    mark_several_of(question, alone, item);
  } else {
    mark_one_of(question, alone, item);
  }
}

Selection key_of(const Item& item) {
  Selection key = 0;
  for (std::size_t i = 0; i < item.options.size(); ++i) {
    if (item.options[i].correct) key |= only(i);
  }
  return key;
}

}  // namespace qbank::importing::qti
