#include "model/old_names.h"

#include <algorithm>
#include <map>

#include "support/unicode.h"

namespace qbank::inline model {
namespace {

template <typename AnyTopic>
const AnyTopic* topic_that_was(const std::vector<AnyTopic>& topics, std::string_view name) {
  const std::string folded = fold_case(name);
  for (const AnyTopic& topic : topics) {
    for (const std::string& old : topic.was) {
      if (fold_case(old) == folded) return &topic;
    }
  }
  return nullptr;
}

// The objective that `find` gives for exactly one domain.
template <typename Find>
std::optional<CurrentPlace> in_one_domain(const Exam& exam, Find find) {
  std::optional<CurrentPlace> found;
  for (const Domain& domain : exam.domains) {
    const Topic* objective = find(domain);
    if (objective == nullptr) continue;
    if (found) return std::nullopt;
    found = {&domain, objective, true};
  }
  return found;
}

// As when each domain numbers its objectives from 1. A bare name then says nothing of the others.
bool reuses_objective_names(const Exam& exam) {
  std::map<std::string, const Domain*> owners;
  for (const Domain& domain : exam.domains) {
    const auto is_taken = [&](const std::string& name) {
      return owners.emplace(fold_case(name), &domain).first->second != &domain;
    };
    for (const Topic& objective : domain.objectives) {
      if (is_taken(objective.id) || std::ranges::any_of(objective.was, is_taken)) return true;
    }
  }
  return false;
}

std::optional<CurrentPlace> current_objective(const Exam& exam, const Place& place,
                                              const Domain* domain, bool is_old_domain) {
  const std::string& name = place.objective.value;
  const auto that_was = [&](const std::string& old) {
    return in_one_domain(exam,
                         [&](const Domain& one) { return topic_that_was(one.objectives, old); });
  };
  if (domain == nullptr) return place.domain.empty() ? that_was(name) : std::nullopt;
  if (const Topic* same = find_objective(*domain, name)) return CurrentPlace{domain, same};
  if (const Topic* renamed = topic_that_was(domain->objectives, name)) {
    return CurrentPlace{domain, renamed};
  }
  if (reuses_objective_names(exam)) return std::nullopt;
  if (auto moved = that_was(name); moved || !is_old_domain) return moved;
  // A domain that was split.
  return in_one_domain(exam, [&](const Domain& one) { return find_objective(one, name); });
}

}  // namespace

std::string full_name(std::string_view domain, std::string_view objective) {
  return fold_case(domain) + '/' + fold_case(objective);
}

std::optional<CurrentPlace> current_place(const Exam& exam, const Place& place) {
  const std::string& name = place.objective.value;
  const Domain* live = find_domain(exam, place.domain.value);
  if (live != nullptr && (name.empty() || find_objective(*live, name) != nullptr))
    return std::nullopt;
  const Domain* domain = live != nullptr ? live : topic_that_was(exam.domains, place.domain.value);
  if (!name.empty()) {
    const auto by_full_name = [&](const Domain& one) {
      const Topic* found = topic_that_was(one.objectives, full_name(place.domain.value, name));
      if (found != nullptr || live == nullptr) return found;
      return topic_that_was(one.objectives, full_name(live->title, name));
    };
    if (auto found = in_one_domain(exam, by_full_name)) return found;
    if (auto found = current_objective(exam, place, domain, live == nullptr)) return found;
  }
  if (live != nullptr || domain == nullptr) return std::nullopt;
  return CurrentPlace{domain};
}

}  // namespace qbank::inline model
