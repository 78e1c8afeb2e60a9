#pragma once

#include <optional>
#include <string_view>

#include "support/span.h"

namespace qbank::lint {

// Words such as "the following policy" in an English stem that does not go on to give one.
std::optional<Span> find_empty_announcement(std::string_view stem);

}  // namespace qbank::lint
