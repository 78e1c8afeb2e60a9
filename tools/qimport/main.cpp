#include "cli/flags.h"
#include "cli/import_command.h"
#include "cli/run_command.h"

namespace {

void add_reading_flags(CLI::App& app, qbank::importing::SourceRequest& sources) {
  using namespace qbank;
  app.add_option("-f,--format", sources.format, "What the files are; told by content by default")
      ->type_name("")
      ->check(cli::name_from(importing::import_formats()));
  app.add_option("--key-base", sources.options.key_base, "The number that means the first option")
      ->type_name("")
      ->check(cli::one_of({"0", "1"}));
  cli::add_list(app, "--map", sources.map, "FIELD=COLUMN", "Which column or field holds what");
  app.add_option("--encoding", sources.encoding,
                 "For files that are not Unicode; guessed by default")
      ->type_name("NAME");
}

void add_default_flags(CLI::App& app, qbank::importing::ItemDefaults& defaults) {
  using namespace qbank;
  app.add_option("--exam", defaults.exam, "The exam of items that name none")->type_name("CODE");
  app.add_option("--domain", defaults.domain, "The domain of items that name none")
      ->type_name("DOMAIN");
  app.add_option("--language", defaults.language, "The language of items that name none")
      ->type_name("TAG");
  cli::add_list(app, "--tag", defaults.tags, "TAG", "A tag for every item");
  app.add_flag("--as-markdown", defaults.markdown, "Take plain text for Markdown, maths included");
}

}  // namespace

int main(int argc, char** argv) {
  using namespace qbank;
  cli::ImportCommand command;
  return cli::run_command(
      "qimport", "Turn questions in other formats into question files.", argc, argv,
      [&](CLI::App& app) {
        cli::add_paths(app, "FILE", command.sources.paths, "Files, folders or zips")->required();
        app.add_option("-o,--output", command.output,
                       "The folder for the new question files; required")
            ->type_name("DIR")
            ->required();
        add_reading_flags(app, command.sources);
        add_default_flags(app, command.defaults);
        app.add_flag("--single-file", command.single_file, "Put all questions in one file");
        app.add_flag("--ignore-ids", command.ignore_ids,
                     "Import an item even if the bank has other content under its id");
        CLI::Option* update = app.add_flag("--update", command.update,
                                           "Merge the edits in a sheet from qexport into the bank");
        app.add_flag("--prefer-sheet", command.prefer_sheet,
                     "With --update, settle each conflict by taking the sheet's value")
            ->needs(update);
        app.add_flag("--dry-run", command.dry_run, "Say what would happen, and write no question");
        app.add_option("--report", command.report,
                       "Write the fate of each item as JSON; - prints it")
            ->type_name("FILE");
        return [&] {
          command.sources.options.as_markdown = command.defaults.markdown;
          return cli::run_import(command);
        };
      });
}
