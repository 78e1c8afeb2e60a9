#pragma once

#include "bank/discovery.h"
#include "bank/review.h"

namespace qbank::cli {

struct ReviewCommand {
  bank::Request request;
  bank::ReviewStamp stamp;
  bool dry_run = false;
};

int run_review(ReviewCommand command);

}  // namespace qbank::cli
