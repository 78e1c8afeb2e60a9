#pragma once

#include <string>

#include "import/entry.h"
#include "import/sources.h"

namespace qbank::cli {

struct ImportCommand {
  importing::SourceRequest sources;
  importing::ItemDefaults defaults;
  std::string output;
  std::string report;
  bool dry_run = false;
  bool single_file = false;
  bool ignore_ids = false;
  bool update = false;
  bool prefer_sheet = false;
};

int run_import(const ImportCommand& command);

}  // namespace qbank::cli
