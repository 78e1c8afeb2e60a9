#include "support/source.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "support/ascii.h"
#include "support/files.h"
#include "support/input_limits.h"
#include "support/unicode.h"

namespace qbank::inline support {
namespace {

constexpr std::size_t kCheckpointBytes = 512;

bool is_before(Position a, Position b) {
  return std::tie(a.line, a.column) < std::tie(b.line, b.column);
}

// The text ends in a line feed. Without branches, so that the compiler tests many bytes at once.
std::size_t count_line_ends(std::string_view text) {
  std::uint16_t count = 1;  // No text here is longer than the way between two checkpoints.
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const int lone_return = int{text[at] == '\r'} & int{text[at + 1] != '\n'};
    count = static_cast<std::uint16_t>(count + (int{text[at] == '\n'} | lone_return));
  }
  return count;
}

}  // namespace

std::string file_and_line(const Location& location) {
  return fmt::format("{}:{}", location.path, location.begin.line);
}

Source::Source(std::string path, std::string bytes)
    : path_(std::move(path)), decoded_(decode_text(std::move(bytes))) {}

Source Source::load(const Path& file, std::string path) {
  FileContent content = read_file(file, kMaxFileBytes);
  Source source(std::move(path), std::move(content.bytes));
  if (content.too_large) {
    source.decoded_.problem =
        Problem{Problem::Kind::kLimit,
                {},
                fmt::format("the file is larger than {} MB", kMaxFileBytes / kMegabyte),
                "split it into several files"};
  } else if (!content.error.empty() && is_dead_link(file)) {
    source.decoded_.problem =
        Problem{Problem::Kind::kSyntax,
                {},
                fmt::format("this is a link to {}, which is not there",
                            link_target(file).empty() ? "a file" : link_target(file).string()),
                "restore what it leads to, or remove the link"};
  } else if (!content.error.empty()) {
    source.decoded_.problem =
        Problem{Problem::Kind::kSyntax,
                {},
                "this cannot be read: " + content.error,
                "check that the path leads to an ordinary file that you may read"};
  }
  return source;
}

void Source::advance(Checkpoint& point) const {
  const std::string_view all = text();
  const char c = all[point.offset++];
  const char next = point.offset < all.size() ? all[point.offset] : '\0';
  if (c == '\n' || (c == '\r' && next != '\n')) {
    point.position = {point.position.line + 1, 1};
  } else if (static_cast<unsigned char>(c) < 0x80 || !is_utf8_continuation(next)) {
    ++point.position.column;
  }
}

void Source::advance_to(Checkpoint& point, std::size_t offset) const {
  if (point.offset >= offset) return;
  const std::size_t lines = Span{point.offset, offset}.in(text()).rfind('\n') + 1;
  if (lines > 0) {
    point.position = {point.position.line + count_line_ends(text().substr(point.offset, lines)), 1};
    point.offset += lines;
  }
  while (point.offset < offset) {
    const std::size_t end = skip_plain_text(text().substr(0, offset), point.offset, '\n');
    point.position.column += end - point.offset;
    point.offset = end;
    if (end < offset) advance(point);
  }
}

void Source::add_checkpoint() const {
  Checkpoint point = checkpoints_.back();
  const std::size_t stop = std::min(point.offset + kCheckpointBytes, text().size());
  advance_to(point, stop);
  checkpoints_.push_back(point);
}

Position Source::position(std::size_t offset) const {
  offset = std::min(offset, text().size());
  while (checkpoints_.size() <= offset / kCheckpointBytes) add_checkpoint();
  Checkpoint point = checkpoints_[offset / kCheckpointBytes];
  advance_to(point, offset);
  return point.position;
}

std::size_t Source::offset(Position position) const {
  while (checkpoints_.back().offset < text().size() &&
         is_before(checkpoints_.back().position, position)) {
    add_checkpoint();
  }
  const auto after = std::partition_point(
      checkpoints_.begin() + 1, checkpoints_.end(),
      [&](const Checkpoint& point) { return is_before(point.position, position); });
  Checkpoint point = *(after - 1);
  while (point.offset < text().size() && is_before(point.position, position)) advance(point);
  return point.offset;
}

Location Source::locate(Span span) const {
  return {path_, position(span.begin), position(span.end)};
}

std::string Source::describe(const Problem& problem) const {
  const Position at = position(problem.span.begin);
  return fmt::format("{}:{}:{}: {}{}{}", path_, at.line, at.column, problem.message,
                     problem.help.empty() ? "" : "\n  help: ", problem.help);
}

}  // namespace qbank::inline support
