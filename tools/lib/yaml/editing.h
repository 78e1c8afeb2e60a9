#pragma once

// Small edits that add or change fields and leave every other byte of the file alone.
// They follow the map's own style: block, flow or JSON.

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/edit.h"
#include "yaml/node.h"

namespace qbank::yaml {

struct TextField {
  std::string key;
  std::string text;
};

// `map` must have a field, and be written out rather than be an alias.
Edit prepend_field(std::string_view source, const Node& map, const TextField& field);

// All that an edit needs to know of a map, to add a field after its nodes are gone.
struct MapEnd {
  Span span;
  std::size_t end_of_fields = 0;
  bool flow = false;
  // Fields that are null in JSON. An edit fills such a one in, as a second would be an error.
  std::vector<std::pair<std::string, Span>> nulls = {};
};

MapEnd end_of(const Node& map);

// Where a flag such as `pin` is written in a map, or would be.
struct FlagSpot {
  MapEnd map;
  std::optional<Span> value = {};
  std::optional<std::size_t> before = {};  // Otherwise a new one goes last.
};

// A new flag goes before the field `next`, if that is there. Nothing for a map that others may
// share.
std::optional<FlagSpot> spot_for_flag(const Node& map, std::string_view key,
                                      std::string_view next = {});

Edit set_flag(std::string_view source, const FlagSpot& spot, std::string_view key, bool value);

}  // namespace qbank::yaml
