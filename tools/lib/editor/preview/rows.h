#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "editor/preview/outline.h"
#include "lint/finding.h"

namespace qbank::editor::preview {

// A line of the list: a question, or a file with findings that belong to no question.
struct Row {
  const Heading* heading = nullptr;  // Null for a file.
  std::vector<const lint::Finding*> findings = {};
};

// A question file, or a blueprint or other file that has findings.
struct ListedFile {
  std::string file;      // Absolute.
  std::string path;      // As messages name it.
  bool is_whole = true;  // Otherwise questions may be missing.
  Row own = {};
  std::vector<Row> questions = {};  // One for each heading.

  // The question that begins at or before the position; null when none does.
  const Row* question_at(Position position) const;
};

using Outlines = std::map<std::string, Outline>;  // By absolute path.

// One for each of the workspace's files, then the others. They point into the last two arguments.
std::vector<ListedFile> list_files(const bank::Workspace& workspace, const Outlines& outlines,
                                   std::span<const lint::Finding> findings);

}  // namespace qbank::editor::preview
