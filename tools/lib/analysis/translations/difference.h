#pragma once

#include <string>

#include "model/question.h"

namespace qbank::analysis {

// Such as "its key is B, but that of its original (a.yaml:3) is A". Empty when they are in step,
// or when the translation is retired.
std::string mismatch_with(const Question& translation, const Question& original);

}  // namespace qbank::analysis
