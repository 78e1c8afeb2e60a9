#include "release/distribution.h"

namespace qbank::test {
namespace {

class OfficialSarifSchema : public DistributionTest {
 protected:
  static constexpr const char* kSchema =
      SOURCE_DIR "/tests/node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json";

  void SetUp() override {
    if (!std::filesystem::exists(kSchema)) GTEST_SKIP() << "no SARIF schema: run npm ci in tests/";
    if (!succeeds("$PYTHON -c 'import jsonschema'")) GTEST_SKIP() << "needs python3-jsonschema";
    project.write("bank/a.yaml", question("Is the sky blue?", "id: sky\n"));
  }

  Json log() const { return run("qlint --format sarif").json(); }

  std::string violations(const Json& sarif) const {
    project.write("log.sarif", sarif.dump());
    const Outcome outcome = run("$PYTHON \"$SOURCE_DIR/tests/release/validate_sarif.py\" '" +
                                std::string(kSchema) + "' log.sarif");
    EXPECT_EQ(outcome.status, outcome.out.empty() ? 0 : 1) << outcome.err;
    return outcome.out;
  }
};

TEST_F(OfficialSarifSchema, AcceptsAnEmptyRun) {
  const Json sarif = log();
  EXPECT_EQ(sarif.at("runs").at(0).at("results"), Json::array());
  EXPECT_EQ(violations(sarif), "");
}

TEST_F(OfficialSarifSchema, AcceptsRelatedLocationsAndOddPaths) {
  project.write("bank/z é/100% [a] #1?.yaml", question("Is the sky blue?"));
  project.write("bank/z:\\\"{q}\n.yaml", question_keyed_no("Is the sky blue?"));
  project.write("bank/empty.yaml", "");
  project.write("bank/syntax.yaml", "stem: 'open\n\n");
  project.write("bank/bytes.yaml", "stem: \xFF\n");
  const Json sarif = log();
  EXPECT_THAT(sarif.dump(), HasSubstr("relatedLocations"));
  EXPECT_THAT(sarif.dump(), HasSubstr("bank/z%20%C3%A9/100%25%20%5Ba%5D%20%231%3F.yaml"));
  EXPECT_EQ(violations(sarif), "");

  const Json absolute = run("qlint --format sarif \"$PWD/bank\"").json();
  EXPECT_THAT(absolute.dump(), HasSubstr("file:///"));
  EXPECT_EQ(violations(absolute), "");
}

TEST_F(OfficialSarifSchema, RefusesADamagedLog) {
  project.write("bank/b.yaml", question("Is the sky blue?"));
  const Json sound = log();
  const auto damaged = [&](const std::string& pointer, const Json& value) {
    Json sarif = sound;
    sarif.at(Json::json_pointer("/runs/0/results/0/" + pointer)) = value;
    return violations(sarif);
  };
  EXPECT_THAT(damaged("level", "fatal"), HasSubstr("'fatal'"));
  EXPECT_THAT(damaged("locations/0/physicalLocation/region/startLine", 0), HasSubstr("minimum"));
  EXPECT_THAT(damaged("locations/0/physicalLocation/artifactLocation/uri", "a b.yaml"),
              HasSubstr("uri-reference"));
}

}  // namespace
}  // namespace qbank::test
