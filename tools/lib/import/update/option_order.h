#pragma once

// The order of merged options. A sheet hides the bank's order, so the row's counts only where the
// question's meaning depends on it.

#include <vector>

#include "import/update/merge.h"
#include "import/update/option_pairs.h"

namespace qbank::importing {

struct MergedOption {
  OptionPair pair;
  Option option;
};

// `merged` has the question's other fields, and `merge` the changes to its options. Returns false,
// with a conflict, if both sides have moved options that may not be shuffled.
bool order_options(const MergeSides& sides, const Question& merged, bool takes_row,
                   std::vector<MergedOption>& options, Merge& merge);

// Refuses the merge if words such as "Both A and B" would come to mean other options.
void check_letters(const MergeSides& sides, Question merged,
                   const std::vector<MergedOption>& options, Merge& merge);

}  // namespace qbank::importing
