#include "editor/lsp/document.h"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "editor/lsp/messages.h"
#include "model/image.h"
#include "support/ascii.h"
#include "support/unicode.h"

namespace qbank::editor::lsp {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::size_t kBytesBetweenPoints = 256;

std::size_t count_at(const Json& position, const char* name) {
  const Json& count = position.at(name);
  if (!count.is_number_integer() || count < 0) {
    throw ProtocolError(ErrorCode::kInvalidParams, std::string(name) + " must be 0, 1, 2 or so on");
  }
  return count;
}

// The protocol has no position within a character or a CRLF.
bool can_cut(std::string_view text, std::size_t at) {
  return at == 0 || at == text.size() ||
         (!is_utf8_continuation(text[at]) && text.substr(at - 1, 2) != "\r\n");
}

}  // namespace

Document::Document(std::string bytes, PositionEncoding encoding)
    : bytes_(std::move(bytes)),
      encoding_(encoding),
      mark_size_(bytes_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0),
      points_(1) {
  for (Point point; point.byte < bytes_.size();) {
    step(point);
    if (point.units == 0 || point.byte >= points_.back().byte + kBytesBetweenPoints) {
      points_.push_back(point);
    }
  }
}

bool Document::ends_line(const Point& point) const {
  return point.byte == bytes_.size() || is_line_break(bytes_[point.byte]);
}

void Document::step(Point& point) const {
  if (ends_line(point)) {
    point = {next_line(bytes_, point.byte), point.line + 1};
    return;
  }
  const std::size_t start = point.byte;
  const char32_t code_point = next_code_point(bytes_, point.byte);
  const bool is_pair = encoding_ == PositionEncoding::kUtf16 && code_point > 0xFFFF;
  point.units += encoding_ == PositionEncoding::kUtf8 ? point.byte - start : is_pair ? 2 : 1;
  ++point.characters;
}

void Document::change(const Json& change) {
  std::string bytes = change.at("text");
  if (change.contains("range") && !change["range"].is_null()) {
    const std::size_t begin = byte_at(change["range"].at("start"));
    const std::size_t end = std::max(begin, byte_at(change["range"].at("end")));
    bytes = apply_edits(bytes_, {{{begin, end}, std::move(bytes)}});
  }
  *this = Document(std::move(bytes), encoding_);
}

std::size_t Document::byte_at(std::size_t line, std::size_t count,
                              std::size_t Point::*counter) const {
  if (line > points_.back().line) return bytes_.size();
  const auto is_not_past = [&](const Point& one) {
    return std::pair(one.line, one.*counter) <= std::pair(line, count);
  };
  Point point = *(std::ranges::partition_point(points_, is_not_past) - 1);
  while (point.*counter < count && !ends_line(point)) step(point);
  return point.byte;
}

std::size_t Document::byte_at(const Json& position) const {
  return byte_at(count_at(position, "line"), count_at(position, "character"), &Point::units);
}

std::size_t Document::offset_of(const Json& position) const {
  return std::max(byte_at(position), mark_size_) - mark_size_;
}

Span Document::span_of(const Json& range) const {
  const std::size_t begin = offset_of(range.at("start"));
  return {begin, std::max(begin, offset_of(range.at("end")))};
}

Span Document::span_of(const Location& location) const {
  const auto offset = [&](Position at) {
    const std::size_t mark = at.line == 1 && mark_size_ > 0 ? 1 : 0;
    return byte_at(at.line - 1, at.column - 1 + mark, &Point::characters) - mark_size_;
  };
  const std::size_t begin = offset(location.begin);
  return {begin, std::max(begin, offset(location.end))};
}

Json Document::position_of(std::size_t offset) const {
  const std::size_t byte = std::min(offset + mark_size_, bytes_.size());
  Point point = *(std::ranges::upper_bound(points_, byte, {}, &Point::byte) - 1);
  while (point.byte < byte && !ends_line(point)) step(point);
  return {{"line", point.line}, {"character", point.units}};
}

Json Document::range_of(Span span) const {
  return {{"start", position_of(span.begin)}, {"end", position_of(span.end)}};
}

Json Document::text_edit(const Edit& edit) const {
  return {{"range", range_of(edit.span)}, {"newText", edit.replacement}};
}

Edit Document::edit_towards(std::string_view wanted) const {
  const std::string_view now = text();
  auto head = static_cast<std::size_t>(std::ranges::mismatch(now, wanted).in1 - now.begin());
  while (!can_cut(now, head)) --head;
  const std::size_t most = std::min(now.size(), wanted.size()) - head;
  std::size_t tail = 0;
  while (tail < most && now[now.size() - tail - 1] == wanted[wanted.size() - tail - 1]) ++tail;
  while (!can_cut(now, now.size() - tail)) --tail;
  return {{head, now.size() - tail}, std::string(Span{head, wanted.size() - tail}.in(wanted))};
}

std::string file_of_uri(std::string_view uri, bool is_windows) {
  constexpr std::string_view kScheme = "file:";
  if (ascii_lower(uri.substr(0, kScheme.size())) != kScheme) return {};
  std::string path = path_of_url(uri.substr(kScheme.size()));
  for (const std::string_view here : {"///", "//localhost/"}) {
    if (ascii_lower(path.substr(0, here.size())) == here) path.erase(0, here.size() - 1);
  }
  if (!path.starts_with('/') || path.find('\0') != std::string::npos) return {};
  if (!is_windows) return path.starts_with("//") ? "" : path;
  // Editors differ in the drive's letter case, and the system gives a capital.
  const std::size_t drive = path.find_first_not_of('/');
  if (drive < path.size() && is_ascii_letter(path[drive]) && path.substr(drive + 1, 1) == ":") {
    return static_cast<char>(path[drive] & ~0x20) + path.substr(drive + 1);
  }
  return path.starts_with("//") ? path : "";
}

}  // namespace qbank::editor::lsp
