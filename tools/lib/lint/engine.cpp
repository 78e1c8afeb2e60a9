#include "lint/engine.h"

#include <algorithm>
#include <iterator>

#include "lint/bank_results.h"
#include "lint/cache/result_cache.h"
#include "lint/cache/result_key.h"
#include "model/translation.h"

namespace qbank::lint {

LintResult lint(const bank::Workspace& workspace, const RuleSet& rules,
                const LintOptions& options) {
  const bank::Loader loader(workspace);
  const FileChecker checker(rules, options, record_needs(workspace, rules, options));
  std::optional<ResultCache> cache;
  if (!options.cache_folder.empty()) cache.emplace(options.cache_folder, workspace.files);
  const std::string context = cache ? context_key(workspace, rules, options) : "";

  const auto result_of = [&](std::size_t i) {
    const bank::BankFile& file = workspace.files[i];
    Source source = workspace.load(file);
    auto kept = cache ? cache->find(i, result_key(context, file, source)) : std::nullopt;
    const bool stands = kept && still_serves(*kept, workspace, file, loader);
    FileResult result = stands
                            ? std::move(*kept)
                            : checker.check(workspace, file, loader.load(file, std::move(source)));
    if (cache) cache->finish(i, stands ? nullptr : &result);
    return result;
  };
  BankResults results(workspace);
  auto file = workspace.files.begin();
  parallel_in_order(workspace.files.size(), options.jobs, result_of,
                    [&](FileResult result) { results.add(*file++, std::move(result)); });
  if (cache) cache->trim();
  return results.judge(rules, options);
}

LintedBank load_and_lint(const bank::Workspace& workspace, const RuleSet& rules,
                         const LintOptions& options) {
  struct Loaded {
    const bank::BankFile* file = nullptr;
    FileResult result;
    std::vector<Question> selected = {};
    std::vector<Question> others = {};
  };
  const FileChecker checker(rules, options, record_needs(workspace, rules, options));
  const auto check = [&](const bank::BankFile& file, bank::QuestionFile& content) {
    Loaded one{&file, checker.check(workspace, file, content)};
    for (bank::LoadedQuestion& loaded : content.questions) {
      (workspace.selects(file, loaded.question) ? one.selected : one.others)
          .push_back(std::move(loaded.question));
    }
    return one;
  };
  LintedBank bank;
  bank.questions.reserve(workspace.files.size());
  BankResults results(workspace);
  bank::Loader(workspace, true).load_all(options.jobs, check, [&](Loaded one) {
    results.add(*one.file, std::move(one.result));
    std::ranges::move(one.selected, std::back_inserter(bank.questions));
    std::ranges::move(one.others, std::back_inserter(bank.others));
  });
  inherit_in_families(bank.questions, bank.others);
  bank.result = results.judge(rules, options, &bank.originals);
  return bank;
}

}  // namespace qbank::lint
