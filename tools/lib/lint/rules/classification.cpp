#include <set>

#include "lint/rules/checks.h"
#include "lint/rules/renamed_places.h"
#include "support/wording.h"

namespace qbank::lint {
namespace {

constexpr std::size_t kMostTopicsListed = 12;

template <typename AnyTopic>
std::string choice_of(const std::vector<AnyTopic>& topics) {
  std::vector<std::string> ids;
  for (const Topic& topic : topics) {
    if (ids.size() < kMostTopicsListed) ids.push_back(topic.id);
  }
  if (ids.size() < topics.size()) ids.emplace_back("another of the blueprint's");
  return join_words(ids, "or");
}

// Reports a name that is none of the topics, with the likeliest one.
template <typename AnyTopic>
void report_unknown(const Inspection& inspection, const Text& name, std::string_view kind,
                    const std::vector<AnyTopic>& topics, const Blueprint& blueprint,
                    const std::string& owner) {
  std::vector<std::string> names;
  for (const Topic& topic : topics) names.insert(names.end(), {topic.id, topic.title});
  Finding& finding = inspection.report(name,
                                       {{"kind", std::string(kind)},
                                        {"name", quote(name.value)},
                                        {"owner", owner},
                                        {"guess", did_you_mean(name.value, names)},
                                        {"ids", choice_of(topics)}},
                                       topics.empty() ? "none-listed" : "");
  finding.related.push_back({blueprint.location, "the blueprint"});
}

// An exam without a blueprint is free text, unless all points to a slip of the pen.
void check_exam(const Inspection& inspection, const Place& place) {
  for (const Blueprint& blueprint : inspection.blueprints) {
    if (find_domain(blueprint.exam, place.domain.value) != nullptr &&
        closest(place.exam.value, {blueprint.exam.code})) {
      inspection.report(place.exam,
                        {{"name", quote(place.exam.value)}, {"code", blueprint.exam.code}}, "exam");
      return;
    }
  }
}

void check_place(const Inspection& inspection, const Place& place) {
  if (place.blueprint == nullptr) return check_exam(inspection, place);
  const Blueprint& blueprint = *place.blueprint;
  if (!blueprint.readable) return;
  const Exam& exam = blueprint.exam;
  const Domain* domain = find_domain(exam, place.domain.value);
  if (domain == nullptr && !place.domain.empty()) {
    report_unknown(inspection, place.domain, "domain", exam.domains, blueprint, exam.code);
  } else if (domain == nullptr && !place.objective.empty()) {
    inspection.report(place.objective, {{"name", quote(place.objective.value)}}, "no-domain");
  } else if (!place.objective.empty() && !find_objective(*domain, place.objective.value)) {
    report_unknown(inspection, place.objective, "objective", domain->objectives, blueprint,
                   "the domain " + domain->id);
  }
}

}  // namespace

void check_unknown_domain(const Inspection& inspection) {
  const Question& question = inspection.question;
  for (const Place& place : question.places) {
    const bool is_own = &place == question.places.data();
    if (is_own
            ? inspection.trusts(QuestionField::kExam) && inspection.trusts(QuestionField::kDomain)
            : inspection.trusts(QuestionField::kAlso)) {
      const auto number = static_cast<std::size_t>(&place - question.places.data());
      if (!report_renamed_place(inspection, number)) check_place(inspection, place);
    }
  }
}

void check_missing_domain(const Inspection& inspection) {
  const Question& question = inspection.question;
  if (question.status != Status::kPublished || question.translation.exists()) return;
  using enum QuestionField;
  for (const QuestionField field : {kStatus, kExam, kDomain, kObjective, kAlso}) {
    if (!inspection.trusts(field)) return;
  }
  // One place is enough for an exam to draw it. A name that is wrong is unknown-domain's business.
  std::set<std::string_view> settled;
  for (const Place& place : question.places) {
    if (!place.domain.empty() || !place.objective.empty()) settled.insert(place.exam.value);
  }
  for (const Place& place : question.places) {
    if (place.blueprint == nullptr || !place.blueprint->readable) continue;
    const Exam& exam = place.blueprint->exam;
    if (!exam.domains[0].weight || !settled.insert(place.exam.value).second) continue;
    const bool is_own = &place == question.places.data();
    const Text& text = inspection.is_written(place.domain) ? place.domain
                       : inspection.is_written(place.exam) ? place.exam
                                                           : question.stem;
    Finding& finding = inspection.report(
        inspection.locate(text), {{"exam", shorten(exam.code)}, {"ids", choice_of(exam.domains)}},
        is_own ? "" : "also");
    finding.related.push_back({place.blueprint->location, "the blueprint"});
    finding.sites = {{is_own ? "domain" : "also/" + exam.code}};
  }
}

}  // namespace qbank::lint
