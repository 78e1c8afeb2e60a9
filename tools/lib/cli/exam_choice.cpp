#include "cli/exam_choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/console.h"
#include "cli/refusal.h"
#include "lint/exams/exam_stock.h"
#include "lint/rules/duplicates.h"
#include "model/translation.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

bool serves_exam(const Question& question, std::string_view folded_code) {
  return std::ranges::any_of(question.places, [&](const Place& place) {
    return fold_case(place.exam.value) == folded_code;
  });
}

// The exam that all the admitted questions serve, if there is one.
std::string common_exam(const bank::Filter& filter, const std::vector<Question>& questions) {
  const auto admits = [&](const Question& question) { return filter.admits(question); };
  const auto first = std::ranges::find_if(questions, admits);
  if (first == questions.end()) return {};
  for (const Place& place : first->places) {
    const std::string code = fold_case(place.exam.value);
    if (filter.admits(place) && std::ranges::all_of(questions, [&](const Question& question) {
          return !admits(question) || serves_exam(question, code);
        })) {
      return place.exam.value;
    }
  }
  return {};
}

void find_exam(ExamChoice& choice, const Selection& selection, const bank::Workspace& workspace,
               const bank::Filter& filter, const lint::LintedBank& bank) {
  choice.code = common_exam(filter, bank.questions);
  if (choice.code.empty() && filter.exams.size() == 1) choice.code = filter.exams[0];
  if (choice.code.empty()) return;
  const std::string code = fold_case(choice.code);
  for (const Blueprint& blueprint : workspace.blueprints) {
    if (!blueprint.readable || fold_case(blueprint.exam.code) != code) continue;
    choice.blueprint = &blueprint;
    break;
  }
  const bool paths_select_a_part =
      filter.exams.empty() && std::ranges::any_of(bank.others, [&](const Question& other) {
        return filter.admits(other) && !other.translation.exists() && serves_exam(other, code);
      });
  choice.is_whole_exam = !paths_select_a_part && !filter.ids && filter.domains.empty() &&
                         filter.tags.empty() && selection.texts.empty() &&
                         selection.changed_since.empty();
}

// Returns how many questions that leaves out.
std::size_t keep_to_one_language(bank::Filter& filter, const std::vector<Question>& questions,
                                 const Blueprint* blueprint) {
  const Families families(questions);
  const auto count_admitted = [&] {
    return static_cast<std::size_t>(std::ranges::count_if(families, [&](const Family& family) {
      return std::ranges::any_of(family.members,
                                 [&](std::size_t i) { return filter.admits(questions[i]); });
    }));
  };
  const std::size_t all = count_admitted();
  lint::LanguageCounts counts;
  for (const Family& family : families) {
    const auto member = std::ranges::find_if(
        family.members, [&](std::size_t i) { return filter.admits(questions[i]); });
    if (member != family.members.end()) ++counts[ascii_lower(questions[*member].credit.language)];
  }
  filter.languages = {lint::main_language(counts, blueprint)};
  return all - count_admitted();
}

// Those of an --ids list come first, and then those of --id.
void sort_as_listed(std::vector<std::string>& ids, const Selection& selection,
                    const bank::Filter& filter) {
  std::map<std::string, std::size_t> flags;
  for (const std::string& id : selection.ids) flags.try_emplace(ascii_lower(id), flags.size() + 1);
  std::ranges::sort(ids, {}, [&](const std::string& id) {
    const auto flag = flags.find(ascii_lower(id));
    // Places in one file differ only in the line's number.
    const std::string& place = filter.ids->at(ascii_lower(id));
    return std::tuple(flag == flags.end() ? 0 : flag->second, place.size(), place);
  });
}

void tell_of_left_drafts(const std::vector<Question>& questions, const bank::Filter& filter) {
  const auto drafts = std::ranges::count_if(questions, [&](const Question& question) {
    return question.status == Status::kDraft && filter.admits_in_any_status(question);
  });
  if (drafts == 0 || !filter.statuses.empty()) return;
  tell(fmt::format("qbank: left out {}; see --status",
                   counted(static_cast<std::size_t>(drafts), "draft")));
}

}  // namespace

std::optional<ExamChoice> choose_questions(const ExamCommand& command,
                                           const bank::Workspace& workspace,
                                           const lint::RuleSet& rules) {
  const Selection& selection = command.selection;
  const bank::Filter asked = filter_of(selection);
  lint::LintedBank bank =
      lint::load_and_lint(workspace, rules,
                          {command.jobs, [&](const Question& q) { return asked.admits(q); },
                           lint::Baseline::read(workspace.settings.baseline)});
  // Whatever does not pass these is still needed to tell a misspelt value from one that is known.
  std::vector<Question> unfound = take_unfound(selection, workspace, bank.questions);

  ExamChoice choice;
  choice.is_named = asked.ids.has_value();
  find_exam(choice, selection, workspace, asked, bank);
  bank::Filter filter = asked;
  if (filter.exams.empty() && !choice.code.empty()) filter.exams = {choice.code};
  const std::size_t foreign = filter.languages.empty() && !choice.is_named
                                  ? keep_to_one_language(filter, bank.questions, choice.blueprint)
                                  : 0;
  std::vector<const Question*> chosen;
  for (const Question& question : bank.questions) {
    if (filter.admits(question)) chosen.push_back(&question);
  }
  overlook_errors_elsewhere(bank.result, workspace, chosen,
                            asked.ids && chosen.size() == asked.ids->size());
  if (refuse_on_errors("qbank", bank.result, workspace, rules, command.color)) return std::nullopt;

  tell_of_left_drafts(bank.questions, asked);
  if (chosen.empty() || asked.is_set()) {
    unfound.insert(unfound.end(), bank.questions.begin(), bank.questions.end());
    // An exam with a blueprint and no question yet is told what each domain lacks.
    const bool is_told_later = choice.is_whole_exam && choice.blueprint != nullptr &&
                               choice.blueprint->exam.questions && !command.all &&
                               asked.languages.empty();
    if (!is_told_later) bank::require_matches(asked, unfound);
    if (!is_told_later && chosen.empty()) throw Error("no published question is selected");
  }
  if (foreign > 0) {
    tell(printable(fmt::format("qbank: the forms are in {}, which leaves out {}; see --language",
                               filter.languages[0], counted(foreign, "question"))));
  }
  for (const Question* question : chosen) choice.written.push_back(question->id());
  if (choice.is_named) sort_as_listed(choice.written, selection, filter);
  if (choice.is_named && chosen.size() < asked.ids->size()) {
    tell(fmt::format("qbank: the other filters leave out {} of the {} that you named",
                     asked.ids->size() - chosen.size(), counted(asked.ids->size(), "question")));
  }

  choice.bundle = bank::make_bundle(std::move(bank.questions), filter, {});
  bank.result.findings = lint::find_repeated_ids(choice.bundle.questions, rules);
  if (refuse_on_errors("qbank", bank.result, workspace, rules, command.color)) return std::nullopt;
  if (!choice.is_named) one_of_each_family(choice.bundle.questions);
  // What is measured of an exam passes over any other status.
  for (Question& question : choice.bundle.questions) question.status = Status::kPublished;
  return choice;
}

}  // namespace qbank::cli
