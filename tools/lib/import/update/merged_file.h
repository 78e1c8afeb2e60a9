#pragma once

#include <span>

#include "bank/loader.h"
#include "import/update/merge.h"

namespace qbank::importing {

// The file with these merges in it. One that cannot be written, or whose question would get a
// fault that it did not have, is left out: it gets a `fault`, and loses its `changes`.
bank::QuestionFile merged_file(const bank::Loader& loader, const bank::BankFile& file,
                               const bank::QuestionFile& before, std::span<Merge* const> merges);

}  // namespace qbank::importing
