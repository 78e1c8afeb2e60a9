#include "cli/translate_command.h"

#include <fmt/format.h>

#include "analysis/translations/language_folders.h"
#include "analysis/translations/originals.h"
#include "analysis/translations/translation_draft.h"
#include "analysis/translations/translation_ids.h"
#include "analysis/translations/translation_place.h"
#include "bank/loader.h"
#include "bank/question_edit.h"
#include "cli/bank_files.h"
#include "cli/console.h"
#include "cli/rewrites.h"
#include "cli/scaffold_commands.h"
#include "lint/order/order_judge.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

// That of the path, which need not exist yet, or else the usual one.
bank::Workspace bank_to_translate(const std::string& path) {
  bank::Request request;
  if (!path.empty() && path != "-") {
    Path existing = absolute_path(path);
    while (!exists(existing) && existing.has_filename()) existing = existing.parent_path();
    const Path folder = bank::bank_folder_for({{existing}});
    if (!folder.empty()) request.paths = {shown_path(folder)};
  }
  return open_bank("qbank", request);
}

void refuse_needless_translation(const std::vector<Question>& bank, const Question& original,
                                 const std::string& language) {
  const std::string name = quote(original.id());
  if (original.status == Status::kRetired) throw Error(name + " is retired");
  const std::string family = ascii_lower(original.id());
  for (const Question& one : bank) {
    if (one.status == Status::kRetired || ascii_lower(one.family()) != family ||
        ascii_lower(one.credit.language) != ascii_lower(language)) {
      continue;
    }
    throw Error(fmt::format("{} {} {} already, at {}", name,
                            &one == &original ? "is in" : "has a translation in", language,
                            file_and_line(one.location)));
  }
}

Rewrite pin_of_original(const bank::Workspace& workspace, const bank::QuestionOrigin& origin) {
  const bank::QuestionFile content = bank::Loader(workspace).load(*origin.file);
  const Question& question = content.questions.at(origin.place).question;
  Rewrite pin{origin.file->path, bank::bytes_of(content), bank::bytes_of(content)};
  if (question.pinned_id.empty()) {
    const bank::QuestionEdit edit{origin.place, {{"id", question.hash}}};
    pin.after = bank::edit_questions(content, {&edit, 1});
  }
  return pin;
}

Path file_for_translation(const TranslateCommand& command, const bank::Workspace& workspace,
                          const bank::BankQuestions& bank, std::size_t original) {
  Path file = command.path;
  const bool is_usual = file.empty() || command.path == "-";
  if (is_usual) {
    file =
        shown_path(analysis::folder_for_translation(workspace, bank, original, command.language));
  }
  if (is_usual || !file.has_filename() || is_folder(file)) {
    file = file /
           analysis::name_for_translation(bank, original, command.language, absolute_path(file));
  }
  file = new_question_file(file.lexically_normal());
  if (command.path == "-" || !is_taken(file)) return file;
  throw Error(file.string() +
              " exists already\n"
              "  help: if it is the translation, run qbank link; if not, name another file");
}

}  // namespace

int run_translate(const TranslateCommand& command) {
  if (!analysis::is_language_tag(command.language)) {
    throw Error("--language must be a language tag, such as es, fr or pt-BR");
  }
  const bank::Workspace workspace = bank_to_translate(command.path);
  const analysis::OriginalFinder finder(workspace);
  const bank::BankQuestions& bank = finder.bank();
  const auto [index, fault] = finder.find(command.id);
  if (!fault.empty()) throw Error(fault);
  refuse_needless_translation(bank.questions, bank.questions[index], command.language);
  const Path file = file_for_translation(command, workspace, bank, index);

  // "All of the above" may not be known for what it is once it is translated.
  Question original = bank.questions[index];
  const lint::RuleSet rules(workspace.settings);
  lint::OrderJudge(rules).settle(original);
  const Path folder = absolute_path(file).parent_path();
  const std::string draft =
      schema_line(folder) +
      analysis::translation_draft(
          original, {analysis::TranslationIds(bank.questions).take(original.id(), command.language),
                     command.language, folder_of(bank.origins[index].file->file), folder});

  std::vector<Rewrite> rewrites{pin_of_original(workspace, bank.origins[index])};
  if (command.dry_run) rewrites.push_back({file, "", draft});
  write_or_show(rewrites, command.dry_run);
  if (command.dry_run) return kExitSuccess;
  if (original.pinned_id.empty()) {
    tell(printable("qbank: pinned the id of the original in " + rewrites[0].path));
  }
  if (command.path == "-") {
    write_stdout(draft);
  } else {
    create_question_file(file, draft);
  }
  return kExitSuccess;
}

}  // namespace qbank::cli
