#include "analysis/stats/survey.h"

#include <algorithm>

#include "bank/loader.h"
#include "model/identity.h"
#include "model/translation.h"
#include "support/parallel.h"
#include "support/regex.h"

namespace qbank::analysis {
namespace {

// What cannot be parsed cannot be counted exactly, but each question has one stem.
std::size_t count_lost_questions(const Source& source, std::size_t read) {
  static const RE2 kStemField(R"((?m)(?:^[ \t-]*|[{,]\s*)["']?stem["']?[ \t]*:)");
  std::size_t stems = 0;
  for (std::string_view rest(source.text()); next_match(&rest, kStemField);) ++stems;
  return std::max({stems, read, std::size_t{1}}) - read;
}

void survey_question(const Question& question, const lint::AbsoluteJudge& absolutes,
                     SurveyedQuestion& surveyed) {
  for (const Place& place : question.places) surveyed.domain_names.push_back(place.domain.value);
  surveyed.cues = score_cues(question, absolutes);
  const Review& review = question.review;
  surveyed.reviewed = review.exists();
  surveyed.changed_since_review =
      !review.revision.empty() && review.revision.value != revision_of(question);
  if (!review.date.empty()) surveyed.review_date = parse_date(review.date.value);
}

// Adds the family's published members, with their profiles, and their indexes to `added`.
void survey_family(const bank::BankQuestions& bank, const Family& family, BankSurvey& survey,
                   std::vector<std::size_t>& added) {
  std::size_t rank = 0;
  std::optional<Status> unpublished;
  for (const std::size_t i : family.members) {
    const Question& question = bank.questions[i];
    const bank::QuestionOrigin& origin = bank.origins[i];
    if (!origin.selected) continue;
    lint::ExamProfile profile = lint::exam_profile_of(question, origin.validity);
    if (question.status != Status::kPublished) {
      unpublished = unpublished.value_or(question.status);
    } else if (profile.shape.options == 0 || !origin.validity.trusts(QuestionField::kStem) ||
               question.hash.empty()) {
      ++survey.left_out.unreadable;
    } else {
      SurveyedQuestion& surveyed = survey.questions.emplace_back();
      surveyed.id = question.id();
      surveyed.family = survey.families;
      surveyed.rank = rank++;
      surveyed.profile = std::move(profile);
      added.push_back(i);
    }
  }
  if (rank > 0) {
    ++survey.families;
  } else if (unpublished) {
    ++(unpublished == Status::kDraft ? survey.left_out.drafts : survey.left_out.retired);
  }
}

}  // namespace

BankSurvey survey_bank(const bank::Workspace& workspace, const lint::RuleSet& rules) {
  BankSurvey all;
  bank::BankQuestions bank;
  const auto read = [&](const bank::BankFile& file, bank::QuestionFile& content) {
    const bool has_lost = file.named && !content.problems.empty();
    return std::pair(has_lost ? count_lost_questions(*content.source, content.questions.size()) : 0,
                     bank::take_questions(workspace, file, content));
  };
  bank::Loader(workspace).load_all(0, read, [&](auto file) {
    all.left_out.unreadable += file.first;
    bank.append(std::move(file.second));
  });
  inherit_in_families(bank.questions);
  all.translations = measure_progress(bank);

  std::vector<std::size_t> added;
  for (const Family& family : Families(bank.questions)) survey_family(bank, family, all, added);
  const lint::AbsoluteJudge absolutes(rules);
  const bool has_length = std::ranges::any_of(
      workspace.blueprints, [](const Blueprint& one) { return one.exam.questions.has_value(); });
  parallel_for(added.size(), 0, [&](std::size_t i) {
    const Question& question = bank.questions[added[i]];
    survey_question(question, absolutes, all.questions[i]);
    if (has_length) all.questions[i].sketch = lint::sketch_of(question);
  });
  std::ranges::stable_sort(all.questions, {}, &SurveyedQuestion::id);
  return all;
}

}  // namespace qbank::analysis
