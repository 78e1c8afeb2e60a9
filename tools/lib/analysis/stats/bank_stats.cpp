#include "analysis/stats/bank_stats.h"

#include <algorithm>
#include <bit>
#include <set>

namespace qbank::analysis {
namespace {

std::vector<PositionCount> count_positions(const lint::ExamGroup& group) {
  std::vector<PositionCount> positions;
  for (const lint::ExamMember& member : group.members) {
    const lint::KeyShape& shape = member.profile->shape;
    const auto options = static_cast<std::size_t>(std::popcount(shape.options));
    const OptionMask free = shape.options & ~shape.pinned;
    const double free_keys = std::popcount(shape.keys & free);
    positions.resize(std::max(positions.size(), options));
    for (std::size_t i = 0; i < options; ++i) {
      const OptionMask key = (shape.keys >> i) & 1;
      positions[i].keys += key;
      positions[i].expected += (free & option_bit(i)) != 0 ? free_keys / std::popcount(free) : key;
    }
  }
  return positions;
}

ReviewAges measure_reviews(const lint::ExamGroup& group, const BankSurvey& survey, Date date) {
  using std::chrono::sys_days;
  ReviewAges reviews;
  std::vector<int> ages;
  for (const lint::ExamMember& member : group.members) {
    const SurveyedQuestion& question = survey.questions[member.index];
    reviews.changed += question.changed_since_review ? 1 : 0;
    if (!question.review_date) {
      ++(question.reviewed ? reviews.undated : reviews.never);
      continue;
    }
    // A date that names just this month counts from its end, which is still to come.
    const auto days = (sys_days(date) - sys_days(*question.review_date)).count();
    ages.push_back(std::max(0, static_cast<int>(days)));
    std::size_t band = 0;
    while (ages.back() > kReviewAgeBands[band].most_days) ++band;
    ++reviews.by_band[band];
  }
  if (ages.empty()) return reviews;
  std::sort(ages.begin(), ages.end());
  reviews.median_days = (ages[(ages.size() - 1) / 2] + ages[ages.size() / 2]) / 2;
  reviews.oldest_days = ages.back();
  return reviews;
}

std::map<std::string, std::size_t> count_free_domains(const lint::ExamGroup& group,
                                                      const BankSurvey& survey) {
  std::map<std::string, std::size_t> counts;
  for (const lint::ExamMember& member : group.members) {
    std::set<std::string> names;
    for (const lint::ExamSeat* seat : member.seats) {
      const auto place = static_cast<std::size_t>(seat - member.profile->seats.data());
      names.insert(survey.questions[member.index].domain_names[place]);
    }
    if (names.size() > 1) names.erase("");
    for (const std::string& name : names) ++counts[name];
  }
  return counts;
}

lint::ExamGroup one_member_a_family(lint::ExamGroup group, const BankSurvey& survey) {
  std::map<std::size_t, std::size_t> lowest_rank;
  for (const lint::ExamMember& member : group.members) {
    const SurveyedQuestion& question = survey.questions[member.index];
    std::size_t& rank = lowest_rank.emplace(question.family, question.rank).first->second;
    rank = std::min(rank, question.rank);
  }
  std::erase_if(group.members, [&](const lint::ExamMember& member) {
    const SurveyedQuestion& question = survey.questions[member.index];
    return question.rank != lowest_rank.at(question.family);
  });
  return group;
}

ExamStats measure_exam(const lint::ExamGroup& all_languages, const BankSurvey& survey,
                       const lint::RuleSet& rules, Date date) {
  const lint::ExamGroup group = one_member_a_family(all_languages, survey);
  ExamStats stats;
  stats.code = group.code;
  stats.questions = group.members.size();
  if (group.blueprint != nullptr) {
    stats.exam = &group.blueprint->exam;
    stats.coverage = lint::measure_coverage(group, rules.get("blueprint-coverage"));
    stats.supplies = measure_supply(all_languages, stats.coverage->language, survey);
  } else {
    stats.free_domains = count_free_domains(group, survey);
  }
  stats.positions = count_positions(group);
  const std::vector<lint::KeyShape> shapes = lint::independent_shapes(group);
  stats.position_bias = lint::find_position_bias(shapes, rules.get("key-position-bias"));
  stats.length_bias = lint::find_length_bias(shapes, rules.get("key-length-bias"));
  std::vector<GuessedQuestion> guessed;
  guessed.reserve(group.members.size());
  for (const lint::ExamMember& member : group.members) {
    guessed.push_back({member.profile->shape, survey.questions[member.index].cues});
  }
  stats.guessing = measure_guessability(guessed);
  stats.reviews = measure_reviews(group, survey, date);
  return stats;
}

}  // namespace

BankStats measure_bank(const bank::Workspace& workspace, const lint::RuleSet& rules) {
  const BankSurvey survey = survey_bank(workspace, rules);
  BankStats stats{today(), survey.families, survey.left_out, {}, {}, survey.translations};
  std::set<const Blueprint*> named;
  for (const bank::BankFile& file : workspace.blueprint_files) {
    if (file.named) named.insert(file.blueprint);
    if (!file.blueprint->problems.empty()) stats.faulty_blueprints.push_back(file.path);
  }
  std::vector<const lint::ExamProfile*> profiles;
  profiles.reserve(survey.questions.size());
  for (const SurveyedQuestion& question : survey.questions) profiles.push_back(&question.profile);
  for (const lint::ExamGroup& group : lint::group_by_exam(profiles, workspace.blueprints)) {
    if (group.members.empty() && !named.contains(group.blueprint)) continue;
    stats.exams.push_back(measure_exam(group, survey, rules, stats.date));
  }
  return stats;
}

}  // namespace qbank::analysis
