// qimport --update.

#include <fmt/format.h>

#include "helpers/edited_sheet.h"
#include "helpers/errors.h"
#include "import/update/respelling.h"
#include "support/ascii.h"

namespace qbank::test {
namespace {

using testing::AllOf;
using testing::StartsWith;

constexpr std::string_view kCapital = R"(id: cap
domain: cities
stem: What is the capital of France?
options:
  - text: Paris  # Since 987.
    correct: true
    rationale: The government sits there.
  - text: Lyon
    rationale: It lies on the Rhône.
  - text: Nice
    rationale: It is a resort.
)";

class SheetUpdate : public testing::Test {
 protected:
  SheetUpdate() {
    project.write("bank/blueprint.yaml", R"(code: GEO
title: Geography
domains: [{id: cities, title: Big Cities}, {id: rivers, title: Long Rivers}]
defaults: {license: CC-BY-4.0}
)");
    project.write("bank/cap.yaml", kCapital);
  }

  EditedSheet exported(const std::string& flags = {}) const {
    return EditedSheet::exported(project, flags);
  }

  std::string file(const std::string& name = "cap") const {
    return project.read("bank/" + name + ".yaml");
  }

  void edit_bank(std::string_view from, std::string_view to) const {
    ASSERT_THAT(file(), HasSubstr(std::string(from)));
    project.write("bank/cap.yaml", replace_all(file(), from, to));
  }

  static std::string capital_with(std::string_view from, std::string_view to) {
    return replace_all(kCapital, from, to);
  }

  // In the order of the file, with a star before each key.
  Lines options() const {
    Lines texts;
    const std::string text = file();
    for (const std::string_view line : split(text, '\n')) {
      if (line.starts_with("  - text: "))
        texts.emplace_back(line.substr(10, line.find("  #") - 10));
      if (line == "    correct: true") texts.back().insert(0, "*");
    }
    return texts;
  }

  std::string whole_bank() const { return project.run("tail -n +1 bank/*.yaml").out; }

  // Applies it twice, and returns the first report.
  std::string merge(const EditedSheet& sheet, int status = 0, const std::string& flags = {}) const {
    const Outcome first = sheet.update(project, flags);
    EXPECT_EQ(first.status, status) << first.out << first.err;
    EXPECT_EQ(first.err, "");
    const std::string once = whole_bank();
    const Outcome second = sheet.update(project, flags);
    EXPECT_EQ(second.status, status) << second.out;
    EXPECT_THAT(second.out, HasSubstr(": 0 questions changed"));
    EXPECT_EQ(whole_bank(), once);
    return first.out;
  }

  void expect_left_alone(const EditedSheet& sheet, const std::string& words, int status = 1) const {
    const std::string before = whole_bank();
    EXPECT_THAT(merge(sheet, status), HasSubstr(words));
    EXPECT_EQ(whole_bank(), before);
  }

  static void set_key(EditedSheet& sheet, std::string_view text) {
    sheet.cell("cap", "key") = sheet.letter("cap", text);
  }

  // As a sheet of version 0.1.0.
  static EditedSheet forgetful(EditedSheet sheet) {
    sheet.remove_column("qbank_memory");
    return sheet;
  }

  Project project;
};

TEST_F(SheetUpdate, EachSideKeepsWhatOnlyItChanged) {
  EditedSheet sheet = exported();
  sheet.cell("cap", "domain") = "long rivers";
  sheet.cell("cap", "status") = "Draft";
  sheet.cell("cap", "tags") = "europe;capitals";
  sheet.beside("cap", "Nice") = "Cannes";
  edit_bank("the capital", "the chief city");
  EXPECT_THAT(merge(sheet), HasSubstr("domain: 'cities' is now 'rivers'"));
  EXPECT_THAT(file(), AllOf(StartsWith("id: cap\nstatus: draft\ndomain: rivers\ntags:"),
                            HasSubstr("the chief city"), HasSubstr("Paris  # Since 987."),
                            Not(HasSubstr("license")), Not(HasSubstr("exam"))));
  EXPECT_THAT(options(), ElementsAre("*Paris", "Lyon", "Cannes"));
  EXPECT_EQ(project.bundle("bank --status draft")["questions"][0]["tags"],
            Json({"europe", "capitals"}));
}

TEST_F(SheetUpdate, AConflictShowsBothValuesAndTheRestIsApplied) {
  EditedSheet sheet = exported();
  sheet.cell("cap", "stem") = "Name the capital of France.";
  sheet.beside("cap", "Nice", "rationale") = "It is by the sea.";
  edit_bank("the capital", "the seat");
  EXPECT_THAT(merge(sheet, 1), HasSubstr("review.csv:2: conflict: cap (bank/cap.yaml:3): stem\n"
                                         "  bank:  What is the seat of France?\n"
                                         "  sheet: Name the capital of France.\n"));
  EXPECT_THAT(file(), AllOf(HasSubstr("the seat"), HasSubstr("by the sea")));
  merge(sheet, 0, "--prefer-sheet");
  EXPECT_THAT(file(), HasSubstr("Name the capital"));
}

TEST_F(SheetUpdate, AKeyFollowsItsOptionAndIsListedFirst) {
  project.write("bank/a.yaml", question("Is water wet?", "id: a\ndomain: cities\n"));
  EditedSheet sheet = exported();
  sheet.cell("a", "explanation") = "It is.";
  set_key(sheet, "Nice");
  const std::string nice = "  - text: Nice\n    rationale: It is a resort.\n";
  edit_bank(nice, "");
  edit_bank("options:\n", "options:\n" + nice);
  EXPECT_THAT(merge(sheet), StartsWith("review.csv:3: new key: cap (bank/cap.yaml:3)\n"
                                       "  was: Paris\n  now: Nice\n"));
  EXPECT_THAT(options(), ElementsAre("*Nice", "Paris", "Lyon"));
}

TEST_F(SheetUpdate, AKeyDoesNotLandOnAnOptionThatReplacedItsOwn) {
  EditedSheet sheet = exported();
  set_key(sheet, "Nice");
  edit_bank("Nice", "Brest");
  expect_left_alone(sheet, "key\n  bank:  Paris\n  sheet: Nice\n");
}

TEST_F(SheetUpdate, AKeyChosenForAnotherStemOrExhibitIsAConflict) {
  project.write("bank/cap.yaml", file() + "exhibits: [{text: FR}]\n");
  EditedSheet sheet = exported();
  set_key(sheet, "Nice");
  edit_bank("text: FR", "text: DE");
  expect_left_alone(sheet, "before the bank changed the exhibit");
  edit_bank("text: DE", "text: FR");
  edit_bank("is the capital", "is not the capital");
  expect_left_alone(sheet, "key\n  bank:  Paris\n  sheet: Nice\n");
  EXPECT_THAT(merge(sheet, 0, "--prefer-sheet"), HasSubstr("check the key"));
  EXPECT_THAT(options(), ElementsAre("Paris", "Lyon", "*Nice"));
  expect_left_alone(sheet, "0 in conflict", 0);
}

TEST_F(SheetUpdate, AStemOrExhibitWrittenForAnotherKeyIsAConflict) {
  EditedSheet sheet = exported();
  EditedSheet other = sheet;
  set_key(other, "Lyon");
  EXPECT_THAT(merge(other), HasSubstr("its key has moved, but its rationales have not"));
  sheet.cell("cap", "exhibit") = "FR";
  sheet.cell("cap", "caption") = "A code";
  expect_left_alone(sheet, "another key than the bank's, 'Lyon'");
  sheet.cell("cap", "stem") = "Where is the Louvre?";
  expect_left_alone(sheet, "  sheet: Where is the Louvre?\n");
  set_key(sheet, "Lyon");
  merge(sheet);
  EXPECT_THAT(file(), AllOf(HasSubstr("Louvre"), HasSubstr("A code")));
}

TEST_F(SheetUpdate, AStemWaitsForTheKeyThatCameWithIt) {
  EditedSheet sheet = exported();
  sheet.cell("cap", "stem") = "Which city is by the sea?";
  set_key(sheet, "Nice");
  edit_bank("Nice", "Dijon");
  expect_left_alone(sheet, "  sheet: Which city is by the sea?\n");
}

TEST_F(SheetUpdate, ARationaleWrittenForAnotherKeyIsTakenWithAWarning) {
  EditedSheet sheet = exported();
  EditedSheet other = sheet;
  set_key(other, "Lyon");
  merge(other);
  sheet.beside("cap", "Paris", "rationale") = "Quite so.";
  EXPECT_THAT(merge(sheet), HasSubstr("another key than the bank's"));
  EXPECT_THAT(file(), HasSubstr("Quite so."));
}

TEST_F(SheetUpdate, CellsThatSlidIntoOtherRowsAreLeftAlone) {
  for (const std::string id : {"a", "b", "c"})
    project.write(fmt::format("bank/{}.yaml", id),
                  question(fmt::format("Is {}{} wet?", id, id), fmt::format("id: {}\n", id)));
  EditedSheet sheet = exported();
  for (std::size_t row = 1; row < 4; ++row)
    std::swap(sheet.cell(row, "stem"), sheet.cell(row + 1, "stem"));
  expect_left_alone(sheet, "the stem of row 3 now stands in row 2");
  EXPECT_THAT(merge(sheet, 1, "--prefer-sheet"), HasSubstr("4 left alone"));
}

TEST_F(SheetUpdate, AnEditUnderARenamedHeadingIsNoComment) {
  project.write("bank/a.yaml", question("Is water wet?", "id: a\n"));
  project.write("bank/b.yaml", question("Is ice cold?", "id: b\n"));
  EditedSheet sheet = exported();
  set_key(sheet, "Nice");
  for (const char* id : {"a", "b", "cap"}) sheet.cell(id, "Fine?") = "yes";
  sheet.cell(0, "key") = "Correct answer";
  expect_left_alone(sheet, "under 'Correct answer', which seems to be the column 'key'");
  EXPECT_THAT(merge(sheet, 1), AllOf(HasSubstr("1 left alone"), HasSubstr("a: Fine?: yes"),
                                     Not(HasSubstr("a: Correct answer"))));
}

TEST_F(SheetUpdate, AnIdThatWasTakenForANumberStillFindsItsQuestion) {
  edit_bank("id: cap", "id: 7432015e82891077");
  EditedSheet sheet = exported();
  for (const std::string shown : {"#NUM!", "1.79769313486232E+308", "1,80E+308", "INF"}) {
    sheet.cell(1, "id") = shown;
    sheet.cell(1, "title") = "Shown as " + shown;
    merge(sheet, 0, "--prefer-sheet");
    EXPECT_THAT(file(), AllOf(StartsWith("id: 7432015e82891077\n"), HasSubstr("as " + shown)));
  }
}

TEST_F(SheetUpdate, TheReportShowsLineBreaksAndSaysWhyOptionsMove) {
  EditedSheet sheet = exported();
  sheet.cell("cap", "stem") = "What is the capital\nof France?";
  sheet.cell("cap", "comment") = "One.\r\nTwo.";
  EXPECT_THAT(merge(sheet), AllOf(HasSubstr("stem: only its spaces or line breaks"),
                                  HasSubstr("cap: One.\n         Two.\n")));
  edit_bank("  - text: Lyon\n    rationale: It lies on the Rhône.\n", "");
  project.write("bank/cap.yaml", file() + "  - text: Lyon\n    rationale: It lies on the Rhône.\n");
  sheet.cell("cap", "explanation") = "Option B is wrong.";
  EXPECT_THAT(merge(sheet), HasSubstr("so the options take the sheet's order"));
}

TEST_F(SheetUpdate, OptionsAreAddedBeforeAPinnedOneAndRemoved) {
  project.write("bank/cap.yaml", file() + "  - text: None of the above\n    rationale: One is.\n");
  EditedSheet sheet = exported();
  sheet.beside("cap", "Lyon") = "";
  sheet.cell("cap", "option_e") = "Lille";
  sheet.cell("cap", "rationale_e") = "It is in the north.";
  merge(sheet);
  EXPECT_THAT(options(), ElementsAre("*Paris", "Nice", "Lille", "None of the above"));
  EXPECT_THAT(file(), Not(HasSubstr("pin")));
}

TEST_F(SheetUpdate, MovedTextsWithoutTheirKeyOrRationalesAreAConflict) {
  EditedSheet sheet = exported();
  std::swap(sheet.beside("cap", "Nice"), sheet.beside("cap", "Lyon"));
  expect_left_alone(sheet, "their rationales were not");
  sheet = exported();
  std::swap(sheet.beside("cap", "Paris", "rationale"), sheet.beside("cap", "Lyon", "rationale"));
  std::swap(sheet.beside("cap", "Paris"), sheet.beside("cap", "Lyon"));
  expect_left_alone(sheet, "its key was not");
  set_key(sheet, "Paris");
  expect_left_alone(sheet, "the bank's order stays", 0);
}

TEST_F(SheetUpdate, LettersInATextKeepTheirMeaning) {
  EditedSheet sheet = exported();
  ASSERT_EQ(sheet.letter("cap", "Lyon"), "b");
  project.write("bank/cap.yaml",
                capital_with("  - text: Lyon\n    rationale: It lies on the Rhône.\n", "") +
                    "  - text: Lyon\n    rationale: It lies on the Rhône.\n");
  sheet.cell("cap", "explanation") = "Option B is wrong, though it is large.";
  merge(sheet);
  EXPECT_THAT(options(), ElementsAre("*Paris", "Lyon", "Nice"));

  edit_bank("Option B", "Option C");
  sheet = exported();
  sheet.beside("cap", "Lyon") = "";
  sheet.cell("cap", "option_d") = "Lille";
  expect_left_alone(sheet, "would have other letters");
}

TEST_F(SheetUpdate, AMergeThatIsNoValidQuestionIsLeftAlone) {
  const std::vector<std::array<std::string, 3>> cases = {
      {"key", "A, B", "several keys"},
      {"key", "", "no key"},
      {"key", "D", "names an empty option"},
      {"key", "Lyon", "is not letters"},
      {"domain", "lakes", "the domain 'lakes' is not in"},
      {"option_b", "Paris", "repeats the option 'Paris'"},
      {"status", "approved", "'approved' (write "},
      {"stem", "", "stem"},
      {"image", "map.png", "'map.png' is missing"},
      {"meta", "{", "cannot be read"}};
  for (const auto& [column, value, words] : cases) {
    EditedSheet sheet = exported();
    sheet.cell("cap", "explanation") = "It has long been.";
    sheet.cell("cap", column) = value;
    expect_left_alone(sheet, words);
  }
}

TEST_F(SheetUpdate, ARefusedRowDoesNotHoldUpItsFile) {
  project.write("bank/cap.yaml", file() + "---\n" + question("Is water wet?", "id: a\n"));
  EditedSheet sheet = exported();
  sheet.cell("cap", "key") = "";
  sheet.cell("a", "key") = "A, B";
  sheet.cell("a", "type") = "multiple";
  merge(sheet, 1);
  EXPECT_THAT(file(), AllOf(StartsWith(std::string(kCapital)), HasSubstr("type: multiple")));
}

TEST_F(SheetUpdate, CommentsAreShownAndNeverWritten) {
  EditedSheet sheet = exported();
  sheet.cell("cap", "comment") = "Too easy.";
  sheet.cell("cap", "Status") = "Zrejected";
  sheet.cell("cap", "findings") = "Zfinding";
  const std::size_t row = sheet.add_row();
  sheet.cell(row, "stem") = "Which river flows through Paris?";
  sheet.cell(row, "option_a") = "Seine";
  sheet.cell(row, "option_b") = "Loire";
  sheet.cell(row, "key") = "A";
  sheet.cell(row, "Feedback") = "Zmine";
  sheet.cell(sheet.add_row(), "comment") = "Zoverall";
  EXPECT_THAT(merge(sheet), AllOf(HasSubstr("review.csv:2: comment: cap: Too easy.\n"),
                                  HasSubstr("comment: cap: Status: Zrejected\n"),
                                  HasSubstr("review.csv:3: comment: Feedback: Zmine\n"),
                                  HasSubstr("Zoverall"), HasSubstr("1 imported,")));
  EXPECT_THAT(project.run("qimport review.csv -o other").out,
              AllOf(HasSubstr("Too easy."), HasSubstr("Zmine"), HasSubstr("2 imported,")));
  EXPECT_EQ(project.run("grep -rE 'Z[a-z]|Too easy|m1-|meta|draft' bank other").out, "");
}

TEST_F(SheetUpdate, SortedAndDeletedRowsAndColumnsChangeNothing) {
  project.write("bank/a.yaml", question("Is water wet?", "id: a\ntags: [x]\n"));
  project.write("bank/b.yaml", question("Is ice cold?", "id: b\n"));
  for (const char* column : {"id", "key", "option_c", "rationale_b", "tags", "qbank_export"}) {
    EditedSheet sheet = exported();
    sheet.rows.erase(sheet.rows.begin() + static_cast<std::ptrdiff_t>(sheet.row("b")));
    std::swap(sheet.rows[1], sheet.rows[2]);
    sheet.cell("cap", "title") = column;
    sheet.remove_column(column);
    const std::string before = whole_bank();
    merge(sheet);
    edit_bank(std::string("title: ") + column + '\n', "");
    EXPECT_EQ(whole_bank(), before) << column;
  }
}

TEST_F(SheetUpdate, AColumnOfKeysThatWasSortedOrHasSlippedIsLeftAlone) {
  const std::string keys = "ynnyynynnnyynyyn";
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const std::string id = std::to_string(100 + i);
    const auto keyed = keys[i] == 'y' ? question : question_keyed_no;
    project.write(
        fmt::format("bank/{}.yaml", id),
        keyed(fmt::format("Is {} lucky?", id), fmt::format("id: q{}\ndomain: rivers\n", id)));
  }
  const auto rearranged = [&](const std::function<void(Lines&)>& rearrange) {
    EditedSheet sheet = exported("--domain rivers");
    Lines column;
    for (std::size_t row = 1; row <= keys.size(); ++row) column.push_back(sheet.cell(row, "key"));
    rearrange(column);
    for (std::size_t row = 1; row <= keys.size(); ++row) sheet.cell(row, "key") = column[row - 1];
    return sheet;
  };
  const EditedSheet sorted = rearranged([](Lines& column) { std::ranges::sort(column); });
  expect_left_alone(sorted, "the keys around it have changed places");
  expect_left_alone(rearranged([](Lines& column) {
                      column.erase(column.begin() + 2);
                      column.emplace_back();
                    }),
                    "the keys around it have changed places");
  EXPECT_THAT(merge(sorted, 0, "--prefer-sheet"), HasSubstr("(8 keys)"));
  EXPECT_THAT(merge(rearranged([](Lines& column) { std::ranges::fill(column, "A"); })),
              HasSubstr("(8 keys)"));
}

TEST_F(SheetUpdate, WhatASpreadsheetDoesIsNoEdit) {
  project.write("bank/cap.yaml", R"(id: "007"
stem: "Which is\nthe newest?"
options:
  - {text: "3.10", correct: true, rationale: "'tis so"}
  - {text: "3.1", rationale: "=1+1"}
  - {text: 3-4, rationale: "True"}
review: {by: Ana, date: 2026-03-14}
)");
  EditedSheet sheet = exported();
  const std::map<std::string, std::string> shown = {
      {"007", "7"},           {"3.10", "3.1"},
      {"''tis so", "tis so"}, {"'=1+1", "2"},
      {"3-4", "4-Mar"},       {"2026-03-14", "3/14/2026"},
      {"True", "TRUE"},       {"Which is\nthe newest?", " Which is\r\nthe newest? "}};
  for (std::string& cell : sheet.rows[1]) cell = shown.contains(cell) ? shown.at(cell) : cell;
  expect_left_alone(sheet, "shows '3.1', as a spreadsheet may respell '3.10'", 0);
  sheet.beside("7", "4-Mar") = "5-Jun";
  expect_left_alone(sheet, "type it as text");
  sheet.beside("7", "5-Jun") = "3-5";
  merge(sheet);
  EXPECT_THAT(file(), AllOf(HasSubstr("3-5"), HasSubstr("\"3.10\", correct")));
}

TEST(SheetRespelling, ValuesAreToldFromEdits) {
  using Pairs = std::vector<std::pair<std::string, std::string>>;
  const Pairs converted = {{"1.50", "1.5"},        {"1,000", "1000"},
                           {"1.5", "1,5"},         {"5%", "5.00%"},
                           {"$5", "$5.00"},        {"1e5", "1.00E+05"},
                           {"(5)", "-5"},          {"+5", "5"},
                           {"1/2", "01/02/27"},    {"10:30", "10:30:00 AM"},
                           {"May 2020", "May-20"}, {"1.2", "01. Feb"},
                           {"-x", "#NAME?"},       {"false", "FALSCH"},
                           {".5", "0.5"},          {"123456789012", "1.23457E+11"}};
  for (const auto& [text, shown] : converted)
    EXPECT_TRUE(importing::may_be_converted(text, shown)) << text;
  const Pairs edited = {{"100", "1000"},     {"1.5", "15"},
                        {"1.5", "1.50"},     {"5%", "5"},
                        {"-5", "5"},         {"3-4", "4-3"},
                        {"10:30", "11:30"},  {"True", "FALSE"},
                        {"1, 2", "1, 2, 3"}, {"5 days", "5:00"},
                        {"May 5", "June 5"}, {"2020-01-05", "2020-01-06"},
                        {"3.14159", "3.14"}, {"10.0.0.1", "10.0.0.1/24"}};
  for (const auto& [text, shown] : edited)
    EXPECT_FALSE(importing::may_be_converted(text, shown)) << text;
}

TEST_F(SheetUpdate, ALegacyCodePageLosesNoCharacter) {
  edit_bank("It is a resort.", "Its size ≥ that of 🗼🗾.");
  const std::string before = file();
  EditedSheet sheet = exported();
  const auto save = [&](const std::string& flags) {
    const std::string narrow = replace_all(replace_all(sheet.csv(""), "≥", "?"), "🗼🗾", "??");
    project.write("review.csv", replace_all(replace_all(narrow, "ô", "\xF4"), "é", "\xE9"));
    return project.run("qimport review.csv -o bank --update " + flags);
  };
  EXPECT_THAT(save("").out, AllOf(HasSubstr("have become '?'"), HasSubstr("0 left alone")));
  sheet.beside("cap", "Nice", "rationale") += " Or not.";
  EXPECT_THAT(save("--encoding windows-1252").out, HasSubstr("may have lost characters"));
  sheet = exported();
  sheet.beside("cap", "Nice") = "Orléans";
  EXPECT_THAT(save("").out, HasSubstr("name its --encoding"));
  EXPECT_EQ(file(), before);
  EXPECT_EQ(save("--encoding windows-1252").status, 0);
  EXPECT_EQ(file(), replace_all(before, "Nice", "Orléans"));
}

TEST_F(SheetUpdate, ACopiedRowIsNewOnlyWithoutItsId) {
  project.write("bank/cap.yaml", file() + "review: {by: Ana, date: 2026-03}\n");
  EditedSheet sheet = exported();
  const std::size_t copy = sheet.add_row(sheet.rows[1]);
  expect_left_alone(sheet, "0 new", 0);
  sheet.cell(copy, "stem") = "Where is the Louvre?";
  expect_left_alone(sheet, "review.csv:3 is the same question");
  sheet.cell(copy, "id") = "louvre";
  EXPECT_THAT(merge(sheet), HasSubstr("1 imported"));
  EXPECT_THAT(project.run("cat bank/*louvre.yaml").out,
              AllOf(StartsWith("id: louvre\n"), Not(HasSubstr("Ana"))));
}

TEST_F(SheetUpdate, AnEditedIdOrALostQuestionIsReported) {
  project.write("bank/a.yaml", question("Is water wet?", "id: a\n"));
  EditedSheet sheet = exported();
  std::swap(sheet.cell(1, "id"), sheet.cell(2, "id"));
  expect_left_alone(sheet, "its id is not the one that it was exported with, 'cap'");
  sheet = exported();
  project.run("rm bank/a.yaml");
  expect_left_alone(sheet, "the bank no longer has its id", 0);
  sheet.cell("a", "stem") = "Is water dry?";
  expect_left_alone(sheet, "no question of the bank has its id");
}

TEST_F(SheetUpdate, AQuestionWithoutAnIdKeepsItsHashAsOne) {
  edit_bank("id: cap\n", "");
  EditedSheet sheet = exported();
  const std::string hash = sheet.cell(1, "id");
  sheet.cell(1, "explanation") = "It has long been.";
  merge(sheet);
  EXPECT_THAT(file(), StartsWith("domain:"));
  sheet.beside(hash, "Nice") = "Cannes";
  merge(sheet);
  EXPECT_EQ(project.bundle("bank")["questions"][0]["id"], hash);
}

TEST_F(SheetUpdate, AQuestionWithoutAnIdIsFoundAfterAnEditInTheBank) {
  edit_bank("id: cap\n", "");
  EditedSheet sheet = exported();
  sheet.beside(sheet.cell(1, "id"), "Nice") = "Cannes";
  edit_bank("the capital", "the seat");
  edit_bank("Lyon", "Arles");
  expect_left_alone(sheet, "write 'id: " + sheet.cell(1, "id") + "' in it");
  edit_bank("Arles", "Lyon");
  EXPECT_THAT(merge(sheet), HasSubstr("it is taken to be bank/cap.yaml:2"));
  EXPECT_THAT(options(), ElementsAre("*Paris", "Lyon", "Cannes"));
}

TEST_F(SheetUpdate, ASheetWithoutAnswersNeitherTellsNorWipesThem) {
  EditedSheet sheet = exported("--no-answers");
  project.write("bank/cap.yaml", replace_all(capital_with("    correct: true\n", ""), "a resort.",
                                             "the one.\n    correct: true\nexplanation: So."));
  EXPECT_EQ(exported("--no-answers").rows, sheet.rows);
  sheet.cell("cap", "answer") = "B";
  sheet.cell("cap", "key") = "";
  sheet.cell("cap", "explanation") = "";
  sheet.beside("cap", "Lyon") = "Lille";
  merge(sheet);
  EXPECT_THAT(options(), ElementsAre("Paris", "Lille", "*Nice"));
  EXPECT_THAT(file(), AllOf(HasSubstr("explanation: So."), HasSubstr("the Rhône")));
  sheet.beside("cap", "Nice") = "Bordeaux";
  expect_left_alone(sheet, "key\n  bank:  Nice\n  sheet: Bordeaux\n");
}

TEST_F(SheetUpdate, ASheetThatRemembersNothingHasOnlyConflicts) {
  EditedSheet sheet = forgetful(exported());
  expect_left_alone(sheet, "0 in conflict", 0);
  set_key(sheet, "Nice");
  sheet.beside("cap", "Lyon") = "Lille";
  expect_left_alone(sheet, "key\n  bank:  Paris\n  sheet: Nice\n");
  merge(sheet, 0, "--prefer-sheet");
  EXPECT_THAT(options(), ElementsAre("Paris", "Lille", "*Nice"));
  expect_left_alone(sheet, "0 in conflict", 0);
}

TEST_F(SheetUpdate, ADamagedMemoryIsNotTrusted) {
  EditedSheet sheet = exported();
  sheet.cell("cap", "title") = "France";
  sheet.cell("cap", "qbank_memory")[5] ^= 1;
  expect_left_alone(sheet, "qbank_memory was changed");
  sheet.cell("cap", "qbank_memory") = "m2-abc";
  expect_left_alone(sheet, "a later version");
}

TEST_F(SheetUpdate, ExhibitsAreEditedAddedAndRemoved) {
  project.write("bank/cap.yaml", file() + "exhibits:\n  - text: one\n  - text: \"  two\"\n");
  EditedSheet sheet = exported();
  sheet.cell("cap", "exhibit") = "";
  sheet.cell("cap", "exhibit_2") = "two";
  sheet.cell("cap", "caption_2") = "Second";
  sheet.cell("cap", "exhibit_4") = "four";
  merge(sheet);
  const Json exhibits = project.bundle("bank")["questions"][0]["exhibits"];
  EXPECT_THAT(each(exhibits, "text"), ElementsAre("  two", "four"));
  EXPECT_EQ(exhibits[0]["caption"], "Second");
}

TEST_F(SheetUpdate, WhatIsInheritedIsNotWrittenAndWhatFallsBehindIsTold) {
  project.write("bank/cap.yaml", file() + "difficulty: easy\nreview: {by: Ana, date: 2026-03}\n");
  const std::string spanish = replace_all(
      capital_with("id: cap\ndomain: cities\n", "id: es\nlanguage: es\ntranslation: {of: cap}\n"),
      "What is the capital of France?", "¿Cuál es la capital?");
  project.write("bank/es.yaml", spanish);
  EditedSheet sheet = exported();
  set_key(sheet, "Lyon");
  sheet.cell("cap", "difficulty") = "hard";
  sheet.cell("cap", "license") = "";
  sheet.cell("es", "trap") = "Lyon es grande.";
  EXPECT_THAT(merge(sheet), AllOf(HasSubstr("its translation is now out of step: bank/es.yaml:4"),
                                  HasSubstr("its review by Ana no longer holds"),
                                  HasSubstr("its license stays 'CC-BY-4.0'")));
  EXPECT_EQ(file("es"), spanish + "trap: Lyon es grande.\n");
}

TEST_F(SheetUpdate, ADryRunShowsTheDiffAndAPlainImportPointsHere) {
  EditedSheet sheet = exported();
  project.write("review.csv", sheet.csv());
  EXPECT_THAT(project.run("qimport review.csv -o bank").out, Not(HasSubstr("--update")));
  sheet.cell("cap", "difficulty") = "hard";
  EXPECT_THAT(sheet.update(project, "--dry-run").out, HasSubstr("\n+difficulty: hard\n"));
  EXPECT_EQ(sheet.update(project, "--dry-run --report -").json()["update"]["rows"][0]["changes"],
            Json::parse(R"([{"field": "difficulty", "bank": "", "sheet": "hard"}])"));
  EXPECT_THAT(project.run("qimport review.csv -o bank").out, HasSubstr("add --update"));
  EXPECT_EQ(file(), kCapital);
}

TEST_F(SheetUpdate, ItTakesOneSheetOfOursAndABank) {
  project.write("review.csv", exported().csv());
  project.write("other.csv", "Question,A,B,Answer\nWhy?,x,y,A\n");
  expect_trouble(project, "qimport other.csv -o bank --update", "is no sheet from qexport");
  expect_trouble(project, "qimport review.csv other.csv -o bank --update", "takes one sheet");
  expect_trouble(project, "qimport review.csv -o none --update", "names the bank");
  expect_trouble(project, "qimport review.csv -o bank --prefer-sheet", "--update");
}

TEST(FrozenSheet, ItsMemoryStillTellsWhoChangedWhat) {
  const Project project;
  const std::string frozen = read_source_file("tests/frozen/sheet-with-memory.csv");
  project.write("first.csv", frozen);
  ASSERT_EQ(project.run("qimport first.csv -o bank --single-file").status, 0);
  EXPECT_THAT(project.run("qimport first.csv -o bank").out, Not(HasSubstr("--update")));
  project.write("bank/questions.yaml",
                replace_all(project.read("bank/questions.yaml"), "What is", "Which is"));
  const Outcome outcome = EditedSheet(replace_all(frozen, "Lyon", "Lille")).update(project);
  EXPECT_EQ(outcome.status, 0) << outcome.out;
  EXPECT_THAT(project.read("bank/questions.yaml"),
              AllOf(HasSubstr("Which is the capital"), HasSubstr("text: Lille")));
}

}  // namespace
}  // namespace qbank::test
