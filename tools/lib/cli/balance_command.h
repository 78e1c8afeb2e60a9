#pragma once

#include "bank/discovery.h"

namespace qbank {

struct BalanceCommand {
  Request request;
  bool diff = false;
};

int run_balance(const BalanceCommand& command);

}  // namespace qbank
