#pragma once

// Forms with the same questions, on which copying a neighbour's letters does not pay.

#include <span>

#include "analysis/exam/exam_form.h"

namespace qbank::analysis {

// Moves the keys of `questions`, and the questions themselves unless `keeps_order`. The aims are,
// in this order: that none has the number that it has on an earlier form, that the key of each
// number differs from theirs, that keys stay even over the letters, and that each question's key
// has another letter. An OrderJudge must have settled the questions.
void set_apart(std::vector<Question>& questions, std::span<const ExamForm> earlier,
               bool keeps_order, SeededRandom& random);

}  // namespace qbank::analysis
