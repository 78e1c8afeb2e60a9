#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>

#include "model/question.h"

namespace qbank::analysis {

// Hands out ids such as https-port-es that no question of the bank has.
class TranslationIds {
 public:
  explicit TranslationIds(std::span<const Question> bank);

  std::string take(std::string_view original, std::string_view language);

 private:
  std::set<std::string> taken_;  // In lower case.
};

}  // namespace qbank::analysis
