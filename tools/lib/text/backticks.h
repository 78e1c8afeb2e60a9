#pragma once

#include <string_view>
#include <vector>

#include "text/span.h"

namespace qbank {

// From each run of backticks to the end of the next run of the same length. Hashes depend on this,
// so it can never change.
std::vector<Span> backtick_pairs(std::string_view text);

}  // namespace qbank
