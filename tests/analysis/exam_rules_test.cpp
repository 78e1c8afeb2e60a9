#include "analysis/keyed_bank.h"

namespace qbank::test::exam_rules {
namespace {

const std::string kBias = "--select key-position-bias,key-length-bias ";
const std::string kCoverage = "--select blueprint-coverage ";
constexpr std::string_view kHalves =
    "code: T-1\ntitle: Trees\ndomains:\n  - {id: leaf, weight: 50}\n  - {id: root, weight: 50}\n";

Lines said(const Project& project, const std::string& arguments, const char* field = "message") {
  Lines texts;
  for (const Json& finding : project.findings(arguments)) texts.push_back(finding[field]);
  return texts;
}

Lines said_of_bank(const std::string& questions) {
  const Project project;
  project.write("bank/q.yaml", questions);
  return said(project, kBias);
}

// Each question gets these options, turned round by one place more than the one before.
std::string rotating(int count, Lines options, std::string_view fields = {}) {
  static int serial = 0;
  std::string text;
  for (int i = 0; i < count; ++i) {
    text += listed_question(fmt::format("Which fits case {}?", ++serial), options, fields);
    std::rotate(options.begin(), options.begin() + 1, options.end());
  }
  return text;
}

TEST(KeyPositionBias, NeedsEnoughQuestionsToRuleOutLuck) {
  EXPECT_THAT(said_of_bank(keyed_questions("BBBBBB")), IsEmpty());
  // Eight tails of 0.25 to the seventh.
  EXPECT_THAT(said_of_bank(keyed_questions("BBBBBBB")),
              ElementsAre("in the questions without an exam, the key is option B in 7 of 7 "
                          "questions (100%), where chance gives 25% (p = 0.00049)"));
}

TEST(KeyPositionBias, SeesAPositionThatIsAvoided) {
  EXPECT_THAT(said_of_bank(keyed_questions(times_over(12, "ABC"))),
              ElementsAre(HasSubstr("option D only in 0 of 36")));
}

TEST(KeyPositionBias, LeavesASmallEffectAloneHoweverCertain) {
  const Project project;
  project.write("bank/q.yaml", keyed_questions(times_over(1200, "ABCD") + times_over(240, "A")));
  EXPECT_THAT(said(project, kBias), IsEmpty());
  project.write(".qlint.yaml", "rules: {key-position-bias: {min-effect: 3}}");
  EXPECT_THAT(said(project, kBias), ElementsAre(HasSubstr("option A in 1440 of 5040")));
}

TEST(KeyPositionBias, AllowsForOptionCountsKeyCountsPinsAndCopies) {
  EXPECT_THAT(said_of_bank(keyed_questions(times_over(60, "AB"), "", 2) +
                           keyed_questions(times_over(8, "ABCDE"), "", 5)),
              IsEmpty());
  EXPECT_THAT(said_of_bank(rotating(80, {"*oak", "*elm", "*ash", "fir"}, "type: multiple")),
              IsEmpty());
  std::string pinned;
  for (int i = 0; i < 60; ++i) {
    Lines options{"oak", "elm", "ash", "^fir"};
    options[static_cast<std::size_t>(i % 3)].insert(0, "*");
    pinned += listed_question(fmt::format("Tree {}?", i), options);
  }
  EXPECT_THAT(said_of_bank(pinned), IsEmpty());
  EXPECT_THAT(said_of_bank(times_over(20, keyed_questions("A"))), IsEmpty());
}

TEST(KeyPositionBias, JudgesThePublishedQuestionsOfEachExam) {
  EXPECT_THAT(said_of_bank(keyed_questions("AAAA", "exam: X") +
                           keyed_questions("AAAA", "exam: Y\n  also: [{exam: x}, {exam: X}]") +
                           keyed_questions("AAAA", "exam: Y\n  status: draft")),
              ElementsAre(HasSubstr("in X, the key is option A in 8 of 8")));
}

TEST(KeyPositionBias, IsOnTheBlueprintAndSparesRunsOnSomeFiles) {
  const Project project;
  project.write("bank/t/blueprint.yaml", kHalves);
  project.write("bank/t/a.yaml", keyed_questions("CCCCCCCC"));
  project.write("bank/t/b.yaml", keyed_questions("C"));
  project.write("bank/other.yaml", keyed_questions("A"));
  for (const char* path : {"", "bank/t", "bank/t/blueprint.yaml"}) {
    EXPECT_THAT(project.places(kBias + path),
                ElementsAre("bank/t/blueprint.yaml:1:7 key-position-bias"));
  }
  EXPECT_THAT(project.places(kBias + "bank/t/a.yaml"), IsEmpty());
  EXPECT_THAT(project.places(kBias + "bank/other.yaml"), IsEmpty());
}

TEST(KeyPositionBias, HasABaselineEntryThatOutlastsNewQuestionsAndCoversOneExam) {
  const Project project;
  const std::string check = "--select key-position-bias,stale-baseline --baseline known.json";
  project.write("bank/m.yaml", keyed_questions("CCCCCCCC", "exam: X"));
  ASSERT_EQ(project.run("qlint " + kBias + "--write-baseline known.json").status, 0);
  project.write("bank/a.yaml", keyed_questions("CCC", "exam: X"));
  EXPECT_THAT(project.rules(check), IsEmpty());
  project.write("bank/a.yaml", keyed_questions("CCCCCCCC", "exam: W"));
  EXPECT_THAT(said(project, check), ElementsAre(HasSubstr("in W,")));
}

TEST(KeyPositionBias, CanBeIgnoredOnTheQuestionThatItIsShownAt) {
  const Project project;
  project.write("bank/q.yaml",
                keyed_questions("A", "ignore: {key-position-bias: Always shuffled.}") +
                    keyed_questions("AAAAAAA"));
  EXPECT_THAT(project.rules("--select key-position-bias,unused-ignore"), IsEmpty());
}

TEST(KeyLengthBias, SeesLongAndShortKeys) {
  EXPECT_THAT(said_of_bank(rotating(8, {"*sycamore", "oak", "elm", "ash"})),
              ElementsAre(HasSubstr("longest option in 8 of 8 questions (100%), where chance gives "
                                    "25% (p = 3.1e-05)")));
  EXPECT_THAT(said_of_bank(rotating(8, {"*oak", "sycamore", "chestnut", "hawthorn"})),
              ElementsAre(HasSubstr("shortest option in 8 of 8")));
}

TEST(KeyLengthBias, AllowsForTiesSeveralKeysAndDifferencesTooSmallToSee) {
  const Lines tied{"*sycamore", "chestnut", "hawthorn", "oak"};
  EXPECT_THAT(said_of_bank(rotating(24, tied)), IsEmpty());
  EXPECT_THAT(said_of_bank(rotating(28, tied)), ElementsAre(HasSubstr("chance gives 75%")));
  EXPECT_THAT(said_of_bank(rotating(12, {"*sycamore", "*birch", "oak", "elm"}, "type: multiple")),
              ElementsAre(HasSubstr("chance gives 50% (p = 0.00049)")));
  EXPECT_THAT(said_of_bank(rotating(40, {"*False", "True"})), IsEmpty());
}

TEST(BlueprintCoverage, AllowsForRoundingAndSaysWhatToWrite) {
  const Project project;
  project.write("bank/blueprint.yaml", kHalves);
  project.write("bank/a.yaml", keyed_questions("AB", "domain: leaf"));
  project.write("bank/b.yaml", keyed_questions("A", "domain: root"));
  EXPECT_THAT(project.places(kCoverage), IsEmpty());
  project.write("bank/a.yaml", keyed_questions("ABCDABCDA", "domain: leaf"));
  EXPECT_THAT(project.places(kCoverage),
              ElementsAre("bank/blueprint.yaml:4:10 blueprint-coverage",
                          "bank/blueprint.yaml:5:10 blueprint-coverage"));
  EXPECT_EQ(said(project, kCoverage).at(1),
            "the domain 'root' has 1 of 10 questions in T-1 (10%), but its weight is 50%");
  EXPECT_EQ(said(project, kCoverage, "help").at(1), "write 8 more in 'root'");
  EXPECT_THAT(project.places(kCoverage + "bank/a.yaml"), IsEmpty());
  project.write("bank/c.yaml",
                keyed_questions("ABCDABCD", "exam: Z\n  also: [{exam: t-1, domain: Root}]"));
  EXPECT_THAT(project.places(kCoverage), IsEmpty());
}

TEST(BlueprintCoverage, HoldsASmallDomainToItsOwnSize) {
  const Project project;
  project.write("bank/blueprint.yaml",
                "{code: T, title: T, domains: [{id: leaf, weight: 95}, {id: root, weight: 5}]}");
  project.write("bank/a.yaml", keyed_questions(times_over(10, "ABCD"), "domain: leaf"));
  EXPECT_THAT(said(project, kCoverage), ElementsAre(HasSubstr("'root' has 0 of 40")));
}

TEST(BlueprintCoverage, NamesEachObjectiveWithoutAPublishedQuestion) {
  const Project project;
  project.write(
      "exam/blueprint.yaml",
      "{code: T, title: T, domains: [{id: leaf, objectives: [{id: vein}, {id: stalk}]}]}");
  project.write("exam/a.yaml", keyed_questions("A", "objective: vein") +
                                   keyed_questions("B", "objective: stalk\n  status: draft"));
  EXPECT_THAT(said(project, kCoverage + "exam"),
              ElementsAre("the objective 'stalk' of the domain 'leaf' in T has no question"));
  // Outside a bank, nothing says that this file is the whole exam.
  EXPECT_THAT(said(project, kCoverage + "exam/a.yaml"), IsEmpty());
}

}  // namespace
}  // namespace qbank::test::exam_rules
