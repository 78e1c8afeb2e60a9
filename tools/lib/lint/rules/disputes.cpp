#include "lint/rules/disputes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "bank/answer_store.h"
#include "support/ascii.h"
#include "support/files.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::lint {
namespace {

bool is_the_key(const bank::BlindAnswer& answer, std::string_view key) {
  for (const std::string& id : answer.options) {
    if (!key.starts_with(id)) return false;
    key.remove_prefix(id.size());
  }
  return key.empty();
}

// "'Iron' and 'Tin'". Empty if the question lacks one of the options.
std::string chosen_texts(const bank::BlindAnswer& answer, const Record& record,
                         const Choices& choices) {
  const std::vector<std::string_view> ids = split(record.option_ids, ' ');
  std::vector<std::string> texts;
  for (std::size_t i = 0; i < choices.texts.size(); ++i) {
    if (is_one_of(ids[i], answer.options)) texts.push_back(choices.texts[i]);
  }
  return texts.size() < answer.options.size() ? "" : join_words(texts, "and");
}

std::optional<Finding> dispute_of(const Record& record, const Choices& choices,
                                  const bank::AnswerStore& store, const Rule& rule) {
  std::vector<std::string> agreeing;
  std::map<std::vector<std::string>, std::pair<std::string, std::vector<std::string>>> rivals;
  for (const bank::BlindAnswer* answer : store.answers_to(record.hash, choices.multiple)) {
    if (is_the_key(*answer, record.key)) {
      agreeing.push_back(answer->solver);
    } else if (std::string texts = chosen_texts(*answer, record, choices); !texts.empty()) {
      auto& [chosen, solvers] = rivals[answer->options];
      chosen = std::move(texts);
      solvers.push_back(answer->solver);
    }
  }
  if (rivals.empty()) return std::nullopt;
  std::vector<std::string> votes;
  votes.reserve(rivals.size() + 1);
  for (const auto& [ids, rival] : rivals)
    votes.push_back(fmt::format("{} chose {}", join_words(rival.second, "and"), rival.first));
  if (!agreeing.empty()) votes.push_back(join_words(agreeing, "and") + " chose the key");
  Finding finding = rule.finding(
      choices.key,
      {{"key", record.key_text}, {"votes", fmt::format("{}", fmt::join(votes, "; "))}});
  if (votes.size() > 1 || rivals.begin()->second.second.size() < 2)
    finding.severity = Severity::kNote;
  // So a baseline that excuses this key does not excuse the next.
  finding.option = record.key.substr(0, record.option_ids.find(' '));
  return finding;
}

// One finding for all lines, since a file that is no store at all would give thousands.
Finding damage_in(const bank::AnswerStore& store, const std::string& path, const Rule& rule) {
  if (!store.error.empty()) return rule.finding({path, {}, {}}, {{"why", store.error}}, "unread");
  const bank::DamagedLine& first = store.damaged[0];
  const std::size_t more = store.damaged.size() - 1;
  return rule.finding({path, {first.number, 1}, {first.number, count_code_points(first.text) + 1}},
                      {{"more", more == 0 ? "" : fmt::format(" (and {} more)", more)}},
                      first.is_conflict_marker ? "conflict" : "damaged");
}

}  // namespace

bool has_blind_answers(const bank::Workspace& workspace, const RuleSet& rules) {
  return rules.get(kDisputedKey).enabled && is_taken(bank::answer_store_of(workspace));
}

void add_choices(std::span<Record> records, const bank::QuestionFile& content) {
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (records[i].key.empty()) continue;
    const bank::LoadedQuestion& loaded = content.questions[i];
    const std::vector<Option>& options = loaded.question.options;
    const auto key = static_cast<std::size_t>(std::ranges::find(options, true, &Option::correct) -
                                              options.begin());
    Choices choices{
        content.source->locate(loaded.map.span_with_name({QuestionField::kOptionCorrect, key})),
        loaded.question.multiple};
    for (const Option& option : options) choices.texts.push_back(quote(option.text.value));
    records[i].choices = std::move(choices);
  }
}

RawFindings find_disputed_keys(const std::vector<Record>& records, const bank::Workspace& workspace,
                               const RuleSet& rules) {
  RawFindings found;
  const Rule& rule = rules.get(kDisputedKey);
  if (!rule.enabled) return found;
  const Path file = bank::answer_store_of(workspace);
  const bank::AnswerStore store = bank::AnswerStore::read(file);
  if (!store.error.empty() || !store.damaged.empty()) {
    // The text report would show a line of whatever a link leads to.
    const bool is_link = link_status_of(file).kind == FileKind::kLink;
    found.of_files.push_back(
        damage_in(store, shown_path(is_link ? file.parent_path() : file), rule));
    found.of_files.back().excusable = false;
  }
  for (std::size_t i = 0; !store.answers.empty() && i < records.size(); ++i) {
    const Record& record = records[i];
    if (!record.choices || record.status == Status::kRetired) continue;
    if (auto finding = dispute_of(record, *record.choices, store, rule))
      found.of_questions.push_back({i, std::move(*finding)});
  }
  return found;
}

}  // namespace qbank::lint
