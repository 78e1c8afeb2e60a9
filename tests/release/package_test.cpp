#include "release/distribution.h"

namespace qbank::test {
namespace {

class Installation : public DistributionTest {
 protected:
  void install() const { must("cmake --install \"$BUILD_DIR\" --prefix ~/prefix"); }

  void expect_whole_and_working(const std::string& prefix) const {
    must("prefix=$(echo " + prefix + R"sh()
      for command in qlint qexport qimport qbank; do
        test -s "$prefix/share/man/man1/$command.1.gz"
        test -s "$prefix/share/bash-completion/completions/$command"
      done
      test -s "$prefix/share/man/man1/qbank-diff.1.gz"
      diff -r "$SOURCE_DIR/schema" "$prefix/share/qbank/schema"
      cmp "$SOURCE_DIR/LICENSE" "$prefix/share/doc/qbank/copyright"
      PATH=$prefix/bin
      qbank init
      qlint
      qexport --format json -o bundle.json
      qbank diff bundle.json --fail-on any)sh");
    EXPECT_EQ(Json::parse(project.read("bundle.json")).at("questions").size(), 1U);
  }
};

TEST_F(Installation, DebHasItsDependenciesAndRuns) {
  if (!succeeds("hash dpkg-shlibdeps file")) GTEST_SKIP() << "needs dpkg-dev and file";
  must(R"sh(
    umask 077
    cpack --config "$BUILD_DIR/CPackConfig.cmake" -G DEB -B ~/packages
    dpkg-deb --extract ~/packages/qbank_*.deb ~/root)sh");
  const auto field = [&](const std::string& name) {
    return must("dpkg-deb --field ~/packages/*.deb " + name);
  };
  const std::string depends = field("Depends");
  for (const char* library : {"libc6 (>=", "libstdc++6", "libyaml-0-2", "libyaml-cpp", "libre2-",
                              "libfmt", "libutf8proc", "libnettle", "libcmark-gfm"}) {
    EXPECT_THAT(depends, HasSubstr(library));
  }
  EXPECT_THAT(depends, Not(HasSubstr("-dev")));
  EXPECT_EQ(field("Recommends"), "git\n");
  EXPECT_EQ(field("Maintainer"), "The qbank authors\n");
  EXPECT_EQ("qbank " + field("Version"), must("qbank --version"));
  EXPECT_EQ(must("dpkg-deb --contents ~/packages/*.deb | sed -E '/^.rw.r-.r-. root.root /d'"), "");
  expect_whole_and_working("~/root/usr");
}

TEST_F(Installation, ArchiveRunsFromAnyFolder) {
  must(R"sh(
    cpack --config "$BUILD_DIR/CPackConfig.cmake" -G TGZ -B ~/packages
    mkdir ~/root
    tar -C ~/root -xf ~/packages/qbank-*.tar.gz)sh");
  expect_whole_and_working("~/root/qbank-*");
}

TEST_F(Installation, WheelGivesTheProgramsThemselves) {
  if (!succeeds("\"$PYTHON\" -m pip --version")) GTEST_SKIP() << "needs pip";
  must(R"sh(
    folder=~/qbank-1.2.3-system-machine
    cmake --install "$BUILD_DIR" --prefix $folder
    test -s $folder/share/doc/qbank/licenses/scowl.txt
    echo Terms >$folder/share/doc/qbank/licenses/library.txt
    "$PYTHON" -B "$SOURCE_DIR/scripts/lib/package_wheel.py" $folder one.two ~
    "$PYTHON" -m pip install --no-index --find-links ~ --platform two --only-binary=:all: \
      --target ~/root qbank==1.2.3
    diff -r $folder/bin ~/root/bin)sh");
  EXPECT_EQ(must("cat ~/root/qbank-1.2.3.dist-info/licenses/library.txt"), "Terms\n");
  expect_whole_and_working("~/root");
}

TEST_F(Installation, PackageScriptsRefuseWhatTheyDoNotKnow) {
  for (const char* line :
       {"package", "package solaris", "package linux windows", "check-packages solaris"}) {
    const Outcome outcome = run(std::string("\"$SOURCE_DIR\"/scripts/") + line);
    EXPECT_EQ(outcome.status, 2) << line;
    EXPECT_THAT(outcome.err, HasSubstr("windows")) << line;
  }
}

TEST_F(Installation, EveryCommandTellsItsVersion) {
  EXPECT_THAT(must("all_commands"), HasSubstr("qbank diff\n"));
  must(R"sh(
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$BUILD_DIR/CMakeCache.txt")
    all_commands | while read -r command; do
      diff <($command --version) <(echo "${command%% *} $version")
    done)sh");
}

TEST_F(Installation, ManPagesRenderWithEveryFlag) {
  if (!succeeds("man --where --local-file \"$BUILD_DIR/manuals/man1/qlint.1.gz\"")) {
    GTEST_SKIP() << "needs man-db";
  }
  install();
  EXPECT_THAT(must("flags_of qlint"), HasSubstr("--format\n"));
  const Outcome outcome = run(R"sh(
    all_commands | while read -r command; do
      LC_ALL=C MANWIDTH=80 man --warnings -M ~/prefix/share/man "${command// /-}" >page
      for flag in $(flags_of $command); do
        grep -qE -- "^ +(-., )?$flag( |$)" page || echo "$command lacks $flag" >&2
      done
      cat page
    done)sh");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "");
  EXPECT_THAT(outcome.out, HasSubstr("qbank diff [OPTIONS] OLD [NEW]"));
  EXPECT_THAT(outcome.out, HasSubstr("Fail on warnings too"));
}

TEST_F(Installation, CompletionOffersEveryFlagAndSubcommand) {
  install();
  must(R"sh(
    all_commands | while read -r command; do
      diff <(offers $command --) <(flags_of $command | xargs)
    done
    diff <(offers qbank '') <(all_commands | sed -n 's/^qbank //p' | xargs))sh");
}

TEST_F(Installation, CompletionOffersValues) {
  install();
  must("new_repository; git tag v1");
  const auto offers = [&](const std::string& words) { return must("offers " + words); };
  EXPECT_EQ(offers("qbank ini"), "init\n");
  EXPECT_EQ(offers("qlint --format g"), "github gitlab\n");
  EXPECT_EQ(offers("qlint --format = sa"), "sarif\n");
  EXPECT_EQ(offers("qlint --color ="), "auto always never\n");
  EXPECT_EQ(offers("qexport -f js"), "json jsonl\n");
  EXPECT_EQ(offers("qbank diff v1 --format ''"), "text markdown json\n");
  EXPECT_EQ(offers("qbank diff --fail-on removed,key-c"), "removed,key-changed\n");
  EXPECT_EQ(offers("qlint --select syntax,duplicate-i"), "syntax,duplicate-id\n");
  EXPECT_EQ(offers("qlint --changed-since v"), "v1\n");
  EXPECT_EQ(offers("qlint --format json --stri"), "--strict\n");
  // These are left to bash, which offers files.
  for (const char* words : {"qlint --strict ''", "qlint --config ''", "qlint -- --s"}) {
    EXPECT_EQ(offers(words), "\n") << words;
  }
}

}  // namespace
}  // namespace qbank::test
