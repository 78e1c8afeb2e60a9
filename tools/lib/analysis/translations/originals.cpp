#include "analysis/translations/originals.h"

#include <fmt/format.h>

#include "support/ascii.h"
#include "support/wording.h"

namespace qbank::analysis {

OriginalFinder::OriginalFinder(const bank::Workspace& workspace)
    : bank_(bank::load_questions(workspace)) {
  for (std::size_t i = 0; i < bank_.questions.size(); ++i) {
    by_id_[ascii_lower(bank_.questions[i].id())].push_back(i);
  }
}

OriginalFinder::Found OriginalFinder::find(const std::string& id) const {
  const auto named = by_id_.find(ascii_lower(id));
  if (named == by_id_.end() || id.empty()) {
    const std::string unread = bank_.broken_files.empty()
                                   ? ""
                                   : ", but " + bank_.broken_files[0]->path + " cannot be read";
    return {0, "no question has the id " + quote(id) + unread};
  }
  const std::vector<std::size_t>& all = named->second;
  const Question& question = bank_.questions[all[0]];
  const std::string place = file_and_line(question.location);
  if (all.size() > 1) {
    return {0, fmt::format("both {} and {} have the id {}", place,
                           file_and_line(bank_.questions[all[1]].location), quote(id))};
  }
  if (question.translation.exists()) {
    return {0,
            fmt::format("{} is itself a translation, of {}", quote(id), quote(question.family()))};
  }
  if (!bank_.origins[all[0]].sound || !question.has_valid_key()) {
    return {0, "the original (" + place + ") has errors; see qlint"};
  }
  return {all[0], {}};
}

}  // namespace qbank::analysis
