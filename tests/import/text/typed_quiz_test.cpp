// Where a typed question begins and ends, and what is no part of it.

#include "import/text/cases.h"
#include "support/ascii.h"

namespace qbank::test {
namespace {

using testing::IsEmpty;

TEST(ImportTyped, DoubtsAKeyWhoseWordsAreNotItsOption) {
  const std::string question = "Which?\nA. Red wine\nB. Green tea\nAnswer: ";
  expect_questions({
      {"1. One. " + question + "A. Gren tea",
       "One. Which? | *Red wine | Green tea | = Gren tea | draft"},
      {"2. Two. " + question + "A) Milk", "Two. Which? | *Red wine | Green tea | = Milk | draft"},
      {"3. Three. " + question + "A. It is made of grapes.",
       "Three. Which? | *Red wine | Green tea | = It is made of grapes."},
  });
}

TEST(ImportTyped, TakesNoHalfOfAStemForATitle) {
  const std::string yes = "\nA. Yes\nB. No\nAnswer: A\n\n";
  const std::string half = "A shop moves to the far end of the town.";
  const std::string rest = "\nIs that wise?" + yes + "**2. Red?**" + yes + "**3. Old?**" + yes;
  EXPECT_EQ(summary_of(import_file("quiz.md", "### 1. " + half + rest), 0),
            half + "\n\nIs that wise? | *Yes | No");
  EXPECT_EQ(summary_of(import_file("quiz.md", "### " + half + rest), 0),
            half + "\n\nIs that wise? | *Yes | No | draft");
}

TEST(ImportTyped, KeepsANumberThatDoesNotCountTheQuestions) {
  expect_questions(
      {{"!21 Red?\n*+Ruby\n*Jet\n*Jade", "Red? | *Ruby | Jet | Jade"},
       {"! 22 5 hens do what?\n*Bark\n*+Lay\n*Moo", "5 hens do what? | Bark | *Lay | Moo"},
       {"!23 Soft?\n*Oak\n*Tin\n*+Wool", "Soft? | Oak | Tin | *Wool"},
       {"!8 legs has what?\n*+Mite\n*Ant\n*Bee", "8 legs has what? | *Mite | Ant | Bee"}});
}

TEST(ImportTyped, DoubtsAStemThatHoldsAnOption) {
  expect_questions({{"1. Red?\nA. Ruby\n\nGreen?\nA. Jade\nB. Jet\nAnswer: A",
                     "Red?\nA. Ruby\n\nGreen? | *Jade | Jet | draft"}});
  const Imported imported =
      import_file("quiz.txt", "1. Red?\n• Opal\n   • Ruby\n   • Jet\nAnswer: Ruby\n");
  EXPECT_EQ(imported.questions.at(0).value("status", ""), "draft");
}

TEST(ImportTyped, DoubtsAQuestionThatLacksAPart) {
  expect_questions({
      {"1. Sign?\nA. +\nB.\nC. -\nAnswer: A", "Sign? | *+ | - | draft"},
      {"2. A shop moves.\n3. Is that wise?\nA. Yes\nB. No\nAnswer: A",
       "Is that wise? | *Yes | No | draft"},
      {"4. What does the above code print?\nA. 1\nB. 2\nAnswer: A",
       "What does the above code print? | *1 | 2 | draft"},
      {"5. What eases the passage of food?\nA. Mucus\nB. Bone\nAnswer: A",
       "What eases the passage of food? | *Mucus | Bone"},
  });
}

TEST(ImportTyped, GivesAPassageToTheQuestionsThatSpeakOfIt) {
  const std::string passage =
      "Mira kept bees on the roof of the school for six years, until a storm took the hives and "
      "she turned to growing beans.";
  const std::string questions =
      "\n\n1. In the passage, who kept bees?\nA. Mira\nB. Tom\nAnswer: A\n\n"
      "2. What came next?\nA. Beans\nB. Hens\nAnswer: A\n";
  const Imported unannounced = import_file("quiz.txt", passage + questions);
  EXPECT_EQ(summary_of(unannounced, 0),
            passage + "\n\nIn the passage, who kept bees? | *Mira | Tom | draft");
  EXPECT_EQ(summary_of(unannounced, 1), "What came next? | *Beans | Hens | draft");
  const Imported swallowed =
      import_file("quiz.md", "Q: Red?\nA. Ruby\nB. Jade\nAnswer: A\n\n" + passage + "\n\n" +
                                 "Q: In the passage, who?\nA. Mira\nB. Tom\nAnswer: A\n");
  EXPECT_EQ(summary_of(swallowed, 0), "Red? | *Ruby | Jade | = " + passage + " | draft");
  const Imported announced = import_file(
      "quiz.txt", "Read the passage and answer the questions.\n\n" + passage + questions);
  EXPECT_EQ(summary_of(announced, 1), passage + "\n\nWhat came next? | *Beans | Hens");
}

TEST(ImportTyped, GivesAPassageToAsManyQuestionsAsItNames) {
  const std::string yes = "\nA. Yes\nB. No\nAnswer: A\n\n";
  const Imported imported = import_file(
      "quiz.txt", "1. Red?" + yes + "Use this for the next two questions.\nA car is slow.\n\n" +
                      "2. Old?" + yes + "3. Safe?" + yes + "4. Blue?" + yes +
                      "Case study 1\nA shop moves.\n\n5. Wise?" + yes + "6. Cheap?" + yes);
  EXPECT_EQ(summary_of(imported, 0), "Red? | *Yes | No");
  EXPECT_EQ(summary_of(imported, 2), "A car is slow.\n\nSafe? | *Yes | No");
  EXPECT_EQ(summary_of(imported, 3), "Blue? | *Yes | No");
  EXPECT_EQ(summary_of(imported, 5), "A shop moves.\n\nCheap? | *Yes | No");
}

TEST(ImportTyped, DoubtsBothQuestionsBesideATextThatMayServeEither) {
  const auto second = [](const std::string& between) {
    const std::string yes = "\nA. Yes\nB. No\nAnswer: A\n";
    return summary_of(
        import_file("quiz.txt", "1. Is ruby red?" + yes + between + "2. Are pens cheap?" + yes), 1);
  };
  const std::string sure = "Are pens cheap? | *Yes | No";
  EXPECT_EQ(second("A shop opens.\n"), sure + " | draft");
  EXPECT_EQ(second("Explanation: Chromium.\n\nA shop sells pens.\n\n"), sure + " | draft");
  EXPECT_EQ(second("It has chromium.\n\n"), sure);
  EXPECT_EQ(second("Any ruby has chromium.\n"), sure);
  EXPECT_EQ(second("Explanation: Chromium.\n\nIt absorbs green.\n\n"), sure);
}

TEST(ImportTyped, TellsALeadInAtTheTopFromAnInstruction) {
  const std::string question = "\n\n1. Are pens cheap?\nA. Yes\nB. No\nAnswer: A\n";
  EXPECT_EQ(summary_of(import_file("quiz.txt", "A shop sells pens." + question), 0),
            "A shop sells pens.\n\nAre pens cheap? | *Yes | No | draft");
  EXPECT_EQ(summary_of(import_file("quiz.txt", "Answer in 5 minutes." + question), 0),
            "Are pens cheap? | *Yes | No");
}

TEST(ImportTyped, ReadsOptionsUnderRomanNumerals) {
  expect_questions({
      {"1. Red?\ni) Jade\nii) Ruby\niii) Opal\nAnswer: ii", "Red? | Jade | *Ruby | Opal"},
      {"2. Metal?\n(i) Tin\n(ii) Oak\nAnswer: (i) Tin", "Metal? | *Tin | Oak"},
      {"3. Which float?\ni. Ice\nii. Lead\na) i\nb) ii\nAnswer: a",
       "Which float?\ni. Ice\nii. Lead | *i | ii"},
  });
}

TEST(ImportTyped, KeepsTheBulletsOfTwoQuestionsApart) {
  expect_questions({{"Red?\n\uF0A7\tJade\n\uF0A7\tRuby ✓", "Red? | Jade | *Ruby"},
                    {" Metal?\n\uF0A7\tTin ✓\n\uF0A7\tOak", "Metal? | *Tin | Oak"}});
}

TEST(ImportTyped, JoinsWrappedStemsAndBullets) {
  const Imported imported = import_file("quiz.md",
                                        "10. The tap drips all\n    night. Act now.\n- Wait for\n  "
                                        "rain\n- Mend it ✓\n- Sell the\n  house\n");
  EXPECT_EQ(summary_of(imported, 0),
            "The tap drips all\nnight. Act now. | Wait for\nrain | *Mend it | Sell the\nhouse");
}

TEST(ImportTyped, KeepsNumberedListsInTheirQuestions) {
  expect_questions({
      {"1. Consider:\n1. Ice floats.\n2. Lead floats.\nWhich?\n(a) 1\n(b) 2\nAns: (a)\n"
       "Explanation:\n1. Light.\n2. Heavy.",
       "Consider:\n1. Ice floats.\n2. Lead floats.\nWhich? | *1 | 2 | = 1. Light.\n2. Heavy."},
      {"2. Match:\nA. Cat\nB. Dog\nCodes:\n(a) x\n(b) y\nAns: (b)",
       "Match:\nA. Cat\nB. Dog\nCodes: | x | *y"},
      {"3. Assertion: It sinks.\nReason: It is heavy.\nA. x\nB. y\nAns: B",
       "Assertion: It sinks.\nReason: It is heavy. | x | *y"},
  });
  expect_questions({
      {"#### Q1. Tea?\n\n- [x] A\n\n1. Boil\n2. Pour\n\n- [ ] B\n\n1. Pour\n2. Boil\n\n- [ ] Any.",
       "Tea? | *1. Boil\n2. Pour | 1. Pour\n2. Boil | Any."},
      {"#### Q2. Red?\n\n- [x] Ruby\n- [ ] Jade", "Red? | *Ruby | Jade"},
  });
}

TEST(ImportTyped, TakesNoSumForANumber) {
  expect_questions({{"180 : 12 = ?\nA. 15\nB. 16\nANSWER: A", "180 : 12 = ? | *15 | 16"},
                    {"50 - 3 = ?\nA. 47\nB. 53\nANSWER: A", "50 - 3 = ? | *47 | 53"},
                    {"1 km is?\nA. far\nB. near\nANSWER: A", "1 km is? | *far | near"},
                    {"2 km is?\nA. far\nB. near\nANSWER: A", "2 km is? | *far | near"},
                    {"3 km is?\nA. far\nB. near\nANSWER: A", "3 km is? | *far | near"}});
}

TEST(ImportTyped, KeepsAWalkThroughTheOptionsInTheExplanation) {
  expect_questions({
      {"# Question 1\nOne?\n\nA. x\nB. y\nC. z\n\n### Answer\n**B. y**\n\n"
       "### Why the others are wrong\n**A. x**\n\nNo.\n\n**C. z**\n\nNor.\n\n---",
       "One? | x | *y | z | = ### Why the others are wrong\n**A. x**\n\nNo.\n\n**C. z**\n\nNor."},
      {"# Question 2\nTwo?\n\nA. x\nB. y\n\n**Explanation:**\n- A. No.\n- B. Yes.\n\nAnswer: B",
       "Two? | x | *y | = - A. No.\n- B. Yes."},
      {"# Question 3\nThree?\n\nA. x\nB. y\n\nFeedback\n\nA is not correct.\n\nB is correct.",
       "Three? | x | *y | = A is not correct.\n\nB is correct."},
  });
}

TEST(ImportTyped, TakesAllOfSeveralKeysOrDoubts) {
  const std::string options = "?\nA. red\nB. tan\nC. blue\nAnswer: ";
  std::vector<TextCase> cases;
  for (const char* key : {"AC", "A. red, C. blue", "A. red C. blue", "A - red & C - blue",
                          "A (red) and C (blue)", "red and blue", "\n- A) red\n- C) blue"}) {
    const std::string stem = "Case " + std::to_string(cases.size());
    cases.push_back({stem + options + key, stem + "? | *red | tan | *blue | multiple"});
  }
  cases.push_back(
      {"Below" + options + "A. red\nC. blue", "Below? | *red | tan | blue | = C. blue | draft"});
  cases.push_back({"Either" + options + "A or C", "Either? | red | tan | blue | draft"});
  cases.push_back({"Denied" + options + "A - wrong", "Denied? | red | tan | blue | draft"});
  cases.push_back({"Letters?\nA. B\nB. A\nAnswer: A) B", "Letters? | *B | A"});
  expect_questions(cases);
  expect_questions(
      {{"1. Two?\n  1) x\n  2) y\n  3) z\nAnswer is 1) x, 3) z", "Two? | *x | y | *z | multiple"}});
}

TEST(ImportTyped, PutsASharedTextInEachOfItsStems) {
  expect_questions({
      {"1. One?\na) x\nb) y\nAnswer: a", "One? | *x | y"},
      {"Read the passage and answer questions 2 to 3.\n\nBees dance.\n\n2. Who?\na) x\nb) y\n"
       "Answer: a",
       "Bees dance.\n\nWho? | *x | y"},
      {"3. Why?\na) x\nb) y\nAnswer: b", "Bees dance.\n\nWhy? | x | *y"},
      {"4. Other?\na) x\nb) y\nAnswer: b", "Other? | x | *y"},
  });
  expect_questions({
      {"## Case study: Acme\n\nTwo offices.\n\n### Question 1\nLink?\n- [x] x\n- [ ] y",
       "Two offices.\n\nLink? | *x | y"},
      {"### Question 2\nSite?\n- [x] x\n- [ ] y", "Two offices.\n\nSite? | *x | y"},
      {"## Disks\n\n### Question 3\nDisk?\n- [x] x\n- [ ] y", "Disk? | *x | y"},
  });
  expect_questions({
      {"### 1 . Dough is cold.\n\n### Will it rise?\n- [ ] Yes\n- [x] No",
       "Dough is cold.\n\nWill it rise? | Yes | *No"},
      {"### 2 . Red?\n- [x] Ruby\n- [ ] Jade", "Red? | *Ruby | Jade"},
  });
}

TEST(ImportTyped, DoubtsAStemThatMayBeCutInTwo) {
  const Imported imported = import_file(
      "q.md", "## Q1. One?\n- [x] a\n- [ ] b\n\n## Q2\nTwo?\n\n## Pick from\n- [x] a\n- [ ] b\n");
  EXPECT_EQ(summary_of(imported, 1), "Pick from | *a | b | draft");
}

TEST(ImportTyped, LeavesOutWhatSurroundsTheQuestions) {
  std::string contents;
  for (int i = 1; i <= 200; ++i) contents += "| " + std::string(400, 'x') + " |\n";
  const Imported imported = import_file(
      "quiz",
      "# ⬆️ Gems\n\n## Why buy\n\n1. It is cheap.\n2. It is new.\n\n## Table of Contents\n\n" +
          contents + "\n1. [Red?](#red)\n\n### Red?\n\n- [x] Ruby\n- [ ] Jade\n\n" +
          "**[⬆ Back to Top](#table-of-contents)**\n");
  EXPECT_EQ(summary_of(imported, 0), "Red? | *Ruby | Jade");
  EXPECT_EQ(imported.questions.at(0).at("domain"), "Gems");
  EXPECT_THAT(imported.skipped(), IsEmpty());
  EXPECT_THAT(imported.outcome.out, HasSubstr("left out, as text outside the questions"));
}

TEST(ImportTyped, LeavesOutPageHeadersButDoubtsOtherLooseText) {
  const std::string header = "\nJoin our channel for more";
  expect_questions({{"1. One?\nA. x" + header + "\nB. y\nAnswer: A", "One? | *x | y"},
                    {"2. Two?" + header + "\nA. x\nB. y\nAnswer: A", "Two? | *x | y"},
                    {"3. Three?\nA. x\nB. y" + header + "\nAnswer: A", "Three? | *x | y"},
                    {"4. Four?\nA. x\nB. y\nAnswer: A" + header, "Four? | *x | y"},
                    {"5. Five?\nA. x\nB. y\nAnswer: A\n\nIt was 3 m.", "Five? | *x | y | draft"},
                    {"6. Six?\nA. x\nB. y\nAnswer: A", "Six? | *x | y | draft"},
                    {"7. Seven?\nA. x\nB. y\nAnswer: A", "Seven? | *x | y"},
                    {"8. Eight?\nA. x\nB. y\nAnswer: A\n\nGood luck!", "Eight? | *x | y"}});
}

TEST(ImportTyped, TakesNoOptionForTheTitleOfAnAnswerList) {
  expect_questions(
      {{"1. **One?**\n   - Some solutions\n   - y\n   Answer: 2", "One? | Some solutions | *y"},
       {"2. **Two?**\n   - x\n   - y\n   Answer: 1", "Two? | *x | y"},
       {"## Cloud solutions\n3. **Three?**\n   - x\n   - y\n   Answer: 1", "Three? | *x | y"},
       {"4. **Four?**\n   - x\n   - y\n   Answer: 2", "Four? | x | *y"}});
}

TEST(ImportTyped, TakesChaptersForDomains) {
  const Imported imported = expect_questions({
      {"Pool\n\nChapter 1: Sky\n\n1.\tNear?\na)\tx\nb)\ty\nAnswer: b", "Near? | x | *y"},
      {"2.\tWhen?\nAnswer: 8.3\n\nChapter 2: Stars\n\n3.\tHot?\na)\tx\nb)\ty\nAnswer: a",
       "Hot? | *x | y"},
  });
  EXPECT_EQ(imported.questions.at(0).at("domain"), "Chapter 1: Sky");
  EXPECT_EQ(imported.questions.at(1).at("domain"), "Chapter 2: Stars");
  EXPECT_THAT(imported.skipped(), ElementsAre(HasSubstr("unsupported: it has no options")));
}

TEST(ImportTyped, ReadsRespondus) {
  const Imported starred = expect_questions({
      {"Title: Gems\n1) Red?\na. Jade\n*b. Ruby", "Red? | Jade | *Ruby"},
      {"Type: E\n2) Discuss.\n\nType: MA\n3) Metals?\n*a. Iron\n@ It conducts.\nb. Salt",
       "Metals? | *Iron (It conducts.) | Salt | multiple"},
  });
  EXPECT_EQ(starred.questions.at(0).at("title"), "Gems");
  EXPECT_THAT(starred.skipped(), ElementsAre(HasSubstr("unsupported: the type 'e'")));
  expect_questions({
      {"1) Ice floats.\na. True\nb. False", "Ice floats. | *True | False"},
      {"Type: MA\n2) Metals?\na. Iron\nb. Salt\nc. Tin\n\nAnswers:\n1. T\n2. A, C",
       "Metals? | *Iron | Salt | *Tin | multiple"},
  });
}

TEST(ImportTyped, KeepsTheHintsOfQuizdownOutOfTheStem) {
  for (const char* source :
       {"## Red?\n\n> The ruby.\n\n1. [x] Ruby\n\t> Right.\n2. [ ] Jade\n",
        "{{< quizdown >}}\n\n## Red?\n\n---\nshuffle_answers: false\n---\n\n> The ruby.\n\n"
        "- [x] Ruby\n  > Right.\n- [ ] Jade\n\n{{< /quizdown >}}\n"}) {
    const Imported imported = import_file("q.md", source);
    EXPECT_EQ(summary_of(imported, 0), "Red? | *Ruby (Right.) | Jade");
    EXPECT_EQ(imported.questions.at(0).at("meta").at("hint"), "The ruby.");
  }
}

TEST(ImportTyped, AQuotedAnswerBetweenBoxesIsARationale) {
  for (const std::string label : {"**正解**: ", "Answer: "}) {
    const std::string source =
        replace_all("## Red?\n\n- [x] Ruby\n> @It glows.\n- [ ] Jade\n", "@", label);
    EXPECT_EQ(summary_of(import_file("q.md", source), 0),
              replace_all("Red? | *Ruby (@It glows.) | Jade", "@", label));
  }
}

TEST(ImportFrontMatter, HoldsTheStemAndOtherFields) {
  const Imported imported = import_file(
      "q.md",
      "---\nquestion: \"Prints?\"\ndocumentation: https://example.org/e\ndifficulty: easy\n---\n\n"
      "```sh\necho 2\n```\n\n- [x] 2\n> It does.\n- [ ] 3\n> It does not.\n- [x] two\n");
  EXPECT_EQ(summary_of(imported, 0),
            "Prints?\n\n```sh\necho 2\n```"
            " | *2 (It does.) | 3 (It does not.) | *two | multiple");
  EXPECT_EQ(imported.questions.at(0).at("references").at(0).at("url"), "https://example.org/e");
  EXPECT_EQ(imported.questions.at(0).at("difficulty"), "easy");
  EXPECT_EQ(
      summary_of(import_file("q.md", "---\ntitle: Red?\noptions: [x, y]\nanswer: y\n---\n"), 0),
      "Red? | x | *y");
}

TEST(ImportFrontMatter, NamesTheMapThatAnUnknownFieldNeeds) {
  const std::string source = "---\nn: 4\nposer: Prints?\n---\n`echo 2`\n\n- [x] 2\n- [ ] 3\n";
  const Imported refused = import_file("q.md", source);
  EXPECT_NE(refused.outcome.status, 0);
  EXPECT_THAT(refused.outcome.out + refused.outcome.err, HasSubstr("--map stem=poser"));
  EXPECT_EQ(summary_of(import_file("q.md", source, "--map stem=poser"), 0),
            "Prints?\n\n`echo 2` | *2 | 3");
}

TEST(ImportFrontMatter, MayHoldTheStemAlone) {
  const std::string source = "---\nquestion: \"Two is\"\n---\n\n- [x] even\n- [ ] odd\n";
  EXPECT_EQ(summary_of(import_file("q.md", source), 0), "Two is | *even | odd");
}

TEST(ImportFrontMatter, IsNotPassedOverWhenItHasAFault) {
  const std::string source = "---\nquestion: \"Prints\" what?\n---\n`echo 2`\n\n- [x] 2\n- [ ] 3\n";
  EXPECT_THAT(import_file("q.md", source).skipped(),
              ElementsAre(HasSubstr("1 unreadable: its front matter is not valid YAML")));
}

TEST(ImportText2qti, ReportsItsComments) {
  const Imported imported =
      import_file("q.txt", "% Ask Ann.\n1. One?\n*a) x\nb) y\nCOMMENT\nOld one\nEND_COMMENT\n");
  EXPECT_EQ(summary_of(imported, 0), "One? | *x | y");
  EXPECT_THAT(imported.report.dump(), testing::AllOf(HasSubstr("Ask Ann."), HasSubstr("Old one")));
}

// Which of its questions are drafts, as in "-D-".
std::string drafts_of(const std::string& name, const std::string& text) {
  std::string drafts;
  for (const Json& question : import_file(name, text).questions)
    drafts += question.contains("status") ? 'D' : '-';
  return drafts;
}

TEST(ImportTyped, AHeadingWithoutOptionsIsSkippedAndNotJoinedOrMadeADomain) {
  const Imported imported = import_file(
      "quiz.md",
      "#### Q4. What does it return?\n\n#### Q4. What does it print?\n\n- [x] 1\n- [ ] 2\n\n"
      "#### Explain how pearls form.\n\n#### Q5. Which is red?\n\n- [x] Ruby\n- [ ] Jade\n");
  ASSERT_EQ(imported.questions.size(), 2U);
  EXPECT_EQ(summary_of(imported, 0), "What does it print? | *1 | 2");
  EXPECT_EQ(summary_of(imported, 1), "Which is red? | *Ruby | Jade");
  EXPECT_EQ(imported.skipped().size(), 2U);
  EXPECT_FALSE(imported.questions.at(1).contains("domain"));
}

TEST(ImportTyped, APageHeaderThatComesOnceMakesADraft) {
  const std::string first = "Rocks and Gems\n\n1. Red?\nA. Ruby\nB. Jade\nAnswer: A\n\n2. ";
  for (const char* second :
       {"Which is\nGeology | Page 2\ngreen?\nA. Jade\nB. Ruby",
        "Which gem is\n\nNorth Ridge Academy\n\ngreen in daylight?\nA. Jade\nB. Ruby",
        "Green?\nRocks and Gems\nA. Jade\nB. Ruby", "Green?\nSpring Exam 2021\nA. Jade\nB. Ruby",
        "Green?\n© Acme\nA. Jade\nB. Ruby", "Green?\nA. Jade\nNorth Ridge\nB. Ruby"}) {
    EXPECT_EQ(drafts_of("quiz.txt", first + second + "\nAnswer: A\n"), "-D") << second;
  }
  EXPECT_EQ(
      drafts_of(
          "quiz.txt",
          first +
              "Which is sold in\nNew York\nas green?\nA. Jade\nfrom Burma\nB. Ruby\nAnswer: A\n"),
      "--");
}

TEST(ImportTyped, WhatLeadsToTheNextQuestionIsNoExplanation) {
  const auto drafts = [](const std::string& between) {
    return drafts_of("quiz.md",
                     "### 1. Which gem is red?\n\n- [x] Ruby\n- [ ] Jade\n\n" + between +
                         "\n\n### 2. Which bar does the smith melt?\n\n- [x] Tin\n- [ ] Iron\n");
  };
  EXPECT_EQ(drafts("![](https://example.org/forge.png)\n\n## Metals"), "DD");
  EXPECT_EQ(drafts("Explanation: It is red.\n\nThe next part is harder."), "DD");
  EXPECT_EQ(drafts("A smith has iron in his forge."), "DD");
  EXPECT_EQ(drafts("How hard is a ruby?"), "D-");
  EXPECT_EQ(drafts("Chromium colours it.\n\n## Metals"), "--");
}

TEST(ImportTyped, TheKeysMustBeAsManyAsTheStemAsksFor) {
  const std::string options = "\nA. Tin\nB. Iron\nC. Salt\nAnswer: ";
  EXPECT_EQ(drafts_of("quiz.txt", "1. Metals? (Choose two.)" + options +
                                      "A\n\n2. Ores? Select 2 answers." + options +
                                      "A, B\n\n3. What if you choose two?" + options + "C\n"),
            "D--");
}

TEST(ImportTyped, ACorrectedKeyMustAgree) {
  EXPECT_EQ(drafts_of("quiz.csv",
                      "Question,A,B,Answer,Corrected answer\nRed?,Jade,Ruby,B,\n"
                      "Green?,Jade,Ruby,B,A\nHard?,Jade,Ruby,B,Ruby\n"),
            "-D-");
  EXPECT_EQ(
      drafts_of(
          "quiz.json",
          R"([{"question": "Red?", "options": ["Jade", "Ruby"], "answer": 0, "revised_answer": 1},
      {"question": "Green?", "options": ["Jade", "Ruby"], "answer": 0, "revised_answer": 0}])"),
      "D-");
  EXPECT_EQ(drafts_of("quiz.txt", "1. Red?\nA. Jade\nB. Ruby\nAnswer: A\nCorrected answer: B\n"),
            "D");
}

TEST(ImportTyped, AWordThatOnlyKeysHaveMakesDrafts) {
  EXPECT_EQ(drafts_of("quiz.csv",
                      "Question,A,B,Answer\nRed?,Jade,Ruby oikein,B\nGreen?,Jade oikein,Ruby,A\n"
                      "Rusts?,Tin,Iron oikein,B\nMelts?,Tin oikein,Iron,A\n"),
            "DDDD");
}

TEST(ImportTyped, StarsAndTicksMayMarkKeysInOneFile) {
  expect_questions({{"1. Red?\nA. Jade\nB. Ruby*", "Red? | Jade | *Ruby"},
                    {"2. Green?\nA. Jade (correct)\nB. Ruby", "Green? | *Jade | Ruby"}});
}

TEST(ImportTyped, ReadsBareOptionsWithEmptyLinesBetweenThem) {
  expect_questions({{"1. Red?\n\nJade\n\nRuby\n\nAnswer: B", "Red? | Jade | *Ruby"},
                    {"2. Green?\n\nJade\n\nRuby\n\nAnswer: A", "Green? | *Jade | Ruby"},
                    {"3. Rusts?\n\nTin\n\nIron\n\nAnswer: Iron", "Rusts? | Tin | *Iron"}});
}

TEST(ImportTyped, ReadsDoubledLabelsAndKeysInBracketsOrSentences) {
  expect_questions({{"Q1) Question: Red?\nA. Jade\nB. Ruby\n[Correct: B]", "Red? | Jade | *Ruby"},
                    {"Q2) Metals?\nA. Tin\nB. Salt\nC. Iron\nAnswer: A and C are correct.",
                     "Metals? | *Tin | Salt | *Iron | multiple"}});
}

TEST(ImportTyped, NumbersThatCountUpLeaveTheStemsOfGiftToo) {
  expect_questions({{"1. Red?{=Ruby ~Jade}", "Red? | *Ruby | Jade"},
                    {"2. Green?{~Ruby =Jade}", "Green? | Ruby | *Jade"}});
}

TEST(ImportTyped, ASentenceInAHeadingOfItsOwnMayOpenTheNextQuestion) {
  EXPECT_EQ(drafts_of("quiz.md",
                      "## Q1. Red?\n\n- [x] Ruby\n- [ ] Jade\n\n## Ann sells jade as ruby.\n\n## "
                      "Q2. Is that fair?\n\n- [ ] Yes\n- [x] No\n"),
            "-D");
}

TEST(ImportTyped, ReadsATagThatIsBrokenOverLines) {
  expect_questions(
      {{"### Red?\n\n- [x] Ruby\n- [ ] Jade\n\nIt has <strong\n  >chromium</strong\n> in it.",
        "Red? | *Ruby | Jade | = It has **chromium** in it."}});
}

TEST(ImportTyped, ADashAfterEachTypedLabelGoesWithIt) {
  expect_questions({{"Red?{=(a) - The ruby ~(b) - The jade}", "Red? | *The ruby | The jade"},
                    {"Less?{~(a) - 1 =(b) - 2}", "Less? | - 1 | *- 2"}});
}

TEST(ImportTyped, NoBreakSpacesDoNotHideATitle) {
  const Imported imported = import_file(
      "quiz.md", "## Table\u00A0of\u00A0Contents\n\n### Red?\n\n- [x] Ruby\n- [ ] Jade\n");
  EXPECT_FALSE(imported.questions.at(0).contains("domain"));
}

}  // namespace
}  // namespace qbank::test
