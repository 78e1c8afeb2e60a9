#include "lint/excuses.h"

#include <algorithm>
#include <unordered_set>

#include "lint/claims.h"
#include "lint/response_rules.h"
#include "lint/similar/rules.h"

namespace qbank::lint {
namespace {

constexpr std::string_view kIgnoreField = "ignore/";

// Even unfinished work must be readable and keep off other questions' ids.
bool applies_to_drafts(std::string_view rule) {
  return hides_content(rule) || rule == "duplicate-id";
}

// Returns true when the question's `ignore:` covers the finding.
bool use_ignore_entry(const Record& record, const Rule& rule, RawFindings& found) {
  for (const IgnoreEntry& entry : record.ignores) {
    if (entry.rule != rule.name || rule.locked) continue;
    found.used_ignores.insert(&entry);
    return true;
  }
  return false;
}

void add_unused_ignores(RawFindings& found, const Index& index, const RuleSet& rules) {
  const Rule& unused = rules.get("unused-ignore");
  for (std::size_t i = 0; unused.enabled && i < index.records().size(); ++i) {
    const Record& record = index.records()[i];
    for (const IgnoreEntry& entry : record.ignores) {
      const Rule* rule = rules.find(entry.rule);
      if (found.used_ignores.contains(&entry) || rule == nullptr || !rule->enabled ||
          rule->locked || rule == &unused || needs_responses(*rule) ||
          record.status == Status::kRetired || record.hash.empty() ||
          (index.has_copy(record) && is_about_copies(entry.rule)) ||
          use_ignore_entry(record, unused, found)) {
        continue;
      }
      found.of_questions.push_back({i, unused.finding(entry.location, {{"rule", entry.rule}})});
      found.of_questions.back().finding.sites = {{std::string(kIgnoreField) + entry.rule}};
    }
  }
}

// Those that keep the rules from seeing a file, or all of a question whose findings count.
std::vector<const Finding*> find_unread(const RawFindings& found, const Index& index,
                                        const RuleSet& rules) {
  std::vector<const Finding*> unread;
  for (const Finding& finding : found.of_files) {
    if (hides_content(finding.rule)) unread.push_back(&finding);
  }
  for (const RecordFinding& one : found.of_questions) {
    const Record& record = index.records()[one.record];
    const Finding& finding = one.finding;
    if (hides_content(finding.rule) || (record.hash.empty() && !record.lenient &&
                                        (!finding.excusable || rules.get(finding.rule).locked))) {
      unread.push_back(&finding);
    }
  }
  return unread;
}

// Gives each finding its last severity and its question.
std::vector<Claim> claims_of(RawFindings& found, const Index& index, const RuleSet& rules) {
  std::vector<Claim> claims;
  const auto claim = [&](Finding& finding, const Record* record, const Record* original) {
    finding.excusable &= finding.severity != Severity::kNote && !rules.get(finding.rule).locked;
    if (!finding.excusable) return;
    if (finding.sites.empty()) finding.sites.push_back({"", finding.option});
    claims.push_back({&finding, record, original});
  };
  // Copies in other files use up the baseline first, so that one more copy is always reported.
  for (const bool selected : {false, true}) {
    for (RecordFinding& one : found.of_questions) {
      const Record& record = index.records()[one.record];
      Finding& finding = one.finding;
      if (record.selected != selected) continue;
      if (record.lenient && !applies_to_drafts(finding.rule)) finding.severity = Severity::kNote;
      finding.question = record.id;
      if (finding.subject.empty())
        finding.subject = is_about_copies(finding.rule) ? record.hash : record.id;
      claim(finding, &record, one.original ? &index.records()[*one.original] : nullptr);
    }
  }
  for (Finding& finding : found.of_files) claim(finding, nullptr, nullptr);
  return claims;
}

void mark_unchecked(Baseline& baseline, const RuleSet& rules, bool all_was_compared) {
  const auto is_off = [&](std::string_view name) {
    const Rule* rule = rules.find(name);
    return rule != nullptr && !rule->enabled;
  };
  for (auto& [key, entry] : baseline.entries) {
    const bool ignores_a_rule_that_is_off =
        key.rule == "unused-ignore" && key.field.starts_with(kIgnoreField) &&
        is_off(std::string_view(key.field).substr(kIgnoreField.size()));
    entry.checked = !is_off(key.rule) && !ignores_a_rule_that_is_off &&
                    (all_was_compared || key.rule != kCopiedQuestion);
  }
}

}  // namespace

void apply_excuses(RawFindings found, const Index& index, const RuleSet& rules,
                   const LintOptions& options, bool whole_bank, LintResult& result) {
  const std::vector<const Finding*> unread = find_unread(found, index, rules);
  const bool all_was_read = whole_bank && unread.empty();
  if (options.updates_baseline) {
    for (const Finding* finding : unread) result.unread.push_back(*finding);
  }
  std::erase_if(found.of_questions, [&](const RecordFinding& one) {
    const Record& record = index.records()[one.record];
    const bool pins_a_copy = index.has_copy(record) && one.finding.rule == "unpinned-id";
    return use_ignore_entry(record, rules.get(one.finding.rule), found) || pins_a_copy;
  });
  if (all_was_read) add_unused_ignores(found, index, rules);

  std::vector<Claim> claims = claims_of(found, index, rules);
  Baseline baseline = options.baseline;
  settle_claims(claims, index.records(), baseline);
  mark_unchecked(baseline, rules, result.remarks.empty());
  if (options.updates_baseline) result.excusable = baseline_of(claims);
  std::unordered_set<const Finding*> excused;
  for (const Claim& claim : claims) {
    if (claim.excused) excused.insert(claim.finding);
  }

  const auto report = [&](Finding& finding) {
    if (excused.contains(&finding)) {
      ++result.baselined;
    } else {
      result.findings.push_back(std::move(finding));
    }
  };
  result.findings.reserve(found.of_questions.size() + found.of_files.size());
  for (RecordFinding& one : found.of_questions) {
    if (index.records()[one.record].selected || one.follows_selected) report(one.finding);
  }
  for (Finding& finding : found.of_files) report(finding);
  if (all_was_read) {
    for (Finding& stale : baseline.stale_entries(rules))
      result.findings.push_back(std::move(stale));
  }
  if (options.updates_baseline) result.baseline = std::move(baseline);
}

}  // namespace qbank::lint
