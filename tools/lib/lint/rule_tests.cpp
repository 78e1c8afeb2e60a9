#include "lint/rule_tests.h"

#include <fmt/format.h>

#include "bank/discovery.h"
#include "lint/engine.h"
#include "support/files.h"
#include "support/scratch.h"
#include "support/wording.h"

namespace qbank::lint {
namespace {

std::vector<Finding> findings_on(const Example& example, const Rule& rule,
                                 const bank::Settings& settings) {
  const ScratchFolder scratch;
  write_file(scratch.path() / ".qlint.yaml", "");
  for (const auto& [name, text] : example) {
    const bool is_on_top = name == ".qlint.yaml" || name.starts_with(".qbank/");
    const auto file = absolute_path(scratch.path() / (is_on_top ? "" : "bank") / name);
    if (!is_within(file, scratch.path())) {
      throw Error(
          fmt::format("{}: the example file {} lies outside its bank", rule.file, quote(name)));
    }
    write_file(file, text);
  }
  bank::Request request;
  request.folder = scratch.path();
  bank::Workspace workspace = bank::discover_one(request);
  workspace.settings.rule_dirs = settings.rule_dirs;
  RuleFlags flags;
  // The rules about unused excuses judge only the rules that run.
  if (!rule.enabled || rule.fields.any()) flags.select = {rule.name};
  return lint(workspace, RuleSet(workspace.settings, flags),
              {1, {}, Baseline::read(workspace.settings.baseline)})
      .findings;
}

// Empty when the example does as it should.
std::string judge(const std::vector<Finding>& findings, const Rule& rule, bool is_bad) {
  for (const Finding& finding : findings) {
    if (finding.rule == rule.name) return is_bad ? "" : "raises the rule: " + finding.message;
  }
  for (const Finding& finding : findings) {
    if (finding.rule == "syntax" || finding.rule == "schema") {
      return "is not a question: " + finding.message;
    }
  }
  if (!is_bad) return "";
  return rule.knows("en") ? "does not raise the rule"
                          : "does not raise the rule; is its 'language' one of the rule's?";
}

}  // namespace

std::vector<std::string> test_rule(const Rule& rule, const bank::Settings& settings) {
  std::vector<std::string> failures;
  if (rule.bad.empty()) failures.push_back(rule.file + ": there is no example under 'bad'");
  for (const bool is_bad : {true, false}) {
    for (const Example& example : is_bad ? rule.bad : rule.good) {
      const std::string fault = judge(findings_on(example, rule, settings), rule, is_bad);
      if (fault.empty()) continue;
      failures.push_back(
          fmt::format("{}: this {} example {}", example.where, is_bad ? "bad" : "good", fault));
    }
  }
  return failures;
}

}  // namespace qbank::lint
