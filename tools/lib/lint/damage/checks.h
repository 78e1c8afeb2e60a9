#pragma once

// The coded rules about text that was damaged on its way into a question. Each has a row in
// lint/rules/checks.cpp.

#include "lint/inspection.h"

namespace qbank::lint {

void check_truncated_option(const Inspection& inspection);
void check_stray_label(const Inspection& inspection);
void check_repeated_text(const Inspection& inspection);
void check_link_only_explanation(const Inspection& inspection);
void check_key_formatting(const Inspection& inspection);

}  // namespace qbank::lint
