#include "analysis/exam/exam_form.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "analysis/exam/dealing.h"
#include "analysis/exam/option_order.h"
#include "analysis/exam/reordering.h"
#include "lint/exams/key_bias.h"
#include "support/ascii.h"
#include "support/error.h"
#include "support/position_letter.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

std::string describe_form(const ExamForm& form) {
  std::map<std::string, std::size_t> levels;
  std::vector<std::size_t> keys;
  for (const Question& question : form.questions) {
    ++levels[question.difficulty.empty() ? "unrated" : question.difficulty];
    keys.resize(std::max(keys.size(), question.options.size()));
    for (std::size_t i = 0; i < question.options.size(); ++i) {
      keys[i] += question.options[i].correct ? 1 : 0;
    }
  }
  std::string line =
      fmt::format("form {}: {}", form.name, counted(form.questions.size(), "question"));
  for (const char* level : {"easy", "medium", "hard", "unrated"}) {
    if (levels.contains(level)) line += fmt::format(", {} {}", levels[level], level);
  }
  line += "; keys";
  for (std::size_t i = 0; i < keys.size(); ++i) {
    line += fmt::format("{} {} {}", i == 0 ? "" : ",", position_letter(i), keys[i]);
  }
  return line;
}

std::size_t most_in_common(const std::vector<ExamForm>& forms) {
  std::map<std::string_view, std::vector<std::size_t>> forms_of;
  std::vector<std::size_t> shared;
  std::size_t most = 0;
  for (std::size_t form = 0; form < forms.size(); ++form) {
    shared.assign(form, 0);
    for (const Question& question : forms[form].questions) {
      std::vector<std::size_t>& holders = forms_of[question.id()];
      for (const std::size_t other : holders) most = std::max(most, ++shared[other]);
      holders.push_back(form);
    }
  }
  return most;
}

// Such as "3 more in stars".
std::vector<std::string> wanted_for_no_overlap(const ExamPool& pool, std::size_t forms) {
  const std::vector<std::size_t> lacks = lack_for_no_overlap(pool, forms);
  std::vector<std::string> wanted;
  for (std::size_t i = 0; i < pool.quotas.size(); ++i) {
    const Quota& quota = pool.quotas[i];
    const std::size_t lack = lacks[i];
    if (lack == 0) continue;
    wanted.push_back(
        fmt::format("{} more{}{}", lack, quota.domain.empty() ? "" : " in ", quota.domain));
  }
  return wanted;
}

std::size_t most_keys_alike(const std::vector<ExamForm>& forms) {
  std::vector<std::vector<OptionMask>> keys;
  std::size_t most = 0;
  for (const ExamForm& form : forms) {
    std::vector<OptionMask> own(form.questions.size());
    std::ranges::transform(form.questions, own.begin(), &Question::key_mask);
    for (const std::vector<OptionMask>& other : keys) {
      most = std::max(most, std::inner_product(own.begin(), own.end(), other.begin(),
                                               std::size_t{0}, std::plus(), std::equal_to()));
    }
    keys.push_back(std::move(own));
  }
  return most;
}

DealtForms entries_of_forms(const ExamPool& pool, const FormPlan& plan, SeededRandom& random) {
  DealtForms dealt(1, std::vector<std::size_t>(pool.entries.size()));
  if (plan.takes_all) {
    std::iota(dealt[0].begin(), dealt[0].end(), 0);
  } else {
    const std::size_t drawn = plan.same_questions ? 1 : plan.count;
    dealt = deal_forms(pool, select_from_pool(pool, drawn, drawn), drawn, random);
  }
  dealt.resize(plan.count, std::vector(dealt[0]));
  return dealt;
}

}  // namespace

void require_full_form(const ExamPool& pool, std::string_view exam) {
  const PoolSelection selection = select_from_pool(pool, 1, 1);
  std::string lacks;
  std::size_t length = 0;
  for (std::size_t i = 0; i < pool.quotas.size(); ++i) {
    const Quota& quota = pool.quotas[i];
    const std::size_t usable = selection[i].size();
    length += quota.questions;
    if (usable == quota.questions) continue;
    lacks += fmt::format("\n  {} lacks {}: it needs {} and has {}",
                         quota.domain.empty() ? "the exam" : printable(quota.domain),
                         counted(quota.questions - usable, "question"), quota.questions, usable);
    const auto serves = [&](const PoolEntry& entry) { return is_one_of(i, entry.quotas); };
    const auto all =
        static_cast<std::size_t>(std::count_if(pool.entries.begin(), pool.entries.end(), serves));
    if (all > usable) {
      lacks += fmt::format(", besides {} that would repeat or nearly repeat one on the form",
                           all - usable);
    }
  }
  if (lacks.empty()) return;
  throw Error(
      fmt::format("{} has too few published questions for a form of {}{}\n"
                  "  help: write or publish these, or ask for a shorter form with --questions",
                  printable(exam), length, lacks));
}

std::vector<ExamForm> assemble_forms(const ExamPool& pool, const FormPlan& plan,
                                     const lint::RuleSet& rules, SeededRandom& random) {
  const lint::OrderJudge judge(rules);
  std::map<std::string_view, std::size_t> ranks;
  for (const std::string& id : plan.written) ranks.emplace(id, ranks.size());
  const auto rank = [&](std::size_t entry) { return ranks.at(pool.entries[entry].question->id()); };
  std::vector<ExamForm> forms;
  for (auto& entries : entries_of_forms(pool, plan, random)) {
    const bool is_as_written = plan.first_as_written && forms.empty();
    random.shuffle(entries);
    if (is_as_written || plan.keeps_order) std::ranges::sort(entries, {}, rank);
    ExamForm form{position_letter(forms.size()), {}, plan.seed};
    for (const std::size_t entry : entries) form.questions.push_back(*pool.entries[entry].question);
    if (!is_as_written) order_options(form.questions, judge, random);
    if (plan.shares_all() && !forms.empty()) {
      set_apart(form.questions, forms, plan.keeps_order, random);
    }
    forms.push_back(std::move(form));
  }
  return forms;
}

bank::FormManifest manifest_of(const ExamForm& form, const std::string& exam) {
  bank::FormManifest manifest{form.name, exam, form.seed, {}};
  for (const Question& question : form.questions) {
    manifest.questions.push_back({question.id(), question.hash, {}});
    for (const Option& option : question.options) {
      manifest.questions.back().options.push_back(option.id);
    }
  }
  return manifest;
}

std::vector<std::string> describe_forms(const ExamPool& pool, const FormPlan& plan,
                                        const std::vector<ExamForm>& forms) {
  std::vector<std::string> lines;
  lines.reserve(forms.size() + 1);
  for (const ExamForm& form : forms) lines.push_back(describe_form(form));
  if (plan.shares_all() && forms.size() > 1) {
    const std::size_t alike = most_keys_alike(forms);
    lines.push_back("the forms have the same questions, and " +
                    (alike == 0 ? "no number has the same key on two of them"
                                : fmt::format("two keys agree at up to {} of the {} numbers", alike,
                                              forms[0].questions.size())));
  } else if (const std::size_t most = most_in_common(forms); most > 0) {
    lines.push_back(fmt::format("two forms share up to {}; to share none, the bank needs {}",
                                counted(most, "question"),
                                join_words(wanted_for_no_overlap(pool, forms.size()), "and")));
  } else if (forms.size() > 1) {
    lines.emplace_back("the forms share no question");
  }
  return lines;
}

}  // namespace qbank::analysis
