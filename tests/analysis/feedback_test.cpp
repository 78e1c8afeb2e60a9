#include "helpers/project.h"

namespace qbank::test {
namespace {

class Feedback : public testing::Test, public Project {
 protected:
  Feedback() {
    write("bank/a.yaml", R"(- id: tree
  domain: plants
  stem: Which is a tree?
  options:
    - {text: oak, correct: true, rationale: WHY-oak}
    - {text: fern, rationale: WHY-fern}
    - {text: moss, rationale: WHY-moss}
  explanation: WHY-trees
- id: metal
  domain: ores
  type: multiple
  stem: Which are metals?
  options:
    - {text: tin, correct: true, rationale: WHY-tin}
    - {text: zinc, correct: true, rationale: WHY-zinc}
    - {text: neon, rationale: WHY-neon}
)");
    const Outcome made = run("qbank exam bank --title Quiz --as-written -o forms");
    EXPECT_EQ(made.status, 0) << made.err;
  }

  Outcome grade(const std::string& rows, const std::string& flags = {}) const {
    write("s.csv", "Name,Form,1,2\n" + rows);
    return run("qbank grade s.csv --form forms --feedback pages -o g.csv " + flags);
  }

  std::string reasons(const std::string& name) const {
    return run("grep -o 'WHY-[a-z]*' pages/" + name + ".html | xargs").out;
  }

  std::string pages() const { return run("ls pages | xargs").out; }
};

TEST_F(Feedback, ExplainsEachWrongChoiceAndItsKeyAndNothingElse) {
  EXPECT_EQ(grade("Ann,A,B,AB\nBo,A,A,AC\nCy,A,,AB\n").status, 0);
  EXPECT_EQ(reasons("ann"), "WHY-oak WHY-fern WHY-trees\n");
  EXPECT_EQ(reasons("bo"), "WHY-tin WHY-zinc WHY-neon\n");
  EXPECT_THAT(read("pages/cy.html"), HasSubstr("Not answered."));
  const std::string page = read("pages/ann.html");
  EXPECT_THAT(page, HasSubstr("<bdi>Ann</bdi> <strong>1 of 2 right"));
  EXPECT_THAT(page, HasSubstr("plants</th><td>0 of 1 right"));
  EXPECT_THAT(page, testing::ContainsRegex("class=\"chosen\"[^\n]*B</span> <div>fern"));
  EXPECT_THAT(page, Not(HasSubstr("Bo<")));
}

TEST_F(Feedback, FollowsTheLettersOfEachForm) {
  ASSERT_EQ(
      run("qbank exam bank --forms 2 --same-questions --keep-order --as-written --force -o forms")
          .status,
      0);
  const std::string letter =
      run("grep -oP '.(?=</span> <div>moss)' forms/form-B-paper.html | tr -d '\\n'").out;
  grade("Ann,B," + letter + ",\n");
  EXPECT_THAT(read("pages/ann.html"),
              testing::ContainsRegex("class=\"chosen\"[^\n]*" + letter + "</span> <div>moss"));
}

TEST_F(Feedback, TellsOfRegradesAndStrayMarks) {
  grade("Ann,A,B,C\nBo,A,BC,AB\n", "--accept A:1=B --drop A:2");
  EXPECT_THAT(read("pages/ann.html"), HasSubstr("Your answer was accepted too."));
  EXPECT_THAT(read("pages/ann.html"), HasSubstr("This question does not count."));
  EXPECT_EQ(reasons("ann"), "\n");
  EXPECT_THAT(read("pages/bo.html"), HasSubstr("Your mark, BC, is not one answer"));
}

TEST_F(Feedback, NamesStayTextAndEachHasAFileOfItsOwn) {
  grade("../<b>Ann</b>,A,A,AB\nCON,A,B,AB\nZoë O'Neil,A,C,AB\nZoë O Neil,A,C,A\n!!!,A,A,A\n");
  EXPECT_THAT(pages(), testing::AllOf(HasSubstr("b-ann-b.html"), HasSubstr("_con.html"),
                                      HasSubstr("row-6.html")));
  EXPECT_EQ(run("ls pages | wc -l").out, "5\n");
  EXPECT_THAT(read("pages/b-ann-b.html"), HasSubstr("../&lt;b&gt;Ann"));
}

TEST_F(Feedback, AnOutdatedPageGoesAndOtherFilesStay) {
  write("pages/notes.html", "Mine.");
  grade("Ann,A,A,AB\nBo,A,B,AB\n");
  const Outcome again = grade("Ann,A,A,AB\nBo,Z,B,AB\n");
  EXPECT_EQ(again.status, 1);
  EXPECT_THAT(again.out, HasSubstr("none for 1 row"));
  EXPECT_EQ(pages(), "ann.html notes.html\n");

  const std::string grades = read("g.csv");
  EXPECT_EQ(grade("Notes,A,A,AB\n").status, 2);
  EXPECT_EQ(read("pages/notes.html") + read("g.csv"), "Mine." + grades);
}

}  // namespace
}  // namespace qbank::test
