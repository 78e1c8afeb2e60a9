#pragma once

#include <string>
#include <string_view>

#include "model/question.h"

namespace qbank::analysis {

// What the solver itself said: its output less terminal codes, the echo of the prompt, its
// reasoning and its program's closing lines.
std::string reply_in(std::string output, const Question& question);

// The options that a reply chooses; none when it leaves any doubt.
OptionMask options_chosen_by(std::string_view reply, const Question& question);

}  // namespace qbank::analysis
