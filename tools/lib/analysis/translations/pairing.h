#pragma once

// Finds which question translates which, by the same file name under folders for each language.

#include <map>
#include <string>
#include <vector>

#include "bank/bank_questions.h"

namespace qbank::analysis {

// Questions are given by their indexes into the bank.
struct Pairing {
  struct Pair {
    std::size_t translation = 0;
    std::size_t original = 0;
  };

  std::vector<Pair> pairs;  // In path order. Those that are linked already are not among them.
  std::map<std::size_t, std::string> languages;  // Where the folder tells what the file does not.
  std::vector<std::string> unpaired;             // Lines with a place and why.
  std::vector<std::string> by_place;             // For each list that is paired so, its last pair.
};

// Of the selected questions and their partners. Throws Error when no folder is named `original`.
Pairing pair_by_file_name(const bank::Workspace& workspace, const bank::BankQuestions& bank,
                          const std::string& original);

}  // namespace qbank::analysis
