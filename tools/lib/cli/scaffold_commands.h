#pragma once

// `qbank init` and `qbank new`. Neither overwrites a file.

#include <string>
#include <string_view>

#include "support/system/path.h"

namespace qbank::cli {

struct InitCommand {
  std::string folder = ".";
  std::string from;  // OWNER/NAME of qbank's repository on GitHub.
};

int run_init(InitCommand command);

// `path` is a file, a folder, - for standard output, or empty for the bank.
int run_new(const std::string& path);

// The steps of that, for a file with other content. These two throw Error.
Path new_question_file(const std::string& path);
void create_question_file(const Path& file, std::string_view content);

// Tells editors that use yaml-language-server where the schema is.
std::string schema_line(const Path& folder);

}  // namespace qbank::cli
