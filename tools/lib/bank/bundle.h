#pragma once

#include <string>
#include <vector>

#include "bank/filter.h"
#include "model/blueprint.h"
#include "model/question.h"

namespace qbank::bank {

// What an export holds, whatever its format.
struct Bundle {
  std::vector<Exam> exams;           // Sorted by code.
  std::vector<std::string> retired;  // Sorted.
  std::vector<Question> questions;   // Sorted by id, or in the order of the filter's form.
  Filter filter = {};                // What selected them.
};

struct DroppedCopy {
  Location copy;
  Location kept;
  std::string lost_id;  // Empty when the kept question has the same id.
};

// Keeps the first of each set of exact duplicates that `filter` admits wherever they are placed,
// and gives it the places of the others.
std::vector<DroppedCopy> drop_duplicates(std::vector<Question>& questions, const Filter& filter);

// The questions that `filter` admits, and the exams that they belong to, or all of `more_exams`.
Bundle make_bundle(std::vector<Question> questions, const Filter& filter,
                   const std::vector<const Blueprint*>& more_exams);

// Returns false, and changes nothing, unless the question has just these options.
bool put_options_in_order(Question& question, const std::vector<std::string>& ids);

// Puts the questions and their options as the filter's form has them, and turns shuffling off.
// Returns a remark on each question that was edited since; throws Error if its options were.
std::vector<std::string> arrange_as_form(Bundle& bundle);

// Sorts the unpinned options of each question that may be shuffled, and notes their
// `written_place`.
void hide_written_order(Bundle& bundle);

// Only what a learner sees before answering, with the options as they stand.
Question without_answers(Question whole);

// Removes all that could give a key away, including the order in which options were written.
void remove_answers(Bundle& bundle);

}  // namespace qbank::bank
