#include "workflow/repository.h"

namespace qbank::test {
namespace {

// The path of docs/guide.md.
TEST(WholePath, FromAnEmptyRepositoryToARelease) {
  const Repository project;
  if (project.run("command -v pre-commit").status != 0) {
    GTEST_SKIP() << "pre-commit is not installed";
  }
  const std::string git = "PRE_COMMIT_HOME=$HOME/hooks git ";
  const std::string commit = "git add -A && " + git + "commit -m work";
  project.must("qbank init");
  if (project.read(".pre-commit-config.yaml").find("repo: local") == std::string::npos) {
    GTEST_SKIP() << "this build's hook would be fetched from GitHub";
  }
  project.must("PRE_COMMIT_HOME=$HOME/hooks pre-commit install && " + commit);
  project.must("qbank new bank/ice && " + commit);

  project.write("bank/ice.yaml", question("Ice: does it float?"));
  const Outcome refused = project.run(commit);
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("bank/ice.yaml:1:7: error"));
  project.must("qlint --fix && " + commit + " && git tag v1 && qexport -f json -o ../v1.json");

  const Outcome copied = project.run("cp bank/example.yaml bank/copy.yaml && " + commit);
  EXPECT_EQ(copied.status, 1);
  EXPECT_THAT(copied.err, HasSubstr("[duplicate-question]"));
  project.must("git rm -qf bank/copy.yaml");

  const std::string pin = project.must("head -n 1 bank/ice.yaml");
  project.write("bank/ice.yaml", pin + question_keyed_no("Does ice float?"));
  project.must(commit);
  const Outcome diff = project.run("qbank diff v1 HEAD --fail-on key-changed");
  EXPECT_EQ(diff.status, 1);
  EXPECT_THAT(diff.out, testing::StartsWith("1 key changed.\n"));
  EXPECT_THAT(diff.out, HasSubstr("key was: Yes\n      key now: No\n"));

  const Json update = project.bundle("--changed-since ../v1.json")["questions"];
  ASSERT_EQ(update.size(), 1);
  EXPECT_EQ("id: " + update[0]["id"].get<std::string>() + '\n', pin);
  EXPECT_EQ(project.bundle()["questions"].size(), 2);
}

}  // namespace
}  // namespace qbank::test
