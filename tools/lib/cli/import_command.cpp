#include "cli/import_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "bank/walk.h"
#include "cli/console.h"
#include "cli/output_guard.h"
#include "cli/progress_line.h"
#include "cli/rewrites.h"
#include "import/account.h"
#include "import/details.h"
#include "import/layout.h"
#include "import/matching.h"
#include "import/question_yaml.h"
#include "import/update/update.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

importing::Entry checked_entry(importing::Item item, const importing::ItemDefaults& defaults) {
  importing::Entry entry = importing::entry_of(std::move(item), defaults);
  if (entry.is_skipped()) return entry;
  const std::optional<std::string> fault = importing::fault_in_writing(entry);
  return fault ? importing::entry_of({importing::Skip::Kind::kUnreadable, entry.origin, *fault,
                                      entry.title, entry.source_text})
               : entry;
}

// Items and skips each come in the order of their file, and are shown as one list.
void interleave(std::span<importing::Entry> entries) {
  std::map<std::pair<std::string, std::string>, std::size_t> parts;
  std::vector<std::tuple<std::size_t, std::size_t, std::size_t>> order;
  for (const importing::Entry& entry : entries) {
    const auto part =
        parts.try_emplace({entry.origin.path, entry.origin.sheet}, parts.size()).first;
    order.emplace_back(part->second, entry.origin.line, order.size());
  }
  if (std::is_sorted(order.begin(), order.end())) return;
  std::sort(order.begin(), order.end());
  std::vector<importing::Entry> sorted;
  sorted.reserve(order.size());
  for (const auto& place : order) sorted.push_back(std::move(entries[std::get<2>(place)]));
  std::move(sorted.begin(), sorted.end(), entries.begin());
}

importing::BundleRest gather(std::vector<importing::SourceFile> files,
                             const importing::ItemDefaults& defaults, importing::Account& account,
                             const importing::ShowProgress& show) {
  importing::BundleRest rest;
  std::vector<std::pair<importing::Item*, std::size_t>> items;
  std::size_t total = 0;
  for (const importing::SourceFile& file : files)
    total += file.reading.items.size() + file.reading.skips.size();
  account.entries.reserve(total);
  for (importing::SourceFile& file : files) {
    importing::Reading& reading = file.reading;
    for (importing::Item& item : reading.items) {
      items.emplace_back(&item, account.entries.size());
      account.entries.emplace_back();
    }
    for (importing::Skip& skip : reading.skips)
      account.entries.push_back(importing::entry_of(std::move(skip)));
    const std::size_t count = reading.items.size() + reading.skips.size();
    if (count > 0 || !file.format.empty())
      account.sources.push_back({file.path, file.format, count});
    account.notices.insert(account.notices.end(), reading.notices.begin(), reading.notices.end());
    std::ranges::move(file.left_out, std::back_inserter(account.left_out));
    rest.exams.insert(rest.exams.end(), reading.exams.begin(), reading.exams.end());
    rest.retired.insert(rest.retired.end(), reading.retired.begin(), reading.retired.end());
  }
  importing::work_through("checking questions", items.size(), show, [&](std::size_t i) {
    account.entries[items[i].second] = checked_entry(std::move(*items[i].first), defaults);
  });
  std::size_t first = 0;
  for (const importing::SourceCount& source : account.sources) {
    interleave(std::span(account.entries).subspan(first, source.items));
    first += source.items;
  }
  return rest;
}

std::string as_shell_word(const std::string& word) {
  static const RE2 kSafe(R"([\pL\pN_./][\pL\pN_./-]*)");
  return full_match(word, kSafe) ? word : "'" + replace_all(word, "'", "'\\''") + "'";
}

// Naming only the new folder would leave the rest of the bank out of the baseline.
std::string baseline_advice(const importing::Destination& destination) {
  const bank::Workspace& workspace = destination.workspace;
  const Path& baseline = workspace.settings.baseline;
  const bool is_in_bank = !workspace.root.empty() && is_within(destination.folder, workspace.root);
  std::string command = fmt::format(
      "  qlint {} --write-baseline {}",
      as_shell_word(shown_path(is_in_bank ? workspace.root : destination.folder.string())),
      baseline.empty() ? ".qlint-baseline.json" : as_shell_word(shown_path(baseline)));
  if (!baseline.empty()) return command;
  return command + "\nand add the line 'baseline: .qlint-baseline.json' to .qlint.yaml.";
}

void write_new_files(const std::vector<importing::NewFile>& files,
                     const importing::ShowProgress& show) {
  try {
    importing::work_through("writing files", files.size(), show, [&](std::size_t i) {
      if (!create_file(files[i].path, files[i].bytes)) {
        throw Error("something else has just made " + shown_path(files[i].path));
      }
    });
  } catch (const Error& error) {
    throw Error(std::string(error.what()) +
                "\n  help: the files that were written are whole; import again to add the rest");
  }
}

// `sheets` says of each whether it remembers other cells than it has.
void point_to_update(const std::map<std::string, bool>& sheets, importing::Account& account) {
  using enum importing::Outcome;
  std::set<std::string> edited;
  for (const importing::Entry& entry : account.entries) {
    const auto sheet = sheets.find(entry.origin.path);
    const bool is_in_bank =
        entry.outcome == kConflict || (entry.outcome == kPresent && entry.copy_of == nullptr);
    if (!entry.exported || !is_in_bank || sheet == sheets.end()) continue;
    if (sheet->second || entry.outcome == kConflict || !entry.warnings.empty())
      edited.insert(sheet->first);
  }
  for (const std::string& path : edited) {
    account.notices.push_back(
        {{path},
         "it has rows that differ from the bank; to merge a reviewer's edits, add --update"});
  }
}

importing::Account import_files(const ImportCommand& command,
                                std::vector<importing::SourceFile> files,
                                const importing::Destination& destination,
                                const importing::ShowProgress& show) {
  std::map<std::string, bool> sheets;
  for (const importing::SourceFile& file : files) {
    if (!command.update && (file.format == "csv" || file.format == "xlsx"))
      sheets[file.path] = file.reading.has_edited_rows;
  }
  importing::Account account{{},
                             {},
                             destination.notices,
                             {},
                             command.output,
                             baseline_advice(destination),
                             command.dry_run};
  const importing::BundleRest rest = gather(std::move(files), command.defaults, account, show);
  if (account.sources.empty() && !command.update) {
    account.entries.push_back(
        importing::entry_of({importing::Skip::Kind::kUnreadable,
                             {command.sources.paths[0]},
                             "no file in it is in a format that qimport knows"}));
  }
  importing::match_entries(account.entries, destination, command.ignore_ids);
  point_to_update(sheets, account);
  const importing::ImportLayout layout =
      importing::lay_out(account.entries, rest, destination, command.single_file, show);
  account.notices.insert(account.notices.end(), layout.notices.begin(), layout.notices.end());
  if (!command.dry_run) {
    write_new_files(layout.supporting, show);
    write_new_files(layout.questions, show);
  }
  return account;
}

struct ImportResult {
  std::string text;
  std::string json;
  bool is_clean = true;
};

bool is_clean(const importing::Account& account) {
  using enum importing::Outcome;
  return account.count(kUnreadable) + account.count(kConflict) == 0;
}

ImportResult import_all(const ImportCommand& command) {
  ProgressLine line("qimport");
  const importing::ShowProgress show = [&](auto... step) { line.show(step...); };
  std::vector<importing::SourceFile> files = importing::read_sources(command.sources, show);
  const bool will_write = !command.dry_run && std::ranges::any_of(files, [](const auto& file) {
    return !file.reading.items.empty();
  });
  const importing::Account account =
      import_files(command, std::move(files),
                   importing::read_destination(command.output, will_write, show), show);
  return {importing::account_as_text(account),
          command.report.empty() ? "" : importing::account_as_json(account), is_clean(account)};
}

ImportResult update_bank(const ImportCommand& command) {
  if (command.sources.paths.size() != 1)
    throw Error("--update takes one sheet; merge them one after the other");
  importing::ReturnedSheet sheet =
      importing::read_returned_sheet(command.sources.paths[0], command.sources.encoding);
  if (!is_folder(command.output))
    throw Error(command.output + " is no folder, and with --update, -o names the bank");
  std::optional<ProgressLine> line(std::in_place, "qimport");
  const importing::ShowProgress show = [&](auto... step) {
    if (line) line->show(step...);
  };
  importing::Destination destination =
      importing::read_destination(command.output, !command.dry_run, show);
  importing::Update update =
      importing::plan_update(std::move(sheet), destination, command.prefer_sheet);
  std::vector<importing::SourceFile> files;
  if (!update.new_rows.empty()) files = importing::read_sources(command.sources, show);
  importing::keep_new_rows(update, files);
  line.reset();

  std::vector<Rewrite> rewrites;
  for (importing::UpdatedFile& file : update.files)
    rewrites.push_back({file.path, std::move(file.before), std::move(file.after)});
  if (!command.dry_run || command.report != "-") write_or_show(rewrites, command.dry_run);
  const importing::Account account = import_files(command, std::move(files), destination, show);
  std::string text = command.dry_run && !rewrites.empty() ? "\n" : "";
  text += importing::update_as_text(update, command.dry_run);
  if (!account.entries.empty() || !account.notices.empty()) {
    text += "\nThe new rows:\n" + importing::account_as_text(account);
  } else if (command.dry_run) {
    text += "This was a dry run: nothing was written.\n";
  }
  Json json = Json::parse(importing::account_as_json(account));
  json["update"] = importing::update_as_json(update);
  return {text, dump_json(json, 1) + '\n', update.is_clean() && is_clean(account)};
}

}  // namespace

int run_import(const ImportCommand& command) {
  const std::string& language = command.defaults.language;
  if (!language.empty() && !importing::is_language_tag(language)) {
    throw Error("--language: " + quote(language) + " is not a language tag such as fr or pt-BR");
  }
  require_replaceable({.path = command.report,
                       .inputs = command.sources.paths,
                       .opening = "{\n \"summary\": {\n  \"items\":"});
  const ImportResult result = command.update ? update_bank(command) : import_all(command);
  write_stdout(command.report == "-" ? result.json : result.text);
  if (!command.report.empty() && command.report != "-") write_file(command.report, result.json);
  return result.is_clean ? kExitSuccess : kExitFindings;
}

}  // namespace qbank::cli
