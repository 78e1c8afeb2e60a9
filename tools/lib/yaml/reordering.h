#pragma once

// Moves the items of a list in the source, each with its comments, and leaves every other byte.

#include <string_view>
#include <vector>

#include "support/edit.h"
#include "yaml/reader.h"

namespace qbank::yaml {

// The text that travels with one item. In a block list it is all in `body`; in a flow list the
// comma stays behind, between `body` and `after`.
struct ItemText {
  Span before;
  Span body;
  Span after;
  bool movable = true;  // It can change places with any other that is.
};

// One for each item of `list`, which must be written out rather than be an alias.
std::vector<ItemText> item_texts(std::string_view source, const YamlFile& file, const Node& list);

std::vector<Edit> swap_items(std::string_view source, const ItemText& a, const ItemText& b);

// Writes the item `from` in the place of the item `to`.
std::vector<Edit> move_item(std::string_view source, const ItemText& from, const ItemText& to);

}  // namespace qbank::yaml
