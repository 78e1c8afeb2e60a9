#include "cli/export_command.h"
#include "cli/flags.h"
#include "cli/run_command.h"
#include "export/common/format_table.h"
#include "export/common/losses.h"

namespace {

void add_loss_flags(CLI::App& app, qbank::cli::ExportCommand& command) {
  using namespace qbank;
  app.add_flag("--strict", command.strict, "Fail if the format loses anything");
  cli::add_list(app, "--accept-loss", command.accepted_losses, "NAME,...",
                "Losses that you know of and allow")
      ->delimiter(',')
      ->check(cli::one_of(exporting::loss_names()).description(""));
  app.add_flag_callback(
         "--list-formats",
         [] {
           write_stdout(exporting::format_table());
           throw CLI::Success();
         },
         "Show what each format carries")
      ->trigger_on_parse();
}

}  // namespace

int main(int argc, char** argv) {
  using namespace qbank;
  cli::ExportCommand command;
  return cli::run_command(
      "qexport", "Check a question bank, then write it in another format.", argc, argv,
      [&](CLI::App& app) {
        cli::add_bank_flags(app, command.request, command.jobs);
        app.add_option("-f,--format", command.format, "What to write; required")
            ->type_name("")
            ->required()
            ->check(cli::name_from(exporting::export_formats()));
        app.add_option("-o,--output", command.output,
                       "The file, or the site's folder; standard output by default")
            ->type_name("FILE");
        app.add_option("--base-url", command.base_url, "Where the site will be, for its sitemap")
            ->type_name("URL");
        cli::add_filter_flags(app, command, "published");
        add_loss_flags(app, command);
        app.add_flag("--dedupe", command.dedupe, "Keep the first of each set of exact duplicates");
        app.add_flag("--no-answers", command.no_answers, "Leave out all that gives the key away");
        app.add_flag("--html", command.html, "In json and jsonl, add HTML beside each text");
        cli::add_ignore_flag(app, command.rules.ignore);
        cli::add_color_flag(app, command.color);
        return [&] { return cli::run_export(command); };
      });
}
