#pragma once

#include <string>

#include "bank/discovery.h"

namespace qbank::cli {

struct LinkCommand {
  bank::Request request;
  std::string original = "en";  // The language of the originals.
  bool dry_run = false;
};

int run_link(const LinkCommand& command);

}  // namespace qbank::cli
