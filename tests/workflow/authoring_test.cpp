#include "workflow/repository.h"

namespace qbank::test {
namespace {

TEST(Init, GivesACleanBankAndOverwritesNothing) {
  const Repository project;
  project.write(".pre-commit-config.yaml", "repos: []\n");
  EXPECT_THAT(project.run("qbank init").err, HasSubstr("id: qlint"));
  EXPECT_EQ(project.read(".pre-commit-config.yaml"), "repos: []\n");
  EXPECT_EQ(project.read(".qbank/question.schema.json"),
            read_source_file("schema/question.schema.json"));
  project.must("qlint --strict && git add -A && git ls-files | xargs sed -i '$a#'");
  project.commit();
  EXPECT_EQ(project.must("qbank init && git status --short"), "");
}

TEST(New, WritesDraftsThatPassAndOverwritesNothing) {
  const Repository project;
  project.must("qbank init");
  EXPECT_EQ(project.must("qbank new && qbank new && qbank new bank/deep/tides"),
            "bank/new-question.yaml\nbank/new-question-2.yaml\nbank/deep/tides.yaml\n");
  const std::string skeleton = project.read("bank/deep/tides.yaml");
  EXPECT_THAT(skeleton, HasSubstr("$schema=../../.qbank/question.schema.json\n"));
  project.must("qlint --strict");
  EXPECT_EQ(project.bundle()["questions"].size(), 1);
  for (const std::string name : {"deep/tides", "blueprint.yaml", "a.json", ".hidden"}) {
    EXPECT_EQ(project.run("qbank new bank/" + name).status, 2) << name;
  }
  EXPECT_EQ(project.read("bank/deep/tides.yaml"), skeleton);
  EXPECT_THAT(project.run("qbank new astray").err, HasSubstr("until it is in bank"));
}

TEST(Review, StampsEveryStyleAndChangesNothingElse) {
  const Repository project;
  project.write("bank/a.yaml", question("A?", "trap: |+\n  Kept.\n\n---\n") +
                                   question("B?", "review:\n  by: someone  # stays\n"));
  project.write("bank/b.yaml", "- &c {stem: C, " + kFlowOptions + "}\n- {<<: *c, stem: D}");
  Json expected = project.bundle()["questions"];
  for (Json& one : expected) {
    one["review"] = {{"by", "Team: one"}, {"date", "1970-01-02"}, {"revision", one["revision"]}};
  }
  project.must("SOURCE_DATE_EPOCH=86400 qbank review bank --by 'Team: one'");
  EXPECT_EQ(nlohmann::json(project.bundle()["questions"]), nlohmann::json(expected));
  EXPECT_THAT(project.read("bank/a.yaml"), HasSubstr("  by: 'Team: one'  # stays\n"));
}

TEST(Review, RefusesABrokenQuestionOrAnUnknownId) {
  const Repository project;
  project.write("bank/a.yaml", question("A?", "id: a\n---\n") + question("B?", "id: b\n"));
  project.write("bank/b.yaml", "stem: C?\noptions: [{text: Hot}, {text: Cold}]\n");
  EXPECT_EQ(project.run("qbank review bank --by x").status, 1);
  EXPECT_EQ(project.run("qbank review bank/a.yaml --by x --id a --id z").status, 2);
  EXPECT_EQ(project.run("qbank review bank/a.yaml --by x --date 2026-02-30").status, 2);
  EXPECT_THAT(project.paths_of("unreviewed"), IsEmpty());
  EXPECT_EQ(project.paths_of("unreviewed", "--select unreviewed").size(), 3);
  project.must("qbank review bank/a.yaml --by x --id b");
  EXPECT_EQ(project.paths_of("unreviewed", "--select unreviewed").size(), 2);
}

TEST(Review, GoesStaleWithAnEditANewBlueprintOrAge) {
  const Repository project;
  project.write(".qlint.yaml", "rules: {stale-review: {max-age-days: 10}}\n");
  project.write("bank/blueprint.yaml", "{code: X, title: X, version: 1, domains: [{id: heat}]}");
  project.write("bank/a.yaml", question("A?"));
  project.must("qbank review bank/a.yaml --by x --date 1970-01-01");
  project.commit();
  const auto after = [&](const std::string& edit, int day = 10) {
    return project.must("git checkout -q .; " + edit + "; SOURCE_DATE_EPOCH=" +
                        std::to_string(day * 86400) + " qlint --select stale-review");
  };
  EXPECT_THAT(after("echo 'tags: [x]' >>bank/a.yaml"), Not(HasSubstr("stale-review")));
  EXPECT_THAT(after("sed -i s/supports/backs/ bank/a.yaml"), HasSubstr("changed since its review"));
  EXPECT_THAT(after("sed -i s/1/2/ bank/blueprint.yaml"), HasSubstr("now at '2'"));
  EXPECT_THAT(after("true", 11), HasSubstr("more than 10 days old"));
}

}  // namespace
}  // namespace qbank::test
