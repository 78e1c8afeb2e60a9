#pragma once

// One change to many questions, and what it means for each of them and for its translations.

#include <map>
#include <span>
#include <string>
#include <vector>

#include "bank/loaded_bank.h"
#include "bank/question_edit.h"

namespace qbank::bank {

struct BulkChange {
  std::vector<FieldChange> fields;
  std::vector<std::string> added_tags;
  std::vector<std::string> removed_tags;  // In any letter case.

  // The change of this field, if there is one.
  const FieldChange* find(std::string_view path) const;
};

struct BulkPlan {
  std::map<std::size_t, std::vector<QuestionEdit>> edits;  // By file.
  // Published translations that are not selected, and leave `published` with their originals.
  std::vector<std::size_t> followers;
  // Those that are not selected, and write out a value that their original is about to leave.
  std::vector<std::size_t> left_behind;
};

// Throws Error for a question whose tags cannot be changed so.
BulkPlan plan_change(const LoadedBank& bank, std::span<const std::size_t> selected,
                     const BulkChange& change);

}  // namespace qbank::bank
