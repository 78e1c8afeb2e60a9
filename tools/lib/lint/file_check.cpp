#include "lint/file_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "lint/keys/checks.h"
#include "lint/sites.h"

namespace qbank::lint {
namespace {

std::string_view rule_of(Problem::Kind kind) {
  if (kind == Problem::Kind::kSyntax) return "syntax";
  if (kind == Problem::Kind::kLimit) return "limit";
  return kind == Problem::Kind::kSchema ? "schema" : "lost-text";
}

std::vector<const Rule*> rules_of(const std::vector<ActiveCheck>& checks) {
  std::vector<const Rule*> rules;
  rules.reserve(checks.size());
  for (const ActiveCheck& active : checks) rules.push_back(active.rule);
  return rules;
}

// When YAML dropped part of a text, whatever else is wrong with that text follows from it.
// If that includes what no baseline may hold, such as a blank option, none may hold the cause.
void drop_effects_of_lost_text(std::vector<Fault>& faults, const RuleSet& rules) {
  std::set<std::size_t> cut_values;
  for (const Fault& fault : faults) {
    if (fault.finding.rule == "lost-text" && fault.value) cut_values.insert(*fault.value);
  }
  std::set<std::size_t> ruined_values;
  std::erase_if(faults, [&](const Fault& fault) {
    if (fault.finding.rule == "lost-text" || !fault.value || !cut_values.contains(*fault.value)) {
      return false;
    }
    if (rules.get(fault.finding.rule).locked) ruined_values.insert(*fault.value);
    return true;
  });
  for (Fault& fault : faults) {
    if (fault.value && ruined_values.contains(*fault.value)) fault.finding.excusable = false;
  }
}

// After a syntax error without a sure cure, even where the other texts end is a guess.
void withhold_fixes_if_unreadable(const std::vector<Problem>& problems, FileResult& found) {
  const auto has_no_cure = [](const Problem& p) { return !p.fix; };
  if (std::none_of(problems.begin(), problems.end(), has_no_cure)) return;
  for (RecordFinding& one : found.of_questions) one.finding.fix.reset();
  for (Finding& finding : found.of_file) finding.fix.reset();
}

std::string state_of(const Image& image) {
  return fmt::format("{} {} {}\n{}", static_cast<int>(image.fault), image.key(), image.file,
                     image.detail);
}

}  // namespace

std::optional<Finding> finding_of(const Problem& problem, const Source& source,
                                  const RuleSet& rules) {
  const Rule& rule = rules.get(rule_of(problem.kind));
  if (!rule.enabled) return std::nullopt;
  Finding finding = rule.finding(source.locate(problem.span),
                                 {{"fault", problem.message}, {"advice", problem.help}});
  finding.fix = problem.fix;
  if (problem.related) {
    finding.related.push_back({source.locate(*problem.related), problem.related_message});
  }
  return finding;
}

bool is_selected(const bank::Workspace& workspace, const bank::BankFile& file,
                 const FileResult& result) {
  return file.named || std::ranges::any_of(result.records, [&](const Record& record) {
           return workspace.selects(file, record.dependencies);
         });
}

bool still_serves(const FileResult& result, const bank::Workspace& workspace,
                  const bank::BankFile& file, const bank::Loader& loader) {
  const auto is_unchanged = [&](const SeenImage& seen) {
    return state_of(*loader.find_image(file, seen.path)) == seen.state;
  };
  return (result.is_checked || !is_selected(workspace, file, result)) &&
         std::ranges::all_of(result.images, is_unchanged);
}

FileChecker::FileChecker(const RuleSet& rules, const LintOptions& options, RecordNeeds needs)
    : rules_(rules),
      jobs_(options.jobs),
      needs_notes_(options.needs_notes),
      is_exported_(options.is_exported),
      needs_(needs),
      checks_(active_checks(rules)) {}

std::vector<Fault> FileChecker::inspect(const bank::LoadedQuestion& loaded, const Source& source,
                                        const Blueprints& blueprints) const {
  const Question& question = loaded.question;
  std::call_once(has_scanner_,
                 [&] { scanner_ = std::make_unique<Scanner>(rules_of(checks_), jobs_); });
  const Scanner& scanner = *scanner_;
  std::vector<Fault> faults;
  for (const Problem& problem : loaded.problems) {
    if (auto finding = finding_of(problem, source, rules_)) {
      faults.push_back({std::move(*finding), problem.value, problem.field});
    }
  }
  add_sites(faults, {}, loaded, source);
  // Even a note that nobody sees shows that an `ignore` entry is in use.
  const bool with_notes = needs_notes_ || !question.ignored_rules.empty();
  const std::vector<PatternMatch> matches = scanner.scan(question, loaded.validity, with_notes);
  for (const ActiveCheck& active : checks_) {
    if (!with_notes && active.rule->severity == Severity::kNote) continue;
    const auto [first, last] = std::equal_range(
        matches.begin(), matches.end(), PatternMatch{active.rule, {}, {}, {}},
        [](const PatternMatch& a, const PatternMatch& b) { return a.rule < b.rule; });
    const bool needs_match = active.rule->fields.any() && !active.runs_without_match;
    if (needs_match ? first == last : !active.rule->knows(question.credit.language)) continue;
    const std::size_t earlier = faults.size();
    active.check({*active.rule, question, loaded, source, blueprints, rules_, scanner, faults,
                  std::span(first, last)});
    add_sites(std::span(faults).subspan(earlier), {first, active.rule->once ? last : first}, loaded,
              source);
  }
  // Only a finding that is sure to block may stand in for those that cannot be lowered.
  const bool lost_text_blocks =
      rules_.get("lost-text").severity == Severity::kError && !question.ignores("lost-text");
  if (lost_text_blocks) drop_effects_of_lost_text(faults, rules_);
  return faults;
}

FileResult FileChecker::check(const bank::Workspace& workspace, const bank::BankFile& file,
                              const bank::QuestionFile& content) const {
  FileResult result{records_of(workspace, content, rules_, needs_)};
  for (std::size_t i = 0; i < result.records.size(); ++i) {
    const Question& question = content.questions[i].question;
    result.records[i].lenient =
        question.status != Status::kPublished && !(is_exported_ && is_exported_(question));
  }
  for (const bank::ImageLookup& lookup : content.images) {
    result.images.push_back({lookup.path, state_of(*lookup.image)});
  }
  result.is_checked = is_selected(workspace, file, result);
  if (!result.is_checked) return result;

  for (std::size_t i = 0; i < result.records.size(); ++i) {
    for (Fault& fault : inspect(content.questions[i], *content.source, workspace.blueprints)) {
      result.of_questions.push_back({i, std::move(fault.finding)});
    }
  }
  find_miskeyed_stretches(content, rules_, result.of_questions);
  for (const Problem& problem : content.problems) {
    auto finding = finding_of(problem, *content.source, rules_);
    if (finding) result.of_file.push_back(std::move(*finding));
  }
  withhold_fixes_if_unreadable(content.problems, result);
  return result;
}

}  // namespace qbank::lint
