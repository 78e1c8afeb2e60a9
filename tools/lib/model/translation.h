#pragma once

// A family is an original and its translations.

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "model/question.h"

namespace qbank::inline model {

// Fills in the places, tags and difficulty that `translation` does not give.
void inherit_from(Question& translation, const Question& original);

// Does that for each translation whose original is among `questions` or `others`.
void inherit_in_families(std::span<Question> questions, std::span<const Question> others = {});

// Whether their options answer to each other: the same type, number and key.
bool is_in_step(const Question& translation, const Question& original);

// Indexes into the questions that were grouped.
struct Family {
  std::string id;                    // The original's, in lower case.
  std::vector<std::size_t> members;  // The original first, if it is there.
};

// In the order of their first members. Questions that are no translations each have their own.
class Families : public std::vector<Family> {
 public:
  explicit Families(std::span<const Question> questions);

  const Family& of(std::size_t question) const { return (*this)[family_of_.at(question)]; }

 private:
  std::vector<std::size_t> family_of_;
};

// Keeps the first member of each family.
void one_of_each_family(std::vector<Question>& questions);

}  // namespace qbank::inline model
