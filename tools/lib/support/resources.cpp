#include "support/resources.h"

#include <stdexcept>
#include <string>

namespace qbank::inline support {

std::string_view resource(std::string_view path, std::span<const Resource> among) {
  for (const Resource& file : among) {
    if (file.path == path) return file.content;
  }
  throw std::logic_error("not compiled in: " + std::string(path));
}

}  // namespace qbank::inline support
