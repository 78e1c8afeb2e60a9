#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lint/engine.h"
#include "support/source.h"

namespace qbank::report {

struct Report {
  std::vector<lint::Finding> findings;  // Sorted.
  lint::Summary summary;
  std::map<std::string, lint::Rule> rules;     // Those of the findings.
  std::map<std::string, std::string> unsaved;  // Bytes that stand in for a file, by absolute path.
  unsigned jobs = 0;
  bool color = false;
  bool list_notes = false;
  bool strict = false;

  bool fails_on(lint::Severity severity) const {
    return severity == lint::Severity::kError || (strict && severity == lint::Severity::kWarning);
  }
  bool failed() const { return summary.errors > 0 || (strict && summary.warnings > 0); }

  // Takes the findings out of `result`.
  void add(lint::LintResult& result, const bank::Workspace& workspace,
           const lint::RuleSet& rule_set);

  // The file that a finding names.
  Source load(const std::string& path) const;
};

// GitHub's code scanning refuses a run with more.
inline constexpr std::size_t kMostSarifResults = 25'000;

struct ReportFormat {
  std::string_view name;
  std::string (*write)(const Report&);
  std::size_t most_findings = SIZE_MAX;
};

std::span<const ReportFormat> report_formats();

// What is left out when only the gravest `most` findings are written; empty when nothing is.
std::string describe_cut(const Report& report, std::size_t most);

std::string text_report(const Report& report);
std::string json_report(const Report& report);
std::string github_report(const Report& report);
std::string sarif_report(const Report& report);
std::string gitlab_report(const Report& report);
std::string junit_report(const Report& report);

}  // namespace qbank::report
