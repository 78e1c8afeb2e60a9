#pragma once

// What the rule `spelling` keeps of one question. It is judged later, with the whole bank at hand.

#include <cstdint>
#include <string>
#include <vector>

#include "lint/trace.h"
#include "model/fields.h"
#include "support/source.h"

namespace qbank::bank {
struct LoadedQuestion;
}

namespace qbank::lint {

// Something that may be a typo, where a question first has it.
struct Suspect {
  enum class Kind : std::uint8_t {
    kWord,      // It is in no list, or has a capital inside.
    kDoubled,   // "the the"
    kUnspaced,  // "metals.Which"
  };

  std::string text;
  Kind kind = Kind::kWord;
  bool starts_sentence = false;
  bool stands_alone = false;   // In a text of very few words, as a name or a command often does.
  bool among_jargon = false;   // Beside another unlisted word, in quotes, hyphenated or near code.
  bool is_deliberate = false;  // The question has it as code, or asks to tell it from its like.
  std::uint32_t count = 1;     // In the question.
  FieldRef field = {};
  TextTrace option_trace = {};  // If the field is in an option.
  Position begin = {};
  Position end = {};

  bool is_in_option() const {
    return field.field == QuestionField::kOptionText ||
           field.field == QuestionField::kOptionRationale;
  }
};

struct WordUse {
  std::vector<Suspect> suspects;
  std::vector<std::uint32_t> listed;  // The short hash of each other word, each time it occurs.
};

// Empty for a question that is not in English, or is about spelling.
WordUse word_use_of(const bank::LoadedQuestion& loaded, const Source& source);

}  // namespace qbank::lint
