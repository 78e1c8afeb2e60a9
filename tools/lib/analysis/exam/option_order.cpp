#include "analysis/exam/option_order.h"

#include <algorithm>

#include "analysis/balance/key_plan.h"
#include "lint/numbers.h"

namespace qbank::analysis {
namespace {

std::vector<Option> options_at(const Question& question, OptionMask places) {
  std::vector<Option> options;
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    if ((places & option_bit(i)) != 0) options.push_back(question.options[i]);
  }
  return options;
}

void put_options_at(Question& question, OptionMask places, std::vector<Option> options) {
  auto next = options.begin();
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    if ((places & option_bit(i)) != 0) question.options[i] = std::move(*next++);
  }
}

void balance_form_keys(std::vector<Question>& form, const std::vector<OptionMask>& movable,
                       SeededRandom& random) {
  std::vector<lint::ExamProfile> profiles(form.size());
  std::vector<lint::ExamGroup> group(1);
  for (std::size_t i = 0; i < form.size(); ++i) {
    profiles[i] = lint::exam_profile_of(form[i]);
    // On paper every key counts towards its letter, pinned or not.
    profiles[i].shape.pinned = 0;
    profiles[i].shape.content = random.next();
    group[0].members.push_back({i, &profiles[i], {}});
  }
  const std::vector<OptionMask> planned = plan_keys(group, movable);
  for (std::size_t i = 0; i < form.size(); ++i) move_keys(form[i], movable[i], planned[i]);
}

}  // namespace

void move_keys(Question& question, OptionMask movable, OptionMask places) {
  std::vector<Option> keys = options_at(question, movable & question.key_mask());
  std::vector<Option> others = options_at(question, movable & ~question.key_mask());
  put_options_at(question, movable & places, std::move(keys));
  put_options_at(question, movable & ~places, std::move(others));
}

// The order in the file does not count, so `qbank balance` changes no form.
void shuffle_options_at(Question& question, OptionMask places, SeededRandom& random) {
  std::vector<Option> options = options_at(question, places);
  std::stable_sort(options.begin(), options.end(),
                   [](const Option& a, const Option& b) { return a.id < b.id; });
  random.shuffle(options);
  put_options_at(question, places, std::move(options));
}

void order_options(std::vector<Question>& form, const lint::OrderJudge& judge,
                   SeededRandom& random) {
  std::vector<OptionMask> loose;
  std::vector<OptionMask> unordered;
  for (Question& question : form) {
    judge.settle(question);
    loose.push_back(question.movable_mask());
    unordered.push_back(lint::number_order(question) == lint::NumberOrder::kOrdered ? 0
                                                                                    : loose.back());
    shuffle_options_at(question, unordered.back(), random);
  }
  balance_form_keys(form, unordered, random);
  // Numbers that stand in order leave it only when the other questions cannot even out the keys.
  balance_form_keys(form, loose, random);
}

}  // namespace qbank::analysis
