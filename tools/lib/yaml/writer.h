#pragma once

#include <string>
#include <string_view>

namespace qbank {

// `text` as a quoted YAML scalar on one line, in the quotes that need the fewest escapes.
std::string yaml_quoted(std::string_view text);

}  // namespace qbank
