#pragma once

#include <string>
#include <string_view>

namespace qbank {

// `text` as a quoted YAML scalar on one line, in the quotes that need the fewest escapes.
std::string yaml_quoted(std::string_view text);

// The same, but without quotes where every YAML parser would read it as this text.
std::string yaml_scalar(std::string_view text);

}  // namespace qbank
