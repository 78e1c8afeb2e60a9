#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bank/question_file.h"

namespace qbank::lint {

// What is kept of a rationale or an explanation, in order to find it under other questions.
struct FeedbackTrace {
  std::uint64_t hash = 0;
  // Hashes too; 0 for a sentence that is short, or is the whole text.
  std::uint64_t first_sentence = 0;
  std::uint64_t last_sentence = 0;
  // The low bits of the roots of its first long words. They tell which question it was written for.
  std::array<std::uint16_t, 8> opening{};
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::uint32_t size = 0;  // In bytes.
  std::uint32_t part = 0;  // Its option's in the question's sketch; 0 for the explanation.
};

// Of the texts that are long enough to say something.
std::vector<FeedbackTrace> trace_feedback(const bank::LoadedQuestion& loaded, const Source& source);

}  // namespace qbank::lint
