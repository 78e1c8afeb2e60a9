#include "editor/live_bank.h"

#include <fmt/format.h>

#include <cstdlib>
#include <thread>

#include "bank/discovery.h"
#include "helpers/changing_bank.h"
#include "helpers/property.h"

namespace qbank::test {
namespace {

Lines lines_of_result(lint::LintResult result) {
  Lines lines = {
      fmt::format("{} {} {}", result.file_count, result.question_count, result.baselined)};
  for (const lint::Finding& finding : result.findings) {
    lines.push_back(fmt::format("{} {} {} {}", file_and_line(finding.location), finding.rule,
                                lint::severity_name(finding.severity), finding.message));
  }
  return lines;
}

Lines linted_afresh(const bank::Request& request) {
  const bank::Workspace workspace = bank::discover_one(request);
  lint::LintOptions options;
  options.baseline = lint::Baseline::read(workspace.settings.baseline);
  return lines_of_result(lint::lint(workspace, lint::RuleSet(workspace.settings), options));
}

Lines linted_live(editor::LiveBank& live, const bank::Request& request) {
  live.update(bank::discover_one(request));
  return lines_of_result(live.check());
}

TEST(LiveBank, GivesWhatAFreshRunGivesAfterAnyChange) {
  expect_property(4, [] {
    ChangingBank bank;
    editor::LiveBank live;
    for (int step = 0; step < 20; ++step) {
      RC_LOG() << bank.change() << '\n';
      setenv("SOURCE_DATE_EPOCH", bank.date.c_str(), 1);
      bank::Request request{{bank.path(any_below(2) == 0 ? "bank" : "bank/first.yaml")}};
      const std::string buffer = bank.path("bank/a/unsaved.yaml");
      request.paths.push_back(buffer);
      request.unsaved[buffer] = ChangingBank::any_content();
      RC_ASSERT(linted_live(live, request) == linted_afresh(request));

      request.unsaved[buffer] = ChangingBank::any_content();
      RC_ASSERT(live.edit(buffer, request.unsaved[buffer]));
      RC_ASSERT(lines_of_result(live.check()) == linted_afresh(request));
    }
  });
  unsetenv("SOURCE_DATE_EPOCH");
}

// Only a file that has lain still for some seconds is judged by its size and time.
TEST(LiveBank, SeesAChangeToAFileThatHadSettled) {
  const ChangingBank bank;
  bank.write("bank/c/q.yaml", question("Is this lead? ![A dull bar](late.png)"));
  std::this_thread::sleep_for(std::chrono::seconds(4));
  const bank::Request request{{bank.path("bank")}};
  editor::LiveBank live;
  Lines before = linted_live(live, request);
  for (const char* change : {"sed s/iron/zinc/ bank/first.yaml >new; cat new >bank/first.yaml",
                             "echo more >>bank/a/map.png", "cp bank/a/map.png bank/c/late.png"}) {
    bank.run(change);
    const Lines after = linted_live(live, request);
    EXPECT_NE(after, before) << change;
    EXPECT_EQ(after, linted_afresh(request)) << change;
    before = after;
  }
}

}  // namespace
}  // namespace qbank::test
