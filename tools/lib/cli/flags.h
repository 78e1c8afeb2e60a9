#pragma once

// Flags that several commands have. For the mains alone: CLI11 is slow to compile.

#include <CLI/CLI.hpp>

#include <string>
#include <vector>

#include "bank/discovery.h"
#include "cli/console.h"
#include "support/ascii.h"
#include "support/wildcards.h"
#include "support/wording.h"

namespace qbank::cli {

// Accepts one of `names`, and suggests one for a misspelling.
inline CLI::Validator one_of(const std::vector<std::string>& names) {
  const auto check = [names](const std::string& value) -> std::string {
    if (is_one_of(value, names)) return {};
    return quote(value) + " is not one of " + join_words(names, "or") + did_you_mean(value, names);
  };
  return {check, CLI::detail::join(names, "|")};
}

template <typename Table>
CLI::Validator name_from(const Table& table) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const auto& row : table) names.emplace_back(row.name);
  return one_of(names);
}

// Windows shells leave wildcards to the program. They also take the backslash that ends
// "my bank\" for an escape, and pass the quote on.
inline CLI::Option* add_paths(CLI::App& app, const std::string& name,
                              std::vector<std::string>& paths, const std::string& help) {
  const auto add = [&paths](const std::vector<std::string>& typed) {
    for (const std::string& one : typed) {
      for (std::string& path :
           kIsWindows ? expand_wildcards(replace_all(one, "\"", "")) : std::vector{one}) {
        paths.push_back(std::move(path));
      }
    }
  };
  CLI::Option* option = app.add_option_function<std::vector<std::string>>(name, add, help);
  return name.starts_with('-') ? option->type_name("PATH")->allow_extra_args(false)
                               : option->type_name("");
}

// A flag that may be repeated, and takes one value each time, so that a path can follow it.
inline CLI::Option* add_list(CLI::App& app, const std::string& flag,
                             std::vector<std::string>& values, const std::string& kind,
                             const std::string& help) {
  return app.add_option(flag, values, help)->type_name(kind)->allow_extra_args(false);
}

inline void add_select_flag(CLI::App& app, std::vector<std::string>& rules) {
  add_list(app, "--select", rules, "RULE,...", "Run just these rules")->delimiter(',');
}

inline void add_ignore_flag(CLI::App& app, std::vector<std::string>& rules) {
  add_list(app, "--ignore", rules, "RULE,...", "Do not run these rules")->delimiter(',');
}

inline void add_config_flag(CLI::App& app, bank::Request& request) {
  app.add_option("--config", request.config, "Settings in place of the nearest .qlint.yaml")
      ->type_name("FILE");
}

inline void add_version_flag(CLI::App& app, const std::string& command) {
  app.set_version_flag("--version", version_line(command), "Show the version");
}

inline void add_bank_flags(CLI::App& app, bank::Request& request, unsigned& jobs) {
  add_paths(app, "PATH", request.paths, "Files or folders; the bank by default");
  add_config_flag(app, request);
  app.add_option("--baseline", request.baseline, "Known findings to let pass")->type_name("FILE");
  app.add_option("-j,--jobs", jobs, "Threads; one on each core by default")
      ->type_name("N")
      ->check(CLI::Range(0, 1024).description(""));
}

// `command` has the members `filter`, `ids_file` and `changed_since`.
template <typename Command>
void add_filter_flags(CLI::App& app, Command& command, const std::string& default_statuses) {
  auto& filter = command.filter;
  add_list(app, "--exam", filter.exams, "CODE", "Only questions of this exam");
  add_list(app, "--domain", filter.domains, "DOMAIN", "Only this domain, by id or title");
  add_list(app, "--tag", filter.tags, "TAG", "Only questions with this tag");
  add_list(app, "--language", filter.languages, "TAG", "Only this language; pt includes pt-BR");
  add_list(app, "--status", filter.statuses, "",
           "Which statuses; " + default_statuses + " by default")
      ->delimiter(',')
      ->check(one_of({"published", "draft", "retired"}));
  app.add_option("--ids", command.ids_file, "Only the ids in this list, or an exam form's manifest")
      ->type_name("FILE");
  app.add_option("--changed-since", command.changed_since, "Only what is new or revised since then")
      ->type_name("BUNDLE");
}

inline void add_color_flag(CLI::App& app, std::string& when) {
  app.add_option("--color", when, "When to use colour; auto by default")
      ->type_name("")
      ->check(one_of({"auto", "always", "never"}));
}

}  // namespace qbank::cli
