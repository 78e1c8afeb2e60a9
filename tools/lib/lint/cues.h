#pragma once

// What a candidate can read off a question without knowing its subject. Rules and statistics share
// these, so that they agree.

#include <cstddef>
#include <vector>

#include "bank/question.h"
#include "lint/rule_set.h"
#include "lint/scanner.h"

namespace qbank {

// The characters that a learner sees.
std::size_t option_length(const Option& option);

// Whether a match of position-reference is about an option, and not about a vitamin or a point.
bool names_an_option(const Question& question, const PatternMatch& match);

// These go by the words and patterns of the rules, whether or not the rules are on.
class OrderJudge {
 public:
  explicit OrderJudge(const RuleSet& rules);

  // Shuffling is off, a text refers to a position, or the options are numbers or dates in order.
  bool order_matters(const Question& question) const;

  bool refers_to_position(const Question& question) const;

  // For each option, whether it is pinned, or is "none of the above" or the like.
  std::vector<bool> staying_in_place(const Question& question) const;

 private:
  Scanner references_;
  Scanner catch_alls_;
};

class AbsoluteJudge {
 public:
  explicit AbsoluteJudge(const RuleSet& rules) : scanner_({&rules.get("absolute-term")}) {}

  // For each option, whether it has an absolute word.
  std::vector<bool> absolute_options(const Question& question) const;

 private:
  Scanner scanner_;
};

}  // namespace qbank
