#include "analysis/grades/graded_forms.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <map>

#include "analysis/grades/regrades.h"
#include "model/blueprint.h"
#include "support/error.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

void require_distinct_names(const std::vector<SatForm>& forms) {
  std::map<std::string, const SatForm*> by_name;
  for (const SatForm& form : forms) {
    const auto [first, is_new] = by_name.emplace(fold_case(form.name), &form);
    if (is_new) continue;
    throw Error(fmt::format("{} and {} are both form {}\n  help: grade one sitting at a time",
                            first->second->path, form.path, quote(form.name)));
  }
}

// With --accept, the teacher has said what is right.
void require_keys(const std::vector<PrintedQuestion>& questions,
                  const std::vector<SatForm>& forms) {
  constexpr std::size_t kMostShown = 10;
  std::size_t count = 0;
  std::string list;
  for (const PrintedQuestion& question : questions) {
    const bool is_stated = question.item != nullptr && !question.accepted.empty();
    if (question.fault.empty() || question.dropped || is_stated || ++count > kMostShown) continue;
    const auto [form, slot] = question.places[0];
    const std::string place = fmt::format("{}:{}", forms[form].name, slot + 1);
    const std::string state =
        fmt::format("say what is right on the paper with --accept {}=LETTERS; or ", place);
    list += fmt::format("\n  {} {}\n    help: {}{}; or count it for nobody with --drop {}",
                        describe_printed(question, forms), question.fault,
                        question.item != nullptr ? state : "", question.help, place);
  }
  if (count > kMostShown) list += fmt::format("\n  and {} more", count - kMostShown);
  if (count > 0)
    throw Error(fmt::format("cannot grade {} of the paper{}", counted(count, "question"), list));
}

GradedQuestion graded_question(const PrintedQuestion& printed, const SatForm::Slot& slot) {
  static const Option kLost;
  GradedQuestion graded{.dropped = printed.dropped};
  if (printed.item == nullptr) return graded;
  graded.question = &printed.item->question;
  for (std::size_t i = 0; i < slot.letters.size(); ++i) {
    const auto index = static_cast<std::size_t>(std::countr_zero(slot.letters[i]));
    graded.options.push_back(slot.letters[i] == 0 ? &kLost : &graded.question->options[index]);
    if (graded.options.back()->correct && printed.fault.empty()) graded.key |= option_bit(i);
  }
  for (const OptionIds& answer : printed.accepted) {
    const OptionMask letters = printed_letters(answer, slot);
    if (graded.key == 0) graded.key = letters;
    if (letters != graded.key) graded.accepted.push_back(letters);
  }
  return graded;
}

// "C besides B on form A; D besides A on form B".
std::string right_answers(const PrintedQuestion& question, const Grades& grades) {
  std::vector<std::string> places;
  for (const auto& [form, slot] : question.places) {
    const GradedQuestion& graded = grades.forms[form].questions[slot];
    std::vector<std::string> further(graded.accepted.size());
    std::ranges::transform(graded.accepted, further.begin(), letters_text);
    places.push_back(fmt::format("{}{}{} on form {}", join_words(further, "or"),
                                 further.empty() ? "" : " besides ", letters_text(graded.key),
                                 grades.forms[form].name));
  }
  return fmt::to_string(fmt::join(places, "; "));
}

std::string describe_change(const PrintedQuestion& question, const std::vector<SatForm>& forms,
                            const Grades& grades) {
  if (!question.dropped && question.accepted.empty() && question.edit.empty()) return {};
  const std::string name = describe_printed(question, forms);
  const std::string others =
      question.places.size() < forms.size() ? " The other forms do not have it." : "";
  if (question.dropped) return fmt::format("Dropped {}.{}", name, others);
  const std::string right = right_answers(question, grades);
  const std::string edit =
      question.edit.empty() ? "" : fmt::format(" Since the printing, {}.", question.edit);
  if (question.accepted.empty())
    return fmt::format("Graded {} by the bank's key: {}.{}", name, right, edit);
  const auto [form, slot] = question.places[0];
  const bool adds_nothing =
      question.fault.empty() && grades.forms[form].questions[slot].accepted.empty();
  return fmt::format("Accepted for {}: {}.{}{}{}", name, right,
                     adds_nothing ? " That is the key already." : "", others, edit);
}

// Its rank in the blueprint, and its name.
using RankedDomain = std::pair<std::ptrdiff_t, std::string>;

RankedDomain domain_on(const Question& question, const GradedForm& form) {
  constexpr std::ptrdiff_t kUnlisted = 1'000'000;
  const auto served = std::ranges::find_if(question.places, [&](const Place& place) {
    return fold_case(place.exam.value) == fold_case(form.exam);
  });
  const Place& place = served == question.places.end() ? question.places[0] : *served;
  if (place.domain.empty()) return {kUnlisted + 1, ""};
  const Domain* listed =
      place.blueprint == nullptr ? nullptr : find_domain(place.blueprint->exam, place.domain.value);
  return {listed == nullptr ? kUnlisted : listed - place.blueprint->exam.domains.data(),
          place.domain.value};
}

void add_domains(Grades& grades) {
  std::map<RankedDomain, std::vector<GradedQuestion*>> members;
  for (GradedForm& form : grades.forms) {
    if (std::ranges::all_of(form.questions, &GradedQuestion::dropped)) {
      throw Error(fmt::format("--drop leaves form {} without a question", form.name));
    }
    for (GradedQuestion& question : form.questions) {
      if (!question.dropped) members[domain_on(*question.question, form)].push_back(&question);
    }
  }
  std::map<std::string, std::size_t> places;
  for (const auto& [domain, questions] : members) {
    const auto [place, is_new] = places.emplace(domain.second, places.size());
    if (is_new) grades.domains.push_back(domain.second);
    for (GradedQuestion* question : questions) question->domain = place->second;
  }
}

}  // namespace

void add_graded_forms(const Regrades& regrades, const ItemBank& bank, Intake& intake,
                      Grades& grades) {
  require_distinct_names(intake.forms);
  std::vector<PrintedQuestion> questions = find_printed_questions(intake, bank);
  apply_regrades(regrades, intake.forms, questions);
  require_keys(questions, intake.forms);
  for (const SatForm& form : intake.forms) {
    grades.forms.push_back(
        {form.name, form.exam, form.path, std::vector<GradedQuestion>(form.slots.size())});
  }
  for (const PrintedQuestion& question : questions) {
    for (const auto& [form, slot] : question.places) {
      grades.forms[form].questions[slot] =
          graded_question(question, intake.forms[form].slots[slot]);
    }
    std::string change = describe_change(question, intake.forms, grades);
    if (!change.empty()) grades.changes.push_back(std::move(change));
  }
  add_domains(grades);
}

}  // namespace qbank::analysis
