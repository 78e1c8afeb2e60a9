#pragma once

// `qbank new --translate`.

#include <string>

namespace qbank::cli {

struct TranslateCommand {
  std::string path;  // As for `qbank new`, but empty for where the bank keeps the language.
  std::string id;
  std::string language;
  bool dry_run = false;
};

int run_translate(const TranslateCommand& command);

}  // namespace qbank::cli
