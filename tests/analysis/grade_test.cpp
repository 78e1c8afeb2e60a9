#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "analysis/keyed_bank.h"
#include "bank/form_manifest.h"
#include "helpers/project.h"
#include "import/table/grid.h"
#include "support/ascii.h"

namespace qbank::test {
namespace {

// Form A is questions 1 to 4 as written, with the keys A, B, C and AB. Form B is 3, 2 and 1 with
// their options reversed, so its keys are B, C and D.
class Grade : public testing::Test {
 protected:
  void SetUp() override {
    write_bank(
        listed_question("Tree one?", {"*oak", "elm", "ash", "fir"}, "id: one") +
        listed_question("Bird two?", {"owl", "*jay", "tit", "emu"}, "id: two") +
        listed_question("Fish three?", {"cod", "eel", "*ray", "koi"}) +
        listed_question("Metals four?", {"*tin", "*zinc", "neon", "salt"}, "type: multiple"));
    write_form("A", {0, 1, 2, 3}, false);
    write_form("B", {2, 1, 0}, true);
  }

  void write_bank(const std::string& text) {
    project_.write("bank/a.yaml", text);
    questions_ = project_.bundle("--ignore missing-rationale")["questions"];
    std::sort(questions_.begin(), questions_.end(), [&](const Json& a, const Json& b) {
      return text.find(a["stem"].get<std::string>()) < text.find(b["stem"].get<std::string>());
    });
  }

  void write_form(const std::string& name, const std::vector<std::size_t>& numbers, bool reversed) {
    bank::FormManifest form{name, "X", 1, {}};
    for (const std::size_t number : numbers) {
      const Json& one = questions_.at(number);
      std::vector<std::string> options;
      for (const Json& option : one["options"]) options.push_back(option["id"]);
      if (reversed) std::ranges::reverse(options);
      form.questions.push_back({one["id"], one["hash"], options});
    }
    project_.write(fmt::format("forms/form-{}-manifest.txt", name), bank::form_manifest_text(form));
  }

  void edit(std::string_view from, std::string_view to) {
    const std::string text = project_.read("bank/a.yaml");
    ASSERT_THAT(text, HasSubstr(from));
    project_.write("bank/a.yaml", replace_all(text, from, to));
  }

  // Each row as "score/out_of", or "-".
  std::string scores(std::string_view sheet, const std::string& flags = "--form forms") {
    project_.write("s.csv", sheet);
    last_ = project_.run("qbank grade s.csv " + flags);
    if (last_.status == 2) return "refused";
    const importing::Grid grid = importing::read_delimited(last_.out);
    const auto& headings = grid.rows.at(0).cells;
    const auto at = static_cast<std::size_t>(
        std::ranges::find(headings, "score", &importing::Cell::text) - headings.begin());
    Lines all;
    for (std::size_t i = 1; i < grid.rows.size(); ++i) {
      const auto& cells = grid.rows[i].cells;
      all.push_back(cells.at(at).text.empty()
                        ? "-"
                        : fmt::format("{}/{}", cells[at].text, cells.at(at + 1).text));
    }
    return fmt::to_string(fmt::join(all, " "));
  }

  static constexpr std::string_view kClass =
      "Name,Form,1,2,3,4\nAnn,A,A,B,C,AB\nBo,A,B,C,D,A\nCy,B,B,B,C,\n";

  Project project_;
  Json questions_;
  Outcome last_;
};

TEST_F(Grade, KeepsNamesAsTypedAndAsText) {
  scores("Name,ID,Form,1,2,3,4\n=1+1,007,A,A,B,D,\"b, a\"\n Bo ,1e5,form b,B,C,,\n");
  EXPECT_EQ(last_.status, 0);
  EXPECT_EQ(replace_all(last_.out, "\"", ""),
            "\uFEFFName,ID,form,score,out_of,percent,remarks\r\n'=1+1,007,A,3,4,75.0,\r\n Bo "
            ",1e5,B,2,3,66.7,\r\n");
  EXPECT_THAT(last_.err, HasSubstr("All          2   71%     71%     67%      75%\n"));
  const Outcome workbook = project_.run(
      "qbank grade s.csv --form forms -o g.xlsx >/dev/null && $PYTHON -c \"import openpyxl; "
      "print([(c.value, c.data_type) for c in openpyxl.load_workbook('g.xlsx').active[2]][:4])\"");
  EXPECT_EQ(workbook.out, "[('=1+1', 's'), ('007', 's'), ('A', 's'), (3, 'n')]\n") << workbook.err;
}

TEST_F(Grade, ReplacesOnlyEarlierGrades) {
  const std::string sheet = "Name,Form,1,2,3,4\nAnn,A,A,B,C,AB\n";
  project_.write("s.csv", sheet);
  project_.write("other.csv", sheet);
  for (const auto& [output, status] : std::vector<std::pair<std::string, int>>{{"g.csv", 0},
                                                                               {"g.csv", 0},
                                                                               {"g.xlsx", 0},
                                                                               {"g.xlsx", 0},
                                                                               {"./s.csv", 2},
                                                                               {"other.csv", 2},
                                                                               {"g.xls", 2}}) {
    EXPECT_EQ(project_.run("qbank grade s.csv --form forms/*.txt -o " + output).status, status)
        << output;
  }
  EXPECT_EQ(project_.read("s.csv"), sheet);
  EXPECT_EQ(project_.read("other.csv"), sheet);
}

TEST_F(Grade, RegradesOnAllForms) {
  EXPECT_EQ(scores(kClass), "4/4 0/4 1/3");
  EXPECT_EQ(scores(kClass, "--form forms --drop b:3"), "3/3 0/3 1/2");
  EXPECT_THAT(last_.out, HasSubstr("Dropped 'Tree one?' (A 1, B 3)."));
  EXPECT_EQ(scores(kClass, "--form forms --accept A:2=C,D"), "4/4 1/4 2/3");
  EXPECT_THAT(last_.err,
              HasSubstr("(A 2, B 2): C or D besides B on form A; B or A besides C on form B."));
  EXPECT_EQ(scores(kClass, "--form forms --accept A:4=A,C"), "4/4 0/4 1/3");
  EXPECT_EQ(scores(kClass, "--form forms --accept A:4=A --accept A:4=B"), "4/4 1/4 1/3");
  EXPECT_THAT(last_.err, HasSubstr("The other forms do not have it."));
  for (const auto& [flags, message] : std::map<std::string, std::string>{
           {"--drop 3", "as in --drop A:12"},
           {"--drop C:1", "there is no form 'C'; --form gives A and B"},
           {"--drop B:4", "run from 1 to 3"},
           {"--drop A:0", "run from 1 to 4"},
           {"--drop A:1,A:2,A:3", "leaves form B without a question"},
           {"--accept A:1", "as in --accept A:12=C"},
           {"--accept A:1=E", "run from A to D"},
           {"--accept A:1=B --drop B:3", "--drop names the same question"}}) {
    EXPECT_EQ(scores(kClass, "--form forms " + flags), "refused");
    EXPECT_THAT(last_.err, HasSubstr(message));
  }
}

TEST_F(Grade, FollowsACorrectedKeyThroughOtherEdits) {
  edit("oak, correct: true", "oak");
  edit("elm", "elm, correct: true");
  EXPECT_EQ(scores(kClass), "3/4 1/4 2/3");
  edit("id: one", "id: one\n  status: retired");
  EXPECT_EQ(scores(kClass), "3/4 1/4 2/3");
  EXPECT_THAT(last_.err, HasSubstr("it was retired"));
  edit("Tree one?", "Tree 1?");
  edit("- stem: Bird",
       listed_question("Tree one?", {"*oak", "elm", "ash", "fir"}, "id: copy") + "- stem: Bird");
  EXPECT_EQ(scores(kClass), "3/4 1/4 2/3");
  EXPECT_THAT(last_.err, HasSubstr("its stem or exhibit has changed"));
  edit("ash", "yew");
  edit("fir", "box");
  EXPECT_EQ(scores(kClass), "3/4 1/4 2/3");
  EXPECT_EQ(last_.status, 0);
}

TEST_F(Grade, StopsWhereTheBankLeavesDoubt) {
  edit("jay", "wren");
  EXPECT_EQ(scores(kClass), "refused");
  EXPECT_THAT(last_.err, HasSubstr("--accept A:2=LETTERS"));
  EXPECT_EQ(scores(kClass, "--form forms --accept A:2=C"), "3/4 1/4 2/3");
  edit("wren", "jay");

  edit("Fish three?", "Fish 3?");
  const std::string pin = "id: " + questions_[2]["id"].get<std::string>();
  EXPECT_EQ(scores(kClass), "refused");
  EXPECT_THAT(last_.err, HasSubstr("the question at bank/a.yaml:15, give that the line '" + pin));
  EXPECT_EQ(scores(kClass, "--form forms --drop A:3"), "3/3 0/3 0/2");
  edit("Fish 3?", "Fish 3?\n  " + pin);
  EXPECT_EQ(scores(kClass), "4/4 0/4 1/3");

  edit("owl", "owl, correct: true");
  EXPECT_EQ(scores(kClass), "refused");
  edit("id: two", "id: two\n  type: multiple");
  std::string sheet = "Name,Form,1,2,3,4\n";
  for (int i = 0; i < 10; ++i) sheet += fmt::format("s{},A,A,B,C,AB\n", i);
  scores(sheet);
  EXPECT_EQ(last_.status, 1);
  EXPECT_THAT(last_.err, HasSubstr("'Bird two?' (A 2) needs several letters"));
}

TEST_F(Grade, AccountsForEveryRow) {
  struct Case {
    std::string row, scores, remark;
    int status = 1;
  };
  for (const Case& one :
       std::vector<Case>{{"Bo,2,A,,,,", "4/4 -", "s.csv:3: Bo 2: no score: it has no answers"},
                         {"Bo,2,A,1,2,3,4", "4/4 -", "no option's letter"},
                         {"Bo,2,,A,B,C,AB", "4/4 -", "no form is given"},
                         {"Bo,2,E,A,B,C,AB", "4/4 -", "the form is 'E', and not A or B"},
                         {"Ann,1,A,a,B,C,BA", "4/4 -", "it repeats s.csv:2"},
                         {"ANN,1,B,B,C,D,", "- -", "this row would get 3 of 3"},
                         {"Ann,2,A,A,B,C,AB", "4/4 4/4", "s.csv:2 has the same name", 0},
                         {"Ann,,A,A,B,C,AB", "4/4 4/4", "this row has no id"},
                         {"Bo,1,A,A,B,C,", "4/4 3/4", "s.csv:2 has the same Id"},
                         {",,A,A,B,C,", "4/4 3/4", "it has no name"},
                         {"Key,,A,A,B,D,AB", "4/4 -", "differs from the bank's at question 3"},
                         {"Ann,001,A,A,B,C,AB", "4/4 -", "it repeats s.csv:2"},
                         {"Bo,2,A,ABCA,,,", "4/4 0/4", "check: none of its marks can be read"},
                         {"Bo,2,A,A,,,", "4/4 1/4", "the last 3 questions have no answer", 0},
                         {"Bo,2,A,A,B,C,A,B", "4/4 -", "may have slipped"},
                         {"Bo,2,A,A,B,C", "4/4 3/4", "its line ends early"},
                         {"Bo,2,B,B,C,D,A", "4/4 3/3", "an answer after question 3"},
                         {"Bo,2,A,A,BC,C,AB", "4/4 3/4", "Bo 2: question 2: 'BC' earns nothing", 0},
                         {"Bo,2,A,A,B,C?,AB", "4/4 3/4", "Bo 2: question 3: 'C?' earns nothing", 0},
                         {",,,,,,\nName,Id,Form,1,2,3,4", "4/4", "Graded 1 of 1 row.", 0}}) {
    EXPECT_EQ(scores(fmt::format("Name,Id,Form,1,2,3,4\nAnn,1,A,A,B,C,AB\n{}\n", one.row)),
              one.scores)
        << one.row;
    EXPECT_EQ(last_.status, one.status) << one.row;
    EXPECT_THAT(last_.err, HasSubstr(one.remark));
  }
  const std::string_view lacking = "Name,Form,1,2,3\nAnn,A,A,B,C\nBo,B,B,C,D\n";
  EXPECT_EQ(scores(lacking), "- 3/3");
  EXPECT_EQ(scores(lacking, "--form forms --drop A:4"), "3/3 3/3");
  EXPECT_EQ(scores("Name,1,2,3,4\nAnn,A,B,C,AB\n"), "-");
  EXPECT_EQ(scores("Midterm\nAnn,A,A,B,C,AB\nName,Form,1,2,3,4\nZoe,B,B,C,,\n"), "4/4 2/3");
  EXPECT_EQ(scores("Al,,,,\nBo,A,B,C,D\n", "--form forms/form-A-manifest.txt"), "- 3/4");
}

TEST_F(Grade, JoinsSheetsByTheirHeadings) {
  project_.write("form-b.csv", "ID,Name,1,2,3\n02,Bo,B,C,D\n");
  EXPECT_EQ(scores("Name,Id,Gruppe,1,2,3,4\nAnn,01,A,A,B,C,AB\n", "form-b.csv --form forms"),
            "4/4 3/3");
  EXPECT_THAT(last_.out, HasSubstr("Ann,01,A,4,4,100.0,\r\nBo,02,B,3,3,100.0,"));
}

TEST_F(Grade, FindsOneStudentInSheetsWithOtherHeadings) {
  project_.write("late.csv", "Nom,Matricule,Form,1,2,3\nAnn,7,B,B,C,D\nBo,8,B,B,C,D\n");
  EXPECT_EQ(scores("Name,Id,Form,1,2,3,4\nAnn,007,A,A,B,C,AB\n", "late.csv --form forms"),
            "- - 3/3");
  EXPECT_EQ(last_.status, 1);
}

TEST_F(Grade, NamesARowWhoseAnswersHaveSlipped) {
  const std::string key = "ABCDBADCBDACDCBACADBCABD";
  write_bank(keyed_questions(key));
  std::vector<std::size_t> all;
  std::string headings = "Name,Form";
  for (std::size_t i = 0; i < key.size(); ++i) {
    all.push_back(i);
    headings += fmt::format(",{}", i + 1);
  }
  write_form("A", all, false);
  write_form("B", all, true);
  const auto grade = [&](const std::string& form_and_letters) {
    scores(fmt::format("{}\nAnn,A,{}\nBo,{}\n", headings, fmt::join(key, ","),
                       fmt::join(form_and_letters, ",")));
    return last_.status;
  };
  EXPECT_EQ(grade("A" + key.substr(0, 7) + key.substr(8) + "-"), 1);
  EXPECT_THAT(last_.err, HasSubstr("Bo: check: from about question 8 on, the answers seem to stand "
                                   "one place too early: 0 right as they are, but 16 if moved"));
  EXPECT_EQ(grade("AA" + key.substr(0, 23)), 1);
  EXPECT_THAT(last_.err, HasSubstr("one place too late"));
  std::string other = key;
  for (char& letter : other) letter = static_cast<char>('A' + 'D' - letter);
  EXPECT_EQ(grade("A" + other.substr(1) + "-"), 1);
  EXPECT_THAT(last_.err, HasSubstr("fit form B if all are moved one cell to the right"));
  std::string mixed = fmt::format("{}\nBo,A,{}\nCy,A,C,C\n", headings, fmt::join(other, ","));
  for (int i = 0; i < 5; ++i) mixed += fmt::format("s{},A,{}\n", i, fmt::join(key, ","));
  project_.write("mixed.csv", mixed);
  EXPECT_THAT(project_.run("qbank analyze mixed.csv --form forms").err,
              HasSubstr("qbank grade names the doubtful ones"));
  EXPECT_EQ(grade("A" + key.substr(0, 12) + std::string(12, 'C')), 0) << last_.err;
}

TEST_F(Grade, FindsTheQuestionsThatTheFormsWereMadeFrom) {
  project_.write("s.csv", "Name,Form,1,2,3,4\nAnn,A,A,B,C,AB\n");
  ASSERT_EQ(project_
                .run("mkdir old && mv bank old/quiz && cd old && qbank exam quiz --as-written "
                     "--ignore missing-rationale -o paper && cd .. && mv old new")
                .status,
            0);
  EXPECT_THAT(project_.run("qbank grade s.csv --form new/paper").out, HasSubstr("Ann,A,4,4,"));
  EXPECT_THAT(project_.run("qbank analyze s.csv --form new/paper/*.txt").out,
              HasSubstr("Tree one?"));
  EXPECT_THAT(project_.run("mv new/quiz quiz && qbank grade s.csv --form new/paper").err,
              HasSubstr("--bank FOLDER"));
  EXPECT_EQ(project_.run("qbank grade s.csv --form new/paper --bank quiz").status, 0);
  project_.write("quiz/a.yaml", replace_all(project_.read("quiz/a.yaml"), "elm", "yew"));
  EXPECT_THAT(project_.run("qbank exam quiz --reprint new/paper").err,
              HasSubstr("to grade, you need not print again"));
}

TEST_F(Grade, ReadsTheLayoutsOfScanners) {
  EXPECT_EQ(scores("FirstName,ZipGradeID,EarnedPts,QuizCreated,KeyVersion,Stu1,Key1,EarnedPt1,Stu2,"
                   "Key2,EarnedPt2,Stu3,Key3,EarnedPt3\nAnn,05,1,Apr 27,B,B,B,1,A,C,0,BLANK,D,0\n"),
            "1/3");
  EXPECT_THAT(last_.out,
              HasSubstr("ZipGradeID,form,score,out_of,percent,remarks\r\nAnn,05,B,1,3,33.3,\r\n"));
  std::string sheet = "Student ID,Version";
  for (int i = 1; i <= 3; ++i) {
    sheet += fmt::format(
        ",Question {0} Score,Question {0} Correct Response,Question {0} Student Response(s)", i);
  }
  EXPECT_EQ(scores(sheet + "\n1,B,1,B,B,0,C,A;C,0,D,\n2,--,--,--,--,--,--,--,--,--,--\n"), "1/3 -");
}

TEST_F(Grade, NamesAStudentOfAnotherFormButMovesNobody) {
  write_bank(keyed_questions("ABCDBADCCDABDCBA"));
  const std::vector<std::size_t> all{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  write_form("A", all, false);
  write_form("B", all, true);
  const std::string headings = "Name,Form,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16\n";
  const auto row = [](std::string_view start, std::string_view letters) {
    return fmt::format("{},{}\n", start, fmt::join(letters, ","));
  };
  const std::string sheet = headings + row("Ann,A", "ABCDBADCCDABDCBA") +
                            row("Bo,A", "DCBACDABBADCABBA") + row("Cy,A", "CCCCCCCCCCCCCCCC");
  EXPECT_EQ(scores(sheet), "16/16 2/16 4/16");
  EXPECT_EQ(last_.status, 1);
  EXPECT_THAT(last_.err, HasSubstr("Bo: check: the answers fit another form far better: 2 of 16 as "
                                   "form A, but 14 of 16 as form B"));
  EXPECT_THAT(last_.err, Not(HasSubstr("Cy:")));
  scores(sheet, "--form forms/form-A-manifest.txt");
  EXPECT_THAT(last_.err,
              HasSubstr("but 14 right as form B (add --form forms/form-B-manifest.txt)"));
  scores(headings + row("Ann,A", "BADCABCDDCBACDAB") + row("Bo,A", "BADCABCDDCBACDAA"));
  EXPECT_THAT(last_.out, HasSubstr("the right manifest?"));
}

TEST_F(Grade, ReadsTheBlankWorkbookOnceItIsFilledIn) {
  ASSERT_EQ(project_
                .run("qbank exam bank --title T --forms 2 --same-questions --ignore "
                     "missing-rationale -o paper")
                .status,
            0);
  project_.write("fill.py", R"(import openpyxl
book = openpyxl.load_workbook("paper/answers.xlsx")
for row, cells in {2: ["Ann", "007", "B", *"AAAA"], 9: ["Bo", "008"]}.items():
    for column, text in enumerate(cells, 1):
        book.active.cell(row, column, text)
book.create_sheet("Late").append(["Name", "Form", 1, 2, 3, 4])
book["Late"].append(["Cy", "A", *"AAAA"])
book["Late"].sheet_state = "hidden"
book.save("paper/answers.xlsx")
)");
  const Outcome outcome =
      project_.run("$PYTHON fill.py && qbank grade paper/answers.xlsx --form paper");
  EXPECT_THAT(outcome.out, HasSubstr("\nAnn,007,B,"));
  EXPECT_THAT(outcome.out, HasSubstr("\nBo,008,,,,,"));
  EXPECT_THAT(outcome.err,
              HasSubstr("[Late] is hidden, and nobody in it is graded\n\nGraded 1 of 2 rows"));
}

TEST(GradeClass, AgreesWithAnotherScorer) {
  const Project project;
  const auto python = [&](const std::string& arguments) {
    const Outcome outcome =
        project.run("$PYTHON $SOURCE_DIR/tests/analysis/score_class.py " + arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  };
  python("bank");
  project.write("bank/blueprint.yaml",
                "{code: T, title: T, questions: 30, domains: [{id: sun, title: Sun}, {id: moon, "
                "title: Moon}, {id: star, title: Star}]}");
  ASSERT_EQ(project.run("qbank exam --exam T --forms 4 -o forms").status, 0);
  python("class");
  std::string regrades = "--drop A:3 --drop A:17";
  for (int number = 4; number < 17; ++number)
    regrades += fmt::format(" --accept A:{}={}", number, number % 2 == 0 ? "A,C" : "D");
  Lines totals;
  for (const std::string& flags : Lines{"", "--drop D:30 --accept D:1=B", regrades}) {
    EXPECT_EQ(project.run("qbank grade class.csv --form forms -o g.csv " + flags).status, 0);
    totals.push_back(python("check g.csv " + flags));
    EXPECT_THAT(totals.back(), HasSubstr("120 agree"));
  }
  EXPECT_NE(totals[0], totals[2]);
}

}  // namespace
}  // namespace qbank::test
