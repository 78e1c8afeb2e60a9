#pragma once

// A bundle as the table that CSV and XLSX share.

#include <string_view>
#include <vector>

#include "export/format.h"
#include "export/sheet/spreadsheet.h"

namespace qbank::exporting {

// The columns that the bundle uses or a reviewer needs, and last the one that names `format`.
std::vector<SpreadsheetColumn> review_columns(const bank::Bundle& bundle, std::string_view format,
                                              const WriteOptions& options);

}  // namespace qbank::exporting
