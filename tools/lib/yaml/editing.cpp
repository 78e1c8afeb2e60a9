#include "yaml/editing.h"

#include <nlohmann/json.hpp>

#include <optional>

#include "support/ascii.h"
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

}  // namespace qbank::yaml
