#include <fmt/format.h>

#include "export/format.h"
#include "helpers/marked.h"
#include "helpers/property.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::test {
namespace {

constexpr std::size_t kOrderedQuestions = 60;

enum class Naming : std::uint8_t { kOption, kFeedback, kCatchAll, kNothing };

struct OrderCase {
  std::string id;
  Naming naming = Naming::kNothing;
  Lines texts;

  bool keeps_order() const { return naming == Naming::kOption || naming == Naming::kFeedback; }
};

std::string one_of(const Lines& texts) { return texts[any_below(texts.size())]; }

// Every question has its key first, and says nothing of shuffling or of its real language.
std::vector<OrderCase> write_bank_that_names_options(const Project& project) {
  static const Lines kNaming = {"Both (A) and (C)",
                                "A y B son correctas",
                                "AとB",
                                "A & B",
                                "All except C",
                                "a et c",
                                "А и Б",
                                "أ و ب",
                                "A、B均正确",
                                "Kaikki paitsi C",
                                "A와 B",
                                "Both 1 and 2"};
  static const Lines kFeedback = {"Ans. A", "正解はAです。", "Oikea vastaus on A.",
                                  "Die Antwort B ist falsch."};
  static const Lines kCatchAlls = {"None of the above",     "Todas las anteriores", "以上都不对",
                                   "Все вышеперечисленное", "उपरोक्त सभी",           "جميع ما سبق"};
  std::vector<OrderCase> cases;
  Json bank = Json::array();
  expect_property(kOrderedQuestions, [&] {
    OrderCase one{fmt::format("q{:02}", cases.size()), static_cast<Naming>(cases.size() % 4), {}};
    for (std::size_t i = 3 + any_below(3); i > 0; --i) {
      one.texts.push_back(fmt::format("thing{}x{}x{}", cases.size(), any_below(1000), i));
    }
    if (one.naming == Naming::kOption) one.texts.push_back(one_of(kNaming));
    if (one.naming == Naming::kCatchAll) one.texts.push_back(one_of(kCatchAlls));
    Json question = {{"id", one.id}, {"stem", "Which is " + one.id + "?"}, {"domain", "d"}};
    if (one.naming == Naming::kFeedback) question["explanation"] = one_of(kFeedback);
    for (const std::string& text : one.texts) {
      question["options"].push_back({{"text", text}, {"correct", text == one.texts[0]}});
    }
    bank.push_back(question);
    cases.push_back(one);
  });
  project.write(".qlint.yaml", "rules: {missing-rationale: off, near-duplicate: off}\n");
  project.write("bank/blueprint.yaml", "code: T\ntitle: T\nquestions: 60\ndomains: [{id: d}]\n");
  project.write("bank/all.json", bank.dump(1));
  return cases;
}

Lines texts_of(const Json& question) {
  Lines texts;
  for (const Json& option : question.at("options")) texts.push_back(option.at("text"));
  return texts;
}

void expect_meaning_kept(const std::vector<OrderCase>& cases, const Json& questions) {
  ASSERT_EQ(questions.size(), cases.size());
  for (const Json& question : questions) {
    const OrderCase& one =
        *std::ranges::find(cases, question.at("id").get<std::string>(), &OrderCase::id);
    if (one.keeps_order()) {
      EXPECT_EQ(texts_of(question), one.texts);
      EXPECT_EQ(question.at("shuffle"), false) << question;
    } else if (one.naming == Naming::kCatchAll) {
      EXPECT_EQ(texts_of(question).back(), one.texts.back());
      EXPECT_TRUE(question["options"].back()["pin"] || !question["shuffle"]) << question;
    }
  }
}

// For a page whose script does the shuffling.
void expect_page_keeps_meaning(const OrderCase& one, const std::string& html, bool may_shuffle) {
  EXPECT_EQ(may_shuffle, !one.keeps_order()) << html;
  if (!one.keeps_order()) return;
  std::size_t at = 0;
  for (const std::string& text : one.texts) {
    at = html.find(replace_all(text, "&", "&amp;"), at);
    ASSERT_NE(at, std::string::npos) << text << html;
  }
}

TEST(OptionOrder, EveryWriterKeepsTheMeaningOfAQuestionThatNamesItsOptions) {
  const Project project;
  const std::vector<OrderCase> cases = write_bank_that_names_options(project);
  for (const exporting::ExportFormat& format : exporting::export_formats()) {
    const std::string name(format.name);
    SCOPED_TRACE(name);
    const Outcome exported = project.run(fmt::format("qexport -f {0} -o out/{0}", name));
    ASSERT_EQ(exported.status, 0) << exported.err;
    if (name == "site") {
      for (const OrderCase& one : cases) {
        const std::string page = project.read("out/site/q/" + one.id + ".html");
        expect_page_keeps_meaning(one, page, contains(page, " data-shuffle"));
        EXPECT_EQ(contains(page, " data-pin"), one.naming == Naming::kCatchAll);
      }
    } else if (name == "anki") {
      const Json notes = project
                             .run(R"sh($PYTHON -c 'import json, sqlite3, zipfile
path = zipfile.ZipFile("out/anki").extract("collection.anki2", "out")
print(json.dumps([row[0] for row in sqlite3.connect(path).execute("select flds from notes")]))')sh")
                             .json();
      for (const OrderCase& one : cases) {
        const std::string note = *std::ranges::find_if(notes, [&](const Json& text) {
          return contains(text.get<std::string>(), one.texts[0]);
        });
        expect_page_keeps_meaning(one, note, contains(note, "data-moves"));
      }
    } else if (!format.carries.has(exporting::Feature::kFixedOrder)) {
      for (const OrderCase& one : cases) {
        const bool shows_names =
            one.naming == Naming::kOption ||
            (one.keeps_order() && format.carries.has(exporting::Feature::kExplanation));
        EXPECT_EQ(contains(exported.err, "left out " + one.id), shows_names) << one.texts.back();
        EXPECT_NE(contains(project.read("out/" + name), one.texts[0]), shows_names);
      }
    } else {
      ASSERT_EQ(project.run(fmt::format("qimport out/{0} -o {0}/bank", name)).status, 0);
      // What the rules still found would have been left to chance by the format.
      EXPECT_THAT(project.places(name + "/bank --select position-reference,unpinned-option"),
                  IsEmpty());
      expect_meaning_kept(cases, project.bundle(name + "/bank")["questions"]);
    }
  }
}

TEST(OptionOrder, BlankExportsFormsAndBalancingObeyTheSameDecision) {
  const Project project;
  const std::vector<OrderCase> cases = write_bank_that_names_options(project);
  const Json bundle = project.bundle();
  for (const OrderCase& one : cases) {
    const Json& question = bundle["questions"][static_cast<std::size_t>(&one - cases.data())];
    EXPECT_EQ(question["shuffle"], !one.keeps_order()) << question;
  }
  expect_meaning_kept(cases, project.bundle("--no-answers")["questions"]);
  ASSERT_EQ(project.run("qbank exam --exam T -o forms").status, 0);
  expect_meaning_kept(cases, project.bundle("--ids forms/form-A-manifest.txt")["questions"]);

  ASSERT_EQ(project.run("cp -r bank before; qlint --fix").status, 0);
  EXPECT_THAT(project.places("--select position-reference,unpinned-option"), IsEmpty());
  EXPECT_EQ(project.bundle(), bundle);

  ASSERT_EQ(project.run("qbank balance before").status, 0);
  EXPECT_NE(project.bundle("before"), bundle);
  expect_meaning_kept(cases, project.bundle("before")["questions"]);
}

TEST(OptionOrder, GiftKeepsSuchAQuestionForSomeoneWhoTurnsShufflingOff) {
  const Project project;
  project.write("bank/a.yaml", offering("Iron // So | Tin // Thus | *A and B // Both",
                                        "What joins host A to host B?"));
  EXPECT_THAT(project.run("qexport -f gift").err, HasSubstr("add --accept-loss order"));
  EXPECT_THAT(project.run("qexport -f gift --accept-loss order").out, HasSubstr("A and B"));
}

TEST(OptionOrder, MovingWhatAnOptionNamesChangesTheKey) {
  const auto changes = [](const std::string& before, const std::string& after) {
    const Project project;
    project.write(".qlint.yaml", "rules: {missing-rationale: off}\n");
    project.write("bank/a.yaml", offering(before, "Which?", "id: a"));
    project.run("qexport -f json -o old.json");
    project.write("bank/a.yaml", offering(after, "Which?", "id: a"));
    return std::pair(project.run("qbank diff old.json --fail-on key-changed").status == 1,
                     project.bundle("--changed-since old.json")["questions"].size() == 1);
  };
  const std::string both = "Iron | Tin | Coal | *A y B";
  EXPECT_EQ(changes(both, both), std::pair(false, false));
  EXPECT_EQ(changes(both, "Iron | Coal | Tin | *A y B"), std::pair(true, true));
  EXPECT_EQ(changes(both, "Iron | Salt | Coal | *A y B"), std::pair(true, true));
  EXPECT_EQ(changes(both, "Iron | Tin | Salt | *A y B"), std::pair(false, true));
  EXPECT_EQ(changes("*Iron | Coal | Tin | A & B", "*Iron | Tin | Coal | A & B"),
            std::pair(true, true));
  const std::string all = "Iron | Tin | *All of the above";
  EXPECT_EQ(changes(all, "Tin | Iron | *All of the above"), std::pair(false, false));
  EXPECT_EQ(changes(all, "Iron | *All of the above | Tin"), std::pair(true, true));
  EXPECT_EQ(changes("*Iron | Tin | Coal", "Coal | Tin | *Iron"), std::pair(false, false));
}

TEST(OptionOrder, AnUpdateMendsAReleaseThatShuffledSuchAQuestion) {
  const Project project;
  project.write("bank/a.yaml", offering("Iron // So | Tin // Thus | *A and B // Both"));
  project.run("qexport -f jsonl | sed s/false,.stem/true,\\\"stem/ > old.jsonl");
  ASSERT_THAT(project.read("old.jsonl"), HasSubstr(R"("shuffle":true)"));
  EXPECT_EQ(project.bundle("--changed-since old.jsonl")["questions"].at(0)["shuffle"], false);
}

TEST(OptionOrder, AnExportWithAnswersMarksItsBlankTwin) {
  const Project project;
  const std::vector<OrderCase> cases = write_bank_that_names_options(project);
  const auto options_in = [&](const std::string& arguments) {
    static const RE2 kOption(R"((thing\d+x\d+x\d+))");
    std::string text = project.run("qexport " + arguments).out;
    if (arguments.starts_with("-f xlsx")) {
      text = project.run("$PYTHON $SOURCE_DIR/tests/export/read_workbook.py out.xlsx").out;
    }
    Lines options;
    std::string_view rest(text);
    for (std::string option; next_match(&rest, kOption, &option);) {
      // A row's findings may quote an option again.
      if (std::ranges::count(options, option) == 0) options.push_back(option);
    }
    return options;
  };
  for (const std::string format : {"-f markdown", "-f csv", "-f xlsx -o out.xlsx"}) {
    const Lines blank = options_in(format + " --no-answers");
    EXPECT_GT(blank.size(), 3 * kOrderedQuestions);
    EXPECT_EQ(options_in(format), blank) << format;
    EXPECT_NE(blank, options_in("-f jsonl")) << "the habit of writing the key first shows";
  }
  EXPECT_THAT(project.run("qexport -f csv --no-answers").out, Not(HasSubstr("written_order")));
  ASSERT_EQ(project.run("qimport out.xlsx -o back/bank").status, 0);
  EXPECT_EQ(project.bundle("back/bank")["questions"], project.bundle()["questions"]);
}

TEST(OptionOrder, LettersThatAReviewerAddsMeanThePlacesOnTheSheet) {
  const Project project;
  project.write("bank/a.yaml", offering("*Paris // So | Lyon // No | Nice // Nor | Lille // Never",
                                        "Which?", "id: a\nexplanation: REMARK"));
  ASSERT_EQ(project
                .run("qexport -f csv | sed 's/REMARK/The answer is B./' > sheet.csv\n"
                     "qimport sheet.csv -o back/bank")
                .status,
            0);
  EXPECT_EQ(texts_of(project.bundle("back/bank")["questions"][0]).at(1), "Paris");
}

}  // namespace
}  // namespace qbank::test
