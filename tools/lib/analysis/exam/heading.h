#pragma once

// What a paper says above its questions. A manifest cannot hold it, so a file beside the manifests
// does, as docs/exam.md defines it.

#include <optional>
#include <string>
#include <vector>

#include "model/blueprint.h"
#include "support/system/path.h"

namespace qbank::analysis {

inline constexpr std::string_view kHeadingFile = "reprint.qbank";

struct PaperHeading {
  std::string code;  // Empty unless the questions are those of one exam.
  std::string title;
  std::optional<double> minutes = {};
  std::optional<double> pass = {};
  std::string instructions = {};
  std::string language = {};           // Of the paper's own words.
  std::vector<std::string> bank = {};  // The paths that the questions were read from, if any.

  // A manifest must name one, and exports put the form under it.
  const std::string& exam_name() const { return code.empty() ? title : code; }
};

// A form that is shorter or longer than the blueprint's gets time in step.
PaperHeading heading_of(const Exam& exam, std::size_t questions);

// As much of an exam as a page shows.
Exam exam_of(const PaperHeading& heading);

// The content of the file in that folder.
std::string heading_text(const PaperHeading& heading, const Path& folder);

// Nothing if the folder has no such file. Throws Error for one that is damaged.
std::optional<PaperHeading> read_heading(const Path& folder);

}  // namespace qbank::analysis
