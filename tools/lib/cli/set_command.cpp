#include "cli/set_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "bank/loader.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "cli/rewrites.h"
#include "cli/set_flags.h"
#include "lint/engine.h"
#include "support/error.h"
#include "support/files.h"
#include "support/wording.h"
#include "yaml/steps.h"

namespace qbank::cli {
namespace {

// The folder of the whole bank selects no more than no path does.
void require_selection(const Selection& selection, const bank::Workspace& workspace) {
  const auto is_question_file = [&](const std::string& path) {
    const Path real = real_path(path);
    return std::ranges::any_of(workspace.files, [&](const auto& file) { return file.is_at(real); });
  };
  const std::vector<std::string>& paths = selection.request.paths;
  if (selection.has_filter() || !workspace.is_whole() ||
      (!paths.empty() && std::ranges::all_of(paths, is_question_file))) {
    return;
  }
  throw Error(
      "say which questions to change: name their files or folders, or give a filter\n"
      "  help: for the whole bank, add --status published,draft");
}

bank::Filter values_that_may_go(const bank::Filter& filter, const bank::BulkChange& change) {
  bank::Filter gone;
  if (change.find("exam") != nullptr) gone.exams = filter.exams;
  if (change.find("domain") != nullptr || change.find("exam") != nullptr)
    gone.domains = filter.domains;
  if (change.find("language") != nullptr) gone.languages = filter.languages;
  if (change.find("tags") != nullptr || !change.removed_tags.empty()) gone.tags = filter.tags;
  return gone;
}

// No edit of such a file can be checked. Returns whether there are any.
bool leave_out_unreadable(const bank::LoadedBank& bank, std::vector<std::size_t>& selected) {
  const auto is_unreadable = [&](std::size_t i) {
    return !bank.files[bank.homes[i].file].problems.empty() ||
           !bank.as_written(i).map.node().is_map();
  };
  const auto first = std::ranges::find_if(selected, is_unreadable);
  if (first == selected.end()) return false;
  const std::string where = file_and_line(bank.questions[*first].location);
  const std::size_t count = std::erase_if(selected, is_unreadable);
  tell(printable(fmt::format("qbank: left {} alone in files that cannot be read whole, such as {}",
                             counted(count, "question"), where)));
  return true;
}

Error refusal_of(const Location& where, const std::string& message, const std::string& help) {
  return Error(printable_lines(fmt::format("nothing was changed, since at {} {}\n  help: {}",
                                           file_and_line(where), message, help)));
}

void require_no_new_problem(const bank::LoadedQuestion& before, const bank::LoadedQuestion& after) {
  for (const Problem& problem : after.problems) {
    if (std::ranges::count(before.problems, problem.message, &Problem::message) > 0) continue;
    throw refusal_of(before.question.location, problem.message, problem.help);
  }
}

// Makes the changes in the workspace, and nowhere else.
class ChangeTrial {
 public:
  explicit ChangeTrial(bank::Workspace& workspace) : workspace_(workspace), loader_(workspace) {}

  void change(const bank::BankFile& file, const bank::QuestionFile& before,
              std::vector<bank::QuestionEdit> edits) {
    std::string bytes = bank::edit_questions(before, edits);
    std::string old_bytes = bank::bytes_of(before);
    if (bytes == old_bytes) return;
    const bank::QuestionFile after = loader_.load(file, bytes);
    bool pins = false;
    for (bank::QuestionEdit& edit : edits) {
      const bank::LoadedQuestion& old = before.questions[edit.question];
      const bank::LoadedQuestion& now = after.questions.at(edit.question);
      require_no_new_problem(old, now);
      if (!yaml::holds_value(now.map.node(), yaml::to_json(old.map.node()))) ++questions;
      // `markup` counts in the hash.
      if (old.question.id().empty() || now.question.id() == old.question.id()) continue;
      edit.fields.push_back({"id", old.question.id()});
      pins = true;
    }
    if (pins) bytes = bank::edit_questions(before, edits);
    workspace_.unsaved[file.file] = bytes;
    rewrites.push_back({file.path, std::move(old_bytes), std::move(bytes)});
  }

  std::vector<Rewrite> rewrites;
  std::size_t questions = 0;

 private:
  bank::Workspace& workspace_;
  bank::Loader loader_;
};

std::vector<lint::Finding> unknown_places(const bank::Workspace& workspace) {
  const lint::RuleSet rules({}, {{"unknown-domain"}, {}});
  std::vector<lint::Finding> findings = lint::lint(workspace, rules).findings;
  std::erase_if(findings, [](const lint::Finding& one) { return one.rule != "unknown-domain"; });
  return findings;
}

void require_known_places(const std::vector<lint::Finding>& before,
                          const std::vector<lint::Finding>& after, const bank::BulkChange& change) {
  std::set<std::pair<std::string_view, std::string_view>> known;
  for (const lint::Finding& finding : before) known.emplace(finding.question, finding.message);
  for (const lint::Finding& finding : after) {
    if (known.contains({finding.question, finding.message})) continue;
    std::string help = finding.fix ? "give the new name" : finding.help;
    if (change.find("objective") == nullptr && !finding.sites.empty() &&
        finding.sites[0].field == "objective") {
      help = "add --field objective=ID, or --remove-field objective";
    }
    throw refusal_of(finding.location, finding.message, help);
  }
}

// Only for a change that can put a family out of step.
std::vector<lint::Finding> mismatches_in(const bank::Workspace& workspace,
                                         const bank::LoadedBank& bank,
                                         const bank::BulkChange& change) {
  const auto is_translation = [](const Question& one) { return one.translation.exists(); };
  if ((change.find("status") == nullptr && change.find("type") == nullptr &&
       change.find("language") == nullptr) ||
      std::ranges::none_of(bank.questions, is_translation)) {
    return {};
  }
  const lint::RuleSet rules({}, {{"translation-mismatch"}, {}});
  std::vector<lint::Finding> findings = lint::lint(workspace, rules).findings;
  std::erase_if(findings, [](const lint::Finding& one) {
    return one.rule != "translation-mismatch" || one.severity != lint::Severity::kError;
  });
  return findings;
}

void tell_of_new_mismatches(const std::vector<lint::Finding>& before,
                            std::vector<lint::Finding> after) {
  std::set<std::string_view> known;
  for (const lint::Finding& finding : before) known.insert(finding.question);
  std::erase_if(after, [&](const lint::Finding& one) { return known.contains(one.question); });
  if (after.empty()) return;
  tell(printable(fmt::format("qbank: that puts {} out of step, so qlint will fail; at {} {}",
                             counted(after.size(), "translation"), file_and_line(after[0].location),
                             after[0].message)));
}

void tell_of_translations(const bank::LoadedBank& bank, const bank::BulkPlan& plan) {
  const auto some = [&](const std::vector<std::size_t>& all) {
    return printable(fmt::format("{}, such as {}", counted(all.size(), "translation"),
                                 file_and_line(bank.questions[all[0]].location)));
  };
  if (!plan.followers.empty()) {
    tell(fmt::format("qbank: that includes {}, which cannot stay published without the original",
                     some(plan.followers)));
  }
  if (!plan.left_behind.empty()) {
    tell(
        fmt::format("qbank: the old value is still written in {}\n"
                    "  help: a translation follows its original once you remove the field from "
                    "it, with --remove-field",
                    some(plan.left_behind)));
  }
}

}  // namespace

int run_set(const SetCommand& command) {
  const bank::BulkChange change = change_from_flags(command);
  const Selection& selection = command.selection;
  bank::Workspace workspace = open_bank("qbank", selection.request);
  require_selection(selection, workspace);
  const bank::LoadedBank bank(workspace);
  const bool may_miss_some = tell_of_unread_files(workspace, bank);
  std::vector<std::size_t> selected =
      select_questions(selection, workspace, bank, values_that_may_go(selection.filter, change));
  const bool skips_some = leave_out_unreadable(bank, selected);
  const bank::BulkPlan plan = bank::plan_change(bank, selected, change);

  const bool moves = change.find("exam") != nullptr || change.find("domain") != nullptr ||
                     change.find("objective") != nullptr;
  const std::vector<lint::Finding> misplaced =
      moves ? unknown_places(workspace) : std::vector<lint::Finding>();
  const std::vector<lint::Finding> mismatched = mismatches_in(workspace, bank, change);
  ChangeTrial trial(workspace);
  for (const auto& [file, edits] : plan.edits) {
    trial.change(workspace.files[file], bank.files[file], edits);
  }
  if (moves) require_known_places(misplaced, unknown_places(workspace), change);
  write_or_show(trial.rewrites, command.dry_run);

  if (selected.empty()) {
    tell("qbank: no question is selected, so nothing was changed");
  } else if (trial.rewrites.empty()) {
    tell(fmt::format("qbank: nothing to change in the {} selected",
                     counted(selected.size(), "question")));
  } else {
    tell(fmt::format("qbank: {} {} in {}", command.dry_run ? "would change" : "changed",
                     counted(trial.questions, "question"), counted(trial.rewrites.size(), "file")));
  }
  tell_of_translations(bank, plan);
  tell_of_new_mismatches(mismatched, mismatches_in(workspace, bank, change));
  // Ids that were all found leave nothing to miss.
  const bool is_by_id = !selection.ids.empty() || !selection.ids_file.empty();
  return skips_some || (may_miss_some && !is_by_id) ? kExitFindings : kExitSuccess;
}

}  // namespace qbank::cli
