#include "bank/bundle.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "support/ascii.h"
#include "support/error.h"

namespace qbank::bank {
namespace {

// Questions are large, so each is moved about once, and within the vector.
void sort_questions_by_id(std::vector<Question>& questions) {
  std::vector<std::pair<std::string, std::size_t>> order;
  order.reserve(questions.size());
  for (const Question& question : questions) order.emplace_back(question.id(), order.size());
  std::sort(order.begin(), order.end());
  for (std::size_t start = 0; start < order.size(); ++start) {
    if (order[start].second == start) continue;
    Question displaced = std::move(questions[start]);
    std::size_t at = start;
    while (order[at].second != start) {
      questions[at] = std::move(questions[order[at].second]);
      at = std::exchange(order[at].second, at);
    }
    questions[at] = std::move(displaced);
    order[at].second = at;
  }
}

// The translations of a dropped copy pass to the one that is kept, if it has none in their
// language.
void drop_second_translations(std::vector<Question>& questions,
                              const std::map<std::string, const Question*>& heirs,
                              std::set<const Question*>& copies,
                              std::vector<DroppedCopy>& dropped) {
  std::map<std::pair<std::string, std::string>, const Question*> firsts;
  for (const bool passes : {false, true}) {
    for (Question& question : questions) {
      const auto heir = heirs.find(ascii_lower(question.translation.of.value));
      if (!question.translation.exists() || question.status != Status::kPublished ||
          passes != (heir != heirs.end() && heir->first != ascii_lower(heir->second->id()))) {
        continue;
      }
      if (passes) question.translation.of.value = heir->second->id();
      const auto [first, is_new] = firsts.try_emplace(
          {ascii_lower(question.family()), ascii_lower(question.credit.language)}, &question);
      if (is_new || !passes) continue;
      dropped.push_back({question.location, first->second->location, question.id()});
      copies.insert(&question);
    }
  }
}

}  // namespace

bool put_options_in_order(Question& question, const std::vector<std::string>& ids) {
  std::vector<Option> ordered;
  for (const std::string& id : ids) {
    const auto found = std::find_if(question.options.begin(), question.options.end(),
                                    [&](const Option& option) { return option.id == id; });
    if (found == question.options.end()) return false;
    ordered.push_back(*found);
  }
  if (ordered.size() != question.options.size()) return false;
  question.options = std::move(ordered);
  return true;
}

std::vector<std::string> arrange_as_form(Bundle& bundle) {
  if (!bundle.filter.form) return {};
  const FormManifest& form = *bundle.filter.form;
  std::map<std::string, Question*> by_id;
  for (Question& question : bundle.questions) by_id[ascii_lower(question.id())] = &question;
  std::vector<Question> arranged;
  std::vector<std::string> remarks;
  std::string faults;
  for (std::size_t i = 0; i < form.questions.size(); ++i) {
    const FormQuestion& printed = form.questions[i];
    const auto found = by_id.find(ascii_lower(printed.id));
    if (found == by_id.end()) continue;
    Question& question = arranged.emplace_back(std::move(*found->second));
    question.shuffle = false;
    const std::string which = fmt::format("question {} of form {} ({})", i + 1, form.name,
                                          file_and_line(question.location));
    if (!put_options_in_order(question, printed.options)) {
      faults += fmt::format("{}: the options of {} have changed since the form was made\n",
                            printed.where, which);
    } else if (question.hash != printed.hash) {
      remarks.push_back(which +
                        " has been edited since the form was made, and differs from the paper");
    }
  }
  if (!faults.empty()) {
    throw Error(faults +
                "  help: export from the version of the bank that the form was made from, "
                "or make new forms with qbank exam");
  }
  bundle.questions = std::move(arranged);
  return remarks;
}

void hide_written_order(Bundle& bundle) {
  for (Question& question : bundle.questions) {
    std::size_t place = 0;
    for (Option& option : question.options) option.written_place = place++;
    if (question.shuffle) sort_unpinned_options(question.options);
  }
}

std::vector<DroppedCopy> drop_duplicates(std::vector<Question>& questions, const Filter& filter) {
  std::map<std::pair<std::string, std::vector<std::string>>, Question*> firsts;
  std::vector<DroppedCopy> dropped;
  std::set<const Question*> copies;
  std::map<std::string, const Question*> heirs;
  // Only places pass to the copy that is kept, so it must meet the other filters by itself.
  Filter anywhere = filter;
  anywhere.exams.clear();
  anywhere.domains.clear();
  // A published copy wins over a draft, and retired questions are compared by id alone.
  for (const Status status : {Status::kPublished, Status::kDraft}) {
    if (!filter.admits(status)) continue;
    for (Question& question : questions) {
      if (question.status != status || !anywhere.admits(question)) continue;
      if (question.translation.exists()) continue;
      const auto [first, is_new] = firsts.try_emplace({question.hash, question.key()}, &question);
      if (is_new) continue;
      Question& kept = *first->second;
      add_places(kept, question.places);
      dropped.push_back(
          {question.location, kept.location, question.id() == kept.id() ? "" : question.id()});
      copies.insert(&question);
      heirs.emplace(ascii_lower(question.id()), &kept);
    }
  }
  drop_second_translations(questions, heirs, copies, dropped);
  std::erase_if(questions, [&](const Question& question) { return copies.contains(&question); });
  return dropped;
}

Bundle make_bundle(std::vector<Question> questions, const Filter& filter,
                   const std::vector<const Blueprint*>& more_exams) {
  std::set<std::string> retired;
  std::erase_if(questions, [&](const Question& question) {
    if (filter.admits(question)) return false;
    if (question.status == Status::kRetired && !question.id().empty() &&
        filter.admits_in_any_status(question)) {
      retired.insert(question.id());
    }
    return true;
  });
  sort_questions_by_id(questions);

  std::map<std::string, const Exam*> exams;
  for (const Blueprint* blueprint : more_exams) exams[blueprint->exam.code] = &blueprint->exam;
  for (const Question& question : questions) {
    for (const Place& place : question.places) {
      if (place.blueprint != nullptr) exams[place.exam.value] = &place.blueprint->exam;
    }
  }
  Bundle bundle{{}, {retired.begin(), retired.end()}, std::move(questions), filter};
  for (const auto& exam : exams) bundle.exams.push_back(*exam.second);
  return bundle;
}

Question without_answers(Question whole) {
  // Copying what may stay is safer than clearing what may not: a new field starts out hidden.
  Question question;
  question.pinned_id = std::move(whole.pinned_id);
  question.hash = std::move(whole.hash);
  question.multiple = whole.multiple;
  question.plain = whole.plain;
  question.shuffle = whole.shuffle;
  question.exhibits = std::move(whole.exhibits);
  question.stem = std::move(whole.stem);
  question.places = std::move(whole.places);
  question.tags = std::move(whole.tags);
  question.difficulty = std::move(whole.difficulty);
  question.credit.language = std::move(whole.credit.language);
  // Not its revision, from which the key can be worked out.
  question.translation.of = std::move(whole.translation.of);
  for (Option& option : whole.options) {
    question.options.push_back(
        {std::move(option.id), std::move(option.text), {}, false, option.pin});
  }
  return question;
}

void remove_answers(Bundle& bundle) {
  hide_written_order(bundle);
  for (Question& question : bundle.questions) question = without_answers(std::move(question));
}

}  // namespace qbank::bank
