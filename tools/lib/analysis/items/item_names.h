#pragma once

// A question and its options as the learners saw them: by their words, and on a paper by their
// numbers and letters.

#include <cstdint>
#include <string>
#include <vector>

#include "analysis/items/intake.h"

namespace qbank::analysis {

// Where one form printed a question.
struct PaperPlace {
  std::string form;
  std::size_t form_index = 0;
  std::size_t number = 0;
  std::vector<OptionMask> options;  // As printed: the first is A.

  std::string letters(OptionMask chosen) const;  // "AC".
  std::string as_argument() const;               // "A:3", as `qbank grade` takes it.
};

using PaperPlaces = std::vector<PaperPlace>;

// For each of the intake's items, its places on the forms that somebody sat on paper.
std::vector<PaperPlaces> find_paper_places(const Intake& intake);

// "A 3, B 17", and "C on form A, D on B". Past `most` forms they end in dots.
std::string describe_places(const PaperPlaces& places, std::size_t most = SIZE_MAX);
std::string describe_letters(const PaperPlaces& places, OptionMask options,
                             std::size_t most = SIZE_MAX);

// The indices of the options as the first form has them, or else the file.
std::vector<std::size_t> shown_order(const Question& question, const PaperPlaces& places);

// On one line, without markup.
std::string shown_words(const Question& question, const Text& text, std::size_t most_characters);

// For a finding: "A 3, B 17, 'Which planet...'", and "'Venus' (C on form A, D on B)".
std::string name_question(const Question& question, const PaperPlaces& places);
std::string name_options(const Question& question, const PaperPlaces& places, OptionMask options);

}  // namespace qbank::analysis
