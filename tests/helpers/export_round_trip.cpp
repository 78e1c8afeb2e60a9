
#include "export/format.h"
#include "helpers/export_bank.h"
#include "helpers/property.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/table.h"

namespace qbank::test {
namespace {

constexpr std::size_t kRoundTripQuestions = 200;

// `last` makes the text unique, and leaves its start to chance.
std::string any_prose(bool plain, bool is_rich, const std::string& last) {
  static const Lines kTyped = {"\n", "\n\n", "\n    indented ", "  "};
  // clang-format off
  static const Lines kMarked = {
      " `a<b>{}` ", " **bold** ", " $x_1^2$ ", " H<sub>2</sub>O ", " [a link](https://example.org/?a=1&b=2) ",
      " ![A dot](dot.png) ", "\n\n", "\n\n```c\nif (a) {\n\n    b = \"\\n\";\n}\n```\n\n", "\n\n- one\n- two\n\n",
      "\n\n| a | b |\n| --- | --- |\n| 1 | 2 |\n\n"};
  // clang-format on
  std::string text;
  for (std::size_t count = any_below(3); count > 0; --count) {
    text += any_of(troublesome_texts()) + " z";
    text += is_rich && any_below(2) == 0 ? any_of(plain ? kTyped : kMarked) : " ";
  }
  return text + last;
}

Json any_exportable_question(std::size_t number) {
  const bool plain = any_below(2) == 0;
  const bool is_rich = any_below(2) == 0;
  const bool multiple = any_below(5) == 0;
  const auto prose = [&](const std::string& last) { return any_prose(plain, is_rich, last); };
  Json json = {{"id", "q" + std::to_string(number)},
               {"markup", plain ? "plain" : "markdown"},
               {"type", multiple ? "multiple" : "single"},
               {"stem", prose("number" + std::to_string(number))}};
  const std::size_t options = 2 + any_below(any_below(8) == 0 ? 25 : 4);
  const std::size_t key = any_below(options);
  for (std::size_t i = 0; i < options; ++i) {
    json["options"].push_back({{"text", prose("option" + std::to_string(i))},
                               {"correct", i == key || (multiple && any_below(3) == 0)},
                               {"pin", any_below(20) == 0},
                               {"rationale", any_below(8) == 0 ? "" : prose("so")}});
  }
  const Json more = {
      {"shuffle", false},
      {"explanation", prose("because")},
      {"trap", prose("beware")},
      {"title", any_of(troublesome_texts()) + " title"},
      {"tags", {"one", any_of({"c++", "été", "a-b"})}},
      {"difficulty", any_of({"easy", "hard"})},
      {"language", "fr-CA"},
      {"objective", "deep"},
      {"references", {{{"title", any_of(troublesome_texts())}, {"url", "https://example.org/a"}}}},
      {"also", {{{"exam", "OTHER"}, {"domain", "far"}}}},
      {"author", {{"name", "The authors"}, {"credentials", "PhD"}}},
      {"license", "MIT"},
      {"review", {{"by", "The authors"}, {"date", "2026-01"}}},
      {"meta", {{"page", 3}}}};
  for (const auto& field : more.items()) {
    if (any_below(3) == 0) json[field.key()] = field.value();
  }
  json["exam"] = any_of({"ONE", "TWO"});
  json["domain"] = any_of({"first", "In / Out", "a & <b>"});
  if (is_rich && any_below(3) == 0) {
    json["exhibits"].push_back(any_below(2) == 0
                                   ? Json{{"text", "  a {\n\n\tb: \"]]>\\n\"\n}"}, {"syntax", "c"}}
                                   : Json{{"image", "dot.png"}, {"alt", "A \"dot\""}});
    if (any_below(2) == 0) json["exhibits"][0]["caption"] = any_prose(plain, false, "caption");
  }
  return json;
}

// Leaves out the white space that a browser does not show.
std::string as_displayed(const std::string& html) {
  static const RE2 kGaps("[ \n]+");
  static const RE2 kAtBlock(" ?(</?(?:p|br|li|h.|t[a-z]+|[uo]l)\\b[^>]*>) ?");
  std::string shown;
  for (std::size_t at = 0; at < html.size();) {
    const std::size_t code = std::min(html.find("<pre>", at), html.size());
    const std::size_t end = std::min(html.find("</pre>", code), html.size());
    std::string flow = html.substr(at, code - at);
    RE2::GlobalReplace(&flow, kGaps, " ");
    RE2::GlobalReplace(&flow, kAtBlock, "\\1");
    shown += flow + html.substr(code, end - code);
    at = end;
  }
  return shown;
}

// What a format that carries just `carried` must give back of a question.
class Carried {
 public:
  Carried(exporting::Features carried, Likeness likeness)
      : carried_(carried), likeness_(likeness) {}

  Json of(const Json& question) const {
    using enum exporting::Feature;
    Json kept = {{"stem", prose(question, "stem")}, {"type", question.at("type")}};
    bool shuffle = question.at("shuffle");
    for (const Json& option : question.at("options")) {
      kept["options"].push_back({prose(option, "text"), option.at("correct"),
                                 has(kRationales) ? prose(option, "rationale") : "",
                                 has(kPins) && option.at("pin")});
      shuffle = shuffle && (has(kPins) || !option.at("pin"));
    }
    if (has(kFixedOrder)) kept["shuffle"] = shuffle;
    if (has(kExplanation)) kept["explanation"] = prose(question, "explanation");
    if (has(kTrap)) kept["trap"] = prose(question, "trap");
    for (const Json& exhibit : question.value("exhibits", Json::array())) {
      kept["exhibits"].push_back({has(kImages) ? exhibit.value("image", "") : "",
                                  exhibit.value("alt", ""), exhibit.value("text", ""),
                                  exhibit.value("syntax", ""), prose(exhibit, "caption")});
    }
    const std::vector<std::pair<exporting::Feature, const char*>> fields = {
        {kId, "id"},           {kTitle, "title"},           {kCategory, "exam"},
        {kCategory, "domain"}, {kObjective, "objective"},   {kAlso, "also"},
        {kTags, "tags"},       {kDifficulty, "difficulty"}, {kLanguage, "language"},
        {kCredit, "author"},   {kCredit, "license"},        {kReview, "review"},
        {kMeta, "meta"},       {kReferences, "references"}};
    for (const auto& [feature, name] : fields) {
      if (has(feature)) kept[name] = question.value(name, Json());
    }
    if (likeness_ == Likeness::kSameText) kept["markup"] = question.at("markup");
    return kept;
  }

 private:
  bool has(exporting::Feature feature) const { return carried_.has(feature); }

  std::string prose(const Json& object, const std::string& name) const {
    static const RE2 kTag("<[^>]*>");
    static const RE2 kImage(R"re(<img src="[^"]*" alt="([^"]*)" />)re");
    if (likeness_ == Likeness::kSameText) return object.value(name, "");
    std::string html = object.value(name + "_html", "");
    if (!has(exporting::Feature::kImages)) RE2::GlobalReplace(&html, kImage, "[\\1]");
    if (!has(exporting::Feature::kFormatting)) RE2::GlobalReplace(&html, kTag, "");
    return as_displayed(html);
  }

  exporting::Features carried_;
  Likeness likeness_;
};

std::map<std::string, Json> by_number(const Json& bundle) {
  static const RE2 kNumber(R"(number(\d+))");
  std::map<std::string, Json> questions;
  for (const Json& question : bundle.at("questions")) {
    std::string number;
    partial_match(question.at("stem").get<std::string>(), kNumber, &number);
    questions[number] = question;
  }
  return questions;
}

}  // namespace

void write_random_bank(const Project& project) {
  Json questions = Json::array();
  expect_property(kRoundTripQuestions,
                  [&] { questions.push_back(any_exportable_question(questions.size())); });
  project.write(".qlint.yaml", "rules: {lost-text: off, missing-rationale: off}\n");
  project.write("from/bank/all.json", questions.dump(1));
  project.write("from/bank/dot.png", "\x89PNG dot");
}

void expect_round_trip(const std::string& format, Likeness likeness, std::size_t least_kept) {
  const exporting::ExportFormat& row = row_named(exporting::export_formats(), format);
  const Project project;
  write_random_bank(project);
  const Outcome exported = project.run("qexport from/bank -o from/bank/out -f " + format);
  ASSERT_EQ(exported.status, 0) << exported.err;
  const Outcome imported = project.run("qimport from/bank/out -o bank");
  ASSERT_EQ(imported.status, 0) << imported.out << imported.err;
  EXPECT_THAT(imported.out, Not(HasSubstr("warning")));

  const Carried carried(row.carries, likeness);
  const std::map<std::string, Json> after = by_number(project.bundle("--html"));
  EXPECT_GE(after.size(), least_kept);
  for (const auto& [number, before] : by_number(project.bundle("from/bank --html"))) {
    const bool is_left_out = contains(exported.err, "left out q" + number + " ");
    ASSERT_NE(after.contains(number), is_left_out) << before;
    if (is_left_out) continue;
    const Json wanted = carried.of(before);
    const Json found = carried.of(after.at(number));
    for (const auto& field : wanted.items()) {
      ASSERT_EQ(found.value(field.key(), Json()), field.value()) << field.key() << " of " << before;
    }
  }
}

}  // namespace qbank::test
