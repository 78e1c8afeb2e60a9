#include "helpers/errors.h"

namespace qbank::test {
namespace {

TEST(CoreRules, PointAtTheFault) {
  expect_one_error_each({
      {question_with("true", "false"), "2:1 correct-count", "no option is marked"},
      {question_with("true", "no") + "type: multiple\n", "2:1 correct-count",
       "no option is marked"},
      {question("Why?", "    correct: true\n"), "8:5 correct-count", "'Yes' and 'No'"},
      {question("Why?", "    correct: true\n"), "8:5 correct-count", "type: multiple"},
      {question_offering("' Yes '"), "6:11 duplicate-option", "'Yes'"},
      {question("Why?", "  - text: Maybe\n"), "8:5 missing-rationale", "'Maybe'"},
      {question_with("The evidence is against it.", "' '"), "7:5 missing-rationale", "'No'"},
      {question("Refer to the exhibit. Why?"), "1:7 missing-exhibit", "under 'exhibits'"},
  });
}

TEST(CoreRules, StaySilentOnSoundQuestions) {
  const Project project;
  for (const std::string& text : {
           question("Why?", "    correct: true\ntype: multiple\n"),
           question("Why?", "type: multiple\n"),
           question_offering("yes"),
           question("Which cells exhibit mitosis?"),
           question("Refer to the exhibit. Why?", "exhibits: [{text: a}]\n"),
           question("Refer to the exhibit. Why?", "ignore: {missing-exhibit: It is on paper.}\n"),
       }) {
    project.write("bank/a.yaml", text);
    EXPECT_THAT(error_places(project), IsEmpty()) << text;
  }
}

TEST(Duplicates, FallOnTheRightCopyUnderTheRightRule) {
  struct Case {
    std::string a;
    std::string b;
    Lines expected;
  };
  const std::string why = question("Why?");
  const std::vector<Case> cases = {
      {why, question("Why?", "id: b\n"), {"bank/b.yaml:1:7 duplicate-question"}},
      {why,
       "stem: ' Why? '\noptions: [{text: No, rationale: a}, {text: Yes, correct: yes, rationale: "
       "b}]",
       {"bank/b.yaml:1:7 duplicate-question"}},
      {why, question_keyed_no("Why?"), {"bank/b.yaml:1:7 conflicting-answer"}},
      {why, question("why?"), {}},
      {why, question("Why?", "exhibits: [{text: a}]\n"), {}},
      {why, question_with("true", "false"), {"bank/b.yaml:2:1 correct-count"}},
      {question("A?", "id: q\n"), question("B?", "id: Q\n"), {"bank/b.yaml:8:5 duplicate-id"}},
      {question("A?", "id: q\nstatus: draft\n"),
       question("B?", "id: q\n"),
       {"bank/a.yaml:8:5 duplicate-id"}},
      {question("Why?", "status: draft\n"), why, {}},
      {question("Why?", "id: old\nstatus: retired\n"), why, {}},
      {question("Why?", "status: retired\n"), why, {"bank/b.yaml:1:7 duplicate-id"}},
      {question("Why?", "ignore: {duplicate-question: It is meant.}\n"), why, {}},
      {question("Who is #1"),
       question("Who is #2"),
       {"bank/a.yaml:1:14 lost-text", "bank/b.yaml:1:14 lost-text"}},
  };
  const Project project;
  for (const Case& one : cases) {
    project.write("bank/a.yaml", one.a);
    project.write("bank/b.yaml", one.b);
    EXPECT_EQ(error_places(project), one.expected) << one.a << "---\n" << one.b;
  }
}

TEST(Duplicates, AreSoughtInTheWholeBankAndReportedOnTheNamedFile) {
  const Project project;
  project.write("bank/x/a.yaml", question("Why?"));
  project.write("bank/y/b.yaml", question("Why?"));
  ASSERT_THAT(error_places(project, "bank/x/a.yaml"),
              ElementsAre("bank/x/a.yaml:1:7 duplicate-question"));
  EXPECT_THAT(each(errors(project, "bank/x")[0]["related"], "path"), ElementsAre("bank/y/b.yaml"));
}

TEST(Drafts, HaveNotesUntilTheyAreExported) {
  const Project project;
  for (const std::string status : {"draft", "retired"}) {
    project.write("bank/a.yaml", question_with("true", "false") + "status: " + status + "\n");
    EXPECT_THAT(project.places(), testing::Contains("bank/a.yaml:2:1 correct-count"));
    EXPECT_EQ(project.run("qlint && qexport --format json").status, 0);
    EXPECT_EQ(project.run("qexport --format json --status " + status).status, 1);
    project.write("bank/a.yaml", question("Why?", "foo: 1\nstatus: " + status + "\n"));
    EXPECT_THAT(error_places(project), ElementsAre("bank/a.yaml:8:1 schema"));
  }
}

TEST(RuleChoice, FlagsAndSettingsChooseRulesAndSeverities) {
  const Project project;
  project.write("bank/a.yaml", question("Who is #1", "  - text: Maybe\n"));
  const auto raised = [&](const std::string& flags) {
    return each(errors(project, flags), "rule");
  };
  EXPECT_THAT(raised(""), ElementsAre("lost-text", "missing-rationale"));
  EXPECT_THAT(raised("--select lost-text,duplicate-id"), ElementsAre("lost-text"));
  EXPECT_THAT(raised("--ignore lost-text"), ElementsAre("missing-rationale"));

  project.write(".qlint.yaml", "rules: {lost-text: off, missing-rationale: {severity: warning}}");
  EXPECT_THAT(raised(""), IsEmpty());
  EXPECT_THAT(raised("--select lost-text"), ElementsAre("lost-text"));
  EXPECT_EQ(project.run("qlint --select missing-rationale").status, 0);
  EXPECT_EQ(project.run("qlint --select missing-rationale --strict").status, 1);

  project.write("bank/b.yaml", question("Note: this"));
  EXPECT_THAT(raised("--select duplicate-id"), ElementsAre("syntax"));
}

TEST(Flags, AWrongOneStopsTheRun) {
  const Project project;
  project.write("bank/a.yaml", question("Why?"));
  expect_trouble(project, "qlint --strct", "did you mean --strict?");
  expect_trouble(project, "qbank exam --forms 0 -o forms", "qbank exam --help lists the flags");
  expect_trouble(project, "qlint --format", "--format needs a value");
  expect_trouble(project, "qlint --color never --color always", "--color may be given only once");
  expect_trouble(project, "qlint --format jsno", "did you mean json?");
  expect_trouble(project, "qlint --select lost-txt", "did you mean lost-text?");
  expect_trouble(project, "qlint --explain shema", "did you mean schema?");
  expect_trouble(project, "qlint --ignore correct-count", "cannot be lowered or ignored");
  expect_trouble(project, "qlint >/dev/full", "cannot write");
}

TEST(StarterBank, LintsClean) {
  const Outcome outcome = Project().run(R"(qlint --strict --format json "$SOURCE_DIR/bank")");
  EXPECT_EQ(outcome.status, 0) << outcome.out;
  EXPECT_GE(outcome.json()["summary"]["questions"], 80);
}

}  // namespace
}  // namespace qbank::test
