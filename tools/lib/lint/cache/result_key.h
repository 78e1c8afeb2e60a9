#pragma once

// All that a file's result depends on, but for its images, which the result names itself.

#include <string>
#include <string_view>

#include "lint/engine.h"

namespace qbank::lint {

// A digest of what is the same for every file: the program, its rules, the blueprints.
std::string context_key(const bank::Workspace& workspace, const RuleSet& rules,
                        const LintOptions& options);

// A digest of that, and of the file's name and content.
std::string result_key(std::string_view context, const bank::BankFile& file, const Source& source);

}  // namespace qbank::lint
