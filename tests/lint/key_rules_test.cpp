#include <fmt/format.h>

#include "helpers/marked.h"

namespace qbank::test {
namespace {

TEST(KeyRules, ExplanationNamesALabel) {
  const Lines questions = {
      explaining("'«Correct answer: B». It is soft.'"),
      explaining("So the «answer is option (2)» because it is soft."),
      explaining("«Option B is correct» because it is soft."),
      explaining("It is hard. «Options A and C are incorrect»."),
      explaining("|\n  - «A, B, and C are wrong» as they are hard."),
      explaining("|\n  «2. **Correct»**. It is soft."),
      explaining("'«ANSWER: the soft one (Option B)»'"),
      explaining("Why «option 1 is correct» since option 0 is hard."),
      explaining("«Ans. (b)». It is soft."),
      explaining("The «second option is correct», as it is soft."),
      explaining("The first option is correct."),
      explaining("Ans. A metal that is soft."),
      explaining("Option A is correct. Options B and C are incorrect."),
      explaining("Option 1 is correct."),
      explaining("Option 0 is correct."),
      explaining("The correct answer is a metal."),
      explaining("Option B is correct, but only for cans."),
      explaining("While option B is correct, it costs more."),
      explaining("B is correct.", "Which of host A and host B is set up well?"),
      explaining("B is correct.", "Which claim is NOT true?"),
      explaining("The «answer is B».", "Which claim is NOT true?"),
      offering("*All of the above | Tin | Zinc", "Which is it?", "explanation: B is correct."),
      offering("*C | Go | Rust", "Which is oldest?", "explanation: The answer is C."),
  };
  expect_marked("explanation-contradicts-key", questions);
}

TEST(KeyRules, ExplanationNamesAnOptionsWords) {
  const Lines questions = {
      explaining("'«Correct option: Tin». It is soft.'"),
      explaining("«Tin is the best answer» because it is soft."),
      explaining("«Iron is not the right choice»."),
      explaining("|\n  Zinc -> Incorrect. It is grey.\n\n  «Tin -> Correct». It is soft."),
      explaining("«Ans. Tin»"),
      explaining("«Iron, tin and zinc are all wrong»."),
      explaining("Tin and zinc are wrong."),
      explaining("Alloys of iron and tin are wrong."),
      offering("*True | False", "Gold rusts.", "explanation: «False». It is inert."),
      offering("True | *False", "Gold rusts.", "explanation: «True». It does in water."),
      offering("True | *False", "Gold rusts.", "explanation: True, but only in stories."),
      offering("*True | False", "Iron rusts.", "explanation: False gold does too."),
      explaining("The correct answer is 'b) Iron'."),
      explaining("The correct answer is tin-plated iron."),
      explaining("Tin is incorrect. Iron is correct."),
      offering("*Iron | *Tin | Zinc", "Which are they?",
               "type: multiple\nexplanation: The «correct answers are iron and zinc»."),
      offering("*Disk cache | Disk", "Which is it?", "explanation: The answer is disk cache."),
  };
  expect_marked("explanation-contradicts-key", questions);
}

TEST(KeyRules, ExplanationQuotesADistractor) {
  constexpr std::string_view kStem = "Which metal coats cans?";
  const Lines questions = {
      explaining("«Tin» coats most cans.", kStem),
      explaining("Cans are coated with «tin».", kStem),
      explaining("Food is sour. So cans should have a coat of «tin».", kStem),
      explaining("Only «tin» coats cans.", kStem),
      explaining("You should use «tin».", kStem),
      explaining("Tin coats cans. However, it is dear.", kStem),
      explaining("Tin coats cans; but it is dear.", kStem),
      explaining("Iron coats most cans.", kStem),
      explaining("A coat on cans avoids tin.", kStem),
      explaining("Tin is soft.", kStem),
      explaining("Tin does not coat cans.", kStem),
      explaining("Tin coats cans, but it is dear.", kStem),
      explaining("Tin and zinc coat other cans.", kStem),
      explaining("Cans once had tin. Now they have iron.", kStem),
      explaining("Tin coats cans.", "Which metal does not coat cans?"),
      offering("*Hierro | Zinc", "¿Qué metal no cubre latas?", "explanation: Zinc cubre latas."),
  };
  expect_marked("explanation-contradicts-key", questions);
}

TEST(KeyRules, DoubtedKey) {
  const Lines questions = {
      explaining("'**Note:** «Not confident about answer». Please check.'"),
      explaining("The «answer key may be wrong» here."),
      explaining("The book says iron, but «I think it should be» tin."),
      explaining("A pupil who is not sure of the answer may guess."),
  };
  expect_marked("doubted-key", questions);
}

// Which questions are reported, in a file that has one for each sign of `fits`. In a
// '+' the explanation fits the key, in a '-' the distractor, and in a '.' neither.
std::vector<int> questions_in_stretch(std::string_view fits) {
  std::string file;
  for (std::size_t i = 0; i < fits.size(); ++i) {
    const char* word = fits[i] == '+' ? "iron" : "copper";
    file += fmt::format(
        "- stem: What is sample {}?\n  options: [{{text: Iron, correct: true}}, {{text: Copper}}]\n"
        "  explanation: It looks like {}.\n",
        i, fits[i] == '.' ? "glass" : word);
  }
  const Project project;
  project.write("bank/a.yaml", file);
  std::vector<int> found;
  for (const Json& finding : project.findings("--select miskeyed-stretch")) {
    found.push_back((finding["line"].get<int>() - 1) / 3);
  }
  return found;
}

TEST(KeyRules, AStretchNeedsManyMisfitsCloseTogether) {
  EXPECT_THAT(questions_in_stretch("+-++---.---++-+"), ElementsAre(4, 5, 6, 8, 9, 10));
  EXPECT_THAT(questions_in_stretch("----+----"), ElementsAre(0, 1, 2, 3, 5, 6, 7, 8));
  EXPECT_THAT(questions_in_stretch("++-----++"), IsEmpty());
  EXPECT_THAT(questions_in_stretch("-+-+-+-+-+-+-+-+"), IsEmpty());
}

}  // namespace
}  // namespace qbank::test
