#pragma once

// Questions in which the options that are true need not be the keys.

#include "model/question.h"

namespace qbank::lint {

// Under "Which is NOT true?", a distractor is a correct statement, and may be called one. The same
// goes for the statement that is answered by False or No.
bool asks_for_falsehood(const Question& question);

// To explain what code prints is to go through values that it does not print.
bool asks_for_output(const Question& question);

// Banks in other languages seldom set `language`, and their negatives would go unseen.
bool reads_as_english(const Question& question);

// Whether a key is such as "All of the above" or "Both A and B".
bool key_sums_up_others(const Question& question);

}  // namespace qbank::lint
