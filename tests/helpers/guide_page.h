#pragma once

#include <stdexcept>

#include "helpers/project.h"

namespace qbank::test {

// The blocks of commands on a page of the manual, for a test to run in their order.
class GuidePage {
 public:
  explicit GuidePage(std::string_view path) : text_(read_source_file(path)) {}

  // As a script that stops at the first command that fails.
  std::string next_block() {
    if (is_done()) throw std::runtime_error("the page has no more commands");
    const std::size_t begin = text_.find(kOpening, at_) + kOpening.size();
    at_ = text_.find("```", begin);
    return "set -e\n" + text_.substr(begin, at_ - begin);
  }

  bool is_done() const { return text_.find(kOpening, at_) == std::string::npos; }

 private:
  static constexpr std::string_view kOpening = "```sh\n";

  std::string text_;
  std::size_t at_ = 0;
};

}  // namespace qbank::test
