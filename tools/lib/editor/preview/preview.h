#pragma once

#include "bank/discovery.h"

namespace qbank::editor::preview {

struct Command {
  bank::Request request;
  int port = 0;  // 0 for a free one.
};

// `qbank preview`: prints the address, and serves until it is interrupted. Throws Error.
void serve(const Command& command);

}  // namespace qbank::editor::preview
