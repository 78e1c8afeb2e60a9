#include "support/marked.h"

namespace qbank::test {
namespace {

TEST(ShuffleRules, PositionReference) {
  const Lines questions = {
      explaining("«Option B» is too soft, and option C too brittle."),
      explaining("«Options A» and C both rust."),
      explaining("«Options 1» and 3 both rust."),
      explaining("Unlike «choice (c)», it rusts."),
      explaining("«Option **B**» is too soft."),
      explaining("The correct «answer is A»."),
      explaining("'Correct «answer: A»'"),
      explaining("It rusts, so «B and C are wrong»."),
      explaining("«B is wrong» here."),
      explaining("|\n  Two points\n\n  - «B is incorrect» because it is soft"),
      explaining(">\n  It is soft, and so «option\n  B» fails."),
      explaining("«The second option» is too soft."),
      explaining("«The option above» is too soft."),
      explaining("«Option B» is too soft.", "What joins site A to site B?"),
      offering("*Iron // Unlike «option B», it rusts. | Tin"),
      offering("Iron | Tin | *«Both A and B»^"),
      offering("Iron | Tin | Zinc | *«(a) and (c)»"),
      explaining("Option B is too soft.", "Which?", "shuffle: false"),
      explaining("Option B is te zacht.", "Welke?", "language: nl"),
      explaining("Vitamin A is no plan B, and a class C network is small."),
      explaining("Use `option B` or $A$ is correct."),
      explaining("The resolver answers A and AAAA queries."),
      explaining("Option 3 is the router.", "What does DHCP hand out?"),
      explaining("The first choice is penicillin. The last option is to operate."),
      explaining("Option B costs less.", "Option A is to rent, option B to buy. Which is cheaper?"),
      explaining("With this option A records are made."),
      explaining("Option F is unknown."),
      offering("*Iron | Tin | Neither^", "Which?", "explanation: Option C fails, as one rusts."),
      offering("*Iron | Tin | Neither^", "Which?", "explanation: The last option is wrong."),
      offering("*Vitamin A | Iron | Zinc", "Which?", "explanation: The answer is A."),
      offering("A only | B only | *A and B | Neither", "Which antigens are there?"),
      offering("B and C | C and K | *A and D | B and K", "Which vitamins dissolve in fat?"),
  };
  expect_marked("position-reference", questions);
}

TEST(ShuffleRules, UnpinnedOption) {
  const Lines questions = {
      offering("*Iron | Tin | «None of the above»"),
      offering("*Iron | «All of the above». | Tin"),
      offering("*Iron | Tin | «Both of these» | «Neither of the above»"),
      offering("*Iron | Tin | «None of the options above»"),
      offering("*Iron | Tin | «All of the previous» answers"),
      offering("*Iron | Tin | «All of the above», depending on the heat"),
      offering("*Iron | Tin | None of the above^"),
      offering("*Iron | Tin | None of the above", "Which?", "shuffle: false"),
      offering("*All above 5 kg | All of these cars | None | All of the above-ground parts"),
  };
  expect_marked("unpinned-option", questions);
}

TEST(ShuffleRules, ChooseCount) {
  const Lines questions = {
      asking("Which rust? («Choose two».)"),
      asking("Which rust? [«Select THREE»]"),
      asking("Which rust? Please «select 2» answers."),
      asking("Which rust? («Choose two» metals.)"),
      asking("«Select the two» metals that rust."),
      asking("«Select two». Which metals rust?"),
      asking("Which rust? «Select all that apply»."),
      asking("Which rust? «Choose all correct answers»."),
      asking("«Which TWO» metals rust?"),
      asking("|\n  Which rust?\n\n  **«Choose two».**"),
      offering("*Iron | *Steel | Tin", "Which rust? («Choose one».)", "type: multiple"),
      offering("*Iron | *Steel | Tin", "«Which three» rust?", "type: multiple"),
      offering("*Iron | *Steel | Tin", "Which rust? (Choose two.)", "type: multiple"),
      offering("*Iron | *Steel | Tin", "Which three-letter names fit?", "type: multiple"),
      offering("*Iron | *Steel | Tin", "Take a rack in which three bars rust. Why?",
               "type: multiple"),
      offering("*Iron | *Steel | Tin", "Which rust? Select one or more.", "type: multiple"),
      offering("*Tin and copper | Tin and lead", "Which two metals make bronze?"),
      offering("*Tin and copper | Tin and lead", "Which TWO metals make bronze?"),
      offering("*The Koreas | The Congos", "Which two states share a peninsula?"),
      asking("Which rust? Select all that apply.", "type: multiple"),
      asking("Open the menu. Select 2.4 GHz. What changes?"),
      asking("A bag holds five bars. Pick two. What is the chance that both rust?"),
      asking("Which metal is named in the gospel (Mark 6)?"),
      asking("What does `SELECT 2` give?"),
  };
  expect_marked("choose-count", questions);
}

}  // namespace
}  // namespace qbank::test
