#pragma once

#include <string>
#include <vector>

#include "analysis/exam/pool.h"
#include "bank/form_manifest.h"
#include "lint/rule_set.h"

namespace qbank::analysis {

struct ExamForm {
  std::string name;
  std::vector<Question> questions;  // They and their options are in printed order.
  std::uint64_t seed = 0;
};

struct FormPlan {
  std::size_t count = 1;
  std::uint64_t seed = 0;
  bool takes_all = false;  // The whole pool, near copies and all, is on each form.
  bool same_questions = false;
  bool keeps_order = false;               // Of the questions, on every form.
  bool first_as_written = false;          // Its questions and its options.
  std::vector<std::string> written = {};  // The ids of the pool, in that order.

  bool shares_all() const { return takes_all || same_questions; }
};

// Throws Error, with what each domain lacks, when the pool cannot fill one form.
void require_full_form(const ExamPool& pool, std::string_view exam);

// The pool must be able to fill one, unless the plan takes it all.
std::vector<ExamForm> assemble_forms(const ExamPool& pool, const FormPlan& plan,
                                     const lint::RuleSet& rules, SeededRandom& random);

bank::FormManifest manifest_of(const ExamForm& form, const std::string& exam);

// A line on each form's difficulty and keys, then on how far the forms overlap, or their keys
// agree.
std::vector<std::string> describe_forms(const ExamPool& pool, const FormPlan& plan,
                                        const std::vector<ExamForm>& forms);

}  // namespace qbank::analysis
