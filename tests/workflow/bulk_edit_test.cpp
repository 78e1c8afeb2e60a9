#include <fmt/format.h>

#include "workflow/repository.h"

namespace qbank::test {
namespace {

// Two originals, a draft, a retired question, and two translations of the first.
class EditedBank : public Repository {
 public:
  EditedBank() {
    write("bank/blueprint.yaml",
          "{code: X, title: X, domains: [{id: heat, objectives: [{id: fire}]}, {id: light}]}");
    write("bank/en/a.yaml",
          question("Is the Café hot?", "id: a\ndomain: heat\ntags: [old, core]\n"));
    write("bank/en/more.yaml",
          question("Is fire hot?", "id: b\ndomain: heat\nobjective: fire\n---\n") +
              question("Is ice hot?", "id: c\nstatus: draft  # soon\n---\n") +
              question("Is snow hot?", "id: d\nstatus: retired\n"));
    write("bank/es/a.yaml", question("¿Quema?", "id: a-es\nlanguage: es\ntranslation: {of: a}\n"));
    write("bank/fr/a.yaml", question("Chaud ?",
                                     "id: a-fr\nlanguage: fr\ntranslation: {of: a}\n"
                                     "tags: [old, mine]\ndomain: heat\n"));
    commit();
  }

  std::string ids(const std::string& arguments) const {
    return must("qbank list --format ids " + arguments + " | paste -sd' ' | tr -d '\\n'");
  }

  std::string changed_files() const {
    return must("git diff --name-only | paste -sd' ' | tr -d '\\n'");
  }

  // Standard error of a `set` that must refuse, and write nothing.
  std::string refusal(const std::string& arguments) const {
    const Outcome outcome = run("qbank set " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(changed_files(), "") << arguments;
    return outcome.err;
  }
};

TEST(List, FindsByIdWordsAndWhatATranslationInherits) {
  const EditedBank bank;
  EXPECT_EQ(bank.ids(""), "a b c a-es a-fr");
  EXPECT_THAT(bank.run("qbank list").err, HasSubstr("left out 1 retired question"));
  EXPECT_EQ(bank.ids("--status retired"), "d");
  EXPECT_EQ(bank.must("qbank list --id C,d"),
            "bank/en/more.yaml:12: c  [draft] Is ice hot?\n"
            "bank/en/more.yaml:22: d  [retired] Is snow hot?\n");
  EXPECT_EQ(bank.ids("--text 'HOT cafe\xCC\x81'"), "a");
  EXPECT_EQ(bank.ids("--text fire --text quema"), "b a-es");
  EXPECT_EQ(bank.ids("bank/es --tag core --domain heat"), "a-es");
  bank.must("cp bank/blueprint.yaml bank/fr");
  EXPECT_EQ(bank.ids("bank/fr"), "a-fr");
  const Json one = bank.run("qbank list --language es -f json").json()["questions"].at(0);
  EXPECT_EQ(one["tags"], Json({"old", "core"}));
  EXPECT_EQ(one["path"], "bank/es/a.yaml");
  EXPECT_EQ(one["line"], 1);
  EXPECT_THAT(bank.run("qbank list --tag cor").err, HasSubstr("did you mean"));
  EXPECT_EQ(bank.run("qbank list --id z").status, 2);
}

TEST(List, FindsWhatChangedSinceABundle) {
  const Repository bank;
  bank.write("bank/a.yaml", question("Is it A?", "id: a\n---\n") + question("Is it B?", "id: b\n"));
  bank.must("qexport -f json -o old.json && sed -i 's/B?/C?/' bank/a.yaml");
  EXPECT_EQ(bank.must("qbank list -f ids --changed-since old.json"), "b\n");
}

TEST(Set, WorksBesideErrorsAndSaysWhatItCouldNotRead) {
  const EditedBank bank;
  bank.write("bank/en/bad.yaml", unexplained("Why?") + "id: e\ndomain: nowhere\ndifficulty: no\n");
  bank.must("qbank set --id e --field title=Why --field exam=X");
  bank.write("bank/en/worse.yaml", "stem: [\n");
  EXPECT_EQ(bank.ids("--text why"), "e");
  const Outcome outcome = bank.run("qbank set bank/en --add-tag all");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("bank/en/worse.yaml"));
  EXPECT_EQ(bank.ids("--tag all"), "a e b c a-es");
}

TEST(Set, ChangesAndRemovesFieldsOnce) {
  const EditedBank bank;
  const std::string command =
      "qbank set --status draft --field status=published --field meta.points=2 --field title=3.10";
  EXPECT_THAT(bank.must(command + " --dry-run"), HasSubstr("+status: published  # soon\n"));
  EXPECT_EQ(bank.changed_files(), "");
  EXPECT_THAT(bank.run(command).err, HasSubstr("changed 1 question in 1 file"));
  EXPECT_THAT(bank.read("bank/en/more.yaml"), HasSubstr("title: '3.10'\nmeta:\n  points: 2\n---"));
  bank.must("qbank set --tag old --remove-tag OLD && qbank set --id b --remove-field objective");
  EXPECT_THAT(bank.read("bank/en/more.yaml"), Not(HasSubstr("objective")));
  bank.commit();
  bank.must(command + " && qbank set --tag old --remove-tag OLD");
  bank.must("qbank set bank/en --field status=published --remove-field objective");
  EXPECT_EQ(bank.changed_files(), "");
  EXPECT_EQ(bank.ids("--status retired"), "d");
}

TEST(Set, RefusesBeforeItWritesAnything) {
  const EditedBank bank;
  for (const char* none : {"", "bank ", "bank/blueprint.yaml "}) {
    EXPECT_THAT(bank.refusal(none + std::string("--add-tag x")), HasSubstr("say which questions"));
  }
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "say what to change"},
      {"--text ' ' --add-tag x", "needs a word"},
      {"--field status=retried", "retired"},
      {"--field dificulty=easy", "difficulty"},
      {"--field review.date=2026-02-30", "no such day"},
      {"--field title=", "--remove-field"},
      {"--field id=x", "each question has its own"},
      {"--field tags=x", "--add-tag"},
      {"--field title=a --remove-field title", "twice"},
      {"--field domain=haet", "did you mean"},
      {"--field domain=light", "no objective 'fire'"}};
  for (const auto& [flags, words] : cases) {
    EXPECT_THAT(bank.refusal("bank/en " + flags), HasSubstr(words));
  }
  bank.write("bank/z.yaml", fmt::format("- {{id: y, stem: Y, tags: &t [x], {0}}}\n"
                                        "- {{id: z, stem: Z, tags: *t, {0}}}\n",
                                        kFlowOptions));
  EXPECT_THAT(bank.refusal("--id a,y --add-tag new"), HasSubstr("bank/z.yaml:2"));
}

TEST(Set, LeavesToATranslationWhatItInherits) {
  const EditedBank bank;
  bank.must("qbank set --tag old --field domain=light --field difficulty=hard --add-tag new");
  EXPECT_EQ(bank.changed_files(), "bank/en/a.yaml bank/fr/a.yaml");
  EXPECT_THAT(bank.read("bank/fr/a.yaml"), HasSubstr("tags: [old, mine, new]\ndomain: light\n"));
  EXPECT_THAT(bank.read("bank/fr/a.yaml"), Not(HasSubstr("hard")));
  EXPECT_EQ(bank.ids("--domain light --tag new"), "a a-es a-fr");

  bank.commit();
  EXPECT_THAT(bank.refusal("--language fr --remove-tag old --remove-tag mine --remove-tag new"),
              HasSubstr("has those of its original"));
  bank.must("qbank set bank/es --add-tag es --remove-tag old --field difficulty=easy");
  EXPECT_THAT(bank.read("bank/es/a.yaml"), HasSubstr("tags: [core, new, es]\ndifficulty: easy\n"));
}

TEST(Set, MovesATranslationToTheExamOfItsOriginal) {
  const EditedBank bank;
  bank.must("qbank set --id a,a-es --field exam=Y");
  EXPECT_EQ(bank.ids("--exam Y --domain heat"), "a a-es");
}

TEST(Set, TakesPublishedTranslationsAlongWithTheirOriginal) {
  const EditedBank bank;
  bank.must("qbank set --id a-fr --field status=draft");
  EXPECT_THAT(bank.run("qbank set bank/en/a.yaml --field status=retired").err,
              HasSubstr("1 translation, such as bank/es/a.yaml:1"));
  EXPECT_EQ(bank.ids("--status retired"), "a d a-es");
  EXPECT_EQ(bank.ids("--status draft"), "c a-fr");
}

TEST(Set, NamesATranslationThatKeepsTheOldValue) {
  const EditedBank bank;
  EXPECT_THAT(bank.run("qbank set --id a --field difficulty=easy").err, Not(HasSubstr("old")));
  EXPECT_THAT(bank.run("qbank set --id a --field domain=light").err,
              HasSubstr("still written in 1 translation, such as bank/fr/a.yaml:1"));
  bank.must("qbank set --id a-fr --remove-field domain");
  EXPECT_EQ(bank.ids("--domain light"), "a a-es a-fr");
}

TEST(Set, SaysWhenItPutsAFamilyOutOfStep) {
  const EditedBank bank;
  EXPECT_THAT(bank.run("qbank set --id a-es --field language=fr --dry-run").err,
              HasSubstr("already has a translation into fr"));
  EXPECT_THAT(bank.run("qbank set --id a --field status=retired").err, Not(HasSubstr("of step")));
  EXPECT_THAT(bank.run("qbank set --id a-es --field status=published").err,
              HasSubstr("puts 1 translation out of step"));
  EXPECT_THAT(bank.run("qbank set --id a-fr --field status=draft").err, Not(HasSubstr("of step")));
}

TEST(List, TakesEitherApostropheForTheOther) {
  const Repository bank;
  bank.write("bank/a.yaml",
             question("Qu’est-ce ?", "id: a\n---\n") + question("Qu'est-il ?", "id: b\n"));
  EXPECT_EQ(bank.must("qbank list -f ids --text \"qu'est\""), "a\nb\n");
  EXPECT_EQ(bank.must("qbank list -f ids --text qu’est"), "a\nb\n");
}

TEST(Set, PinsAnIdThatWouldChange) {
  const Repository bank;
  bank.write("bank/a.yaml", question("Is *this* so?"));
  const std::string id = bank.must("qbank list -f ids");
  bank.must("qbank set bank/a.yaml --field markup=plain");
  EXPECT_EQ(bank.must("qbank list -f ids"), id);
}

// What --fix makes of the lines that place a question.
std::string after_renaming(const std::string& domains, const std::string& place) {
  const Repository bank;
  bank.write("bank/blueprint.yaml", "code: X\ntitle: X\ndomains:\n" + domains);
  bank.write("bank/a.yaml", question("Why?", "id: a\n" + place));
  bank.run("qlint --fix");
  return bank.read("bank/a.yaml").substr(question("Why?", "id: a\n").size());
}

TEST(OldNames, AreRewrittenAfterRenamesMergesAndMoves) {
  const std::string domains =
      "- {id: net, was: [lan, Wide Area], objectives: [{id: dns, was: [names]}]}\n"
      "- {id: safety, objectives: [{id: vpn, was: [tunnels]}, {id: tls, was: [tls]}, {id: ssh}]}\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"domain: 'LAN'  # c\n", "domain: 'net'  # c\n"},
      {"domain: wide area\nobjective: Names\n", "domain: net\nobjective: dns\n"},
      {"objective: names\n", "objective: dns\n"},
      {"objective: tunnels\ndomain: lan\n", "objective: vpn\ndomain: safety\n"},
      {"domain: net\nobjective: tls\n", "domain: safety\nobjective: tls\n"},
      {"domain: lan\nobjective: ssh\n", "domain: safety\nobjective: ssh\n"},
      {"domain: net\nobjective: ssh\n", "domain: net\nobjective: ssh\n"},
      {"status: retired\nalso: [{domain: lan}]\n", "status: retired\nalso: [{domain: net}]\n"},
      {"domain: lan\nalso: [{domain: Wide Area}]\n", "domain: net\n"},
      {"domain: lan\nalso:\n- domain: net\n- domain: safety\n",
       "domain: net\nalso:\n- domain: safety\n"},
      {"domain: &d lan\nalso: [{domain: *d, objective: dns}]\n",
       "domain: &d net\nalso: [{domain: *d, objective: dns}]\n"},
      {"exam: other\ndomain: lan\n", "exam: other\ndomain: lan\n"}};
  for (const auto& [before, after] : cases) EXPECT_EQ(after_renaming(domains, before), after);
}

TEST(OldNames, TellApartObjectivesThatEachDomainNumbers) {
  const std::string domains =
      "- {id: a, was: [b], objectives: [{id: 1}, {id: 2, was: [b/1]}]}\n"
      "- {id: c, objectives: [{id: 1, was: [3]}]}\n";
  EXPECT_EQ(after_renaming(domains, "domain: b\nobjective: 1\n"), "domain: a\nobjective: '2'\n");
  EXPECT_EQ(after_renaming(domains, "domain: a\nobjective: 3\n"), "domain: a\nobjective: 3\n");
  EXPECT_EQ(after_renaming(domains, "objective: 3\n"), "domain: c\nobjective: '1'\n");
  EXPECT_EQ(after_renaming(domains, "domain: &d b\nobjective: 1\n"),
            "domain: &d b\nobjective: 1\n");
}

TEST(OldNames, AreReportedWithTheNewOneAndStayOutOfBundles) {
  const Repository bank;
  bank.write("bank/a.yaml", question("Why?", "id: a\ndomain: lan\n"));
  bank.write("bank/blueprint.yaml", "{code: X, title: X, domains: [{id: net}]}");
  EXPECT_THAT(bank.run("qlint").out, HasSubstr("has no domain 'lan'"));
  bank.write("bank/blueprint.yaml", "{code: X, title: X, domains: [{id: net, was: [lan]}]}");
  const std::string report = bank.run("qlint").out;
  EXPECT_THAT(report, HasSubstr("the domain 'lan' is now 'net'"));
  EXPECT_THAT(report, HasSubstr("run qlint --fix"));
  bank.must("qlint --fix");
  EXPECT_THAT(bank.bundle().dump(), Not(HasSubstr("\"was\"")));
}

TEST(OldNames, MustNotBeInUseOrClaimedTwice) {
  const Repository bank;
  bank.write("bank/a.yaml", question("Why?", "id: a\n"));
  bank.write("bank/blueprint.yaml",
             "code: X\ntitle: X\ndomains:\n"
             "- {id: a, was: [B, old, Sea]}\n"
             "- {id: b, was: [OLD], objectives: [{id: p, was: [q, z/1]}, {id: q}]}\n"
             "- {id: c, title: Sea, objectives: [{id: r, was: [b/p, z/1, q]}]}\n");
  EXPECT_THAT(bank.places("--select schema"),
              ElementsAre("bank/blueprint.yaml:4:17 schema", "bank/blueprint.yaml:4:25 schema",
                          "bank/blueprint.yaml:5:17 schema", "bank/blueprint.yaml:5:50 schema",
                          "bank/blueprint.yaml:6:50 schema", "bank/blueprint.yaml:6:55 schema"));
}

}  // namespace
}  // namespace qbank::test
