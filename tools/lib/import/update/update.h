#pragma once

// qimport --update: from a returned sheet to the new bytes of the bank's files.

#include <string>
#include <vector>

#include "import/destination.h"
#include "import/sources.h"
#include "import/update/merge.h"

namespace qbank::importing {

// What became of a row that is not a new question.
struct RowUpdate {
  SourceLocation origin;
  std::string id;
  std::string file;  // With its line. Empty when the row has no question.
  bool remembers = true;
  Merge merge;
};

struct UpdatedFile {
  std::string path;
  std::string before;
  std::string after;
};

struct Update {
  std::vector<RowUpdate> rows;
  std::vector<ReturnedRow> new_rows;
  std::vector<RowComment> comments;
  std::vector<Notice> notices;
  std::vector<UpdatedFile> files;

  bool is_clean() const;  // No conflict, and no row that was refused.
};

// Writes nothing, but gives `destination` the questions as they will be.
Update plan_update(ReturnedSheet sheet, Destination& destination, bool prefer_sheet);

// Leaves of what the ordinary import has read only the new rows.
void keep_new_rows(const Update& update, std::vector<SourceFile>& files);

// update_report.cpp. docs/review-by-sheet.md describes both.
std::string update_as_text(const Update& update, bool dry_run);
Json update_as_json(const Update& update);

}  // namespace qbank::importing
