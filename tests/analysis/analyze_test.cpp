#include <fmt/format.h>

#include <functional>
#include <random>

#include "analysis/exam/seeded_random.h"
#include "analysis/keyed_bank.h"
#include "bank/form_manifest.h"
#include "export/common/zip_writer.h"
#include "helpers/project.h"
#include "support/ascii.h"

namespace qbank::test {
namespace {

using testing::StartsWith;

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
    bank::FormManifest form{name, "X", 1, {}};
    for (const int n : numbers) {
      const std::string id = fmt::format("q{}", n);
      form.questions.push_back({id, questions_[id]["hash"], {}});
      for (const char letter : order) form.questions.back().options.push_back(option_id(n, letter));
    }
    project_.write(name + ".form", bank::form_manifest_text(form));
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
              HasSubstr("A.form:8: question 2 is left out: 'Is <b> number 1' has changed since"));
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
  const std::vector<exporting::ZipEntry> parts = {
      {"xl/workbook.xml", "<workbook><sheets><sheet name='Form B' id='b'/></sheets></workbook>"},
      {"xl/_rels/workbook.xml.rels", "<r><Relationship Id='b' Type='/worksheet' Target='b'/></r>"},
      {"xl/b", "<worksheet><sheetData><row>" + rows + "</row></sheetData></worksheet>"}};
  project_.write("book.xlsx", exporting::write_zip(parts));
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
  const Json miskeyed = analyze("r.csv")["findings"][0];
  EXPECT_EQ(miskeyed["related"][0]["line"], 4);
  EXPECT_THAT(
      miskeyed["message"].get<std::string>(),
      StartsWith("'Is <b> number 1': the key is 'oak', but the likelier answer is 'ash': "));
  EXPECT_THAT(miskeyed["help"].get<std::string>(), testing::EndsWith("under 'ignore'"));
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

// Forms A and B of 20 questions, and candidates who know 50 to 95% of the answers.
class MixedForms : public Analyze {
 protected:
  void SetUp() override {
    write_bank(20);
    write_form("A", numbers_['A']);
    write_form("B", numbers_['B'], "CADB");
  }

  // Rows of `label` and the letters. `mean_` is then their mean score.
  std::string rows(int count, std::string_view label, char form, int least = 50, int most = 95) {
    std::string text;
    double right = 0;
    for (int i = 0; i < count; ++i) {
      text += fmt::format("s{},{}", ++serial_, label);
      const int percent = least + (most - least) * (count - i) / count;
      const auto known = static_cast<std::size_t>(percent);
      for (const int n : numbers_[form]) {
        const auto key = static_cast<std::size_t>((n - 1) % 4);
        const std::size_t option = random_.below(100) < known ? key : random_.below(4);
        right += option == key ? 1 : 0;
        text += {',', (form == 'A' ? "ABCD" : "BDAC")[option]};
      }
      text += '\n';
    }
    mean_ = fmt::format("{} {:.2f}", count, right / count);
    return text;
  }

  // The status, then each form's candidates and mean.
  std::string scored(std::string_view heading, const std::string& body, std::string_view forms) {
    std::string text = fmt::format("Name,{}", heading);
    for (int n = 1; n <= 20; ++n) text += fmt::format(",Q{}", n);
    project_.write("s.csv", text + '\n' + body);
    std::string command = "qbank analyze s.csv -f json --ignore likely-miskeyed";
    for (const char form : forms) command += fmt::format(" --form {}.form", form);
    const Outcome outcome = project_.run(command);
    told_ = outcome.err;
    text = std::to_string(outcome.status);
    const Json report = outcome.json();
    for (const Json& form : report["statistics"]["forms"]) {
      if (form["candidates"] == 0) continue;
      text += fmt::format(", {} {:.2f}", form["candidates"].get<int>(), form["mean"].get<double>());
    }
    return text;
  }

  std::map<char, std::vector<int>> numbers_ = {
      {'A', {7, 2, 12, 1, 9, 16, 3, 18, 11, 20, 5, 14, 6, 8, 19, 13, 4, 15, 10, 17}},
      {'B', {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20}}};
  analysis::SeededRandom random_{3};
  int serial_ = 0;
  std::string mean_;
  std::string told_;
};

TEST_F(MixedForms, AColumnUnderAnyHeadingTellsThem) {
  for (const auto& [heading, first, second] :
       std::vector<std::array<std::string_view, 3>>{{"Quiz Version", "A", "B"},
                                                    {"Modelo", "Modelo A", "Modelo B"},
                                                    {"Вариант", "1", "2"},
                                                    {"Version", "2", "1"},
                                                    {"试卷", "甲", "乙"},
                                                    {"", "blue", "pink"}}) {
    std::string body = rows(20, first, 'A');
    const std::string of_a = mean_;
    body += rows(15, second, 'B');
    EXPECT_EQ(scored(heading, body, "A"), "0, " + of_a) << first;
    EXPECT_THAT(told_, HasSubstr("s.csv:22: row left out"));
    EXPECT_EQ(scored(heading, body, "B"), "0, " + mean_) << first;
    EXPECT_EQ(scored(heading, body, "AB"), "0, " + of_a + ", " + mean_) << first;
  }
}

TEST_F(MixedForms, AFewMiddlingRowsOfTheOtherFormNeverPassForTheFirst) {
  for (int sheet = 0; sheet < 10; ++sheet) {
    std::string body = rows(25, "1", 'A');
    body += rows(2, "2", 'B', 45, 45);
    EXPECT_THAT(scored("Reihe", body, "AB"), Not(testing::StartsWith("0, 27 ")));
  }
}

TEST_F(MixedForms, TheFormsColumnIsToldFromThatOfTheClass) {
  std::string body;
  for (const std::string_view labels : {"A,A", "B,A", "A,B", "B,B"})
    body += rows(10, labels, labels[2]);
  const std::string right = scored("Class,Form", body, "AB");
  EXPECT_THAT(right, testing::MatchesRegex("0, 20 1[0-9.]+, 20 1[0-9.]+"));
  EXPECT_EQ(scored("Klasse,Reihe", body, "AB"), right);
}

TEST_F(MixedForms, ClassesGradesAndWeakCandidatesAreKept) {
  const std::string good = rows(30, "A", 'A');
  std::string all_c;
  for (int i = 0; i < 6; ++i) all_c += fmt::format("c{},B{}\n", i, times_over(20, ",C"));
  const std::string failed = rows(2, "F", 'A', 0, 0);
  for (const std::string& others :
       {rows(6, "B", 'A'), rows(6, "B", 'A', 20, 40), rows(6, "C", 'A') + failed}) {
    for (const char* heading : {"Grade", "Group"}) {
      EXPECT_THAT(scored(heading, good + others, "A"), testing::MatchesRegex("0, 3[68] .*"));
    }
  }
  EXPECT_THAT(scored("Class", good + rows(30, "B", 'A', 0, 0), "A"), StartsWith("0, 60 "));
  EXPECT_THAT(scored("Class", good + all_c, "A"), HasSubstr(", 36 "));
  EXPECT_THAT(scored("Class", rows(60, "A", 'A', 5, 25), "A"), StartsWith("0, 60 "));
  // In many schools a form is a class.
  const std::string classes = good + rows(30, "B", 'A');
  for (const char* forms : {"A", "AB"}) {
    EXPECT_THAT(scored("Form", classes, forms), StartsWith("0, 60 "));
    EXPECT_THAT(scored("Class", classes, forms), StartsWith("0, 60 "));
  }
}

TEST_F(MixedForms, WithoutAColumnTheAnswersTellThem) {
  std::string body = rows(20, "", 'A', 90, 95);
  const std::string of_a = mean_;
  body += rows(12, "", 'B', 90, 95) + "absent,\n";
  EXPECT_EQ(scored("Notes", body, "AB"), "0, " + of_a + ", " + mean_);
  EXPECT_EQ(scored("Notes", body, "A"), "1, " + of_a);
  EXPECT_THAT(told_, HasSubstr("s.csv:22: row left out: its answers are those of a form that no"));
  EXPECT_THAT(scored("Notes", body + rows(3, "", 'B', 0, 0), "AB"), StartsWith("1, "));
  EXPECT_THAT(told_, HasSubstr("row left out: its answers do not show which form it is"));
}

TEST_F(MixedForms, OneStrayRowIsFoundByTheManifestBesideTheGivenOne) {
  std::string body = rows(30, "A", 'A');
  const std::string of_a = mean_;
  body += rows(1, "A", 'B', 95, 95);
  EXPECT_EQ(scored("Form", body, "AB").substr(1), ", " + of_a + ", " + mean_);
  project_.write("form-B-manifest.txt", project_.read("B.form"));
  project_.write("form-C-manifest.txt", "Not a manifest.");
  EXPECT_EQ(scored("Class", body, "A"), "1, " + of_a);
  EXPECT_THAT(told_, HasSubstr("the form 'B' (add --form form-B-manifest.txt)"));
}

TEST_F(MixedForms, WhatCannotBeToldIsKeptAndFailsTheRun) {
  const std::string good = rows(30, "A", 'A');
  EXPECT_THAT(scored("Reihe", good + rows(1, "B", 'B'), "A"), StartsWith("1, 31 "));
  EXPECT_THAT(told_, HasSubstr("s.csv, rows marked 'B': "));
}

TEST_F(MixedForms, AWholeSheetOfAnotherFormIsNotScored) {
  const std::string body = rows(20, "", 'B');
  EXPECT_EQ(scored("Notes", body, "A"), "1");
  EXPECT_THAT(told_, HasSubstr("is A.form the right manifest?"));
  EXPECT_EQ(scored("Notes", body, "AB"), "0, " + mean_);
  project_.run("mv s.csv form-a.csv");
  EXPECT_THAT(project_.run("qbank analyze form-a.csv --form A.form --form B.form").out,
              HasSubstr("Form B: 20 candidates"));
  EXPECT_THAT(scored("Notes", rows(2, "", 'B'), "A"), StartsWith("1"));
  EXPECT_EQ(scored("Form", rows(2, "B", 'B'), "A"), "1");
}

TEST_F(MixedForms, SimulatedSheetsAreSeldomMisjudged) {
  const Json outcomes = project_
                            .run(
                                "$PYTHON -B $SOURCE_DIR/tests/bench/mixed_forms.py --qbank qbank "
                                "--sheets 3 --questions 40")
                            .json();
  for (const auto& [scene, counts] : outcomes.items()) {
    if (contains(scene, "three rows")) continue;
    EXPECT_FALSE(counts.contains("wrong") || counts.contains("refused")) << scene;
    EXPECT_TRUE(scene.starts_with("no column") || !counts.contains("wrong, status 1")) << scene;
  }
}

TEST_F(Analyze, ColumnsHeadedByIdsServeEachForm) {
  write_bank(3);
  write_form("A", {3, 1, 2});
  write_form("B", {2, 3, 1}, "DCBA");
  project_.write("s.csv", "Name,Form,q2,q1,q3\nAnn,A,B,A,C\nBo,B,C,D,B\n");
  EXPECT_EQ(counts("s.csv --form A.form --form B.form"), "2000 0200 0020");
}

TEST_F(Analyze, SpeaksOfThePaper) {
  write_bank(12);
  write_form("A", {12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1}, "BCDA");
  write_form("B", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, "DCBA");
  write_form("C", {1, 2, 3});  // Nobody sat it.
  std::mt19937 random(7);      // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::string sheet = "Name,Form,1,2,3,4,5,6,7,8,9,10,11,12\n";
  for (unsigned learner = 0; learner < 100; ++learner) {
    const bool is_a = learner % 2 == 0;
    sheet += fmt::format("s-{},{}", learner, is_a ? "A" : "B");
    for (unsigned place = 1; place <= 12; ++place) {
      const unsigned n = is_a ? 13 - place : place;
      const unsigned truth = n == 1 || n == 10 ? 2 : (n - 1) % 4;  // Those two are really "ash".
      const auto chosen = random() % 100 < learner + 20 ? truth : random() % 4;
      sheet += fmt::format(",{}", std::string_view(is_a ? "DABC" : "DCBA")[chosen]);
    }
    sheet += '\n';
  }
  project_.write("s.csv", sheet);
  const std::string arguments = "s.csv --form C.form A.form B.form --select likely-miskeyed";
  const Json report = analyze(arguments);
  const Json& first = report["statistics"]["questions"][0];
  EXPECT_EQ(first["stem"], "Is <b> number 1");
  EXPECT_EQ(first["places"].dump(), R"([{"form":"A","number":12},{"form":"B","number":1}])");
  EXPECT_EQ(first["options"][1]["letters"].dump(), R"(["A","C"])");
  ASSERT_EQ(report["findings"].size(), 2);
  EXPECT_THAT(report["findings"][1]["message"].get<std::string>(),
              StartsWith(fmt::format(
                  "A 3, B 10, 'Is <b> number 10': the key is 'elm' (A on form A, C on B), but the "
                  "likelier answer is 'ash' (B on form A, B on B): {}% of the 100 who answered",
                  report["statistics"]["questions"][9]["options"][2]["count"].dump())));
  EXPECT_THAT(report["findings"][1]["help"].get<std::string>(), HasSubstr("--accept A:3=B"));
  const Outcome graded =
      project_.run("qbank grade s.csv --form A.form B.form --accept A:3=B -o grades.csv");
  EXPECT_THAT(graded.out, HasSubstr("(A 3, B 10): B besides A on form A; B besides C on form B"));

  const std::string text = project_.run("qbank analyze " + arguments).out;
  EXPECT_THAT(text, StartsWith("A 1, B 12: Is <b> number 12\n"));
  EXPECT_THAT(text, testing::ContainsRegex("On form A  B  Option[^\n]*\n[^\n]* A  C  elm\n"));
  EXPECT_LT(text.find("A 3, B 10, 'Is"), text.find("A 12, B 1, 'Is"));
  const std::string page = project_.run("qbank analyze -f html " + arguments).out;
  EXPECT_LT(page.find(">A 3, B 10<"), page.find(">A 12, B 1<"));
  EXPECT_THAT(page,
              HasSubstr(">A</b> <bdi>elm</bdi> <strong>(key)</strong></th><td>A</td><td>C</td>"));
}

TEST_F(Analyze, JudgesASmallClassThatLeftAFewBlanks) {
  write_bank(6);
  write_form("A", {1, 2, 3, 4, 5, 6});
  const auto is_judged = [&](int learners, int blanks) {
    std::string sheet = "Name,1,2,3,4,5,6\n";
    for (int n = 0; n < learners; ++n) {
      sheet += fmt::format("s-{},{},B,C,D,A,B\n", n, n < blanks ? "" : "A");
    }
    project_.write("s.csv", sheet);
    return analyze("s.csv --form A.form")["statistics"]["questions"][0]["judged"].get<bool>();
  };
  EXPECT_TRUE(is_judged(30, 10));
  EXPECT_FALSE(is_judged(30, 11));
  EXPECT_FALSE(is_judged(29, 0));
}

TEST_F(Analyze, TakesTheFolderOfTheFormsOrAPattern) {
  write_bank(3);
  write_form("A", {3, 1, 2});
  write_form("B", {2, 3, 1}, "DCBA");
  project_.write("forms/form-A-manifest.txt", project_.read("A.form"));
  project_.write("forms/form-B-manifest.txt", project_.read("B.form"));
  project_.write("forms/._form-A-manifest.txt", "junk");
  project_.write("forms/s.csv", "Name,Form,1,2,3\nAnn,A,C,A,B\nBo,B,C,B,D\n");
  for (const std::string forms : {"forms", "forms/", "forms/*.txt", "A.form B.form"}) {
    EXPECT_EQ(counts("forms/s.csv --form " + forms), "2000 0200 0020") << forms;
    EXPECT_EQ(counts("--form " + forms + " forms/s.csv"), "2000 0200 0020") << forms;
  }
  const auto refusal = [&](const std::string& arguments) {
    const Outcome outcome = project_.run("qbank analyze " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    return outcome.err;
  };
  EXPECT_THAT(refusal("--form forms/*.txt"), HasSubstr("no sheet of answers"));
  EXPECT_THAT(refusal("forms/s.csv --form bank"), HasSubstr("bank holds no manifest"));
  project_.write("forms/form-B-manifest.txt", "1,2,3\nA,B,C\n");
  for (const std::string forms : {"forms", "forms/*.txt"}) {
    EXPECT_THAT(refusal("forms/s.csv --form " + forms),
                HasSubstr("form-B-manifest.txt:1: this is not a form's manifest"));
  }
}

TEST_F(Analyze, FailsWhenNothingMatches) {
  write_bank(1);
  project_.write("r.csv",
                 std::string(kHeadings) + "x,gone,0000000000000abc,00000000,1,2026-01-01\n");
  const Outcome outcome = project_.run("qbank analyze r.csv");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("no response matches"));
}

TEST_F(Analyze, TheEndingOfTheOutputPicksTheFormat) {
  write_bank(1);
  project_.write("r.csv", kHeadings + row("x", 1, "A"));
  for (const auto& [arguments, words] :
       std::map<std::string, std::string>{{"stats -o x.html", "<svg"},
                                          {"stats -o X.HTM", "<svg"},
                                          {"stats -o x.md", "\n## "},
                                          {"stats -o x.json", "\"schema_version\""},
                                          {"stats -f json -o y.html", "\"schema_version\""},
                                          {"stats -o x.sarif", "1 published question on"},
                                          {"analyze r.csv -o a.htm", "<html"},
                                          {"analyze r.csv -o a.sarif", "\"runs\""},
                                          {"analyze r.csv -o a.xml", "<testsuites"},
                                          {"analyze r.csv -o a.md", "Share  Correlation"}}) {
    project_.run("qbank " + arguments);
    EXPECT_THAT(project_.read(arguments.substr(arguments.rfind(' ') + 1)), HasSubstr(words));
  }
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
