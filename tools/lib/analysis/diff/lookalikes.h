#pragma once

#include <map>
#include <vector>

#include "formats/release.h"

namespace qbank {

using ReleasedQuestions = std::vector<const ReleasedQuestion*>;

// For each added question that is most likely a removed one under another id, that removed one.
std::map<const ReleasedQuestion*, const ReleasedQuestion*> match_lookalikes(
    const ReleasedQuestions& removed, const ReleasedQuestions& added);

}  // namespace qbank
