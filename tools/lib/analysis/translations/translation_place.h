#pragma once

#include <string>

#include "bank/bank_questions.h"

namespace qbank::analysis {

// Where a bank like this one would keep a translation of that question: with its others in the
// language, or in the language's folder, or else beside the original. The path is absolute.
Path folder_for_translation(const bank::Workspace& workspace, const bank::BankQuestions& bank,
                            std::size_t original, const std::string& language);

// The name of its YAML file in that folder, which may be taken.
std::string name_for_translation(const bank::BankQuestions& bank, std::size_t original,
                                 const std::string& language, const Path& folder);

}  // namespace qbank::analysis
