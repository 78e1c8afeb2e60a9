#pragma once

#include <string>
#include <string_view>

#include "analysis/grades/grades.h"
#include "bank/learner_words.h"
#include "model/blueprint.h"

namespace qbank::analysis {

// In each such page, and in no other.
inline constexpr std::string_view kFeedbackMark = R"(<main class="key feedback">)";

// For a student with a score. It holds nothing of any other student.
std::string feedback_page(const Grades& grades, const Student& student, const Exam& exam,
                          const bank::Words& words);

}  // namespace qbank::analysis
