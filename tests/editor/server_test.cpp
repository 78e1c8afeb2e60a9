#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "editor/lsp/document.h"
#include "helpers/changing_bank.h"
#include "helpers/editor_client.h"
#include "helpers/property.h"
#include "support/ascii.h"

namespace qbank::test {
namespace {

Json offering(const std::string& encoding) {
  return {{"general", {{"positionEncodings", {"other", encoding, "utf-16"}}}}};
}

std::size_t count_said(const EditorClient& client, const std::string& method) {
  return static_cast<std::size_t>(std::ranges::count_if(
      client.messages, [&](const Json& one) { return one.value("method", "") == method; }));
}

TEST(Server, FindsACopyInAFileThatDoesNotExistYet) {
  const Project project;
  project.write("bank/é 1.yaml", "# 😀\n{id: a, title: 😀, " + std::string(R"(stem: "Is it?",
    options: [{text: "Yes", correct: true, rationale: So.}, {text: "No", rationale: Not so.}]})"));
  EditorClient client(project);
  client.type("bank/new/copy.yaml", question("Is it?"));
  EXPECT_THAT(client.places("bank/new/copy.yaml"), ElementsAre("0:6-0:12 duplicate-question"));
  const Json copy = client.diagnostics[client.uri("bank/new/copy.yaml")][0];
  EXPECT_EQ(copy["severity"], 1);
  EXPECT_THAT(copy["message"].get<std::string>(), HasSubstr("at bank/é 1.yaml:2\nhelp: "));
  const Json other = copy["relatedInformation"][0]["location"];
  EXPECT_TRUE(other["uri"].get<std::string>().ends_with("/bank/%C3%A9%201.yaml")) << other;
  EXPECT_EQ(other["range"]["start"], Json({{"line", 1}, {"character", 25}}));

  client.type("bank/new/copy.yaml", question("Is it another?"));
  EXPECT_THAT(client.places("bank/new/copy.yaml"), IsEmpty());
  client.close("bank/new/copy.yaml");
  client.settle();
  EXPECT_THAT(client.diagnostics[client.uri("bank/new/copy.yaml")], IsEmpty());
  EXPECT_FALSE(project.has("bank/new"));
}

TEST(Server, CountsPositionsAsTheClientDoes) {
  const Project project;
  project.write("bank/a.yaml", question("Is it?"));
  const std::string text =
      "\xEF\xBB\xBF{title: 鉄😀, 😀x: 1,\r\n stem: Is 鉄 here,\r options: [{text: a, correct: true, "
      "rationale: So.}, {text: b, rationale: Not so.}],\n trap: 😀, 鉄: 2}";
  for (const auto& [encoding, first, second] :
       {std::tuple("utf-16", "0:14-0:17 schema", "3:11-3:12 schema"),
        std::tuple("utf-8", "0:20-0:25 schema", "3:13-3:16 schema"),
        std::tuple("utf-32", "0:13-0:15 schema", "3:10-3:11 schema")}) {
    EditorClient client(project, offering(encoding));
    EXPECT_EQ(client.messages[0]["result"]["capabilities"]["positionEncoding"], encoding);
    client.type("bank/b.yaml", text);
    EXPECT_THAT(client.places("bank/b.yaml"), testing::IsSupersetOf({first, second}));
  }
}

TEST(Server, CountsAlongALongLine) {
  const editor::lsp::Document document("a\r\n" + replace_all(std::string(500, 'x'), "x", "😀é") +
                                       "z");
  const Span last = document.span_of(Location{"", {2, 1001}, {2, 1002}});
  EXPECT_EQ(last.in(document.text()), "z");
  EXPECT_EQ(document.range_of(last)["start"].dump(), R"({"line":1,"character":1500})");
  EXPECT_EQ(document.span_of(document.range_of(last)), last);
}

TEST(Server, TakesAChangeToPartOfAText) {
  const Project project;
  project.write("bank/a.yaml", question("Is it?"));
  EditorClient client(project);
  client.type("bank/a.yaml", question("Is it?", "😀titel: x\n"));
  client.send_bytes(framed(
      R"({"method": "textDocument/didChange", "params": {"contentChanges": [
      {"range": {"start": {"line": 7, "character": 5}, "end": {"line": 7, "character": 7}}, "text": "le"},
      {"range": {"start": {"line": 7, "character": 0}, "end": {"line": 7, "character": 2}}, "text": ""}],
      "textDocument": {"version": 9, "uri": ")" +
      client.uri("bank/a.yaml") + "\"}}}"));
  EXPECT_THAT(client.places("bank/a.yaml"), IsEmpty());
}

TEST(Server, ReadsTheUrisOfEachSystem) {
  using editor::lsp::file_of_uri;
  for (const char* uri : {"file:///c%3A/My%20bank/%C3%A9.yaml", "file:///C:/My bank/é.yaml",
                          "FILE:/c:/My%20bank/é.yaml", "file://localhost/C:/My%20bank/é.yaml",
                          "file://C:/My%20bank/é.yaml"}) {
    EXPECT_EQ(file_of_uri(uri, true), "C:/My bank/é.yaml") << uri;
  }
  EXPECT_EQ(file_of_uri("file://server/share/a.yaml", true), "//server/share/a.yaml");
  EXPECT_EQ(file_of_uri("file:////server/share/a.yaml", true), "//server/share/a.yaml");
  EXPECT_EQ(file_of_uri("file:///c%3A/a+%23%3F%25.yaml", false), "/c:/a+#?%.yaml");
  for (const char* uri :
       {"untitled:1", "git:/a.yaml", "file://server/a", "file:///a%00", "file:"}) {
    EXPECT_EQ(file_of_uri(uri, false), "") << uri;
  }
}

TEST(Server, AnswersUnderTheClientsOwnNameForAFile) {
  const Project project;
  project.write("questions/sub/a.yaml", question("Is it?"));
  project.write(".qlint.yaml", "bank: questions\n");
  project.run("ln -s questions/sub link");
  EditorClient client(project);
  const std::string uri = client.uri("link/") + "%61.yaml";
  client.type(uri, question("Is it?", "tagz: []\n"));
  EXPECT_THAT(client.places(uri), ElementsAre("7:0-7:4 schema"));
  client.type(uri, question("Is it?", "\ntagz: []\n"));
  EXPECT_THAT(client.places(uri), ElementsAre("8:0-8:4 schema"));
  EXPECT_EQ(client.diagnostics.size(), 1U);
}

TEST(Server, LeavesOtherFilesAlone) {
  for (const char* setup : {"true", "mkdir bank", "mkdir bank; echo 'bank: bank' >.qlint.yaml"}) {
    const Project project;
    project.run(setup);
    EditorClient client(project);
    client.type(".github/workflows/ci.yml", "on: {workflow_dispatch: {inputs: {question: [\n");
    client.type("package.json", R"({"name": "quiz", "correct": "Well done"})");
    client.type("antora.yml", "asciidoc:\n  attributes:\n    stem: latexmath\n");
    client.type("blueprint.yaml", "blueprint: {domain: automation}\n");
    client.type("question.schema.json", read_source_file("schema/question.schema.json"));
    client.type(".qlint.yaml", "rules: {}\n");
    client.type("new.yaml", "");
    client.settle();
    EXPECT_EQ(client.diagnostics.size(), 7U);
    for (const auto& [uri, found] : client.diagnostics) EXPECT_THAT(found, IsEmpty()) << uri;
    EXPECT_EQ(count_said(client, "window/showMessage"), 0U) << setup;

    client.type("new.yaml", question("Is it?", "tagz: []\n"));
    EXPECT_THAT(client.places("new.yaml"), ElementsAre("7:0-7:4 schema")) << setup;
    EXPECT_THAT(client.places("package.json"), IsEmpty());
  }
}

TEST(Server, KeepsBanksApartAndShowsBadSettingsOnce) {
  const Project project;
  project.write("one/bank/a.yaml", question("Is it?"));
  project.write("two/bank/a.yaml", question("Is it another?"));
  project.write("two/.qlint.yaml", "exclude: [old/]\n");
  EditorClient client(project);
  client.type("one/bank/b.yaml", question("Is it?"));
  client.type("two/bank/b.yaml", question("Is it?", "tagz: []\n"));
  client.type("two/bank/old/c.yaml", "stem: [\n");
  EXPECT_THAT(client.places("two/bank/b.yaml"), ElementsAre("7:0-7:4 schema"));
  EXPECT_THAT(client.places("two/bank/old/c.yaml"), IsEmpty());

  std::size_t shown = 0;
  for (const char* bad : {"exclude: [\n", "rules: {no-such-rule: off}\n"}) {
    project.write("two/.qlint.yaml", bad);
    for (int save = 0; save < 2; ++save) {
      client.notify("textDocument/didSave");
      client.type("two/bank/b.yaml", question("Is it?", "tagz: []\n"));
      EXPECT_THAT(client.places("two/bank/b.yaml"), IsEmpty());
    }
    EXPECT_EQ(count_said(client, "window/showMessage"), ++shown);
    EXPECT_THAT(client.places("one/bank/b.yaml"), ElementsAre("0:6-0:12 duplicate-question"));
  }
  project.run("rm two/.qlint.yaml");
  client.notify("workspace/didChangeWatchedFiles");
  EXPECT_THAT(client.places("two/bank/b.yaml"), ElementsAre("7:0-7:4 schema"));
}

TEST(Server, NoticesACheckoutUnaskedAndRepeatsNothing) {
  const Project project;
  project.write("bank/a.yaml", question("Is it?"));
  project.run("git init -q; git add .; git commit -qm One; sed -i s/it/that/ bank/a.yaml");
  EditorClient client(project);
  client.type("bank/b.yaml", question("Is it?"));
  client.settle();
  client.notify("textDocument/didSave");
  client.settle();
  EXPECT_EQ(count_said(client, "textDocument/publishDiagnostics"), 1U);
  project.run("git checkout -q .");
  EXPECT_THAT(client.next_message().dump(), HasSubstr("duplicate-question"));
}

TEST(Server, ChecksWaitingEditsOnceAndDropsACancelledRequest) {
  const Project project;
  project.write("bank/a.yaml", question("Is it?"));
  EditorClient client(project);
  client.type("bank/a.yaml", "");
  client.settle();
  std::string burst;
  for (int version = 100; version <= 105; ++version) {
    const Json params = {
        {"textDocument", {{"uri", client.uri("bank/a.yaml")}, {"version", version}}},
        {"contentChanges", Json::array({{{"text", "stem: x"}}})}};
    burst += framed(Json{{"method", "textDocument/didChange"}, {"params", params}}.dump());
  }
  client.send_bytes(burst + framed(R"({"id": "h", "method": "textDocument/hover"})") +
                    framed(R"({"method": "$/cancelRequest", "params": {"id": "h"}})"));
  EXPECT_EQ(client.next_message()["error"]["code"], -32800);
  EXPECT_EQ(client.next_message()["params"]["version"], 105);
}

TEST(Server, AnswersBadMessagesWithTheProtocolsErrorsAndGoesOn) {
  const Project project;
  project.write("bank/a.yaml", question("Is it?"));
  EditorClient client(project, nullptr);
  EXPECT_EQ(client.request("textDocument/hover")["error"]["code"], -32002);
  EXPECT_EQ(client.request("initialize", 7)["error"]["code"], -32602);
  EXPECT_TRUE(client.request("initialize").contains("result"));
  const std::vector<std::pair<std::string, int>> cases = {
      {framed("{\"id\": 1,"), -32700},
      {framed(""), -32700},
      {"Content-Type: text\r\n\r\n", -32700},
      {"Content-Length: -5\r\n\r\n", -32700},
      {"Content-Length: 99999999999999999999\r\n\r\n", -32700},
      {"Content-Length: 3\r\n\r\n{\"id\": 1}", -32700},
      {framed("[1]"), -32600},
      {framed(std::string(20'000, '[') + std::string(20'000, ']')), -32600},
      {framed(R"({"id": 1, "method": 2})"), -32600},
      {framed(R"({"id": {}, "method": "shutdown"})"), -32600},
      {framed(R"({"id": 1, "method": "initialize", "params": {}})"), -32600},
      {framed(R"({"id": 1, "method": "$/nothing"})"), -32601},
      {framed(R"({"id": 1, "method": "textDocument/hover", "params": [4]})"), -32602}};
  for (const auto& [bytes, code] : cases) {
    client.send_bytes(bytes);
    EXPECT_EQ(client.next_message()["error"]["code"], code) << bytes.substr(0, 80);
  }
  client.notify("textDocument/didOpen", {{"textDocument", 4}});
  EXPECT_EQ(client.next_message()["method"], "window/logMessage");

  // Half an emoji, and a byte that is no character.
  client.send_bytes(
      framed(R"({"method": "textDocument/didOpen", "params": {"textDocument": {"uri": ")" +
             client.uri("bank/a.yaml") + "\", \"text\": \"\\ud83d\xFF\\ud83d\\ude00: 1\"}}}"));
  EXPECT_THAT(client.places("bank/a.yaml"), testing::Contains("0:0-0:4 schema"));
  const Json hover = {{"textDocument", {{"uri", client.uri("bank/a.yaml")}}},
                      {"position", {{"line", -1}, {"character", "2"}}}};
  EXPECT_EQ(client.request("textDocument/hover", hover)["error"]["code"], -32602);

  EXPECT_TRUE(client.request("shutdown").at("result").is_null());
  EXPECT_EQ(client.request("shutdown")["error"]["code"], -32600);
  client.notify("exit");
  EXPECT_EQ(client.wait_for_exit(), 0);
}

TEST(Server, EndsWithItsInput) {
  const Project project;
  project.write("start", framed(R"({"id": 1, "method": "initialize", "params": {}})"));
  project.write("stop", framed(R"({"id": 2, "method": "shutdown"})"));
  const Outcome whole = project.run("cat start stop | qlint --lsp --stdio");
  EXPECT_EQ(whole.status, 0);
  EXPECT_EQ(whole.err, "");
  EXPECT_TRUE(whole.out.ends_with(framed(R"({"id":2,"result":null,"jsonrpc":"2.0"})")));
  EXPECT_EQ(project.run("head -c 40 start | qlint --lsp").status, 1);
  EXPECT_EQ(project.run("qlint --lsp --fix").status, 2);
}

TEST(Server, OutlivesTheFolderThatItWasStartedIn) {
  const Project project;
  const Json file = {{"uri", EditorClient(project).uri("bank/a.yaml")}, {"text", "stem: ["}};
  project.write("bank/a.yaml", question("Is it?"));
  project.write("in", framed(R"({"id": 1, "method": "initialize", "params": {}})") +
                          framed(Json{{"method", "textDocument/didOpen"},
                                      {"params", {{"textDocument", file}}}}
                                     .dump()));
  EXPECT_THAT(project.run("exec <in; mkdir gone; cd gone; rmdir ../gone; qlint --lsp").out,
              HasSubstr(R"("code":"syntax")"));
}

Lines said_by_server(EditorClient& client) {
  client.settle();
  Lines lines;
  for (const auto& [uri, diagnostics] : client.diagnostics) {
    for (const Json& one : diagnostics) {
      lines.push_back(
          fmt::format("{} {}:{} {} {} {}", uri, one["range"]["start"]["line"].get<int>() + 1,
                      one["range"]["start"]["character"].get<int>() + 1, one["code"].dump(),
                      Lines{"error", "warning", "note"}.at(one["severity"].get<std::size_t>() - 1),
                      one["message"].get<std::string>()));
    }
  }
  std::ranges::sort(lines);
  return lines;
}

// Of a copy of the bank in which the buffers are saved.
Lines said_by_command(const Project& bank, const EditorClient& client) {
  const Project copy;
  copy.run(fmt::format("cp -a '{}'. .", bank.path().string()));
  std::string arguments = "--no-cache";
  for (const auto& [name, text] : client.buffers) {
    copy.write(name, text);
    arguments.append(" ").append(name);
  }
  Lines lines;
  for (const Json& one : copy.findings(arguments)) {
    const std::string help = one["help"];
    lines.push_back(
        fmt::format("{} {}:{} {} {} {}{}{}", client.uri(one["path"]), one["line"].dump(),
                    one["column"].dump(), one["rule"].dump(), one["severity"].get<std::string>(),
                    one["message"].get<std::string>(), help.empty() ? "" : "\nhelp: ", help));
  }
  std::ranges::sort(lines);
  return lines;
}

TEST(Server, SaysWhatAFreshRunSaysAfterAnyChange) {
  expect_property(3, [] {
    ChangingBank bank;
    setenv("SOURCE_DATE_EPOCH", any_of({"1700000000", "1900000000"}).c_str(), 1);
    EditorClient client(bank, offering("utf-32"));
    client.type("bank/first.yaml", bank.read("bank/first.yaml"));
    for (int step = 0; step < 20; ++step) {
      const std::size_t kind = any_below(10);
      if (kind < 4) {
        RC_LOG() << bank.change() << '\n';
        client.notify("workspace/didChangeWatchedFiles");
      } else if (kind < 8) {
        client.type(ChangingBank::any_path(), ChangingBank::any_content());
      } else if (kind == 8) {
        client.type("bank/a/blueprint.yaml",
                    any_of({"code: A\ntitle: A\ndomains: [{id: gases}]\n", "code: [\n"}));
      } else {
        client.close(any_of({ChangingBank::any_path(), "bank/a/blueprint.yaml"}));
      }
      RC_ASSERT(said_by_server(client) == said_by_command(bank, client));
    }
  });
  unsetenv("SOURCE_DATE_EPOCH");
}

TEST(Server, WorksInNeovimAsTheManualSetsItUp) {
  const Project project;
  project.write("bank/blueprint.yaml", "code: A\ntitle: A\ndomains: [{id: metals}]\n");
  project.write("bank/a.yaml", question("Is iron a metal?"));
  const Outcome outcome = project.run(
      R"(timeout 120 nvim --clean --headless -n -c "luafile $SOURCE_DIR/tests/editor/in_neovim.lua")");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  EXPECT_THAT(project.read("bank/新 question.yaml"),
              testing::AllOf(testing::StartsWith("id: "), HasSubstr("😀 鉄 receive heat?\r\n"),
                             HasSubstr("domain: metals\r\n")));
}

}  // namespace
}  // namespace qbank::test
