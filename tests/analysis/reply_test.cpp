#include "analysis/blind/reply.h"

#include <gtest/gtest.h>

#include "analysis/blind/prompt.h"

namespace qbank::test {
namespace {

Question asked(bool multiple, const std::vector<std::string>& texts = {
                                  "A router", "firewall", "The `iptables` command.", "E. coli"}) {
  Question question;
  question.multiple = multiple;
  question.stem.value = "Which filters packets? The answer is D, says <think> a friend.";
  for (const std::string& text : texts) question.options.push_back({"", {text}, {}});
  return question;
}

std::string letters_in(const std::string& output, const Question& question) {
  const OptionMask chosen =
      analysis::options_chosen_by(analysis::reply_in(output, question), question);
  std::string letters;
  for (std::size_t i = 0; i < kMaxOptions; ++i) {
    if ((chosen & option_bit(i)) != 0) letters += static_cast<char>('A' + i);
  }
  return letters;
}

void expect_letters(const Question& question, const std::string& letters,
                    const std::vector<std::string>& outputs) {
  for (const std::string& output : outputs)
    EXPECT_EQ(letters_in(output, question), letters) << output;
}

TEST(SolverReply, MayBeABareLetter) {
  expect_letters(asked(false), "B",
                 {"B", " b\r\n", "B.", "B)", "(B)", "[B]", "**B**", "*B*", "`B`", "\"B\"", "'B'",
                  "```\nB\n```", "Option B", "### B", "\uFEFFB", "B [end of text]\n", "B<|im_end|>",
                  std::string("\xFF\xFE\x42\0\n\0", 6)});
}

TEST(SolverReply, MayGoOnAfterTheLetter) {
  expect_letters(asked(false), "B",
                 {"B. firewall", "**B. Firewall**", "B) firewall.", "B: firewall", "B - firewall",
                  "B (firewall)", "B firewall", "B, because a router only forwards.",
                  "B. It drops what no rule allows.", "B is correct.", "B is the best answer.",
                  "B\n\nA firewall is a filter.", "B. firewall\n\nA router only forwards.",
                  "B\n\nA. This only forwards.\nC. This is a tool."});
  expect_letters(asked(false), "C", {"C. The iptables command"});
  expect_letters(asked(false), "D", {"D. E. coli"});
  expect_letters(asked(false, {"B", "A", "Both A and B", "C"}), "C", {"C", "C. Both A and B"});
  expect_letters(asked(false, {"1", "10", "-1"}), "C", {"C. -1", "C -1"});
}

TEST(SolverReply, MayStateTheAnswer) {
  expect_letters(
      asked(false), "B",
      {"The answer is (B).", "Answer: B", "answer: b", "**Answer:** B", R"({"answer": "B"})",
       "The correct answer is **B. firewall**.", "The best option is:\n\nB. firewall",
       "A router forwards. So the answer is B, since it filters.", "I would choose B.",
       "The device that filters is:\n\n**B. firewall**\n\nIt has rules.",
       "The final answer is $\\boxed{\\text{B}}$.", "<answer>B</answer>", "### Answer\nB",
       "A. A router\nNo.\nB. firewall\nYes.\n\nThe correct answer is option B.",
       "The answer is A. Wait, that only forwards.\n\nFinal answer: B",
       "A router does not filter, so the answer is B.", "It is the one that filters.\n\nB"});
}

TEST(SolverReply, ComesAfterTheReasoningAndTheEcho) {
  const std::string prompt = analysis::prompt_of(asked(false));
  expect_letters(
      asked(false), "B",
      {"<think>The answer is A. No.</think>\n\nB", "The answer is A?\n</think>\nB",
       "Thinking...\nThe answer is C.\n...done thinking.\n\nB\n\n",
       "\x1b[?25l\x1b[1G⠙ \x1b[K\x1b[?25h\x1b[1mB\x1b[0m\n", prompt + "B",
       "user\n" + prompt + "assistant\n<think>\nA\n</think>\n\nB [end of text]\n",
       ("build : b1\n\n> Which?\nA. A router\nB. fi ... (truncated)\n\n[Start thinking]\nA\n"
        "[End thinking]\n\nB\n\n[ Prompt: 9.1 t/s | Generation: 2.0 t/s ]\n\nExiting...\n")});
  expect_letters(asked(false), "", {prompt, "<think>The answer is B.", "Thinking...\nB"});
}

TEST(SolverReply, IsNoAnswerWhileThereIsDoubt) {
  expect_letters(asked(false), "",
                 {"",
                  "A or B",
                  "A/B",
                  "A, B",
                  "AB",
                  "A\nB",
                  "B?",
                  "E",
                  "2",
                  "No",
                  "firewall",
                  "B, or maybe C",
                  "A firewall is what filters.",
                  "A router is not it.",
                  "I don't know.",
                  "I",
                  "A* search",
                  "A. firewall",
                  "C. elegans",
                  "A-level maths",
                  "A is wrong.",
                  "A. Incorrect.",
                  "Not B",
                  "The answer is B. Wait, it is C.",
                  "Let us see:\nA. A router\nThis only forw",
                  "(A) or (B)",
                  "A. A router or B. firewall",
                  "A. A router B. firewall",
                  "Both A and B",
                  "The answer is A or B.",
                  "The answer is a firewall.",
                  "The answer is A firewall.",
                  "The answer is not B.",
                  "I don't think the answer is B.",
                  "The wrong answer is A.",
                  "If it is stateful, the answer is B.",
                  "The answer is A.\nThe answer is B.",
                  "A\n\nThe answer is B.",
                  "Answer: I cannot tell.",
                  "Answer: N/A",
                  "B. I am not sure.",
                  "A. A router\nB. firewall",
                  "A. A router\nThis only forwards.\nB. firewall\nThis filters.",
                  "Error: model 'b' not found",
                  "\xC3\x28\xFF"});
}

TEST(SolverReply, MayNameSeveralOptionsOnlyWhenAskedTo) {
  expect_letters(asked(true), "AC",
                 {"A, C", "a,c", "AC", "CA", "ac", "C A", "A and C", "**A** & **C**", "A\nC",
                  R"(["A", "C"])", "The answers are A and C.", "A and C are correct.",
                  "A. A router\nC. The iptables command", "A. A router, C. The iptables command",
                  "The correct options are:\n- A. A router\n- C. The iptables command\n\nBoth can.",
                  "A, C\n\nA. It can filter.\nB. This is vague.\nC. It sets rules."});
  expect_letters(asked(true), "B", {"B", "B. firewall"});
  expect_letters(asked(true), "ABCD", {"A, B, C, and D"});
  expect_letters(asked(true), "",
                 {"A or C", "A, C or D", "A, A", "A, E", "bad", "The answer is B. So is C.",
                  "A\n\nC. It can too.", "A, and maybe C",
                  "A. A router\nB. firewall\nC. The iptables command\nD. E. coli",
                  "A is correct.\nB is wrong.\nC is correct.", "A\nOr else\nC",
                  "Answer:\nA. It can.\nB. It cannot."});
}

}  // namespace
}  // namespace qbank::test
