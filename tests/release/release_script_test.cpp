#include "release/distribution.h"

namespace qbank::test {
namespace {

// A repository that has only a bank, and the tag v1.
class ReleaseScript : public DistributionTest {
 protected:
  void SetUp() override {
    project.write("bank/a.yaml", question("Is the sky blue?", "id: sky\n"));
    must("new_repository; git tag v1");
  }

  Outcome release(const std::string& arguments, const std::string& first = {}) const {
    return run(first + "\n\"$SOURCE_DIR/scripts/release\" " + arguments);
  }

  std::string notes(const std::string& arguments) const {
    const Outcome outcome = release(arguments, "rm -rf dist");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return project.read("dist/release/notes.md");
  }

  void expect_refusal(const Outcome& outcome, const std::string& reason) const {
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(reason));
  }
};

TEST_F(ReleaseScript, FirstReleaseAddsEverything) {
  const std::string text = notes("v1");
  EXPECT_THAT(text, HasSubstr("first release"));
  EXPECT_THAT(text, HasSubstr("1 added"));
  EXPECT_EQ(must("cd dist/release/assets; sha256sum --check SHA256SUMS"),
            "bundle.json: OK\nchanges.md: OK\n");
  EXPECT_EQ(Json::parse(project.read("dist/release/assets/bundle.json")), project.bundle());
}

TEST_F(ReleaseScript, ComparesWithThePreviousRelease) {
  project.write("bank/b.yaml", question("Is grass green?"));
  must("commit; git tag -am Second v2");
  project.write("bank/a.yaml", question_keyed_no("Is the sky blue?", "id: sky\n"));
  must("commit; git tag experiment; commit; git tag v3; git tag v10");
  EXPECT_THAT(notes("v3"), HasSubstr("Compared with `v2`"));
  EXPECT_THAT(notes("v3"), HasSubstr("\n1 key changed.\n"));
  EXPECT_THAT(notes("v3 --since v1"), HasSubstr("1 key changed, 1 added"));
  EXPECT_THAT(notes("v10"), HasSubstr("No question changed"));
}

TEST_F(ReleaseScript, CutsLongNotesAndKeepsTheWholeList) {
  must("many_questions 1000 >bank/many.yaml; commit; git tag v2");
  const std::string text = notes("v2");
  EXPECT_LT(text.size(), 125'000U);
  EXPECT_THAT(text, HasSubstr("cut short"));
  EXPECT_EQ(must("grep -c '^- ' dist/release/assets/changes.md"), "1000\n");
}

TEST_F(ReleaseScript, WritesNothingForABankWithErrors) {
  const Outcome outcome = release("v2", "cp bank/a.yaml bank/b.yaml; commit; git tag v2");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("bank/b.yaml"));
  EXPECT_FALSE(project.has("dist"));
}

TEST_F(ReleaseScript, ReleasesABankWhoseErrorsAreInTheBaseline) {
  project.write("bank/b.yaml", question("Is the sky blue?"));
  must("qlint --write-baseline known.json; echo 'baseline: known.json' >.qlint.yaml");
  must("commit; git tag v2");
  EXPECT_THAT(notes("v2"), HasSubstr("Compared with `v1`"));
}

TEST_F(ReleaseScript, RefusesWhatIsNotTheTag) {
  expect_refusal(release("v9"), "there is no tag 'v9'");
  expect_refusal(release("v1 --since v0"), "no commit, branch or tag 'v0'");
  expect_refusal(release("v1 --output bank"), "not an empty folder");
  expect_refusal(release("v1", "touch bank/new.yaml"), "bank/new.yaml");
  expect_refusal(release("v1", "git clean -fq; commit"), "check out v1 first");
  expect_refusal(release("v2", "git tag v2; git clone -q --depth 1 file://$PWD ../c; cd ../c"),
                 "shallow clone");
}

TEST_F(ReleaseScript, PackagesOnlyTheVersionOfTheTag) {
  must(R"sh(
    copy_tool_with_quick_build
    fake package '
      mkdir -p dist/packages/qbank-2.0.0-linux-x86_64/bin && cd dist/packages
      ln -s ~/tool/prebuilt/* qbank-2.0.0-linux-x86_64/bin
      tar --remove-files -czf qbank-2.0.0-linux-x86_64{.tar.gz,}
      [[ $1 != vscode ]] || touch qbank-{2.0.0,2.0.0.1}.vsix
      echo "$1 $QBANK_REPOSITORY" | tee qbank_{1.9.0,2.0.0}_amd64.deb >>qbank-2.0.0-windows-x86_64.zip'
    mv ~/fakes/package $TOOL/scripts
    cd "$TOOL"; new_repository; git tag v1.9.0; git tag v2.0.0)sh");
  expect_refusal(run("cd $TOOL; scripts/release v1.9.0"), "CMakeLists.txt has version 2.0.0");
  must("cd $TOOL; scripts/release v1.9.0 --no-packages --output ~/bank-only");
  EXPECT_FALSE(project.has("../tool/dist"));

  EXPECT_EQ(must(R"sh(
    cd "$TOOL"; uninstall
    GITHUB_REPOSITORY=owner/name scripts/release v2.0.0 >&2
    cd dist/release/assets
    sha256sum --check SHA256SUMS
    cat *.zip)sh"),
            "bundle.json: OK\nchanges.md: OK\nqbank-2.0.0-linux-x86_64.tar.gz: OK\n"
            "qbank-2.0.0-windows-x86_64.zip: OK\nqbank-2.0.0.vsix: OK\nqbank_2.0.0_amd64.deb: OK\n"
            "linux owner/name\nwindows owner/name\nvscode owner/name\n");

  const std::string gather = "cd $TOOL; scripts/release v2.0.0 --packages dist/packages --output ";
  must("touch $TOOL/dist/packages/qbank-2.0.0-macos-arm64.tar.gz; " + gather + "~/all");
  EXPECT_THAT(project.read("../all/assets/SHA256SUMS"), HasSubstr("macos-arm64"));
  expect_refusal(run("rm $TOOL/dist/packages/*.vsix; " + gather + "~/some"), "no qbank-2.0.0.vsix");
  expect_refusal(run("rm $TOOL/dist/packages/*.zip; " + gather + "~/some"), "has no qbank-2.0.0-w");
}

TEST_F(ReleaseScript, WorkflowServesABankWithItsOwnCopyOfQbank) {
  if (!succeeds("$PYTHON -c 'import yaml'")) GTEST_SKIP() << "needs python3-yaml";
  const std::string step =
      "export GITHUB_OUTPUT=~/output GITHUB_REF_NAME=v1\n"
      "run_step \"$SOURCE_DIR/.github/workflows/release.yml\" ";
  const Outcome unset = run(step + "'Find qbank'");
  EXPECT_EQ(unset.status, 1);
  EXPECT_THAT(unset.out, HasSubstr("::error::Set the repository variables"));
  must(step + "'Find qbank' vars.QBANK_REPOSITORY=owner/name vars.QBANK_REF=v2.0.0");
  must(R"sh(
    serve; publish qlint qexport qbank
    git clone -q --depth 1 --branch v$VERSION https://github.com/owner/name .qbank/tool
    uninstall
  )sh" +
       step + "'Check and export' \"needs.find.outputs.$(cat ~/output)\"");
  EXPECT_FALSE(project.has("../built"));
  EXPECT_EQ(
      must("fake gh 'echo \"$*\"; cat notes.md >/dev/null'; cd dist/release; export LC_ALL=C\n" +
           step + "Publish | tr ' ' '\\n' | grep assets/ | sort"),
      "assets/SHA256SUMS\nassets/bundle.json\nassets/changes.md\n");
}

}  // namespace
}  // namespace qbank::test
