#include "analysis/diff/release.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>

#include "model/bundle_file.h"
#include "model/identity.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/files.h"
#include "support/source.h"

namespace qbank::analysis {
namespace {

// Returns why the question cannot be compared, if it cannot.
std::string add_question(Release& release, const Json& json, const Source& source, std::size_t at) {
  DecodedQuestion decoded = question_from_json(json);
  const Question& question = decoded.question;
  const bool has_ids = !question.pinned_id.empty() &&
                       (!question.hash.empty() || !decoded.blank_field.empty()) &&
                       std::ranges::count(question.options, "", &Option::id) == 0;
  if (decoded.error.empty() && !has_ids) decoded.error = "this question lacks an id or its hash";
  if (decoded.error.empty() && !decoded.revision.empty() && question.key().empty()) {
    decoded.error = "this question has no correct option";
  }
  if (!decoded.error.empty()) {
    return source.describe({Problem::Kind::kSyntax,
                            {at, at},
                            decoded.error,
                            "name a file written by qexport --format json or jsonl"});
  }
  if (decoded.revision.empty()) {
    return source.path() + " was exported with --no-answers, so it has no keys to compare";
  }
  const std::string id = question.id();
  release.questions.try_emplace(id, std::move(decoded));
  return {};
}

// 70 and 70.0 are one number, whichever tool wrote the bundle last.
std::string exam_value(const Json& value) {
  return value.is_number() ? fmt::format("{}", value.get<double>()) : value.get<std::string>();
}

// Whether those who have the old release keep in its place each option that must stay there.
bool holds_in_place(const Question& old, const Question& question) {
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    const Option& option = question.options[i];
    if (question.may_move(option)) continue;
    if (i >= old.options.size() || old.options[i].id != option.id) return false;
    if (old.shuffle && !old.options[i].pin) return false;
  }
  return true;
}

}  // namespace

QuestionVersion::QuestionVersion(DecodedQuestion decoded)
    : Question(std::move(decoded.question)), revision(std::move(decoded.revision)) {
  if (!exhibits.empty()) exhibits_json = details_of(*this).at("exhibits");
}

std::map<std::string, std::string> details_of(const Question& question) {
  const Json json = details_to_json(question);
  std::map<std::string, std::string> details;
  for (const auto& field : json.items()) {
    const Json& value = field.value();
    // Sorted keys, so that a bundle which went through another tool still compares equal.
    details[field.key()] =
        value.is_string() ? value.get<std::string>() : nlohmann::json(value).dump();
  }
  return details;
}

ExamVersion read_exam_version(const Json& json) {
  ExamVersion exam;
  exam.code = json.at("code");
  exam.title = json.value("title", "");
  for (const auto& field : json.items()) {
    if (field.value().is_string() || field.value().is_number()) {
      exam.fields[field.key()] = exam_value(field.value());
    }
  }
  // A topic without a title must still show as being there.
  const auto title_of = [](const Json& topic) {
    return exam_value(topic.at(topic.value("title", "").empty() ? "id" : "title"));
  };
  for (const Json& domain : json.value("domains", Json::array())) {
    const std::string name = "domain " + exam.domains.emplace_back(exam_value(domain.at("id")));
    exam.fields[name] = title_of(domain);
    if (domain.contains("weight")) exam.fields["weight of " + name] = exam_value(domain["weight"]);
    for (const Json& objective : domain.value("objectives", Json::array())) {
      exam.fields[fmt::format("objective {} of {}", exam_value(objective.at("id")), name)] =
          title_of(objective);
    }
  }
  return exam;
}

Release read_release(const Path& file) {
  FileContent content = read_file(file, std::numeric_limits<std::size_t>::max());
  if (!content.error.empty()) throw Error("cannot read " + file.string() + ": " + content.error);
  const Source source(file, std::move(content.bytes));
  if (source.problem()) throw Error(source.describe(*source.problem()));
  Release release;
  release.lists_exams = false;
  if (trim(source.text()).empty() && file.extension() == ".jsonl") return release;
  try {
    // A fault of the whole file, such as a newer format, explains those of its questions.
    std::string error;
    const Json rest = read_bundle_file(source, [&](const Json& json, std::size_t at) {
      if (error.empty()) error = add_question(release, json, source, at);
    });
    if (!error.empty()) throw Error(error);
    release.retired = rest.value("retired", release.retired);
    release.lists_exams = rest.contains("exams");
    for (const Json& json : rest.value("exams", Json::array())) {
      const ExamVersion exam = read_exam_version(json);
      release.exams.emplace(exam.code, exam);
    }
  } catch (const Json::exception&) {
    throw Error(source.path() +
                " is not a bundle written by qexport: a field is missing or of the wrong kind");
  }
  return release;
}

bool is_unchanged_since(const Release& earlier, const Question& question) {
  const auto old = earlier.questions.find(question.id());
  return old != earlier.questions.end() && old->second.revision == revision_of(question) &&
         old->second.plain == question.plain && holds_in_place(old->second, question);
}

}  // namespace qbank::analysis
