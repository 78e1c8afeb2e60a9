#pragma once

// How a new value is written, so that it looks like what is around it.

#include <string>
#include <string_view>
#include <vector>

#include "support/edit.h"
#include "yaml/node.h"

namespace qbank::yaml {

// What a map or a list asks of the values in it.
struct Layout {
  bool flow = false;
  bool json = false;
  std::size_t column = 0;  // Of its keys or dashes, outside brackets.
};

// A new field, or a new item like `neighbour`, as Entries::insert takes them. `may_end_in_block`
// is whether a block text can stand there.
std::string field_text(std::string_view key, const Json& value, const Layout& layout,
                       bool may_end_in_block);
std::string item_text(std::string_view source, const Node& neighbour, const Json& value,
                      const Layout& layout, bool may_end_in_block);

// Writes `value` in the place of `old`, in the same quotes if they can hold it. `key` is null for
// an item of a list.
Edit replace_value(std::string_view source, const Node* key, const Node& old, const Json& value,
                   const Layout& layout, bool keeps_anchor);

}  // namespace qbank::yaml
