#include "bank/bank_questions.h"

#include <algorithm>
#include <iterator>

#include "bank/loader.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::bank {
namespace {

std::set<std::string> links_in_text(std::string_view text) {
  static const RE2 kLink(R"(\bof["']?[ \t]*:\s*["']?([A-Za-z0-9][\w.-]*))");
  std::set<std::string> ids;
  for (std::string_view id; next_match(&text, kLink, &id);) ids.insert(ascii_lower(id));
  return ids;
}

}  // namespace

void BankQuestions::append(BankQuestions more) {
  std::ranges::move(more.questions, std::back_inserter(questions));
  std::ranges::move(more.origins, std::back_inserter(origins));
  std::ranges::copy(more.broken_files, std::back_inserter(broken_files));
  hidden_links.merge(more.hidden_links);
}

BankQuestions take_questions(const Workspace& workspace, const BankFile& file,
                             QuestionFile& content) {
  BankQuestions taken;
  const bool is_whole = content.problems.empty();
  if (!is_whole) {
    taken.broken_files.push_back(&file);
    taken.hidden_links = links_in_text(content.source->text());
  }
  for (LoadedQuestion& loaded : content.questions) {
    const bool sound = is_whole && loaded.validity.trusts_all() && !loaded.question.hash.empty();
    taken.origins.push_back({&file, taken.origins.size(), loaded.validity,
                             workspace.selects(file, loaded.question), sound,
                             !loaded.map.node().text_at("language").empty()});
    taken.questions.push_back(std::move(loaded.question));
  }
  return taken;
}

BankQuestions load_questions(const Workspace& workspace) {
  BankQuestions all;
  const auto take = [&](const BankFile& file, QuestionFile& content) {
    return take_questions(workspace, file, content);
  };
  Loader(workspace).load_all(0, take, [&](BankQuestions some) { all.append(std::move(some)); });
  return all;
}

}  // namespace qbank::bank
