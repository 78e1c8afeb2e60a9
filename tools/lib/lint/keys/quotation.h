#pragma once

#include <optional>

#include "lint/keys/verdicts.h"

namespace qbank::lint {

struct QuotedDistractor {
  Verdict verdict;
  bool is_sure = false;  // Its sentence repeats enough of the stem to be an answer to it.
};

// The distractor that the explanation puts forward, word for word, as its answer to the stem,
// though it gives no verdict. For a question with one key.
std::optional<QuotedDistractor> find_quoted_distractor(const Question& question);

}  // namespace qbank::lint
