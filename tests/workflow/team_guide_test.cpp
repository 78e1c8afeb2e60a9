#include <fmt/format.h>

#include "helpers/guide_page.h"
#include "workflow/repository.h"

namespace qbank::test {
namespace {

std::string port_question(std::string_view heading, std::string_view stem, int key, int other) {
  return fmt::format(
      "# Checked against the registry.\n{}stem: {}\noptions:\n"
      "  - text: {}\n    correct: true\n    rationale: RFC 1340.\n"
      "  - text: {}\n    rationale: RFC 1700.\n",
      heading, stem, key, other);
}

constexpr std::string_view kExpertsEdits = R"(import openpyxl
book = openpyxl.load_workbook("review.xlsx")
sheet = book.worksheets[0]
names = [cell.value for cell in sheet[1]]
rows = {row[0].value: dict(zip(names, row)) for row in sheet.iter_rows(min_row=2)}
https = rows["https-port"]
https["key"].value = "A" if https["option_a"].value == "443" else "B"
https["comment"].value = "The key was plain HTTP."
rows["dns-port"]["stem"].value = "Which port does DNS listen on?"
book.save("review.xlsx")
)";

class TeamGuide : public testing::Test, public Repository {
 protected:
  void link_and_review() {
    write("bank/en/https-port.yaml",
          port_question("id: https-port\n", "Which port is HTTPS?", 80, 443));
    write("bank/es/https-port.yaml", port_question("", "¿Qué puerto es HTTPS?", 80, 443));
    write("bank/en/telnet.yaml", port_question("", "Which port does Telnet use?", 23, 22));
    write("bank/es/telnet.yaml", port_question("", "¿Qué puerto usa Telnet?", 23, 22));
    write("bank/en/dns-port.yaml", port_question("id: dns-port\n", "Where is DNS?", 53, 67));
    follow();
    follow();
    write("expert.py", kExpertsEdits);
    must("$PYTHON expert.py && echo 'difficulty: easy' >> bank/en/dns-port.yaml");
    EXPECT_THAT(follow(), HasSubstr("The key was plain HTTP."));
    EXPECT_EQ(read("bank/en/dns-port.yaml"),
              port_question("id: dns-port\n", "Which port does DNS listen on?", 53, 67) +
                  "difficulty: easy\n");
  }

  void translate() {
    EXPECT_THAT(paths_of("translation-mismatch"), ElementsAre("bank/es/https-port.yaml"));
    EXPECT_EQ(run("qexport --format json").status, 1);
    must("sed -i '/correct: true/d; s/text: 443/&\\n    correct: true/' bank/es/https-port.yaml");
    EXPECT_THAT(rules(), ElementsAre("stale-translation"));
    follow();
    EXPECT_THAT(follow(), HasSubstr("dns-port"));
    must("sed -i 's/Which port does DNS listen on/¿Qué puerto usa DNS/' bank/es/dns-port.yaml");
    follow();
  }

  std::string follow() { return must(page_.next_block()); }
  bool is_done() const { return page_.is_done(); }

 private:
  GuidePage page_{"docs/team.md"};
};

TEST_F(TeamGuide, FromAReviewBySheetToATranslatedRelease) {
  link_and_review();
  translate();
  EXPECT_THAT(follow(), HasSubstr("bank/en/telnet.yaml"));
  follow();
  must("sed -i 's/^check-answer:.*/check-answer: Comprobar/' words-es.yaml");
  write(".qlint.yaml", "words:\n  es: words-es.yaml\n");
  follow();
  EXPECT_TRUE(is_done());

  const Json released = Json::parse(read("bundle.json"));
  Lines keys;
  for (const Json& one : released["questions"]) {
    const Json& options = one["options"];
    keys.push_back(
        fmt::format("{} {}", one["language"].get<std::string>(),
                    options[options[0]["correct"] == true ? 0 : 1]["text"].get<std::string>()));
  }
  EXPECT_THAT(keys, testing::UnorderedElementsAre("en 443", "es 443", "en 53", "es 53"));
  EXPECT_EQ(released["retired"].size(), 2U);
  EXPECT_EQ(run("grep -r 'plain HTTP' bank bundle.json site").status, 1);
  EXPECT_EQ(run("grep -rq Comprobar site").status, 0);
  EXPECT_EQ(must("grep -c 'type=\"multichoice\"' moodle-es.xml"), "2\n");
}

}  // namespace
}  // namespace qbank::test
