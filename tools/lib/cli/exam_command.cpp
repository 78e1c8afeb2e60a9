#include "cli/exam_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

#include "analysis/exam/form_files.h"
#include "analysis/exam/reprint.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "cli/exam_choice.h"
#include "cli/refusal.h"
#include "model/fields.h"
#include "model/image.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/unicode.h"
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

// Puts what the flags say in place of what the heading has.
void apply_heading_flags(analysis::PaperHeading& heading, const ExamCommand& command) {
  if (command.title) {
    if (find_invalid_utf8(*command.title) || is_blank(*command.title)) {
      throw Error("--title needs a word, in UTF-8");
    }
    heading.title = trim(*command.title);
  }
  std::optional<std::string> instructions = command.instructions;
  if (instructions && find_invalid_utf8(*instructions)) throw Error("--instructions is not UTF-8");
  if (!command.instructions_file.empty()) {
    const Source source =
        Source::load(command.instructions_file, shown_path(command.instructions_file));
    if (source.problem()) throw Error(source.describe(*source.problem()));
    instructions = source.text();
  } else if (instructions && is_file(*instructions)) {
    throw Error(fmt::format("--instructions takes the text itself; use --instructions-file {}",
                            printable(*instructions)));
  }
  if (instructions) heading.instructions = trim(with_lf(*instructions));
  if (command.minutes > 0) heading.minutes = static_cast<double>(command.minutes);
  if (const auto& paths = command.selection.request.paths; !paths.empty()) heading.bank = paths;
}

analysis::PaperHeading heading_for(const ExamChoice& choice, std::size_t length) {
  if (choice.blueprint == nullptr) return {choice.code, choice.code};
  const Exam& exam = choice.blueprint->exam;
  // The time and the pass mark of a whole exam say nothing of a part.
  return choice.is_whole_exam ? analysis::heading_of(exam, length)
                              : analysis::PaperHeading{exam.code, exam.title};
}

// 0 for all that are selected.
std::size_t form_length(const ExamCommand& command, const ExamChoice& choice) {
  const std::size_t selected = choice.bundle.questions.size();
  if (command.all || (choice.is_named && command.questions == selected)) return 0;
  if (command.questions > 0 || !choice.is_whole_exam || choice.blueprint == nullptr) {
    return command.questions;
  }
  const auto length = static_cast<std::size_t>(choice.blueprint->exam.questions.value_or(0));
  if (length > 0 && command.selection.filter.exams.empty()) {
    tell(printable(fmt::format("qbank: the blueprint of {} asks for {}; see --questions and --all",
                               choice.blueprint->exam.code, counted(length, "question"))));
  }
  return length;
}

void tell_of_copies(const analysis::ExamPool& pool, const ExamChoice& choice, bool takes_all) {
  constexpr std::size_t kMostNamed = 5;
  if (pool.copies > 0) tell("qbank: left out " + counted(pool.copies, "repeated question"));
  std::set<const Question*> pooled;
  std::map<std::size_t, const Question*> firsts;
  std::size_t near = 0;
  for (const analysis::PoolEntry& entry : pool.entries) {
    pooled.insert(entry.question);
    const auto [first, is_new] = firsts.try_emplace(entry.family, entry.question);
    if (is_new || !(takes_all || choice.is_named) || ++near > kMostNamed) continue;
    tell(printable(fmt::format("qbank: {} is much like {}; {}",
                               file_and_line(entry.question->location),
                               file_and_line(first->second->location),
                               takes_all ? "both are on the paper" : "no form has both")));
  }
  if (near > kMostNamed) {
    tell(fmt::format("qbank: so it is with {} more; see qlint", near - kMostNamed));
  }
  for (const Question& question : choice.bundle.questions) {
    if (!choice.is_named || pooled.contains(&question)) continue;
    tell(printable(fmt::format("qbank: {} ({}) is left out, as an exact copy of another you named",
                               question.id(), file_and_line(question.location))));
  }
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

void tell_each(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) tell(printable("qbank: " + line));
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

int make_forms(const ExamCommand& command) {
  if (command.output.empty()) throw Error("name the folder for the forms, as in -o forms");
  analysis::FormPlan plan{.count = command.forms,
                          .seed = parse_seed(command.seed),
                          .same_questions = command.same_questions,
                          .keeps_order = command.keep_order,
                          .first_as_written = command.as_written};
  const bank::Workspace workspace = open_bank("qbank", command.selection.request);
  const lint::RuleSet rules(workspace.settings, command.rules);
  const std::optional<ExamChoice> choice = choose_questions(command, workspace, rules);
  if (!choice) return kExitFindings;

  const std::size_t length = form_length(command, *choice);
  plan.takes_all = length == 0;
  plan.written = choice->written;
  analysis::SeededRandom random(plan.seed);
  const analysis::ExamPool pool = analysis::make_pool(
      choice->bundle, choice->is_whole_exam && !plan.takes_all ? choice->blueprint : nullptr,
      length, random, command.jobs);
  if (pool.unplaced > 0) {
    tell("qbank: left out " + counted(pool.unplaced, "question") + " with no domain");
  }
  tell_of_copies(pool, *choice, plan.takes_all);
  analysis::PaperHeading heading =
      heading_for(*choice, plan.takes_all ? pool.entries.size() : length);
  if (!plan.takes_all) {
    const std::vector<std::string>& languages = command.selection.filter.languages;
    analysis::require_full_form(
        pool, (choice->is_whole_exam ? heading.code : "the selection") +
                  (languages.empty() ? "" : " in " + join_words(languages, "and")));
  }
  heading.language = choice->bundle.questions.at(0).credit.language;
  const bank::Words words(workspace.settings.words.get(), heading.language);
  if (heading.title.empty()) heading.title = words.text("paper-title");
  apply_heading_flags(heading, command);

  const std::vector<analysis::ExamForm> forms = analysis::assemble_forms(pool, plan, rules, random);
  const std::vector<std::string> remarks =
      analysis::write_forms(command.output, forms, heading, words, command.force);
  tell_each(analysis::describe_forms(pool, plan, forms));
  tell_of_weak_spots(forms);
  tell_each(remarks);
  tell(fmt::format("qbank: wrote {} to {}", counted(forms.size(), "form"), command.output));
  return kExitSuccess;
}

// For a folder that has only manifests.
analysis::PaperHeading heading_by_blueprint(const bank::Workspace& workspace,
                                            const std::string& code,
                                            const analysis::ExamForm& form) {
  const Blueprint* blueprint = find_blueprint(code, nullptr, workspace.blueprints);
  analysis::PaperHeading heading =
      blueprint != nullptr && blueprint->readable
          ? analysis::heading_of(blueprint->exam, form.questions.size())
          : analysis::PaperHeading{code, code};
  heading.language = form.questions.at(0).credit.language;
  return heading;
}

int reprint(const ExamCommand& command, const Path& folder) {
  const std::vector<bank::FormManifest> manifests = analysis::read_manifests(folder);
  std::optional<analysis::PaperHeading> heading = analysis::read_heading(folder);
  bank::Request request = command.selection.request;
  if (request.paths.empty()) request.paths = sources_of_forms(folder);
  const bank::Workspace workspace = open_bank("qbank", request);
  // The paper has been printed without them once.
  lint::RuleFlags flags = command.rules;
  flags.ignore.emplace_back("missing-rationale");
  const lint::RuleSet rules(workspace.settings, flags);
  // A question that is no longer published needs a sound key all the same.
  std::set<std::string> printed_names;
  for (const bank::FormManifest& manifest : manifests) {
    for (const bank::FormQuestion& one : manifest.questions) {
      printed_names.insert({ascii_lower(one.id), one.hash});
    }
  }
  const auto is_printed = [&](const Question& question) {
    return printed_names.contains(ascii_lower(question.id())) ||
           printed_names.contains(question.hash);
  };
  lint::LintedBank bank = lint::load_and_lint(
      workspace, rules,
      {command.jobs, is_printed, lint::Baseline::read(workspace.settings.baseline)});
  const analysis::PrintedQuestions printed(manifests, bank.questions);
  overlook_errors_elsewhere(bank.result, workspace, printed.found(), printed.has_all());
  if (refuse_on_errors("qbank", bank.result, workspace, rules, command.color)) return kExitFindings;

  std::vector<std::string> remarks;
  const std::vector<analysis::ExamForm> forms = printed.forms(remarks);
  if (!heading) heading = heading_by_blueprint(workspace, manifests[0].exam, forms[0]);
  apply_heading_flags(*heading, command);
  analysis::reprint_forms(folder, forms, *heading,
                          bank::Words(workspace.settings.words.get(), heading->language));
  tell_each(remarks);
  tell(fmt::format("qbank: wrote {} to {} again, in the printed order",
                   counted(forms.size(), "form"), folder.string()));
  return kExitSuccess;
}

}  // namespace

int run_exam(const ExamCommand& command) {
  return command.reprint ? reprint(command, *command.reprint) : make_forms(command);
}

}  // namespace qbank::cli
