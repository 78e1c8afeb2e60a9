#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/span.h"

namespace qbank::editor::lsp {

// Stands for an item of a list, among the names of fields.
inline constexpr std::string_view kListItem = "-";

// Where the cursor is in the structure of a YAML or JSON text. It views that text.
struct Spot {
  Span word;  // On one line, with its quotes. It may be empty.
  // A word alone on its line counts as a name, though it may turn out to be a value.
  bool is_name = false;
  bool has_colon = false;
  bool in_brackets = false;
  // The fields around it, from the outside in. For a value, the last is its own.
  std::vector<std::string_view> path = {};
  // The other fields of the same map, with those values that fit on a line.
  std::map<std::string_view, std::string_view> neighbours = {};
};

// It goes by indentation and brackets alone, since a file that is being typed seldom parses.
// Nothing in a comment, or in the later lines of a long text.
std::optional<Spot> spot_at(std::string_view text, std::size_t cursor);

std::string_view without_quotes(std::string_view word);

}  // namespace qbank::editor::lsp
