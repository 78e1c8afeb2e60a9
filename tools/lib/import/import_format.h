#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import/common/input.h"
#include "import/common/item.h"
#include "import/common/shared_bases.h"
#include "import/table/field_map.h"

namespace qbank::importing {

struct ReadOptions {
  std::optional<int> key_base;  // Whether a key that is a number counts from 0 or from 1.
  std::vector<FieldMapping> map;
  bool as_markdown = false;  // Text without HTML is Markdown, whatever it looks like.
  SharedBases* shared_bases = nullptr;
};

// How much a file looks like a format. The best match wins; among equals, the file's extension
// decides, and then the order of the table.
enum class Match : std::uint8_t { kNo, kPossible, kLikely, kCertain };

struct ImportFormat {
  std::string_view name;
  std::string_view extensions;  // Such as ".csv .tsv".
  Match (*detect)(const Input&);
  // A fault in the file is a Skip, and so is what a flag must settle. Files are read on several
  // threads at once.
  Reading (*read)(const Input&, const ReadOptions&);
};

std::span<const ImportFormat> import_formats();

// `extensions` is such as ".csv .tsv". Letter case does not count.
bool has_extension_among(std::string_view name, std::string_view extensions);

// Null when the file looks like none.
const ImportFormat* detect_format(const Input& input);

}  // namespace qbank::importing
