#include <fmt/format.h>

#include <algorithm>

#include "helpers/errors.h"
#include "helpers/project.h"

namespace qbank::test {
namespace {

using testing::AllOf;

class OwnWords : public testing::Test {
 protected:
  void add(const std::string& id, const std::string& language) const {
    project.write("bank/" + id + ".yaml",
                  question(id + "?", fmt::format("id: {}\nlanguage: {}\nexam: E\n", id, language)));
  }

  void succeed(const std::string& command) const {
    const Outcome outcome = project.run(command);
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  }

  Project project;
};

TEST_F(OwnWords, FallBackThroughTheLanguageToEnglish) {
  add("a", "pt-BR");
  add("b", "pt-BR");
  add("c", "de");
  project.write("bank/pt.yaml", "trail-home: Início\nabout-heading: Acerca\nmenu-mock:\n");
  project.write(".qlint.yaml", R"(words:
  PT-br: {about-heading: Sobre}
  pt: bank/pt.yaml
  en: {menu-search: Find, trail-home: Start}
)");
  succeed("qexport -f site -o site");
  EXPECT_THAT(project.read("site/q/a.html"),
              AllOf(HasSubstr(R"(<html lang="pt-BR")"), HasSubstr(">Sobre<"), HasSubstr(">Início<"),
                    HasSubstr(">Find<"), HasSubstr(">Mock exam<")));
  EXPECT_THAT(project.read("site/q/c.html"),
              AllOf(HasSubstr(R"(<html lang="en")"), HasSubstr(">Start<")));
  EXPECT_THAT(project.read("site/exam/e/index.html"), HasSubstr(">Início<"));
}

TEST_F(OwnWords, StayTextAndFillAPlaceholderOnce) {
  project.write("bank/a.yaml", question("Why?", "domain: d\n"));
  project.write("bank/blueprint.yaml",
                "{code: E, title: '{count} [x]', pass: 62.5, domains: [{id: d, title: D}]}");
  project.write(".qlint.yaml", R"(words:
  en:
    menu-label: '"><i>'
    exam-description: '{exam} <i>'
    form-name: '</style><i>{form}'
    paper-key-title: '</title><i>'
    decimal-mark: '<i>'
)");
  succeed("qexport -f site -o site && qbank exam --exam E --questions 1 -o forms");
  EXPECT_EQ(project.run("grep -rl --include=*.html '<i>' site forms").out, "");
  EXPECT_THAT(project.read("site/exam/e/index.html"), HasSubstr("{count} [x] &lt;i&gt;"));
  EXPECT_THAT(project.read("forms/form-A-paper.html"), HasSubstr("pass mark 62&lt;i&gt;5%"));
}

TEST_F(OwnWords, EachFaultHasItsPlaceAndAWayOut) {
  add("a", "en");
  project.write(".qlint.yaml", "words: {es: es.yaml}");
  for (const auto& [text, told] : std::vector<std::pair<std::string, std::string>>{
           {"chek-answer: x",
            "es.yaml:1:1: unknown word 'chek-answer'; did you mean check-answer?"},
           {"zzz: x\nyyy: x", "es.yaml:2:1: unknown word 'yyy'; `qbank words` lists them"},
           {"page-number: a {totl}", "1:14: unknown placeholder '{totl}'; did you mean {total}?"},
           {"go-back: a {count}", "'go-back' has none"},
           {"page-number: a {total", "a brace has no partner"},
           {"percent: {number}", "write the text of 'percent' in quotes"},
           {"go-back: [a]", "write the text of 'go-back' in quotes"},
           {"go-back: {one: a, other: b}", "counts nothing"},
           {"pool-size: {one: a}", "needs the form 'other'"},
           {"pool-size: {meny: a, other: b}", "1:13: unknown form 'meny'; did you mean many?"},
           {"paper-minutes: {few: a, other: b}", "give exact numbers"},
           {"due-now: a", "needs one pair of [ ]"},
           {"- a", "es.yaml:1:1: write each word as"}}) {
    project.write("es.yaml", text);
    expect_trouble(project, "qlint", told);
  }
  for (const auto& [text, told] : std::vector<std::pair<std::string, std::string>>{
           {"words: {check-answer: a}", "is no language tag"},
           {"words: {es: gone.yaml}", "1:13: there is no file 'gone.yaml'"},
           {"words: {es: {}, ES: {}}", "'ES' has words already"}}) {
    project.write(".qlint.yaml", text);
    expect_trouble(project, "qlint", told);
  }
}

TEST_F(OwnWords, ThePrintedTableChangesNothingAndKeepsATranslation) {
  add("a", "en");
  project.write("own.yaml", "words: {en: en.yaml}");
  succeed(R"(qbank words -o en.yaml
      qbank exam --exam E --questions 1 -o plain
      qbank exam --exam E --questions 1 -o same --config own.yaml && diff -r plain same)");
  expect_trouble(project, "qbank words -o en.yaml", "was not replaced");

  project.write(".qlint.yaml", R"(words:
  pl: {go-back: 'A "b": \', pool-size: x, pace-seconds: {other: y, 10: z, few: w}}
)");
  const Outcome outcome = project.run("qbank words --language pl | tee pl.yaml");
  EXPECT_THAT(outcome.err, HasSubstr("change 3 of"));
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("\npool-size: \"x\"\npool-empty: \"No question"),
                                 HasSubstr("pace-seconds:\n  10: \"z\"\n  few: \"w\"\n  other:")));
  project.write(".qlint.yaml", "words: {pl: pl.yaml}");
  EXPECT_EQ(project.run("qbank words --language pl").out, outcome.out);
}

TEST_F(OwnWords, AChangedWordRenamesTheDataThatHoldsIt) {
  add("a", "en");
  const auto data_with = [&](const std::string& word) {
    project.write(".qlint.yaml", "words: {en: {choose-answers: " + word + "}}");
    return project.run("qexport -f site -o site && ls site/data/{0,words}-*").out;
  };
  const std::string first = data_with("Pick");
  const std::string second = data_with("Tick");
  ASSERT_EQ(std::ranges::count(second, '\n'), 2);
  EXPECT_THAT(second, Not(HasSubstr(first.substr(0, first.find('\n')))));
  EXPECT_THAT(second, Not(HasSubstr(first.substr(first.find('\n')))));
}

}  // namespace
}  // namespace qbank::test
