#include "lint/cache/result_key.h"

#include <cmark-gfm.h>
#include <utf8proc.h>

#include <chrono>

#include "lint/cache/packing.h"
#include "lint/record.h"
#include "support/date.h"
#include "support/digest.h"
#include "support/resources.h"
#include "yaml/parser.h"

namespace qbank::lint {

QBANK_PACK(Wording, message, help)
QBANK_PACK(bank::OptionValue, number, texts)
QBANK_PACK(RuleOption, description, value)
QBANK_PACK(Author, name, credentials, role)
QBANK_PACK(Credit, author, language, origin, license)
QBANK_PACK(Topic, id, title, was)
QBANK_PACK(Exam, code, title, vendor, version, source, questions, minutes, pass, domains)
QBANK_PACK(RecordNeeds, traces, choices)

auto members_of(Packed, const Domain& domain) {
  return std::tie(domain.id, domain.title, domain.was, domain.weight, domain.objectives);
}

namespace {

void add_rule(Packer& packer, const Rule& rule) {
  const auto& [name, file, summary, why, severity, enabled, locked, builtin, fields, only_if,
               case_sensitive, once, wordings, options, bad, good] = rule;
  packer.add(name, severity, enabled, locked, fields.to_ulong(), only_if, case_sensitive, once,
             wordings, options);
}

}  // namespace

std::string context_key(const bank::Workspace& workspace, const RuleSet& rules,
                        const LintOptions& options) {
  Packer packer;
  // The system may renew a library under the same program.
  packer.add(source_digest(), sizeof(void*), yaml::library_version(), cmark_version(),
             std::string_view(utf8proc_version()));
  packer.add(workspace.root, workspace.settings.schema_text, options.needs_notes,
             record_needs(workspace, rules, options), rules.all().size());
  for (const Rule& rule : rules.all()) add_rule(packer, rule);
  for (const bank::BankFile& file : workspace.blueprint_files) {
    const Blueprint& blueprint = *file.blueprint;
    packer.add(file.file, file.path, blueprint.exam, blueprint.defaults, blueprint.readable,
               blueprint.problems.size(), blueprint.location.begin.line);
  }
  if (rules.get("stale-review").number("max-age-days") > 0) {
    packer.add(std::chrono::sys_days(today()).time_since_epoch().count());
  }
  return sha256_hex(packer.bytes);
}

std::string result_key(std::string_view context, const bank::BankFile& file, const Source& source) {
  Packer packer;
  packer.add(context, file.file, file.path, file.image_boundary, source.encoding().name,
             source.encoding().byte_order_mark, source.problem().has_value());
  if (const auto& problem = source.problem()) {
    packer.add(problem->message, problem->help, problem->span.begin, problem->span.end);
  }
  return sha256_hex_of_all({packer.bytes, source.text()});
}

}  // namespace qbank::lint
