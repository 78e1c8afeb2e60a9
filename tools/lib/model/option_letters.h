#pragma once

#include <string>
#include <vector>

#include "model/question.h"
#include "support/position_letter.h"

namespace qbank::inline model {

// "A" and "C" for the first option and the third.
inline std::vector<std::string> option_letters(OptionMask options) {
  std::vector<std::string> letters;
  for (std::size_t i = 0; i < kMaxOptions; ++i) {
    if ((options & option_bit(i)) != 0) letters.push_back(position_letter(i));
  }
  return letters;
}

}  // namespace qbank::inline model
