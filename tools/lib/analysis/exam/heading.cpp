#include "analysis/exam/heading.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include <cmath>

#include "support/error.h"
#include "support/files.h"
#include "support/json.h"
#include "support/unicode.h"

namespace qbank::analysis {
namespace {

constexpr const char* kHeadingMark = "qbank-reprint";

}  // namespace

PaperHeading heading_of(const Exam& exam, std::size_t questions) {
  PaperHeading heading{exam.code, exam.title, {}, exam.pass};
  if (exam.minutes) {
    const auto length = static_cast<double>(questions);
    heading.minutes = std::ceil(*exam.minutes * length / exam.questions.value_or(length));
  }
  return heading;
}

Exam exam_of(const PaperHeading& heading) {
  Exam exam;
  exam.code = heading.code;
  exam.title = heading.title;
  return exam;
}

std::string heading_text(const PaperHeading& heading, const Path& folder) {
  Json json{{kHeadingMark, 1}, {"code", heading.code}, {"title", heading.title}};
  if (heading.minutes) json["minutes"] = *heading.minutes;
  if (heading.pass) json["pass"] = *heading.pass;
  json["instructions"] = heading.instructions;
  json["language"] = heading.language;
  json["bank"] = Json::array();
  for (const std::string& path : heading.bank) {
    const std::string way = real_path(path).lexically_relative(real_path(folder));
    if (!find_invalid_utf8(way)) json["bank"].push_back(way);
  }
  return dump_json(json, 2) + '\n';
}

std::optional<PaperHeading> read_heading(const Path& folder) {
  const Path file = folder / kHeadingFile;
  if (!exists(file)) return std::nullopt;
  const Source source = Source::load(file, shown_path(file));
  if (source.problem()) throw Error(source.describe(*source.problem()));
  try {
    // Unlike Json, this never copies a value as it parses, which deep nesting would not survive.
    const auto json = nlohmann::json::parse(source.text());
    if (json.at(kHeadingMark) != 1) throw Error(source.path() + " needs a newer qbank");
    const auto text = [&](const char* name) { return json.at(name).get<std::string>(); };
    const auto number = [&](const char* name) {
      return json.contains(name) ? std::optional(json.at(name).get<double>()) : std::nullopt;
    };
    PaperHeading heading{text("code"),   text("title"),        number("minutes"),
                         number("pass"), text("instructions"), text("language")};
    for (const auto& way : json.at("bank")) {
      heading.bank.push_back(shown_path(absolute_path(real_path(folder) / way.get<std::string>())));
    }
    return heading;
  } catch (const nlohmann::json::exception&) {
    throw Error(
        fmt::format("{} is damaged\n  help: delete it, and give --title and --instructions again",
                    source.path()));
  }
}

}  // namespace qbank::analysis
