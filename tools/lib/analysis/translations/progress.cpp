#include "analysis/translations/progress.h"

#include <algorithm>
#include <map>
#include <set>

#include "model/identity.h"
#include "model/translation.h"
#include "support/ascii.h"
#include "support/unicode.h"

namespace qbank::analysis {
namespace {

struct ProgressScope {
  bool by_exam = true;                           // No original is selected.
  std::set<std::string> exams;                   // Of the selected translations.
  std::map<std::string, std::string> languages;  // As first spelt, by the tag in lower case.
};

ProgressScope scope_of(const bank::BankQuestions& bank) {
  ProgressScope scope;
  for (std::size_t i = 0; i < bank.questions.size(); ++i) {
    if (bank.origins[i].selected && !bank.questions[i].translation.exists()) scope.by_exam = false;
  }
  for (std::size_t i = 0; i < bank.questions.size(); ++i) {
    const Question& one = bank.questions[i];
    if (!one.translation.exists() || one.status == Status::kRetired) continue;
    if (scope.by_exam && !bank.origins[i].selected) continue;
    scope.languages.emplace(ascii_lower(one.credit.language), one.credit.language);
    for (const Place& place : one.places) scope.exams.insert(fold_case(place.exam.value));
  }
  return scope;
}

TranslationState state_of(const Question& translation, const Question& original,
                          const std::string& revision) {
  if (translation.status == Status::kDraft) return TranslationState::kDraft;
  if (!is_in_step(translation, original)) return TranslationState::kMismatched;
  const bool is_stale =
      translation.translation.revision.value != revision || translation.hash == original.hash;
  return is_stale ? TranslationState::kStale : TranslationState::kTranslated;
}

void add_family(const std::vector<Question>& questions, const Family& family,
                std::map<std::string, LanguageProgress>& by_language) {
  const Question& original = questions[family.members[0]];
  const std::string revision = revision_of(original);
  TranslationEntry missing{TranslationState::kMissing, original.id(), original.location, {}};
  for (const Place& place : original.places) missing.exams.push_back(place.exam.value);
  for (auto& [language, progress] : by_language) {
    if (language == ascii_lower(original.credit.language)) continue;
    TranslationEntry& entry = progress.entries.emplace_back(missing);
    for (const std::size_t i : std::span(family.members).subspan(1)) {
      const Question& one = questions[i];
      if (one.status == Status::kRetired || ascii_lower(one.credit.language) != language) continue;
      const TranslationState state = state_of(one, original, revision);
      if (state >= entry.state) continue;
      entry.state = state;
      entry.location = one.location;
    }
  }
}

}  // namespace

std::size_t LanguageProgress::count(TranslationState state) const {
  return static_cast<std::size_t>(std::ranges::count(entries, state, &TranslationEntry::state));
}

std::vector<LanguageProgress> measure_progress(const bank::BankQuestions& bank) {
  const ProgressScope scope = scope_of(bank);
  if (scope.languages.empty()) return {};
  std::map<std::string, LanguageProgress> by_language;
  for (const auto& [lower, spelt] : scope.languages) by_language[lower].language = spelt;
  const auto is_in_scope = [&](const Place& place) {
    return scope.exams.contains(fold_case(place.exam.value));
  };
  for (const Family& family : Families(bank.questions)) {
    const Question& original = bank.questions[family.members[0]];
    if (original.translation.exists() || original.status != Status::kPublished ||
        original.hash.empty()) {
      continue;
    }
    if (scope.by_exam ? std::ranges::any_of(original.places, is_in_scope)
                      : bank.origins[family.members[0]].selected) {
      add_family(bank.questions, family, by_language);
    }
  }
  std::vector<LanguageProgress> all;
  for (auto& [language, progress] : by_language) {
    if (!progress.entries.empty()) all.push_back(std::move(progress));
  }
  return all;
}

}  // namespace qbank::analysis
