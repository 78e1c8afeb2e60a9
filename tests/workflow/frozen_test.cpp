// tests/frozen/ holds files of format version 1 as users keep them. They are never written again:
// if one of these tests fails, the code has broken a promise.

#include <fmt/format.h>

#include "helpers/errors.h"
#include "helpers/project.h"

namespace qbank::test {
namespace {

class Frozen : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(project.run(R"(cp -R "$SOURCE_DIR"/tests/frozen/. .)").status, 0);
  }

  Project project;
  Json bundle = Json::parse(read_source_file("tests/frozen/bundle.json"));
};

// A later version may add fields, but neither drop nor change one.
void expect_all_kept(const Json& old, const Json& now, const std::string& path = {}) {
  if (!old.is_structured() || old.type() != now.type() ||
      (old.is_array() && old.size() != now.size())) {
    EXPECT_EQ(old, now) << path;
    return;
  }
  for (const auto& [key, value] : old.items()) {
    const std::string inner = fmt::format("{}/{}", path, key);
    ASSERT_TRUE(old.is_array() || now.contains(key)) << inner;
    expect_all_kept(value, old.is_array() ? now[std::stoul(key)] : now[key], inner);
  }
}

TEST_F(Frozen, TheBankGivesItsBundle) {
  ASSERT_EQ(bundle["questions"].size(), 7U);
  expect_all_kept(bundle, project.bundle());
}

TEST_F(Frozen, WordsKeepTheirNamesFormsAndPlaceholders) {
  project.write("polish/.qlint.yaml", "words: {pl: ../words-pl.yaml}");
  project.write(
      "polish/bank/a.yaml",
      question("Dlaczego?", "id: a\nexam: E\nlanguage: pl\nreview: {by: Ola, date: 2026-09-03}\n"));
  const Outcome outcome = project.run(
      "cd polish; qexport -f site -o site && qbank exam --exam E --questions 1 -o forms");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(
      project.read("polish/site/q/a.html"),
      testing::AllOf(HasSubstr("3 września 2026, Ola"), HasSubstr("Wybierz jedną odpowiedź.")));
  EXPECT_THAT(project.read("polish/forms/form-A-paper.html"),
              testing::AllOf(HasSubstr("Wersja A"), HasSubstr("1 pytanie")));
}

TEST_F(Frozen, PinningIdsChangesNothing) {
  ASSERT_EQ(project.run("sed -i /unpinned-id/d .qlint.yaml && qlint --fix").status, 0);
  EXPECT_THAT(project.read("bank/names/baselined.json"), HasSubstr("50afc0de33c98cfc"));
  expect_all_kept(bundle, project.bundle());
}

TEST_F(Frozen, TheBaselineExcusesEachOfItsFindings) {
  const Outcome outcome = project.run("qlint --format json");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  expect_all_kept({{"files", 5}, {"questions", 9}, {"errors", 0}, {"baselined", 5}},
                  outcome.json()["summary"]);
  EXPECT_THAT(project.rules(), Not(testing::Contains("stale-baseline")));
}

TEST_F(Frozen, TheTracedBaselineOutlastsMendedTypos) {
  const Outcome outcome = project.run(
      "sed -i 's/default?/defaults?/; s/\"80\"/\"80.\"/' bank/names/baselined.json && "
      "qlint --format json --baseline traced-baseline.json");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  EXPECT_EQ(outcome.json()["summary"]["baselined"], 5);
}

TEST_F(Frozen, TheBundleOpensWhole) {
  const Outcome compared = project.run("qbank diff bundle.json --fail-on any");
  EXPECT_EQ(compared.status, 0) << compared.out << compared.err;

  const Outcome imported = project.run("rm -r bank && qimport bundle.json -o bank");
  ASSERT_EQ(imported.status, 0) << imported.err;
  const Json again = project.bundle();
  for (const char* part : {"exams", "questions", "media"}) {
    expect_all_kept(bundle[part], again[part], part);
  }
}

TEST_F(Frozen, TheManifestGivesItsForm) {
  const Json form = project.bundle("--ids form-A-manifest.txt")["questions"];
  ASSERT_THAT(each(form, "id"), ElementsAre("Ring.Topology_1", "10bfb7ec48f63b00",
                                            "50afc0de33c98cfc", "afadc3cd3089806b", "ports"));
  EXPECT_THAT(each(form[0]["options"], "text"),
              ElementsAre("It has a hub", "It has a cycle", "It has three links", "It has a root"));
  EXPECT_THAT(each(form[2]["options"], "text"), ElementsAre("80", "443"));
  EXPECT_EQ(project.bundle("--ids <(cat form-A-manifest.txt)")["questions"], form);
}

TEST_F(Frozen, TheManifestIsPrintedAgainWithOrWithoutItsHeading) {
  const Outcome bare = project.run("mkdir forms; cp form-A-* forms; qbank exam --reprint forms");
  ASSERT_EQ(bare.status, 0) << bare.err;
  EXPECT_THAT(project.read("forms/form-A-paper.html"),
              HasSubstr(bundle["exams"][0]["title"].get<std::string>()));
  ASSERT_EQ(project.run("cp reprint.qbank forms; qbank exam --reprint forms").status, 0);
  EXPECT_THAT(project.read("forms/form-A-paper.html"),
              testing::AllOf(
                  HasSubstr(">Midterm</h1><p>NET-1 · 5 questions · 45 minutes · pass mark 62.5%<"),
                  HasSubstr(">No phones.\nÉcrivez au stylo.<")));
}

TEST_F(Frozen, TheBlindAnswersStillCountAndAreNotAskedAgain) {
  project.write("bank/even.yaml",
                "type: multiple\nstem: Which are even?\n"
                "options: [{text: 2, correct: true}, {text: 4, correct: true}, {text: 5}]");
  const Outcome outcome = project.run(
      "mkdir .qbank && cp answers.jsonl .qbank && qbank crosscheck --solver first=false");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("the key is '443', but Zoë and first chose '80'"));
  EXPECT_THAT(outcome.out, HasSubstr("first chose '2' and '5'"));
}

TEST(FrozenExports, ABundleWithTextThatWasLostCanBeCompared) {
  const Project project;
  project.write("bank/a.yaml", R"(id: include
stem: "#include does what?"
options:
  - {text: It copies a file in, correct: true, rationale: The preprocessor does so.}
  - {text: It links a library, rationale: The linker does that.}
)");
  const Outcome outcome =
      project.run(R"(qbank diff "$SOURCE_DIR/tests/frozen/bundle-with-lost-text.json" bank)");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("1 reworded"), HasSubstr("1 removed")));
}

TEST(FrozenBanks, ATranslationStaysInStepAndAnOldDomainIsRenamed) {
  const Project project;
  ASSERT_EQ(project.run(R"(cp -R "$SOURCE_DIR/tests/frozen/translated" bank)").status, 0);
  EXPECT_THAT(project.rules(), ElementsAre("unknown-domain"));
  EXPECT_EQ(project.run("qlint --fix --strict").status, 0);
  const Json spanish = project.bundle("--language es")["questions"].at(0);
  EXPECT_EQ(spanish["domain"], "network");
  EXPECT_EQ(spanish["translation"], Json({{"of", "https-port"}, {"revision", "2777ac5e44843745"}}));
}

TEST(FrozenExports, ASheetAndAGuideGiveBackTheWrittenOrder) {
  for (const std::string name : {"review-sheet.csv", "guide.md"}) {
    const Project project;
    ASSERT_EQ(project.run("qimport \"$SOURCE_DIR/tests/frozen/" + name + "\" -o bank").status, 0);
    const Json questions = project.bundle()["questions"];
    Lines options;
    for (const Json& option : questions.at(1)["options"]) options.push_back(option["text"]);
    EXPECT_THAT(options, ElementsAre("Paris", "Lyon", "Nice", "Lille")) << name;
    EXPECT_EQ(questions[1]["options"][0]["correct"], true);
    EXPECT_EQ(questions[1]["hash"], "c52018ed3cc47f21");
  }
}

}  // namespace
}  // namespace qbank::test
