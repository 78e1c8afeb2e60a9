#pragma once

// Pages to print. Each is one file, with its images and all that its maths needs.

#include <string>

#include "analysis/exam/exam_form.h"
#include "analysis/exam/heading.h"
#include "bank/learner_words.h"

namespace qbank::analysis {

// These two hold nothing that tells the key, and neither the ids nor the seed.
std::string paper_html(const ExamForm& form, const PaperHeading& heading, const bank::Words& words);
std::string answer_sheet_html(const ExamForm& form, const PaperHeading& heading,
                              const bank::Words& words);

std::string answer_key_html(const ExamForm& form, const PaperHeading& heading,
                            const bank::Words& words);

// The lines for a name, a student id and the date.
std::string candidate_blanks(const bank::Words& words);

}  // namespace qbank::analysis
