#include <fmt/format.h>

#include "helpers/guide_page.h"
#include "workflow/repository.h"

namespace qbank::test {
namespace {

constexpr int kSums = 16;

// The key of the first is one too many.
std::string sum_question(int number, bool is_corrected = false) {
  std::string text = fmt::format("stem: What is {} plus 100?\noptions:\n", 7 * number);
  for (const int error : {0, 1, 2, 3}) {
    const bool is_key = error == (number == 1 && !is_corrected ? 1 : 0);
    text +=
        fmt::format("  - text: sum {}\n{}    rationale: Question {} off by {}.\n",
                    7 * number + 100 + error, is_key ? "    correct: true\n" : "", number, error);
  }
  return text;
}

// Students read the papers and do the sums. Student n gets n % 4 questions wrong, never the first
// of the bank. Prints what each should score, and then with A 2 dropped and A 5's C accepted.
constexpr std::string_view kSitting = R"py(import json, openpyxl, random, re
def paper(form):
    html = open(f"forms/form-{form}-paper.html").read()
    return [(int(re.search(r"What is (\d+)", one)[1]), [int(n) for n in re.findall(r"sum (\d+)", one)])
            for one in html.split('class="question"')[1:]]
papers = {form: paper(form) for form in "ABCD"}
dropped, accepted = papers["A"][1][0], (papers["A"][4][0], papers["A"][4][1][2])
book = openpyxl.load_workbook("forms/answers.xlsx")
random.seed(1)
expected = [[], []]
for n in range(48):
    form = "ABCD"[n // 12]
    wrong = random.sample([a for a, _ in papers[form] if a != 7], n % 4)
    chosen = [(a, a + 100 + (random.randint(1, 3) if a in wrong else 0)) for a, _ in papers[form]]
    letters = ["ABCD"[options.index(c)] for (_, c), (_, options) in zip(chosen, papers[form])]
    for column, value in enumerate([f"Student {n}", f"{n:05}", form] + letters, 1):
        book.active.cell(n + 2, column, value)
    expected[0].append(len(chosen) - len(wrong))
    expected[1].append(sum(a != dropped and (c == a + 100 or (a, c) == accepted) for a, c in chosen))
book.save("forms/answers.xlsx")
print(json.dumps(expected))
)py";

class TeachersGuide : public testing::Test, public Repository {
 protected:
  Json scores() const {
    return Json::parse(must(R"sh($PYTHON -c 'import openpyxl
print([row[3] for row in list(openpyxl.load_workbook("grades.xlsx").active.values)[1:]])')sh"));
  }
};

TEST_F(TeachersGuide, FromAFolderOfQuestionsToEachStudentsPage) {
  for (int i = 1; i <= kSums; ++i) write(fmt::format("bank/{}.yaml", i), sum_question(i));
  GuidePage page("docs/teachers.md");
  must(page.next_block());
  EXPECT_TRUE(has("forms/form-A-answer-sheet.html"));
  write("sitting.py", kSitting);
  const Json expected = Json::parse(must("$PYTHON sitting.py"));

  must(page.next_block());
  EXPECT_THAT(must("qbank analyze forms/answers.xlsx --form forms | grep likely-miskeyed"),
              testing::StartsWith("bank/1.yaml"));
  const std::string paper = read("forms/form-C-paper.html");
  const std::string key = read("forms/form-C-key.html");
  write("bank/1.yaml", must("head -n 1 bank/1.yaml") + sum_question(1, true));
  must(page.next_block());
  EXPECT_EQ(read("forms/form-C-paper.html"), paper);
  EXPECT_NE(read("forms/form-C-key.html"), key);

  must(page.next_block());
  EXPECT_EQ(scores(), expected[0]);
  must(page.next_block());
  EXPECT_EQ(scores(), expected[1]);
  EXPECT_EQ(must("ls feedback | wc -l"), "48\n");
  EXPECT_THAT(read("feedback/student-3-00003.html"),
              HasSubstr(fmt::format("{} of 15 right", expected[1][3].get<int>())));
  EXPECT_TRUE(page.is_done());
}

}  // namespace
}  // namespace qbank::test
