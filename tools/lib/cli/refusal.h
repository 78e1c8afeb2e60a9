#pragma once

#include <string_view>

#include "lint/engine.h"

namespace qbank::cli {

// For commands that lint before they write. Takes the findings out of `result`; prints the errors
// and returns true, or else says how many warnings there are. Missing rationales get one line.
bool refuse_on_errors(std::string_view command, lint::LintResult& result,
                      const bank::Workspace& workspace, const lint::RuleSet& rules,
                      std::string_view color);

// Takes out of `result`, and tells of, the errors that cannot bear on the `chosen` questions. What
// cannot be read might have been chosen, so it counts unless the choice `is_complete`.
void overlook_errors_elsewhere(lint::LintResult& result, const bank::Workspace& workspace,
                               const std::vector<const Question*>& chosen, bool is_complete);

}  // namespace qbank::cli
