#include "model/translation.h"

#include <algorithm>
#include <unordered_map>

#include "support/ascii.h"
#include "support/unicode.h"

namespace qbank::inline model {
namespace {

void inherit_place(Place& own, const std::vector<Place>& originals) {
  if (own.empty()) {
    own = originals[0];
    return;
  }
  for (const Place& original : originals) {
    if (!own.exam.empty() && fold_case(own.exam.value) != fold_case(original.exam.value)) continue;
    if (!own.domain.empty() && own.domain.value != original.domain.value) continue;
    const Text objective = own.objective.empty() ? original.objective : own.objective;
    own = original;
    own.objective = objective;
    return;
  }
}

bool is_translation(const Question& question) { return question.translation.exists(); }

}  // namespace

void inherit_from(Question& translation, const Question& original) {
  inherit_place(translation.places[0], original.places);
  if (translation.places.size() == 1) {
    add_places(translation, {original.places.begin() + 1, original.places.end()});
  }
  if (translation.tags.empty()) translation.tags = original.tags;
  if (translation.difficulty.empty()) translation.difficulty = original.difficulty;
}

void inherit_in_families(std::span<Question> questions, std::span<const Question> others) {
  if (std::ranges::none_of(questions, is_translation)) return;
  std::unordered_map<std::string, const Question*> originals;
  for (const std::span<const Question> some : {std::span<const Question>(questions), others}) {
    for (const Question& one : some) {
      if (!is_translation(one)) originals.emplace(ascii_lower(one.id()), &one);
    }
  }
  for (Question& one : questions) {
    if (!is_translation(one)) continue;
    const auto original = originals.find(ascii_lower(one.family()));
    if (original != originals.end()) inherit_from(one, *original->second);
  }
}

bool is_in_step(const Question& translation, const Question& original) {
  return translation.multiple == original.multiple &&
         std::ranges::equal(translation.options, original.options, {}, &Option::correct,
                            &Option::correct);
}

Families::Families(std::span<const Question> questions) {
  std::unordered_map<std::string, std::size_t> by_id;
  for (std::size_t i = 0; i < questions.size(); ++i) {
    const std::string id = ascii_lower(questions[i].family());
    std::size_t number = by_id.emplace(id, size()).first->second;
    const bool is_original = !is_translation(questions[i]);
    // Copies share an id, and are not translations of each other.
    if (number < size() && is_original && !is_translation(questions[(*this)[number].members[0]])) {
      number = size();
    }
    if (number == size()) push_back({id, {}});
    std::vector<std::size_t>& members = (*this)[number].members;
    members.insert(is_original ? members.begin() : members.end(), i);
    family_of_.push_back(number);
  }
}

void one_of_each_family(std::vector<Question>& questions) {
  if (std::ranges::none_of(questions, is_translation)) return;
  const Families families(questions);
  std::erase_if(questions, [&](const Question& question) {
    const auto number = static_cast<std::size_t>(&question - questions.data());
    return families.of(number).members[0] != number;
  });
}

}  // namespace qbank::inline model
