#include "analysis/balance/key_moves.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <numeric>

#include "lint/numbers.h"
#include "model/identity.h"
#include "yaml/reordering.h"

namespace qbank::analysis {
namespace {

bool is_too_faulty_to_move(const bank::LoadedQuestion& loaded) {
  return loaded.question.hash.empty() || !loaded.question.has_valid_key() ||
         !loaded.validity.trusts_all();
}

// How many questions have each list of options, which aliases and merges can share.
std::map<const yaml::Node*, int> count_list_users(const bank::QuestionFile& file) {
  std::map<const yaml::Node*, int> users;
  for (const bank::LoadedQuestion& one : file.questions)
    ++users[one.map.node().items_at("options").data()];
  return users;
}

OptionMask movable_in_source(const bank::QuestionFile& file, const yaml::Node& question) {
  const yaml::Node& list = *question.find("options");
  if (question.alias || list.alias || list.span.begin < question.span.begin) return 0;
  const std::vector<yaml::ItemText> texts = yaml::item_texts(file.source->text(), file.tree, list);
  OptionMask movable = 0;
  for (std::size_t i = 0; i < texts.size(); ++i) movable |= texts[i].movable ? option_bit(i) : 0;
  return movable;
}

void judge_freedom(Question question, const lint::OrderJudge& judge, OptionMask in_source,
                   KeyFreedom& freedom) {
  const OptionMask keys = question.key_mask();
  const bool says_no_shuffle = !question.shuffle;
  judge.settle(question);
  const OptionMask free = question.movable_mask();
  if (std::ranges::all_of(question.options, &Option::correct)) return;
  if (says_no_shuffle) {
    freedom.hold = KeyHold::kUnshuffled;
  } else if (!question.shuffle || lint::number_order(question) == lint::NumberOrder::kOrdered) {
    freedom.hold = KeyHold::kOrdered;
  } else if (!allows_a_move(free, keys)) {
    freedom.hold = KeyHold::kPinned;
  } else if (!allows_a_move(free & in_source, keys)) {
    freedom.hold = KeyHold::kTangled;
  } else {
    freedom.movable = free & in_source;
  }
}

// For each place, the option that is to stand there: keys change places with distractors.
std::vector<std::size_t> order_with_keys(const Question& question, OptionMask new_keys) {
  std::vector<std::size_t> order(question.options.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::size_t> leaving;
  std::vector<std::size_t> arriving;
  for (const std::size_t i : order) {
    const bool was_key = question.options[i].correct;
    if (was_key != ((new_keys & option_bit(i)) != 0)) (was_key ? leaving : arriving).push_back(i);
  }
  for (std::size_t i = 0; i < std::min(leaving.size(), arriving.size()); ++i) {
    std::swap(order[leaving[i]], order[arriving[i]]);
  }
  return order;
}

bool is_just_reordered(const Question& before, const Question& after,
                       const std::vector<std::size_t>& order) {
  const auto is_option = [&](std::size_t old, const Option& now) {
    const Option& was = before.options[old];
    return was.id == now.id && was.correct == now.correct && was.pin == now.pin;
  };
  return before.id() == after.id() && before.hash == after.hash &&
         revision_of(before) == revision_of(after) &&
         std::equal(order.begin(), order.end(), after.options.begin(), after.options.end(),
                    is_option);
}

Json all_but_options(const yaml::Node& question) {
  Json json = yaml::to_json(question);
  if (json.is_object()) json.erase("options");
  return json;
}

}  // namespace

std::vector<KeyFreedom> find_freedom(const bank::QuestionFile& content,
                                     const lint::OrderJudge& judge) {
  const bool is_whole = content.problems.empty();
  const std::map<const yaml::Node*, int> list_users = count_list_users(content);
  std::vector<KeyFreedom> result;
  for (const bank::LoadedQuestion& loaded : content.questions) {
    const Question& question = loaded.question;
    KeyFreedom& freedom =
        result.emplace_back(KeyFreedom{lint::exam_profile_of(question, loaded.validity)});
    if (!is_whole || is_too_faulty_to_move(loaded)) {
      freedom.hold = KeyHold::kFaulty;
      continue;
    }
    const yaml::Node& node = loaded.map.node();
    const bool is_shared = list_users.at(node.items_at("options").data()) > 1;
    judge_freedom(question, judge, is_shared ? 0 : movable_in_source(content, node), freedom);
  }
  return result;
}

std::optional<std::string> move_keys(const bank::Loader& loader, const bank::BankFile& file,
                                     const bank::QuestionFile& before,
                                     const std::map<std::size_t, OptionMask>& new_keys) {
  if (!before.problems.empty()) return std::nullopt;
  const Source& source = *before.source;
  std::vector<std::vector<std::size_t>> orders;
  std::vector<Edit> edits;
  for (std::size_t q = 0; q < before.questions.size(); ++q) {
    const bank::LoadedQuestion& loaded = before.questions[q];
    const Question& question = loaded.question;
    std::vector<std::size_t>& order = orders.emplace_back(question.options.size());
    std::iota(order.begin(), order.end(), 0);
    if (!new_keys.contains(q)) continue;
    if (is_too_faulty_to_move(loaded)) return std::nullopt;
    order = order_with_keys(question, new_keys.at(q));
    const auto texts =
        yaml::item_texts(source.text(), before.tree, *loaded.map.value({QuestionField::kOptions}));
    for (std::size_t i = 0; i < order.size(); ++i) {
      if (order[i] <= i) continue;
      const std::vector<Edit> swap = yaml::swap_items(source.text(), texts[i], texts[order[i]]);
      edits.insert(edits.end(), swap.begin(), swap.end());
    }
  }
  std::string bytes = encode_text(apply_edits(source.text(), edits), source.encoding());

  const bank::QuestionFile after = loader.load(file, bytes);
  if (!after.problems.empty() || after.questions.size() != orders.size()) return std::nullopt;
  for (std::size_t q = 0; q < orders.size(); ++q) {
    const bank::LoadedQuestion& was = before.questions[q];
    const bank::LoadedQuestion& now = after.questions[q];
    if (!is_just_reordered(was.question, now.question, orders[q]) ||
        was.problems.size() != now.problems.size() ||
        all_but_options(was.map.node()) != all_but_options(now.map.node())) {
      return std::nullopt;
    }
  }
  return bytes;
}

}  // namespace qbank::analysis
