#include "import/text/cases.h"

namespace qbank::test {
namespace {

TEST(ImportMarkdown, FindsEachPartOfAQuestion) {
  const Imported imported = expect_questions({
      {"# Shell\n\n## Q1. Prints?\n\n```sh\n# a\n- [x] b\n```\n\n- [ ] 1\n- [X] 2",
       "Prints?\n\n```sh\n# a\n- [x] b\n```"
       " | 1 | *2"},
      {"## Q2. Code?\n\n- [ ] A\n\n```\na\n```\n\n- [x] &shy;\n\n```\nb\n```\n\n```\nc\n```",
       "Code? | ```\na\n``` | *```\nb\n``` | = ```\nc\n```"},
      {"## Question 3\n\nWhy?\n\n* [x] A) a\n  more\n* [x] B) b\n\n**Explanation:** So.\n\n"
       "[Manual](https://example.org/m)\n\n---",
       "Why? | *a\nmore | *b | = So. | multiple"},
      {"## Q1 sales fell?\n1. [x] a\n   > Yes.\n1. [ ] b\n   > No.\n### Explanation\nSo.",
       "Q1 sales fell? | *a (Yes.) | b (No.) | = So."},
      {"## Letters?\n- [x] a\n  > Yes.\n- [ ] b\n  c", "Letters? | *a (Yes.) | b\nc"},
      {"## Fold?\n- [ ] a\n- [ ] b\n\n<details><summary>Show</summary>\nAnswer: B\n</details>",
       "Fold? | a | *b"},
      {"## Clash?\n- [x] a\n- [ ] b\n\n**Answer:** B", "Clash? | *a | b | draft"},
      {"## Open?\n\n```\nx\n\n- [x] a\n- [ ] b", "Open?\n\n```\nx | *a | b | draft"},
      {"## Q8. No key?\n- [ ] a\n- [ ] b", "No key? | a | b | draft"},
  });
  const Json& question = imported.questions.at(2);
  EXPECT_EQ(question.at("domain"), "Shell");
  EXPECT_EQ(question.at("references"),
            Json::parse(R"([{"title": "Manual", "url": "https://example.org/m"}])"));
}

TEST(ImportMarkdown, GivesTheLastOptionWhatIsItsOwn) {
  expect_questions({
      {"## Colon?\n- [ ] p\n> No.\n- [ ] q:\n```\nx\n```\n- [x] r:\n```\nu\n```\n> Yes.",
       "Colon? | p (No.) | q:\n```\nx\n``` | *r:\n```\nu\n``` (Yes.)"},
      {"## Alone?\n- [ ] p\n- [x] Run this:\n\n```\nv\n```\n\nSo.",
       "Alone? | p | *Run this:\n\n```\nv\n``` | = So."},
      {"## Blank?\n- [ ] p\n- [x] \u2800\n\n```\nw\n```", "Blank? | p | *```\nw\n```"},
      {"## Worded?\n- [ ] p\n\n```\nx\n```\n\n- [x] q\n\n```\ny\n```\n\nSo.",
       "Worded? | p\n\n```\nx\n``` | *q\n\n```\ny\n``` | = So."},
      {"## Indented?\n- [ ] p\n- [x] q\n\n  ```\n  z\n  ```", "Indented? | p | *q\n\n```\nz\n```"},
      {"## Prose?\n- [ ] p\n- [ ] q:\n\nOne.\n\n- [x] r:\n\nTwo.\n\nSo.",
       "Prose? | p | q:\n\nOne. | *r:\n\nTwo. | = So."},
  });
}

TEST(ImportMarkdown, KeepsAnExplanationOutOfTheLastOption) {
  expect_questions({
      {"## Words?\n- [ ] p\n- [x] q\n\n```\ny\n```", "Words? | p | *q | = ```\ny\n```"},
      {"## None?\n- [x] A\n\n```\nx\n```\n\n- [ ] Neither\n\nSo.",
       "None? | *```\nx\n``` | Neither | = So."},
      {"## Label?\n- [x] p\n```\nx\n```\n- [ ] q\n\nExplanation:\n\n```\ny\n```",
       "Label? | *p\n```\nx\n``` | q | = ```\ny\n```"},
      {"## Margin?\n- [x] p\n  ```\n  x\n  ```\n- [ ] q\n- [ ] r\n\n```\ny\n```",
       "Margin? | *p\n```\nx\n``` | q | r | = ```\ny\n```"},
      {"## Keyword?\n- [x] try:\n- [ ] else:\n\nSo.", "Keyword? | *try: | else: | = So."},
  });
}

TEST(ImportMarkdown, DoubtsWhatMayBelongToTheLastOption) {
  for (const std::string options : {
           "- [x] p\n- [ ] q\n\n```\nx\n```\n\n- [ ] r\n\n```\ny\n```",
           "- [x] A\n\n```\nx\n```\n\n- [ ] Neither\n\n```\ny\n```",
           "- [x] p\n\n```\nx\n```\n\n- [ ] q\n\nLike so\n\n```\ny\n```",
           "- [x] p\n  ```\n  x\n  ```\n- [ ] q\n\n```\ny\n```",
           "- [x] p\n- [ ] q\n```\ny\n```",
           "- [x] p\n- [ ] q\n  and this:\n\n```\ny\n```",
           "- [x] try:\n- [ ] else:\n\n```\ny\n```",
           "- [x] A\n- [ ] B\n\n![Both](https://example.org/a.png)",
           "- [x] p\n- [ ] Do this:\n\nWait.",
       }) {
    const Imported imported = import_file("quiz.md", "## Which?\n" + options);
    ASSERT_EQ(imported.questions.size(), 1U) << options;
    EXPECT_EQ(imported.questions[0].value("status", ""), "draft") << options;
    EXPECT_TRUE(imported.questions[0].contains("explanation")) << options;
    EXPECT_THAT(imported.outcome.err + imported.outcome.out, HasSubstr("under its last option"))
        << options;
  }
}

TEST(ImportMarkdown, ReadsNumberedQuestionsWithoutHeadings) {
  expect_questions({
      {"# Quiz\n\n1. One?\n   - [x] a\n   - [ ] b\n\nBecause.", "One? | *a | b | = Because."},
      {"**2. Two?**\n- [ ] a\n- [x] b", "Two? | a | *b"},
  });
}

TEST(ImportMarkdown, KeepsQuestionsApartWithoutEmptyLines) {
  const Imported imported = expect_questions(
      {
          {"Read all.\n1. One?\n    ```\n    x\n    ```\n    - [x] a\n    - [ ] b\n\n    > So.",
           "One?\n```\nx\n``` | *a | b | = > So."},
          {"2. Discuss.\n3. Three?\n    - [ ] c\n    - [x] d", "Three? | c | *d"},
          {"- Four?\n  - [x] e\n  - [ ] f", "Four? | *e | f"},
          {"Five?\n- [x] g\n- [ ] h", "Five? | *g | h"},
      },
      "\n");
  EXPECT_THAT(imported.skipped(), ElementsAre(HasSubstr("10 unsupported: it has no options")));
}

TEST(ImportMarkdown, ReadsLooseMarkupAndDoubtsSlips) {
  const Imported imported = expect_questions({
      {"## Rivers\n\nLong?\n- [x] a\n- [ ] b", "Long? | *a | b"},
      {"Wide?\n- (x) a\n- ( ) b", "Wide? | *a | b"},
      {"Lined?\n------\n- [ ] **A.** a\n- [✅] **B.** b", "Lined? | a | *b"},
      {"##Q: Tight?\n- [x] a\n  - Correct: so.\n- [ ] b", "Tight? | *a (Correct: so.) | b"},
      {"## Q5.\u00A0Spaces?\n-\u00A0[x]\u00A0a\n- [ ] b", "Spaces? | *a | b"},
      {"## Below?\n- [ ] a\n- [ ] b\n### Answer\n\nB", "Below? | a | *b"},
      {"## Hint?\n- [x] a\n- [ ] b\n### Why\nSo.", "Hint? | *a | b | = So."},
      {"## Boxless?\n- [x] a\n- b\n- [ ] c", "Boxless? | *a\n- b | c | draft"},
      {"## Far?\n- [x] a\n- [ ] b\n\nAnswer: E", "Far? | *a | b | draft"},
      {"## 9. Listed?\n- [ ] a\n- [ ] b\n\n## Answers\n8. A\n9. B", "Listed? | a | *b"},
  });
  EXPECT_EQ(imported.questions.at(1).at("domain"), "Rivers");
}

TEST(ImportMarkdown, ReadsLetteredOptions) {
  expect_questions({
      {"**1. One?**\n\nA) `x`\nB) y\n\n**Answer: B**\n\n- A) No.\n- B) Yes.",
       "One? | `x` | *y | = - A) No.\n- B) Yes."},
      {"## 2. True?\na. p\nb. q\n\n- **A)** x\n- **B)** y\n\n**Answer:** A",
       "True?\n\na. p\nb. q | *x | y"},
      {"## 3. Gap?\nA. x\nC. y\nD. z\n\n**Answer:** C", "Gap? | x | *y | z | draft"},
  });
}

TEST(ImportMarkdown, KeepsTheMeaningOfHtml) {
  expect_questions({
      {"## A <b>b </b>c<!-- key: a -->?\n- [x] <code>a*b</code>\n- [ ] git add <path>",
       "A **b** c? | *`a*b` | git add <path>"},
      {"## The <br> tag, or `<b>x</b>`?\n- [x] a<br>b\n- [ ] <br>",
       "The <br> tag, or `<b>x</b>`? | *a\\\nb | <br>"},
      {"## See [this](./a.md) or [that][1]?\n- [x] a\n- [ ] b\n\n[1]: https://example.org",
       "See this or [that](https://example.org)? | *a | b"},
  });
}

TEST(ImportMarkdown, BringsImagesAndNamesQuestionsWithoutOptions) {
  const Project project;
  project.write("img/a.png", kTinyPng);
  project.write("q.md",
                "## Q1. Discuss.\n\n## Q2. Which?\n\n<img src=\"img/a.png\" alt=\"Map\">\n\n"
                "- [x] ![One](img/a.png?raw=true)\n- [ ] b\n");
  const Imported imported = run_import(project, "q.md");
  EXPECT_THAT(imported.skipped(), ElementsAre(HasSubstr("1 unsupported: it has no options")));
  EXPECT_THAT(summary_of(imported, 0), HasSubstr("![Map]("));
  EXPECT_THAT(summary_of(imported, 0), Not(HasSubstr("draft")));
}

TEST(ImportText2qti, ReadsChoicesAndFeedback) {
  const Imported imported = expect_questions({
      {"Quiz title: Sums\n\nTitle: First\nPoints: 2\n1.  Add?\n\n    ```\n    a) 1\n    ```\n"
       "... All.\n+ Good.\na)  1\n... Low.\n% note\n*b) 2",
       "Add?\n\n```\na) 1\n``` | 1 (Low.) | *2 | = All."},
      {"COMMENT\n9. Gone?\n*a) x\nEND_COMMENT\nGROUP\npick: 1\n2. Tick?\n[*] a\n[] b\nEND_GROUP",
       "Tick? | *a | b | multiple"},
  });
  const Json& question = imported.questions.at(0);
  EXPECT_EQ(question.at("title"), "First");
  EXPECT_EQ(question.at("meta"), Json::parse(R"({"points": "2", "correct_feedback": "Good."})"));
}

TEST(ImportText2qti, ReadsLooseLayoutAndDoubtsSlips) {
  const Imported imported = expect_questions({
      {"1. Indented?\n   a) x\n  *b) y", "Indented? | x | *y"},
      {"Part Two\n\n2.Tight and\nwrapped?\n* a) x\nb) y", "Tight and\nwrapped? | *x | y"},
      {"3.\u00A0Spaces?\n...\u00A0 So.\n*a)\u00A0x\nb) y\u00A0", "Spaces? | *x | y | = So."},
      {"3. Same?\na) x\n*a) y", "Same? | x | *y"},
      {"4. Joined?\n*a) x\nb) y\n\na) p\nb) q", "Joined? | *x | y | p | q | draft"},
      {"5. True?\n1. p\n2. q\n*a) x\nb) y", "True?\n\n1. p\n2. q | *x | y | draft"},
      {"6. Given\n- p\n\nwhich?\n*a) x\nb) y\nCOMMENT\n7. Gone?",
       "Given\n\nwhich? | *x | y | draft"},
  });
  EXPECT_THAT(imported.skipped(), ElementsAre(HasSubstr("unreadable: 'COMMENT' has no")));
}

TEST(ImportText2qti, AccountsForEveryOtherEntry) {
  const Imported imported = import_file(
      "q.txt", "1. A\n= 5\n2. B\n____\n3. C\n#a) x\nb) y\n*c) z\nText: Read.\n4. D\n*a) x\nb) y\n");
  EXPECT_THAT(
      imported.skipped(),
      ElementsAre(HasSubstr("1 unsupported: a numerical"), HasSubstr("3 unsupported: an essay"),
                  HasSubstr("5 unreadable: line 6"), HasSubstr("9 unsupported: a passage")));
  EXPECT_EQ(summary_of(imported, 0), "D | *x | y");
}

}  // namespace
}  // namespace qbank::test
