#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/credit.h"
#include "model/text.h"
#include "support/source.h"

namespace qbank::inline model {

struct Blueprint;

inline constexpr std::size_t kMaxOptions = 26;

// Bit i stands for option i.
using OptionMask = std::uint32_t;

inline OptionMask option_bit(std::size_t option) { return OptionMask{1} << option; }

enum class Status : std::uint8_t { kPublished, kDraft, kRetired };

std::string_view status_name(Status status);

struct Option {
  std::string id;
  Text text;
  Text rationale;
  bool correct = false;
  bool pin = false;
  std::size_t written_place = 0;  // Kept by hide_written_order.
};

// Has either `image` or `text`.
struct Exhibit {
  Text image;  // With one entry in `images` unless it is remote.
  Text alt;
  Text text;
  Text syntax;
  Text caption;
};

// Names that the blueprint knows are replaced by its code and ids.
struct Place {
  Text exam;
  Text domain;
  Text objective;
  const Blueprint* blueprint = nullptr;  // Of `exam`.

  bool empty() const { return exam.empty() && domain.empty() && objective.empty(); }
};

struct Review {
  Text by;
  Text date;
  Text blueprint;
  Text revision;

  bool exists() const { return !by.empty() || !date.empty() || !revision.empty(); }
};

// Ties a question to the one that it translates, whose options answer to its own by position.
struct Translation {
  Text of;        // The original's id.
  Text revision;  // The original's, when this was last in step.

  bool exists() const { return !of.empty(); }
};

struct Reference {
  std::string title;
  std::string url;
};

// Content alone. Where each field is written, and what is wrong with it, is kept beside it: see
// LoadedQuestion.
struct Question {
  Text pinned_id;
  std::string hash;  // Empty when a fault hides part of the content.
  bool multiple = false;
  bool plain = false;
  bool shuffle = true;
  // Whether these are likely to name a place, as "Both A and B" does. An OrderJudge sets them.
  bool options_name_places = false;
  bool feedback_names_places = false;
  Status status = Status::kPublished;

  Text title;
  std::vector<Exhibit> exhibits;
  Text stem;
  std::vector<Option> options;
  Text explanation;
  Text trap;

  std::vector<Place> places;  // Its own, then those of `also`. Never empty.
  std::vector<std::string> tags;
  std::string difficulty;
  Credit credit;
  Review review;
  Translation translation;
  std::vector<Reference> references;
  std::vector<Text> ignored_rules;
  std::string meta;  // As JSON.

  Location location;  // How messages name it: by its stem's place.

  const std::string& id() const { return pinned_id.empty() ? hash : pinned_id.value; }

  // The id of its original, or its own.
  const std::string& family() const { return translation.exists() ? translation.of.value : id(); }

  bool ignores(std::string_view rule) const;

  // As the field `type` spells it.
  std::string_view type_name() const { return multiple ? "multiple" : "single"; }

  // The ids of the correct options, sorted.
  std::vector<std::string> key() const;

  // Their texts, for a message: "'Iron' and 'Tin'".
  std::string key_text() const;

  // Whether the number of correct options suits the type.
  bool has_valid_key() const;

  // Whether a shuffle may move the option, going by `shuffle` and `pin`.
  bool may_move(const Option& option) const { return shuffle && !option.pin; }

  // These are for a question of at most kMaxOptions.
  OptionMask key_mask() const;
  OptionMask pinned_mask() const;
  OptionMask movable_mask() const;
};

// Adds to its `also` those of the places that it lacks.
void add_places(Question& question, const std::vector<Place>& places);

// Orders by id the options that are not pinned, which hides the order in which they were written.
void sort_unpinned_options(std::vector<Option>& options);

}  // namespace qbank::inline model
