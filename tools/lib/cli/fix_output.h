#pragma once

#include "lint/fix.h"

namespace qbank {

// Prints a unified diff.
void preview_fixes(const Workspace& workspace, const FixResult& result);

// Replaces each file in one step, unless someone has changed it meanwhile. Throws Error.
void save_fixes(const Workspace& workspace, const FixResult& result);

}  // namespace qbank
