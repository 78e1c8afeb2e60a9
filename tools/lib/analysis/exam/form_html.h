#pragma once

// Pages to print. Each is one file, with its images and all that its maths needs.

#include <string>

#include "analysis/exam/exam_form.h"
#include "bank/learner_words.h"

namespace qbank::analysis {

// Holds nothing that tells the key, and neither the ids nor the seed.
std::string paper_html(const ExamForm& form, const Exam& exam, const bank::Words& words);

std::string answer_key_html(const ExamForm& form, const Exam& exam, std::uint64_t seed,
                            const bank::Words& words);

}  // namespace qbank::analysis
