#include "helpers/errors.h"
#include "support/ascii.h"
#include "support/digest.h"

namespace qbank::test {
namespace {

constexpr std::string_view kEveryField = R"(id: full
type: multiple
title: SECRET title
exam: X
domain: d
objective: o
also: [{exam: Y, domain: e}]
tags: [one, two]
difficulty: hard
language: pt-BR
status: published
markup: markdown
shuffle: true
exhibits:
  - {image: shown.png, alt: A plot, caption: The *plot*}
  - {text: a < b, syntax: python, caption: The code}
  - {image: 'https://example.org/a.png', alt: Far away}
stem: Is **this** <script>x</script> [safe](javascript:x)?
options:
  - {text: Mercury, correct: true, rationale: SECRET one}
  - {text: 1. x, pin: true, rationale: SECRET two}
  - {text: Venus, correct: true, rationale: SECRET three}
explanation: SECRET ![why](hidden.svg)
trap: SECRET trap
references: [{title: SECRET book, url: 'https://example.org/'}]
author: {name: Ada, credentials: PhD, role: Editor}
review: {by: Bo, date: 2025-03, blueprint: '1', revision: 0123456789abcdef}
origin: adapted
license: MIT
ignore: {missing-exhibit: Never exported.}
meta: {note: SECRET meta}
)";

class JsonBundle : public testing::Test {
 protected:
  JsonBundle() {
    project_.write(
        "bank/blueprint.yaml",
        "{code: X, title: Ex, vendor: V, version: '1', source: S, questions: 2, minutes: 1.5,"
        " pass: 70, domains: [{id: d, weight: 100, objectives: [{id: o}]}]}");
    project_.write("bank/a.yaml", kEveryField);
    project_.write("bank/b.yaml",
                   question("Is *this* plain?", "id: plain\nmarkup: plain\nshuffle: no\n"));
    project_.write("bank/c.yaml", question("Old?", "id: old\nstatus: retired\n"));
    project_.write("bank/shown.png", kPng);
    project_.write("bank/hidden.svg", "<svg/>");
  }

  Outcome validate(const std::string& file) const {
    return project_.run(R"sh("$PYTHON" -c '
import json, sys, jsonschema
jsonschema.validate(*(json.load(open(name, "rb")) for name in sys.argv[1:]))
' )sh" + file + R"( "$SOURCE_DIR/schema/bundle.schema.json")");
  }

  Project project_;
};

TEST_F(JsonBundle, MeetsItsSchemaByAnotherValidator) {
  for (const std::string bank : {"bank ", "\"$SOURCE_DIR/bank\" "}) {
    for (const char* flags : {"", "--html", "--no-answers", "--no-answers --html", "--dedupe"}) {
      project_.write("out.json", project_.bundle(bank + flags).dump());
      const Outcome outcome = validate("out.json");
      EXPECT_EQ(outcome.status, 0) << bank << flags << "\n" << outcome.err.substr(0, 2000);
    }
  }
  Json broken = project_.bundle();
  broken["questions"][0].erase("stem");
  project_.write("out.json", broken.dump());
  EXPECT_THAT(validate("out.json").err, HasSubstr("'stem' is a required property"));
}

TEST_F(JsonBundle, CarriesEveryFieldButIgnore) {
  project_.write("bank/a.yaml", project_.read("bank/a.yaml") + "translation: {of: plain}\n");
  const Json bundle = project_.bundle("--ignore translation-mismatch");
  ASSERT_THAT(each(bundle["questions"], "id"), ElementsAre("full", "plain"));
  const Json& full = bundle["questions"][0];
  const Json schema = Json::parse(read_source_file("schema/question.schema.json"));
  for (const auto& field : schema.at("definitions").at("question").at("properties").items()) {
    EXPECT_EQ(full.contains(field.key()), field.key() != "ignore") << field.key();
  }
  EXPECT_THAT(each(full["options"], "text"), ElementsAre("Mercury", "1. x", "Venus"));
  EXPECT_EQ(bundle["retired"], Json({"old"}));
  EXPECT_THAT(each(bundle["exams"], "code"), ElementsAre("X"));
}

TEST_F(JsonBundle, HoldsItsImages) {
  const Json bundle = project_.bundle();
  const Json& full = bundle["questions"][0];
  EXPECT_EQ(bundle["media"].at(full["exhibits"][0]["image"].get<std::string>()),
            Json({{"type", "image/png"}, {"base64", "iVBORw0KGgo="}}));
  EXPECT_EQ(full["exhibits"][2]["image"], "https://example.org/a.png");
  EXPECT_EQ(full["explanation"], "SECRET ![why](" + sha256_hex("<svg/>") + ".svg)");
  EXPECT_EQ(bundle["media"].size(), 2);
}

TEST_F(JsonBundle, IsTheSameWhereverTheFilesLie) {
  const std::string first = project_.run("qexport --format json --jobs 1").out;
  EXPECT_EQ(project_
                .run("mv bank/a.yaml bank/z.yaml && mv bank moved && "
                     "qexport \"$PWD/moved\" --format json --jobs 8")
                .out,
            first);
  project_.write("moved/d.yaml", question("New?"));
  EXPECT_NE(project_.bundle("moved")["digest"], Json::parse(first)["digest"]);
}

TEST_F(JsonBundle, WithoutAnswersNothingGivesTheKeyAway) {
  const Json bundle = project_.bundle("--no-answers --html");
  for (const char* word : {"SECRET", "correct", "rationale", "revision", ".svg"}) {
    EXPECT_THAT(bundle.dump(), Not(HasSubstr(word)));
  }
  // Sorted by id around the pinned one, unless the order is fixed.
  EXPECT_THAT(each(bundle["questions"][0]["options"], "text"),
              ElementsAre("Venus", "1. x", "Mercury"));
  EXPECT_THAT(each(bundle["questions"][1]["options"], "text"), ElementsAre("Yes", "No"));
  EXPECT_EQ(bundle["media"].size(), 1);
}

TEST_F(JsonBundle, HtmlIsSafeAndOnlyThereOnRequest) {
  EXPECT_THAT(project_.bundle().dump(), Not(HasSubstr("_html")));
  const Json questions = project_.bundle("--html")["questions"];
  EXPECT_EQ(questions[0]["stem_html"],
            "<p>Is <strong>this</strong> &lt;script&gt;x&lt;/script&gt; [safe](javascript:x)?</p>");
  EXPECT_EQ(questions[0]["options"][1]["text_html"], "1. x");
  EXPECT_THAT(questions[0]["exhibits"][1]["text_html"], HasSubstr("a &lt; b"));
  EXPECT_THAT(questions[1]["stem_html"], HasSubstr("Is *this* plain?"));
}

TEST_F(JsonBundle, JsonLinesHoldTheSameQuestionsEachWithItsImages) {
  const Json bundle = project_.bundle();
  const std::string out = project_.run("qexport --format jsonl").out;
  const auto lines = split(trim_end(out), '\n');
  ASSERT_EQ(lines.size(), 2);
  Json first = bundle["questions"][0];
  first["media"] = bundle["media"];
  EXPECT_EQ(Json::parse(lines[0]), first);
  EXPECT_EQ(Json::parse(lines[1]), bundle["questions"][1]);
}

}  // namespace
}  // namespace qbank::test
