// `qbank link`, `qbank new --translate`, and `qbank review` on a translation.

#include <fmt/format.h>

#include "helpers/project.h"
#include "support/ascii.h"

namespace qbank::test::translating {
namespace {

// Each exported question as "ID LANGUAGE", then "of ORIGINAL" for a translation.
Lines links_in(const Project& project) {
  Lines links;
  const Json bundle = project.bundle();
  for (const Json& one : bundle["questions"]) {
    std::string line = fmt::format("{} {}", one.value("id", ""), one.value("language", ""));
    if (one.contains("translation")) line.append(" of ").append(one["translation"].value("of", ""));
    links.push_back(line);
  }
  std::ranges::sort(links);
  return links;
}

std::string listed(std::string_view stem, std::string_view more = {}) {
  return "---\n" + question(stem, more);
}

TEST(Link, PairsByFileNameAtAnyDepthAndThenRests) {
  const Project project;
  project.write("bank/en/a.yaml", "# Mine\n" + question("Is ice cold?"));
  project.write("bank/es/a.yml", question("¿Es frío el hielo?", "id: a-es\n"));
  project.write("bank/fire/en/b.yaml", question("Is fire hot?", "id: b\n"));
  project.write("bank/fire/pt_br/b.yaml", question("O fogo é quente?", "id: b-pt\n"));
  project.write("bank/fire/spanish/b.yaml", question("¿Quema?", "id: b-es\nlanguage: es\n"));
  project.write("bank/fire/old/b.yaml", question("Was fire hot?", "id: old\n"));
  const std::string hash = project.bundle("bank/en")["questions"][0]["id"];
  project.run("git init -q && git add . && git commit -qm first");

  const Outcome preview = project.run("qbank link --dry-run > ../link.patch");
  EXPECT_THAT(preview.err, HasSubstr("Would link 3 translations: 2 in es and 1 in pt-BR."));
  EXPECT_EQ(project.run("git status --porcelain").out, "");
  EXPECT_EQ(project.run("qbank link").status, 0);
  EXPECT_THAT(links_in(project),
              testing::UnorderedElementsAre(hash + " en", "a-es es of " + hash, "b en",
                                            "b-es es of b", "b-pt pt-BR of b", "old en"));
  EXPECT_THAT(project.read("bank/en/a.yaml"), HasSubstr("# Mine\n"));
  EXPECT_THAT(project.read("bank/en/a.yaml"), HasSubstr(hash));
  EXPECT_THAT(project.rules("--select stale-translation,translation-mismatch"), IsEmpty());
  EXPECT_EQ(project.run("qbank link").out, "Nothing new to link.\n");
  EXPECT_EQ(project.run("git apply -R ../link.patch && git status --porcelain").out, "");
}

TEST(Link, TakesTheOriginalsLanguageFromAFlag) {
  const Project project;
  project.write("bank/de/a.yaml", question("Ist Eis kalt?", "id: a\n"));
  project.write("bank/fr/a.yaml", question("La glace est froide ?", "id: a-fr\n"));
  const Outcome refused = project.run("qbank link");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("--original: de or fr"));
  project.write("bank/en/a.yaml", question("Is ice cold?", "id: a-en\n"));
  EXPECT_EQ(project.run("qbank link --original de").status, 0);
  EXPECT_THAT(links_in(project), ElementsAre("a de", "a-en en of a", "a-fr fr of a"));
}

TEST(Link, NamesEachIdThatItMustChange) {
  const Project project;
  project.write("bank/en/a.yaml", question("Is ice cold?", "id: a\n"));
  project.write("bank/es/a.yaml", question("¿Es frío el hielo?", "id: A\n"));
  project.write("bank/en/b.yaml", question("H2O?"));
  const std::string hash = project.bundle("bank/en/b.yaml")["questions"][0]["id"];
  project.write("bank/es/b.yaml", question("H2O?"));
  project.write("bank/en/c.yaml", question("Is fire hot?", "id: a-es\n"));
  const std::string out = project.run("qbank link").out;
  EXPECT_THAT(out, HasSubstr("bank/es/a.yaml:1: A is now a-es-2\n"));
  EXPECT_THAT(out, HasSubstr(fmt::format("bank/es/b.yaml:1: {0} is now {0}-es\n", hash)));
  EXPECT_THAT(out, HasSubstr("perhaps not translated (1):\n  bank/es/b.yaml:1"));
  EXPECT_THAT(links_in(project),
              testing::UnorderedElementsAre("a en", "a-es en", "a-es-2 es of a", hash + " en",
                                            hash + "-es es of " + hash));
}

TEST(Link, PairsListsByIdOrElseByPlaceWhenNothingSpeaksAgainstIt) {
  const Project project;
  project.write("bank/en/even.yaml", listed("One?", "id: a\n") + listed("Two?", "id: b\n"));
  project.write("bank/es/even.yaml", listed("¿Uno?", "id: uno\n") + listed("¿Dos?", "id: dos\n"));
  project.write("bank/fr/even.yaml", listed("Deux ?", "id: b\n") + listed("Un ?", "id: un\n"));
  project.write("bank/pt/even.yaml", listed("Dois?", "id: dois\n"));
  const Outcome outcome = project.run("qbank link");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out,
              HasSubstr("bank/fr/even.yaml:11: its file has the questions in another"));
  EXPECT_THAT(outcome.out, HasSubstr("its file has 1 question, but bank/en/even.yaml has 2"));
  EXPECT_THAT(links_in(project), ElementsAre("a en", "b en", "b-fr fr of b", "dois pt",
                                             "dos es of b", "un fr", "uno es of a"));
}

// A list with a question for each letter, which is its key.
std::string list_keyed(std::string_view word, std::string_view keys) {
  std::string text;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    text += fmt::format("- stem: {} {}?\n  options:\n", word, i);
    for (const char letter : std::string_view("ABCD")) {
      text += fmt::format("    - {{text: {}, correct: {}}}\n", letter, letter == keys[i]);
    }
  }
  return text;
}

// What `qbank link` says, and for each translation `+` if it was linked and `-` if not.
std::pair<std::string, std::string> link_lists(std::string_view english, std::string_view spanish) {
  const Project project;
  project.write("bank/en/a.yaml", list_keyed("Question", english));
  project.write("bank/es/a.yaml", list_keyed("Pregunta", spanish));
  const std::string report = project.run("qbank link").out;
  const Json listing = project.run("qbank list bank/es --format json").json();
  std::string linked;
  for (const Json& one : listing["questions"])
    linked += one["translation_of"].is_null() ? '-' : '+';
  return {report, linked};
}

TEST(Link, LeavesAloneWhereListsOfOneLengthHaveSlipped) {
  // The eleventh original has no translation, and the last translation no original.
  const auto [report, linked] = link_lists("ABCDBADCABBBCADDCABACD", "ABCDBADCABBCADDCABACDD");
  EXPECT_THAT(linked, testing::MatchesRegex("[+]{7,10}-{12,}"));
  EXPECT_THAT(report, HasSubstr("Not paired (1)"));
  EXPECT_THAT(report, HasSubstr("more: the keys stop matching those from bank/en/a.yaml:"));
  EXPECT_THAT(report, Not(HasSubstr("out of step")));
  // The fifth has moved to the sixteenth place.
  EXPECT_THAT(link_lists("ABCDBADCABCADBCADCBADC", "ABCDADCABCADBCABDCBADC").second,
              testing::MatchesRegex("[+]{2,4}-{12,}[+]{4,6}"));
  // Each list has gone its own way after the tenth.
  EXPECT_THAT(link_lists("ABCDBADCABAABBAABBAABB", "ABCDBADCABDADCDCDBDCDC").second,
              testing::MatchesRegex("[+]{7,10}-{12,}"));
}

TEST(Link, TakesAFewOtherKeysForNoSlipAndShowsTheLastPair) {
  const auto [report, linked] = link_lists("ABCDBADCABBBCADD", "ABDDBADCACCBCADA");
  EXPECT_EQ(linked, std::string(16, '+'));
  EXPECT_THAT(report, HasSubstr("qbank review (4)"));
  EXPECT_EQ(link_lists("ABCDBADC", "A.......").second, "++++++++");
  EXPECT_THAT(report, HasSubstr("bank/es/a.yaml:91: 'Pregunta 15?' for 'Question 15?'"));
}

TEST(Link, SaysOnceThatListsDifferInLength) {
  EXPECT_THAT(link_lists("ABCD", "ABC").first,
              HasSubstr("Not paired (1):\n  bank/es/a.yaml:1 and 2 more: its file has 3"));
}

TEST(Link, SaysWhereTheErrorsOfADraftAreShown) {
  const Project project;
  project.write("bank/en/a.yaml", question("Is ice cold?"));
  project.write("bank/es/a.yaml", question("¿Frío? ![Hielo](gone.png)", "status: draft\n"));
  EXPECT_THAT(project.run("qbank link").out, HasSubstr("it has errors; see qlint --notes"));
  EXPECT_THAT(project.run("qlint --notes").out, HasSubstr("gone.png"));
}

TEST(Link, ReportsWhatItCannotPairOrVouchFor) {
  const Project project;
  for (const char* name : {"key", "broken", "french", "twice"}) {
    project.write(fmt::format("bank/en/{}.yaml", name),
                  question(fmt::format("Is it {}?", name), fmt::format("id: {}\n", name)));
  }
  project.write("bank/es/key.yaml", question_keyed_no("¿Clave?"));
  project.write("bank/es/broken.yaml", "stem: 'unclosed\n");
  project.write("bank/es/french.yaml", question("Français ?", "language: fr\n"));
  project.write("bank/es/twice.yaml", question("¿Dos?"));
  project.write("bank/other.yaml", question("¿Otra?", "language: es\ntranslation: {of: twice}\n"));
  project.write("bank/es/alone.yaml", question("¿Sola?"));
  project.write("bank/far/es/away.yaml", question("¿Lejos?"));
  project.write("bank/it/cables.yaml", question("Is it a cable?"));
  for (int run = 0; run < 2; ++run) {
    const Outcome outcome = project.run("qbank link");
    EXPECT_EQ(outcome.status, 1);
    for (const char* line :
         {"Not paired (6)", "bank/es/alone.yaml: there is no bank/en/alone.yaml",
          "bank/far/es/away.yaml: there is no bank/far/en/away.yaml",
          "bank/es/broken.yaml: it has errors", "it says 'language: fr', unlike its folder",
          "has a translation in this language, bank/other.yaml:1", "its key is B, but that of"}) {
      EXPECT_THAT(outcome.out, HasSubstr(line));
    }
  }
  EXPECT_THAT(project.read("bank/it/cables.yaml"), Not(HasSubstr("language")));
  EXPECT_THAT(project.read("bank/es/key.yaml"), Not(HasSubstr("revision")));
  EXPECT_THAT(project.rules("bank/es/key.yaml"), ElementsAre("translation-mismatch"));
}

TEST(Link, DropsOnlyWhatTheTranslationWillInherit) {
  const Project project;
  const std::string fields = "exam: X\ndomain: ice\ntags: [cold, wet]\ndifficulty: easy\n";
  project.write("bank/en/a.yaml", question("Is ice cold?", fields));
  project.write("bank/es/a.yaml", question("¿Es frío el hielo?", fields));
  project.write("bank/fr/a.yaml", question("Froide ?", "exam: X\ndomain: eau\ntags: [froid]\n"));
  project.run("qbank link");
  EXPECT_THAT(project.read("bank/es/a.yaml"), Not(testing::ContainsRegex("exam|dom|tags|diff")));
  EXPECT_THAT(project.read("bank/fr/a.yaml"), HasSubstr("domain: eau\ntags: [froid]\n"));
  const Json spanish = project.bundle("bank/es")["questions"][0];
  EXPECT_EQ(spanish["domain"], "ice");
  EXPECT_EQ(spanish["tags"], Json({"cold", "wet"}));

  project.write("bank/pt/a.yaml", question("Frio?", fields));
  project.write("house.json", R"({"properties": {"difficulty": {"type": "string"}}})");
  project.write(".qlint.yaml", "schema: house.json\n");
  project.run("qbank link");
  EXPECT_THAT(project.read("bank/pt/a.yaml"), HasSubstr(fields));
}

TEST(NewTranslation, CopiesTheOriginalWithItsImagesAndPinsItsId) {
  const Project project;
  project.write("bank/en/my maps/a b.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
  project.write("bank/en/my maps/q.yaml", R"(type: multiple
domain: maps
exhibits: [{image: a b.svg, alt: A map}]
stem: Which two are on ![this map](a%20b.svg) and ![that map](<./a b.svg>)?
options:
  - {text: Rivers, correct: true, rationale: They are blue.}
  - {text: Roads, correct: true, rationale: They are red.}
  - {text: Winds, pin: true, rationale: No map shows them.}
review: {by: Ann, date: 2026-01}
)");
  const Json original = project.bundle()["questions"][0];
  const std::string id = original["id"];
  const std::string command = "qbank new --language pt-BR --translate " + id;
  EXPECT_THAT(project.run(command + " --dry-run").out, HasSubstr("+status: draft"));
  EXPECT_FALSE(project.has("bank/pt-BR"));
  EXPECT_EQ(project.run(command).out, "bank/pt-BR/my maps/q.yaml\n");
  EXPECT_THAT(project.read("bank/en/my maps/q.yaml"), HasSubstr(id));
  EXPECT_EQ(project.bundle()["questions"].size(), 1);

  project.run("sed -i '/^status: draft/d' bank/pt-BR/*/q.yaml");
  const Json draft = project.bundle("bank/pt-BR")["questions"][0];
  EXPECT_EQ(draft["id"], id + "-pt-br");
  EXPECT_EQ(draft["translation"], Json({{"of", id}, {"revision", original["revision"]}}));
  EXPECT_FALSE(draft.contains("review"));
  for (const char* field : {"hash", "type", "options", "exhibits", "domain"}) {
    EXPECT_EQ(draft[field], original[field]) << field;
  }
}

TEST(NewTranslation, GoesWhereTheBankKeepsTheLanguage) {
  const Project project;
  const auto place = [&](const std::string& arguments) {
    return project.run("qbank new --translate " + arguments).out;
  };
  project.write("bank/ice/a.yaml", question("Is ice cold?", "id: a\n"));
  project.write("bank/fire/b.yaml", listed("Is fire hot?", "id: b\n") + listed("Red?", "id: c\n"));
  EXPECT_EQ(place("a --language es bank/es/ice/"), "bank/es/ice/a.yaml\n");
  EXPECT_EQ(place("b --language es"), "bank/es/fire/b-b.yaml\n");
  EXPECT_EQ(place("a --language fr"), "bank/fr/ice/a.yaml\n");
  project.run("rm -r bank/es bank/fr");
  EXPECT_EQ(place("a --language fr"), "bank/ice/a.fr.yaml\n");
  project.write("bank/sea/en/d.yaml", question("Is the sea wet?", "id: d\n"));
  project.write("bank/sea/pt_br/notes.txt", "");
  EXPECT_EQ(place("d --language pt-BR"), "bank/sea/pt_br/d.yaml\n");
  EXPECT_EQ(place("d --language fr"), "bank/sea/fr/d.yaml\n");
  EXPECT_THAT(place("d --language ja -"), HasSubstr("id: d-ja\n"));
  EXPECT_FALSE(project.has("bank/sea/ja"));
}

TEST(NewTranslation, RefusesWhatWouldNotBeOneMoreLanguage) {
  const Project project;
  project.write("bank/en/a.yaml", question("Is ice cold?", "id: a\n"));
  project.write("bank/en/old.yaml", question("Was it?", "id: old\nstatus: retired\n"));
  project.write("bank/fr/a.yaml", question("Froide ?"));
  project.run("qbank new --translate a --language es");
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"A --language ES", "has a translation in ES already, at bank/es/a.yaml"},
           {"a --language en", "is in en already"},
           {"a --language fr", "run qbank link"},
           {"a-es --language pt", "is itself a translation, of 'a'"},
           {"old --language pt", "is retired"},
           {"b --language pt", "no question has the id 'b'"},
           {"a --language ../x", "must be a language tag"},
           {"a", "--language"}}) {
    const Outcome outcome = project.run("qbank new --translate " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(ReviewTranslation, RenewsTheRevisionUnlessTheyMismatch) {
  const Project project;
  project.write("bank/en/a.yaml", question("Is ice cold?", "id: a\n"));
  project.write("bank/es/a.yaml", question("¿Es frío el hielo?"));
  project.run("qbank link");
  project.write("bank/en/a.yaml", question("Is dry ice cold?", "id: a\n"));
  EXPECT_EQ(project.run("qbank review bank/en --by Ann").status, 0);
  EXPECT_THAT(project.rules(), ElementsAre("stale-translation"));
  EXPECT_THAT(project.run("qbank review bank/es --by Eva --dry-run").out, HasSubstr("+  by: Eva"));
  EXPECT_THAT(project.run("qbank review bank/es --by Eva").err, HasSubstr("marked 1 translation"));
  EXPECT_THAT(project.rules(), IsEmpty());

  const std::string reviewed = project.read("bank/es/a.yaml");
  project.write("bank/en/a.yaml", question_keyed_no("Is ice hot?", "id: a\n"));
  EXPECT_EQ(project.run("qbank review bank/en --by Ann").status, 0);
  const Outcome refused = project.run("qbank review bank/es --by Leo");
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("its key is A, but that of its original"));
  EXPECT_THAT(project.run("rm -r bank/en; qbank review bank --by Leo").err,
              HasSubstr("no question has the id 'a'"));
  EXPECT_EQ(project.read("bank/es/a.yaml"), reviewed);
}

}  // namespace
}  // namespace qbank::test::translating
