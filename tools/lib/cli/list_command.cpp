#include "cli/list_command.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

#include "cli/bank_files.h"
#include "cli/console.h"
#include "support/files.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

using Listed = std::vector<const Question*>;

std::string list_as_text(const Listed& questions) {
  constexpr std::size_t kStemLength = 72;
  std::string text;
  for (const Question* question : questions) {
    const std::string status = question->status == Status::kPublished
                                   ? ""
                                   : fmt::format("[{}] ", status_name(question->status));
    text += printable(fmt::format("{}: {}  {}{}", file_and_line(question->location),
                                  question->id().empty() ? "-" : question->id(), status,
                                  shorten(question->stem.value, kStemLength)));
    text += '\n';
  }
  return text;
}

// Copies share an id, and a fault can leave a question without one.
std::string list_as_ids(const Listed& questions) {
  std::set<std::string_view> seen{""};
  std::string text;
  for (const Question* question : questions) {
    if (seen.insert(question->id()).second) text.append(question->id()).push_back('\n');
  }
  return text;
}

std::string list_as_json(const Listed& questions) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json list = Json::array();
  for (const Question* question : questions) {
    const Place& place = question->places[0];
    list.push_back({{"id", or_null(question->id())},
                    {"path", question->location.path},
                    {"line", question->location.begin.line},
                    {"status", status_name(question->status)},
                    {"exam", or_null(place.exam.value)},
                    {"domain", or_null(place.domain.value)},
                    {"objective", or_null(place.objective.value)},
                    {"tags", question->tags},
                    {"difficulty", or_null(question->difficulty)},
                    {"language", question->credit.language},
                    {"translation_of", or_null(question->translation.of.value)},
                    {"title", or_null(question->title.value)},
                    {"stem", question->stem.value}});
  }
  return dump_json({{"schema_version", 1}, {"questions", std::move(list)}}, 2) + '\n';
}

}  // namespace

int run_list(const ListCommand& command) {
  const bank::Workspace workspace = open_bank("qbank", command.selection.request);
  const bank::LoadedBank bank(workspace);
  tell_of_unread_files(workspace, bank);
  Listed questions;
  for (const std::size_t i : select_questions(command.selection, workspace, bank)) {
    questions.push_back(&bank.questions[i]);
  }
  write_stdout(command.format == "json"  ? list_as_json(questions)
               : command.format == "ids" ? list_as_ids(questions)
                                         : list_as_text(questions));
  if (questions.empty()) tell("qbank: no question matches");
  return kExitSuccess;
}

}  // namespace qbank::cli
