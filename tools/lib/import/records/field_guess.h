#pragma once

// Tells the fields whose names we do not know, in whatever language, from what they hold.

#include <span>
#include <vector>

#include "import/records/documents.h"
#include "import/table/field_map.h"

namespace qbank::importing {

struct FieldGuess {
  std::vector<FieldMapping> map;
  bool is_clear = true;  // The file leaves no other reading.
};

// `map` is what the user gave. With `only_stem`, it asks only whether a title stood in for the
// stem.
FieldGuess guess_fields(const std::vector<RecordDocument>& documents,
                        std::span<const FieldMapping> map, bool only_stem);

}  // namespace qbank::importing
