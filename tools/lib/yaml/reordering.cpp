#include "yaml/reordering.h"

#include <algorithm>
#include <optional>

#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::yaml {
namespace {

// A line without its line break, and the first character on it that is not a space.
struct SourceLine {
  Span span;
  std::size_t indent = 0;
  char first = '\0';  // None on a blank line.

  bool is_filler() const { return first == '\0' || first == '#'; }
};

SourceLine source_line_at(std::string_view source, std::size_t begin) {
  std::size_t at = begin;
  while (at < source.size() && is_space_or_tab(source[at])) ++at;
  const std::size_t end = line_end(source, at);
  return {{begin, end}, at - begin, at < end ? source[at] : '\0'};
}

// Where the run of comments and blank lines starts that ends at the line `begin`.
std::size_t filler_above(std::string_view source, std::size_t begin) {
  while (begin > 0) {
    const std::size_t end = begin - (source.substr(0, begin).ends_with("\r\n") ? 2 : 1);
    const std::size_t above = line_start(source, end);
    if (!source_line_at(source, above).is_filler()) break;
    begin = above;
  }
  return begin;
}

// A comment that is indented past the dashes closes the item above it; any other opens the item
// below. Blank lines between items stay where they are.
std::vector<ItemText> block_item_texts(std::string_view source, const Node& list) {
  const SourceLine first = source_line_at(source, line_start(source, list.span.begin));
  const auto opens_item = [&](const SourceLine& line) {
    return line.first != '\0' && line.indent <= first.indent;
  };
  if (first.first != '-' || first.span.begin + first.indent != list.span.begin) return {};
  std::size_t at = filler_above(source, first.span.begin);
  while (!opens_item(source_line_at(source, at))) at = next_line(source, at);

  std::vector<ItemText> texts;
  for (const Node& item : list.items) {
    Span body{at, line_end(source, item.span.end)};
    for (at = next_line(source, body.end); at < source.size(); at = next_line(source, at)) {
      const SourceLine line = source_line_at(source, at);
      if (opens_item(line) || !line.is_filler()) break;
      if (line.first == '#') body.end = line.span.end;
    }
    texts.push_back({{body.begin, body.begin}, body, {body.end, body.end}});
  }
  return texts;
}

// The comment lines above an item, perhaps none; nothing when the item does not start its line.
std::optional<Span> comments_above(std::string_view source, std::size_t item) {
  std::size_t begin = item;
  while (begin > 0 && is_space_or_tab(source[begin - 1])) --begin;
  if (begin > 0 && !is_line_break(source[begin - 1])) return std::nullopt;
  std::size_t at = filler_above(source, begin);
  while (source_line_at(source, at).first == '\0') at = next_line(source, at);
  return Span{at, begin};
}

// The comment after an item and its comma, perhaps none; nothing when more follows on the line.
std::optional<Span> comment_after(std::string_view source, std::size_t item_end) {
  static const RE2 kRestOfLine(R"((?:[ \t]*,)?([ \t]*(?:#[^\r\n]*)?)(?:[\r\n]|$))");
  std::string_view rest(source.substr(item_end));
  std::string_view comment;
  if (!consume_match(&rest, kRestOfLine, &comment)) return std::nullopt;
  const auto begin = static_cast<std::size_t>(comment.data() - source.data());
  const Span span{begin, begin + comment.size()};
  return contains(span.in(source), "#") ? span : Span{span.end, span.end};
}

std::vector<ItemText> flow_item_texts(std::string_view source, const Node& list) {
  std::vector<ItemText> texts;
  std::vector<std::pair<bool, bool>> has_room;  // For comments above, and for one after.
  bool any_above = false;
  bool any_after = false;
  for (const Node& item : list.items) {
    if (!item.alias && item.is_map() && source[item.span.begin] != '{') return {};
    const Span body{item.span.begin - item.prefix, item.span.end};
    const std::optional<Span> above = comments_above(source, body.begin);
    const std::optional<Span> after = comment_after(source, body.end);
    const ItemText text{above.value_or(Span{body.begin, body.begin}), body,
                        after.value_or(Span{body.end, body.end})};
    // There is no telling whose comment this is.
    if (!texts.empty() &&
        contains(Span{texts.back().after.end, text.before.begin}.in(source), "#")) {
      return {};
    }
    texts.push_back(text);
    has_room.emplace_back(above.has_value(), after.has_value());
    any_above |= text.before.size() > 0;
    any_after |= text.after.size() > 0;
  }
  for (std::size_t i = 0; i < texts.size(); ++i) {
    texts[i].movable = (has_room[i].first || !any_above) && (has_room[i].second || !any_after);
  }
  return texts;
}

void add_used_anchors(std::string_view source, const YamlFile& file, const Node& node, Span within,
                      std::vector<std::string>& names) {
  if (node.alias || node.span.begin < within.begin || node.span.begin > within.end) return;
  static const RE2 kAnchor(R"((?:^|\s)&([\w-]+))");
  const Span prefix{node.span.begin - node.prefix, node.span.begin};
  if (std::string name; file.used_anchors.contains(prefix.begin) &&
                        partial_match(prefix.in(source), kAnchor, &name)) {
    names.push_back(name);
  }
  for (const Node& item : node.items) add_used_anchors(source, file, item, within, names);
  for (const Field& field : node.fields()) {
    add_used_anchors(source, file, field.key, within, names);
    add_used_anchors(source, file, field.value, within, names);
  }
}

// An alias must follow its anchor, so items that share one keep their places.
void hold_items_tied_by_anchors(std::string_view source, const YamlFile& file, const Node& list,
                                std::vector<ItemText>& texts) {
  for (std::size_t i = 0; i < texts.size(); ++i) {
    std::vector<std::string> names;
    add_used_anchors(source, file, list.items[i], texts[i].body, names);
    for (const std::string& name : names) {
      const RE2 mention("[*&]" + RE2::QuoteMeta(name) + R"((?:[^\w-]|$))");
      for (std::size_t j = 0; j < texts.size(); ++j) {
        if (j == i || !partial_match(texts[j].body.in(source), mention)) continue;
        texts[i].movable = texts[j].movable = false;
      }
    }
  }
}

}  // namespace

std::vector<ItemText> item_texts(std::string_view source, const YamlFile& file, const Node& list) {
  std::vector<ItemText> texts =
      list.flow ? flow_item_texts(source, list) : block_item_texts(source, list);
  if (!file.used_anchors.empty()) hold_items_tied_by_anchors(source, file, list, texts);
  texts.resize(list.items.size(), {{}, {}, {}, false});
  return texts;
}

std::vector<Edit> swap_items(std::string_view source, const ItemText& a, const ItemText& b) {
  std::vector<Edit> edits = move_item(source, a, b);
  for (Edit& edit : move_item(source, b, a)) edits.push_back(std::move(edit));
  return edits;
}

std::vector<Edit> move_item(std::string_view source, const ItemText& from, const ItemText& to) {
  std::vector<Edit> edits;
  for (const auto part : {&ItemText::before, &ItemText::body, &ItemText::after}) {
    edits.push_back({to.*part, std::string((from.*part).in(source))});
  }
  return edits;
}

}  // namespace qbank::yaml
