// A review by sheet in the real LibreOffice. It is slow to start, so one test does it all.

#include <map>

#include "helpers/export_bank.h"

namespace qbank::test {
namespace {

constexpr std::string_view kPortsFile = R"(# Checked against the registry.
- id: ssh
  domain: protocols
  shuffle: false
  stem: Which port does SSH use?  # Not SFTP.
  options:
    - {text: '22', rationale: It is registered.}
    - {text: '23', correct: true, rationale: That is Telnet.}
- id: version
  domain: wires
  difficulty: easy
  shuffle: false
  stem: Which versions have it?
  options:
    - text: '1.1'
      correct: true
      rationale: It came then.
    - text: '2.0'
      rationale: It went then.
)";

// A spreadsheet that was left to guess would make something else of each.
const Lines kTemptingTexts = {
    "3-4",  "1.10",  "007",   "1e3",  "TRUE",       "50%",        "$5",
    "1/2",  "12:30", "=1+1",  "-5",   "+1 555",     "@home",      "'tis",
    "#N/A", "(12)",  "1,000", "a  b", "2024-01-02", "\"quoted\"", "12345678901234567890"};

void write_awkward_bank(const Project& project) {
  write_export_bank(project);
  project.write("bank/net/ports.yaml", kPortsFile);
  Lines texts = kTemptingTexts;
  texts.insert(texts.end(), {"One\n\n  two\nthree", "a\tb", "a\tb\n\tc", "a\u00A0b\u200Dc"});
  Json questions = Json::array();
  for (const std::string& text : texts) {
    Json& one = questions.emplace_back();
    one = {{"id", "awkward-" + std::to_string(questions.size())}, {"markup", "plain"}};
    one["stem"] = "What is " + text + " in case " + std::to_string(questions.size()) + "?";
    one["options"] = {{{"text", text}, {"correct", true}, {"rationale", text}},
                      {{"text", "Other"}, {"rationale", "It is not the same."}}};
  }
  std::string long_text;
  while (long_text.size() < 40'000) long_text += "Some words of 😀 a long line. ";
  questions[0]["explanation"] = long_text + "End.";
  questions[1]["explanation"] = "Short.\n\n" + long_text + "End.";
  project.write("bank/awkward.json", questions.dump(1));
}

Json typed_edits() {
  return Json::parse(R"([
    ["ssh", "key", "A"], ["ssh", "comment", "Telnet has 23."], ["ssh", "status", "draft"],
    ["version", "option_a", "1.10"], ["version", "option_c", "3-4"],
    ["version", "rationale_c", "=1+1"], ["version", "key", "A, C"], ["version", "type", "multiple"],
    ["version", "domain", "protocols"], ["version", "difficulty", "hard"],
    ["version", "explanation", "First line.\n\nSecond line."],
    ["added", "id", "added"], ["added", "stem", "Which is typed?"], ["added", "key", "B"],
    ["added", "shuffle", "no"], ["added", "status", "published"],
    ["added", "option_a", "007"], ["added", "option_b", "1/2"], ["added", "option_c", "true"],
    ["added", "rationale_a", "50%"], ["added", "rationale_b", "-5"], ["added", "rationale_c", "1e3"]
  ])");
}

void expect_typed_edits(const Project& project) {
  EXPECT_EQ(project.run("diff -rq before bank | sort").out,
            "Files before/net/ports.yaml and bank/net/ports.yaml differ\n"
            "Only in bank: which-is-typed.yaml\n");
  EXPECT_THAT(project.read("bank/net/ports.yaml"),
              testing::StartsWith(R"(# Checked against the registry.
- id: ssh
  status: draft
  domain: protocols
  shuffle: false
  stem: Which port does SSH use?  # Not SFTP.
  options:
    - {text: '22', correct: true, rationale: It is registered.}
    - {text: '23', rationale: That is Telnet.}
- id: version
)"));
  std::map<std::string, Json> questions;
  std::map<std::string, Lines> options;
  const Json bundle = project.bundle();
  for (const Json& one : bundle["questions"]) {
    questions[one["id"]] = one;
    for (const Json& option : one["options"]) {
      options[one["id"]].push_back((option.value("correct", false) ? "*" : "") +
                                   option.value("text", "") + " | " +
                                   option.value("rationale", ""));
    }
  }
  EXPECT_THAT(options["version"],
              ElementsAre("*1.10 | It came then.", "2.0 | It went then.", "*3-4 | =1+1"));
  EXPECT_EQ(questions["version"]["domain"], "protocols");
  EXPECT_EQ(questions["version"]["difficulty"], "hard");
  EXPECT_EQ(questions["version"]["explanation"], "First line.\n\nSecond line.");
  EXPECT_THAT(options["added"], ElementsAre("007 | 50%", "*1/2 | -5", "true | 1e3"));
}

TEST(LibreOffice, ASavedSheetBringsBackJustTheEdits) {
  const Project project;
  if (project.run(R"(command -v soffice && "$PYTHON" -c 'import uno')").status != 0)
    GTEST_SKIP() << "needs libreoffice-calc and python3-uno";
  write_awkward_bank(project);
  const Json jobs = {
      {{"open", "review.xlsx"}, {"sort", "stem"}, {"save", {"same.xlsx", "same.csv"}}},
      {{"open", "review.xlsx"}, {"type", typed_edits()}, {"save", {"edited.xlsx", "edited.csv"}}}};
  project.write("jobs.json", jobs.dump());
  const Outcome saved =
      project.run(R"(cp -R bank before && qexport -f xlsx -o review.xlsx && )"
                  R"("$PYTHON" "$SOURCE_DIR/tests/export/review_in_calc.py" < jobs.json)");
  ASSERT_EQ(saved.status, 0) << saved.err;

  const auto update = [&](const std::string& sheet) {
    const Outcome outcome = project.run("qimport " + sheet + " -o bank --update");
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    return outcome.out;
  };
  for (const std::string ending : {".xlsx", ".csv"}) {
    SCOPED_TRACE(ending);
    project.run("rm -R bank && cp -R before bank");
    update("same" + ending);
    EXPECT_EQ(project.run("diff -r before bank").out, "");

    EXPECT_THAT(update("edited" + ending), HasSubstr("Telnet has 23."));
    expect_typed_edits(project);
  }
}

}  // namespace
}  // namespace qbank::test
