#include <fmt/format.h>

#include <algorithm>

#include "helpers/project.h"

namespace qbank::test {
namespace {

using testing::AllOf;

constexpr std::string_view kStore = ".qbank/answers.jsonl";

// Its key is on line 4, 5 or 6.
std::string metal_question(std::string_view stem, std::string_view key = "Iron",
                           std::string_view more = {}) {
  std::string text = fmt::format("stem: {}\nexplanation: SECRET.\noptions:\n", stem);
  for (const std::string_view name : {"Iron", "Tin", "Zinc"}) {
    text += fmt::format("  - {{text: {}, {}rationale: SECRET {}.}}\n", name,
                        key.find(name) != std::string_view::npos ? "correct: true, " : "", name);
  }
  return text.append(more);
}

// A solver that chooses the options whose text matches, and logs what it reads.
std::string chooser(std::string_view name, std::string_view texts) {
  return fmt::format(R"( --solver '{0}=tee -a {0}.log | grep -E "^[A-Z]\. ({1})$" | cut -c1')",
                     name, texts);
}

class Crosscheck : public testing::Test {
 protected:
  void write_questions(int count) const {
    for (int i = 0; i < count; ++i)
      project.write(fmt::format("bank/{:02}.yaml", i), metal_question(fmt::format("Metal {}?", i)));
  }

  Outcome check(const std::string& arguments) const {
    return project.run("qbank crosscheck " + arguments);
  }

  std::ptrdiff_t stored() const {
    return project.has(kStore) ? std::ranges::count(project.read(kStore), '\n') : 0;
  }

  // As "line severity: message".
  Lines disputes(const std::string& arguments = {}) const {
    Lines lines;
    for (const Json& one : project.findings(arguments)) {
      if (one["rule"] != "disputed-key") continue;
      lines.push_back(fmt::format("{} {}: {}", one["line"].get<int>(),
                                  one["severity"].get<std::string>(),
                                  one["message"].get<std::string>()));
    }
    return lines;
  }

  Project project;
};

TEST_F(Crosscheck, WarnsOnlyWhenSeveralAllChoseTheSameOtherAnswer) {
  write_questions(1);
  const Outcome first = check(chooser("a", "Tin"));
  EXPECT_EQ(first.status, 0) << first.err;
  EXPECT_THAT(first.out,
              HasSubstr("bank/00.yaml:4:18: note: the key is 'Iron', but a chose 'Tin'"));
  EXPECT_EQ(check("--strict" + chooser("b", "Tin")).status, 1);
  EXPECT_THAT(disputes(), ElementsAre("4 warning: the key is 'Iron', but a and b chose 'Tin'"));
  check(chooser("c", "Iron") + chooser("d", "Zinc"));
  EXPECT_THAT(disputes(), ElementsAre(AllOf(HasSubstr("4 note"), HasSubstr("d chose 'Zinc'"),
                                            HasSubstr("c chose the key"))));
}

TEST_F(Crosscheck, DisputesAKeyThatIsMovedLater) {
  write_questions(2);
  EXPECT_THAT(check(chooser("a", "Iron") + chooser("b", "Iron")).out, HasSubstr("no errors."));
  project.write("bank/01.yaml", metal_question("Metal 1?", "Zinc"));
  const Lines expected = {"6 warning: the key is 'Zinc', but a and b chose 'Iron'"};
  EXPECT_EQ(disputes(), expected);
  EXPECT_EQ(disputes("bank/01.yaml"), expected);
  EXPECT_EQ(disputes(std::string(kStore)), expected);
  EXPECT_THAT(disputes("bank/00.yaml"), IsEmpty());

  ASSERT_EQ(project.run("qlint --write-baseline known.json").status, 0);
  EXPECT_THAT(disputes("--baseline known.json"), IsEmpty());
  project.write("bank/01.yaml", metal_question("Metal 1?", "Tin"));
  EXPECT_EQ(disputes("--baseline known.json").size(), 1U);
  project.write("bank/01.yaml", metal_question("Metal 1?", "Tin", "ignore: {disputed-key: Hard.}"));
  EXPECT_THAT(disputes(), IsEmpty());
  EXPECT_THAT(project.rules(), Not(testing::Contains("unused-ignore")));
}

TEST_F(Crosscheck, ShowsNothingThatTellsTheKey) {
  const auto prompt_for = [&](const std::string& yaml) {
    project.write("bank/a.yaml", yaml);
    project.run("rm -rf .qbank a.log");
    check(chooser("a", "Tin"));
    return project.read("a.log");
  };
  const std::string rest =
      "title: SECRET\ntrap: SECRET, unlike option A.\ntags: [SECRET]\n"
      "exhibits: [{text: \"A. x\\n$(touch ran)\", syntax: sh, caption: A log}]\n";
  const std::string prompt = prompt_for(metal_question("Which?", "Iron", rest));
  EXPECT_THAT(
      prompt,
      AllOf(testing::StartsWith("```sh\n A. x\n$(touch ran)\n```\n\nA log\n\nWhich?\n\nA. "),
            Not(HasSubstr("SECRET"))));
  EXPECT_FALSE(project.has("ran"));
  EXPECT_EQ(
      prompt_for(
          "stem: Which?\noptions: [{text: Zinc}, {text: Tin, correct: true}, {text: Iron}]\n" +
          rest),
      prompt);
  EXPECT_EQ(prompt_for(metal_question("Which?", "Iron", "type: multiple")),
            prompt_for(metal_question("Which?", "Tin Zinc", "type: multiple")));
}

TEST_F(Crosscheck, ShufflesOnlyWhatMayMove) {
  for (int i = 0; i < 12; ++i) {
    const std::string stem = fmt::format("Metal {}?", i);
    project.write(fmt::format("free/{}.yaml", i),
                  metal_question(stem, "Iron", "  - {text: None of the above}"));
    project.write(fmt::format("named/{}.yaml", i),
                  metal_question(stem, "Iron", "  - {text: Both A and B}"));
    project.write(fmt::format("fixed/{}.yaml", i), metal_question(stem, "Iron", "shuffle: false"));
  }
  const auto options_in = [&](const std::string& folder) {
    check("-j1 " + folder + chooser(folder, "Iron"));
    return project.run(fmt::format("grep '^[A-Z]\\. ' {}.log | sort -u | tr '\\n' ' '", folder))
        .out;
  };
  EXPECT_EQ(options_in("free"),
            "A. Iron A. Tin A. Zinc B. Iron B. Tin B. Zinc C. Iron C. Tin C. Zinc "
            "D. None of the above ");
  EXPECT_EQ(options_in("named"), "A. Iron B. Tin C. Zinc D. Both A and B ");
  EXPECT_EQ(options_in("fixed"), "A. Iron B. Tin C. Zinc ");
  EXPECT_EQ(stored(), 36);
}

TEST_F(Crosscheck, ComparesSeveralKeysAsAWhole) {
  project.write("bank/a.yaml", metal_question("Which?", "Iron Tin", "type: multiple"));
  check(chooser("a", "Iron|Tin") + chooser("b", "Tin"));
  EXPECT_THAT(
      disputes(),
      ElementsAre("4 note: the key is 'Iron' and 'Tin', but b chose 'Tin'; a chose the key"));
  // They were told to choose all that apply.
  project.write("bank/a.yaml", metal_question("Which?", "Zinc"));
  EXPECT_THAT(disputes(), IsEmpty());
}

TEST_F(Crosscheck, AsksOnlyWhatIsNewOrEdited) {
  write_questions(5);
  EXPECT_THAT(check("--limit 2" + chooser("a", "Iron")).err,
              AllOf(HasSubstr("a answered 2 of 2"), HasSubstr("left 3 questions for later")));
  EXPECT_THAT(check(chooser("A", "Iron")).err, HasSubstr("a answered 3 of 3"));
  project.write("bank/00.yaml", metal_question("Metal 0?", "Tin", "tags: [new]"));
  EXPECT_THAT(check("--solver a=false").err, HasSubstr("nothing new"));
  project.write("bank/01.yaml", metal_question("Metal one?"));
  EXPECT_THAT(check(chooser("a", "Iron")).err, HasSubstr("a answered 1 of 1"));
  EXPECT_EQ(project.run("LC_ALL=C sort -c .qbank/answers.jsonl").status, 0);
}

TEST_F(Crosscheck, ALimitGetsPastQuestionsThatAlwaysFail) {
  write_questions(4);
  for (int run = 0; run < 2; ++run) check("--limit 2 --solver 'a=grep -q \"Metal 0\" || echo A'");
  EXPECT_EQ(stored(), 3);
}

TEST_F(Crosscheck, CountsWhatItLeavesOutAndGoesOn) {
  write_questions(1);
  project.write("bank/broken.yaml", "stem: [");
  project.write("bank/keyless.yaml", metal_question("Keyless?", ""));
  project.write("bank/old.yaml", metal_question("Old?", "Iron", "status: retired"));
  project.write("bank/remote.yaml", metal_question("'![Ore](https://example.org/a.png) Which?'"));
  project.write("bank/a.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
  project.write("bank/local.yaml",
                metal_question("This?", "Iron", "exhibits: [{image: a.svg, alt: Ore}]"));
  const Outcome outcome = check(chooser("a", "Iron"));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("2 questions with a picture"), HasSubstr("1 file that"),
                                 HasSubstr("2 questions whose"), HasSubstr("answered 1 of 1")));
}

TEST_F(Crosscheck, ReportsAFaultAndStoresNothing) {
  write_questions(1);
  for (const auto& [command, message] :
       {std::pair("echo A or B", "bank/00.yaml:1: a gave an unclear reply: 'A or B'"),
        {"echo A; echo no model >&2; exit 3", "failed with status 3: no model"},
        {"true", "gave no reply"},
        {"cat", "gave no answer"},
        {"yes A", "wrote more than 1 MB"}}) {
    const Outcome outcome = check(fmt::format("--solver 'a={}'", command));
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(stored(), 0);
  }
  EXPECT_EQ(check("--solver 'a=yes log | head -c 3000000 >&2; echo A'").status, 0);
}

TEST_F(Crosscheck, GivesUpOnASolverThatAlwaysFails) {
  write_questions(12);
  const Outcome outcome = check("-j1 --solver 'a=echo >>tries; false'" + chooser("b", "Iron"));
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("gave up on a"));
  EXPECT_EQ(project.read("tries").size(), 8U);
  EXPECT_EQ(stored(), 12);
}

TEST_F(Crosscheck, ATimeOutKillsAllThatTheSolverStarted) {
  write_questions(1);
  // Each holds the lock for as long as it lives.
  const Outcome outcome = check(
      "--timeout 1 --solver 'a=exec 9>lock; flock 9; echo A; (sleep 600 &); "
      "setsid sleep 600 & trap \"\" TERM; sleep 600'");
  EXPECT_THAT(outcome.err, HasSubstr("timed out after 1 s"));
  EXPECT_EQ(project.run("flock -w 60 lock true").status, 0);
  EXPECT_EQ(stored(), 0);
}

TEST_F(Crosscheck, AnInterruptedRunKeepsWhatItHas) {
  write_questions(4);
  const Outcome outcome =
      check("-j1 --solver 'a=if grep -q \"Metal 2\"; then kill -INT $PPID; sleep 600; fi; echo A'");
  EXPECT_EQ(outcome.status, 130);
  EXPECT_THAT(outcome.err, HasSubstr("interrupted"));
  EXPECT_EQ(stored(), 2);
  EXPECT_THAT(check(chooser("a", "Iron")).err, HasSubstr("answered 2 of 2"));
}

TEST_F(Crosscheck, TwoRunsAtOnceLoseNothing) {
  write_questions(20);
  check(chooser("a", "Iron") + " & qbank crosscheck" + chooser("b", "Tin") + "; wait");
  EXPECT_EQ(stored(), 40);
}

TEST_F(Crosscheck, GitMergesTwoBranchesOfAnswers) {
  write_questions(2);
  const Outcome outcome = project.run(fmt::format(
      "set -e; git init -q -b main; qbank init; qbank crosscheck {}; git add bank .qbank;"
      "git commit -qm a; git checkout -qb side; qbank crosscheck {}; git commit -qam b;"
      "git checkout -q main; qbank crosscheck {}; git commit -qam c; git merge -q --no-edit side",
      chooser("a", "Tin"), chooser("b", "Tin"), chooser("c", "Tin")));
  ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  EXPECT_THAT(outcome.err, Not(HasSubstr("git ignores")));
  const auto is_by_all = HasSubstr("but a, b and c chose 'Tin'");
  EXPECT_THAT(disputes(), ElementsAre(is_by_all, is_by_all));
  // Such a merge may repeat a line.
  EXPECT_EQ(project.run("sort -u .qbank/answers.jsonl | grep -c .").out, "6\n");

  project.write(".gitignore", "*.jsonl\n");
  project.run("git rm -rq --cached .qbank");
  EXPECT_THAT(check(chooser("a", "Tin")).err, HasSubstr("git ignores"));
}

TEST_F(Crosscheck, TheHookChecksTheBankWhenOnlyTheAnswersChange) {
  if (project.run("command -v pre-commit").status != 0)
    GTEST_SKIP() << "pre-commit is not installed";
  write_questions(1);
  const Outcome outcome = project.run(fmt::format(
      "git init -q; qbank init; git add .; git commit -qm a; qbank crosscheck {} {} >/dev/null;"
      "git add .qbank; PRE_COMMIT_HOME=$PWD/../hooks pre-commit run",
      chooser("a", "Tin"), chooser("b", "Tin")));
  EXPECT_THAT(outcome.out, HasSubstr("a and b chose 'Tin'")) << outcome.err;
  EXPECT_EQ(disputes("--changed-since HEAD").size(), 1U);
}

TEST_F(Crosscheck, DamageIsLocatedAndLosesNothing) {
  write_questions(1);
  check(chooser("a", "Tin") + chooser("b", "Tin"));
  project.run(R"(sed -i '1i<<<<<<< HEAD
1a=======
2a>>>>>>> side\n{"hash": "cut' .qbank/answers.jsonl)");
  EXPECT_THAT(disputes(),
              ElementsAre(HasSubstr("1 warning: a merge left"), HasSubstr("a and b chose 'Tin'")));
  const Outcome outcome = check(chooser("c", "Tin"));
  EXPECT_THAT(outcome.err, HasSubstr("answers.jsonl:1: removed the conflict markers"));
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("answers.jsonl:4:1: warning: this line is no answer"),
                                 HasSubstr("a, b and c chose")));
  EXPECT_THAT(project.read(kStore), testing::EndsWith("\n{\"hash\": \"cut\n"));
}

TEST_F(Crosscheck, ASolverWithTwoAnswersIsAskedAgain) {
  write_questions(1);
  check(chooser("a", "Tin") + "; mv .qbank/answers.jsonl other");
  check(chooser("a", "Zinc") + "; cat other >>.qbank/answers.jsonl");
  EXPECT_THAT(disputes(), IsEmpty());
  check(chooser("a", "Tin"));
  EXPECT_EQ(project.read(kStore), project.read("other"));
}

TEST_F(Crosscheck, AStoreThatIsALinkIsNeitherShownNorWritten) {
  write_questions(1);
  project.write("private", "PRIVATE\n");
  project.run("mkdir .qbank; ln -s ../private .qbank/answers.jsonl");
  EXPECT_THAT(project.run("qlint").out,
              AllOf(HasSubstr("it is a link"), Not(HasSubstr("PRIVATE"))));
  EXPECT_EQ(check(chooser("a", "Tin")).status, 2);
  EXPECT_EQ(project.read("private"), "PRIVATE\n");
}

TEST_F(Crosscheck, TheStoreIsFoundFromAnywhereAndIsNoQuestion) {
  project.write(".qlint.yaml", "bank: .");
  project.write("deep/a.yaml", metal_question("Which?"));
  project.run("cd deep && qbank crosscheck a.yaml" + chooser("a", "Tin"));
  EXPECT_EQ(stored(), 1);
  EXPECT_EQ(disputes().size(), 1U);
  const Outcome linted = project.run("qlint --notes");
  EXPECT_THAT(linted.out + linted.err, AllOf(HasSubstr("in 1 file"), Not(HasSubstr("jsonl"))));
}

TEST_F(Crosscheck, RefusesFlagsThatMakeNoSense) {
  write_questions(1);
  for (const char* flags :
       {"", "--solver cat", "--solver =cat", "--solver a=", "--by Ana", "--solver 'llm --temp=0'",
        "--solver a=cat --solver A=cat", "--answers none.csv", "--answers none.csv --by Ana",
        "--answers bank/00.yaml --by Ana"}) {
    EXPECT_EQ(check(flags).status, 2) << flags;
  }
  EXPECT_FALSE(project.has(".qbank"));
}

TEST_F(Crosscheck, AWorkbookIsAnsweredInItsOwnLetters) {
  project.write("bank/a.yaml", metal_question("One?", "Iron", "exhibits: [{text: '  =1+1'}]"));
  project.write("bank/b.yaml", metal_question("Two?", "Iron Tin", "type: multiple"));
  project.write("fill.py", R"(import openpyxl
book = openpyxl.load_workbook("blank.xlsx")
header, *rows = book.active.iter_rows()
names = [cell.value for cell in header]
for row in rows:
    chosen = ["Tin", "Zinc"] if row[1].value == "Two?" else ["Zinc"]
    letters = [name[-1] for name, cell in zip(names, row) if cell.value in chosen]
    row[names.index("answer")].value = ", ".join(letters)
book.save("filled.xlsx")
)");
  const Outcome outcome = project.run(
      "qexport -f xlsx --no-answers -o blank.xlsx && $PYTHON fill.py && "
      "qbank crosscheck --answers filled.xlsx --by 'Ana Ré'");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(disputes(), ElementsAre(HasSubstr("Ana Ré chose 'Zinc'"),
                                      HasSubstr("Ana Ré chose 'Tin' and 'Zinc'")));
  EXPECT_THAT(check("--answers blank.xlsx --by Bo").err, HasSubstr("left 2 blank"));
  project.run("qexport -f xlsx -o keyed.xlsx");
  EXPECT_THAT(check("--answers keyed.xlsx --by Bo").err, HasSubstr("not blind"));
}

TEST_F(Crosscheck, ARowCountsOnlyIfItIsClearAndShowsTheQuestionAsItIs) {
  write_questions(6);
  project.write("bank/05.yaml", metal_question("Edited?", "Iron", "id: edited"));
  project.write("a.csv",
                "answer;id;stem;option_a;option_b;option_c;qbank_export\n"
                "a;1E+99;Metal 0?;Zinc;Iron;Tin;csv\n"
                "tin;;Metal 1?;Zinc;Iron;Tin;csv\n"
                "A or B;;Metal 2?;Zinc;Iron;Tin;csv\n"
                "A, B;;Metal 2?;Zinc;Iron;Tin;csv\n"
                "A;;Metal 3?;Zinc;Iron;Lead;csv\n"
                "A;;Metal 4?;Zinc;Iron;Tin;csv\n"
                "C;;Metal 4?;Zinc;Iron;Tin;csv\n"
                "A;edited;Metal 5?;Zinc;Iron;Tin;csv\n");
  const Outcome outcome = check("--answers a.csv --by Ana");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("a.csv:4: the answer 'A or B' is unclear"),
                    HasSubstr("a.csv:5: the answer 'A, B' is unclear; give one letter"),
                    HasSubstr("a.csv:6: the bank has no such question"),
                    HasSubstr("a.csv:8: an earlier row"), HasSubstr("a.csv:9: the row differs")));
  EXPECT_THAT(disputes(), ElementsAre(HasSubstr("chose 'Zinc'"), HasSubstr("chose 'Tin'")));

  // A second sheet corrects the first.
  project.run("sed -i 's/^tin/B/' a.csv; qbank crosscheck bank/01.yaml --answers a.csv --by ana");
  EXPECT_EQ(disputes().size(), 1U);
  EXPECT_EQ(stored(), 2);
}

}  // namespace
}  // namespace qbank::test
