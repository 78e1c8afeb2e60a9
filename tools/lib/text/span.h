#pragma once

#include <cstddef>
#include <string_view>

namespace qbank {

// A half-open range of bytes. Lines and columns are worked out only when they are shown.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
  bool operator==(const Span&) const = default;
};

}  // namespace qbank
