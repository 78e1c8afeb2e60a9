#include "yaml/entries.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/ascii.h"
#include "yaml/reordering.h"

namespace qbank::yaml {
namespace {

std::size_t column_at(std::string_view source, std::size_t offset) {
  return offset - line_start(source, offset);
}

std::size_t past_spaces(std::string_view source, std::size_t at) {
  return std::min(source.find_first_not_of(" \t", at), source.size());
}

std::size_t past_comments(std::string_view source, std::size_t at) {
  while (at < source.size() && (is_ascii_space(source[at]) || source[at] == '#')) {
    at = source[at] == '#' ? line_end(source, at) : at + 1;
  }
  return at;
}

bool is_blank_from(std::string_view source, std::size_t at) {
  at = past_spaces(source, at);
  return at == source.size() || is_line_break(source[at]);
}

bool ends_line(std::string_view source, std::size_t at) {
  return is_blank_from(source, at) || source[past_spaces(source, at)] == '#';
}

// The end of the line above the one that starts at `begin`.
std::size_t end_of_line_above(std::string_view source, std::size_t begin) {
  return begin - (source.substr(0, begin).ends_with("\r\n") ? 2 : 1);
}

}  // namespace

bool is_own_field(std::string_view source, const Node& map, const Field& field) {
  const std::size_t begin = field.key.span.begin - field.key.prefix;
  if (begin < map.span.begin || begin > map.span.end) return false;
  // A map may be written out after the `<<` that merges it.
  return map.flow || column_at(source, begin) == column_at(source, map.span.begin);
}

std::string with_line_breaks(std::string_view text, std::string_view source, std::size_t offset) {
  if (!contains(text, "\n")) return std::string(text);
  std::size_t end = line_end(source, offset);
  if (end == source.size()) end = line_end(source, 0);
  if (end == source.size()) return std::string(text);
  return replace_all(text, "\n", Span{end, next_line(source, end)}.in(source));
}

std::optional<std::string_view> indent_before(std::string_view source, std::size_t offset) {
  std::size_t begin = offset;
  while (begin > 0 && is_space_or_tab(source[begin - 1])) --begin;
  if (begin > 0 && !is_line_break(source[begin - 1])) return std::nullopt;
  return Span{begin, offset}.in(source);
}

bool may_end_block_text(std::string_view source, std::size_t offset, std::size_t indent) {
  for (std::size_t at = next_line(source, offset); at < source.size(); at = next_line(source, at)) {
    const Span spaces{at, past_spaces(source, at)};
    if (contains(spaces.in(source), "\t")) return false;
    if (!is_blank_from(source, at)) return spaces.size() < indent;
    if (spaces.size() > indent) return false;
  }
  return true;
}

Entries::Entries(std::string_view source, const YamlFile& file, const Node& holder)
    : source_(source), holder_(holder) {
  if (!holder.flow) column_ = column_at(source, holder.span.begin);
  for (const Field& field : holder.fields()) {
    if (!is_own_field(source, holder, field)) continue;
    add_entry({field.key.span.begin - field.key.prefix, field.value.span.end});
  }
  if (holder.items.empty()) return;
  const std::vector<ItemText> texts = item_texts(source, file, holder);
  std::size_t dash = holder.span.begin;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const Node& item = holder.items[i];
    add_entry({holder.flow ? item.span.begin - item.prefix : dash, item.span.end});
    if (!holder.flow) dash = past_comments(source, item.span.end);
    if (texts[i].body.size() > 0)
      entries_[i].top = std::min(entries_[i].top, texts[i].before.begin);
  }
}

void Entries::add_entry(Span span) {
  entries_.push_back({span, span.begin - indent_before(source_, span.begin).value_or("").size()});
}

// A comment that is indented past the keys or dashes closes the entry above it.
std::size_t Entries::end_with_comments(std::size_t offset) const {
  std::size_t end = line_end(source_, offset);
  for (std::size_t at = next_line(source_, end); at < source_.size(); at = next_line(source_, at)) {
    if (is_blank_from(source_, at)) continue;
    const std::size_t first = past_spaces(source_, at);
    if (source_[first] != '#' || first - at <= column_) break;
    end = line_end(source_, first);
  }
  return end;
}

// Whether blank lines set the items of a list apart.
bool Entries::is_spaced_out() const {
  return holder_.is_list() && size() > 1 &&
         is_blank_from(source_, next_line(source_, end_with_comments(entries_[0].span.end)));
}

std::size_t Entries::offset_of_place(std::size_t place) const {
  if (place == size()) return end_with_comments(holder_.span.end);
  return place == 0 ? entries_[0].top : end_with_comments(entries_[place - 1].span.end);
}

void Entries::insert(std::size_t place, const std::vector<std::string>& texts,
                     std::vector<Edit>& edits) const {
  if (holder_.flow) return insert_in_brackets(place, texts, edits);
  const std::string gap = is_spaced_out() ? "\n\n" : "\n";
  std::string text = fmt::to_string(fmt::join(texts, gap));
  const std::size_t at = offset_of_place(place);
  if (place > 0 || size() == 0) {
    text.insert(0, gap);
  } else {
    // The first field of an item shares its line with the dash.
    const std::size_t taken = column_at(source_, at);
    text.erase(0, taken).append(gap).append(taken, ' ');
  }
  edits.push_back({{at, at}, with_line_breaks(text, source_, at)});
}

void Entries::insert_in_brackets(std::size_t place, const std::vector<std::string>& texts,
                                 std::vector<Edit>& edits) const {
  const auto add = [&](std::size_t at, const std::string& text) {
    edits.push_back({{at, at}, with_line_breaks(text, source_, at)});
  };
  const std::size_t inside = past_comments(source_, holder_.span.begin + 1);
  const Entry beside = size() == 0 ? Entry{{inside, inside}} : entries_[place == 0 ? 0 : place - 1];
  const std::optional<std::string_view> indent = indent_before(source_, beside.span.begin);
  const std::string gap = indent ? "\n" + std::string(*indent) : " ";
  const std::string text = fmt::to_string(fmt::join(texts, "," + gap));
  if (size() == 0) return add(inside, inside + 1 == holder_.span.end ? text : text + "," + gap);
  if (place == 0) {
    return add(beside.top, indent ? std::string(*indent) + text + ",\n" : text + ", ");
  }
  // A comment stays on the line of the entry that it follows.
  const std::size_t end = beside.span.end;
  const std::size_t next = past_spaces(source_, end);
  const bool has_comma = source_[next] == ',';
  const std::size_t rest = past_spaces(source_, has_comma ? next + 1 : next);
  if (!indent || source_[rest] != '#') return add(end, "," + gap + text);
  if (has_comma) return add(line_end(source_, rest), gap + text + ",");
  add(end, ",");
  add(line_end(source_, rest), gap + text);
}

void Entries::remove(std::size_t place, std::vector<Edit>& edits) const {
  if (holder_.flow) return remove_from_brackets(place, edits);
  const Entry& entry = entries_[place];
  const std::size_t end = end_with_comments(entry.span.end);
  if (entry.top == 0 || !indent_before(source_, entry.span.begin) ||
      (place == 0 && is_spaced_out())) {
    std::size_t next = next_line(source_, end);
    while (next < source_.size() && is_blank_from(source_, next)) next = next_line(source_, next);
    const bool after_dash = !indent_before(source_, entry.span.begin);
    edits.push_back({{entry.top, after_dash ? past_spaces(source_, next) : next}, ""});
  } else if (place > 0 && is_spaced_out()) {
    edits.push_back({{end_with_comments(entries_[place - 1].span.end), end}, ""});
  } else {
    edits.push_back({{end_of_line_above(source_, entry.top), end}, ""});
  }
}

// Only JSON's nulls and merges lie between two entries, and hide the comma from the one before.
std::size_t Entries::comma_before(std::size_t place) const {
  const std::size_t begin = entries_[place].span.begin;
  if (place > 0) {
    const std::size_t comma = past_comments(source_, entries_[place - 1].span.end);
    if (past_comments(source_, comma + 1) == begin) return comma;
  }
  return source_.find_last_not_of(" \t\r\n", begin - 1);
}

void Entries::remove_from_brackets(std::size_t place, std::vector<Edit>& edits) const {
  const Entry& entry = entries_[place];
  std::size_t end = entry.span.end;
  const std::size_t next = past_comments(source_, end);
  const bool is_last = source_[next] != ',';
  const std::size_t comma = is_last ? comma_before(place) : next;
  if (!is_last) end = next + 1;
  if (indent_before(source_, entry.span.begin) && ends_line(source_, end)) {
    if (is_last) edits.push_back({{comma, comma + 1}, ""});
    edits.push_back({{end_of_line_above(source_, entry.top), line_end(source_, end)}, ""});
  } else if (!is_last && ends_line(source_, end)) {
    edits.push_back({{source_.find_last_not_of(" \t", entry.span.begin - 1) + 1, end}, ""});
  } else if (!is_last) {
    edits.push_back({{entry.span.begin, past_spaces(source_, end)}, ""});
  } else if (contains(Span{comma, entry.span.begin}.in(source_), "#")) {
    edits.push_back({{comma, comma + 1}, ""});
    edits.push_back({entry.span, ""});
  } else {
    edits.push_back({{comma, end}, ""});
  }
}

}  // namespace qbank::yaml
