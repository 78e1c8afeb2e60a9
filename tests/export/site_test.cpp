#include <fmt/format.h>

#include "helpers/browser.h"
#include "helpers/errors.h"
#include "helpers/export_bank.h"
#include "support/regex.h"

namespace qbank::test {
namespace {

void expect_site_script_passes(const std::string& name) {
  const Outcome outcome = Project().run("node \"$SOURCE_DIR/tests/site/" + name + ".mjs\"");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

class SiteInChromium : public testing::TestWithParam<const char*> {};

TEST_P(SiteInChromium, Journeys) {
  if (!has_browser()) GTEST_SKIP() << kNeedsBrowser;
  expect_site_script_passes(GetParam());
}

INSTANTIATE_TEST_SUITE_P(All, SiteInChromium,
                         testing::Values("studying", "keeping", "releases", "tapping", "readiness",
                                         "screens", "words", "languages"),
                         [](const auto& test) { return test.param; });

TEST(Site, ReadinessHoldsOnSimulatedLearners) {
  if (Project().run("command -v node").status != 0) GTEST_SKIP() << "needs Node";
  expect_site_script_passes("simulation");
}

TEST(Site, RestoringGivesTheSameInAnyOrderAndLosesNothing) {
  if (Project().run("command -v node").status != 0) GTEST_SKIP() << "needs Node";
  expect_site_script_passes("merging");
}

TEST(Site, APageShowsOnlyWhatTheBankStates) {
  const Project project;
  project.write("bank/bare.yaml", question("Bare?", "id: bare\n"));
  project.write("bank/full.yaml", question_keyed_no("Is `</script>` a tag?", R"(id: full
author: {name: The authors, credentials: PhD, role: Editors}
review: {by: The editors, date: 2026-09, blueprint: "3", revision: "0123456789abcdef"}
origin: adapted
)"));
  ASSERT_EQ(project.run("qexport -f site -o site").status, 0);
  for (const char* absent : {"Author", "review", "Origin", "trap", "References", "canonical"}) {
    EXPECT_THAT(project.read("site/q/bare.html"), Not(HasSubstr(absent)));
  }
  const std::string page = project.read("site/q/full.html");
  for (const char* fact : {"The authors, PhD · Editors", "Adapted from another source",
                           ("September 2026, by The editors, checked against blueprint 3. The "
                            "question has changed since."),
                           "<h2>Correct answer</h2>", ">2 questions</a>"}) {
    EXPECT_THAT(page, HasSubstr(fact));
  }
  std::string data;
  ASSERT_TRUE(partial_match(page, R"(application/ld\+json">(.*?)</script>)", &data));
  const Json quiz = Json::parse(data);
  EXPECT_EQ(quiz["@type"], "Quiz");
  EXPECT_EQ(quiz["hasPart"][0]["text"], "Is </script> a tag?");
  EXPECT_EQ(quiz["hasPart"][0]["acceptedAnswer"]["text"], "No");
  EXPECT_FALSE(project.has("site/sitemap.xml"));
}

TEST(Site, EveryLinkLeadsToAFileAndTheSitemapHasEveryPage) {
  const Project project;
  write_export_bank(project);
  std::string many;
  for (int i = 0; i < 120; ++i) {
    many += "---\n" + question("Is it " + std::to_string(i) + "?", "exam: ../É?\ndomain: '#'\n");
  }
  project.write("bank/many.yaml", many);
  ASSERT_EQ(project.run("qexport -f site -o site --base-url 'https://example.org/a&b'").status, 0);
  const std::string sitemap = project.read("site/sitemap.xml");
  const RE2 local_link(R"re((?:href|src)="([^":#?]+)["?])re");
  std::size_t pages = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(project.path("site"))) {
    const std::string name = file.path().lexically_relative(project.path("site"));
    if (!name.ends_with(".html") || name == "study.html") continue;
    ++pages;
    EXPECT_THAT(sitemap, HasSubstr("<loc>https://example.org/a&amp;b/" + name + "</loc>"));
    const std::string html = project.read("site/" + name);
    std::string link;
    for (std::string_view rest(html); next_match(&rest, local_link, &link);) {
      EXPECT_TRUE(is_regular_file(file.path().parent_path() / link)) << name << ": " << link;
    }
  }
  EXPECT_GT(pages, 150U);
  expect_trouble(project, "qexport -f site -o site --base-url example.org", "the site's address");
}

TEST(Site, EachLanguageHasItsPagesUntilItIsDropped) {
  const Project project;
  project.write("bank/a.yaml", question("Is it?", "id: a\n"));
  project.write("bank/b.yaml", question("Was it?", "id: b\n"));
  project.write("bank/c.yaml", question("É?", "id: c\nlanguage: pt-BR\ntranslation: {of: A}\n"));
  ASSERT_EQ(project.run("qexport -f site -o site --base-url https://example.org").status, 0);
  for (const char* page : {"site/q/a.html", "site/q/c.html"}) {
    EXPECT_THAT(project.read(page),
                HasSubstr(R"(hreflang="en" href="https://example.org/q/a.html")"));
    EXPECT_THAT(project.read(page),
                HasSubstr(R"(hreflang="pt-BR" href="https://example.org/q/c.html")"));
  }
  EXPECT_THAT(project.read("site/q/b.html"), Not(HasSubstr(R"(hreflang="pt-BR")")));
  EXPECT_THAT(project.read("site/index-pt-br.html"), HasSubstr("2 questions"));
  EXPECT_THAT(project.read("site/sitemap.xml"), HasSubstr("/exam/other/other/1-pt-br.html"));

  // They are recognised when the list lacks them, and a copy under a like name is not.
  project.write("site/index-old.html", project.read("site/index.html"));
  ASSERT_EQ(project.run("rm bank/c.yaml && sed -i /pt-br/d site/.qbank-files").status, 0);
  ASSERT_EQ(project.run("qexport -f site -o site").status, 0);
  EXPECT_EQ(project.run("find site -name '*-*.html'").out, "site/index-old.html\n");
}

TEST(Site, AChunksNameChangesWithAllThatItShows) {
  const Project project;
  const auto release_of = [&](std::string_view syntax, std::string_view gap, bool key_first) {
    const std::string key = "{text: Oak, correct: true}";
    project.write(
        "bank/q.yaml",
        fmt::format("{{id: q, shuffle: false, stem: \"Look.{}Which?\", options: [{}],\n"
                    " exhibits: [{{text: ls, syntax: {}}}]}}\n",
                    gap, key_first ? key + ", {text: Elm}" : "{text: Elm}, " + key, syntax));
    const Outcome outcome = project.run("qexport -f site -o site --ignore missing-rationale");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return project.run("ls site/data/0-*").out;
  };
  const std::string first = release_of("bash", " ", true);
  EXPECT_EQ(release_of("bash", " ", true), first);
  EXPECT_NE(release_of("bash", " ", false), first);
  EXPECT_NE(release_of("python", " ", true), first);
  EXPECT_NE(release_of("bash", R"(\n\n)", true), first);
}

TEST(Site, ExportingAgainRemovesOnlyItsOwnFiles) {
  const Project project;
  for (const std::string id : {"kept", "gone", "edited"}) {
    project.write("bank/" + id + ".yaml",
                  question(id + "?", fmt::format("id: {0}\nexam: {0}\n", id)));
  }
  project.write("site/index.html", "mine");
  expect_trouble(project, "qexport -f site -o site", "site/index.html is in the way");
  EXPECT_EQ(project.run("ls -A site; mv site/index.html site/CNAME").out, "index.html\n");
  ASSERT_EQ(project.run("qexport -f site -o site").status, 0);

  project.write("site/q/mine.html", "mine");
  project.write("site/q/edited.html", "mine now");
  project.write("outside", "mine");
  const Outcome outcome = project.run(
      "rm bank/{gone,edited}.yaml; echo '- ../outside' >> site/.qbank-files\n"
      "qexport -f site -o site && ls outside site/CNAME site/q/* -d site/exam/*");
  EXPECT_EQ(outcome.out,
            "outside\nsite/CNAME\nsite/exam/kept\nsite/q/edited.html\nsite/q/kept.html\n"
            "site/q/mine.html\n");
}

// A site from which the question `b`, the only one of its exam, is about to be withdrawn.
class SiteWithdrawal : public testing::Test {
 protected:
  void SetUp() override {
    project.write("bank/a.yaml", question("Why?", "id: a\nexam: A\n"));
    project.write("bank/b.yaml", question("Is ![it](b.png) Mercury?", "id: b\nexam: B\n"));
    project.write("bank/b.png", "\x89PNG\r\n dot");
    // Enough for a second chunk.
    std::string more;
    for (int i = 0; i < 20; ++i) more += "---\n" + question(fmt::format("Mercury {}?", i));
    project.write("bank/more.yaml", more);
    ASSERT_EQ(project.run("qexport -f site -o site").status, 0);
  }

  // Returns what qexport said. `change` is a script, in which `texts` edits each text of the site.
  std::string withdraw_after(const std::string& change) const {
    const Outcome outcome = project.run(
        "set -e; texts() { find site -type f ! -path '*/media/*' ! -path '*/assets/*' -exec \"$@\" "
        "{} +; }\n" +
        change +
        "\necho 'status: draft' >>bank/b.yaml; rm bank/more.yaml; qexport -f site -o site");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.err;
  }

  std::string extra_files() const {
    return project.run("qexport -f site -o new; diff -r site new").out;
  }

  Project project;
};

TEST_F(SiteWithdrawal, AfterACheckoutWithCrlf) {
  withdraw_after(R"(git init -q site; git -C site add -A; git -C site commit -qm Site; mv site repo
      git clone -q -c core.autocrlf=true repo site; rm -rf site/.git; grep -q $'\r' site/.qbank-files)");
  EXPECT_EQ(extra_files(), "");
  EXPECT_FALSE(project.has("site-removed"));
}

TEST_F(SiteWithdrawal, AfterByteOrderMarks) {
  withdraw_after(R"(texts sed -i '1s/^/\xEF\xBB\xBF/; s/$/\r/')");
  EXPECT_EQ(extra_files(), "");
  EXPECT_FALSE(project.has("site-removed"));
}

TEST_F(SiteWithdrawal, AfterAMinifierOrAnEditNothingStaysAndNothingIsLost) {
  const std::string told = withdraw_after(R"sh(
      find site -name '*.html' -exec sed -i -Ez 's/="([^" ]+)"/=\1/g; s/\n//g' {} +
      sed -i 's/ = /=/' site/data/*.js; truncate -s -1 site/media/*; echo My note >>site/q/b.html)sh");
  EXPECT_EQ(extra_files(), "");
  EXPECT_THAT(told, HasSubstr("to site-removed"));
  EXPECT_THAT(project.run("cat site-removed/q/b.*.html").out, HasSubstr("My note"));
}

TEST_F(SiteWithdrawal, WhenTheListHasForgottenItsFiles) {
  withdraw_after(
      R"(texts sed -i 's/$/\r/'; sed -i -E '/ (q|media|exam)\/| data\/[0-9]/d' site/.qbank-files)");
  EXPECT_EQ(extra_files(), "");
}

TEST_F(SiteWithdrawal, TheUsersFilesStayEvenIfMadeFromOurs) {
  const std::string image = "site/media/" + std::string(64, 'a') + ".png";
  withdraw_after(
      "cp site/q/b.html site/q/mine.html; cp site/q/b.html site/b.html; echo 1 >site/data/7.js\n"
      "cp -r site/q site/old; cp site/index.html site/exam/b/about.html; echo 1 >" +
      image + "\nqexport -f site -o site/exam/inner");
  for (const std::string name : {"q/mine.html", "b.html", "old/b.html", "data/7.js",
                                 "exam/b/about.html", "exam/inner/index.html"}) {
    EXPECT_TRUE(project.has("site/" + name)) << name;
  }
  EXPECT_TRUE(project.has(image));
  EXPECT_FALSE(project.has("site/q/b.html"));
  EXPECT_FALSE(project.has("site-removed"));
}

TEST(Site, AnExportThatWasCutShortCanBeFinished) {
  const Project project;
  write_export_bank(project);
  expect_trouble(project, "ulimit -f 64; qexport -f site -o site", "cannot write");
  project.write("bank/net/more.yaml", question("More?", "domain: wires\n"));
  EXPECT_EQ(
      project.run("qexport -f site -o site && qexport -f site -o new && diff -r site new").status,
      0);
}

TEST(Site, TakesItsLookFromTheSettings) {
  const Project project;
  project.write("bank/a.yaml", question("Is ![it](a.svg) safe?", "id: a\n"));
  project.write("bank/a.svg", "<svg><script/></svg>");
  project.write("logo.png", "\x89PNG logo");
  project.write(".qlint.yaml", "site: {title: Q & A, logo: logo.png, accent: '#ff0', id: one}");
  ASSERT_EQ(project.run("qexport -f site -o site").status, 0);
  EXPECT_THAT(project.read("site/q/a.html"),
              testing::AllOf(HasSubstr(R"(src="../assets/logo.png" alt=""><bdi>Q &amp; A<)"),
                             HasSubstr(R"(data-site="one")"), HasSubstr("src=\"data:image/svg")));
  EXPECT_FALSE(project.has("site/media"));
  // Yellow can be read on a dark page, and must be darkened for a light one.
  EXPECT_THAT(
      project.read("site/assets/site.css"),
      testing::ContainsRegex(R"(on-light: rgb\(10[0-9] 10[0-9] 0\);.*on-dark: rgb\(255 255 0\))"));
  project.write(".qlint.yaml", "site:\n  accent: #ff0000\n");
  expect_trouble(project, "qexport -f site -o site", "with its quotes");
}

}  // namespace
}  // namespace qbank::test
