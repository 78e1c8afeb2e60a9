#include "bank/question_edit.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "helpers/any_text.h"
#include "helpers/property.h"
#include "support/ascii.h"
#include "support/error.h"
#include "yaml/writer.h"

namespace qbank::bank {
namespace {

using test::any_below;
using testing::HasSubstr;
constexpr std::nullopt_t kNew = std::nullopt;

QuestionFile file_holding(const std::string& bytes, const std::string& name = "a.yaml") {
  static const Blueprints kNone;
  static ImageStore images(false);
  return read_question_file(Source(name, bytes),
                            {"/none/", "/none", nullptr, &kNone, nullptr, &images});
}

// The file after one edit, or why that is refused.
std::string edited(const std::string& bytes, const QuestionEdit& edit,
                   const std::string& name = "a.yaml") {
  try {
    return edit_questions(file_holding(bytes, name), {&edit, 1});
  } catch (const Error& error) {
    return error.what();
  }
}

std::string with_field(const std::string& bytes, const std::string& path, const Json& value) {
  return edited(bytes, {0, {{path, value}}});
}

TEST(QuestionEdit, KeepsTheQuotesAndCommentsOfAValue) {
  EXPECT_EQ(with_field("stem: Old?  # c\n", "stem", "New?"), "stem: New?  # c\n");
  EXPECT_EQ(with_field("stem: 'Old'\n", "stem", "It's"), "stem: 'It''s'\n");
  EXPECT_EQ(with_field("stem: \"Old\"\n", "stem", "a\\b"), "stem: \"a\\\\b\"\n");
  EXPECT_EQ(with_field("stem: Old\n", "stem", "No"), "stem: 'No'\n");
  EXPECT_EQ(with_field("stem: Old\n", "stem", "3.10"), "stem: '3.10'\n");
  EXPECT_EQ(with_field("stem: > # c\n    Old\n", "stem", "New"), "stem: >  # c\n    New\n");
  EXPECT_EQ(with_field("stem: Old  # c\r\n", "stem", "a\n\nb"),
            "stem: |-  # c\r\n  a\r\n\r\n  b\r\n");
  EXPECT_EQ(with_field("stem: Old\n", "stem", "  a\nb"), "stem: |2-\n    a\n  b\n");
  EXPECT_EQ(with_field("stem: Old\n   # c\n", "stem", "a\nb"), "stem: \"a\\nb\"\n   # c\n");
  EXPECT_EQ(with_field("stem: # c\n", "stem", "New"), "stem: New  # c\n");
  EXPECT_EQ(with_field("{stem: Old}", "stem", "a, b"), "{stem: 'a, b'}");
  EXPECT_EQ(with_field("shuffle: Yes\n", "shuffle", true), "shuffle: Yes\n");
}

TEST(QuestionEdit, PutsANewFieldWhereAnAuthorWould) {
  EXPECT_EQ(edited("# Top\n- stem: S\n  options:\n  - text: A\n    rationale: R\n  domain: d\n",
                   {0,
                    {{"review/by", "me"},
                     {"options/0/correct", true},
                     {"tags", Json::array({"a", "b"})},
                     {"status", "draft"},
                     {"id", "q"}}}),
            "# Top\n- id: q\n  status: draft\n  stem: S\n  options:\n  - text: A\n"
            "    correct: true\n    rationale: R\n  domain: d\n  tags: [a, b]\n  review:\n"
            "    by: me\n");
  EXPECT_EQ(with_field("{\n  id: a,  # c\n  stem: S  # d\n}", "trap", "T"),
            "{\n  id: a,  # c\n  stem: S,  # d\n  trap: T\n}");
  EXPECT_EQ(
      edited(R"({"title": null, "stem": "S"})", {0, {{"title", "No"}, {"id", "a"}}}, "a.json"),
      R"({"id": "a", "title": "No", "stem": "S"})");
}

TEST(QuestionEdit, RemovesAFieldWithItsLineOrItsComma) {
  EXPECT_EQ(with_field("- id: a  # c\n  stem: S\n", "id", nullptr), "- stem: S\n");
  EXPECT_EQ(with_field("stem: S\nreview:\n  by: me\n", "review/by", nullptr), "stem: S\n");
  EXPECT_EQ(with_field("{id: a, stem: S}", "id", nullptr), "{stem: S}");
  EXPECT_EQ(with_field("{\n  stem: S,  # c\n  id: a  # d\n}", "id", nullptr),
            "{\n  stem: S  # c\n}");
  EXPECT_EQ(with_field("stem: S\n", "review/by", nullptr), "stem: S\n");
}

TEST(QuestionEdit, ChangesAListItemByItem) {
  const Json tags = Json::array({"b", "c", "d"});
  EXPECT_EQ(with_field("tags:\n- a  # 1\n- b  # 2\n- c\n- x\n- y\n", "tags", tags),
            "tags:\n- b  # 2\n- c\n- d  # 1\n");
  EXPECT_EQ(with_field("tags: [\"b\"]\n", "tags", tags), "tags: [\"b\", c, d]\n");
  EXPECT_EQ(with_field("tags: []\n", "tags", tags), "tags: [b, c, d]\n");
}

TEST(QuestionEdit, MovesAddsAndRemovesOptionsWithTheirComments) {
  const QuestionEdit edit{0, {{"options/1/text", "D"}}, {2, kNew, 0}};
  EXPECT_EQ(
      edited("options:\n  # a\n  - text: A\n\n  # b\n  - text: B\n\n  - text: C  # c\n", edit),
      "options:\n  - text: C  # c\n\n  - text: D\n\n  # a\n  - text: A\n");
  EXPECT_EQ(edited("options:\n- {text: A}\n- {text: B}\n- { text: C }\n", edit),
            "options:\n- { text: C }\n- { text: D }\n- {text: A}\n");
  const auto pretty = [](const Json& texts) {
    Json question;
    for (const Json& text : texts) question["options"].push_back({{"text", text}});
    return question.dump(4);
  };
  EXPECT_EQ(edited(pretty({"A", "B", "C"}), edit, "a.json"), pretty({"C", "D", "A"}));
}

TEST(QuestionEdit, ChangesWhatIsSharedOnlyIfNoOtherQuestionChanges) {
  const std::string shared = "- {stem: A, tags: &t [x]}\n- {stem: B, tags: *t}\n";
  const std::vector<FieldChange> tags{{"tags", Json::array({"w"})}};
  EXPECT_THAT(edited(shared, {0, tags}), HasSubstr("a.yaml:2: the change cannot be written"));
  EXPECT_THAT(edited(shared, {0, {{"tags", nullptr}}}), HasSubstr("write out the aliases"));
  EXPECT_EQ(edited(shared, {1, tags}), "- {stem: A, tags: &t [x]}\n- {stem: B, tags: [w]}\n");
  const std::vector<QuestionEdit> both{{0, {{"tags/0", "z"}}}, {1, {{"tags/0", "z"}}}};
  EXPECT_EQ(edit_questions(file_holding(shared), both), replace_all(shared, "x", "z"));

  const std::string merged = "- <<: &all\n    status: draft\n  stem: A\n- <<: *all\n  stem: B\n";
  EXPECT_EQ(with_field(merged, "status", "retired"),
            replace_all(merged, "  stem: A", "  status: retired\n  stem: A"));
  EXPECT_THAT(edited(merged, {1, {{"status", nullptr}}}), HasSubstr("a.yaml:5: "));
  EXPECT_EQ(with_field("stem: &s Same\ntrap: *s\n", "trap", "Other"), "stem: Same\ntrap: Other\n");
}

TEST(QuestionEdit, RefusesAFileThatCannotBeReadAndAPathThatLeadsNowhere) {
  EXPECT_THAT(with_field("stem: A\n---\nstem: [\n", "id", "a"), HasSubstr("read whole"));
  EXPECT_THAT(with_field("options: []\n", "options/3/text", "a"), HasSubstr("no place for"));
  EXPECT_THAT(with_field("author: Ann\n", "author/role", "a"), HasSubstr("no place for"));
}

// Writes a value in a style that it draws as it goes. Each comment has a number of its own.
class AnyStyle {
 public:
  int comments = 0;

  std::string block(const Json& value, std::size_t column) {
    std::string text;
    for (const auto& entry : value.items()) {
      const std::string indent(column, ' ');
      if (!text.empty()) text += filler(column) + indent;
      text += value.is_array() ? "-" : entry.key() + ":";
      text += block_value(entry.value(), column, value.is_array());
    }
    return text;
  }

  std::string flow(const Json& value, std::size_t column) {
    if (!value.is_structured()) return one_line(value);
    const bool has_lines = any_below(2) == 0;
    const auto gap = [&](std::size_t indent) {
      return has_lines ? comment() + '\n' + std::string(indent, ' ') : test::any_of({"", " "});
    };
    std::string text;
    for (const auto& entry : value.items()) {
      if (!text.empty()) text += ',';
      text += gap(column + 2);
      if (value.is_object()) text += entry.key() + ": ";
      text += flow(entry.value(), column + 2);
    }
    if (!text.empty() && any_below(4) == 0) text += ',';
    text += gap(column + 1);
    return value.is_array() ? '[' + text + ']' : '{' + text + '}';
  }

 private:
  std::string comment() { return any_below(4) == 0 ? fmt::format("  # <{}>,", comments++) : ""; }

  std::string filler(std::size_t column) {
    if (any_below(8) == 0) return "\n";
    return any_below(8) == 0 ? fmt::format("{:{}}# <{}>\n", "", column, comments++) : "";
  }

  static std::string one_line(const Json& value) {
    if (!value.is_string()) return value.dump();
    const std::array styles{yaml::yaml_scalar, yaml::yaml_quoted, yaml::yaml_double_quoted};
    return styles.at(any_below(3))(value.get<std::string>());
  }

  std::string block_value(const Json& value, std::size_t column, bool after_dash) {
    const std::size_t inner = column + 2 + 2 * any_below(2);
    if (value.is_structured() && !value.empty() && any_below(4) > 0) {
      if (after_dash) return std::string(inner - column - 1, ' ') + block(value, inner);
      const std::size_t at = value.is_array() && any_below(2) == 0 ? column : inner;
      std::string text = comment() + '\n';
      text += filler(at) + std::string(at, ' ');
      return text + block(value, at);
    }
    if (value.is_string() && any_below(4) == 0) {
      const std::string header = test::any_of({" |", " |-", " >", " >-", " |+"});
      const auto lines = yaml::yaml_block_lines(value.get<std::string>(), header[1] == '>', inner);
      if (lines) return header + comment() + *lines + '\n';
    }
    std::string text = any_below(10) == 0 ? '\n' + std::string(inner, ' ') : " ";
    text += flow(value, inner);
    text += comment() + '\n';
    if (any_below(10) == 0) text += fmt::format("{:{}}# <{}>\n", "", inner, comments++);
    return text;
  }
};

std::string any_wording() {
  const std::size_t kind = any_below(4);
  if (kind == 0) return test::any_text();
  if (kind == 1) return test::any_long_text();
  return test::any_of(
      {"No", "3.10", "Plain words", "a\nb", "  a\nb", "null", "a: b", "# a", "a\n"});
}

Json any_tags() {
  Json tags = Json::array();
  for (std::size_t left = any_below(5); left > 0; --left) {
    tags.push_back(test::any_of({"a", "b", "c", "No", "x, y"}));
  }
  return tags;
}

Json any_question_value() {
  Json question;
  if (any_below(2) == 0) question["status"] = "draft";
  if (any_below(2) == 0) question["tags"] = any_tags();
  question["stem"] = test::any_of({"Why", "Two\nlines"});
  for (std::size_t left = 2 + any_below(3); left > 0; --left) {
    Json option{{"text", fmt::format("Option {}", left)}};
    if (any_below(2) == 0) option["correct"] = true;
    if (any_below(2) == 0) option["rationale"] = test::any_of({"Since", "As\nfollows"});
    question["options"].push_back(option);
  }
  if (any_below(2) == 0) question["review"] = {{"by", "me"}, {"date", "2020-01"}};
  return question;
}

// Draws an edit, and makes it in `question` too. Clears `keeps_all` if it may drop a comment.
QuestionEdit any_edit(std::size_t place, Json& question, bool& keeps_all) {
  QuestionEdit edit{place};
  if (any_below(3) == 0) {
    Json options = Json::array();
    for (std::size_t i = 0; i < question["options"].size() + 2; ++i) {
      const bool is_new = i >= question["options"].size();
      if (i > 0 && any_below(is_new ? 2 : 6) == 0) {
        keeps_all &= is_new;
        continue;
      }
      const auto at = static_cast<std::ptrdiff_t>(any_below(2) * any_below(options.size() + 1));
      edit.options.insert(edit.options.end() - at, is_new ? kNew : std::optional(i));
      options.insert(options.end() - at, is_new ? Json::object() : question["options"][i]);
    }
    question["options"] = options;
  }
  const auto change = [&](const std::string& path, const Json& value) {
    edit.fields.push_back({path, value});
    const Json::json_pointer pointer('/' + path);
    question[pointer] = value;
    if (value.is_null()) question[pointer.parent_pointer()].erase(pointer.back());
    keeps_all &= !value.is_null() && !value.is_array();
  };
  for (std::size_t i = 0; i < edit.options.size(); ++i) {
    if (!edit.options[i]) change(fmt::format("options/{}/text", i), any_wording());
  }
  for (std::size_t left = any_below(5); left > 0; --left) {
    const std::string option = fmt::format("options/{}/", any_below(question["options"].size()));
    const std::string optional =
        test::any_of({"id", "status", "trap", option + "rationale", option + "correct"});
    const std::size_t kind = any_below(8);
    if (kind < 2) change(test::any_of({"stem", "review/by", option + "text"}), any_wording());
    if (kind == 2) change(test::any_of({"review", "tags"}), nullptr);
    if (kind == 3) change("tags", any_tags());
    if (kind == 4) change(optional, nullptr);
    if (kind > 4) change(optional, optional.ends_with("ct") ? Json(true) : Json(any_wording()));
  }
  return edit;
}

// Exactly, but for the white space that ends a block text.
bool says(const yaml::Node& node, const Json& value) {
  if (value.is_array()) return node.is_list() && std::ranges::equal(node.items, value, says);
  if (value.is_object()) {
    return node.field_count == value.size() &&
           std::ranges::all_of(node.fields(), [&](const yaml::Field& field) {
             return says(field.value, value.value(std::string(field.key.text), Json()));
           });
  }
  if (node.style != ScalarStyle::kBlock) return yaml::to_json(node) == value;
  return value == node.text.substr(0, node.text.find_last_not_of('\n') + 1) || value == node.text;
}

TEST(QuestionEdit, MakesAnyEditInAnyStyle) {
  test::expect_property(400, [] {
    Json questions = Json::array();
    for (std::size_t left = 1 + any_below(3); left > 0; --left) {
      questions.push_back(any_question_value());
    }
    AnyStyle style;
    const std::size_t kind = any_below(6);
    std::string text;
    if (kind == 0) text = questions.dump(static_cast<int>(any_below(4)) - 1) + '\n';
    if (kind == 1) text = style.flow(questions, 0) + '\n';
    if (kind == 2 || kind == 3) text = style.block(questions, 0);
    for (std::size_t i = 0; kind > 3 && i < questions.size(); ++i) {
      text += (i > 0 ? "---\n" : "") + style.block(questions[i], 0);
    }
    if (any_below(4) == 0) text.pop_back();
    const bool is_crlf = any_below(3) == 0 && contains(text, "\n");
    if (is_crlf) text = replace_all(text, "\n", "\r\n");
    const Encoding encoding = any_below(4) == 0 ? Encoding{"UTF-16LE", "\xFF\xFE"} : Encoding{};
    const std::string name = kind == 0 ? "a.json" : "a.yaml";

    bool keeps_all = true;
    std::vector<QuestionEdit> edits;
    for (std::size_t i = 0; i < questions.size(); ++i) {
      if (any_below(4) > 0) edits.push_back(any_edit(i, questions[i], keeps_all));
    }
    RC_LOG() << text << "\n=> " << questions.dump() << '\n';
    std::string bytes;
    try {
      bytes = edit_questions(file_holding(encode_text(text, encoding), name), edits);
    } catch (const Error& error) {
      // In brackets, it is not always clear whose a comment is.
      RC_ASSERT(contains(error.what(), "tied in place") && contains(text, "[") &&
                style.comments > 0);
      return;
    }
    const QuestionFile after = file_holding(bytes, name);
    const std::string result(after.source->text());
    RC_LOG() << result;
    RC_ASSERT(after.source->encoding().name == encoding.name);
    RC_ASSERT(result == (is_crlf ? replace_all(with_lf(result), "\n", "\r\n") : with_lf(result)));
    RC_ASSERT(std::ranges::equal(question_nodes(after.tree), questions,
                                 [](auto* node, const Json& value) { return says(*node, value); }));
    if (kind == 0) RC_ASSERT(nlohmann::json::parse(result) == nlohmann::json(questions));
    for (int i = 0; keeps_all && i < style.comments; ++i) {
      RC_ASSERT(contains(result, fmt::format("# <{}>", i)));
    }
    for (QuestionEdit& edit : edits) edit.options.clear();
    RC_ASSERT(edit_questions(after, edits) == bytes);
  });
}

}  // namespace
}  // namespace qbank::bank
