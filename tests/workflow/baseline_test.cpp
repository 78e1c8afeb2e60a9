#include "workflow/repository.h"

namespace qbank::test {
namespace {

void adopt(const Repository& project) {
  project.write(".qlint.yaml", "baseline: known.json\n");
  project.must("qlint --write-baseline known.json");
}

TEST(Baseline, KnownFindingsPassWhereverTheyMoveAndNewOnesFail) {
  const Repository project;
  project.write("bank/a.yaml", unexplained("A?"));
  adopt(project);
  project.must("(echo '# Moved'; cat bank/a.yaml) >bank/b.yaml; rm bank/a.yaml; qlint --fix");
  EXPECT_EQ(project.bundle()["questions"].size(), 1);
  project.write("bank/c.yaml", unexplained("C?"));
  EXPECT_THAT(project.paths_of("missing-rationale"), ElementsAre("bank/c.yaml"));
}

TEST(Baseline, AnEntryIsForOneOption) {
  const Repository project;
  project.write("bank/a.yaml", unexplained("A?"));
  adopt(project);
  project.write("bank/a.yaml",
                "stem: A?\noptions: [{text: Hot, correct: true}, {text: Cold, rationale: Never.}]");
  EXPECT_THAT(project.paths_of("missing-rationale"), ElementsAre("bank/a.yaml"));
}

TEST(Baseline, AThirdCopyFailsWhicheverFilesAreNamed) {
  const Repository project;
  for (const char* name : {"bank/b.yaml", "bank/c.yaml"}) project.write(name, question("A?"));
  adopt(project);
  project.must("qlint && qlint bank/b.yaml && qlint bank/c.yaml");
  project.write("bank/a.yaml", question("A?", "id: third\n"));
  for (const char* names : {"", "bank/a.yaml", "bank/b.yaml", "bank/c.yaml", "bank/[ab].yaml"}) {
    EXPECT_EQ(project.paths_of("duplicate-question", names).size(), 1) << names;
  }
}

TEST(Baseline, CannotHoldALockedRule) {
  const Repository project;
  project.write("bank/a.yaml", "id: a\nstem: A?\noptions: [{text: Hot}, {text: Cold}]\n");
  EXPECT_EQ(project.run("qlint --write-baseline known.json").status, 1);
  EXPECT_THAT(project.read("known.json"), Not(HasSubstr("correct-count")));
  project.write("known.json", R"({"schema_version": 1, "entries": [
                                 {"rule": "correct-count", "question": "a", "count": 1}]})");
  EXPECT_EQ(project.paths_of("correct-count", "--baseline known.json").size(), 1);
}

TEST(Baseline, OnlyAWholeRunReportsWhatIsNoLongerNeeded) {
  const Repository project;
  project.write("bank/a.yaml", unexplained("A?"));
  project.write("bank/b.yaml", question("B?"));
  adopt(project);
  project.write("bank/a.yaml", question("A?", "ignore: {missing-exhibit: It is below.}\n"));
  EXPECT_THAT(project.paths_of("stale-baseline"), testing::Contains("known.json"));
  EXPECT_THAT(project.paths_of("unused-ignore"), ElementsAre("bank/a.yaml"));
  for (const char* rule : {"stale-baseline", "unused-ignore"}) {
    EXPECT_THAT(project.paths_of(rule, "bank/a.yaml"), IsEmpty());
    EXPECT_THAT(project.paths_of(rule, "--select stale-baseline,unused-ignore"), IsEmpty());
  }
  project.write("bank/b.yaml", "stem: 'unreadable\n");
  EXPECT_THAT(project.paths_of("stale-baseline"), IsEmpty());
}

TEST(Baseline, WritingCoversTheWholeBankAndRulesThatDidNotRun) {
  const Repository project;
  project.write("bank/a.yaml", unexplained("A?"));
  project.write("bank/b.yaml", unexplained("B?"));
  adopt(project);
  const std::string whole = project.read("known.json");
  for (const std::string narrower : {"bank/a.yaml", "--ignore missing-rationale"}) {
    project.must("qlint --write-baseline known.json " + narrower);
    EXPECT_EQ(project.read("known.json"), whole);
  }
}

TEST(Baseline, ReplacesAConflictedBaselineButNoOtherFile) {
  const Repository project;
  const std::string text = question("What are \"entries\"?");
  project.write("bank/a.yaml", text);
  project.write("bank/b.yaml", question("B?"));
  EXPECT_EQ(project.run("qlint --write-baseline bank/a.yaml").status, 2);
  EXPECT_EQ(project.read("bank/a.yaml"), text);
  EXPECT_EQ(project.run("qlint --baseline known.json").status, 2);
  project.write("known.json",
                "{\"schema_version\": 1, \"entries\": [\n<<<<<<< a\n=======\n>>>>>>> b\n]}\n");
  EXPECT_EQ(project.run("qlint --baseline known.json").status, 2);
  project.must("qlint --write-baseline known.json && qlint --baseline known.json");
}

}  // namespace
}  // namespace qbank::test
