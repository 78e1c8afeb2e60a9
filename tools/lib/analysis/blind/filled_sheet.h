#pragma once

#include <string>
#include <vector>

#include "analysis/blind/blind_bank.h"

namespace qbank::analysis {

struct FilledSheet {
  std::vector<bank::BlindAnswer> answers;
  std::vector<std::string> faults;  // One for each row whose answer is not taken, with its place.
  std::size_t blank = 0;
  std::size_t elsewhere = 0;  // Answers to other questions than those named.
};

// Reads a sheet of `qexport --no-answers`. A row counts only if it shows its question as the bank
// now has it. Throws Error for any other file.
FilledSheet read_filled_sheet(const std::string& path, const std::string& solver,
                              const BlindBank& bank, bool is_whole_bank);

}  // namespace qbank::analysis
