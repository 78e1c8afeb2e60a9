#pragma once

// From the paths that the user named to what the readers make of them.

#include <string>
#include <vector>

#include "import/import_format.h"
#include "import/progress.h"
#include "import/reconcile.h"

namespace qbank::importing {

struct SourceRequest {
  std::vector<std::string> paths;  // Files, folders and zips.
  std::string format;              // Empty to detect it.
  std::string encoding;
  std::vector<std::string> map;  // Each FIELD=COLUMN, as typed.
  ReadOptions options;
};

struct SourceFile {
  std::string path;
  std::string_view format;  // Empty when it has none that we read.
  Reading reading;
  std::vector<LeftOut> left_out = {};
};

// In the order given, and by name within a folder or zip. Images that the items name are attached.
// Throws Error for a missing path, for a --map that finds nothing, or when nothing can be read
// until a flag settles something.
std::vector<SourceFile> read_sources(SourceRequest request, const ShowProgress& show);

}  // namespace qbank::importing
