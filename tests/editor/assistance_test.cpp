#include <algorithm>

#include "editor/lsp/document.h"
#include "helpers/editor_client.h"
#include "support/ascii.h"

namespace qbank::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

// In the texts of these tests, ^ is the cursor.
Json offers_in_empty_file(const Project& project, const std::string& name, bool takes_snippets) {
  Json abilities;
  abilities["textDocument"]["completion"]["completionItem"]["snippetSupport"] = takes_snippets;
  EditorClient client(project, abilities);
  client.type(name, "");
  return client.request("textDocument/completion",
                        {{"textDocument", {{"uri", client.uri(name)}}},
                         {"position", {{"line", 0}, {"character", 0}}}})["result"];
}

class Assistance : public testing::Test {
 protected:
  Assistance() {
    project.write("bank/blueprint.yaml", R"(code: CHEM
title: Chemistry
domains:
  - {id: metals, title: Metals, objectives: [{id: '1.10', title: Rust}, {id: alloys}]}
  - {id: gases, objectives: [{id: noble}]}
)");
    project.write("bank/other/blueprint.yaml", "code: BIO\ntitle: Life\ndomains: [{id: cells}]\n");
    project.write("bank/a.yaml", question("Is it?", "tags: [iron, 'a, b']\n"));
  }

  Json ask(const std::string& method, std::string text, Json params = Json::object()) {
    const std::size_t cursor = text.find('^');
    client.type(name, text.erase(cursor, 1));
    const Json range = editor::lsp::Document(text).range_of({cursor, cursor});
    params.update({{"textDocument", {{"uri", client.uri(name)}}},
                   {"position", range["start"]},
                   {"range", range}});
    return client.request("textDocument/" + method, params).at("result");
  }

  Lines listed(const std::string& method, const std::string& text, const std::string& field) {
    Lines values;
    for (const Json& item : ask(method, text)) values.push_back(item[field]);
    return values;
  }

  Lines labels(const std::string& text) { return listed("completion", text, "label"); }
  Lines titles(const std::string& text) { return listed("codeAction", text, "title"); }

  std::string edited(const Json& edit) {
    editor::lsp::Document document(client.buffers[name]);
    document.change(Json{{"range", edit["range"]}, {"text", edit["newText"]}});
    return document.bytes();
  }

  std::string completed(const std::string& text, const std::string& label) {
    for (const Json& item : ask("completion", text)) {
      if (item["label"] == label) return edited(item["textEdit"]);
    }
    return "not offered";
  }

  std::string after(const std::string& title, const std::string& text) {
    for (const Json& action : ask("codeAction", text)) {
      if (action["title"].get<std::string>().starts_with(title))
        return edited(action["edit"]["changes"][client.uri(name)][0]);
    }
    return "not offered";
  }

  Project project;
  EditorClient client{project};
  std::string name = "bank/new.yaml";
};

TEST_F(Assistance, CompletesTheFieldsOfEachPlaceInAFileThatDoesNotParse) {
  const Lines top = labels("stem: 'Open\nexpl^\noptions: [\n");
  EXPECT_THAT(top, IsSupersetOf({"explanation", "domain"}));
  EXPECT_THAT(top, Not(Contains(testing::AnyOf("stem", "options", "text"))));
  for (const char* text :
       {"options:\n  - text: a\n    ^\n  - pin: true", "options:\r\n- text: a\r\n  ra^\r\n",
        "- stem: x\n  options:\n    - ^\n      text: a", "options: [{text: 'a, b', ^",
        "options:\n  - text: |\n      pin: 1\n\n    # correct: x\n    ^",
        "id: a\n---\n{options: [\n {text: a,\n ^ }]}",
        "options:\n  - &first\n    text: a\n    r^: b"}) {
    EXPECT_THAT(labels(text), ElementsAre("correct", "rationale", "pin")) << text;
  }
  for (const char* text :
       {"stem: |\n  ^", "stem: Is\n  do^", "# do^", "stem: What ^", "meta:\n  ^"}) {
    EXPECT_THAT(labels(text), IsEmpty()) << text;
  }
  EXPECT_EQ(completed("tags: [a\ndif^", "difficulty"), "tags: [a\ndifficulty: ");
  EXPECT_EQ(completed("di^f: easy", "difficulty"), "difficulty: easy");
  EXPECT_EQ(completed("options:\n  ^", "text"), "options:\n  - text: ");
  EXPECT_THAT(labels("ignore:\n  ^"),
              testing::AllOf(Contains("spelling"), Not(Contains("syntax"))));
  name = "bank/blueprint.yaml";
  EXPECT_THAT(labels("domains:\n  - id: a\n    ^"),
              ElementsAre("title", "was", "weight", "objectives"));
}

TEST_F(Assistance, CompletesValues) {
  EXPECT_THAT(labels("difficulty: ^"), ElementsAre("easy", "medium", "hard"));
  EXPECT_EQ(completed("options:\n- correct:^", "true"), "options:\n- correct: true");
  EXPECT_THAT(labels("exam: ^"), ElementsAre("CHEM", "BIO"));
  EXPECT_THAT(labels("stem: [\ndomain: m^"), ElementsAre("metals", "gases"));
  EXPECT_THAT(labels("domain: ^ # later\nexam: bio"), ElementsAre("cells"));
  EXPECT_THAT(labels("exam: BIO\nalso: [{domain: gases, objective: ^}]"), ElementsAre("noble"));
  EXPECT_THAT(labels("objective: ^"), ElementsAre("1.10", "alloys", "noble"));
  EXPECT_THAT(labels("- domain: gases\n- objective: ^\n  domain: \"Metals\""),
              ElementsAre("1.10", "alloys"));
  EXPECT_EQ(completed("title: 😀\nobjective: '1^'", "1.10"), "title: 😀\nobjective: '1.10'");
  EXPECT_THAT(labels(question("Is that?", "tags:\n  - ir^\n")), ElementsAre("a, b", "iron"));
  EXPECT_EQ(completed("tags: [😀, ^]", "a, b"), "tags: [😀, 'a, b']");
  name = "bank/new.json";
  EXPECT_EQ(completed("[{\n\"dom^\"}]", "domain"), "[{\n\"domain\": }]");
  EXPECT_EQ(completed(R"({"domain":"^"})", "gases"), R"({"domain": "gases"})");
}

TEST_F(Assistance, OffersANewQuestionThatNeedsOnlyItsTexts) {
  const std::string first = question("Is that?");
  for (const std::string& text : {std::string("ques^"), std::string("- ^"), first + "^\n",
                                  "- " + replace_all(trim_end(first), "\n", "\r\n  ") + "\r\nq^"}) {
    client.type(name, completed(text, "question"));
    const Lines places = client.places(name);
    EXPECT_THAT(places, testing::AllOf(Not(IsEmpty()), testing::Each(HasSubstr("placeholder"))))
        << client.buffers[name];
  }
  const Json snippet = offers_in_empty_file(project, name, true).back();
  EXPECT_EQ(snippet["insertTextFormat"], 2);
  EXPECT_THAT(
      snippet["textEdit"]["newText"].get<std::string>(),
      testing::StartsWith("stem: ${1:TODO ask one clear question}\noptions:\n  - text: ${2:"));
}

TEST_F(Assistance, OffersNoNewQuestionToAClientThatRefusesSnippets) {
  const Json items = offers_in_empty_file(project, name, false);
  EXPECT_THAT(items.dump(), testing::AllOf(HasSubstr("stem: "), Not(HasSubstr("TODO"))));
}

TEST_F(Assistance, ExplainsARuleThatHasOnlyAMessage) {
  project.write(".qlint.yaml", "rule-dirs: [house]\n");
  project.write("house/old.yaml", "message: no {match}\nwords: [whitelist]\n");
  const Json shown = ask("hover", question("Is it a white^list?", "id: list\n"));
  EXPECT_EQ(shown["contents"].value("value", ""), "`old`: no …");
}

TEST_F(Assistance, ExplainsAFieldOrARule) {
  const auto shown = [&](const std::string& text) { return ask("hover", text).dump(); };
  EXPECT_THAT(
      shown("stem: [\noptions:\n  - p^in: 1"),
      HasSubstr(
          "when the others are shuffled.\\n\\nWrite `true` or `false`. The default is `false`."));
  EXPECT_THAT(shown("ignore: {spel^ling: x}"), HasSubstr("A word is misspelt"));
  EXPECT_THAT(shown(question("Does it rec^ieve heat?")), HasSubstr("A word is misspelt"));
  EXPECT_EQ(shown("# ste^m: no\n" + question("Is that?")), "null");
}

TEST_F(Assistance, FixesAsTheCommandDoes) {
  const std::string faulty =
      "\xEF\xBB\xBF" + replace_all(question("Which 😀 is it: that?", "trap: Use C #1 here\n") +
                                       "---\n" + question("Is it?"),
                                   "\n", "\r\n");
  const std::string fixed = after("Fix all", faulty + '^');
  client.settle();
  EXPECT_THAT(client.places(name), Contains(HasSubstr("syntax")));
  project.write(name, faulty);
  project.run("qlint --fix " + name);
  EXPECT_EQ(fixed, project.read(name));
  EXPECT_THAT(fixed, testing::AllOf(HasSubstr("id: "), HasSubstr("'Use C #1 here'")));

  EXPECT_EQ(after("Fix lost-text", question("Is that?", "trap: Use C ^#1\ntitle: A #2\n")),
            question("Is that?", "trap: 'Use C #1'\ntitle: A #2\n"));
  EXPECT_EQ(after("Fix syntax", question("Is it^: that?")), question("'Is it: that?'"));
  EXPECT_EQ(after("Change", question("Does 😀 Rec^ieve heat?")), question("Does 😀 Receive heat?"));

  const std::string typo = question("Does it rec^ieve heat?");
  EXPECT_EQ(ask("codeAction", typo, {{"context", {{"only", {"source"}}}}}).size(), 1U);
  EXPECT_THAT(ask("codeAction", typo, {{"context", {{"triggerKind", 2}}}}).dump(),
              testing::AllOf(HasSubstr("quickfix"), Not(HasSubstr("fixAll"))));
}

TEST_F(Assistance, IgnoresARuleForJustThatQuestion) {
  const std::string stem = "Does it rec^ieve heat?";
  const std::string clean = question("Is that?");
  const std::string shared = "ignore: &same {negative-stem: Meant.}";
  const auto item = [](const std::string& asked, const std::string& more) {
    return "- " + replace_all(question(asked, more), "\n", "\n  ") + '\n';
  };
  for (const std::string& text :
       {question(stem), question(stem, "ignore:\n"), question(stem, "ignore: {}"),
        question(stem, "explanation: |\n  It does.\n\n"),
        question(stem, "ignore:\n  negative-stem: Meant. # Really\ntitle: Heat\n"),
        item("Is that?", shared) + item(stem, "ignore: *same"),
        replace_all(clean + "---\n" + question(stem), "\n", "\r\n")}) {
    const std::string ignoring = after("Ignore spelling", text);
    client.type(name, ignoring);
    EXPECT_THAT(client.places(name), IsEmpty()) << text << "\nbecame\n" << ignoring;
    EXPECT_EQ(contains(text, "Meant."), contains(ignoring, "Meant."));
  }
  // The other question would get it too.
  EXPECT_EQ(after("Ignore spelling", item(stem, shared) + item("Is that?", "ignore: *same")),
            "not offered");
  EXPECT_THAT(titles(question("Is that?", "id: a\nta^gz: []\n")), IsEmpty());
  name = "bank/new.json";
  EXPECT_THAT(
      after("Ignore spelling", R"({"stem": "Does it rec^ieve heat?", "ignore": null, "options": [
      {"text": "Yes", "correct": true}, {"text": "No"}]})"),
      HasSubstr(R"(heat?", "ignore": {"spelling": "no reason given yet"}, "options")"));
}

}  // namespace
}  // namespace qbank::test
