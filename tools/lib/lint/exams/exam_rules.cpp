#include "lint/exams/exam_rules.h"

#include <fmt/format.h>

#include <algorithm>

#include "lint/exams/exam_coverage.h"
#include "lint/exams/key_bias.h"
#include "lint/rules/translations.h"
#include "support/figures.h"
#include "support/wording.h"

namespace qbank::lint {
namespace {

struct ExamCheck {
  const ExamGroup& exam;
  const std::vector<Record>& records;
  RawFindings& found;
  std::string language = {};  // When the counts are of one among several.

  // The baseline knows a finding by its exam and topic, which outlast any count or question.
  void report(const Rule& rule, const Location& location, Values values, std::string_view wording,
              std::string topic = {}) const {
    const std::string name =
        exam.code.empty() ? "the questions without an exam" : shorten(exam.code);
    values.emplace_back("exam", language.empty() ? name : "the " + language + " part of " + name);
    Finding& finding = found.of_files.emplace_back(rule.finding(location, values, wording));
    finding.subject = exam_subject(exam.code);
    finding.option = std::move(topic);
  }

  void report_bias(const Rule& rule, const KeyBias& bias, std::string_view wording) const {
    const Record& first = records[exam.members[0].index];
    for (const IgnoreEntry& entry : first.ignores) {
      if (exam.blueprint != nullptr || entry.rule != rule.name) continue;
      found.used_ignores.insert(&entry);
      return;
    }
    report(rule, exam.blueprint != nullptr ? exam.blueprint->location : first.stem,
           {{"option", bias.option}, {"evidence", describe_evidence(bias)}}, wording);
  }
};

void check_key_bias(const ExamCheck& check, const Rule& position, const Rule& length) {
  const std::vector<KeyShape> shapes = independent_shapes(check.exam);
  if (const auto bias = position.enabled ? find_position_bias(shapes, position) : std::nullopt) {
    check.report_bias(position, *bias, bias->is_excess() ? "" : "rare");
  }
  if (const auto bias = length.enabled ? find_length_bias(shapes, length) : std::nullopt) {
    check.report_bias(length, *bias, bias->option == "longest" ? "" : "shortest");
  }
}

std::string_view wording_of_fit(const DomainTally& tally) {
  if (!tally.weight) return "empty";
  return tally.fit == DomainFit::kTooMany ? "too-many" : "";
}

void check_coverage(ExamCheck check, const Rule& rule) {
  const ExamCoverage coverage = measure_coverage(check.exam, rule);
  if (coverage.in_other_languages > 0) check.language = shorten(coverage.language);
  for (std::size_t d = 0; d < coverage.domains.size(); ++d) {
    const DomainTally& tally = coverage.domains[d];
    const Domain& domain = *tally.domain;
    const std::vector<Location>& locations = check.exam.blueprint->topic_locations[d];
    if (tally.fit != DomainFit::kClose) {
      check.report(rule, locations[0],
                   {{"domain", quote(domain.id)},
                    {"count", std::to_string(tally.questions)},
                    {"total", counted(coverage.placed, "question")},
                    {"share", whole_percent(coverage.share(tally))},
                    {"weight", fmt::format("{:g}%", domain.weight.value_or(0))},
                    {"more", std::to_string(tally.to_write)}},
                   wording_of_fit(tally), domain.id);
    }
    for (std::size_t o = 0; o < domain.objectives.size(); ++o) {
      if (tally.by_objective[o] > 0) continue;
      const std::string& id = domain.objectives[o].id;
      check.report(rule, locations[o + 1], {{"domain", quote(domain.id)}, {"objective", quote(id)}},
                   "objective", domain.id + '/' + id);
    }
  }
}

// A family counts once, so a translation counts only in an exam of its own.
bool counts_by_itself(const Record& record, const Record* original) {
  if (!record.translation) return true;
  const auto is_shared = [&](const ExamSeat& seat) { return seat.exam == record.exam; };
  return original != nullptr && !record.exam.empty() &&
         std::ranges::none_of(original->profile.seats, is_shared);
}

bool is_blueprint_named(const bank::Workspace& workspace, const Blueprint* blueprint) {
  return std::any_of(
      workspace.blueprint_files.begin(), workspace.blueprint_files.end(),
      [&](const bank::BankFile& file) { return file.named && file.blueprint == blueprint; });
}

}  // namespace

RawFindings check_exams(const std::vector<Record>& records, const bank::Workspace& workspace,
                        const RuleSet& rules) {
  const Rule& position = rules.get("key-position-bias");
  const Rule& length = rules.get("key-length-bias");
  const Rule& coverage = rules.get("blueprint-coverage");
  if (!position.enabled && !length.enabled && !coverage.enabled) return {};
  RawFindings found;
  std::vector<const ExamProfile*> profiles;
  profiles.reserve(records.size());
  const ExamProfile nowhere;
  const std::vector<const Record*> originals = originals_of(records);
  for (std::size_t i = 0; i < records.size(); ++i) {
    profiles.push_back(counts_by_itself(records[i], originals[i]) ? &records[i].profile : &nowhere);
  }

  const auto is_selected = [&](const ExamMember& member) { return records[member.index].selected; };
  // Without a bank, the files given may be any part of what their blueprint describes.
  const bool sees_whole_bank = !workspace.root.empty() && workspace.is_whole();
  for (const ExamGroup& exam : group_by_exam(profiles, workspace.blueprints)) {
    if (!std::all_of(exam.members.begin(), exam.members.end(), is_selected)) continue;
    const ExamCheck check{exam, records, found};
    check_key_bias(check, position, length);
    if (coverage.enabled && exam.blueprint != nullptr && exam.blueprint->problems.empty() &&
        (sees_whole_bank || is_blueprint_named(workspace, exam.blueprint))) {
      check_coverage(check, coverage);
    }
  }
  return found;
}

}  // namespace qbank::lint
