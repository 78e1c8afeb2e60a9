#include "analysis/diff/diff_report.h"
#include "analysis/stats/stats_report.h"
#include "cli/analyze_command.h"
#include "cli/balance_command.h"
#include "cli/crosscheck_command.h"
#include "cli/diff_command.h"
#include "cli/exam_command.h"
#include "cli/flags.h"
#include "cli/grade_command.h"
#include "cli/link_command.h"
#include "cli/list_command.h"
#include "cli/review_command.h"
#include "cli/run_command.h"
#include "cli/scaffold_commands.h"
#include "cli/set_command.h"
#include "cli/stats_command.h"
#include "cli/translate_command.h"
#include "cli/words_command.h"
#include "editor/preview/preview.h"
#include "report/report.h"

namespace qbank {
namespace {

using Run = std::function<int()>;

CLI::Option* add_dry_run_flag(CLI::App& app, bool& dry_run) {
  return app.add_flag("--dry-run", dry_run, "Print the changes and write nothing");
}

Run define_init(CLI::App& app) {
  const auto command = std::make_shared<cli::InitCommand>();
  app.add_option("FOLDER", command->folder, "The repository; the current folder by default")
      ->type_name("");
  app.add_option("--from", command->from, "Where on GitHub the hook and the workflow get qbank")
      ->type_name("OWNER/NAME");
  return [command] { return cli::run_init(*command); };
}

Run define_new(CLI::App& app) {
  const auto command = std::make_shared<cli::TranslateCommand>();
  app.add_option("PATH", command->path,
                 "The file, a folder for it, or - to print it; the bank by default")
      ->type_name("");
  CLI::Option* translate =
      app.add_option("--translate", command->id, "Start a translation of this question")
          ->type_name("ID");
  translate->needs(app.add_option("--language", command->language, "The translation's language")
                       ->type_name("TAG")
                       ->needs(translate));
  add_dry_run_flag(app, command->dry_run)->needs(translate);
  return [command, translate] {
    return translate->count() > 0 ? cli::run_translate(*command) : cli::run_new(command->path);
  };
}

Run define_link(CLI::App& app) {
  const auto command = std::make_shared<cli::LinkCommand>();
  cli::add_paths(app, "PATH", command->request.paths, "Files or folders; the bank by default");
  app.add_option("--original", command->original, "The language of the originals; en by default")
      ->type_name("TAG");
  add_dry_run_flag(app, command->dry_run);
  cli::add_config_flag(app, command->request);
  return [command] { return cli::run_link(*command); };
}

Run define_preview(CLI::App& app) {
  const auto command = std::make_shared<editor::preview::Command>();
  cli::add_paths(app, "PATH", command->request.paths, "Files or folders; the bank by default");
  app.add_option("--port", command->port, "The port on 127.0.0.1; a free one by default")
      ->type_name("N")
      ->check(CLI::Range(0, 65'535).description(""));
  cli::add_config_flag(app, command->request);
  return [command] {
    editor::preview::serve(*command);
    return cli::kExitSuccess;
  };
}

void add_question_flags(CLI::App& app, cli::Selection& selection, const std::string& statuses) {
  cli::add_list(app, "--id", selection.ids, "ID,...", "Only this question")->delimiter(',');
  cli::add_list(app, "--text", selection.texts, "WORDS", "Only questions with all these words");
  cli::add_filter_flags(app, selection, statuses);
}

void add_selection_flags(CLI::App& app, cli::Selection& selection) {
  cli::add_paths(app, "PATH", selection.request.paths, "Files or folders to look in");
  add_question_flags(app, selection, "published and draft");
  app.get_option("--id")->description("Only this question, even a retired one");
  cli::add_config_flag(app, selection.request);
}

Run define_list(CLI::App& app) {
  const auto command = std::make_shared<cli::ListCommand>();
  add_selection_flags(app, command->selection);
  app.add_option("-f,--format", command->format, "How to print them; text by default")
      ->check(cli::one_of({"text", "json", "ids"}));
  return [command] { return cli::run_list(*command); };
}

Run define_set(CLI::App& app) {
  const auto command = std::make_shared<cli::SetCommand>();
  add_selection_flags(app, command->selection);
  cli::add_list(app, "--field", command->fields, "NAME=VALUE", "Set a field, as in status=retired");
  cli::add_list(app, "--remove-field", command->removed_fields, "NAME", "Remove a field");
  cli::add_list(app, "--add-tag", command->added_tags, "TAG", "Add a tag");
  cli::add_list(app, "--remove-tag", command->removed_tags, "TAG", "Remove a tag");
  add_dry_run_flag(app, command->dry_run);
  return [command] { return cli::run_set(*command); };
}

Run define_review(CLI::App& app) {
  const auto command = std::make_shared<cli::ReviewCommand>();
  cli::add_paths(app, "FILE", command->request.paths, "Files or folders")->required();
  app.add_option("--by", command->stamp.by, "Who reviewed them; required")
      ->type_name("NAME")
      ->required();
  app.add_option("--date", command->stamp.date, "When, or just YYYY-MM; today by default")
      ->type_name("YYYY-MM-DD");
  cli::add_list(app, "--id", command->stamp.ids, "ID",
                "Only this question of a file that has several");
  add_dry_run_flag(app, command->dry_run);
  cli::add_config_flag(app, command->request);
  return [command] { return cli::run_review(*command); };
}

Run define_balance(CLI::App& app) {
  const auto command = std::make_shared<cli::BalanceCommand>();
  cli::add_paths(app, "PATH", command->request.paths,
                 "Files or folders to change; the bank by default");
  app.add_flag("--diff", command->diff, "Print the changes and write nothing");
  app.add_flag("--dry-run", command->diff, "The same as --diff");
  cli::add_config_flag(app, command->request);
  return [command] { return cli::run_balance(*command); };
}

Run define_stats(CLI::App& app) {
  const auto command = std::make_shared<cli::StatsCommand>();
  cli::add_paths(app, "PATH", command->request.paths, "Files or folders; the bank by default");
  app.add_option("-f,--format", command->format,
                 "How to print the figures; text, or as the name after -o implies")
      ->check(cli::name_from(analysis::stats_formats()));
  app.add_option("-o,--output", command->output, "Where to; standard output by default")
      ->type_name("FILE");
  cli::add_list(app, "--exam", command->exams, "CODE", "Only this exam");
  cli::add_config_flag(app, command->request);
  cli::add_color_flag(app, command->color);
  return [command] { return cli::run_stats(*command); };
}

Run define_diff(CLI::App& app) {
  const auto command = std::make_shared<cli::DiffCommand>();
  app.add_option("OLD", command->before,
                 "A bundle, a folder, a question file, a git ref or REF:FOLDER")
      ->type_name("")
      ->required();
  app.add_option("NEW", command->after, "The same; the bank by default")->type_name("");
  app.add_option("-f,--format", command->format, "How to print changes; text by default")
      ->check(cli::name_from(analysis::diff_formats()));
  cli::add_list(app, "--fail-on", command->fail_on, "", "Exit with 1 on these kinds of change")
      ->delimiter(',')
      ->check(cli::one_of(cli::gate_names()));
  return [command] { return cli::run_diff(*command); };
}

Run define_exam(CLI::App& app) {
  const auto command = std::make_shared<cli::ExamCommand>();
  app.add_option("-o,--output", command->output, "The folder for the forms; required")
      ->type_name("DIR");
  app.add_option("--forms", command->forms, "How many forms; 1 by default")
      ->type_name("N")
      ->check(CLI::Range(1, 200).description(""));
  app.add_flag("--same-questions", command->same_questions,
               "The same ones on every form, in other orders");
  CLI::Option* length =
      app.add_option("--questions", command->questions, "How many; the blueprint's number, or all")
          ->type_name("N")
          ->check(CLI::Range(1, 100'000).description(""));
  app.add_flag("--all", command->all, "All that are selected, despite a blueprint")
      ->excludes(length);
  app.add_flag("--keep-order", command->keep_order, "Shuffle only the options");
  app.add_flag("--as-written", command->as_written, "Shuffle nothing on form A");
  app.add_option("--seed", command->seed, "The same number gives the same forms; 1 by default")
      ->type_name("S");
  app.add_flag("--force", command->force, "Replace other forms in the folder");
  add_question_flags(app, command->selection, "published");
  const std::vector<CLI::Option*> for_new_forms =
      app.get_options([&](const CLI::Option* option) { return option != app.get_help_ptr(); });

  app.add_option("--title", command->title, "The paper's title")->type_name("TEXT");
  CLI::Option* text = app.add_option("--instructions", command->instructions,
                                     "What the paper says before its questions")
                          ->type_name("TEXT");
  app.add_option("--instructions-file", command->instructions_file, "The same, from a text file")
      ->type_name("FILE")
      ->excludes(text);
  app.add_option("--minutes", command->minutes, "The time allowed")
      ->type_name("N")
      ->check(CLI::Range(1, 100'000).description(""));
  app.add_option("--reprint", command->reprint,
                 "Write this folder's forms again, with today's keys")
      ->type_name("DIR");
  cli::add_bank_flags(app, command->selection.request, command->jobs);
  cli::add_ignore_flag(app, command->rules.ignore);
  cli::add_color_flag(app, command->color);
  return [command, for_new_forms] {
    for (const CLI::Option* option : for_new_forms) {
      if (!command->reprint || option->count() == 0) continue;
      throw Error("--reprint keeps the forms as they are, so it takes no " + option->get_name());
    }
    return cli::run_exam(*command);
  };
}

Run define_grade(CLI::App& app) {
  const auto command = std::make_shared<cli::GradeCommand>();
  cli::add_paths(app, "SHEET", command->sheets, "Sheets of letters, as CSV or XLSX")->required();
  cli::add_paths(app, "--form", command->forms,
                 "The folder of the forms, or a form's manifest; required")
      ->required();
  cli::add_list(app, "--drop", command->regrades.drops, "FORM:N",
                "Count this question for nobody, on any form")
      ->delimiter(',');
  cli::add_list(app, "--accept", command->regrades.accepts, "FORM:N=LETTERS",
                "Give the mark for this answer too, on any form");
  app.add_option("--feedback", command->feedback, "Write each student a page in this folder")
      ->type_name("DIR");
  cli::add_paths(app, "--bank", command->request.paths,
                 "The questions; by default those of the forms, or the bank");
  app.add_option("-o,--output", command->output,
                 "A .csv or .xlsx file; CSV on standard output by default")
      ->type_name("FILE");
  cli::add_config_flag(app, command->request);
  return [command] { return cli::run_grade(*command); };
}

Run define_analyze(CLI::App& app) {
  const auto command = std::make_shared<cli::AnalyzeCommand>();
  cli::add_paths(app, "RESPONSES", command->responses, "The site's CSV files, or sheets of letters")
      ->required();
  cli::add_paths(app, "--form", command->forms, "The folder of the forms, or a form's manifest")
      ->type_name("PATH");
  cli::add_paths(app, "--bank", command->request.paths,
                 "The questions; by default those of the forms, or the bank");
  app.add_option("-f,--format", command->format,
                 "How to print the results; text, or as the name after -o implies")
      ->check(cli::one_of(cli::analyze_formats()));
  app.add_option("-o,--output", command->output, "Where to; standard output by default")
      ->type_name("FILE");
  cli::add_select_flag(app, command->rules.select);
  cli::add_ignore_flag(app, command->rules.ignore);
  app.add_flag("--strict", command->strict, "Fail on warnings too");
  cli::add_config_flag(app, command->request);
  cli::add_color_flag(app, command->color);
  return [command] { return cli::run_analyze(*command); };
}

Run define_crosscheck(CLI::App& app) {
  const auto command = std::make_shared<cli::CrosscheckCommand>();
  cli::add_paths(app, "PATH", command->request.paths, "Files or folders; the bank by default");
  cli::add_list(app, "--solver", command->solvers, "NAME=COMMAND",
                "A program that reads one question and prints a letter");
  app.add_option("--answers", command->sheet, "A sheet from qexport --no-answers, filled in")
      ->type_name("FILE");
  app.add_option("--by", command->by, "Who filled it in")->type_name("NAME");
  app.add_option("--limit", command->limits.questions, "Ask at most this many questions")
      ->type_name("N")
      ->check(CLI::Range(0, 100'000'000).description(""));
  app.add_option("--timeout", command->limits.timeout, "How long one may take; 300 by default")
      ->type_name("SECONDS")
      ->check(CLI::Range(1, 1'000'000).description(""));
  app.add_option("-j,--jobs", command->limits.jobs, "How many to ask at once; 4 by default")
      ->type_name("N")
      ->check(CLI::Range(1, 64).description(""));
  app.add_option("-f,--format", command->format, "How to print the disputes; text by default")
      ->check(cli::name_from(report::report_formats()));
  app.add_flag("--strict", command->strict, "Fail on warnings too");
  cli::add_config_flag(app, command->request);
  cli::add_color_flag(app, command->color);
  return [command] { return cli::run_crosscheck(*command); };
}

Run define_words(CLI::App& app) {
  const auto command = std::make_shared<cli::WordsCommand>();
  app.add_option("--language", command->language, "Fill in what the settings have for it already")
      ->type_name("TAG");
  app.add_option("-o,--output", command->output, "A new file; standard output by default")
      ->type_name("FILE");
  cli::add_config_flag(app, command->request);
  return [command] { return cli::run_words(*command); };
}

Run define_subcommands(CLI::App& app) {
  std::map<const CLI::App*, Run> runs;
  const auto add = [&](const char* name, const char* description, Run (*define)(CLI::App&)) {
    CLI::App* command = app.add_subcommand(name, description);
    cli::add_version_flag(*command, "qbank");
    runs[command] = define(*command);
  };
  add("init", "Set a repository up: bank, settings, hook, workflow and editor", define_init);
  add("new", "Write a skeleton for a question, or start a translation", define_new);
  add("link", "Link translations to their originals, by file name", define_link);
  add("preview", "Show questions and their findings in a browser, as you save", define_preview);
  add("list", "Find questions by id, words or filters", define_list);
  add("set", "Change fields and tags of many questions at once", define_set);
  add("review", "Stamp questions as reviewed", define_review);
  add("crosscheck", "Have models or people answer blind, to find wrong keys", define_crosscheck);
  add("balance", "Even out the positions of the keys in each exam", define_balance);
  add("stats", "Show coverage, key positions, guessability and review age", define_stats);
  add("diff", "Compare two versions of a bank, changed keys first", define_diff);
  add("exam", "Assemble exam forms: papers, answer sheets and keys", define_exam);
  add("grade", "Give each student's score from sheets of answers", define_grade);
  add("analyze", "Find wrong keys and weak questions from learners' answers", define_analyze);
  add("words", "Print the words of the site and of exam papers, to translate", define_words);
  app.require_subcommand(0, 1);
  return [&app, runs] {
    if (app.get_subcommands().empty()) throw Error("name a command\n\n" + app.help());
    return runs.at(app.get_subcommands()[0])();
  };
}

}  // namespace
}  // namespace qbank

int main(int argc, char** argv) {
  return qbank::cli::run_command("qbank", "Look after a question bank.", argc, argv,
                                 qbank::define_subcommands);
}
