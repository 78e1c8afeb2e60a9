#include "workflow/repository.h"

namespace qbank::test {
namespace {

constexpr std::string_view kExam = "{code: X, title: X, domains: [{id: heat}]}\n";

TEST(Buffer, StandsInForItsFileUnderAnyName) {
  const Repository project;
  project.write("bank/a.yaml", question("A?"));
  project.write("buffer", question("A?"));
  project.must("ln -s a.yaml bank/link.yaml");
  const auto copies = [&](const std::string& name) {
    return project.paths_of("duplicate-question", "- <buffer --stdin-filename " + name);
  };
  EXPECT_THAT(copies("bank/a.yaml"), IsEmpty());
  EXPECT_THAT(copies("bank/link.yaml"), IsEmpty());
  EXPECT_THAT(copies("bank/0/new.yaml"), ElementsAre("bank/0/new.yaml"));
  project.write("buffer", unexplained("A?"));
  EXPECT_THAT(project.run("qlint - --stdin-filename bank/link.yaml <buffer").out,
              HasSubstr("- {text: Cold}"));
  EXPECT_EQ(project.run("qlint - <buffer").status, 2);
  EXPECT_EQ(project.run("qlint - --stdin-filename bank <buffer").status, 2);
}

TEST(Buffer, FixPrintsItBackAndWritesNoFile) {
  const Repository project;
  project.write(".qlint.yaml", "exclude: [skipped.yaml]\n");
  project.write("bank/a.yaml", question("On: disk?"));
  project.write("buffer", question("A: b?", "id: a\n"));
  const std::string fix = "qlint --fix - <buffer --stdin-filename bank/";
  EXPECT_EQ(project.must(fix + "a.yaml"), question("'A: b?'", "id: a\n"));
  EXPECT_EQ(project.must(fix + "skipped.yaml"), project.read("buffer"));

  project.write("buffer", kExam);
  const Outcome blueprint = project.run(fix + "blueprint.yaml");
  EXPECT_EQ(blueprint.out, kExam);
  EXPECT_THAT(blueprint.err, HasSubstr("[syntax]"));
  EXPECT_EQ(project.read("bank/a.yaml"), question("On: disk?"));
}

TEST(Buffer, ABlueprintAppliesToItsQuestions) {
  const Repository project;
  project.write("bank/blueprint.yaml", "{code: X, title: X, domains: [{id: light}]}\n");
  project.write("bank/a.yaml", question("A?", "domain: light\n"));
  project.write("buffer", kExam);
  EXPECT_THAT(project.paths_of("unknown-domain", "- --stdin-filename bank/blueprint.yaml <buffer"),
              ElementsAre("bank/a.yaml"));
}

// Every question has a finding, which shows whether it is selected.
class ChangedSince : public testing::Test, public Repository {
 protected:
  ChangedSince() {
    write("bank/a.yaml", unexplained("A?") + "exhibits: [{image: a.svg, alt: A dot}]\n");
    write("bank/a.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
    write("bank/x/blueprint.yaml", kExam);
    write("bank/x/b.yaml", unexplained("B?"));
    write("bank/x/c.yaml", unexplained("C?"));
    write(".qlint.yaml", "baseline: known.json\n");
    write("known.json", R"({"schema_version": 1, "entries": []})");
    commit();
  }

  Lines selected_after(const std::string& edit, const std::string& ref = "HEAD") const {
    must(edit);
    Lines paths = paths_of("missing-rationale", "--changed-since " + ref);
    must("git reset -q --hard && git clean -qfd");
    return paths;
  }
};

TEST_F(ChangedSince, SelectsEditedRenamedAndUntrackedFiles) {
  EXPECT_THAT(selected_after("rm bank/x/b.yaml"), IsEmpty());
  EXPECT_THAT(selected_after("echo >>bank/x/b.yaml"), ElementsAre("bank/x/b.yaml"));
  EXPECT_THAT(selected_after("git mv bank/x/b.yaml 'bank/é é.yaml'"), ElementsAre("bank/é é.yaml"));
  EXPECT_THAT(selected_after("cp bank/x/b.yaml ../out.yaml; ln -s ../../out.yaml bank/0.yaml"),
              ElementsAre("bank/0.yaml"));
}

TEST_F(ChangedSince, SelectsWhatDependsOnAChange) {
  for (const std::string edit : {"echo >>", "rm "}) {
    EXPECT_THAT(selected_after(edit + "bank/a.svg"), ElementsAre("bank/a.yaml"));
    EXPECT_THAT(selected_after(edit + "bank/x/blueprint.yaml"),
                ElementsAre("bank/x/b.yaml", "bank/x/c.yaml"));
  }
  EXPECT_EQ(selected_after("echo >>.qlint.yaml").size(), 3);
  EXPECT_EQ(selected_after("echo >>known.json").size(), 3);
}

TEST_F(ChangedSince, CountsFromTheForkAndWorksInAFolder) {
  EXPECT_THAT(selected_after("git branch work; echo >>bank/a.yaml; git commit -qam theirs;"
                             "git checkout -q work; echo >>bank/x/c.yaml; git commit -qam ours",
                             "main"),
              ElementsAre("bank/x/c.yaml"));
  const Json found = run("cd bank/x; qlint -f json --changed-since main").json();
  EXPECT_EQ(found["summary"]["files"], 1);
  EXPECT_EQ(found["findings"][0]["path"], "c.yaml");
  EXPECT_EQ(run("qlint --changed-since nowhere").status, 2);
}

TEST(Hook, MayPassSchemasAndBundles) {
  const Repository project;
  project.must("qbank init && qexport --format json -o releases/v1.json && git add -A");
  EXPECT_EQ(project.must("git ls-files | xargs qlint -f json | grep -o '\"files\":[0-9]*'"),
            "\"files\":1\n");
}

}  // namespace
}  // namespace qbank::test
