#pragma once

#include <optional>

#include "lint/keys/verdicts.h"

namespace qbank::lint {

// The distractor that the explanation puts forward, word for word, as its answer to the stem,
// though it gives no verdict. For a question with one key.
std::optional<Verdict> find_quoted_distractor(const Question& question);

}  // namespace qbank::lint
