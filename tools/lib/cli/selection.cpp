#include "cli/selection.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "analysis/diff/release.h"
#include "cli/console.h"
#include "lint/order/order_judge.h"
#include "model/fields.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::cli {
namespace {

// For each value of --text, its words.
using Searches = std::vector<std::vector<std::string>>;

// A keyboard has one apostrophe and one space, and a word processor several.
std::string searchable(std::string_view text) {
  std::string folded = replace_all(fold_case(text), "\u2019", "'");
  for (const char* space : {"\u00A0", "\u202F", "\u3000"}) folded = replace_all(folded, space, " ");
  return folded;
}

Searches searches_for(const std::vector<std::string>& texts) {
  Searches searches;
  for (const std::string& text : texts) {
    if (find_invalid_utf8(text) || is_blank(text)) throw Error("--text needs a word, in UTF-8");
    std::string folded = searchable(text);
    std::ranges::replace_if(folded, is_ascii_space, ' ');
    const std::vector<std::string_view> words = split(folded, ' ');
    searches.emplace_back(words.begin(), words.end());
  }
  return searches;
}

bool is_found(const Question& question, const Searches& searches) {
  if (searches.empty()) return true;
  std::string shown;
  for_each_text(question, [&](FieldRef ref, const Text& text) {
    using enum QuestionField;
    if (is_prose(ref.field) ||
        is_one_of(ref.field, std::array{kTitle, kExhibitAlt, kExhibitText})) {
      shown.append(text.value).push_back('\n');
    }
  });
  shown = searchable(shown);
  return std::ranges::any_of(searches, [&](const std::vector<std::string>& words) {
    return std::ranges::all_of(words,
                               [&](const std::string& word) { return contains(shown, word); });
  });
}

// A command that has done its work may have left no question with the value that it selects by.
void require_known(bank::Filter filter, const bank::Filter& may_be_gone,
                   const std::vector<Question>& questions) {
  using bank::Filter;
  for (const auto list : {&Filter::exams, &Filter::domains, &Filter::tags, &Filter::languages}) {
    std::erase_if(filter.*list,
                  [&](const std::string& value) { return is_one_of(value, may_be_gone.*list); });
  }
  filter.statuses = {"published", "draft", "retired"};
  bank::require_known_values(filter, questions);
}

void keep_changed(const Selection& selection, const bank::Workspace& workspace,
                  const std::vector<Question>& questions, std::vector<std::size_t>& selected) {
  const analysis::Release earlier = analysis::read_release(selection.changed_since);
  const lint::RuleSet rules(workspace.settings);
  const lint::OrderJudge judge(rules);
  std::erase_if(selected, [&](std::size_t i) {
    Question question = questions[i];
    judge.settle(question);
    return analysis::is_unchanged_since(earlier, question);
  });
}

}  // namespace

bool Selection::has_filter() const {
  return filter.is_set() ||
         !(ids_file.empty() && changed_since.empty() && ids.empty() && texts.empty());
}

bank::Filter filter_of(const Selection& selection) {
  bank::Filter filter = selection.filter;
  if (!selection.ids_file.empty()) bank::read_id_list(selection.ids_file, filter);
  for (const std::string& id : selection.ids) {
    if (!filter.ids) filter.ids.emplace();
    (*filter.ids)[ascii_lower(id)] = "--id";
  }
  return filter;
}

std::vector<Question> take_unfound(const Selection& selection, const bank::Workspace& workspace,
                                   std::vector<Question>& questions) {
  const Searches searches = searches_for(selection.texts);
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < questions.size(); ++i) {
    if (is_found(questions[i], searches)) found.push_back(i);
  }
  if (!selection.changed_since.empty()) keep_changed(selection, workspace, questions, found);
  std::vector<Question> kept;
  std::vector<Question> taken;
  for (std::size_t i = 0; i < questions.size(); ++i) {
    (std::ranges::binary_search(found, i) ? kept : taken).push_back(std::move(questions[i]));
  }
  questions = std::move(kept);
  return taken;
}

std::vector<std::size_t> select_questions(const Selection& selection,
                                          const bank::Workspace& workspace,
                                          const bank::LoadedBank& bank,
                                          const bank::Filter& may_be_gone) {
  const Searches searches = searches_for(selection.texts);
  const bank::Filter filter = filter_of(selection);
  require_known(filter, may_be_gone, bank.questions);

  std::vector<std::size_t> selected;
  for (std::size_t i = 0; i < bank.questions.size(); ++i) {
    const Question& question = bank.questions[i];
    // Unlike qlint's, this selection does not reach other folders by way of a blueprint.
    if (workspace.files[bank.homes[i].file].named &&
        (filter.statuses.empty() || filter.admits(question.status)) &&
        filter.admits_in_any_status(question) && is_found(question, searches)) {
      selected.push_back(i);
    }
  }
  if (!selection.changed_since.empty())
    keep_changed(selection, workspace, bank.questions, selected);
  const std::size_t retired = std::erase_if(selected, [&](std::size_t i) {
    const Question& question = bank.questions[i];
    return filter.statuses.empty() && question.status == Status::kRetired &&
           !(filter.ids && filter.ids->at(ascii_lower(question.id())) == "--id");
  });
  if (retired > 0) {
    tell(fmt::format("qbank: left out {}; see --status", counted(retired, "retired question")));
  }
  return selected;
}

bool tell_of_unread_files(const bank::Workspace& workspace, const bank::LoadedBank& bank) {
  std::vector<std::string_view> paths;
  for (std::size_t i = 0; i < bank.files.size(); ++i) {
    const bank::BankFile& file = workspace.files[i];
    if (file.named && !bank.files[i].problems.empty()) paths.emplace_back(file.path);
  }
  if (paths.empty()) return false;
  tell(printable(fmt::format("qbank: errors may hide questions in {}, such as {}; see qlint",
                             counted(paths.size(), "file"), paths[0])));
  return true;
}

}  // namespace qbank::cli
