#include <nlohmann/json.hpp>

#include "lint/similar/reference.h"
#include "text/ascii.h"
#include "text/error.h"

namespace qbank {
namespace {

using BundleJson = nlohmann::json;

const BundleJson::array_t& items_of(const BundleJson& json, const char* field) {
  return json.at(field).get_ref<const BundleJson::array_t&>();
}

// Only what a sketch needs. It has no hash when a field is missing or of the wrong kind.
Question bundled_question(const BundleJson& json) {
  try {
    Question question;
    question.hash = json.at("hash");
    question.multiple = json.value("type", "") == "multiple";
    question.stem.value = json.at("stem");
    for (const BundleJson& item : items_of(json, "options")) {
      Option& option = question.options.emplace_back();
      option.text.value = item.at("text");
      option.correct = item.value("correct", false);
    }
    if (question.options.size() < 2 || question.options.size() > kMaxOptions) return {};
    if (!json.contains("exhibits")) return question;
    for (const BundleJson& item : items_of(json, "exhibits")) {
      Exhibit& exhibit = question.exhibits.emplace_back();
      exhibit.image.value = item.value("image", "");
      exhibit.text.value = item.value("text", "");
    }
    return question;
  } catch (const BundleJson::exception&) {
    return {};
  }
}

void read_bundled_lines(const Source& source, ReferenceFile& file) {
  const std::string_view text = source.text();
  for (std::size_t at = 0; at < text.size(); at = next_line(text, at)) {
    const std::string_view line = Span{at, line_end(text, at)}.in(text);
    if (trim(line).empty()) continue;
    Question question = bundled_question(BundleJson::parse(line, nullptr, false));
    question.location = source.locate({at, at});
    file.add(question);
  }
}

void read_bundled_list(const BundleJson& questions, const Source& source, ReferenceFile& file) {
  std::size_t at = 0;
  for (const BundleJson& json : questions) {
    Question question = bundled_question(json);
    // The parser keeps no positions, but the fields named hash come in the questions' order.
    const std::size_t field = source.text().find("\"hash\"", at);
    const std::size_t found = source.text().find(question.hash, field);
    if (found != std::string_view::npos) at = found;
    question.location = source.locate({at, at});
    file.add(question);
  }
}

}  // namespace

bool read_reference_bundle(const Source& source, ReferenceFile& file) {
  const std::string_view text = trim(source.text());
  if (!text.starts_with('{')) return false;
  const auto first = BundleJson::parse(text.substr(0, line_end(text, 0)), nullptr, false);
  if (first.contains("hash") && first.contains("stem")) {
    read_bundled_lines(source, file);
    return true;
  }
  if (!contains(text, "\"schema_version\"")) return false;
  const auto bundle = BundleJson::parse(text, nullptr, false);
  if (!bundle.contains("schema_version") || !bundle.contains("questions")) return false;
  if (bundle["schema_version"] != 1) {
    throw Error(source.path() + " is in a newer bundle format; upgrade qbank to read it");
  }
  read_bundled_list(bundle["questions"], source, file);
  return true;
}

}  // namespace qbank
