#pragma once

// What qlint says of a question, for a reviewer who has only its row of the sheet.

#include <map>
#include <span>
#include <string>
#include <vector>

#include "lint/finding.h"
#include "model/question.h"

namespace qbank::exporting {

class RowFindings {
 public:
  RowFindings(std::span<const Question* const> rows,
              std::span<const lint::Finding* const> findings);

  // A line for each, warnings first. Options have their letters in the sheet.
  std::string of(const Question& question) const;

 private:
  std::string line_for(const lint::Finding& finding, const Question& question) const;

  std::map<std::string, std::vector<const lint::Finding*>> by_id_;
  std::map<std::string, std::string> id_at_;  // By file and line.
};

}  // namespace qbank::exporting
