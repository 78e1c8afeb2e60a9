#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/edit.h"
#include "support/json.h"
#include "support/source.h"
#include "support/system/system.h"

namespace qbank::editor::lsp {

// What the client counts along a line.
enum class PositionEncoding : std::uint8_t { kUtf8, kUtf16, kUtf32 };

// A text, with the protocol's positions in it. Offsets are those of a Source: they start after a
// byte-order mark, which only the client counts.
class Document {
 public:
  explicit Document(std::string bytes = {}, PositionEncoding encoding = PositionEncoding::kUtf16);

  const std::string& bytes() const { return bytes_; }
  std::string_view text() const { return std::string_view(bytes_).substr(mark_size_); }

  // Takes one of the `contentChanges`.
  void change(const Json& change);

  // A place past the end of its line, or of the text, means that end.
  std::size_t offset_of(const Json& position) const;
  Span span_of(const Json& range) const;
  Span span_of(const Location& location) const;

  Json range_of(Span span) const;
  Json text_edit(const Edit& edit) const;

  // The one short edit after which the text is `wanted`.
  Edit edit_towards(std::string_view wanted) const;

 private:
  // All count from 0.
  struct Point {
    std::size_t byte = 0;
    std::size_t line = 0;
    std::size_t units = 0;  // The client's, along the line.
    std::size_t characters = 0;
  };

  void step(Point& point) const;
  bool ends_line(const Point& point) const;
  std::size_t byte_at(std::size_t line, std::size_t count, std::size_t Point::*counter) const;
  std::size_t byte_at(const Json& position) const;
  Json position_of(std::size_t offset) const;

  std::string bytes_;
  PositionEncoding encoding_;
  std::size_t mark_size_;
  // At the start of each line, and along it, so that a file of one huge line stays fast.
  std::vector<Point> points_;
};

// Empty unless the URI is that of a file which this system can name.
std::string file_of_uri(std::string_view uri, bool is_windows = kIsWindows);

}  // namespace qbank::editor::lsp
