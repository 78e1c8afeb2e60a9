#pragma once

#include "bank/discovery.h"
#include "bank/review.h"

namespace qbank {

struct ReviewCommand {
  Request request;
  ReviewStamp stamp;
};

int run_review(ReviewCommand command);

}  // namespace qbank
