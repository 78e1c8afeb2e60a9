#pragma once

#include <string>

#include "bank/discovery.h"

namespace qbank::cli {

struct WordsCommand {
  bank::Request request;
  std::string language;
  std::string output;
};

int run_words(const WordsCommand& command);

}  // namespace qbank::cli
