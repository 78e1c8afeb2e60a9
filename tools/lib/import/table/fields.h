#pragma once

// What the name of a column, or of a field in a record, means.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace qbank::importing {

enum class ItemField : std::uint8_t {
  kUnknown,
  kIgnored,  // By --map.
  kStem,
  kContext,    // A passage that comes before the stem.
  kOptions,    // All of them in one value: "choices", "answers".
  kOption,     // "Option A", "choice0", "Answer 1", "B"; without a slot, "option".
  kWrong,      // "Distractor 1", "incorrect_answers".
  kAnswer,     // The bare word: the key, unless it stands for an option that has a flag beside it.
  kKey,        // "Correct answer", "is_correct"; with a slot, "Correct 2" or "A correct".
  kRationale,  // "Feedback B"; without a slot, "rationale" or "feedback".
  kExplanation,
  kTrap,
  kId,
  kNumber,  // Of the row.
  kType,
  kTitle,
  kExam,
  kDomain,
  kObjective,
  kAlso,
  kTags,
  kDifficulty,
  kStatus,
  kLanguage,
  kShuffle,
  kPin,
  kWrittenOrder,
  kMarkup,
  kImage,
  kImageAlt,
  kCode,
  kSyntax,
  kCaption,
  kAuthor,
  kCredentials,
  kRole,
  kOrigin,
  kLicense,
  kReviewBy,
  kReviewDate,
  kReviewBlueprint,
  kReviewRevision,
  kTranslationOf,
  kTranslationRevision,
  kReferences,
  kMeta,
};

// How keys are written, where a name such as "answer_index" says so.
enum class KeyForm : std::uint8_t { kAny, kText, kPosition };

struct FieldName {
  ItemField field = ItemField::kUnknown;
  std::optional<int> slot = {};  // The number in the name as written; A is 1.
  bool lettered = false;         // The slot was a letter.
  int rank = 0;                  // Of several names for one field, the lowest is the surest.
  KeyForm form = KeyForm::kAny;
};

// The ranks of kOption: "Option 1", then "Answer 1", which may also be a key, then "A" and "1".
inline constexpr int kOptionWordRank = 0;
inline constexpr int kAnswerWordRank = 1;
inline constexpr int kBareLetterRank = 2;
inline constexpr int kBareNumberRank = 3;

inline bool gives_key(ItemField field) {
  return field == ItemField::kKey || field == ItemField::kAnswer;
}

inline bool gives_options(ItemField field) {
  return field == ItemField::kOptions || field == ItemField::kOption || field == ItemField::kWrong;
}

// Letter case, accents, punctuation and a remark in brackets do not count.
FieldName field_named(std::string_view name);

// field_vocabulary.cpp: `joined` is spelt as by `joined_words`, with no option's letter or number.
FieldName look_up_name(const std::string& joined);

// The places of names that differ only in a letter or a number that counts up, in any language:
// "Cavab1" and "Cavab2", "Pilihan A" and "Pilihan B".
std::vector<std::vector<std::size_t>> numbered_families(std::span<const std::string> names);

}  // namespace qbank::importing
