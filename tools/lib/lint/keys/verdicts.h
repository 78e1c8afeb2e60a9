#pragma once

// What an explanation or a rationale says outright about an option, as in "B is correct", "Iron:
// incorrect" and "The answer is mercury".

#include <string_view>
#include <vector>

#include "model/question.h"

namespace qbank::lint {

struct Verdict {
  OptionMask options = 0;  // It is about one of these.
  bool is_right = false;
  bool names_answer = false;  // It says "the answer", which a mere true statement is not called.
  Span span = {};
  const Option* owner = nullptr;  // The one in whose rationale it stands.
};

// A quick look that rules out most texts.
bool may_hold_verdict(std::string_view text);

// `owner` is the option whose rationale the text is, if it is one.
std::vector<Verdict> find_verdicts(const Question& question, std::string_view text,
                                   const Option* owner = nullptr);

}  // namespace qbank::lint
