#include <fmt/format.h>

#include <algorithm>

#include "helpers/marked.h"
#include "lint/spelling/word_lists.h"
#include "support/ascii.h"
#include "support/resources.h"

namespace qbank::test {
namespace {

// "severity: help", up to the end of the suggestion.
Lines suggestions(const Project& project, const std::string& arguments = {}) {
  Lines lines;
  for (const Json& finding : project.findings("--select spelling " + arguments)) {
    const std::string help = finding["help"];
    lines.push_back(fmt::format("{}: {}", finding["severity"].get<std::string>(),
                                help.substr(0, help.find_first_of("?,"))));
  }
  return lines;
}

void write_uses(const Project& project, std::string_view term, int count) {
  for (int i = 0; i < count; ++i) {
    project.write(fmt::format("bank/{}-{}.yaml", term, i),
                  asking(fmt::format("What does {} do in step {}?", term, i)));
  }
}

TEST(Typos, FindsEachKindOfTypo) {
  expect_marked("spelling",
                {
                    asking("A lab heats «muitiple» «metals.Which» one «meltsfirst»?"),
                    asking("Which of «the the» metals is liquid at room temperature?"),
                    asking("«Waht» is «teh» metal that «doesnt» rust?"),
                    asking("Which is «thelightest» of these, and which «ofthe» rest is next?"),
                    asking("It is «cold,but» which is it?"),
                    offering("*Iron // It is «magentic». | The «folowing» metal"),
                    explaining("It has a (**«diffrent»**) and well-«documneted» use."),
                    asking("Which is it?", "title: The «begining» of it"),
                });
}

TEST(Typos, UnderlinesTheWordHoweverTheTextIsWritten) {
  expect_marked("spelling", {
                                asking(">-\n  Which of these is\n  the «naturral» one?"),
                                asking(R"("The caf\u00e9 has \"one\": which is «avaliable»?")"),
                                asking("'It isn''t “ours”: which is «responsibile»?'"),
                                asking("Is old_directry in a «directry» of the disk?"),
                            });
}

TEST(Typos, SuggestsTheLikelyWord) {
  const Project project;
  project.write("bank/a.yaml", asking("Seperate the muitiple metals.Which of of them meltsfirst?"));
  EXPECT_THAT(suggestions(project),
              ElementsAre("warning: did you mean 'Separate'", "warning: did you mean 'multiple'",
                          "warning: write 'metals. Which'", "warning: write 'of' once",
                          "warning: did you mean 'melts first'"));
  project.run("qlint --fix");
  EXPECT_THAT(project.read("bank/a.yaml"), HasSubstr("Seperate the muitiple metals.Which of of"));
}

TEST(Typos, WeakerEvidenceIsANote) {
  const Project project;
  project.write("bank/a.yaml", asking("The lamp is on.Drivers must stop at which line?"));
  EXPECT_THAT(suggestions(project), ElementsAre("note: write 'on. Drivers'"));
}

TEST(Typos, LeavesSoundTextAlone) {
  expect_marked(
      "spelling",
      {
          asking("Which colour or color does the organisation's centre analyze and licence?"),
          asking("Does `recieve` or $seperate$ work at https://example.org/teh/adress now?"),
          asking("|\n  What does this print?\n\n  ```\n  the the recieve\n  ```"),
          asking("Do maxRetires, user_adress, --verbsoe and config.Defualt have a use?"),
          asking("Is `contructor` set, and what does contructor return?"),
          asking("Which of containerd, rsync and the keystore has a prefetcher or whitespace?"),
          asking("What did Parfit, Rawls and Drucker say about the substantia nigra?"),
          asking("He said that that had had no effect. Is option A a metal?"),
          asking("Does System.Console or java.util hold it, e.g. in ASP.NET?"),
          offering("*necessary | neccessary | necesary", "Which word is spelled correctly?"),
          offering("*Anaphase | Interphase | Interphasse | Interfase"),
          offering("*git commit | git committ | git comit"),
      });
}

TEST(Typos, LeavesOtherLanguagesAlone) {
  expect_marked(
      "spelling",
      {
          asking("Quelle commande permet de modifier une adresse dans un environnement?"),
          asking("¿Cuál es la diferencia entre un documento y una aplicacion importante?"),
          asking("Welche Adresse hat das Programm, wenn der Prozess nicht mehr aktiv ist?"),
          asking("Which is the seperate one?", "language: nl"),
          asking("Which is the «seperate» one?", "language: en-GB"),
          offering("*Il faut une adresse pour la commande suivante | Non",
                   "Which of these is the right way to say that the next order needs an address?"),
      });
}

TEST(Typos, TheBankIsEvidence) {
  const Project project;
  project.write("bank/a.yaml", asking("How does Kubernets talk to Github?"));
  EXPECT_THAT(suggestions(project), IsEmpty());
  write_uses(project, "Kubernetes", 5);
  write_uses(project, "GitHub", 5);
  const Lines expected = {"warning: did you mean 'Kubernetes'", "warning: write 'GitHub'"};
  EXPECT_EQ(suggestions(project), expected);
  EXPECT_EQ(suggestions(project, "bank/a.yaml"), expected);
  EXPECT_THAT(suggestions(project, "bank/GitHub-0.yaml"), IsEmpty());
}

TEST(Typos, ATermMayHaveItsBritishSpelling) {
  const Project project;
  for (const char* term : {"datacenters", "containerized", "pseudonymisation"}) {
    write_uses(project, term, 6);
  }
  project.write("bank/a.yaml", asking("Do datacentres need containerised or pseudonymization jobs "
                                      "when they have to serve all of the users?"));
  EXPECT_THAT(suggestions(project), IsEmpty());
}

TEST(Typos, KnowsTheWordsOfTechnicalBanks) {
  expect_marked("spelling", {
                                asking("Which service gives «authentcation» to the users?"),
                                asking("What does a «firewal» inspect?"),
                                asking("The host is «unreachable.What» is the cause?"),
                            });
}

TEST(Typos, AWordThatTheBankKeepsUsingIsATerm) {
  const Project project;
  write_uses(project, "transaktion", 1);
  EXPECT_THAT(suggestions(project), testing::Contains(HasSubstr("'transaction'")));
  write_uses(project, "transaktion", 9);
  EXPECT_THAT(suggestions(project), IsEmpty());
}

TEST(Typos, TheSettingsTakeTheBanksOwnWords) {
  const Project project;
  project.write("bank/a.yaml", asking("Is Contosso or Netsuite in the seperate set of of them?"));
  project.write(".qlint.yaml", "rules: {spelling: {allow: [Contoso, NetSuite, Seperate, of of]}}");
  EXPECT_THAT(suggestions(project),
              ElementsAre("warning: did you mean 'Contoso'", "warning: write 'NetSuite'"));
}

TEST(Typos, CanBeIgnoredAndBaselined) {
  const Project project;
  project.write("bank/a.yaml", asking("Which is seperate?", "ignore: {spelling: It is a quote.}"));
  project.write("bank/b.yaml", offering("*Iron | The folowing metal | Tin", "Which rusts?"));
  EXPECT_EQ(suggestions(project).size(), 1U);
  ASSERT_EQ(project.run("qlint --select spelling --write-baseline known.json").status, 0);
  project.write(".qlint.yaml", "baseline: known.json");
  project.write("bank/b.yaml", offering("The folowing metal | Tin | *Iron", "Which rusts?"));
  EXPECT_THAT(suggestions(project), IsEmpty());
}

// The search by halves depends on this.
TEST(Typos, TheWordListsAreSorted) {
  ASSERT_FALSE(word_lists().empty());
  for (const Resource& file : word_lists()) {
    ASSERT_TRUE(file.content.ends_with('\n')) << file.path;
    const auto lines = split(file.content.substr(0, file.content.size() - 1), '\n');
    EXPECT_TRUE(std::ranges::is_sorted(lines)) << file.path;
    EXPECT_EQ(file.content.find_first_not_of("abcdefghijklmnopqrstuvwxyz' \n"), std::string::npos)
        << file.path;
  }
}

TEST(Typos, EveryEntryOfTheWordListsIsFound) {
  for (const Resource& file : word_lists()) {
    for (const std::string_view line : split(trim(file.content), '\n')) {
      const std::string_view word = line.substr(0, line.find(' '));
      const bool is_misspelt = word != line;
      ASSERT_EQ(lint::frequency_of(word) == lint::Frequency::kUnlisted, is_misspelt) << line;
      if (is_misspelt) {
        ASSERT_EQ(lint::known_correction(word), line.substr(word.size() + 1));
      }
    }
  }
}

}  // namespace
}  // namespace qbank::test
