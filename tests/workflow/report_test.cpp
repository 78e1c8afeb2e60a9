#include <set>

#include "workflow/repository.h"

namespace qbank::test {
namespace {

// Awkward text in a path and a message, and two findings in one place, seen from a subfolder.
class HostReport : public testing::Test, public Repository {
 protected:
  HostReport() {
    write("bank/a,b: <&>.yaml", question("A?", "id: a\n\"\\x01]]>%0A\\n::x ##[y]\": 1\n"));
    write("bank/bare.yaml", "id: bare\n");
  }

  Outcome report(const std::string& format) const {
    return run("cd bank; qlint --select schema --format " + format);
  }
};

TEST_F(HostReport, GithubGetsOneEscapedCommandForEachFinding) {
  const Outcome outcome = report("github");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, testing::MatchesRegex("(::error file=bank/[^\n]*\n){3}"));
  EXPECT_THAT(outcome.out, HasSubstr("file=bank/a%2Cb%3A <&>.yaml,line=9,endLine=9,col=1,"));
  EXPECT_THAT(outcome.out, HasSubstr("]]>%250A"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("##[")));
}

TEST_F(HostReport, GitlabFingerprintsDifferAndOutlastMovedLines) {
  const auto fingerprints = [&] {
    std::set<std::string> all;
    for (const Json& issue : report("gitlab").json()) all.insert(issue.at("fingerprint"));
    return all;
  };
  const std::set<std::string> before = fingerprints();
  EXPECT_EQ(before.size(), 3);
  must("sed -i '1i# Moved' bank/*");
  EXPECT_EQ(fingerprints(), before);
  EXPECT_EQ(report("gitlab").json()[0]["location"],
            Json::parse(R"({"path": "bank/a,b: <&>.yaml", "lines": {"begin": 10, "end": 10}})"));
}

TEST_F(HostReport, SarifNamesRulesAndEncodesPaths) {
  const Json run = report("sarif").json()["runs"][0];
  const Json& result = run["results"][0];
  EXPECT_EQ(run["tool"]["driver"]["rules"][result["ruleIndex"].get<std::size_t>()]["id"], "schema");
  EXPECT_EQ(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
            "bank/a%2Cb%3A%20%3C%26%3E.yaml");
}

TEST_F(HostReport, JunitIsXmlWithANameForEachFailure) {
  write("read.py", R"(import sys, xml.etree.ElementTree as xml
suite = xml.parse(sys.stdin.buffer).find("testsuite")
names = {case.get("name") for case in suite}
print(suite.get("tests"), len(names), suite.get("failures"), len(suite.findall("*/failure")))
print(suite[0].get("classname"), "]]>%0A" in "".join(suite.itertext()))
)");
  EXPECT_EQ(report("junit | $PYTHON ../read.py").out, "3 3 3 3\nbank/a,b: <&>.yaml True\n");
  must("rm bank/*");
  write("bank/sound.yaml", question("A?"));
  EXPECT_EQ(report("junit | $PYTHON ../read.py").out, "1 1 0 0\nqlint False\n");
}

}  // namespace
}  // namespace qbank::test
