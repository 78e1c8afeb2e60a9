#include <fmt/format.h>

#include "helpers/changing_bank.h"
#include "helpers/property.h"

namespace qbank::test {
namespace {

constexpr std::string_view kShards = "$HOME/.cache/qbank/results";

std::string lint_report(const Project& project, const std::string& command) {
  const Outcome outcome = project.run(command + " --format json");
  if (outcome.status > 1) throw std::runtime_error(outcome.err);
  return fmt::format("{}\n{}{}", outcome.status, outcome.err, outcome.out);
}

// A shard that is written again is a new file.
std::string shard_numbers(const Project& project) {
  return project.run(fmt::format("ls -i {}", kShards)).out;
}

void write_many(const Project& project) {
  for (int i = 0; i < 700; ++i) {
    project.write(fmt::format("bank/q{}.yaml", i), question(fmt::format("Is {} NOT odd?", i)));
  }
}

TEST(Cache, GivesWhatAFreshRunGivesAfterAnyChange) {
  expect_property(6, [] {
    ChangingBank bank;
    for (int step = 0; step < 25; ++step) {
      RC_LOG() << bank.change() << '\n';
      Lines scopes = {"", "", "bank/first.yaml", "bank/b/other.png", "--ignore unpinned-id"};
      if (bank.has("bank/a/blueprint.yaml")) scopes.emplace_back("bank/a/blueprint.yaml");
      const std::string command =
          fmt::format("SOURCE_DATE_EPOCH={} qlint {}", bank.date, any_of(scopes));
      RC_ASSERT(lint_report(bank, command) == lint_report(bank, command + " --no-cache"));
    }
  });
}

TEST(Cache, AnEditThatKeepsSizeAndTimeIsSeen) {
  const Project project;
  project.write("bank/a.yaml", question("Is iron a metal?"));
  project.write("bank/b.yaml", question("Is zinc a metal?"));
  EXPECT_THAT(project.rules(), IsEmpty());
  project.run("sed s/zinc/iron/ bank/b.yaml >new; touch -r bank/b.yaml new; cp -p new bank/b.yaml");
  EXPECT_THAT(project.rules(), ElementsAre("duplicate-question"));
}

TEST(Cache, OneEditWritesOneShardAndNoEditWritesNone) {
  const Project project;
  write_many(project);
  project.run("qlint");
  const std::string before = shard_numbers(project);
  ASSERT_THAT(before, Not(IsEmpty()));
  project.run(fmt::format("cp -al {} $HOME/kept; touch bank/*; qlint", kShards));
  EXPECT_EQ(shard_numbers(project), before);
  project.write("bank/q5.yaml", question("Is iron a metal?"));
  EXPECT_EQ(
      project.run(fmt::format("qlint >/dev/null; find {} -type f -links 1 | wc -l", kShards)).out,
      "1\n");
}

TEST(Cache, DamageChangesNothing) {
  const ChangingBank bank;
  const std::string fresh = lint_report(bank, "qlint --no-cache");
  for (const char* damage :
       {"sed -i s/metal/mental/g *", "sed -i s/warning/w/ *; truncate -s 200 *", "truncate -s 0 *",
        "for f in *; do rm $f; mkdir $f; done", "for f in *; do rmdir $f; mkfifo $f; done",
        "cd ..; rm -r results; touch results"}) {
    bank.run("qlint");
    ASSERT_EQ(bank.run(fmt::format("cd {} && {{ {}; }}", kShards, damage)).status, 0) << damage;
    EXPECT_EQ(lint_report(bank, "qlint"), fresh) << damage;
  }
  EXPECT_EQ(lint_report(bank, "XDG_CACHE_HOME=/dev/null/none qlint"), fresh);
  EXPECT_EQ(lint_report(bank, "env -u HOME qlint"), fresh);
}

TEST(Cache, RunsAtOnceShareIt) {
  const Project project;
  write_many(project);
  const Outcome outcome = project.run(R"(
    for i in 1 2 3; do qlint -f json >all$i & qlint -f json --ignore unpinned-id >few$i & done; wait
    qlint -f json --no-cache >all; qlint -f json --no-cache --ignore unpinned-id >few
    for i in 1 2 3; do cmp all all$i && cmp few few$i || exit; done; qlint -f json | cmp all)");
  EXPECT_EQ(outcome.status, 0) << outcome.out;
}

TEST(Cache, LiesInTheUsersFolderAndIsPrivate) {
  const Project project;
  project.write("bank/a.yaml", question("Is iron a metal?"));
  EXPECT_NE(project.run("qlint --no-cache; ls $HOME/.cache").status, 0);
  EXPECT_EQ(project.run("XDG_CACHE_HOME=$HOME/x qlint >&2; stat -c %a $HOME/x/qbank/results").out,
            "700\n");
  EXPECT_EQ(project.run("XDG_CACHE_HOME=relative qlint >&2; ls -A").out, "bank\n");
}

TEST(Cache, TheOldestShardsGoWhenItIsFull) {
  const Project project;
  project.write("bank/a.yaml", question("Is iron a metal?"));
  const Outcome outcome = project.run(fmt::format(
      "mkdir -p {0}; truncate -s 400M {0}/older; sleep 1.1; truncate -s 400M {0}/newer; sleep 1.1\n"
      "qlint >&2; ls {0} | wc -l; ls {0} | grep er$",
      kShards));
  EXPECT_EQ(outcome.out, "2\nnewer\n");
}

}  // namespace
}  // namespace qbank::test
