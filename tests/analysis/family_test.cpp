// Translations in `qbank balance` and `qbank stats`.

#include <array>
#include <random>

#include "analysis/keyed_bank.h"
#include "support/ascii.h"

namespace qbank::test::family {
namespace {

// Question `number` in a language; any but en is a translation.
std::string member(const std::string& language, std::size_t number, Lines options,
                   std::string_view more = {}) {
  std::string fields = fmt::format("id: q{}", number);
  if (language != "en") {
    fields += fmt::format("-{0}\n  language: {0}\n  translation: {{of: q{1}}}", language, number);
  }
  if (!more.empty()) fields += fmt::format("\n  {}", more);
  for (std::string& option : options) option += ' ' + language;
  return listed_question(fmt::format("Tree {} in {}?", number, language), options, fields);
}

std::string keyed_first(const std::string& language, std::size_t count,
                        std::string_view more = {}) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) {
    text += member(language, i, {"*oak", "elm", "ash", "fir"}, more);
  }
  return text;
}

// The options of a file in their order, without their language.
Lines trees_in(const Project& project, const std::string& language) {
  const std::string text = project.read("bank/" + language + "/q.yaml");
  Lines trees;
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with("    - {text: ")) trees.emplace_back(line.substr(13, 3));
  }
  return trees;
}

TEST(BalanceFamily, MovesAllMembersAlikeWhicheverIsNamed) {
  for (const std::string path : {"", "bank/en", "bank/es"}) {
    const Project project;
    project.write("bank/en/q.yaml", keyed_first("en", 8));
    project.write("bank/es/q.yaml", keyed_first("es", 8));
    project.write("bank/fr/q.yaml", keyed_first("fr", 8, "status: draft"));
    project.write("bank/pl/q.yaml", keyed_first("pl", 8, "status: retired"));
    EXPECT_EQ(project.run("qbank balance " + path).out,
              "Questions without an exam: 6 questions\n"
              "  before  A 8  B 0  C 0  D 0\n  after   A 2  B 2  C 2  D 2\n"
              "Moved the keys of 6 questions and 18 translations in 4 files.\n");
    for (const char* language : {"es", "fr", "pl"}) {
      EXPECT_EQ(trees_in(project, language), trees_in(project, "en")) << path << language;
    }
    EXPECT_THAT(project.run("qbank balance").out, HasSubstr("Nothing to move"));
  }
}

TEST(BalanceFamily, KeepsStillWhatOneMemberHolds) {
  const Project project;
  project.write("bank/en/q.yaml", keyed_first("en", 8));
  project.write("bank/es/q.yaml", replace_all(keyed_first("es", 8), "elm es", "elm es, pin: true"));
  project.write("bank/fr/q.yaml", member("fr", 0, {"*oak", "elm", "ash", "fir"}, "shuffle: false"));
  EXPECT_THAT(project.run("qbank balance bank/en").out, HasSubstr("1 with 'shuffle: false'"));
  EXPECT_THAT(keys_by_place(project), ElementsAre(3, 0, 3, 2));
  EXPECT_EQ(trees_in(project, "es"), trees_in(project, "en"));
  EXPECT_EQ(trees_in(project, "en")[0], "oak");
}

TEST(BalanceFamily, LeavesAndNamesOneThatIsOutOfStep) {
  const Project project;
  project.write("bank/en/q.yaml", keyed_first("en", 3));
  project.write("bank/es/q.yaml",
                member("es", 0, {"oak", "*elm", "ash", "fir"}) + member("es", 1, {"*oak", "elm"}) +
                    member("es", 2, {"*oak", "elm", "ash", "fir"}, "type: multiple") +
                    member("es", 9, {"*oak", "elm", "ash", "fir"}));
  const Outcome outcome = project.run("qbank balance");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out,
            "Left 4 questions alone:\n  4 with a translation that is out of step\n"
            "    bank/es/q.yaml:1: its key is B, but that of its original (bank/en/q.yaml:1) is A\n"
            "    bank/es/q.yaml:10: it has 2 options, but its original (bank/en/q.yaml:8) has 4\n"
            "    bank/es/q.yaml:17: its type is multiple, but that of its original "
            "(bank/en/q.yaml:15) is single\n"
            "    bank/es/q.yaml:27: no original has the id 'q9'\n"
            "Nothing to move: no move would make the keys more even.\n");
}

TEST(BalanceFamily, DoesNotLeaveBehindATranslationThatCannotBeReadOrEdited) {
  const std::string shared =
      "- {stem: Uno?, language: es, translation: {of: q0}, options: &all "
      "[{text: a, correct: true}, {text: b}, {text: c}, {text: d}]}\n"
      "- {stem: Dos?, language: es, translation: {of: q1}, options: *all}\n";
  for (const std::string& text : {"- stem: 'unclosed\n" + keyed_first("es", 2), shared}) {
    const Project project;
    project.write("bank/en/q.yaml", keyed_first("en", 2));
    project.write("bank/es/q.yaml", text);
    const Outcome outcome = project.run("qbank balance bank/en");
    EXPECT_THAT(outcome.out, HasSubstr("Left 2 questions alone"));
    EXPECT_EQ(outcome.status, text == shared ? 0 : 1);
    EXPECT_EQ(project.read("bank/en/q.yaml"), keyed_first("en", 2));
  }
}

TEST(BalanceFamily, KeepsRandomFamiliesInStep) {
  std::mt19937 random(21);
  const Project project;
  std::array<std::string, 2> texts;
  for (std::size_t number = 0; number < 150; ++number) {
    Lines options{"*oak", random() % 4 == 0 ? "*elm" : "elm", "ash", "fir", "yew"};
    options.resize(3 + random() % 3);
    for (std::size_t i = 0; i < 2; ++i) {
      Lines own = options;
      std::string& pinned = own[random() % own.size()];
      if (random() % 3 == 0) pinned.insert(pinned.starts_with('*') ? 1 : 0, "^");
      texts[i] += member(i == 0 ? "en" : "es", number, own, "type: multiple");
    }
  }
  project.write("bank/en/q.yaml", texts[0]);
  project.write("bank/es/q.yaml", texts[1]);
  EXPECT_THAT(project.run("qbank balance").out, HasSubstr("Moved the keys"));
  EXPECT_EQ(trees_in(project, "es"), trees_in(project, "en"));
  EXPECT_THAT(project.run("qbank balance").out, HasSubstr("Nothing to move"));
}

// Five originals in two exams. In Spanish one is up to date, and one each is stale, mismatched, a
// draft and missing.
void write_partly_translated(const Project& project) {
  const Lines options{"*oak", "elm", "ash", "fir"};
  project.write("bank/en/q.yaml", keyed_first("en", 4, "exam: X\n  domain: trees"));
  project.write("bank/en/y.yaml", member("en", 4, options, "exam: Y"));
  project.write(".qlint.yaml", "rules: {missing-rationale: off}\n");
  const std::string revision = project.bundle()["questions"][0]["revision"];
  project.write("bank/es/q.yaml",
                replace_all(member("es", 0, options), "q0}", "q0, revision: '" + revision + "'}") +
                    member("es", 1, options) + member("es", 2, {"oak", "*elm", "ash", "fir"}) +
                    member("es", 3, options, "status: draft"));
}

TEST(StatsFamily, CountsOnceInEveryFigure) {
  const Project project;
  write_partly_translated(project);
  Json translated = project.run("qbank stats -f json").json();
  translated.erase("translations");
  EXPECT_EQ(translated, project.run("rm -r bank/es && qbank stats -f json").json());
  EXPECT_THAT(project.run("qbank stats").out, Not(HasSubstr("ranslat")));
}

TEST(StatsFamily, SaysWhichAreMissingStaleOrDrafts) {
  const Project project;
  write_partly_translated(project);
  EXPECT_EQ(project.run("qbank stats -f json").json()["translations"], Json::parse(R"([{
    "language": "es", "originals": 5,
    "translated": 1, "stale": 1, "mismatched": 1, "drafts": 1, "missing": 1,
    "which": {"stale": [{"of": "q1", "path": "bank/es/q.yaml", "line": 10}],
              "mismatched": [{"of": "q2", "path": "bank/es/q.yaml", "line": 19}],
              "drafts": [{"of": "q3", "path": "bank/es/q.yaml", "line": 28}],
              "missing": [{"of": "q4", "path": "bank/en/y.yaml", "line": 1}]}}])"));
  EXPECT_THAT(project.run("qbank stats").out,
              testing::EndsWith("  Stale in es: bank/es/q.yaml:10.\n"
                                "  Mismatched in es: bank/es/q.yaml:19.\n"
                                "  Drafts in es: bank/es/q.yaml:28.\n"
                                "  Missing in es: q4 (bank/en/y.yaml:1).\n"));
  EXPECT_THAT(project.run("qbank stats -f markdown").out,
              HasSubstr("| `es` | 1 | 1 | 1 | 1 | 1 |"));
  EXPECT_THAT(project.run("qbank stats -f html").out,
              HasSubstr("Stale in <bdi>es</bdi>: <bdi>bank/es/q.yaml:10</bdi>."));
}

TEST(StatsFamily, FollowsTheSelection) {
  const Project project;
  write_partly_translated(project);
  const auto originals = [&](const std::string& arguments) {
    return project.run("qbank stats -f json " + arguments).json()["translations"][0]["originals"];
  };
  EXPECT_EQ(originals("--exam Y"), 1);
  EXPECT_EQ(originals("bank/en/q.yaml"), 4);
  EXPECT_EQ(originals("bank/es"), 4);
  const Json spanish = first_exam_stats(project, "bank/es");
  EXPECT_EQ(spanish["code"], "X");
  EXPECT_EQ(spanish["domains"], Json::parse(R"([{"id": "trees", "questions": 3, "share": 100}])"));
}

TEST(StatsFamily, CountsExamsForEachLanguageWithTheOriginalsFirst) {
  const Project project;
  project.write("bank/blueprint.yaml", "code: X\ntitle: X\nquestions: 1\ndomains: [{id: trees}]\n");
  project.write("bank/en/q.yaml", keyed_first("en", 1, "domain: trees"));
  project.write("bank/de/q.yaml", keyed_first("de", 1));
  project.write("bank/en-GB/q.yaml", keyed_first("en-GB", 1));
  const Json exam = first_exam_stats(project);
  EXPECT_EQ(exam["language"], "en");
  EXPECT_EQ(exam["domains"][0]["questions"], 1);
  ASSERT_EQ(exam["languages"].size(), 3);
  for (const Json& language : exam["languages"]) EXPECT_EQ(language["questions"], 1) << language;
}

}  // namespace
}  // namespace qbank::test::family
