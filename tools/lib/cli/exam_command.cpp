#include "cli/exam_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "analysis/exam/form_files.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "cli/refusal.h"
#include "lint/rules/duplicates.h"
#include "model/fields.h"
#include "model/image.h"
#include "model/translation.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

// CLI11 would read 010 as 8, and -1 as the largest number.
std::uint64_t parse_seed(std::string_view text) {
  std::uint64_t seed = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, seed);
  if (error != std::errc() || end != last) {
    throw Error("--seed: give a whole number of up to 19 digits, not " + quote(text));
  }
  return seed;
}

// Null for an exam that only its questions name.
const Blueprint* blueprint_named(const bank::Workspace& workspace, const bank::Filter& filter) {
  for (const Blueprint& blueprint : workspace.blueprints) {
    Place place;
    place.exam.value = blueprint.exam.code;
    if (blueprint.readable && filter.admits(place)) return &blueprint;
  }
  return nullptr;
}

void keep_to_one_language(bank::Filter& filter, const std::vector<Question>& questions,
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
    const Question& question = questions[family.members[0]];
    if (filter.admits(question)) ++counts[ascii_lower(question.credit.language)];
  }
  filter.languages = {lint::main_language(counts, blueprint)};
  if (const std::size_t others = all - count_admitted(); others > 0) {
    tell(printable(fmt::format("qbank: the forms are in {}, which leaves out {}; see --language",
                               filter.languages[0], counted(others, "question"))));
  }
}

Exam exam_of(const bank::Bundle& bundle, const Blueprint* blueprint) {
  if (blueprint != nullptr) return blueprint->exam;
  Exam exam;
  exam.code = exam.title = bundle.filter.first_admitted_place(bundle.questions.at(0)).exam.value;
  return exam;
}

std::size_t form_length(const ExamCommand& command, const Exam& exam) {
  if (command.questions > 0) return command.questions;
  if (exam.questions) return static_cast<std::size_t>(*exam.questions);
  throw Error(fmt::format("no blueprint says how many questions {} has; add --questions N",
                          printable(exam.code)));
}

bool shows_remote_image(const Question& question) {
  bool found = std::any_of(question.exhibits.begin(), question.exhibits.end(),
                           [](const Exhibit& one) { return is_remote_image(one.image.value); });
  if (question.plain) return found;
  for_each_prose(question, [&](const Text& text) {
    for (const markdown::MarkdownImage& image : markdown::find_images(text.value, text.layout)) {
      found |= is_remote_image(image.url);
    }
  });
  return found;
}

void tell_of_weak_spots(const std::vector<analysis::ExamForm>& forms) {
  std::set<std::string> unpinned;
  std::set<std::string> remote;
  for (const analysis::ExamForm& form : forms) {
    for (const Question& question : form.questions) {
      if (question.pinned_id.empty()) unpinned.insert(question.hash);
      if (shows_remote_image(question)) remote.insert(file_and_line(question.location));
    }
  }
  for (const std::string& where : remote) {
    tell(printable("qbank: " + where + " has an image from the web, which will not print offline"));
  }
  if (!unpinned.empty()) {
    tell(
        fmt::format("qbank: the forms have {} with no pinned id; run qlint --fix, so that the "
                    "manifests outlast an edit",
                    counted(unpinned.size(), "question")));
  }
}

}  // namespace

int run_exam(const ExamCommand& command) {
  const std::uint64_t seed = parse_seed(command.seed);
  const bank::Workspace workspace = open_bank("qbank", command.request);
  const lint::RuleSet rules(workspace.settings, command.rules);
  bank::Filter filter;
  filter.exams = {command.exam};
  if (!command.language.empty()) filter.languages = {command.language};
  lint::LintedBank bank =
      lint::load_and_lint(workspace, rules,
                          {command.jobs, [&](const Question& q) { return filter.admits(q); },
                           lint::Baseline::read(workspace.settings.baseline)});
  lint::LintResult& result = bank.result;
  if (refuse_on_errors("qbank", result, workspace, rules, command.color)) return kExitFindings;

  // An exam with a blueprint and no question yet is told what each domain lacks.
  const Blueprint* blueprint = blueprint_named(workspace, filter);
  if (blueprint == nullptr || !command.language.empty())
    bank::require_matches(filter, bank.questions);
  if (command.language.empty()) keep_to_one_language(filter, bank.questions, blueprint);
  bank::Bundle bundle = bank::make_bundle(std::move(bank.questions), filter, {});
  result.findings = lint::find_repeated_ids(bundle.questions, rules);
  if (refuse_on_errors("qbank", result, workspace, rules, command.color)) return kExitFindings;

  one_of_each_family(bundle.questions);
  const Exam exam = exam_of(bundle, blueprint);
  analysis::SeededRandom random(seed);
  const analysis::ExamPool pool =
      analysis::make_pool(bundle, blueprint, form_length(command, exam), random, command.jobs);
  if (pool.unplaced > 0) {
    tell("qbank: left out " + counted(pool.unplaced, "question") + " with no domain");
  }
  if (pool.copies > 0) tell("qbank: left out " + counted(pool.copies, "repeated question"));
  analysis::require_full_form(
      pool, command.language.empty() ? exam.code : exam.code + " in " + command.language);
  const std::vector<analysis::ExamForm> forms =
      analysis::assemble_forms(pool, command.forms, rules, random);
  const bank::Words words(workspace.settings.words.get(), bundle.questions.at(0).credit.language);
  analysis::write_forms(command.output, forms, exam, words, seed, command.force);
  for (const std::string& line : analysis::describe_forms(pool, forms))
    tell(printable("qbank: " + line));
  tell_of_weak_spots(forms);
  tell(fmt::format("qbank: wrote {} to {}", counted(forms.size(), "form"), command.output));
  return kExitSuccess;
}

}  // namespace qbank::cli
