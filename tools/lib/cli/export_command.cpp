#include "cli/export_command.h"

#include <fmt/format.h>

#include "analysis/diff/release.h"
#include "bank/bundle.h"
#include "bank/walk.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "cli/output.h"
#include "cli/output_guard.h"
#include "cli/refusal.h"
#include "export/common/losses.h"
#include "lint/engine.h"
#include "lint/order/order_judge.h"
#include "lint/rules/duplicates.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/regex.h"
#include "support/table.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

// An earlier export that lies in the bank is no question file, and may be replaced.
void keep_output_apart(bank::Workspace& workspace, const ExportCommand& command) {
  const std::string& output = command.output;
  const Path target = real_path(output);
  std::erase_if(workspace.files, [&](const bank::BankFile& file) {
    return file.is_at(target) &&
           Source::load(target, output).text().starts_with(R"({"schema_version":)");
  });
  const bool is_sheet = command.format == "csv" || command.format == "xlsx";
  require_replaceable({output, {command.ids_file, command.changed_since}, &workspace, is_sheet});
  if (!workspace.root.empty() && is_within(target, real_path(workspace.root)) &&
      bank::is_bank_file_name(target.filename())) {
    tell("qexport: " + output +
         " is inside the bank, where qlint will take it for a question file");
  }
}

void tell_dropped(const std::vector<bank::DroppedCopy>& dropped) {
  for (const bank::DroppedCopy& one : dropped) {
    tell(printable(fmt::format("qexport: dropped {}, a duplicate of {}{}", file_and_line(one.copy),
                               file_and_line(one.kept),
                               one.lost_id.empty() ? "" : ", and its id " + one.lost_id)));
  }
}

// An exam that has no question yet still belongs to a whole bank.
std::vector<const Blueprint*> named_blueprints(const bank::Workspace& workspace,
                                               const bank::Filter& filter) {
  std::vector<const Blueprint*> blueprints;
  for (const bank::BankFile& file : workspace.blueprint_files) {
    if (file.named && !filter.is_set()) blueprints.push_back(file.blueprint);
  }
  return blueprints;
}

void keep_new_and_revised(bank::Bundle& bundle, const std::string& earlier_bundle) {
  const analysis::Release earlier = analysis::read_release(earlier_bundle);
  std::erase_if(bundle.questions, [&](const Question& question) {
    return analysis::is_unchanged_since(earlier, question);
  });
}

// An author who forgot to publish a question should hear of it.
void tell_of_drafts(const std::vector<Question>& questions, const bank::Filter& filter) {
  std::size_t drafts = 0;
  for (const Question& question : questions) {
    drafts += question.status == Status::kDraft && filter.admits_in_any_status(question) ? 1 : 0;
  }
  if (drafts > 0 && filter.statuses.empty()) tell("qexport: left out " + counted(drafts, "draft"));
}

void tell_of_partial_form(const bank::Bundle& bundle) {
  const std::optional<bank::FormManifest>& form = bundle.filter.form;
  if (!form || form->questions.size() == bundle.questions.size()) return;
  tell(printable(fmt::format("qexport: this is not the whole of form {}, only {} of its {}",
                             form->name, bundle.questions.size(),
                             counted(form->questions.size(), "question"))));
}

void require_fitting_flags(const ExportCommand& command, const exporting::ExportFormat& format) {
  if (command.no_answers && format.audience == exporting::Audience::kPlatform) {
    throw Error(fmt::format("--no-answers: {} needs the key of each question", format.title));
  }
  if (command.html && format.audience != exporting::Audience::kProgram) {
    throw Error("--html is only for the formats json and jsonl");
  }
  const bool is_folder = format.list_files != nullptr;
  if (is_folder && means_stdout(command.output)) {
    throw Error(fmt::format("--format {} writes a folder; name it with -o", format.name));
  }
  static const RE2 kBaseUrl(R"re((?i)https?://[^/?#\s][^?#\s]*)re");
  if (!command.base_url.empty() && !(is_folder && full_match(command.base_url, kBaseUrl))) {
    throw Error(is_folder ? "--base-url: give the site's address, such as https://example.org/quiz/"
                          : "--base-url is only for the format site");
  }
  if (format.binary && command.output.empty()) {
    throw Error(fmt::format("--format {} is not text; name the output with -o", format.name));
  }
}

// Returns false when --strict does not allow the losses.
bool tell_losses(const std::vector<exporting::Loss>& losses, const ExportCommand& command) {
  std::string refused;
  for (const exporting::Loss& loss : losses) {
    tell(printable("qexport: " + loss.message));
    if (!is_one_of(loss.name, command.accepted_losses) &&
        !is_one_of(loss.name, split(refused, ','))) {
      refused += (refused.empty() ? "" : ",") + std::string(loss.name);
    }
  }
  if (!command.strict || refused.empty()) return true;
  tell("qexport: nothing was written, because --strict allows no loss");
  tell("  help: to allow these, add --accept-loss " + refused);
  return false;
}

}  // namespace

int run_export(ExportCommand command) {
  const exporting::ExportFormat& format = row_named(exporting::export_formats(), command.format);
  require_fitting_flags(command, format);
  bank::Filter& filter = command.filter;
  if (!command.ids_file.empty()) bank::read_id_list(command.ids_file, filter);
  bank::Workspace workspace = open_bank("qexport", command.request);
  const bool to_stdout = means_stdout(command.output);
  if (!to_stdout) keep_output_apart(workspace, command);
  if (command.dedupe) command.rules.ignore.emplace_back("duplicate-question");
  const lint::RuleSet rules(workspace.settings, command.rules);

  // A finding may give the key away.
  const bool shows_findings = format.shows_findings && !command.no_answers;
  lint::LintedBank bank = lint::load_and_lint(
      workspace, rules,
      {command.jobs, [&](const Question& q) { return filter.admits(q); },
       lint::Baseline::read(workspace.settings.baseline), /*needs_notes=*/shows_findings});
  lint::LintResult& result = bank.result;
  const auto findings = shows_findings ? result.findings : std::vector<lint::Finding>();
  if (refuse_on_errors("qexport", result, workspace, rules, command.color)) return kExitFindings;

  const std::vector<bank::DroppedCopy> dropped = command.dedupe
                                                     ? bank::drop_duplicates(bank.questions, filter)
                                                     : std::vector<bank::DroppedCopy>();
  tell_dropped(dropped);
  bank::require_matches(filter, bank.questions);
  tell_of_drafts(bank.questions, filter);
  bank::Bundle bundle =
      bank::make_bundle(std::move(bank.questions), filter, named_blueprints(workspace, filter));
  result.findings = lint::find_repeated_ids(bundle.questions, rules);
  if (refuse_on_errors("qexport", result, workspace, rules, command.color)) return kExitFindings;

  lint::OrderJudge(rules).settle(bundle.questions, command.jobs);
  if (!command.changed_since.empty()) keep_new_and_revised(bundle, command.changed_since);
  for (const std::string& remark : bank::arrange_as_form(bundle))
    tell(printable("qexport: " + remark));
  if (command.no_answers) {
    bank::remove_answers(bundle);
  } else if (format.audience == exporting::Audience::kReader) {
    // People mark the blank twin with this one, so the letters must be the same.
    bank::hide_written_order(bundle);
  }
  const std::size_t selected = bundle.questions.size();
  if (!tell_losses(exporting::fit_to_format(bundle, format, command.accepted_losses, command.jobs),
                   command))
    return kExitFindings;
  const std::size_t left_out = selected - bundle.questions.size();
  tell_of_partial_form(bundle);
  bank::Provenance provenance =
      bank::provenance_of(command.request, workspace, filter, command.ids_file);
  provenance.is_update = !command.changed_since.empty();
  provenance.originals = std::move(bank.originals);
  exporting::WriteOptions options{!command.no_answers,     command.html,     command.jobs,
                                  workspace.settings.site, command.base_url, std::move(provenance)};
  for (const lint::Finding& finding : findings) options.findings.push_back(&finding);
  options.words = workspace.settings.words;
  if (format.list_files != nullptr) {
    exporting::write_folder(
        command.output, format.list_files(bundle, options), format.recognise, command.jobs,
        [](const std::string& remark) { tell(printable("qexport: " + remark)); });
  } else if (to_stdout) {
    write_stdout(format.write(bundle, options));
  } else {
    write_file(command.output, format.write(bundle, options));
  }
  if (!to_stdout || bundle.questions.empty() || left_out > 0) {
    tell(fmt::format("qexport: wrote {} to {}{}", counted(bundle.questions.size(), "question"),
                     to_stdout ? "standard output" : command.output,
                     left_out > 0 ? fmt::format(", and left out {}", left_out) : ""));
  }
  return kExitSuccess;
}

}  // namespace qbank::cli
