#include "model/fields.h"

#include <optional>
#include <stdexcept>

#include "support/ascii.h"

namespace qbank::inline model {

std::string_view field_path(QuestionField field) {
  using enum QuestionField;
  switch (field) {
    case kId:
      return "id";
    case kType:
      return "type";
    case kStatus:
      return "status";
    case kMarkup:
      return "markup";
    case kShuffle:
      return "shuffle";
    case kTitle:
      return "title";
    case kExhibits:
      return "exhibits";
    case kExhibitImage:
      return "exhibits/*/image";
    case kExhibitAlt:
      return "exhibits/*/alt";
    case kExhibitText:
      return "exhibits/*/text";
    case kExhibitSyntax:
      return "exhibits/*/syntax";
    case kExhibitCaption:
      return "exhibits/*/caption";
    case kStem:
      return "stem";
    case kOptions:
      return "options";
    case kOptionText:
      return "options/*/text";
    case kOptionCorrect:
      return "options/*/correct";
    case kOptionRationale:
      return "options/*/rationale";
    case kOptionPin:
      return "options/*/pin";
    case kExplanation:
      return "explanation";
    case kTrap:
      return "trap";
    case kExam:
      return "exam";
    case kDomain:
      return "domain";
    case kObjective:
      return "objective";
    case kAlso:
      return "also";
    case kAlsoExam:
      return "also/*/exam";
    case kAlsoDomain:
      return "also/*/domain";
    case kAlsoObjective:
      return "also/*/objective";
    case kReview:
      return "review";
    case kReviewBy:
      return "review/by";
    case kReviewDate:
      return "review/date";
    case kReviewBlueprint:
      return "review/blueprint";
    case kReviewRevision:
      return "review/revision";
    case kTranslation:
      return "translation";
    case kTranslationOf:
      return "translation/of";
    case kTranslationRevision:
      return "translation/revision";
    case kIgnoredRule:
      return "ignore/*";
  }
  return {};
}

std::string field_path(FieldRef ref, std::size_t first) {
  return replace_all(field_path(ref.field), "*", std::to_string(first + ref.item));
}

FieldRef field_of(const Question& question, const Text& text) {
  std::optional<FieldRef> found;
  for_each_text(question, [&](FieldRef ref, const Text& candidate) {
    if (&candidate == &text) found = ref;
  });
  if (!found) throw std::logic_error("a text is not its question's own");
  return *found;
}

}  // namespace qbank::inline model
