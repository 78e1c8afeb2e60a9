#include "helpers/browser.h"
#include "helpers/project.h"

namespace qbank::test {
namespace {

void expect_preview_script_passes(const std::string& name) {
  const Outcome outcome = Project().run("node \"$SOURCE_DIR/tests/preview/" + name + ".mjs\"");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

TEST(Preview, AnswersRequests) { expect_preview_script_passes("server"); }

TEST(PreviewInChromium, FollowsTheAuthor) {
  if (!has_browser()) GTEST_SKIP() << kNeedsBrowser;
  expect_preview_script_passes("page");
}

}  // namespace
}  // namespace qbank::test
