#include <fmt/core.h>

#include <functional>
#include <random>

#include "bank/form_manifest.h"
#include "formats/export/zip_writer.h"
#include "support/project.h"
#include "text/ascii.h"

namespace qbank::test {
namespace {

// A bank of questions q1, q2 and so on, six lines each, whose keys go round A, B, C, D.
class Analyze : public testing::Test {
 protected:
  // `edit` may change the text of question `number`.
  void write_bank(int count, const std::function<void(int, std::string&)>& edit = {}) {
    std::string bank;
    for (int n = 1; n <= count; ++n) {
      std::string text = fmt::format("- {{id: q{0}, stem: Is <b> number {0}, options: [\n", n);
      for (int i = 0; i < 4; ++i) {
        text += fmt::format("    {{text: {}, correct: {}}},\n", kTexts[static_cast<std::size_t>(i)],
                            i == (n - 1) % 4);
      }
      text += "  ]}\n";
      if (edit) edit(n, text);
      bank += text;
    }
    project_.write("bank/a.yaml", bank);
    const Json bundle = project_.bundle("--ignore missing-rationale");
    for (const Json& one : bundle["questions"]) questions_[one["id"]] = one;
  }

  std::string option_id(int number, char letter) {
    return questions_[fmt::format("q{}", number)]["options"][static_cast<size_t>(letter - 'A')]
                     ["id"];
  }

  void write_form(const std::string& name, const std::vector<int>& numbers,
                  std::string_view order = "ABCD") {
    FormManifest form{name, "X", 1, {}};
    for (const int n : numbers) {
      const std::string id = fmt::format("q{}", n);
      form.questions.push_back({id, questions_[id]["hash"], {}});
      for (const char letter : order) form.questions.back().options.push_back(option_id(n, letter));
    }
    project_.write(name + ".form", form_manifest_text(form));
  }

  std::string row(std::string_view learner, int number, std::string_view letters,
                  std::string_view time = "2026-03-01T10:00:00.000Z") {
    std::string chosen;
    for (const char letter : letters)
      chosen += (chosen.empty() ? "" : "|") + option_id(number, letter);
    return fmt::format("{},q{},{},{},4.5,{}\r\n", learner, number,
                       questions_[fmt::format("q{}", number)]["hash"].get<std::string>(), chosen,
                       time);
  }

  // Learners of evenly spread ability, from 0 to 1. `choose` may overrule an answer.
  using Chooser = std::function<std::string(int number, bool knows, double ability)>;
  void write_cohort(int learners, int count, const Chooser& choose) {
    std::mt19937 random(7);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    std::string text = kHeadings;
    for (int learner = 0; learner < learners; ++learner) {
      const double ability = (learner + 0.5) / learners;
      for (int n = 1; n <= count; ++n) {
        const bool knows = static_cast<double>(random() % 100) < 100 * ability;
        std::string letters = choose(n, knows, ability);
        const auto guess = static_cast<int>(random() % 4);
        if (letters.empty()) letters = static_cast<char>('A' + (knows ? (n - 1) % 4 : guess));
        if (letters != "-") text += row(std::to_string(learner), n, letters);
      }
    }
    project_.write("r.csv", text);
  }

  Json analyze(const std::string& arguments) const {
    const Outcome outcome = project_.run("qbank analyze --format json " + arguments);
    EXPECT_LT(outcome.status, 2) << outcome.err;
    return outcome.json();
  }

  Lines verdicts(const std::string& arguments = "r.csv") const {
    Lines lines;
    const Json report = analyze(arguments);
    for (const Json& one : report["findings"]) {
      lines.push_back(fmt::format("{} {} {}", one["question"].get<std::string>(),
                                  one["line"].get<int>(), one["rule"].get<std::string>()));
    }
    return lines;
  }

  // How many chose each option of each question, as "1020 0300".
  std::string counts(const std::string& arguments) const {
    std::string text;
    const Json report = analyze(arguments);
    for (const Json& one : report["statistics"]["questions"]) {
      for (const Json& option : one["options"]) text += option["count"].dump();
      text += ' ';
    }
    return std::string(trim(text));
  }

  // The id of "pond 421" is all digits, and starts with a zero.
  static constexpr std::array kTexts = {"oak", "elm", "ash", "pond 421"};
  static constexpr const char* kHeadings = "learner,question,hash,chosen,seconds,time\r\n";
  Project project_;
  std::map<std::string, Json> questions_;
};

TEST_F(Analyze, AgreesWithPsych) {
  write_bank(10);
  write_form("A", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10});
  project_.write("s.csv", read_source_file("tests/analysis/psych/sheet.csv"));
  const Json expected = Json::parse(read_source_file("tests/analysis/psych/figures.json"));
  const Json found = analyze("s.csv --form A.form")["statistics"];
  for (const char* name : {"kr20", "standard_error"}) {
    EXPECT_NEAR(found["forms"][0][name], expected[name], 1e-6) << name;
  }
  ASSERT_EQ(found["questions"].size(), 10);
  for (std::size_t i = 0; i < 10; ++i) {
    const Json& one = found["questions"][i];
    EXPECT_NEAR(one["difficulty"], expected["difficulty"][i], 1e-6);
    EXPECT_NEAR(one["correlation"], expected["correlation"][i], 1e-6);
    for (std::size_t o = 0; o < 4; ++o) {
      EXPECT_NEAR(one["options"][o]["share"], expected["share"][i][o], 1e-6);
      EXPECT_NEAR(one["options"][o]["correlation"], expected["option_correlation"][i][o], 1e-6);
    }
  }
}

TEST_F(Analyze, CountsEachFirstAttemptOnceAndReportsTheRest) {
  write_bank(2);
  const std::string history = kHeadings + row("x", 1, "B") + row("y", 1, "A");
  project_.write("old.csv", history);
  project_.write("new.csv", history + row("x", 1, "A", "2026-03-01T10:00:00.001Z") +
                                row("y", 1, "C", "2026-03-01T11:00:00+02:00") +
                                "x,q2,0000000000000abc,00000000,1,2026-01-01\n" + row("x", 2, "B") +
                                "x,gone,0000000000000abc,00000000,1,2026-01-01\nx,q2\n" +
                                replace_all(row("y", 2, "A"), option_id(2, 'A'), "ffffffff"));
  EXPECT_EQ(counts("new.csv old.csv"), "0110 0100");
  const Json account = analyze("old.csv new.csv")["statistics"]["responses"];
  EXPECT_EQ(account["duplicates"], 2);
  EXPECT_EQ(account["later_attempts"], 2);
  const std::string told = project_.run("qbank analyze new.csv").err;
  for (const char* line : {"new.csv:6: row left out: its question has changed since (q2)",
                           "new.csv:8: row left out: its question is not in the bank (gone)",
                           "new.csv:9: row left out: it lacks",
                           "new.csv:10: row left out: its question has no such option"}) {
    EXPECT_THAT(told, HasSubstr(line));
  }
}

TEST_F(Analyze, RoundsHalfAPercentUp) {
  write_bank(1);
  std::string text = kHeadings;
  for (int learner = 0; learner < 8; ++learner) {
    text += row(std::to_string(learner), 1, learner == 0 ? "A" : "B");
  }
  project_.write("r.csv", text);
  EXPECT_THAT(project_.run("qbank analyze r.csv").out, HasSubstr("*13%"));
}

TEST_F(Analyze, ReadsResponsesThatASpreadsheetSaved) {
  write_bank(1);
  const std::string id = option_id(1, 'D');
  ASSERT_THAT(id, testing::MatchesRegex("0[0-9]{7}"));
  const std::string text = kHeadings + row("x", 1, "D") + row("y", 1, "A");
  for (const std::string& saved : {
           "\xEF\xBB\xBF" + replace_all(replace_all(text, ",", ";"), "4.5", "4,5") + ";;;;;\r\n",
           replace_all(text, id, id.substr(1)),
           replace_all(text, "4.5", "\"4,5\""),
           replace_all(text, "2026-03-01T10:00:00.000Z", "01/03/2026 10:00"),
           replace_all(replace_all(text, "\r\n", "\r"), ",", "\t"),
           fmt::format("sep=,\n{0}{0}", text),
       }) {
    project_.write("r.csv", saved);
    EXPECT_EQ(counts("r.csv"), "1001") << saved;
  }
}

TEST_F(Analyze, MapsLettersThroughTheManifest) {
  write_bank(3);
  write_form("A", {3, 1, 2}, "DCBA");
  for (const char* sheet : {
           "Name,1,2,3\nAnn,A,B,C\nBo,A,D,\n",
           "Term 1\nName;Q01;Q02;Q03;Score\nKey;B;D;C\nAnn; a ;(B);c.;1\nBo;A;D;?;1\nCy;;;;0\n",
           "Name,Q3,Q2,Q1\nAnn,C,B,A\nBo,E,D,A\nMean,0.5,0.5,0\n",
           "Name,q3,q1,q2\nAnn,A,B,C\nBo,A,D,AB\n",
           "Ann,A,B,C\nBo,A,D,-\n",
           "Id,Stu1,Key1,Stu2,Key2,Stu3,Key3\n1,A,B,B,D,C,C\n2,A,B,D,D,,C\n",
           "Id,Key1,Stu1,Key2,Stu2,Key3,Stu3\n1,B,A,D,B,C,C\n2,B,A,D,D,C,\n",
           "Name,Q1 (2 pts),Q2 (1 pt),Q3 (1 pt),Grade\nAnn,A,B,C,A\nBo,A,D,,B\n",
           "2026 class,1,2 Which moon?,3\nAnn,A,B,C\nBo,A,D,\n",
           "Ann,A,B,C,1,A\nBo,A,D,,1,B\n",
           "Id,Name,1,2,3\n0,Key (form A),B,D,C\n1,Ann Key,A,B,C\n2,Bo,A,D,\n",
           "Name,1,2,3\n,B,D,C\nAnn,A,B,C\nBo,A,D,\n",
           "Timestamp,1,2,3\n10:05,A,B,C\n10:05,A,D,\n",
           "No,Name,1,2,3\n1,Ann,A,B,C\n2,Ann,A,D,\n",
           "Name,Group,1,2,3\nAnn,A,A,B,C\nBo,B,A,D,\n",
       }) {
    project_.write("s.csv", sheet);
    EXPECT_EQ(counts("s.csv s.csv --form A.form"), "1010 0100 0002") << sheet;
    EXPECT_EQ(analyze("s.csv --form A.form")["statistics"]["questions"][1]["difficulty"], 0.5);
  }
  project_.write("s.csv", "Name,1,2,3\nAnn,A,B?,C\nAnn,A,A,A\n");
  const std::string told = project_.run("qbank analyze s.csv --form A.form").err;
  EXPECT_THAT(
      told,
      HasSubstr("s.csv:2: mark scored as a blank: it is no option's letter (question 2: B?)"));
  EXPECT_THAT(told, HasSubstr("s.csv:3: row left out: an earlier row"));

  write_bank(3, [](int n, std::string& text) {
    if (n == 1) text = replace_all(text, "oak", "fir");
  });
  EXPECT_EQ(counts("s.csv --form A.form"), "0100 0001");
  EXPECT_THAT(project_.run("qbank analyze s.csv --form A.form").err,
              HasSubstr("A.form:8: question 2 is left out: 'q1' has changed since"));
}

TEST_F(Analyze, KnowsACandidateInSheetsThatAreLaidOutDifferently) {
  write_bank(3);
  write_form("A", {1, 2, 3});
  project_.write("s.csv", "No,Name,1,2\n,Key,A,C\n1,Ann,A,B\n2,Bo,A,C\n");
  project_.write("t.csv", "#,Total,1,2,Name\n1,1,A,C,Bo\n2,0,D,D,Cy\n");
  const Outcome outcome = project_.run("qbank analyze s.csv t.csv --form A.form");
  EXPECT_THAT(outcome.out,
              HasSubstr("Passed over 2 duplicates.\nForm A: 3 candidates, mean 1.00 of 2,"));
  EXPECT_THAT(outcome.err, HasSubstr("s.csv:2: this key differs from the bank's at question 2;"));
}

TEST_F(Analyze, TellsSeveralFormsApart) {
  write_bank(3);
  write_form("A", {1, 2});
  write_form("B", {3, 2}, "DCBA");
  project_.write("all.csv", "Name,Form,1,2\nAnn,A,A,B\nBo,b,B,C\nCy,Z,A,A\n");
  project_.write("form-a.csv", "Name,1,2\nAnn,A,B\n");
  project_.write("form-b.csv", "Name,1,2\nBo,B,C\n");
  project_.write("class.csv", "Name,1,2\nBo,B,C\n");
  project_.write("groups.csv", "Name,Group,1,2\nAnn,A,A,B\nBo,B,B,C\n");
  project_.write("only-b.csv", "Name,Form,1,2\nBo,B,B,C\n");
  project_.write("scores.csv", "Name,1,2\nBo,1,0\n");
  std::string rows;
  for (const char* cell : {"Name", "1", "2", "Bo", "B", "C"}) {
    if (std::string_view(cell) == "Bo") rows += "</row><row>";
    rows += fmt::format("<c t='inlineStr'><is><t>{}</t></is></c>", cell);
  }
  const std::vector<ZipEntry> parts = {
      {"xl/workbook.xml", "<workbook><sheets><sheet name='Form B' id='b'/></sheets></workbook>"},
      {"xl/_rels/workbook.xml.rels", "<r><Relationship Id='b' Type='/worksheet' Target='b'/></r>"},
      {"xl/b", "<worksheet><sheetData><row>" + rows + "</row></sheetData></worksheet>"}};
  project_.write("book.xlsx", write_zip(parts));
  for (const char* files : {"all.csv", "groups.csv", "form-b.csv form-a.csv",
                            "form-a.csv class.csv", "form-a.csv book.xlsx all.csv"}) {
    EXPECT_EQ(counts(std::string(files) + " --form A.form --form B.form"), "1000 0200 0010")
        << files;
  }
  EXPECT_EQ(counts("form-a.csv form-b.csv book.xlsx only-b.csv --form A.form"), "1000 0100");
  project_.write("long.csv", "Name,1,2,3\nBo,B,C,A\n");
  project_.write("prose.csv", "Dear all\n");
  for (const auto& [arguments, message] : std::map<std::string, std::string>{
           {"class.csv --form A.form --form B.form", "cannot tell whether this is the form"},
           {"class.csv", "name the form's manifest with --form"},
           {"long.csv --form A.form", "its questions run from 1 to 3"},
           {"prose.csv --form A.form", "cannot find the answers"},
           {"scores.csv --form A.form", "cannot find the answers"},
           {"absent.csv", "cannot read absent.csv"},
           {"class.csv --form A.form -o class.csv", "one of the files to read"}}) {
    const Outcome outcome = project_.run("qbank analyze " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST_F(Analyze, PointsAtEachFaultAndHonoursSettings) {
  const auto plant = [](int n, std::string& text) {
    if (n == 4) text = replace_all(text, "id:", "difficulty: easy, id:");
    if (n == 5 || n == 9) {
      text = replace_all(replace_all(text, "id:", "type: multiple, id:"), "elm, correct: false",
                         "elm, correct: true");
    }
  };
  write_bank(24, plant);
  std::size_t turn = 0;
  const Chooser choose = [&](int n, bool knows, double ability) -> std::string {
    const auto any = [&](const Lines& choices) { return choices[turn % choices.size()]; };
    turn += n == 1 ? 1 : 0;
    if (n == 1) return knows ? "C" : any({"A", "B", "C", "D"});
    if (n == 2) return knows ? "B" : any({"A", "C"});
    if (n == 3) return any({"A", "B", "C", "C", "C", "D"});
    if (n == 4) return knows && ability > 0.7 ? "D" : any({"A", "A", "A", "B", "C"});  // A trap.
    if (n == 5) return knows ? "ABD" : any({"A", "AB", "BC", "CD", "AD"});
    if (n == 9) return knows ? "AB" : any({"A", "B", "BC", "CD", "ABD"});
    return "";
  };
  write_cohort(200, 24, choose);
  EXPECT_THAT(verdicts(), ElementsAre("q1 2 likely-miskeyed", "q2 11 dead-distractor",
                                      "q3 16 low-discrimination", "q4 23 difficulty-mismatch",
                                      "q5 29 likely-miskeyed"));
  EXPECT_EQ(analyze("r.csv")["findings"][0]["related"][0]["line"], 4);
  EXPECT_THAT(project_.run("qbank analyze r.csv -f github").out,
              HasSubstr("::warning file=bank/a.yaml"));
  EXPECT_EQ(project_.run("qbank analyze r.csv -o r.html").status, 0);
  const std::string page = project_.read("r.html");
  EXPECT_EQ(replace_all(page, "<polyline", "<polyline ").size() - page.size(), 24 * 4);
  EXPECT_THAT(page, HasSubstr("Is &lt;b&gt; number 1"));

  project_.write(".qlint.yaml",
                 "rules: {likely-miskeyed: error, dead-distractor: off, "
                 "low-discrimination: {min-answers: 201}}");
  write_bank(24, [&](int n, std::string& text) {
    plant(n, text);
    if (n == 5) text = replace_all(text, "id:", "ignore: {likely-miskeyed: Checked}, id:");
  });
  EXPECT_THAT(verdicts("r.csv --ignore difficulty-mismatch"), ElementsAre("q1 2 likely-miskeyed"));
  EXPECT_EQ(project_.run("qbank analyze r.csv").status, 1);
  EXPECT_THAT(project_.run("qlint --notes").out, Not(HasSubstr("unused-ignore")));

  write_cohort(20, 24, choose);
  EXPECT_THAT(verdicts(), IsEmpty());
  EXPECT_THAT(project_.run("qbank analyze r.csv").out, HasSubstr("No verdict on 24 questions"));
  write_cohort(200, 3, choose);
  EXPECT_THAT(verdicts(), IsEmpty());
}

TEST_F(Analyze, AllowsForWhoMetAQuestion) {
  write_bank(20, [](int n, std::string& text) {
    if (n == 1) text = replace_all(text, "id:", "difficulty: easy, id:");
  });
  write_cohort(400, 20,
               [](int n, bool, double ability) { return n == 1 && ability > 0.4 ? "-" : ""; });
  const Json one = analyze("r.csv")["statistics"]["questions"][0];
  EXPECT_GT(one["adjusted_difficulty"].get<double>(), one["difficulty"].get<double>() + 0.1);
}

TEST_F(Analyze, AccusesNoKeyThroughTheWrongManifest) {
  write_bank(10);
  write_form("B", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, "BCDA");
  project_.write("s.csv", read_source_file("tests/analysis/psych/sheet.csv"));
  EXPECT_THAT(verdicts("s.csv --form B.form"), IsEmpty());
  EXPECT_THAT(project_.run("qbank analyze s.csv --form B.form").err,
              HasSubstr("is B.form the right manifest?"));

  std::string mixed = "Name,Version,1,2,3,4,5,6,7,8,9,10\n";
  for (int i = 0; i < 40; ++i) {
    mixed += fmt::format("a{0},1,D,A,B,C,D,A,B,C,D,A\nb{0},2,A,B,C,D,A,B,C,D,A,B\n", i);
  }
  project_.write("s.csv", mixed);
  const Outcome outcome = project_.run("qbank analyze s.csv --form B.form");
  EXPECT_THAT(outcome.err, HasSubstr("s.csv, rows marked '2': 0% of the answers are right"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("likely-miskeyed")));
}

TEST_F(Analyze, FindsSimulatedWrongKeys) {
  const auto simulate = [&](const std::string& flags) {
    return project_.run("$PYTHON $SOURCE_DIR/tests/bench/wrong_keys.py --qbank qbank " + flags)
        .json();
  };
  const Json usual = simulate("--cohorts 20");
  EXPECT_GE(usual["found"], 97);
  EXPECT_LE(usual["accused"], 4);
  const Json streamed = simulate("--cohorts 4 --candidates 400 --seen 20 --streamed");
  EXPECT_GE(streamed["found"], 18);
  EXPECT_LE(streamed["accused"], 1);
}

}  // namespace
}  // namespace qbank::test
