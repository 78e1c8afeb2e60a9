#include "analysis/blind/blind_bank.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "bank/bundle.h"
#include "bank/loader.h"
#include "lint/engine.h"
#include "lint/order/order_judge.h"
#include "lint/record.h"

namespace qbank::analysis {
namespace {

// Remote ones too.
bool shows_picture(const Question& question) {
  bool found = std::ranges::any_of(question.exhibits,
                                   [](const Exhibit& exhibit) { return !exhibit.image.empty(); });
  for_each_prose(question, [&](const Text& text) {
    found = found || (!question.plain && !markdown::find_images(text.value, text.layout).empty());
  });
  return found;
}

bool can_be_judged(const lint::Record& record, const Question& question) {
  return !record.hash.empty() && !record.key.empty() && question.options.size() >= 2 &&
         question.options.size() <= kMaxOptions;
}

}  // namespace

BlindBank load_blind_bank(const bank::Workspace& workspace, const lint::RuleSet& rules) {
  const lint::OrderJudge judge(rules);
  const auto digest = [&](const bank::BankFile& file, bank::QuestionFile& content) {
    BlindBank part;
    part.broken_files = file.named && !content.problems.empty() ? 1 : 0;
    const std::vector<lint::Record> records = lint::records_of(workspace, content, rules, {});
    for (std::size_t i = 0; i < records.size(); ++i) {
      if (!workspace.selects(file, records[i].dependencies) ||
          records[i].status == Status::kRetired)
        continue;
      Question question = bank::without_answers(std::move(content.questions[i].question));
      question.location = records[i].stem;
      if (shows_picture(question)) {
        part.pictured.push_back(std::move(question));
      } else if (can_be_judged(records[i], question)) {
        // Only now, so that a rationale which names a letter does not keep the written order.
        judge.settle(question);
        part.questions.push_back(std::move(question));
      } else {
        ++part.broken;
      }
    }
    return part;
  };
  BlindBank all;
  bank::Loader(workspace).load_all(0, digest, [&](BlindBank part) {
    std::ranges::move(part.questions, std::back_inserter(all.questions));
    std::ranges::move(part.pictured, std::back_inserter(all.pictured));
    all.broken += part.broken;
    all.broken_files += part.broken_files;
  });
  return all;
}

bank::BlindAnswer blind_answer(const Question& question, const std::string& solver,
                               OptionMask chosen) {
  std::set<std::string> ids;
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    if ((chosen & option_bit(i)) != 0) ids.insert(question.options[i].id);
  }
  return {question.hash, solver, question.multiple, {ids.begin(), ids.end()}};
}

}  // namespace qbank::analysis
