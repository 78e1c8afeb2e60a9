#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "analysis/exam/dealing.h"
#include "analysis/keyed_bank.h"
#include "bank/form_manifest.h"
#include "export/format.h"
#include "helpers/browser.h"
#include "helpers/errors.h"

namespace qbank::test {
namespace {

constexpr const char* kMakeForms = "qbank exam --exam T -o out ";

// The exam T has 12 questions: 6 in sun, 4 in moon and 2 in star. Ids are such as sun3.
void write_sky_bank(const Project& project, int sun, int moon, int star) {
  project.write(".qlint.yaml", "rules: {missing-rationale: off}\n");
  project.write(
      "bank/blueprint.yaml",
      "code: T\ntitle: Sky\nquestions: 12\ndomains:\n- {id: sun, title: Sun, weight: 50}\n"
      "- {id: moon, title: Moon, weight: 33}\n- {id: star, title: Star, weight: 17}\n");
  std::string text;
  int serial = 0;
  for (const auto& [domain, count] : {std::pair{"sun", sun}, {"moon", moon}, {"star", star}}) {
    for (int i = 0; i < count; ++i, ++serial) {
      text += listed_question(
          fmt::format("Which tree is number {}?", serial), {"*oak", "elm", "ash", "fir"},
          fmt::format("id: {0}{1}\n  domain: {0}\n  difficulty: {2}", domain, i,
                      Lines{"easy", "medium", "hard"}[static_cast<std::size_t>(serial % 3)]));
    }
  }
  project.write("bank/a.yaml", text);
}

Json form_questions(const Project& project, char name) {
  return project.bundle(fmt::format("--ids out/form-{}-manifest.txt", name)).at("questions");
}

std::map<std::string, int> tally_of(const Lines& values) {
  std::map<std::string, int> counts;
  for (const std::string& value : values) ++counts[value];
  return counts;
}

std::string key_letters_of(const Json& questions) {
  std::string letters;
  for (const Json& question : questions) {
    char letter = 'A';
    for (const Json& option : question.at("options")) {
      if (option.at("correct")) letters += letter;
      ++letter;
    }
  }
  return letters;
}

TEST(ExamForms, FollowTheBlueprintAndAreAlike) {
  const Project project;
  write_sky_bank(project, 18, 12, 6);
  const Outcome outcome = project.run(kMakeForms + std::string("--forms 3"));
  EXPECT_THAT(outcome.err, HasSubstr("the forms share no question"));
  std::set<std::string> ids;
  for (const char name : {'A', 'B', 'C'}) {
    const Json questions = form_questions(project, name);
    using Counts = std::map<std::string, int>;
    EXPECT_EQ(tally_of(each(questions, "domain")), (Counts{{"sun", 6}, {"moon", 4}, {"star", 2}}));
    EXPECT_EQ(tally_of(each(questions, "difficulty")),
              (Counts{{"easy", 4}, {"medium", 4}, {"hard", 4}}));
    std::string keys = key_letters_of(questions);
    std::sort(keys.begin(), keys.end());
    EXPECT_EQ(keys, "AAABBBCCCDDD");
    for (const std::string& id : each(questions, "id")) ids.insert(id);
  }
  EXPECT_EQ(ids.size(), 36U);
  // Each question is then on two of four forms, and the 24 repeats fall on six pairs of forms.
  write_sky_bank(project, 12, 8, 4);
  EXPECT_THAT(project.run(kMakeForms + std::string("--forms 4 --force")).err,
              HasSubstr("share up to 4 questions; to share none, the bank needs 12 more in sun, "
                        "8 more in moon and 4 more in star"));
}

TEST(ExamForms, ASeedGivesTheSameFormsEverywhere) {
  EXPECT_EQ(analysis::SeededRandom(0).next(), 0xE220A8397B1DCDAFU);
  const Project project;
  write_sky_bank(project, 10, 9, 5);
  project.run(kMakeForms + std::string("--forms 2 --seed 7"));
  const Json questions = form_questions(project, 'B');
  EXPECT_EQ(each(questions, "id"), (Lines{"sun4", "star4", "sun7", "moon2", "sun5", "sun0", "sun1",
                                          "star2", "moon4", "moon8", "moon5", "sun2"}));
  EXPECT_EQ(key_letters_of(questions), "BDAADCADCCBB");
  const Outcome again = project.run(
      "set -e; qbank balance; mv bank/a.yaml bank/z.yaml\n"
      "qbank exam --exam t --forms 2 --seed 7 -j 1 -o again; diff -r out again\n"
      "qbank exam --exam T --forms 2 --seed 8 -o other; ! cmp out/*A-paper* other/*A-paper*");
  EXPECT_EQ(again.status, 0) << again.out << again.err;
}

// The pools have questions that serve two quotas, and families that cross quotas.
TEST(ExamForms, AnyPoolThatFillsOneFormFillsMany) {
  analysis::SeededRandom random(1);
  int filled = 0;
  for (int round = 0; round < 40; ++round) {
    analysis::ExamPool pool{{{"a", 3}, {"b", 2}, {"c", 1}}, {}, 7 + random.below(9), 3, 1};
    for (std::size_t left = 8 + random.below(12); left > 0; --left) {
      const std::size_t quota = random.below(3);
      pool.entries.push_back({nullptr, {quota}, random.below(pool.families), random.below(3)});
      if (left % 4 == 0) pool.entries.back().quotas.push_back((quota + 1) % 3);
    }
    const analysis::PoolSelection one = analysis::select_from_pool(pool, 1, 1);
    if (one[0].size() + one[1].size() + one[2].size() < 6) continue;
    ++filled;
    const std::size_t forms = 2 + random.below(5);
    for (const auto& form : analysis::deal_forms(
             pool, analysis::select_from_pool(pool, forms, forms), forms, random)) {
      ASSERT_EQ(form.size(), 6U);
      std::set<std::size_t> families;
      for (std::size_t seat = 0; seat < form.size(); ++seat) {
        const analysis::PoolEntry& entry = pool.entries.at(form[seat]);
        families.insert(entry.family);
        EXPECT_THAT(entry.quotas, testing::Contains(seat < 3 ? 0U : seat < 5 ? 1U : 2U));
      }
      EXPECT_EQ(families.size(), 6U);
    }
  }
  EXPECT_GT(filled, 15);
}

TEST(ExamForms, NearCopiesLanguagesAndDraftsStayApart) {
  const Project project;
  write_sky_bank(project, 6, 4, 1);
  const Lines options = {"*Sirius", "Vega", "Rigel", "Deneb"};
  const std::string first = listed_question("Which is the brightest star in the night sky?",
                                            options, "id: one\n  domain: star");
  const std::string copy = "Which is the brightest star in the nigth sky?";
  project.write("bank/b.yaml",
                first + listed_question(copy, options, "id: two\n  domain: star") +
                    listed_question("Laquelle ?", options, "domain: star\n  language: fr") +
                    listed_question("Which is a draft?", options, "domain: star\n  status: draft"));
  ASSERT_THAT(project.rules(), testing::Contains("near-duplicate"));
  EXPECT_THAT(project.run(kMakeForms + std::string("--forms 3")).err,
              HasSubstr("the forms are in en, which leaves out 1 question"));
  for (const char name : {'A', 'B', 'C'}) {
    const Json questions = form_questions(project, name);
    auto ids = tally_of(each(questions, "id"));
    EXPECT_EQ(ids["one"] + ids["two"], 1);
    EXPECT_EQ(ids["star0"], 1);
  }
  expect_trouble(project, "qbank exam --exam T -o fr --language fr", "sun lacks 6 questions");
  write_sky_bank(project, 3, 4, 0);
  expect_trouble(project, "qbank exam --exam T -o few",
                 "form of 12\n  sun lacks 3 questions: it needs 6 and has 3\n"
                 "  star lacks 1 question: it needs 2 and has 1, besides 1 that would repeat");
  EXPECT_FALSE(project.has("few"));
}

TEST(ExamForms, OptionsThatMustStayDo) {
  const Project project;
  project.write(".qlint.yaml", "rules: {missing-rationale: off, position-reference: off}\n");
  project.write(
      "bank/a.yaml",
      listed_question("Fixed?", {"*w", "x", "y", "z"}, "exam: T\n  id: fixed\n  shuffle: false") +
          listed_question("Named?", {"*tin", "zinc", "lead", "Both A and B"},
                          "exam: T\n  id: named") +
          listed_question("Pinned?", {"*red", "^blue", "tan", "None of the above"},
                          "exam: T\n  id: pin"));
  project.run(kMakeForms + std::string("--questions 3 --forms 4"));
  for (const char name : {'A', 'B', 'C', 'D'}) {
    std::map<std::string, Lines> texts;
    for (const Json& one : form_questions(project, name))
      texts[one.at("id")] = each(one.at("options"), "text");
    EXPECT_THAT(texts["fixed"], ElementsAre("w", "x", "y", "z"));
    EXPECT_THAT(texts["named"], ElementsAre("tin", "zinc", "lead", "Both A and B"));
    EXPECT_THAT(texts["pin"], ElementsAre("tan", "blue", "red", "None of the above"));
  }
}

TEST(ExamForms, BadRequestsLoseNothing) {
  const Project project;
  write_sky_bank(project, 12, 8, 4);
  project.write("loose/a.yaml", question("Why?", "exam: U\n"));
  const std::string make = kMakeForms;
  ASSERT_EQ(project.run(make + "--forms 2 && " + make + "--forms 2").status, 0);
  const std::string manifest = project.read("out/form-A-manifest.txt");
  for (const auto& [command, words] : std::map<std::string, std::string>{
           {make + "--forms 2 --seed 2", "add --force"},
           {make + "--seed -1", "--seed: give a whole number"},
           {make + "--forms 0", "--forms"},
           {"qbank exam --exam X -o x", "--exam 'X' matches no question"},
           {"qbank exam --exam T -o bank/a.yaml", "is not a folder"},
           {"qbank exam loose --exam U --questions 2 -o x", "too few published questions"}}) {
    expect_trouble(project, command, words);
  }
  EXPECT_EQ(project.read("out/form-A-manifest.txt"), manifest);
  EXPECT_EQ(project.run(make + "--force; ls out").out,
            "answers.xlsx\nform-A-answer-sheet.html\nform-A-key.html\nform-A-manifest.txt\n"
            "form-A-paper.html\nreprint.qbank\n");
  project.write("bank/b.yaml", "stem: Why?\n");
  EXPECT_EQ(project.run(make).status, 1);
}

TEST(ExamForms, ThePaperDoesNotDependOnTheKey) {
  const Project project;
  const std::string more = "exam: T\nshuffle: false\nid: secret\nexplanation: Secret\n";
  project.write("bank/a.yaml", question("Why?", more));
  project.run(kMakeForms + std::string("--questions 1"));
  project.write("bank/a.yaml", question_keyed_no("Why?", more));
  project.run("qbank exam --exam T --questions 1 --seed 2 -o no");
  EXPECT_EQ(project.read("out/form-A-paper.html"), project.read("no/form-A-paper.html"));
  EXPECT_EQ(project.read("out/form-A-answer-sheet.html"),
            project.read("no/form-A-answer-sheet.html"));
  EXPECT_THAT(project.read("out/form-A-paper.html"), Not(HasSubstr("ecret")));
  EXPECT_THAT(project.read("out/form-A-key.html"), HasSubstr("Answer: A<"));
  EXPECT_THAT(project.read("no/form-A-key.html"), HasSubstr("Answer: B<"));
}

Lines ids_on(const Project& project, char name) {
  Lines ids;
  const auto path = project.path(fmt::format("out/form-{}-manifest.txt", name));
  for (const auto& one : bank::read_form_manifest(path).questions) ids.push_back(one.id);
  return ids;
}

// Questions q0, q1 and so on, of no exam, whose key is written first.
void write_loose_bank(const Project& project, int count,
                      const Lines& options = {"*oak", "elm", "ash", "fir"}) {
  project.write(".qlint.yaml", "rules: {missing-rationale: off}\n");
  std::string text;
  for (int i = 0; i < count; ++i) {
    text += listed_question(fmt::format("Which tree is number {}?", i), options,
                            fmt::format("id: q{}", i));
  }
  project.write("bank/a.yaml", text);
}

TEST(TeachersPaper, NeedsNoBlueprint) {
  const Project project;
  write_loose_bank(project, 5);
  project.write("notes.txt", "\xEF\xBB\xBFNo <phones>.\r\nGood luck!\r\n");
  const Outcome outcome = project.run(
      "qbank exam bank --title 'Mid & term' --minutes 50 --instructions-file notes.txt -o out");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(
      project.read("out/form-A-paper.html"),
      testing::AllOf(HasSubstr(">Mid &amp; term</h1><p>5 questions · 50 minutes<"),
                     HasSubstr(">No &lt;phones&gt;.\nGood luck!<"), HasSubstr("Student id")));
  EXPECT_EQ(each(form_questions(project, 'A'), "id"), ids_on(project, 'A'));
  EXPECT_EQ(
      project.run("qbank exam --title Mended -o out && qlint . && ls out/*.txt | wc -l").status, 0);
  EXPECT_THAT(project.read("out/form-A-manifest.txt"), HasSubstr("\nexam: Mended\n"));
  expect_trouble(project, "qbank exam", "-o forms");
  expect_trouble(project, "qbank exam -o x --title ' '", "--title needs a word");
  expect_trouble(project, "qbank exam -o x --instructions notes.txt", "use --instructions-file");
  expect_trouble(project, "qbank exam -o x --text nowhere", "no published question is selected");
}

TEST(TeachersPaper, ABlueprintRulesOnlyTheWholeExam) {
  const Project project;
  write_sky_bank(project, 10, 9, 5);
  project.write("bank/more/b.yaml", question("Is it placed?"));
  EXPECT_EQ(
      project.run("qbank exam --exam T -o told && qbank exam -o out && diff -r told out").status,
      0);
  for (const auto& [flags, length] :
       std::map<std::string, std::size_t>{{"--domain moon", 9},
                                          {"--domain moon --questions 4", 4},
                                          {"--all", 25},
                                          {"bank/more", 1},
                                          {"--text placed", 1},
                                          {"--id sun1,star2", 2}}) {
    const Outcome outcome = project.run("qbank exam --force -o out " + flags);
    ASSERT_EQ(outcome.status, 0) << flags << outcome.err;
    EXPECT_EQ(ids_on(project, 'A').size(), length) << flags;
  }
}

TEST(TeachersPaper, NamedQuestionsAreAllThereInTheirOrder) {
  const Project project;
  write_sky_bank(project, 12, 0, 0);
  const Lines options = {"*Sirius", "Vega", "Rigel", "Deneb"};
  project.write(
      "bank/b.yaml",
      listed_question("Which is the brightest star in the night sky?", options, "id: one") +
          listed_question("Which is the brightest star in the nigth sky?", options, "id: two") +
          listed_question("Laquelle ?", options, "id: fr\n  language: fr\n  status: draft"));
  project.write("list", "two\n\n\n\n\n\n\n\nsun10\nfr\nONE\n");
  const std::string make = "qbank exam -o out --ids list --id sun2 --forms 2 --keep-order";
  expect_trouble(project, make, "'fr' has the status draft");
  EXPECT_THAT(project.run(make + " --status published,draft").err,
              HasSubstr("both are on the paper"));
  EXPECT_THAT(ids_on(project, 'A'), ElementsAre("two", "sun10", "fr", "one", "sun2"));
  EXPECT_EQ(ids_on(project, 'B'), ids_on(project, 'A'));
}

TEST(TeachersPaper, OnlyErrorsThatBearOnItStopIt) {
  const Project project;
  const auto status = [&](const std::string& flags) {
    return project.run("qbank exam --force -o out " + flags).status;
  };
  project.write("bank/a.yaml", question("Why?", "id: a\ntags: [x]\n"));
  project.write("bank/b.yaml", listed_question("Which?", {"tin", "lead"}, "id: b"));
  EXPECT_EQ(status("--tag x"), 0);
  EXPECT_EQ(status("--id a,b"), 1);
  project.write("bank/b.yaml", "stem: [\n");
  EXPECT_EQ(status("--tag x"), 1);
  EXPECT_EQ(status("--id a"), 0);
  EXPECT_EQ(status("--id a,b"), 1);
  project.write("bank/b.yaml", question_keyed_no("Why?", "id: b\n"));
  EXPECT_EQ(status("--id a"), 1);
  EXPECT_EQ(status("--id b"), 1);
}

TEST(TeachersPaper, MissingRationalesGetOneLine) {
  const Project project;
  project.write("bank/a.yaml", keyed_questions("ABC"));
  for (const std::string command : {"qbank exam -o out", "qexport -f json -o out.json"}) {
    const Outcome outcome = project.run(command);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err,
                testing::MatchesRegex("q[a-z]+: nothing was written, because 12 options have no "
                                      "rationale[^\n]* add --ignore missing-rationale\n"));
    EXPECT_EQ(project.run(command + " --ignore missing-rationale").status, 0);
  }
  EXPECT_EQ(project.run("qbank exam --reprint out").status, 0);
  project.write("bank/b.yaml", listed_question("Which?", {"tin", "lead"}));
  EXPECT_THAT(project.run("qbank exam -o other").err,
              testing::AllOf(HasSubstr("[correct-count]"), HasSubstr("besides, 14 options"),
                             Not(HasSubstr("[missing-rationale]"))));
}

template <typename Items>
std::size_t agreements_of(const Items& a, const Items& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), std::size_t{0}, std::plus(),
                            std::equal_to());
}

TEST(SameQuestions, NoNumberHasTheSameQuestionOrKeyTwice) {
  const Project project;
  write_sky_bank(project, 10, 9, 5);
  project.run(kMakeForms + std::string("--forms 4 --same-questions"));
  std::vector<std::pair<Lines, std::string>> earlier;
  for (const char name : {'A', 'B', 'C', 'D'}) {
    const Lines ids = ids_on(project, name);
    const std::string keys = key_letters_of(form_questions(project, name));
    EXPECT_THAT(keys, testing::WhenSorted(testing::ElementsAreArray(std::string("AAABBBCCCDDD"))));
    for (const auto& [other_ids, other_keys] : earlier) {
      EXPECT_THAT(ids, testing::UnorderedElementsAreArray(other_ids));
      EXPECT_EQ(agreements_of(ids, other_ids), 0U);
      EXPECT_EQ(agreements_of(keys, other_keys), 0U);
    }
    earlier.emplace_back(ids, keys);
  }
}

TEST(SameQuestions, AgreementsThatMustBeAreSharedOut) {
  const Project project;
  write_loose_bank(project, 12, {"*oak", "elm"});
  EXPECT_THAT(project.run("qbank exam -o out --forms 3").err,
              HasSubstr("up to 6 of the 12 numbers"));
}

TEST(SameQuestions, ALetterThatFewQuestionsHaveGetsOnlyItsShare) {
  const Project project;
  write_loose_bank(project, 40);
  project.write("bank/b.yaml", keyed_questions(times_over(20, "A"), "title: Five", 5));
  project.run("qbank exam -o out --forms 2");
  EXPECT_EQ(std::ranges::count(key_letters_of(form_questions(project, 'B')), 'E'), 4);
}

TEST(SameQuestions, FormAMayStayAsWritten) {
  const Project project;
  write_loose_bank(project, 4);
  project.run("qbank exam -o out --forms 2 --as-written");
  EXPECT_THAT(ids_on(project, 'A'), ElementsAre("q0", "q1", "q2", "q3"));
  EXPECT_EQ(key_letters_of(form_questions(project, 'A')), "AAAA");
  EXPECT_EQ(agreements_of(ids_on(project, 'A'), ids_on(project, 'B')), 0U);
  EXPECT_THAT(key_letters_of(form_questions(project, 'B')), Not(HasSubstr("A")));
}

TEST(AnswerWorkbook, IsReplacedOnlyWhileItIsBlank) {
  const Project project;
  write_loose_bank(project, 3);
  const std::string headings =
      " && $PYTHON -c \"import openpyxl; "
      "print(*[c.value for c in openpyxl.load_workbook('out/answers.xlsx').active[1]], sep=',')\"";
  EXPECT_EQ(project.run("qbank exam -o out" + headings).out, "Name,Student id,Form,1,2,3\n");
  EXPECT_EQ(project.run("qbank exam -o out --force --questions 2" + headings).out,
            "Name,Student id,Form,1,2\n");
  project.run(
      "$PYTHON -c \"import openpyxl; book = openpyxl.load_workbook('out/answers.xlsx'); "
      "book.active['A2'] = 'Ada'; book.save('out/answers.xlsx')\"");
  for (const std::string& filled : {project.read("out/answers.xlsx"), std::string("damaged")}) {
    project.write("out/answers.xlsx", filled);
    const std::string manifest = project.read("out/form-A-manifest.txt");
    EXPECT_EQ(project.run("qbank exam -o out --force").status, 2);
    EXPECT_EQ(project.read("out/form-A-manifest.txt"), manifest);
    EXPECT_THAT(project.run("qbank exam -o out --questions 2").err,
                HasSubstr("kept out/answers.xlsx"));
    EXPECT_EQ(project.run("qbank exam --reprint out").status, 0);
    EXPECT_EQ(project.read("out/answers.xlsx"), filled);
  }
}

TEST(Reprint, BringsACorrectedKeyAndChangesNothingElse) {
  const Project project;
  write_loose_bank(project, 6);
  const std::string make =
      "qbank exam quiz -o out --forms 2 --title Quiz --instructions Hush --minutes 9";
  project.run("mv bank quiz; rm .qlint.yaml; " + make +
              " --ignore missing-rationale; cp -r out old");
  project.run("sed -i '4s/, correct: true//; 5s/elm/elm, correct: true/' quiz/a.yaml");
  expect_trouble(project, make + " --ignore missing-rationale", "use --reprint out");
  EXPECT_EQ(project
                .run("rm out/*sheet* out/*.xlsx; qbank exam --reprint out && diff -rq old out | "
                     "cut -d' ' -f4")
                .out,
            "out/form-A-key.html\nout/form-B-key.html\n");
  const Json now = project.bundle("quiz --ignore missing-rationale --ids out/form-B-manifest.txt")
                       .at("questions");
  std::size_t number = 0;
  for (const char key : key_letters_of(now)) {
    EXPECT_THAT(project.read("out/form-B-key.html"),
                HasSubstr(fmt::format("<li>{}. <strong>{}<", ++number, key)));
  }
  project.run("qbank exam --reprint out --title Test && qbank exam --reprint out");
  EXPECT_THAT(project.read("out/form-A-paper.html"),
              testing::AllOf(HasSubstr(">Test</h1>"), HasSubstr(">Hush<")));
  EXPECT_EQ(project.read("out/form-A-manifest.txt"), project.read("old/form-A-manifest.txt"));
}

TEST(Reprint, TellsOfEditsAndWritesAllOrNothing) {
  const Project project;
  write_loose_bank(project, 6);
  project.run("qbank exam -o out --forms 2");
  const std::string again = "qbank exam --reprint out";
  const Outcome outcome = project.run(
      "qbank set --id q1 --field status=retired; sed -i 's/number 0/no. 0/' bank/a.yaml; " + again);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("(bank/a.yaml:1) has been edited"),
                                          HasSubstr("is retired")));
  EXPECT_THAT(project.read("out/form-B-paper.html"),
              testing::AllOf(HasSubstr("no. 0"), HasSubstr("number 1")));
  project.run("cp -r out old; sed -i '5s/elm/yew/; s/number 3/no. 3/; s/q3/other/' bank/a.yaml");
  expect_trouble(project, again, "(bank/a.yaml:1) have changed since");
  expect_trouble(project, again, "give it 'id: q3'");
  expect_trouble(project, again + " --seed 2", "takes no --seed");
  expect_trouble(project, "qbank exam --reprint bank", "not a folder with manifests");
  EXPECT_EQ(project.run("diff -r old out").status, 0);
  project.write("out/reprint.qbank", "{\"qbank-reprint\": 1, \"title\": 5}");
  expect_trouble(project, again, "reprint.qbank is damaged");
}

TEST(FormExport, EveryFormatKeepsTheOrder) {
  const Project project;
  write_sky_bank(project, 6, 4, 2);
  project.run(kMakeForms);
  const bank::FormManifest form = bank::read_form_manifest(project.path("out/form-A-manifest.txt"));
  const Json questions = form_questions(project, 'A');
  Lines words;
  for (std::size_t i = 0; i < form.questions.size(); ++i) {
    EXPECT_EQ(questions[i].at("id"), form.questions[i].id);
    EXPECT_EQ(each(questions[i].at("options"), "id"), form.questions[i].options);
    EXPECT_EQ(questions[i].at("shuffle"), false);
    words.push_back(questions[i].at("stem"));
    for (const std::string& text : each(questions[i].at("options"), "text")) words.push_back(text);
  }
  for (const exporting::ExportFormat& format : exporting::export_formats()) {
    const Outcome outcome =
        project.run(fmt::format("qexport --ids out/form-A-manifest.txt -f {0} -o {0} && "
                                "$PYTHON $SOURCE_DIR/tests/analysis/show_form.py {0}",
                                format.name));
    std::size_t at = 0;
    for (const std::string& word : words) at = outcome.out.find(word, at);
    EXPECT_NE(at, std::string::npos) << format.name << outcome.err;
    EXPECT_THAT(outcome.out, Not(testing::ContainsRegex(
                                 R"(shuffle[a-z_]*(="|>|":)(true|Yes)|data-shuffle|data-moves)")));
    EXPECT_THAT(outcome.err, Not(HasSubstr("stops shuffling")));
  }
  EXPECT_EQ(project.run("grep -o 'top/[^]]*' moodle").out, "top/T/Form A\n");
  EXPECT_THAT(project.read("moodle"), HasSubstr("[CDATA[01. " + words[0]));
}

TEST(FormExport, SaysWhatHasChangedSince) {
  const Project project;
  write_sky_bank(project, 6, 4, 2);
  project.run(kMakeForms);
  const std::string command = "qexport -f json --ids out/form-A-manifest.txt";
  EXPECT_THAT(project.run(command + " --domain sun").err, HasSubstr("only 6 of its 12 questions"));
  const Outcome reworded = project.run("sed -i 's/number 0/no. 0/' bank/a.yaml; " + command);
  EXPECT_EQ(reworded.status, 0);
  EXPECT_THAT(reworded.err, HasSubstr("of form A (bank/a.yaml:1) has been edited since"));
  project.run("sed -i '7s/elm/yew/' bank/a.yaml");
  expect_trouble(project, command,
                 "of form A (bank/a.yaml:1) have changed since the form was made");
}

TEST(FormManifests, VersionOneStaysReadableAndFaultsAreLocated) {
  const Project project;
  project.write("bank/a.yaml", "id: q\n" + question("Why?"));
  const Json options = project.bundle().at("questions")[0].at("options");
  const std::string head = "qbank-form: 1\nname: A\nexam: T\nseed: 7\nquestions: 1\n";
  const std::string line = fmt::format("1: q 0123456789abcdef {1} {0}\n", each(options, "id")[0],
                                       each(options, "id")[1]);
  project.write("m", "# Kept.\r\n" + head + "\n" + line);
  EXPECT_THAT(each(project.bundle("--ids m").at("questions")[0].at("options"), "text"),
              ElementsAre("No", "Yes"));
  const std::map<std::string, std::string> faults = {
      {"qbank-form: 2\n", "m:1: this manifest has version 2"},
      {"qbank-form: 1\nexam: T\n", "m:2: expected 'name:'"},
      {head, "m:5: the file ends after 0 of its 1 question"},
      {head + line + line, "m:7: the form has 1 question, but the file goes on"},
      {head + "2" + line, "m:6: expected '1:'"},
      {head + line.substr(0, line.size() - 3), "is not an option's id"},
      {head + "1: x" + line.substr(3), "m:6: no question has the id 'xq'"}};
  for (const auto& [text, words] : faults) {
    project.write("m", text);
    expect_trouble(project, "qexport -f json --ids m", words);
  }
}

TEST(ExamForms, ThePaperWorksOfflineAndTheSiteKeepsTheOrder) {
  if (!has_browser()) GTEST_SKIP() << kNeedsBrowser;
  const Project project;
  write_sky_bank(project, 6, 4, 1);
  project.write("bank/dot.svg",
                R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>)");
  project.write("bank/b.yaml", question("Is $x^2$ ![a dot](dot.svg)?", "domain: star\n"));
  const Outcome outcome = project.run(
      kMakeForms + std::string("&& qexport -f site --ids out/form-A-manifest.txt -o site && "
                               "node $SOURCE_DIR/tests/analysis/open_form.mjs"));
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const Json seen = outcome.json();
  EXPECT_EQ(seen.at("paper"), Json::parse(R"({"formulas":1,"images":[9],"hasFont":true})"));
  EXPECT_EQ(seen.at("requests"), 1);
  const Lines ids = each(form_questions(project, 'A'), "id");
  EXPECT_EQ(seen.at("mock"), Json(ids));
}

}  // namespace
}  // namespace qbank::test
