#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/json.h"

namespace qbank::yaml {

// Whether only double quotes can hold the text, on one line.
bool needs_yaml_escapes(std::string_view text);

// Whether some parser would take the text, without quotes, for a number, a date or the like.
bool looks_like_other_type(std::string_view text);

// `text` as a quoted YAML scalar on one line, in the quotes that need the fewest escapes.
std::string yaml_quoted(std::string_view text);

// The same, but without quotes where every YAML parser would read it as this text.
std::string yaml_scalar(std::string_view text);

std::string yaml_double_quoted(std::string_view text);

// Whether the text needs no quotes outside brackets.
bool may_go_unquoted(std::string_view text);

// The lines that hold the text under a `|`, or under a `>` if `folded`, each after a line feed.
// Nothing if such a block cannot hold it.
std::optional<std::string> yaml_block_lines(std::string_view text, bool folded, std::size_t indent);

// A whole document in block style, with long texts folded, as a person would write it. With an
// `indent`, a map or a list to go inside one.
std::string yaml_document(const Json& value, std::size_t indent = 0);

}  // namespace qbank::yaml
