#pragma once

// Names for the fields of a question, and the one walk over its texts.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "model/question.h"

namespace qbank::inline model {

enum class QuestionField : std::uint8_t {
  kId,
  kType,
  kStatus,
  kMarkup,
  kShuffle,
  kTitle,
  kExhibits,
  kExhibitImage,
  kExhibitAlt,
  kExhibitText,
  kExhibitSyntax,
  kExhibitCaption,
  kStem,
  kOptions,
  kOptionText,
  kOptionCorrect,
  kOptionRationale,
  kOptionPin,
  kExplanation,
  kTrap,
  kExam,
  kDomain,
  kObjective,
  kAlso,
  kAlsoExam,
  kAlsoDomain,
  kAlsoObjective,
  kReview,
  kReviewBy,
  kReviewDate,
  kReviewBlueprint,
  kReviewRevision,
  kTranslation,
  kTranslationOf,
  kTranslationRevision,
  kIgnoredRule,
};

// One field of one question.
struct FieldRef {
  QuestionField field = {};
  std::size_t item = 0;  // Which option, exhibit, entry of `also` or ignored rule.
};

// Such as "stem", "review/date" or "options/*/text".
std::string_view field_path(QuestionField field);

// With the item in place of the star, counted from `first`.
std::string field_path(FieldRef ref, std::size_t first = 0);

// Whether the text is Markdown, unless the question says `markup: plain`.
constexpr bool is_prose(QuestionField field) {
  using enum QuestionField;
  return field == kExhibitCaption || field == kStem || field == kOptionText ||
         field == kOptionRationale || field == kExplanation || field == kTrap;
}

// Calls `visit(FieldRef, text)` for each Text, even an empty one: first those that a learner sees,
// in reading order.
template <typename AnyQuestion, typename Visit>
void for_each_text(AnyQuestion& question, Visit visit) {
  using enum QuestionField;
  visit(FieldRef{kTitle}, question.title);
  for (std::size_t i = 0; i < question.exhibits.size(); ++i) {
    auto& exhibit = question.exhibits[i];
    visit(FieldRef{kExhibitImage, i}, exhibit.image);
    visit(FieldRef{kExhibitAlt, i}, exhibit.alt);
    visit(FieldRef{kExhibitText, i}, exhibit.text);
    visit(FieldRef{kExhibitSyntax, i}, exhibit.syntax);
    visit(FieldRef{kExhibitCaption, i}, exhibit.caption);
  }
  visit(FieldRef{kStem}, question.stem);
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    visit(FieldRef{kOptionText, i}, question.options[i].text);
    visit(FieldRef{kOptionRationale, i}, question.options[i].rationale);
  }
  visit(FieldRef{kExplanation}, question.explanation);
  visit(FieldRef{kTrap}, question.trap);

  visit(FieldRef{kId}, question.pinned_id);
  for (std::size_t i = 0; i < question.places.size(); ++i) {
    auto& place = question.places[i];
    visit(i == 0 ? FieldRef{kExam} : FieldRef{kAlsoExam, i - 1}, place.exam);
    visit(i == 0 ? FieldRef{kDomain} : FieldRef{kAlsoDomain, i - 1}, place.domain);
    visit(i == 0 ? FieldRef{kObjective} : FieldRef{kAlsoObjective, i - 1}, place.objective);
  }
  visit(FieldRef{kReviewBy}, question.review.by);
  visit(FieldRef{kReviewDate}, question.review.date);
  visit(FieldRef{kReviewBlueprint}, question.review.blueprint);
  visit(FieldRef{kReviewRevision}, question.review.revision);
  visit(FieldRef{kTranslationOf}, question.translation.of);
  visit(FieldRef{kTranslationRevision}, question.translation.revision);
  for (std::size_t i = 0; i < question.ignored_rules.size(); ++i) {
    visit(FieldRef{kIgnoredRule, i}, question.ignored_rules[i]);
  }
}

template <typename AnyQuestion, typename Visit>
void for_each_prose(AnyQuestion& question, Visit visit) {
  for_each_text(question, [&](FieldRef ref, auto& text) {
    if (is_prose(ref.field)) visit(text);
  });
}

// Calls `visit(text, ImageUse)` for each local image, those of the exhibits first.
template <typename Visit>
void for_each_image(const Question& question, Visit visit) {
  const auto visit_text = [&](const Text& text) {
    for (const ImageUse& use : text.images) visit(text, use);
  };
  for (const Exhibit& exhibit : question.exhibits) visit_text(exhibit.image);
  for_each_prose(question, visit_text);
}

// Which field holds `text`, which must be the question's own and not a copy.
FieldRef field_of(const Question& question, const Text& text);

}  // namespace qbank::inline model
