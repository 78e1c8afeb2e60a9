#pragma once

#include "bank/bulk_change.h"
#include "cli/set_command.h"

namespace qbank::cli {

// What the flags of `qbank set` ask for. Throws Error if that is nothing, or makes no sense.
bank::BulkChange change_from_flags(const SetCommand& command);

}  // namespace qbank::cli
