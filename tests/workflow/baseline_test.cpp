#include <fmt/format.h>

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

std::string with_options(const std::string& options, const std::string& more = "id: a\n") {
  return "stem: Which city is the capitol of France?\noptions:\n" + options + more;
}

const std::string kParis = "  - {text: Paris, correct: true, rationale: It is the seat.}\n";

void edit(const Repository& project, const std::string& script) {
  project.must("sed -i '" + script + "' bank/*.yaml");
}

TEST(Baseline, AnEntryIsForOneField) {
  const std::vector<std::string> fields{"title: @\n",
                                        "explanation: @\n",
                                        "trap: @\n",
                                        "references:\n  - title: @\n",
                                        "exhibits:\n  - text: x\n    caption: @\n",
                                        "  - text: @\n    rationale: No such place.\n",
                                        "  - text: Nice\n    rationale: @\n",
                                        "  - text: Lille\n    rationale: @\n"};
  const auto with_fault_in = [&](std::size_t faulty) {
    std::string options = kParis;
    std::string more = "id: a\n";
    for (std::size_t i = 0; i < fields.size(); ++i) {
      std::string field = fields[i];
      field.replace(field.find('@'), 1,
                    "See part " + std::to_string(i) + (i == faulty ? " #b" : ""));
      (field.starts_with(' ') ? options : more) += field;
    }
    return with_options(options, more);
  };
  const Repository project;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    project.write("bank/a.yaml", with_fault_in(i));
    adopt(project);
    project.write("bank/a.yaml", with_fault_in((i + 1) % fields.size()));
    EXPECT_EQ(project.paths_of("lost-text").size(), 1) << fields[i];
    EXPECT_EQ(project.run("qexport -f markdown").status, 1) << fields[i];
  }
}

TEST(Baseline, AnEntryIsForOneFieldOfOneBlueprint) {
  const Repository project;
  project.write("bank/a.yaml", question("A?"));
  project.write("bank/blueprint.yaml", "code: X\ntitle: C #b\nvendor: Us\ndomains: [{id: a}]\n");
  project.write("old.json", R"({"schema_version": 1, "entries": [
                               {"rule": "lost-text", "question": "", "count": 1}]})");
  project.must("qlint --strict --baseline old.json");
  adopt(project);
  edit(project, "s/C #b/C/; s/Us/Us #b/");
  EXPECT_THAT(project.paths_of("lost-text"), ElementsAre("bank/blueprint.yaml"));
}

TEST(Baseline, CannotLetABlankOptionThrough) {
  const Repository project;
  project.write("bank/a.yaml", with_options(kParis + "  - text: #b\n    rationale: No city.\n"));
  project.write("known.json", R"({"schema_version": 1, "entries": [
                                 {"rule": "lost-text", "question": "a", "count": 1}]})");
  EXPECT_EQ(project.run("qexport -f markdown --baseline known.json").status, 1);
}

TEST(Baseline, OutlastsMendedTyposButNotOtherTexts) {
  for (const char* id : {"id: a\n", ""}) {
    const Repository project;
    project.write("bank/a.yaml", with_options(kParis + "  - text: Lyom\n  - text: 馬塞\n", id));
    adopt(project);
    for (const char* script :
         {"s/Lyom/Lyon/", "s/capitol/capital/", "s/馬塞/馬塞港/", "s/ is / is  a /"}) {
      edit(project, script);
      project.must("qlint --strict && qlint --strict bank/a.yaml");
    }
    edit(project, "s/Lyon/Bordeaux/");
    EXPECT_THAT(project.paths_of("missing-rationale"), Not(IsEmpty())) << id;
    edit(project, "s/Bordeaux/Lyon/");
    project.must("qlint --fix --strict && qlint --prune-baseline --strict");
  }
}

TEST(Baseline, IsNotHandedOnToAnotherQuestion) {
  const Repository project;
  project.write("bank/a.yaml", unexplained("How does the Sun feel?"));
  adopt(project);
  project.write("bank/0.yaml", unexplained("How does the Sum feel?"));
  EXPECT_THAT(project.paths_of("missing-rationale"), ElementsAre("bank/0.yaml"));
  EXPECT_THAT(project.paths_of("missing-rationale", "bank/0.yaml"), ElementsAre("bank/0.yaml"));
  project.write("bank/0.yaml", unexplained("How does a stove feel?"));
  project.must("rm bank/a.yaml");
  EXPECT_THAT(project.paths_of("missing-rationale"), ElementsAre("bank/0.yaml"));
}

TEST(Baseline, OutlastsATypoMendedInCopies) {
  for (const char* files : {"bank/a.yaml", "bank/b.yaml", "bank/[ab].yaml"}) {
    const Repository project;
    for (const char* name : {"bank/a.yaml", "bank/b.yaml"}) {
      project.write(name, with_options(kParis + "  - text: Lyon\n", ""));
    }
    adopt(project);
    project.must(std::string("sed -i s/capitol/capital/ ") + files + " && qlint && qlint " + files);
  }
}

TEST(Baseline, OutlastsATypoMendedInEitherNearCopy) {
  const Repository project;
  const std::string stem = "Does water boil at a lower temperature on a high mountain than by the ";
  project.write("bank/a.yaml", question(stem + "sea?"));
  project.write("bank/b.yaml", question(stem + "sea"));
  adopt(project);
  ASSERT_THAT(project.read("known.json"), HasSubstr("near-duplicate"));
  project.commit();
  for (const std::string file : {"bank/a.yaml", "bank/b.yaml"}) {
    for (const std::string typo : {"montain", "mountian", "mountaine"}) {
      project.must(
          fmt::format("git checkout -q . && sed -i s/mountain/{0}/ {1} && "
                      "qlint --strict --ignore spelling && qlint --strict --ignore spelling {1}",
                      typo, file));
    }
  }
}

TEST(Baseline, OutlastsReorderedOptions) {
  const std::string lyon = "  - {text: Lyon, rationale: Correct. It lies far to the south.}\n";
  const std::string nice = "  - {text: Nice, rationale: Correct. It lies far to the south.}\n";
  const Repository project;
  project.write("bank/a.yaml", with_options(kParis + lyon + nice));
  EXPECT_THAT(project.rules(),
              testing::UnorderedElementsAre("duplicate-rationale", "rationale-contradicts-key"));
  adopt(project);
  project.write("bank/a.yaml", with_options(nice + lyon + kParis));
  project.must("qlint --strict");
}

TEST(Baseline, AnEntryWithoutATraceFollowsOnlyAnOptionThatChanged) {
  const Repository project;
  project.write("bank/a.yaml", with_options(kParis + "  - text: Lyom\n"));
  adopt(project);
  project.must(R"(sed -i 's/,"trace":"[0-9a-f]*"//' known.json && ! grep trace known.json)");
  edit(project, "s/Lyom/Lyon/");
  project.must("qlint --strict");
  project.write("bank/a.yaml", with_options("  - {text: Paris, correct: true}\n"
                                            "  - {text: Lyom, rationale: It is too far south.}\n"));
  EXPECT_EQ(project.paths_of("missing-rationale").size(), 1);
}

TEST(Baseline, WritingAgainSaysWhatIsNewlyExcused) {
  const Repository project;
  project.write("bank/a.yaml", unexplained("A?"));
  adopt(project);
  EXPECT_THAT(project.run("qlint --write-baseline known.json").err, HasSubstr("none is new"));
  project.write("bank/b.yaml", unexplained("B?"));
  project.must("sed -i '1a <<<<<<< ours\\n=======' known.json");
  const std::string said = project.run("qlint --write-baseline known.json").err;
  EXPECT_THAT(said, HasSubstr("1 newly excused:\n  bank/b.yaml:4: "));
  EXPECT_THAT(said, HasSubstr("[missing-rationale]"));
  EXPECT_THAT(said, Not(HasSubstr("bank/a.yaml")));
}

TEST(Baseline, PruningOnlyRemoves) {
  for (const std::string how : {"", "known.json", "bank", "--baseline known.json bank/c.yaml"}) {
    const Repository project;
    project.write("bank/b.yaml", unexplained("B?"));
    adopt(project);
    const std::string only_b = project.read("known.json");
    project.write("bank/a.yaml", unexplained("A?"));
    adopt(project);
    project.write("bank/a.yaml", question("A?"));
    project.write("bank/c.yaml", unexplained("C?"));
    const std::string both = project.read("known.json");
    project.must("qlint --ignore missing-rationale --prune-baseline " + how);
    EXPECT_EQ(project.read("known.json"), both);
    const Outcome outcome = project.run("qlint --prune-baseline " + how);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("removed 1 finding from known.json; 1 left"));
    EXPECT_EQ(project.read("known.json"), only_b);
  }
}

TEST(Baseline, IsLeftAloneWhileAnythingIsUnread) {
  const Repository project;
  project.write("bank/a.yaml", unexplained("A?"));
  adopt(project);
  const std::string known = project.read("known.json");
  const auto expect_refusals = [&](const std::string& paths, const std::string& reason) {
    for (const char* flag : {"--write-baseline", "--prune-baseline"}) {
      const Outcome outcome = project.run("qlint " + paths + flag + " known.json");
      EXPECT_EQ(outcome.status, 2);
      EXPECT_THAT(outcome.err, HasSubstr(reason));
      EXPECT_EQ(project.read("known.json"), known);
    }
  };
  for (const std::string& text :
       {std::string("stem: 'open\n"), std::string("stem: \xFF\n"),
        std::string("stem: A?\noptoins: []\n"), question("A ![A](no.png)")}) {
    project.write("bank/a.yaml", text);
    expect_refusals("", "bank/a.yaml:");
  }
  project.write("bank/a.yaml", unexplained("A?"));
  project.write("bank/b.yaml", question("B ![B](no.png)", "status: draft\n"));
  project.must("qlint --write-baseline known.json && mv bank loose");
  expect_refusals("loose/b.yaml ", "not named");
}

}  // namespace
}  // namespace qbank::test
