#include "yaml/editing.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <optional>

#include "support/ascii.h"
#include "support/regex.h"
#include "yaml/writer.h"

namespace qbank::yaml {
namespace {

// A merge brings in fields that are written elsewhere.
bool is_written_in(const Field& field, const Node& map) {
  return field.key.span.begin >= map.span.begin && field.key.span.end <= map.span.end;
}

class MapStyle {
 public:
  MapStyle(std::string_view source, const MapEnd& map) : flow_(map.flow), first_(map.span.begin) {
    if (flow_) {
      first_ = source.find_first_not_of(" \t\r\n", map.span.begin + 1);
      json_ = source[first_] == '"';
      const std::string_view gap = Span{map.span.begin + 1, first_}.in(source);
      separator_ = gap.empty() ? ", " : "," + std::string(gap);
      return;
    }
    std::size_t end = line_end(source, first_);
    if (end == source.size()) end = line_end(source, 0);
    separator_ = end == source.size() ? "\n" : Span{end, next_line(source, end)}.in(source);
    separator_.append(first_ - line_start(source, first_), ' ');
  }

  std::size_t first() const { return first_; }
  const std::string& separator() const { return separator_; }

  std::string scalar(std::string_view text) const {
    return json_ ? dump_json(text) : yaml_scalar(text);
  }

  std::string field(const TextField& field) const {
    return scalar(field.key) + ": " + scalar(field.text);
  }

  std::string flow_map(const std::vector<TextField>& fields) const {
    std::string text;
    for (const TextField& one : fields) text += (text.empty() ? "" : ", ") + field(one);
    return "{" + text + "}";
  }

  std::string nested_map(std::string_view key, const std::vector<TextField>& fields) const {
    if (flow_) return scalar(key) + ": " + flow_map(fields);
    std::string text = scalar(key) + ":";
    for (const TextField& one : fields) text += separator_ + "  " + field(one);
    return text;
  }

 private:
  bool flow_;
  bool json_ = false;
  std::size_t first_;
  std::string separator_;  // All that stands between two fields.
};

std::optional<Span> null_field_of(const MapEnd& map, std::string_view key) {
  for (const auto& [name, span] : map.nulls) {
    if (name == key) return span;
  }
  return std::nullopt;
}

Edit append_to(std::string_view source, const MapEnd& map, std::string_view key,
               const std::string& text) {
  if (const auto null = null_field_of(map, key)) return {*null, text};
  const std::size_t end = map.flow ? map.end_of_fields : line_end(source, map.span.end);
  return {{end, end}, MapStyle(source, map).separator() + text};
}

}  // namespace

MapEnd end_of(const Node& map) {
  MapEnd end{map.span, map.span.begin, map.flow};
  for (const Field& field : map.fields()) {
    if (is_written_in(field, map))
      end.end_of_fields = std::max(end.end_of_fields, field.value.span.end);
  }
  for (const Field& field : map.null_fields()) {
    end.nulls.emplace_back(field.key.text, Span{field.key.span.begin, field.value.span.end});
  }
  return end;
}

std::optional<FlagSpot> spot_for_flag(const Node& map, std::string_view key,
                                      std::string_view next) {
  if (map.field_count == 0 || map.alias || map.prefix != 0) return std::nullopt;
  FlagSpot spot{end_of(map)};
  for (const Field& field : map.fields()) {
    if (!is_written_in(field, map)) continue;
    if (field.key.text == next) spot.before = field.key.span.begin - field.key.prefix;
    if (field.key.text != key) continue;
    if (field.value.prefix != 0 || field.value.is_empty()) return std::nullopt;
    spot.value = field.value.span;
  }
  return spot;
}

Edit set_flag(std::string_view source, const FlagSpot& spot, std::string_view key, bool value) {
  const std::string word = value ? "true" : "false";
  if (spot.value) return {*spot.value, word};
  const MapStyle style(source, spot.map);
  const std::string field = style.scalar(key) + ": " + word;
  if (spot.before && !null_field_of(spot.map, key))
    return {{*spot.before, *spot.before}, field + style.separator()};
  return append_to(source, spot.map, key, field);
}

Edit prepend_field(std::string_view source, const Node& map, const TextField& field) {
  const MapStyle style(source, end_of(map));
  if (const auto null = null_field_of(end_of(map), field.key)) return {*null, style.field(field)};
  return {{style.first(), style.first()}, style.field(field) + style.separator()};
}

std::vector<Edit> set_nested_fields(std::string_view source, const Node& map, std::string_view key,
                                    const std::vector<TextField>& fields) {
  const MapStyle outer(source, end_of(map));
  const Field* existing = map.field(key);
  if (existing == nullptr || !is_written_in(*existing, map)) {
    return {append_to(source, end_of(map), key, outer.nested_map(key, fields))};
  }
  const Node& nested = existing->value;
  if (nested.alias || nested.field_count == 0) {
    return {{nested.span, (nested.is_empty() ? " " : "") + outer.flow_map(fields)}};
  }

  const MapStyle style(source, end_of(nested));
  std::vector<Edit> changes;
  std::vector<Edit> additions;
  for (const TextField& field : fields) {
    const Field* old = nested.field(field.key);
    if (old == nullptr || !is_written_in(*old, nested)) {
      additions.push_back(append_to(source, end_of(nested), field.key, style.field(field)));
    } else if (old->value.text != field.text) {
      changes.push_back(
          {old->value.span, (old->value.is_empty() ? " " : "") + style.scalar(field.text)});
    }
  }
  changes.insert(changes.end(), additions.begin(), additions.end());
  return changes;
}

bool differs_by_nested_fields(const Node& before, const Node& after, std::string_view key,
                              const std::vector<TextField>& fields) {
  Json expected = to_json(before);
  Json found = to_json(after);
  if (fields.empty()) return expected == found;
  const Node* nested = after.find(key);
  for (const TextField& field : fields) {
    if (nested == nullptr || nested->text_at(field.key) != field.text) return false;
  }
  expected.erase(std::string(key));
  found.erase(std::string(key));
  // A block text at the end of a question may gain or lose final newlines, which are trimmed
  // anyway.
  const auto trimmed = [](const Json& json) {
    static const RE2 kFinalNewlines(R"((?:\\n)+")");
    std::string text = json.dump();
    RE2::GlobalReplace(&text, kFinalNewlines, "\"");
    return text;
  };
  return trimmed(expected) == trimmed(found);
}

}  // namespace qbank::yaml
