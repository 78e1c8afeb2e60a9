#pragma once

// The three-way merge of a row, what it remembers, and its question as the bank has it now.

#include <cstdint>
#include <string>
#include <vector>

#include "bank/question_edit.h"
#include "import/update/returned_sheet.h"
#include "lint/order/order_judge.h"
#include "model/blueprint.h"

namespace qbank::importing {

struct FieldValues {
  std::string field;  // A column's name, or "options" or "order".
  std::string bank;
  std::string sheet;
};

struct Merge {
  bank::QuestionEdit edit;
  std::vector<FieldValues> changes;
  std::vector<FieldValues> conflicts;  // These are not in `edit`.
  std::vector<std::string> warnings;
  std::string fault;  // Why nothing of the row can be taken.
};

struct MergeSides {
  const ReturnedRow& row;
  const formats::RowMemory& memory;
  const Question& question;  // With what it inherits.
  const Blueprint* nearest_blueprint;
  const Blueprints& blueprints;
  const lint::OrderJudge& judge;
  bool prefer_sheet;  // Where both have changed.
};

// field_merge.cpp: all but the options. Returns the question with the texts and flags on which
// their order depends.
Question merge_fields(const MergeSides& sides, Merge& merge);
void merge_exhibits(const MergeSides& sides, Merge& merge);

// option_merge.cpp: `merged` is what merge_fields returned.
void merge_options(const MergeSides& sides, Question merged, Merge& merge);

// key_context.cpp: "stem" or "exhibit" if the bank's is one that the reviewer has not seen.
std::string_view asked_otherwise_in_bank(const MergeSides& sides);
// For a row that does not have the `key` that stays: its stem and exhibits become conflicts.
void doubt_texts_for_other_key(const MergeSides& sides, const std::string& key, Merge& merge);
// For a row that moves the key of `question`.
void doubt_feedback_for_old_key(const Question& question, Merge& merge);

// What a row would remember if the question were exported now.
formats::RowMemory present_memory(const Question& question, const lint::OrderJudge& judge);

}  // namespace qbank::importing
