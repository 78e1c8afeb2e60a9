#pragma once

// Files of the source tree that are compiled into the commands; cmake/embed.cmake defines them.

#include <span>
#include <string_view>

namespace qbank::inline support {

struct Resource {
  std::string_view path;  // Such as "schema/question.schema.json".
  std::string_view content;
};

// Sorted by path.
std::span<const Resource> all_resources();

// KaTeX and highlight.js, from the packages of the machine that built the commands.
std::span<const Resource> site_libraries();

// Changes with any of the code and data that qlint is made of.
std::string_view source_digest();

// The files of word-lists/, by their paths within it.
std::span<const Resource> word_lists();

std::string_view resource(std::string_view path, std::span<const Resource> among = all_resources());

}  // namespace qbank::inline support
