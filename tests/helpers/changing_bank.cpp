#include "helpers/changing_bank.h"

#include <fmt/format.h>

#include <map>

#include "helpers/errors.h"
#include "helpers/property.h"

namespace qbank::test {
namespace {

const std::map<std::string, Lines>& versions_of_other_files() {
  static const std::map<std::string, Lines> kVersions = {
      {"bank/a/map.png", {std::string(kPng) + "1", std::string(kPng) + "2", "no picture"}},
      {"bank/a/blueprint.yaml",
       {"code: A\ntitle: A\nversion: '1'\ndomains: [{id: metals, title: Metals}]\n",
        "code: A\ntitle: A\nversion: '2'\ndomains: [{id: metals, title: Metals}]\n",
        "code: A\ntitle: A\ndomains: [{id: gases, title: Gases}, {id: metals, title: M}]\n",
        "code: A\ntitle: A\ndomains: [{id: gases, title: Gases}]\n",
        "code: A\ntitle: A\ndomains: [{id: gases, title: Gases, was: [metals]}]\n",
        "code: B\ntitle: B\ndomains: [{id: gases, title: Gases}]\ndefaults: {language: fr}\n",
        "code: [\n"}},
      {".qlint.yaml",
       {"rule-dirs: [house]\nschema: extra.json\nbaseline: known.json\n"
        "rules: {stale-review: {max-age-days: 400}}\n",
        "rules: {stale-review: {max-age-days: 4000}, unpinned-id: off}\n",
        "rule-dirs: [house]\nrules: {near-duplicate: off, unreviewed: warning}\n",
        "exclude: [b/*]\n"}},
      {"house/old-word.yaml",
       {"message: not {match}\nwords: [iron]\n", "message: not {match}\nwords: [tin]\n",
        "message: never {match}\nwords: [iron]\n"}},
      {"known.json", {R"({"schema_version": 1, "entries": []})"}},
      {"extra.json", {R"({"required": ["title"]})", R"({"required": ["domain"]})"}}};
  return kVersions;
}

}  // namespace

ChangingBank::ChangingBank() {
  for (const auto& [name, versions] : versions_of_other_files()) write(name, versions[0]);
  write("bank/first.yaml", question("Is iron a metal?", "review: {by: me, date: 2023-06-01}\n"));
  write("bank/a/first.yaml", question("Is this tin? ![A grey bar](map.png)", "domain: metals\n"));
  write("bank/b/first.yaml", question_keyed_no("Is this tin? ![A grey bar](other.png)"));
  write("bank/b/other.png", std::string(kPng) + "1");
}

std::string ChangingBank::any_path() {
  return fmt::format("bank/{}{}.yaml", any_of({"", "a/", "b/"}), any_of({"p", "q"}));
}

std::string ChangingBank::any_content() {
  const std::string stem =
      any_of({"Is iron a metal?", "Is this tin? ![A grey bar](map.png)", "Is 鉄 😀 NOT a metal?",
              "Does the the router recieve each packet that was sent to it?",
              "Which of these is the heaviest metal in the old cupboard, then?",
              "Which of these is the heaviest metal in that old cupboard, then?", "'Open"});
  const std::string more =
      any_of({"", "id: one\n", "domain: metals\n", "exam: A\ndomain: gases\n", "status: draft\n",
              "ignore: {negative-stem: Meant.}\n", "review: {by: me, blueprint: '1'}\n",
              "language: es\ntranslation: {of: one}\n"});
  return any_below(2) == 0 ? question(stem, more) : question_keyed_no(stem, more);
}

std::string ChangingBank::change() {
  const auto& others = versions_of_other_files();
  const auto& [other, versions] =
      *std::next(others.begin(), static_cast<std::ptrdiff_t>(any_below(others.size())));
  const std::size_t kind = any_below(12);
  if (kind < 4) {
    write(other, any_of(versions));
    return other;
  }
  if (kind < 8) {
    std::string name = any_path();
    write(name, any_content());
    return name;
  }
  if (kind == 8) return date = any_of({"1700000000", "1900000000"});
  std::string command =
      any_of({"rm -f " + any_path(), fmt::format("mv {} {}", any_path(), any_path()),
              "rm -f bank/a/map.png", "mv bank/a/map.png bank/a/mop.png",
              "rm -f bank/a/blueprint.yaml", "qlint --no-cache --write-baseline known.json",
              "qbank crosscheck --solver one='echo A'", "rm -rf .qbank bank/.qbank"});
  run(command);
  return command;
}

}  // namespace qbank::test
