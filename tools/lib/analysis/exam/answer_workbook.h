#pragma once

// The workbook into which a teacher types each student's letters.

#include <string>
#include <vector>

#include "analysis/exam/exam_form.h"

namespace qbank::analysis {

inline constexpr std::string_view kWorkbookFile = "answers.xlsx";

// Empty if a sheet cannot be so wide.
std::string blank_workbook(const std::vector<ExamForm>& forms);

// Whether the file holds our headings and nothing else. One that cannot be read does not.
bool is_blank_workbook(const Path& file);

}  // namespace qbank::analysis
