#include <fmt/format.h>

#include "helpers/project.h"

namespace qbank::test {
namespace {

class TranslatedBank : public testing::Test, public Project {
 protected:
  TranslatedBank() {
    write("bank/en/blueprint.yaml",
          "code: M\ntitle: Metals\ndomains:\n"
          "  - {id: hard, weight: 50, objectives: [{id: h1}]}\n  - {id: soft, weight: 50}\n");
    write("bank/en/iron.yaml", original());
    write("bank/en/tin.yaml", question("Does tin bend?", "id: tin\ndomain: soft\n"));
    revision_ = bundle()["questions"][0]["revision"];
    write("bank/es/iron.yaml", spanish());
  }

  static std::string original(std::string_view more = {}) {
    return question(
        "Is iron a metal?",
        fmt::format("id: iron\nobjective: h1\ntags: [ore]\ndifficulty: easy\n{}", more));
  }

  std::string link(std::string_view language = "es", std::string_view of = "iron") const {
    return fmt::format("id: iron-{0}\nlanguage: {0}\ntranslation: {{of: {1}, revision: '{2}'}}\n",
                       language, of, revision_);
  }

  std::string spanish(const std::string& more = {}) const {
    return question("¿Es el hierro un metal?", link() + more);
  }

  std::string only_message(const std::string& arguments = {}) const {
    const Json found = findings(arguments);
    EXPECT_EQ(found.size(), 1U) << found.dump(1);
    return found.empty() ? "" : found[0]["message"];
  }

 private:
  std::string revision_;
};

TEST_F(TranslatedBank, InStepItIsCleanAndCountsOnceInCoverage) {
  for (const char* language : {"de", "fr", "en-GB"}) {
    write(fmt::format("bank/en/{}.yaml", language),
          question(fmt::format("Is iron a metal ({})?", language),
                   link(language) + "domain: hard\n"));
  }
  EXPECT_THAT(places(), IsEmpty());
}

TEST_F(TranslatedBank, AMovedKeyIsFoundWhicheverFileIsNamed) {
  write("bank/en/iron.yaml", question_keyed_no("Is iron a metal?", "id: iron\nobjective: h1\n"));
  for (const char* named : {"", "bank/en/iron.yaml", "bank/es/iron.yaml"}) {
    EXPECT_THAT(only_message(named), HasSubstr("the key here is A ('Yes'), but the original at "
                                               "bank/en/iron.yaml:1 has B ('No')"));
  }
  EXPECT_THAT(places("bank/en/tin.yaml"), IsEmpty());
  EXPECT_EQ(run("qexport --format json").status, 1);
}

TEST_F(TranslatedBank, ALostOriginalIsFoundFromTheFileThatItWasIn) {
  write("bank/en/iron.yaml", question("Is iron a metal?", "id: ferrum\nobjective: h1\n"));
  for (const char* path : {"bank/es/iron.yaml", "bank/iron.es.yaml", "bank/es/iron-2.yaml"}) {
    run("rm -f bank/es/* bank/*.yaml");
    write(path, spanish());
    EXPECT_THAT(only_message("bank/en/iron.yaml"), HasSubstr("no question has the id 'iron'"));
    EXPECT_THAT(places("bank/en/tin.yaml"), IsEmpty());
  }
}

// Without the id, a review would vouch for every other translation in the file.
TEST_F(TranslatedBank, TheHelpForAStaleOneReviewsItAlone) {
  write("bank/en/iron.yaml", original("explanation: It conducts and shines.\n"));
  EXPECT_THAT(findings().at(0).value("help", ""), HasSubstr("--id iron-es --by"));
}

TEST_F(TranslatedBank, EachKindOfMismatchIsNamed) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {spanish("type: multiple\n"), "the type here is multiple"},
      {question("¿Hierro?", "  - {text: Quizá, rationale: Es seguro.}\n" + link()),
       "has 3 options"},
      {question("¿Hierro?", link("es", "steel")), "no question has the id 'steel'"},
      {question("¿Hierro?", link("es", "iron-es")), "named as its own original"},
      {question("Iron, a metal?", link("en")), "in the same language"}};
  for (const auto& [text, message] : cases) {
    write("bank/es/iron.yaml", text);
    EXPECT_THAT(only_message(), HasSubstr(message));
    EXPECT_THAT(rules(), ElementsAre("translation-mismatch"));
  }
  write("bank/es/iron.yaml", spanish());
  write("bank/pt/iron.yaml", question("O ferro é um metal?", link("pt", "IRON-es")));
  EXPECT_THAT(only_message(), HasSubstr("is a translation itself"));
  write("bank/pt/iron.yaml",
        question("¿Hierro?", "id: x\nlanguage: es\ntranslation: {of: iron}\n"));
  EXPECT_THAT(only_message(), HasSubstr("already has a translation into es"));
}

TEST_F(TranslatedBank, AWithdrawnOriginalTakesItsTranslationsAlong) {
  for (const std::string status : {"draft", "retired"}) {
    const std::string line = fmt::format("status: {}\n", status);
    write("bank/en/iron.yaml", original(line));
    write("bank/es/iron.yaml", spanish());
    EXPECT_THAT(only_message("--ignore blueprint-coverage"), HasSubstr("has the status " + status));
    write("bank/es/iron.yaml", spanish(line));
    EXPECT_THAT(places("--ignore blueprint-coverage"), IsEmpty());
  }
}

TEST_F(TranslatedBank, OnlyANewRevisionMakesItStale) {
  write("bank/en/iron.yaml", original("title: Iron\n"));
  EXPECT_THAT(places(), IsEmpty());
  write("bank/en/iron.yaml", original("explanation: It conducts and shines.\n"));
  EXPECT_THAT(rules("bank/en/iron.yaml"), ElementsAre("stale-translation"));
  write("bank/es/iron.yaml", spanish("ignore: {stale-translation: Later.}\n"));
  EXPECT_THAT(places("bank/en/iron.yaml"), IsEmpty());
}

TEST_F(TranslatedBank, AnUntranslatedCopyIsNoDuplicateButNeedsItsOwnId) {
  write("bank/es/iron.yaml", question("Is iron a metal?", link()));
  EXPECT_THAT(only_message(), HasSubstr("still those of the original"));
  EXPECT_EQ(bundle("--dedupe")["questions"].size(), 3U);
  write("bank/es/iron.yaml",
        question("Is iron a metal?", "id: iron\nlanguage: es\ntranslation: {of: iron}\n"));
  EXPECT_THAT(rules(), testing::Contains("duplicate-id"));
}

TEST_F(TranslatedBank, PlacesTagsAndDifficultyAreInheritedUnlessGiven) {
  for (const char* selection : {"bank/es", "--language es --domain hard --tag ore"}) {
    const Json exported = bundle(selection);
    const Json& one = exported["questions"].at(0);
    EXPECT_EQ(exported["questions"].size(), 1U);
    EXPECT_EQ(exported["schema_version"], 1);
    EXPECT_EQ(exported["exams"].at(0)["code"], "M");
    EXPECT_EQ(Json({one["exam"], one["domain"], one["objective"], one["tags"][0], one["difficulty"],
                    one["translation"]["of"]}),
              Json({"M", "hard", "h1", "ore", "easy", "iron"}));
  }
  write("bank/es/iron.yaml", spanish("exam: M\ndomain: soft\ntags: [mena]\ndifficulty: hard\n"));
  const Json own = bundle("bank/es")["questions"].at(0);
  EXPECT_EQ(Json({own["domain"], own["tags"], own["difficulty"], own.contains("objective")}),
            Json({"soft", {"mena"}, "hard", false}));
}

TEST_F(TranslatedBank, WithoutAnswersTheOriginalsRevisionIsHidden) {
  EXPECT_EQ(bundle("bank/es --no-answers")["questions"].at(0)["translation"],
            Json({{"of", "iron"}}));
}

TEST_F(TranslatedBank, TheLinkComesBackFromOurOwnFormats) {
  for (const char* format : {"json", "csv", "xlsx"}) {
    const Outcome outcome = run(
        fmt::format("qexport bank --format {0} -o out.{0} && qimport out.{0} -o {0}/bank >&2 && "
                    "qexport {0}/bank --format json --language es",
                    format));
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.json()["questions"][0]["translation"],
              bundle("bank/es")["questions"][0]["translation"]);
  }
}

TEST_F(TranslatedBank, AnImportedTranslationFollowsItsOriginalToANewId) {
  write("other/bank/q.yaml", question("Is this a flat iron?", "id: iron\n"));
  ASSERT_EQ(
      run("qexport bank --format json -o out.json && qimport out.json -o other/bank --ignore-ids")
          .status,
      0);
  const Json link = bundle("other/bank --language es")["questions"][0]["translation"];
  EXPECT_EQ(link["of"], bundle("bank/en/iron.yaml")["questions"][0]["hash"]);
}

TEST_F(TranslatedBank, DroppingACopyPassesItsTranslationsOn) {
  write("bank/en/twin.yaml", question("Is iron a metal?", "id: twin\ndomain: hard\n"));
  write("bank/pt/twin.yaml", question("O ferro é um metal?", link("pt", "twin")));
  write("bank/es/twin.yaml", question("¿Hierro?", "language: es\ntranslation: {of: twin}\n"));
  const Json questions = bundle("--dedupe")["questions"];
  Lines links;
  for (const Json& one : questions) {
    if (one.contains("translation"))
      links.push_back(one["id"].dump() + one["translation"]["of"].dump());
  }
  EXPECT_THAT(links, ElementsAre(R"("iron-es""iron")", R"("iron-pt""iron")"));
}

TEST_F(TranslatedBank, AFormHasOneMemberOfAFamilyAndIsInTheOriginalsLanguage) {
  write("bank/de/iron.yaml", question("Ist Eisen ein Metall?", link("de")));
  write("bank/de/tin.yaml",
        question("Biegt sich Zinn?", "id: tin-de\nlanguage: de\ntranslation: {of: tin}\n"));
  write("bank/gb/iron.yaml", question("Might iron be a metal, old chap?", link("en-GB")));
  const Outcome made = run("qbank exam --exam M --questions 2 --forms 4 -o forms");
  EXPECT_THAT(made.err, Not(HasSubstr("leaves out")));
  EXPECT_EQ(run("cat forms/*manifest.txt | grep -cE '^[12]: (iron|tin) '").out, "8\n");
  EXPECT_EQ(run("qbank exam --exam M --questions 2 --language de -o de").status, 0);
  EXPECT_THAT(read("de/form-A-manifest.txt"), HasSubstr("tin-de"));
  EXPECT_THAT(run("qbank exam --exam M --questions 2 --language es -o es").err,
              HasSubstr("M in es has too few"));
}

}  // namespace
}  // namespace qbank::test
