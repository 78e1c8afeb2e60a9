#include "yaml/steps.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

#include "support/ascii.h"
#include "yaml/entries.h"
#include "yaml/reordering.h"

namespace qbank::yaml {
namespace {

std::vector<std::size_t> kept_items(const ItemOrder& order) {
  std::vector<std::size_t> kept;
  for (const std::optional<std::size_t>& item : order) {
    if (item) kept.push_back(*item);
  }
  return kept;
}

// Items that stay as they are find their new places. The others are changed in turn.
ItemOrder match_items(const Node& list, const Json& wanted) {
  ItemOrder order(wanted.size());
  std::vector<bool> taken(list.items.size());
  const auto take = [&](std::size_t place, std::size_t item, bool must_hold) {
    if (order[place] || taken[item]) return;
    if (must_hold && !holds_value(list.items[item], wanted[place])) return;
    order[place] = item;
    taken[item] = true;
  };
  const bool is_same_size = order.size() == taken.size();
  for (std::size_t i = 0; is_same_size && i < order.size(); ++i) take(i, i, true);
  for (const bool must_hold : {true, false}) {
    for (std::size_t place = 0; place < order.size(); ++place) {
      for (std::size_t item = 0; item < taken.size() && !order[place]; ++item) {
        take(place, item, must_hold);
      }
    }
  }
  if (is_same_size) return order;
  // They move only once the list has its size, or equal items could change places without end.
  std::vector<std::size_t> kept = kept_items(order);
  std::ranges::sort(kept);
  std::size_t next = 0;
  for (std::optional<std::size_t>& item : order) {
    if (item) item = kept[next++];
  }
  return order;
}

}  // namespace

bool holds_value(const Node& node, const Json& value) {
  if (node.is_list()) {
    return value.is_array() && std::equal(node.items.begin(), node.items.end(), value.begin(),
                                          value.end(), holds_value);
  }
  if (node.is_map()) {
    return value.is_object() && value.size() == node.field_count &&
           std::ranges::all_of(node.fields(), [&](const Field& field) {
             const auto found = value.find(std::string(field.key.text));
             return found != value.end() && holds_value(field.value, *found);
           });
  }
  if (value.is_boolean()) return node.to_bool() == value.get<bool>();
  if (!value.is_string()) return to_json(node) == value;
  const auto& text = value.get_ref<const std::string&>();
  return node.style == ScalarStyle::kBlock ? trim_end(node.text) == trim_end(text)
                                           : node.text == text;
}

Layout Step::layout_in(const Node& holder, bool json) const {
  if (!holder.flow)
    return {false, false, holder.span.begin - line_start(source_, holder.span.begin)};
  if (holder.field_count > 0) json = holder.fields()[0].key.style == ScalarStyle::kDoubleQuoted;
  return {true, json};
}

void Step::change_value(const Node* key, const Node& node, const Json& wanted,
                        const Layout& layout) {
  if (holds_value(node, wanted) || (node.alias && !writes_out_)) return;
  const bool has_entries = !node.alias && !wanted.empty();
  if (has_entries && wanted.is_object() && node.field_count > 0) {
    change_map(node, wanted, layout.json);
  } else if (has_entries && wanted.is_array() && !node.items.empty()) {
    change_list(node, wanted, layout.json);
  } else {
    const bool is_shared =
        node.prefix > 0 && file_.used_anchors.contains(node.span.begin - node.prefix);
    edits_.push_back(replace_value(source_, key, node, wanted, layout, is_shared));
  }
}

void Step::change_map(const Node& map, const Json& wanted, bool json) {
  const Layout layout = layout_in(map, json);
  std::vector<const Field*> own;
  std::vector<bool> unwanted;
  for (const Field& field : map.fields()) {
    if (!is_own_field(source_, map, field)) continue;
    own.push_back(&field);
    unwanted.push_back(!wanted.contains(std::string(field.key.text)));
  }
  if (add_fields(map, own, wanted, layout) || remove_entries(map, unwanted)) return;
  for (const Field* field : own) {
    change_value(&field->key, field->value, wanted[std::string(field->key.text)], layout);
  }
}

std::size_t Step::rank_of(std::string_view key) const {
  return static_cast<std::size_t>(std::ranges::find(field_order_, key) - field_order_.begin());
}

// After the field that it should follow most closely, so that it joins its like in any order.
std::size_t Step::place_for(std::string_view key, const std::vector<const Field*>& own) const {
  const std::size_t rank = rank_of(key);
  std::size_t place = 0;
  bool is_last = true;
  for (std::size_t i = 0; i < own.size(); ++i) {
    const std::size_t other = rank_of(own[i]->key.text);
    if (other > rank && other < field_order_.size()) is_last = false;
    if (other < rank && (place == 0 || other > rank_of(own[place - 1]->key.text))) place = i + 1;
  }
  return is_last ? own.size() : place;
}

bool Step::add_fields(const Node& map, const std::vector<const Field*>& own, const Json& wanted,
                      const Layout& layout) {
  std::vector<std::string> keys;
  for (const auto& [key, value] : wanted.items()) {
    const Field* field = map.field(key);
    if (field == nullptr ||
        (writes_out_ && !is_one_of(field, own) && !holds_value(field->value, value))) {
      keys.push_back(key);
    }
  }
  if (keys.empty()) return false;
  // A second field beside one that is null in JSON would be an error.
  for (const Field& null : map.null_fields()) {
    const std::string key(null.key.text);
    if (!is_one_of(key, keys)) continue;
    edits_.push_back(replace_value(source_, &null.key, null.value, wanted[key], layout, false));
    return true;
  }
  std::ranges::stable_sort(keys, {}, [&](const std::string& key) { return rank_of(key); });
  const Entries entries(source_, file_, map);
  std::map<std::size_t, std::vector<std::string>> texts;
  for (const std::string& key : keys) {
    const std::size_t place = place_for(key, own);
    const bool fits = !layout.flow && ((place == 0 && !own.empty()) ||
                                       may_end_block_text(source_, entries.offset_of_place(place),
                                                          layout.column + 2));
    texts[place].push_back(field_text(key, wanted[key], layout, fits));
  }
  for (const auto& [place, fields] : texts) entries.insert(place, fields, edits_);
  return true;
}

// Leaves in `unwanted` those that go in this step.
bool Step::remove_entries(const Node& holder, std::vector<bool>& unwanted) {
  if (!is_one_of(true, unwanted)) return false;
  const Entries entries(source_, file_, holder);
  for (std::size_t i = 0; i < unwanted.size(); ++i) {
    if (i > 0 && unwanted[i - 1]) unwanted[i] = false;
    if (unwanted[i]) entries.remove(i, edits_);
  }
  return true;
}

void Step::change_list(const Node& list, const Json& wanted, bool json) {
  const std::size_t earlier = edits_.size();
  ItemOrder order = match_items(list, wanted);
  if (!arrange_items(list, order, wanted, json)) {
    // Items that cannot move take each other's values instead.
    order.assign(wanted.size(), std::nullopt);
    for (std::size_t i = 0; i < std::min(order.size(), list.items.size()); ++i) order[i] = i;
    arrange_items(list, order, wanted, json);
  }
  if (edits_.size() > earlier) return;
  const Layout layout = layout_in(list, json);
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    change_value(nullptr, list.items[i], wanted[i], layout);
  }
}

bool Step::arrange(const Node& map, std::string_view key, ItemOrder& order, const Json& wanted) {
  const Field* field = map.field(key);
  if (field == nullptr || field->value.alias || field->value.items.empty() ||
      !is_own_field(source_, map, *field)) {
    order.clear();
    return true;
  }
  return arrange_items(field->value, order, wanted, layout_in(map, false).json);
}

// Adding comes first, so that the list is never empty.
bool Step::arrange_items(const Node& list, ItemOrder& order, const Json& wanted, bool json) {
  const std::vector<std::size_t> kept = kept_items(order);
  if (!std::ranges::is_sorted(kept)) return sort_items(list, order);
  if (kept.size() < order.size()) {
    add_items(list, order, wanted, json);
    std::size_t added = 0;
    std::size_t next = 0;
    for (std::optional<std::size_t>& item : order) {
      const std::size_t place = item ? *item + added : next;
      if (!item) ++added;
      item = place;
      next = place + 1;
    }
    return true;
  }
  std::vector<bool> unwanted(list.items.size(), true);
  for (const std::size_t item : kept) unwanted[item] = false;
  if (!remove_entries(list, unwanted)) order.clear();
  for (std::size_t i = 0; i < order.size(); ++i) {
    const auto end = unwanted.begin() + static_cast<std::ptrdiff_t>(kept[i]);
    order[i] = static_cast<std::size_t>(std::count(unwanted.begin(), end, false));
  }
  return true;
}

bool Step::sort_items(const Node& list, ItemOrder& order) {
  const std::vector<ItemText> texts = item_texts(source_, file_, list);
  const std::vector<std::size_t> kept = kept_items(order);
  std::vector<std::size_t> places = kept;
  std::ranges::sort(places);
  for (std::size_t i = 0; i < kept.size(); ++i) {
    if (kept[i] != places[i] && !texts[kept[i]].movable) return false;
  }
  std::size_t next = 0;
  for (std::optional<std::size_t>& item : order) {
    if (!item) continue;
    const std::size_t place = places[next++];
    if (*item == place) continue;
    for (Edit& edit : move_item(source_, texts[*item], texts[place])) {
      edits_.push_back(std::move(edit));
    }
    item = place;
  }
  return true;
}

void Step::add_items(const Node& list, const ItemOrder& order, const Json& wanted, bool json) {
  const Layout layout = layout_in(list, json);
  const Entries entries(source_, file_, list);
  std::map<std::size_t, std::vector<std::string>> texts;
  std::size_t place = 0;
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (const std::optional<std::size_t> item = order[i]) {
      place = *item + 1;
      continue;
    }
    const bool fits =
        !layout.flow && (place == 0 || may_end_block_text(source_, entries.offset_of_place(place),
                                                          layout.column + 2));
    const Node& neighbour = list.items[place == 0 ? 0 : place - 1];
    texts[place].push_back(item_text(source_, neighbour, wanted[i], layout, fits));
  }
  for (const auto& [at, items] : texts) entries.insert(at, items, edits_);
}

}  // namespace qbank::yaml
