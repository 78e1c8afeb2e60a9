#include "yaml/value_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "support/ascii.h"
#include "support/regex.h"
#include "yaml/entries.h"
#include "yaml/writer.h"

namespace qbank::yaml {
namespace {

std::string one_line_value(const Json& value, bool json);

std::vector<std::string> entry_texts(const Json& value, bool json) {
  std::vector<std::string> texts;
  for (const auto& entry : value.items()) {
    texts.push_back(value.is_array() ? "" : one_line_value(entry.key(), json) + ": ");
    texts.back() += one_line_value(entry.value(), json);
  }
  return texts;
}

std::string one_line_value(const Json& value, bool json) {
  if (value.is_array()) return fmt::format("[{}]", fmt::join(entry_texts(value, json), ", "));
  if (value.is_object()) return fmt::format("{{{}}}", fmt::join(entry_texts(value, json), ", "));
  if (json || !value.is_string()) return dump_json(value);
  return yaml_scalar(value.get_ref<const std::string&>());
}

std::string block_entry(const Json& holder, std::size_t column) {
  std::string text = yaml_document(holder, column);
  text.pop_back();
  return text;
}

bool spans_lines(std::string_view text) {
  return text.find_first_of("\r\n") != std::string_view::npos;
}

// The value on one line, if the way in which `old` is written suits it.
std::optional<std::string> in_same_quotes(std::string_view source, const Node& old,
                                          const Json& value, const Layout& layout) {
  if (layout.json || !value.is_string() || !old.is_scalar() || old.alias) return std::nullopt;
  const auto& text = value.get_ref<const std::string&>();
  if (!layout.flow && spans_lines(old.span.in(source))) return std::nullopt;
  if (old.style == ScalarStyle::kDoubleQuoted) {
    if (layout.flow || !contains(text, "\n") || contains(old.text, "\n")) {
      return yaml_double_quoted(text);
    }
  } else if (old.style == ScalarStyle::kSingleQuoted) {
    if (!needs_yaml_escapes(text)) return "'" + replace_all(text, "'", "''") + "'";
  } else if (old.style == ScalarStyle::kPlain && !old.is_empty() && may_go_unquoted(text)) {
    if (!layout.flow || text.find_first_of(",[]{}:?") == std::string::npos) return text;
  }
  return std::nullopt;
}

// The header and the lines of a block text like `old`, if that can hold the value.
std::optional<std::string> in_same_block(std::string_view source, const Node& old,
                                         const Json& value) {
  if (old.style != ScalarStyle::kBlock || old.alias || !value.is_string()) return std::nullopt;
  static const RE2 kStart(R"(^([|>]-?)(?:[ \t][^\r\n]*)?[\r\n](?: *[\r\n])*( +))");
  std::string header;
  std::string_view indent;
  if (!partial_match(old.span.in(source), kStart, &header, &indent)) return std::nullopt;
  const auto& text = value.get_ref<const std::string&>();
  if (contains(text, "\n")) header[0] = '|';
  const std::optional<std::string> lines = yaml_block_lines(text, header[0] == '>', indent.size());
  return lines ? std::optional(header + *lines) : std::nullopt;
}

// What follows the colon or the dash, outside brackets. A map or a list starts with a line feed.
std::string block_value(std::string_view source, const Node* key, const Node& old,
                        const Json& value, const Layout& layout) {
  if (auto same = in_same_block(source, old, value)) return std::move(*same);
  const std::size_t end = line_end(source, old.span.end);
  const bool in_brackets = value.is_structured() && (key == nullptr || (old.flow && !old.alias));
  if (in_brackets) return one_line_value(value, false);
  // A name of the same length, so that a long text is folded as it would be there.
  const std::string name(key == nullptr ? 1 : std::min<std::size_t>(key->span.size(), 40), 'x');
  std::string text = block_entry({{name, value}}, layout.column);
  text.erase(0, text.find_first_not_of(' ', text.find(':') + 1));
  const bool fits = !contains(text, "\n") || may_end_block_text(source, end, layout.column + 2);
  return fits ? text : one_line_value(value, false);
}

// The comments between `begin` and the value, on its header, and after it.
std::vector<std::string_view> comments_around(std::string_view source, std::size_t begin,
                                              const Node& old) {
  std::vector<std::string_view> comments;
  const auto add = [&](Span span) {
    static const RE2 kComment(R"((?:^|\s)(#[^\r\n]*))");
    std::string_view rest = span.in(source);
    for (std::string_view comment; partial_match(rest, kComment, &comment);) {
      comments.push_back(comment);
      rest.remove_prefix(span_of(comment, rest).end);
    }
  };
  add({begin, std::max(begin, old.span.begin)});
  const bool is_block = old.style == ScalarStyle::kBlock && !old.alias;
  const std::size_t at = is_block ? old.span.begin : old.span.end;
  if (old.is_scalar() || old.flow || old.alias) add({at, line_end(source, at)});
  return comments;
}

}  // namespace

std::string field_text(std::string_view key, const Json& value, const Layout& layout,
                       bool may_end_in_block) {
  Json field = Json::object();
  field[std::string(key)] = value;
  if (layout.flow) return entry_texts(field, layout.json)[0];
  std::string text = block_entry(field, layout.column);
  if (may_end_in_block || !contains(text, "\n")) return text;
  return std::string(layout.column, ' ') + entry_texts(field, false)[0];
}

std::string item_text(std::string_view source, const Node& neighbour, const Json& value,
                      const Layout& layout, bool may_end_in_block) {
  if (!layout.flow && !neighbour.flow && may_end_in_block) {
    return block_entry(Json::array({value}), layout.column);
  }
  std::string text = one_line_value(value, layout.json);
  static const RE2 kSpacing(R"((?s)\{(\s*).*?(\s*)\})");
  const std::string written = with_lf(neighbour.span.in(source));
  if (std::string open, close; value.is_object() && full_match(written, kSpacing, &open, &close)) {
    const std::string gap = "," + (contains(open, "\n") ? open : " ");
    text = fmt::format("{{{}{}{}}}", open, fmt::join(entry_texts(value, layout.json), gap), close);
  }
  return layout.flow ? text : std::string(layout.column, ' ') + "- " + text;
}

Edit replace_value(std::string_view source, const Node* key, const Node& old, const Json& value,
                   const Layout& layout, bool keeps_anchor) {
  const std::size_t start = old.span.begin - old.prefix;
  const Span span{keeps_anchor ? old.span.begin : start, old.span.end};
  std::optional<std::string> same = in_same_quotes(source, old, value, layout);
  if (same) return {span, std::move(*same)};
  if (layout.flow) {
    const bool touches = span.size() == 0 && !is_ascii_space(source[span.begin - 1]);
    return {span, (touches ? " " : "") + one_line_value(value, layout.json)};
  }

  std::string text = block_value(source, key, old, value, layout);
  const bool was_in_line = old.alias || old.flow ||
                           (old.is_scalar() && old.style != ScalarStyle::kBlock && !old.is_empty());
  const bool touches_comment = source.substr(span.end).starts_with(" #");
  if (was_in_line && !contains(text, "\n") && !(old.alias && touches_comment)) return {span, text};

  // The value changes its shape, so its comments gather on the first line.
  const std::size_t begin = key != nullptr ? source.find(':', key->span.end) + 1
                                           : source.find_last_not_of(" \t", start - 1) + 1;
  std::size_t head_end = std::min(text.find('\n'), text.size());
  for (const std::string_view comment : comments_around(source, begin, old)) {
    text.insert(head_end, fmt::format("  {}", comment));
    head_end += comment.size() + 2;
  }
  if (!is_ascii_space(text[0])) text.insert(0, " ");
  if (keeps_anchor) {
    const std::string_view prefix = source.substr(start, old.prefix);
    text.insert(0, fmt::format(" {}", trim_end(prefix.substr(0, prefix.find_first_of("#\r\n")))));
  }
  return {{begin, line_end(source, old.span.end)}, with_line_breaks(text, source, begin)};
}

}  // namespace qbank::yaml
