#pragma once

// Brings a node to a wanted value by small edits. Each step makes only edits that cannot disturb
// one another; the caller applies them, parses the text again, and asks for the next step.

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "support/edit.h"
#include "yaml/reader.h"
#include "yaml/value_text.h"

namespace qbank::yaml {

// For each item that a list should have, which present one it is, or none for a new one.
using ItemOrder = std::vector<std::optional<std::size_t>>;

// Whether the node says just that. Fields may be in any order, and a block text may end in more or
// less white space.
bool holds_value(const Node& node, const Json& value);

class Step {
 public:
  // A new field goes where `field_order` puts it among those present, or else last. Unless
  // `writes_out`, what comes by an alias or a merge is left alone: its anchor may be changing too.
  Step(std::string_view source, const YamlFile& file, std::span<const std::string_view> field_order,
       bool writes_out)
      : source_(source), file_(file), field_order_(field_order), writes_out_(writes_out) {}

  // `map` is written out, not an alias.
  void towards(const Node& map, const Json& wanted) { change_map(map, wanted, false); }

  // Moves, removes or adds items of a list in `map`, and updates `order`, which is empty once they
  // are all in place. Returns false if they are tied to their places.
  bool arrange(const Node& map, std::string_view key, ItemOrder& order, const Json& wanted);

  std::vector<Edit> take_edits() { return std::move(edits_); }

 private:
  void change_value(const Node* key, const Node& node, const Json& wanted, const Layout& layout);
  void change_map(const Node& map, const Json& wanted, bool json);
  void change_list(const Node& list, const Json& wanted, bool json);
  bool add_fields(const Node& map, const std::vector<const Field*>& own, const Json& wanted,
                  const Layout& layout);
  std::size_t rank_of(std::string_view key) const;
  std::size_t place_for(std::string_view key, const std::vector<const Field*>& own) const;
  bool remove_entries(const Node& holder, std::vector<bool>& unwanted);
  bool arrange_items(const Node& list, ItemOrder& order, const Json& wanted, bool json);
  bool sort_items(const Node& list, ItemOrder& order);
  void add_items(const Node& list, const ItemOrder& order, const Json& wanted, bool json);
  Layout layout_in(const Node& holder, bool json) const;

  std::string_view source_;
  const YamlFile& file_;
  std::span<const std::string_view> field_order_;
  bool writes_out_;
  std::vector<Edit> edits_;
};

}  // namespace qbank::yaml
