#pragma once

// How far a bank is translated into each language.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bank/bank_questions.h"

namespace qbank::analysis {

enum class TranslationState : std::uint8_t { kTranslated, kStale, kMismatched, kDraft, kMissing };

struct TranslationStateName {
  TranslationState state;
  std::string_view name;
  std::string_view label;
};

inline constexpr auto kTranslationStates = std::to_array<TranslationStateName>({
    {TranslationState::kTranslated, "translated", "Translated"},
    {TranslationState::kStale, "stale", "Stale"},
    {TranslationState::kMismatched, "mismatched", "Mismatched"},
    {TranslationState::kDraft, "drafts", "Drafts"},
    {TranslationState::kMissing, "missing", "Missing"},
});

// One original in one language.
struct TranslationEntry {
  TranslationState state = TranslationState::kMissing;
  std::string of;
  Location location;               // The translation's, or the original's when there is none.
  std::vector<std::string> exams;  // The original's.
};

struct LanguageProgress {
  std::string language;
  std::vector<TranslationEntry> entries;

  std::size_t count(TranslationState state) const;
};

// Of the selected originals that are published, in each language that the bank has a translation
// in. When only translations are selected: of the originals of their exams, in their languages.
// Translations must have inherited their places.
std::vector<LanguageProgress> measure_progress(const bank::BankQuestions& bank);

}  // namespace qbank::analysis
