#include "helpers/project.h"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace qbank::test {
namespace {

namespace fs = std::filesystem;

std::string read_whole(const fs::path& file) {
  const std::ifstream input(file, std::ios::binary);
  if (!input) throw std::runtime_error("cannot read " + file.string());
  std::ostringstream bytes;
  bytes << input.rdbuf();
  return bytes.str();
}

void write_whole(const fs::path& file, std::string_view bytes) {
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
}

std::string yes_or_no(std::string_view stem, bool yes, std::string_view more) {
  constexpr std::string_view kCorrect = "    correct: true\n";
  return fmt::format(
      "stem: {}\noptions:\n  - text: Yes\n{}    rationale: The evidence supports it.\n"
      "  - text: No\n{}    rationale: The evidence is against it.\n{}",
      stem, yes ? kCorrect : "", yes ? "" : kCorrect, more);
}

}  // namespace

Project::Project() {
  std::string pattern = fs::temp_directory_path() / "qbank-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  scratch_ = fs::canonical(pattern);
  root_ = scratch_ / "project";
  fs::create_directories(root_);
}

Project::~Project() {
  std::error_code error;
  fs::remove_all(scratch_, error);
}

void Project::write(std::string_view name, std::string_view bytes) const {
  write_whole(path(name), bytes);
}

std::string Project::read(std::string_view name) const { return read_whole(path(name)); }

bool Project::has(std::string_view name) const { return fs::exists(path(name)); }

Outcome Project::run(const std::string& command) const {
  write_whole(scratch_ / "command",
              fmt::format("unset NO_COLOR XDG_CACHE_HOME GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE\n"
                          "export SOURCE_DIR='{}' BUILD_DIR='{}' PYTHON='{}' HOME='{}'\n"
                          "export PATH=$BUILD_DIR/bin:$PATH GIT_CONFIG_NOSYSTEM=1\n"
                          "export GIT_{{AUTHOR,COMMITTER}}_{{NAME=test,EMAIL=test@example.org}}\n"
                          "cd project || exit\n{}\n",
                          SOURCE_DIR, BUILD_DIR, PYTHON, scratch_.string(), command));
  const int status = std::system(
      fmt::format("cd '{}' && bash command </dev/null >out 2>err", scratch_.string()).c_str());
  return {WEXITSTATUS(status), read_whole(scratch_ / "out"), read_whole(scratch_ / "err")};
}

Json Project::findings(const std::string& arguments) const {
  const Outcome outcome = run("qlint --format json " + arguments);
  if (outcome.status > 1) throw std::runtime_error("qlint could not run: " + outcome.err);
  return outcome.json().at("findings");
}

Lines Project::places(const std::string& arguments) const {
  Lines places;
  for (const Json& finding : findings(arguments)) {
    // These are on nearly every question, and have tests of their own.
    if (finding["rule"] == "unpinned-id") continue;
    places.push_back(fmt::format("{}:{}:{} {}", finding["path"].get<std::string>(),
                                 finding["line"].get<int>(), finding["column"].get<int>(),
                                 finding["rule"].get<std::string>()));
  }
  return places;
}

Lines Project::rules(const std::string& arguments) const {
  Lines rules;
  for (const Json& finding : findings(arguments)) {
    if (finding["severity"] != "note") rules.push_back(finding["rule"]);
  }
  return rules;
}

Json Project::bundle(const std::string& arguments) const {
  const Outcome outcome = run("qexport --format json " + arguments);
  if (outcome.status != 0) throw std::runtime_error("qexport failed: " + outcome.err);
  return outcome.json();
}

std::string question(std::string_view stem, std::string_view more) {
  return yes_or_no(stem, true, more);
}

std::string question_keyed_no(std::string_view stem, std::string_view more) {
  return yes_or_no(stem, false, more);
}

std::string read_source_file(std::string_view path) {
  return read_whole(fs::path(SOURCE_DIR) / path);
}

}  // namespace qbank::test
