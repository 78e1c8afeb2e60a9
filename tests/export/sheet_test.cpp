#include "export/sheet/spreadsheet.h"
#include "helpers/any_text.h"
#include "helpers/export_bank.h"
#include "helpers/imported.h"
#include "helpers/property.h"
#include "support/ascii.h"

namespace qbank::test {
namespace {

Json question_keyed_first(const std::string& stem, const Lines& options, const Json& more = {}) {
  Json json = more;
  json["stem"] = stem;
  for (const std::string& text : options) json["options"].push_back({{"text", text}});
  json["options"][0]["correct"] = true;
  return json;
}

void write_lenient_bank(const Project& project, const Json& questions) {
  project.write(".qlint.yaml", "rules: {lost-text: off, missing-rationale: off}\n");
  project.write("from/bank/all.json", questions.dump(1));
}

// With ids, texts, keys and details, so equal bundles mean that nothing changed.
void expect_sheets_restore(const Json& questions) {
  for (const std::string format : {"csv", "xlsx"}) {
    const Project project;
    write_lenient_bank(project, questions);
    const Outcome outcome =
        project.run("qexport from/bank --strict -o out -f " + format + " && qimport out -o bank");
    ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    const Json before = project.bundle("from/bank")["questions"];
    const Json after = project.bundle()["questions"];
    ASSERT_EQ(after.size(), questions.size()) << format << outcome.out;
    for (std::size_t i = 0; i < after.size(); ++i) ASSERT_EQ(after[i], before[i]) << format;
  }
}

TEST(CsvExport, GuardsFormulas) {
  const Project project;
  write_lenient_bank(
      project, Json::array({question_keyed_first(
                   "Say \"hi\",\nthen?", {"=1+1", "--gpus all", "@x", "+1", "'tis", "＝1", "3-4"},
                   {{"id", "a"}, {"shuffle", false}, {"exhibits", {{{"text", "  =x"}}}}})}));
  EXPECT_THAT(project.run("qexport from/bank -f csv").out,
              HasSubstr("\r\na,\"Say \"\"hi\"\",\nthen?\",\"'  =x\",'=1+1,\"'--gpus all\",'@x,'+1,"
                        "''tis,'＝1,3-4,,A,"));
}

TEST(SheetExport, HasTheUsedColumnsAndThoseThatAReviewerNeeds) {
  const Project project;
  project.write("bank/a.yaml", question("Is it so?", "id: a\nshuffle: false\n"));
  EXPECT_THAT(
      project.run("qexport -f csv").out,
      testing::StartsWith("\uFEFFid,stem,option_a,option_b,option_c,key,type,comment,findings,"
                          "rationale_a,rationale_b,rationale_c,explanation,difficulty,"
                          "status,shuffle,markup,"));
}

// The sheet has the options in another order: Tin, Lead, Iron always.
constexpr std::string_view kFlawedQuestion = R"(
stem: Which metal is not attracted by a magnet at all?
options:
  - {text: Lead, correct: true, rationale: It is diamagnetic.}
  - {text: Iron always, rationale: You recieve a strong pull.}
  - {text: Tin, rationale: It is drawn weakly.}
)";

TEST(SheetExport, ARowHasItsFindingsUnderItsOwnLetters) {
  const Project project;
  project.write("bank/a.yaml", kFlawedQuestion);
  project.write("bank/b.yaml", question("Is it so?"));
  const Outcome outcome = project.run("qexport -f csv");
  EXPECT_THAT(
      outcome.out,
      HasSubstr(",B,single,,\"Warning in rationale C: 'recieve' looks misspelt; did you mean "
                "'receive'?\nNote on option C: 'always' marks this option out"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("pinned")));
  EXPECT_THAT(project.run("qexport -f csv --no-answers").out, Not(HasSubstr("Note")));
}

TEST(SheetExport, CommentsAndFindingsStayOutOfTheBank) {
  const Imported read = import_file("a.csv",
                                    "stem,option_a,option_b,key,Comment,findings,qbank_export\n"
                                    "One?,x,y,A,Too easy,Note: it is short,csv\n");
  EXPECT_EQ(read.outcome.status, 0);
  EXPECT_THAT(read.questions.dump(), Not(testing::ContainsRegex("easy|short")));
  EXPECT_THAT(read.outcome.out, HasSubstr("which is not imported: Too easy"));
  EXPECT_THAT(read.outcome.out, Not(HasSubstr("short")));
}

TEST(CsvExport, OnlyOurOwnGuardIsUndone) {
  const std::string header = "stem,option_a,option_b,key";
  EXPECT_THAT(import_file("a.csv", header + "\nWhich?,'=1,''a,A\n").options(0),
              ElementsAre("*'=1", "''a"));
  const Imported own = import_file(
      "a.csv",
      header + ",qbank_export\nOne?,'=1,''a,A,csv\nTwo?,'=1,''a,A,xlsx\nNew?,'tis,-1,b,csv\n");
  EXPECT_THAT(own.options(0), ElementsAre("*=1", "'a"));
  EXPECT_THAT(own.options(1), ElementsAre("*'=1", "''a"));
  EXPECT_THAT(own.options(2), ElementsAre("'tis", "*-1"));
}

TEST(CsvExport, ASpaceAfterEachCommaIsNoPartOfACell) {
  const Imported read = import_file("a.csv",
                                    "stem, exhibit, option_a, option_b, key, qbank_export\n"
                                    "One?, ls, '=1, ''a, A, csv\n"
                                    "Two?, \"  ls\", \"'- 1\", b, A, csv\n");
  EXPECT_THAT(read.options(0), ElementsAre("*=1", "'a"));
  EXPECT_THAT(read.options(1), ElementsAre("*- 1", "b"));
  EXPECT_EQ(read.questions[0]["exhibits"][0]["text"], "ls");
  EXPECT_EQ(read.questions[1]["exhibits"][0]["text"], "  ls");
}

TEST(CsvExport, AReviewersChangesAreReadWithCare) {
  const Imported read = import_file("a.csv",
                                    "Second round;;;;;;\n"
                                    "markup;Correct?;Stem;Option A;option_b;key;QBANK_EXPORT\n"
                                    "markdown;B;*One*?;x;y;A;csv\n"
                                    "markdown;;Two?;x;y;C;csv\n"
                                    "markdwn;;Three?;x;y;A;csv\n"
                                    "markdown;;Cut off?;x;y\n");
  EXPECT_THAT(read.options(0), ElementsAre("*x", "y"));
  EXPECT_EQ(read.questions[0]["stem"], "*One*?");
  EXPECT_FALSE(read.questions[0].contains("meta"));
  EXPECT_EQ(read.questions[1]["status"], "draft");
  EXPECT_EQ(read.questions[2]["status"], "draft");
  EXPECT_THAT(read.skipped(), ElementsAre(HasSubstr("it has 5 cells and the header has 7")));
}

TEST(SheetExport, WhatLooksLikeAnotherLayoutComesBackExactly) {
  const Json exhibits = {{{"text", "ls"}, {"caption", "First"}},
                         {{"image", "https://example.org/a"}, {"alt", "Second"}},
                         {{"text", "\n\t=b"}, {"syntax", "c"}, {"caption", "Third"}}};
  const Json references = {{{"title", "See https://example.org"}}, {{"url", "urn:isbn:1"}}};
  std::string faces;
  for (int i = 0; i < 40'000; ++i) faces += i % 2 == 0 ? "😀" : "=";
  expect_sheets_restore(
      {question_keyed_first("Letters?", {"B", "A"}), question_keyed_first("Question", {"A", "B"}),
       question_keyed_first("1. Lettered?", {"A. x", "B. y"}),
       question_keyed_first("Both?", {"B", "A", "A, B"}),
       question_keyed_first("Cells?", {"#NAME?", "TRUE", "'", "''=", "_x0041_x0042_"}),
       question_keyed_first("Codes?", {"_x0041\x1B", std::string("a\0b", 3), "\uFFFF"}),
       question_keyed_first("Exhibits?", {"x", "y"}, {{"exhibits", exhibits}}),
       question_keyed_first("Lists?", {"x", "y"},
                            {{"tags", {"a, b", "[1]", "c"}}, {"references", references}}),
       question_keyed_first("Number?", {"x", "y"}, {{"id", "1"}, {"meta", 5}}),
       question_keyed_first("Wide?", {"x", "y"}, {{"meta", Json(300, Json::object())}}),
       question_keyed_first("Long?", {"x", "y"}, {{"id", "0"}, {"explanation", faces}})});
  expect_sheets_restore(Json::array({question_keyed_first("Lettered?", {"A. x", "B. y"})}));
}

TEST(SheetExport, AnyTextComesBackExactly) {
  Json questions = Json::array();
  expect_property(200, [&] {
    questions.push_back(question_keyed_first(
        any_long_text() + "q" + std::to_string(questions.size()), {any_text() + "a", "b"},
        {{"markup", "plain"}, {"explanation", "e" + any_text()}, {"tags", {any_text() + "t"}}}));
  });
  expect_sheets_restore(questions);
}

class InOpenpyxl : public testing::Test {
 protected:
  void SetUp() override {
    if (project.run(R"("$PYTHON" -c 'import openpyxl')").status != 0)
      GTEST_SKIP() << "needs python3-openpyxl";
  }

  Json read_workbook() const {
    const Outcome outcome =
        project.run(R"("$PYTHON" "$SOURCE_DIR/tests/export/read_workbook.py" a.xlsx)");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.json();
  }

  const Project project;
};

TEST_F(InOpenpyxl, TheReviewSheetHasOnlyText) {
  write_export_bank(project);
  project.write("bank/long.yaml", question(std::string(40'000, 'x'), "id: z\n"));
  const Outcome outcome = project.run("qexport -f xlsx -o a.xlsx");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("XLSX holds no image files: 3 images dropped"));
  const Json read = read_workbook();
  EXPECT_EQ(read["types"], Json({"s@"}));
  EXPECT_EQ(read["empty_formats"], Json({"@"}));
  EXPECT_TRUE(read["bold"]);
  EXPECT_THAT(read["hidden"].get<Lines>(),
              testing::IsSupersetOf({"qbank_export", "written_order"}));
  EXPECT_EQ(read["unwrapped"], read["hidden"]);
  EXPECT_EQ(read["frozen"], "D2");
  EXPECT_EQ(read["rows"][0][1], "comment");
  EXPECT_GT(read["heights"]["code"], 11 * 15);
  EXPECT_EQ(read["heights"]["z"], 409);
  EXPECT_GT(read["widths"]["stem"], read["widths"]["key"]);
  std::map<std::string, std::map<std::string, std::string>> cells;
  for (const Json& row : read["rows"]) {
    for (std::size_t i = 0; i < row.size(); ++i) cells[row[0]][read["rows"][0][i]] = row[i];
  }
  EXPECT_EQ(cells["multiple"]["key"], "B, C, E");
  EXPECT_THAT((std::set{cells["multiple"]["option_a"], cells["multiple"]["option_d"]}),
              ElementsAre("ARP", "DNS"));
  EXPECT_EQ(cells["code"]["exhibit"], "def grow(w):\n\n    return w << 1");
  EXPECT_EQ(cells["image"]["option_a"], "![A dot](dot.png)");
  EXPECT_EQ(cells["z"]["stem"].size(), 32'766);
  EXPECT_EQ(cells["z"]["stem_continued"].size(), 40'000 - 32'766);
  for (std::size_t i = 0; i < troublesome_texts().size(); ++i) {
    EXPECT_EQ(cells["typed-" + std::to_string(i)]["option_a"], troublesome_texts()[i]);
  }
}

TEST_F(InOpenpyxl, TheListsReachEveryRowAndHoldAnyChoice) {
  write_export_bank(project);
  // Together they are too long for a list that is written in place.
  Lines domains = {"wires", "protocols"};
  std::string blueprint = project.read("bank/net/blueprint.yaml");
  for (int i = 10; i < 50; ++i) {
    domains.push_back("a-long-name-" + std::to_string(i));
    blueprint.append("  - {id: ").append(domains.back()).append(", title: Title ");
    blueprint.append(std::to_string(i)).append("}\n");
  }
  project.write("bank/net/blueprint.yaml", blueprint);
  ASSERT_EQ(project.run("qexport -f xlsx -o a.xlsx").status, 0);
  const Json read = read_workbook();
  const Json& lists = read["lists"];
  EXPECT_EQ(lists["key"]["choices"], Json({"A", "B", "C", "D", "E", "F", "B, C, E"}));
  EXPECT_EQ(lists["key"]["warns"], false);
  EXPECT_EQ(lists["domain"]["choices"], Json(domains));
  EXPECT_EQ(lists["domain"]["warns"], true);
  EXPECT_EQ(lists["difficulty"]["choices"], Json({"easy", "medium", "hard"}));
  EXPECT_EQ(lists["status"]["choices"], Json({"published", "draft", "retired"}));
  for (const Json& list : lists) EXPECT_EQ(list["rows"].dump(), "[[2,1048576]]");
  EXPECT_EQ(read["sheets"]["qbank_lists"], "hidden");
  EXPECT_EQ(read["last_rows"]["Domains (qbank)"],
            Json({"NET", "a-long-name-49", nullptr, "Title 49"}));
  EXPECT_THAT(project.run("qimport a.xlsx -o other").out, Not(HasSubstr("passed over")));
}

TEST_F(InOpenpyxl, NoListGivesAKeyAway) {
  write_export_bank(project);
  ASSERT_EQ(project.run("qexport -f xlsx --no-answers -o a.xlsx").status, 0);
  const Json lists = read_workbook()["lists"];
  ASSERT_EQ(lists.size(), 1);
  EXPECT_EQ(lists["answer"]["choices"], Json({"A", "B", "C", "D", "E"}));
}

TEST_F(InOpenpyxl, ATableMayHaveNumbersAndFurtherSheets) {
  const std::vector<exporting::Spreadsheet> sheets = {
      {"Marks & grades",
       {{"name", {"-1", "007", "Ann", "Bo"}},
        {.name = "score", .cells = {"-0.50", "12", "007"}, .has_numbers = true}}},
      {"Notes", {{"note", {"Late"}}}}};
  project.write("a.xlsx", exporting::xlsx_bytes(sheets));
  const Json read = read_workbook();
  EXPECT_EQ(read["rows"].dump(),
            R"([["name","score"],["-1",-0.5],["007",12],["Ann","007"],["Bo",""]])");
  EXPECT_EQ(read["types"], Json({"n0", "n0.00", "s@"}));
  EXPECT_EQ(read["last_rows"]["Notes"], Json({"Late"}));
  EXPECT_EQ(exporting::csv_bytes(sheets[0]),
            "\uFEFFname,score\r\n'-1,-0.50\r\n007,12\r\nAnn,007\r\nBo,\r\n");
}

TEST(SheetExport, WithoutAnswersNoColumnGivesOneAway) {
  const Project project;
  project.write("bank/a.yaml",
                "{id: a, stem: 'Why?', explanation: So., shuffle: false, options: "
                "[{text: '*p', rationale: No.}, {text: q, correct: true, rationale: Yes.}]}");
  const std::string csv = project.run("qexport -f csv --no-answers").out;
  EXPECT_THAT(csv, testing::StartsWith("\uFEFFid,stem,option_a,option_b,answer,comment,shuffle,"
                                       "markup,qbank_memory,qbank_export\r\n"
                                       "a,Why?,*p,q,,,no,markdown,m1-b"));
  EXPECT_THAT(import_file("a.csv", csv).options(0), ElementsAre("*p", "q"));
  EXPECT_EQ(import_file("a.csv", csv).questions[0]["status"], "draft");
}

TEST(CsvExport, SurvivesARoundTrip) { expect_round_trip("csv", Likeness::kSameText); }
TEST(XlsxExport, SurvivesARoundTrip) { expect_round_trip("xlsx", Likeness::kSameText); }

}  // namespace
}  // namespace qbank::test
