#pragma once

#include "analysis/exam/exam_form.h"
#include "bank/learner_words.h"

namespace qbank::analysis {

// Writes the manifest, the paper and the key of each form. The answers to a printed paper cannot be
// scored without its manifest, so unless `replace` is set, a folder with other forms is an Error.
void write_forms(const Path& folder, const std::vector<ExamForm>& forms, const Exam& exam,
                 const bank::Words& words, std::uint64_t seed, bool replace);

}  // namespace qbank::analysis
