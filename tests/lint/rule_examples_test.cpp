#include <set>

#include "helpers/project.h"
#include "lint/pattern.h"
#include "lint/rule_set.h"
#include "schema/document.h"
#include "support/resources.h"

namespace qbank::test {
namespace {

// The rules that `qlint` raises on the example with `rule` turned on: any error or warning, and
// notes from that rule alone.
std::set<std::string> raised_by(const lint::Example& example, const lint::Rule& rule) {
  const Project project;
  project.write(".qlint.yaml", "rules: {" + rule.name + ": {}}");
  for (const auto& [name, text] : example) {
    project.write(name == ".qlint.yaml" || name.starts_with(".qbank/") ? name : "bank/" + name,
                  text);
  }
  std::set<std::string> raised;
  for (const Json& finding : project.findings()) {
    if (finding["severity"] != "note" || finding["rule"] == rule.name)
      raised.emplace(finding["rule"]);
  }
  return raised;
}

TEST(RuleFiles, BadExamplesRaiseJustTheirRuleAndGoodOnesNothing) {
  const lint::RuleSet rules;
  ASSERT_GE(rules.all().size(), 13);
  for (const lint::Rule& rule : rules.all()) {
    for (const lint::Example& example : rule.bad) {
      EXPECT_THAT(raised_by(example, rule), ElementsAre(rule.name)) << example.back().second;
    }
    for (const lint::Example& example : rule.good) {
      EXPECT_THAT(raised_by(example, rule), IsEmpty()) << rule.name << "\n"
                                                       << example.back().second;
    }
  }
}

TEST(RuleFiles, OnlyIfLetsThroughEveryTextThatAPatternMatches) {
  const lint::RuleSet rules;
  std::size_t matched = 0;
  for (const lint::Rule& rule : rules.all()) {
    if (rule.only_if.empty()) continue;
    const RE2 gate(lint::Pattern(rule, rule.only_if, false).source());
    std::deque<lint::Pattern> patterns;
    lint::add_patterns(rule, patterns);
    const Outcome samples = Project().run(
        "$PYTHON $SOURCE_DIR/tests/lint/sample_patterns.py "
        "$SOURCE_DIR/lint-rules/" +
        rule.name + ".yaml");
    ASSERT_EQ(samples.status, 0) << samples.err;
    Lines held_back;
    for (const std::string text : samples.json()) {
      const auto matches = [&](const lint::Pattern& pattern) {
        return !pattern.find(text).empty();
      };
      if (std::ranges::none_of(patterns, matches)) continue;
      ++matched;
      if (!partial_match(text, gate)) held_back.push_back(text);
    }
    EXPECT_THAT(held_back, IsEmpty()) << rule.name;
  }
  EXPECT_GT(matched, 10'000);
}

TEST(RuleFiles, MeetTheirSchema) {
  for (const Resource& file : all_resources()) {
    if (!file.path.starts_with("lint-rules/")) continue;
    EXPECT_NO_THROW(schema::Document(Source(std::string(file.path), std::string(file.content)),
                                     &schema::rule_schema()));
  }
}

TEST(RuleFiles, TheReferenceInTheDocsIsCurrent) {
  EXPECT_EQ(Project().run("qlint --explain all").out, read_source_file("docs/rules.md"))
      << "run: build/bin/qlint --explain all > docs/rules.md";
}

}  // namespace
}  // namespace qbank::test
