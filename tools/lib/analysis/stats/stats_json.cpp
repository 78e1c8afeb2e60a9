#include <nlohmann/json.hpp>

#include <cmath>
#include <span>

#include "analysis/stats/stats_report.h"
#include "support/json.h"
#include "support/position_letter.h"

namespace qbank::analysis {
namespace {

// Later digits would differ between machines.
double json_rounded(double value) { return std::round(value * 1e4) / 1e4; }
double json_percent(double fraction) { return json_rounded(100 * fraction); }

template <typename Value>
Json value_or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json domain_json(const ExamStats& stats, std::size_t index) {
  const lint::DomainTally& tally = stats.coverage->domains[index];
  const std::string_view far = tally.fit == lint::DomainFit::kTooFew ? "too-few" : "too-many";
  Json json{{"id", tally.domain->id},
            {"title", tally.domain->title},
            {"questions", tally.questions},
            {"share", json_percent(stats.coverage->share(tally))},
            {"weight", value_or_null(tally.domain->weight)},
            {"fit", tally.fit == lint::DomainFit::kClose ? "close" : far},
            {"write", tally.to_write}};
  if (const ExamSupply* supply = stats.supply(); supply != nullptr && !supply->quotas.empty()) {
    json["per_exam"] = supply->quotas[index];
    json["write_for_next_exam"] = supply->to_write[index];
  }
  json["objectives"] = Json::array();
  for (std::size_t i = 0; i < tally.by_objective.size(); ++i) {
    const Topic& topic = tally.domain->objectives[i];
    json["objectives"].push_back(
        {{"id", topic.id}, {"title", topic.title}, {"questions", tally.by_objective[i]}});
  }
  return json;
}

void add_coverage_json(Json& json, const ExamStats& stats) {
  Json domains = Json::array();
  std::size_t unplaced = stats.coverage ? stats.coverage->unplaced : 0;
  for (std::size_t i = 0; stats.coverage && i < stats.coverage->domains.size(); ++i) {
    domains.push_back(domain_json(stats, i));
  }
  for (const auto& [name, count] : stats.free_domains) {
    if (name.empty()) {
      unplaced = count;
      continue;
    }
    const double share = static_cast<double>(count) / static_cast<double>(stats.questions);
    domains.push_back({{"id", name}, {"questions", count}, {"share", json_percent(share)}});
  }
  json["domains"] = std::move(domains);
  json["without_domain"] = unplaced;
  const ExamSupply* usual = stats.supply();
  json["language"] = stats.coverage ? Json(stats.coverage->language) : Json();
  json["exams_supported"] = usual != nullptr ? Json(usual->exams) : Json();
  json["write_for_next_exam"] = usual != nullptr ? Json(usual->missing) : Json();
  json["languages"] = Json::array();
  for (const ExamSupply& supply : stats.supplies) {
    json["languages"].push_back({{"language", supply.language},
                                 {"questions", supply.questions},
                                 {"exams_supported", supply.exams},
                                 {"write_for_next_exam", supply.missing}});
  }
}

Json bias_json(const std::optional<lint::KeyBias>& bias) {
  if (!bias) return nullptr;
  return {{"option", bias->option},
          {"questions", bias->tally.trials},
          {"keys", bias->tally.hits},
          {"expected", json_rounded(bias->tally.expected)},
          {"p", bias->p}};
}

Json guessing_json(const ExamStats& stats) {
  const Guessability& guessing = stats.guessing;
  if (guessing.strategies.empty()) return nullptr;
  Json json{{"chance", json_percent(guessing.chance)},
            {"pass", stats.exam != nullptr ? value_or_null(stats.exam->pass) : Json()}};
  for (const BlindScore& one : guessing.strategies) {
    Json strategy{{"name", one.name}};
    if (!one.position.empty()) strategy["position"] = one.position;
    strategy.update({{"score", json_percent(one.score)},
                     {"low", json_percent(one.low)},
                     {"high", json_percent(one.high)},
                     {"beats_chance", guessing.beats_chance(one)}});
    json["strategies"].push_back(std::move(strategy));
  }
  return json;
}

Json reviews_json(const ReviewAges& reviews) {
  Json json;
  for (std::size_t i = 0; i < kReviewAgeBands.size(); ++i) {
    json[std::string(kReviewAgeBands[i].name)] = reviews.by_band[i];
  }
  json.update({{"undated", reviews.undated},
               {"never", reviews.never},
               {"changed", reviews.changed},
               {"median_days", value_or_null(reviews.median_days)},
               {"oldest_days", value_or_null(reviews.oldest_days)}});
  return json;
}

Json exam_stats_json(const ExamStats& stats) {
  Json json{{"code", stats.code.empty() ? Json() : Json(stats.code)},
            {"title", stats.exam != nullptr ? Json(stats.exam->title) : Json()},
            {"questions", stats.questions}};
  add_coverage_json(json, stats);
  json["key_positions"] = Json::array();
  for (std::size_t i = 0; i < stats.positions.size(); ++i) {
    json["key_positions"].push_back({{"position", position_letter(i)},
                                     {"keys", stats.positions[i].keys},
                                     {"expected", json_rounded(stats.positions[i].expected)}});
  }
  json["position_bias"] = bias_json(stats.position_bias);
  json["length_bias"] = bias_json(stats.length_bias);
  json["guessability"] = guessing_json(stats);
  json["reviews"] = reviews_json(stats.reviews);
  return json;
}

Json progress_json(const LanguageProgress& progress) {
  Json json{{"language", progress.language}, {"originals", progress.entries.size()}};
  for (const TranslationStateName& state : kTranslationStates) {
    json[std::string(state.name)] = progress.count(state.state);
  }
  Json& which = json["which"];
  for (const TranslationStateName& state : std::span(kTranslationStates).subspan(1)) {
    Json& list = which[std::string(state.name)] = Json::array();
    for (const TranslationEntry& entry : progress.entries) {
      if (entry.state != state.state) continue;
      list.push_back(
          {{"of", entry.of}, {"path", entry.location.path}, {"line", entry.location.begin.line}});
    }
  }
  return json;
}

}  // namespace

std::string stats_as_json(const BankStats& stats, bool /*color*/) {
  Json json{{"schema_version", 1},
            {"date", format_date(stats.date)},
            {"questions", stats.questions},
            {"drafts", stats.left_out.drafts},
            {"retired", stats.left_out.retired},
            {"unreadable", stats.left_out.unreadable},
            {"faulty_blueprints", stats.faulty_blueprints},
            {"exams", Json::array()}};
  for (const ExamStats& exam : stats.exams) json["exams"].push_back(exam_stats_json(exam));
  for (const LanguageProgress& progress : stats.translations) {
    json["translations"].push_back(progress_json(progress));
  }
  return dump_json(json, 1) + '\n';
}

}  // namespace qbank::analysis
