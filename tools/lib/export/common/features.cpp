#include "export/common/features.h"

#include <algorithm>
#include <array>

#include "formats/question_html.h"
#include "markdown/shown.h"
#include "model/fields.h"
#include "support/ascii.h"

namespace qbank::exporting {
namespace {

// With no feature carried, only the texts that a learner needs in order to answer are counted.
constexpr Features kAskingOnly = {};

bool is_carried(QuestionField field, Features carried) {
  if (field == QuestionField::kOptionRationale) return carried.has(Feature::kRationales);
  if (field == QuestionField::kExplanation) return carried.has(Feature::kExplanation);
  return field != QuestionField::kTrap || carried.has(Feature::kTrap);
}

template <typename Count>
std::size_t sum_over_texts(const Question& question, Features carried, Count count) {
  std::size_t sum = 0;
  for_each_text(question, [&](FieldRef ref, const Text& text) {
    if (is_prose(ref.field) && is_carried(ref.field, carried)) sum += count(text);
  });
  return sum;
}

std::size_t one_if(bool condition) { return condition ? 1 : 0; }

std::size_t count_images(const Question& question, Features carried) {
  std::size_t images =
      sum_over_texts(question, carried, [](const Text& text) { return text.images.size(); });
  for (const Exhibit& exhibit : question.exhibits) images += exhibit.image.images.size();
  return images;
}

// Those that XML and HTML cannot hold.
std::size_t has_control_code(const Text& text) {
  const auto is_code = [](char c) {
    return static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t';
  };
  return one_if(std::any_of(text.value.begin(), text.value.end(), is_code) ||
                contains(text.value, "\uFFFE") || contains(text.value, "\uFFFF"));
}

std::size_t count_control_codes(const Question& question, Features carried) {
  std::size_t texts = sum_over_texts(question, carried, has_control_code);
  for (const Exhibit& exhibit : question.exhibits) texts += has_control_code(exhibit.text);
  return texts;
}

// Anything but paragraphs of words and formulas.
std::size_t has_formatting(const Text& text) {
  using markdown::BlockKind;
  const markdown::Document document = markdown::parse(text.value, text.layout);
  for (const markdown::Block& block : document.blocks) {
    if (block.kind != BlockKind::kParagraph && block.kind != BlockKind::kBareText) return 1;
  }
  return one_if(
      std::ranges::any_of(markdown::inlines_of(document), [](const markdown::Inline& part) {
        return part.kind != markdown::Inline::Kind::kText && !part.is_maths();
      }));
}

std::size_t count_formatted(const Question& question, Features carried) {
  return question.plain ? 0 : sum_over_texts(question, carried, has_formatting);
}

std::size_t count_with_maths(const Question& question, Features carried) {
  return sum_over_texts(question, carried, [&](const Text& text) {
    return one_if(formats::has_maths(question, text));
  });
}

std::size_t count_rationales(const Question& question, Features) {
  return static_cast<std::size_t>(
      std::count_if(question.options.begin(), question.options.end(),
                    [](const Option& option) { return !option.rationale.empty(); }));
}

// A format that cannot hold an order at all reports that alone.
std::size_t count_pinned(const Question& question, Features carried) {
  return one_if(carried.has(Feature::kFixedOrder) && question.shuffle &&
                !may_shuffle_all(question));
}

std::size_t count_credit(const Question& question, Features) {
  const Credit& credit = question.credit;
  return one_if(!credit.author.name.empty() || !credit.origin.empty() || !credit.license.empty());
}

}  // namespace

std::span<const FeatureRow> feature_rows() {
  using enum Feature;
  using Q = const Question&;
  static constexpr auto kRows = std::to_array<FeatureRow>({
      {kSeveralKeys, "multiple", "Several keys", "has no question with several keys", "question",
       "left out", [](Q q, Features) { return one_if(q.multiple); }},
      // With one key, a wrong tick can be made to cost the whole mark.
      {kScoring, "scoring", "All-or-nothing scoring", "cannot score all or nothing", "question",
       "with several keys given partial credit",
       [](Q q, Features) { return one_if(q.key().size() > 1); }},
      {kImages, "images", "Image files", "holds no image files", "image", "dropped", count_images},
      {kControlCodes, "control-codes", "Control codes in text", "cannot hold control codes", "text",
       "given U+FFFD in their place", count_control_codes},
      {kFormatting, "formatting", "Formatting", "has no formatting", "text", "made plain",
       count_formatted},
      {kMaths, "maths", "Typeset maths", "does not typeset TeX", "text", "left with TeX source",
       count_with_maths},
      {kRationales, "rationales", "Rationales", "has no feedback", "rationale", "dropped",
       count_rationales},
      {kExplanation, "explanation", "Explanation", "has no general feedback", "explanation",
       "dropped", [](Q q, Features) { return one_if(!q.explanation.empty()); }},
      {kTrap, "trap", "Trap", "has no place for the trap", "trap", "dropped",
       [](Q q, Features) { return one_if(!q.trap.empty()); }},
      {kReferences, "references", "References", "has no references", "reference", "dropped",
       [](Q q, Features) { return q.references.size(); }},
      {kPins, "pins", "Pinned options", "cannot pin an option", "question", "no longer shuffled",
       count_pinned},
      {kFixedOrder, "order", "Shuffling turned off", "cannot turn shuffling off", "question",
       "with a pin or a fixed order left open to shuffling",
       [](Q q, Features) { return one_if(!may_shuffle_all(q)); }},
      {kId, "id", "Id", "has no ids", "id", "dropped",
       [](Q q, Features) { return one_if(q.id() != q.hash); }},
      {kTitle, "title", "Title", "has no titles", "title", "dropped",
       [](Q q, Features) { return one_if(!q.title.empty()); }},
      {kCategory, "category", "Exam and domain", "has no categories", "question",
       "without exam and domain",
       [](Q q, Features) {
         return one_if(!q.places[0].exam.empty() || !q.places[0].domain.empty());
       }},
      {kObjective, "objective", "Objective", "has no objectives", "objective", "dropped",
       [](Q q, Features) { return one_if(!q.places[0].objective.empty()); }},
      {kAlso, "also", "Further places", "lists a question once", "further place", "dropped",
       [](Q q, Features) { return q.places.size() - 1; }},
      {kTags, "tags", "Tags", "has no tags", "tag", "dropped",
       [](Q q, Features) { return q.tags.size(); }},
      {kDifficulty, "difficulty", "Difficulty", "has no difficulty", "rating", "dropped",
       [](Q q, Features) { return one_if(!q.difficulty.empty()); }},
      {kLanguage, "language", "Language", "does not name a language", "language tag", "dropped",
       [](Q q, Features) { return one_if(q.credit.language != "en"); }},
      {kTranslation, "translation", "Link to the original",
       "cannot link a translation to its original", "translation", "written unlinked",
       [](Q q, Features) { return one_if(q.translation.exists()); }},
      {kStatus, "status", "Draft or retired", "has no status", "draft or retired question",
       "written as published",
       [](Q q, Features) { return one_if(q.status != Status::kPublished); }},
      {kCredit, "credit", "Author, origin, licence", "has no author, origin or licence", "question",
       "without them", count_credit},
      {kReview, "review", "Review", "has no review record", "review", "dropped",
       [](Q q, Features) { return one_if(q.review.exists()); }},
      {kMeta, "meta", "`meta`", "has no place for meta", "question", "without it",
       [](Q q, Features) { return one_if(!q.meta.empty()); }},
  });
  return kRows;
}

bool depends_on(const Question& question, Feature feature, Features carried) {
  switch (feature) {
    case Feature::kFixedOrder:
      return question.options_name_places ||
             (question.feedback_names_places && carried.has(Feature::kRationales));
    case Feature::kSeveralKeys:
      return question.multiple;
    case Feature::kImages:
      return count_images(question, kAskingOnly) > 0;
    case Feature::kControlCodes:
      return count_control_codes(question, kAskingOnly) > 0;
    default:
      return false;
  }
}

bool may_shuffle_all(const Question& question) {
  return question.shuffle && std::none_of(question.options.begin(), question.options.end(),
                                          [](const Option& option) { return option.pin; });
}

}  // namespace qbank::exporting
