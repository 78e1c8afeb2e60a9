#include "formats/release.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <limits>

#include "text/ascii.h"
#include "text/error.h"
#include "text/files.h"
#include "text/input_limits.h"
#include "text/source.h"

namespace qbank {
namespace {

// The JSON library recurses when it copies or prints a value.
bool nests_too_deeply(std::string_view json) {
  std::size_t depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < json.size() && depth <= 2 * kMaxDepth; ++at) {
    const char c = json[at];
    if (c == '\\') ++at;
    if (c == '"') in_string = !in_string;
    if (!in_string && (c == '[' || c == '{')) ++depth;
    if (!in_string && (c == ']' || c == '}') && depth > 0) --depth;
  }
  return depth > 2 * kMaxDepth;
}

Json parse_part(const Source& source, Span part) {
  try {
    return Json::parse(part.in(source.text()));
  } catch (const Json::parse_error& error) {
    const std::size_t at = part.begin + std::max<std::size_t>(error.byte, 1) - 1;
    throw Error(source.describe({Problem::Kind::kSyntax,
                                 {at, at},
                                 "this is not a whole JSON bundle",
                                 "name a file written by qexport --format json or jsonl"}));
  }
}

void add_question(Release& release, const Json& json, const Source& source) {
  if (json.contains("hash") && !json.contains("revision")) {
    throw Error(source.path() + " was exported with --no-answers, so it has no keys to compare");
  }
  ReleasedQuestion question = read_released_question(json);
  release.questions.emplace(question.id, std::move(question));
}

Release read_whole_bundle(const Source& source) {
  const Json bundle = parse_part(source, {0, source.text().size()});
  if (bundle.at("schema_version") != 1) {
    throw Error(source.path() + " is in a newer bundle format; upgrade qbank to read it");
  }
  Release release;
  release.retired = bundle.value("retired", release.retired);
  for (const Json& question : bundle.at("questions").get_ref<const Json::array_t&>()) {
    add_question(release, question, source);
  }
  return release;
}

Release read_bundle_lines(const Source& source) {
  Release release;
  const std::string_view text = source.text();
  for (std::size_t at = 0; at < text.size(); at = next_line(text, at)) {
    const Span line{at, line_end(text, at)};
    if (!trim(line.in(text)).empty()) add_question(release, parse_part(source, line), source);
  }
  return release;
}

bool is_one_question_a_line(std::string_view text) {
  text = trim(text);
  return Json::parse(text.substr(0, line_end(text, 0)), nullptr, false).contains("stem");
}

}  // namespace

ReleasedQuestion read_released_question(const Json& json) {
  ReleasedQuestion question;
  question.id = json.at("id");
  question.hash = json.at("hash");
  question.revision = json.at("revision");
  question.stem = json.at("stem");
  for (const Json& option : json.at("options")) {
    question.options.push_back({option.at("id"), option.at("text"), option.value("rationale", ""),
                                option.at("correct"), option.value("pin", false)});
  }
  for (const auto& field : json.items()) {
    const std::string& name = field.key();
    const auto own = {"id", "hash", "revision", "stem", "options", "media"};
    if (is_one_of(name, own) || name.ends_with("_html")) continue;
    // Sorted keys, so that a bundle which went through another tool still compares equal.
    nlohmann::json value = field.value();
    if (name == "exhibits") {
      for (nlohmann::json& exhibit : value) {
        for (const char* html : {"text_html", "caption_html"}) exhibit.erase(html);
      }
    }
    question.other_fields[name] = value.is_string() ? value.get<std::string>() : value.dump();
  }
  return question;
}

Release read_release(const std::filesystem::path& file) {
  FileContent content = read_file(file, std::numeric_limits<std::size_t>::max());
  if (!content.error.empty()) throw Error("cannot read " + file.string() + ": " + content.error);
  const Source source(file, std::move(content.bytes));
  if (source.problem()) throw Error(source.describe(*source.problem()));
  const std::string not_ours = source.path() + " is not a bundle written by qexport";
  if (nests_too_deeply(source.text())) throw Error(not_ours);
  try {
    const bool lines = trim(source.text()).empty() ? file.extension() == ".jsonl"
                                                   : is_one_question_a_line(source.text());
    return lines ? read_bundle_lines(source) : read_whole_bundle(source);
  } catch (const Json::exception&) {
    throw Error(not_ours + ": a field is missing or of the wrong kind");
  }
}

}  // namespace qbank
