#include "support/property.h"
#include <yaml-cpp/yaml.h>
#include "bank/question_file.h"
#include "schema/schema.h"
#include "support/errors.h"
#include "text/unicode.h"
#include "yaml/lost_text.h"
#include "yaml/reader.h"
#include "yaml/writer.h"

namespace qbank::test {
namespace {

std::string any_text() {
  static constexpr std::u32string_view kAwkward =
      U"'\"\\ "
      U"\t\n\r#:-"
      U"nafe\x1B\x7F\x85\xA0\u2028\u2029\uFEFF\uFFFD\uFFFE\uFFFF\uFDD0\U000F0000\U0001FFFF";
  std::string text;
  for (std::size_t count = any_below(12); count > 0; --count) {
    const std::size_t kind = any_below(4);
    const auto c = kind > 1 ? kAwkward[any_below(kAwkward.size())]
                            : static_cast<char32_t>(any_below(kind == 0 ? 0x100 : 0x110000));
    if (c < 0xD800 || c > 0xDFFF) text += to_utf8(c);
    if (c == '\t' && any_below(2) == 0) text += "imes";
  }
  return text;
}

TEST(YamlProperty, AnyTextSurvivesQuotingInBothReaders) {
  expect_property(5000, [] {
    const std::string text = any_text();
    const std::string line = "text: " + yaml_quoted(text);
    RC_LOG() << line;
    RC_ASSERT(line.find_first_of("\r\n") == std::string::npos);
    RC_ASSERT(YAML::Load(line)["text"].Scalar() == text);
    const Source source("a.yaml", line);
    const YamlFile file = read_yaml(source);
    RC_ASSERT(file.problems.empty());
    RC_ASSERT(std::string(file.documents.at(0).text_at("text")) == text);
    std::vector<Problem> lost;
    find_lost_texts(source.text(), file, file.documents[0], {}, lost);
    RC_ASSERT(lost.empty());
  });
}

std::string any_damaged_file() {
  static const Lines kSound = {
      question("Café 日本?", "exhibits:\n  - text: |\n      a\n---\n") + question("\"Why\\n?\""),
      "- &q\n  stem: 'A'\n  options: &o\n    - {text: a, correct: true}\n- <<: *q\n  meta: *o\n",
      "[\n {\"stem\": \"\\ud83d\\ude00\",\n\t\"options\": [{\"text\": 1}]},\n {\"stem\": "
      "\"b\"}\n]"};
  // clang-format off
  static const Lines kPieces = {
      "\"", "'", "\\", ": ", ":", " #", "\t", "\n", "\r", "  ", "- ", "? ", "[", "]", "{", "}", ",", "&a ",
      "*q", "!", "|", ">", "%", "`", "\n---\n", "\n...\n", "\n<<<<<<< a\n", "<<: ", "//", "\n```\n", "\\u",
      "é", "\uFEFF", "\u2028", "\u00A0", "\x01", "\xE9", std::string(1, '\0')};
  // clang-format on
  std::string text = kSound[any_below(kSound.size())];
  for (std::size_t edits = 1 + any_below(5); edits > 0; --edits) {
    const std::size_t at = any_below(text.size() + 1);
    const std::size_t removed = any_below(3) == 0 ? any_below(30) : 0;
    text.replace(at, removed, kPieces[any_below(kPieces.size())]);
    if (any_below(20) == 0) text.resize(at);
  }
  return text;
}

TEST(YamlProperty, EveryProblemOfADamagedFileLiesWithinIt) {
  expect_property(20000, [] {
    const Source source("a.yaml", any_damaged_file());
    RC_LOG() << source.text();
    const YamlFile file = read_question_yaml(source);
    std::vector<Problem> problems = file.problems;
    const std::vector<std::string_view> shown{"stem", "text"};
    for (const Node* node : question_nodes(file)) {
      if (node->broken) continue;
      find_lost_texts(source.text(), file, *node, shown, problems);
      for (const Violation& violation : question_schema().check(*node, source.text())) {
        problems.push_back(violation.problem);
      }
    }
    const auto is_inside = [&](Span span) {
      return span.begin <= span.end && span.end <= source.text().size();
    };
    for (const Problem& problem : problems) {
      RC_ASSERT(!problem.message.empty() && !problem.help.empty());
      RC_ASSERT(is_inside(problem.span));
      if (problem.related) RC_ASSERT(is_inside(*problem.related));
      if (problem.fix) RC_ASSERT(is_inside(problem.fix->span));
    }
  });
}

}  // namespace
}  // namespace qbank::test
