#include "yaml/parser.h"

#include <fmt/format.h>
#include <yaml.h>

#include <algorithm>
#include <new>

#include "support/ascii.h"
#include "support/input_limits.h"
#include "support/unicode.h"

namespace qbank::yaml {
namespace {

// Indents and escapes can make a text several times longer in its file.
constexpr std::size_t kRunawayTextBytes = 8 * kMaxTextBytes;
constexpr std::size_t kRecentBytes = 65536;

std::string_view as_view(const yaml_char_t* text) {
  return text != nullptr ? reinterpret_cast<const char*>(text) : std::string_view();
}

ScalarStyle style_of(yaml_scalar_style_t style) {
  switch (style) {
    case YAML_SINGLE_QUOTED_SCALAR_STYLE:
      return ScalarStyle::kSingleQuoted;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
      return ScalarStyle::kDoubleQuoted;
    case YAML_LITERAL_SCALAR_STYLE:
    case YAML_FOLDED_SCALAR_STYLE:
      return ScalarStyle::kBlock;
    default:
      return ScalarStyle::kPlain;
  }
}

class EventReader {
 public:
  EventReader(std::string_view source, Span range, Mask& mask, TreeBuilder& builder)
      : source_(source.substr(0, range.end)),
        range_(range),
        ascii_(is_ascii(range.in(source))),
        byte_(range.begin),
        mask_(mask),
        builder_(builder),
        input_(mask.masked_text()) {
    if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
    yaml_parser_set_encoding(&parser_, YAML_UTF8_ENCODING);
    yaml_parser_set_input(&parser_, feed, this);
  }
  EventReader(const EventReader&) = delete;
  EventReader& operator=(const EventReader&) = delete;
  ~EventReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  std::optional<Failure> run() {
    std::optional<Failure> failure;
    while (!failure && event_.type != YAML_STREAM_END_EVENT) {
      previous_event_end_ = event_.end_mark.index;
      fed_for_event_ = 0;
      yaml_event_delete(&event_);
      failure = yaml_parser_parse(&parser_, &event_) != 0 ? handle_event() : malformed();
    }
    if (failure) {
      failure->open_flow = builder_.outermost_flow();
      failure->last_quoted = last_quoted_;
    }
    return failure;
  }

 private:
  // A text is measured once it is read, so one far past the limit is cut off while it is read.
  static int feed(void* self, unsigned char* buffer, std::size_t room, std::size_t* size) {
    EventReader& reader = *static_cast<EventReader*>(self);
    if (reader.fed_for_event_ > kRunawayTextBytes) {
      const std::string_view recent =
          Span{line_start(reader.input_, reader.fed_ - kRecentBytes), reader.fed_}.in(
              reader.input_);
      if (!contains(recent, "#") && !trim(recent).empty()) return 0;
      reader.fed_for_event_ = 0;  // Comments and blank lines may be of any length.
    }
    *size = reader.input_.copy(reinterpret_cast<char*>(buffer), room, reader.fed_);
    reader.fed_ += *size;
    reader.fed_for_event_ += *size;
    return 1;
  }

  // libyaml's marks count code points. They mostly move forward, so a cursor converts them.
  std::size_t offset_of(std::size_t character) {
    if (ascii_) return std::min(range_.begin + character, range_.end);
    for (; character_ < character && byte_ < range_.end; ++character_) {
      const std::size_t last = std::min(byte_ + (character - character_), range_.end) - 1;
      const std::size_t skipped = skip_ascii(source_.substr(0, last), byte_) - byte_;
      character_ += skipped;
      byte_ += skipped + 1;
      while (byte_ < range_.end && is_utf8_continuation(source_[byte_])) ++byte_;
    }
    for (; character_ > character; --character_) {
      --byte_;
      while (is_utf8_continuation(source_[byte_])) --byte_;
    }
    return byte_;
  }

  Span event_span() {
    const std::size_t begin = offset_of(event_.start_mark.index);
    return {begin, offset_of(event_.end_mark.index)};
  }

  Failure malformed() {
    if (parser_.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
    if (parser_.error == YAML_READER_ERROR && fed_for_event_ > kRunawayTextBytes) {
      return {
          Failure::Kind::kTooLarge, offset_of(previous_event_end_),
          fmt::format("the text after this is far longer than {} MB", kMaxTextBytes / kMegabyte)};
    }
    const std::size_t character = parser_.error == YAML_READER_ERROR
                                      ? count_code_points(input_.substr(0, parser_.problem_offset))
                                      : parser_.problem_mark.index;
    Failure failure{Failure::Kind::kMalformed, offset_of(character)};
    failure.detail = parser_.problem != nullptr ? parser_.problem : "";
    failure.context = parser_.context != nullptr ? parser_.context : "";
    failure.context_offset =
        failure.context.empty() ? failure.offset : offset_of(parser_.context_mark.index);
    return failure;
  }

  // An event's span starts at its anchor or tag; the node's starts after them.
  Node start_node(Node::Kind kind, std::string_view anchor, std::string_view tag) {
    Node node;
    node.kind = kind;
    node.span = event_span();
    std::size_t at = node.span.begin;
    for (int left = int{!anchor.empty()} + int{!tag.empty()}; left > 0 && at < node.span.end;
         --left) {
      at = source_[at] == '&' ? at + 1 + anchor.size() : source_.find_first_of(" \t\r\n", at);
      while (at < node.span.end && (is_ascii_space(source_[at]) || source_[at] == '#')) {
        at = source_[at] == '#' ? line_end(source_, at) : at + 1;
      }
    }
    at = std::min(at, node.span.end);
    node.prefix = static_cast<std::uint32_t>(at - node.span.begin);
    node.span.begin = at;
    return node;
  }

  std::optional<Failure> handle_scalar() {
    const auto& scalar = event_.data.scalar;
    Node node = start_node(Node::Kind::kScalar, as_view(scalar.anchor), as_view(scalar.tag));
    node.style = style_of(scalar.style);
    node.tagged_text = as_view(scalar.tag) == YAML_STR_TAG;
    node.text = {reinterpret_cast<const char*>(scalar.value), scalar.length};
    if (node.style == ScalarStyle::kBlock) {
      node.span.end = node.span.begin + trim_end(node.span.in(source_)).size();
    } else if (node.style != ScalarStyle::kPlain) {
      last_quoted_ = node.span;
    }
    std::string restored;
    if (!mask_.empty()) {
      restored = mask_.restore(node.text, node.style == ScalarStyle::kDoubleQuoted);
      node.text = restored;
    }
    return builder_.add_scalar(node, as_view(scalar.anchor));
  }

  template <typename Start>
  std::optional<Failure> handle_collection(Node::Kind kind, const Start& start, bool flow) {
    Node node = start_node(kind, as_view(start.anchor), as_view(start.tag));
    node.flow = flow;
    return builder_.open(node, as_view(start.anchor));
  }

  std::optional<Failure> handle_event() {
    last_quoted_.reset();
    const auto& data = event_.data;
    switch (event_.type) {
      case YAML_SCALAR_EVENT:
        return handle_scalar();
      case YAML_ALIAS_EVENT:
        return builder_.add_alias(as_view(data.alias.anchor), event_span());
      case YAML_SEQUENCE_START_EVENT:
        return handle_collection(Node::Kind::kList, data.sequence_start,
                                 data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE);
      case YAML_MAPPING_START_EVENT:
        return handle_collection(Node::Kind::kMap, data.mapping_start,
                                 data.mapping_start.style == YAML_FLOW_MAPPING_STYLE);
      case YAML_SEQUENCE_END_EVENT:
      case YAML_MAPPING_END_EVENT:
        return builder_.close(event_span().end);
      case YAML_DOCUMENT_START_EVENT:
        if (data.document_start.implicit == 0) builder_.forget_anchors();
        return std::nullopt;
      default:
        return std::nullopt;
    }
  }

  std::string_view source_;
  Span range_;
  bool ascii_;
  std::size_t character_ = 0;
  std::size_t byte_;
  Mask& mask_;
  TreeBuilder& builder_;
  std::string_view input_;
  std::size_t fed_ = 0;
  std::size_t fed_for_event_ = 0;
  std::size_t previous_event_end_ = 0;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
  std::optional<Span> last_quoted_;
};

}  // namespace

std::optional<Failure> parse_events(std::string_view source, Span range, Mask& mask,
                                    TreeBuilder& builder) {
  return EventReader(source, range, mask, builder).run();
}

std::string_view library_version() { return yaml_get_version_string(); }

}  // namespace qbank::yaml
