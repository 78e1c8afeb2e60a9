#pragma once

// A bundle as the table that CSV and XLSX share.

#include <string>
#include <string_view>
#include <vector>

#include "export/format.h"

namespace qbank::exporting {

inline constexpr Features kSheetFeatures = Features::all_but({Feature::kImages});

struct ReviewColumn {
  std::string name;
  std::vector<std::string> cells;  // One for each question, and none too long for Excel.
};

// The columns that the bundle uses or a reviewer needs, and last the one that names `format`.
std::vector<ReviewColumn> review_columns(const bank::Bundle& bundle, std::string_view format,
                                         const WriteOptions& options);

}  // namespace qbank::exporting
