#pragma once

#include <map>
#include <string>
#include <vector>

#include "bank/bank_questions.h"

namespace qbank::analysis {

// Finds the question of a bank that a translation may name.
class OriginalFinder {
 public:
  struct Found {
    std::size_t index = 0;  // Into the bank's questions.
    std::string fault;      // If not empty, why no question can serve.
  };

  explicit OriginalFinder(const bank::Workspace& workspace);

  const bank::BankQuestions& bank() const { return bank_; }

  Found find(const std::string& id) const;

 private:
  bank::BankQuestions bank_;
  std::map<std::string, std::vector<std::size_t>> by_id_;  // In lower case.
};

}  // namespace qbank::analysis
