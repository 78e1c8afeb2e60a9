#pragma once

#include "lint/inspection.h"

namespace qbank::lint {

// For unknown-domain. If the question's place with this number has a name from a blueprint's
// `was`, reports it with its fix and returns true.
bool report_renamed_place(const Inspection& inspection, std::size_t number);

}  // namespace qbank::lint
