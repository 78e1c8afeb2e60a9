#pragma once

// What a question may have that a format may be unable to carry.

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "model/question.h"

namespace qbank::exporting {

enum class Feature : std::uint8_t {
  kSeveralKeys,
  kScoring,
  kImages,
  kControlCodes,
  kFormatting,
  kMaths,
  kRationales,
  kExplanation,
  kTrap,
  kReferences,
  kPins,
  kFixedOrder,
  kId,
  kTitle,
  kCategory,
  kObjective,
  kAlso,
  kTags,
  kDifficulty,
  kLanguage,
  kTranslation,
  kStatus,
  kCredit,
  kReview,
  kMeta,
};

class Features {
 public:
  constexpr Features(std::initializer_list<Feature> features) {
    for (const Feature feature : features) bits_ |= bit(feature);
  }

  static constexpr Features all_but(Features others) {
    others.bits_ = ~others.bits_;
    return others;
  }

  constexpr bool has(Feature feature) const { return (bits_ & bit(feature)) != 0; }

 private:
  static constexpr std::uint32_t bit(Feature feature) {
    return 1U << static_cast<unsigned>(feature);
  }

  std::uint32_t bits_ = 0;
};

struct FeatureRow {
  Feature feature;
  std::string_view name;   // For --accept-loss.
  std::string_view label;  // For the table of formats.
  // These make the message "FORMAT has no feedback: 3 rationales dropped".
  std::string_view lack;
  std::string_view noun;
  std::string_view fate;
  // How many of `noun` a question has in the texts that a format with `carried` shows.
  std::size_t (*count)(const Question&, Features carried);
};

// In the order of the enumeration.
std::span<const FeatureRow> feature_rows();

// Whether the question would change its meaning without the feature.
bool depends_on(const Question& question, Feature feature, Features carried);

// For a format that can turn shuffling off, but cannot pin an option.
bool may_shuffle_all(const Question& question);

}  // namespace qbank::exporting
