#include "analysis/stats/stats_page.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "support/figures.h"
#include "support/position_letter.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

double fraction_of(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

ChartRow count_row(PageText label, std::size_t count, std::size_t whole) {
  const double share = fraction_of(count, whole);
  return {std::move(label), {std::to_string(count), whole_percent(share)}, share};
}

void fit_scale(PageChart& chart) {
  double longest = 0.01;
  for (const ChartRow& row : chart.rows)
    longest = std::max({longest, row.bar, row.mark.value_or(0)});
  chart.scale = std::min(1.0, longest * 1.15);
}

// "LEAD write 3 more in a, write 1 more in b."; nothing when there is nothing to write.
void add_writing_advice(PageChart& chart, const std::string& lead,
                        const lint::ExamCoverage& coverage,
                        const std::vector<std::size_t>& counts) {
  PageText text;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] == 0) continue;
    text.push_back(fmt::format("{} write {} more in ", text.empty() ? lead : ";", counts[i]));
    text.push_back(coverage.domains[i].domain->id);
  }
  if (text.empty()) return;
  text.emplace_back(".");
  chart.notes.push_back(std::move(text));
}

void add_supply_notes(PageChart& chart, const ExamStats& stats) {
  if (stats.supplies.empty()) {
    chart.notes.push_back({"Give the blueprint 'questions' to see how many exams the bank fills."});
    return;
  }
  const ExamSupply& supply = stats.supplies[0];
  const std::string lead = supply.exams == 0 ? "For one full exam," : "For one more exam,";
  add_writing_advice(chart, lead, *stats.coverage, supply.to_write);
  if (supply.to_write.empty()) {
    chart.notes.push_back({fmt::format("{} write {} more in any domain.", lead, supply.missing)});
  }
  for (const ExamSupply& other : std::span(stats.supplies).subspan(1)) {
    chart.notes.push_back({"In ", other.language,
                           fmt::format(", the bank fills {} with {}.", counted(other.exams, "exam"),
                                       counted(other.questions, "question"))});
  }
}

void add_objective_note(PageChart& chart, const lint::DomainTally& tally) {
  PageText text{"Objectives of ", tally.domain->id};
  for (std::size_t i = 0; i < tally.by_objective.size(); ++i) {
    if (tally.by_objective[i] > 0) continue;
    text.emplace_back(text.size() == 2 ? " with no question: " : ", ");
    text.push_back(tally.domain->objectives[i].id);
  }
  text.emplace_back(".");
  if (text.size() > 3) chart.notes.push_back(std::move(text));
}

PageChart coverage_chart(const ExamStats& stats) {
  const lint::ExamCoverage& coverage = *stats.coverage;
  PageChart chart{"Coverage", {"Domain", "Count", "Share"}};
  std::vector<std::size_t> to_write;
  for (const lint::DomainTally& tally : coverage.domains) {
    ChartRow row = count_row({"", tally.domain->id}, tally.questions, coverage.placed);
    row.mark = tally.weight;
    if (tally.weight) row.cells.push_back(whole_percent(*tally.weight));
    if (tally.fit != lint::DomainFit::kClose) {
      row.alert = tally.fit == lint::DomainFit::kTooFew ? "too few" : "too many";
    }
    chart.rows.push_back(std::move(row));
    to_write.push_back(tally.to_write);
  }
  const bool weighted = !chart.rows.empty() && chart.rows[0].mark;
  if (weighted) {
    chart.headings.emplace_back("Weight");
    chart.mark_name = "weight";
  }
  if (coverage.in_other_languages > 0) {
    chart.notes.push_back(
        {"An exam is in one language. These counts are for ", coverage.language,
         ", which leaves out " + counted(coverage.in_other_languages, "question") + "."});
  }
  if (coverage.copies > 0) {
    chart.notes.push_back({"Not counted: " + counted(coverage.copies, "repeated question") + "."});
  }
  add_writing_advice(chart, weighted ? "To match the weights," : "To cover every domain,", coverage,
                     to_write);
  add_supply_notes(chart, stats);
  for (const lint::DomainTally& tally : coverage.domains) add_objective_note(chart, tally);
  if (coverage.unplaced > 0) {
    chart.notes.push_back({fmt::format("In no domain of the blueprint: {}.",
                                       counted(coverage.unplaced, "question"))});
  }
  fit_scale(chart);
  return chart;
}

PageChart free_domain_chart(const ExamStats& stats) {
  PageChart chart{"Coverage", {"Domain", "Count", "Share"}};
  for (const auto& [name, count] : stats.free_domains) {
    if (name.empty() && stats.free_domains.size() == 1) break;
    chart.rows.push_back(count_row({name.empty() ? "(none)" : "", name}, count, stats.questions));
  }
  chart.notes.push_back({"There is no blueprint to compare with."});
  fit_scale(chart);
  return chart;
}

PageChart position_chart(const ExamStats& stats) {
  PageChart chart{"Key positions", {"Position", "Keys", "Share", "Even"}, "even share"};
  const std::optional<lint::KeyBias>& bias = stats.position_bias;
  std::size_t keys = 0;
  for (const PositionCount& position : stats.positions) keys += position.keys;
  for (std::size_t i = 0; i < stats.positions.size(); ++i) {
    ChartRow row = count_row({position_letter(i)}, stats.positions[i].keys, keys);
    row.mark = stats.positions[i].expected / static_cast<double>(keys);
    row.cells.push_back(whole_percent(*row.mark));
    if (bias && bias->option == row.label[0])
      row.alert = bias->is_excess() ? "too many" : "too few";
    chart.rows.push_back(std::move(row));
  }
  if (bias) {
    chart.notes.push_back({fmt::format("The key is option {} {}. Run qbank balance.", bias->option,
                                       lint::describe_evidence(*bias))});
  }
  fit_scale(chart);
  return chart;
}

PageChart guessing_chart(const ExamStats& stats) {
  const Guessability& guessing = stats.guessing;
  PageChart chart{"Guessability", {"Strategy", "Score", "95% interval"}, "chance"};
  std::string scene = "Knowing nothing, a candidate scores " + whole_percent(guessing.chance);
  scene += " by chance";
  if (stats.exam != nullptr && stats.exam->pass) {
    chart.pass = *stats.exam->pass / 100;
    scene += fmt::format("; the pass mark is {:g}%", *stats.exam->pass);
  }
  for (const BlindScore& one : guessing.strategies) {
    const std::string range =
        fmt::format("{}–{}", rounded_percent(one.low), whole_percent(one.high));
    ChartRow row{{one.label}, {whole_percent(one.score), range}, one.score, guessing.chance};
    row.range = {one.low, one.high};
    if (guessing.beats_chance(one)) {
      row.alert = chart.pass && one.score >= *chart.pass ? "passes" : "beats chance";
    }
    chart.rows.push_back(std::move(row));
  }
  chart.notes.push_back({fmt::format(
      "{}. {} is the best of {} positions, so its interval is widened to allow for luck.", scene,
      guessing.strategies[0].position, stats.positions.size())});
  if (const std::optional<lint::KeyBias>& bias = stats.length_bias) {
    chart.notes.push_back({fmt::format("The key is the {} option {}.", bias->option,
                                       lint::describe_evidence(*bias))});
  }
  return chart;
}

PageChart review_chart(const ExamStats& stats) {
  const ReviewAges& reviews = stats.reviews;
  PageChart chart{"Review age", {"Reviewed", "Count", "Share"}};
  if (reviews.never == stats.questions) {
    chart.notes.push_back({"No question has a review; qbank review records one."});
    return chart;
  }
  const auto add = [&](std::string_view label, std::size_t count) {
    chart.rows.push_back(count_row({std::string(label)}, count, stats.questions));
  };
  for (std::size_t i = 0; i < kReviewAgeBands.size(); ++i) {
    add(kReviewAgeBands[i].label, reviews.by_band[i]);
  }
  if (reviews.undated > 0) add("Without a date", reviews.undated);
  add("Never", reviews.never);
  if (reviews.median_days) {
    const auto days = [](int count) { return counted(static_cast<std::size_t>(count), "day"); };
    chart.notes.push_back({fmt::format("The median review is {} old, and the oldest {}.",
                                       days(*reviews.median_days), days(*reviews.oldest_days))});
  }
  if (reviews.changed > 0) {
    chart.notes.push_back(
        {"Changed since the review: " + counted(reviews.changed, "question") + "."});
  }
  return chart;
}

PageSection exam_page(const ExamStats& stats) {
  PageSection page;
  page.title = {stats.code.empty() ? "Questions without an exam" : "", stats.code};
  if (stats.exam != nullptr) page.title.insert(page.title.end(), {": ", stats.exam->title});
  page.figures.push_back(
      {std::to_string(stats.questions), stats.questions == 1 ? "question" : "questions"});
  if (const ExamSupply* supply = stats.supply()) {
    page.figures.push_back({std::to_string(supply->exams),
                            fmt::format("non-overlapping exam{} of {:g}",
                                        supply->exams == 1 ? "" : "s", *stats.exam->questions)});
  }
  page.charts.push_back(stats.coverage ? coverage_chart(stats) : free_domain_chart(stats));
  if (stats.questions == 0) return page;
  page.figures.push_back(
      {whole_percent(1 - fraction_of(stats.reviews.never, stats.questions)), "reviewed"});
  page.charts.insert(page.charts.end(),
                     {guessing_chart(stats), position_chart(stats), review_chart(stats)});
  return page;
}

// "Stale in es: a.yaml:3, b.yaml:3." A missing one is named by the id that `qbank new` takes.
void add_progress_note(PageChart& chart, const LanguageProgress& progress,
                       const TranslationStateName& state, std::size_t most_named) {
  PageText text{std::string(state.label) + " in ", progress.language};
  std::size_t count = 0;
  for (const TranslationEntry& entry : progress.entries) {
    if (entry.state != state.state || ++count > most_named) continue;
    const std::string place = file_and_line(entry.location);
    text.emplace_back(count == 1 ? ": " : ", ");
    text.push_back(entry.state == TranslationState::kMissing ? entry.of + " (" + place + ')'
                                                             : place);
  }
  text.push_back(count <= most_named ? "."
                                     : fmt::format(" and {} more, which the other formats list.",
                                                   count - most_named));
  if (count > 0) chart.notes.push_back(std::move(text));
}

PageSection translations_page(const std::vector<LanguageProgress>& languages,
                              std::size_t most_named) {
  PageChart chart{"By language", {"Language"}};
  for (const LanguageProgress& progress : languages) {
    const double share =
        fraction_of(progress.count(TranslationState::kTranslated), progress.entries.size());
    chart.rows.push_back({{"", progress.language}, {}, share});
    for (const TranslationStateName& state : std::span(kTranslationStates).subspan(1)) {
      add_progress_note(chart, progress, state, most_named);
    }
  }
  for (const TranslationStateName& state : kTranslationStates) {
    const auto has_some = [&](const LanguageProgress& one) { return one.count(state.state) > 0; };
    // A sound bank has none, and a terminal has little room.
    if (state.state == TranslationState::kMismatched && std::ranges::none_of(languages, has_some)) {
      continue;
    }
    chart.headings.emplace_back(state.label);
    for (std::size_t i = 0; i < languages.size(); ++i) {
      chart.rows[i].cells.push_back(std::to_string(languages[i].count(state.state)));
    }
  }
  return {{"Translations", ""},
          {{std::to_string(languages.size()), languages.size() == 1 ? "language" : "languages"}},
          {std::move(chart)}};
}

}  // namespace

StatsPage lay_out_stats(const BankStats& stats, std::size_t most_named) {
  StatsPage page;
  const LeftOut& left_out = stats.left_out;
  std::vector<std::string> others;
  if (left_out.drafts > 0) others.push_back(counted(left_out.drafts, "draft"));
  if (left_out.retired > 0) others.push_back(fmt::format("{} retired", left_out.retired));
  page.summary.push_back({fmt::format(
      "{} on {}{}.", counted(stats.questions, "published question"), format_date(stats.date),
      others.empty() ? "" : ", leaving out " + join_words(others, "and"))});
  if (!stats.translations.empty()) {
    page.summary.push_back({"A question and its translations count once."});
  }
  if (left_out.unreadable > 0) {
    page.summary.push_back(
        {counted(left_out.unreadable, "question") + " could not be read; qlint says why."});
  }
  for (const std::string& path : stats.faulty_blueprints) {
    page.summary.push_back({"The blueprint ", path, " has errors; qlint lists them."});
  }
  for (const ExamStats& exam : stats.exams) page.sections.push_back(exam_page(exam));
  if (!stats.translations.empty()) {
    page.sections.push_back(translations_page(stats.translations, most_named));
  }
  return page;
}

std::string join_page_text(const PageText& text, std::string (*safe)(std::string_view)) {
  constexpr std::size_t kLongestName = 200;
  std::string joined;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!text[i].empty()) joined += i % 2 == 0 ? text[i] : safe(shorten(text[i], kLongestName));
  }
  return joined;
}

}  // namespace qbank::analysis
