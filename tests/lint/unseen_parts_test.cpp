#include "helpers/project.h"

namespace qbank::test {
namespace {

TEST(MissingDomain, IsReportedForEachWeightedExamThatCannotDrawTheQuestion) {
  const Project project;
  const std::string weighted = "title: T\ndomains: [{id: a, weight: 100, objectives: [{id: o}]}]\n";
  project.write("bank/blueprint.yaml", "code: X\n" + weighted);
  project.write("bank/y/blueprint.yaml", "code: Y\n" + weighted);
  project.write("bank/z/blueprint.yaml", "code: Z\ntitle: T\ndomains: [{id: a}]\n");
  for (const auto& [fields, lines] : std::vector<std::pair<std::string, std::vector<int>>>{
           {"", {1}},
           {"domain:\n", {8}},
           {"exam: y\n", {8}},
           {"domain: a\nalso: [{exam: Y}]\n", {9}},
           {"also: [{exam: Y, domain: a}]\n", {1}},
           {"also: [{exam: Y}, {exam: X}]\n", {1, 8}},
           {"also: [{domain: a}]\n", {}},
           {"objective: o\n", {}},
           {"domain: wrong\n", {}},
           {"exam: Z\n", {}},
           {"exam: Other\n", {}},
           {"status: draft\n", {}}}) {
    project.write("bank/q.yaml", question("Why?", fields));
    std::vector<int> found;
    for (const Json& finding : project.findings("--select missing-domain")) {
      found.push_back(finding["line"]);
    }
    EXPECT_EQ(found, lines) << fields;
  }
}

Lines rules_on_stem(const std::string& stem) {
  const Project project;
  project.write("bank/q.yaml", question(Json(stem).dump()));
  Lines rules = project.rules();
  std::erase(rules, "stray-label");  // A stem may still have its number.
  return rules;
}

TEST(MissingScenario, IsReportedWhenTheStemIsOnlyAQuestion) {
  for (const char* stem : {
           "In the scenario above, which port does the firm open?",
           "Which port should the firm open first in the above scenario?",
           "Question 12. Based on the case study above, is the port open? (Choose one.)",
           "Refer to the scenario. Which port does the firm open?",
           "In the previous scenario, the firm adds an office. Which port does it open?",
           "Read the following passage. Who opened the port?",
           "In this scenario, which port does the firm open?",
           "Given the information above, is the port open?",
           "For the firm in the previous question, is the port open?",
           "The passage above discusses",
           "From the passage, one may infer that the firm believed",
           "According to this passage, why did the firm, despite its size, open the port?",
           "Which port suits the firm described above?",
       }) {
    EXPECT_THAT(rules_on_stem(stem), ElementsAre("missing-scenario")) << stem;
  }
}

TEST(MissingScenario, IsSilentWhenTheStemHoldsOneOrMeansNone) {
  for (const char* stem : {
           "A firm runs SSH. In the scenario above, is the port open?",
           "If a firm allows only SSH, is port 22 open in this scenario?",
           "\"Be brief\" Is the passage above an order?",
           "In this scenario, a firm allows only SSH. Is the port open?",
           "Is the port open in the following scenario? A firm allows only SSH.",
           "Consider the following scenario: a firm allows only SSH and asks if Telnet works",
           "Which of the following scenario types is safe?",
           "Did the war lead to the passage of the act?",
           "Is the text above a button its label?",
           "Is the previous question a motion that ends debate?",
           "```\nufw allow 22\n```\nIn the scenario above, is the port open?",
       }) {
    EXPECT_THAT(rules_on_stem(stem), IsEmpty()) << stem;
  }
}

}  // namespace
}  // namespace qbank::test
