#include "lint/finding.h"

#include <algorithm>
#include <tuple>

namespace qbank {

std::string_view severity_name(Severity severity) {
  if (severity == Severity::kError) return "error";
  return severity == Severity::kWarning ? "warning" : "note";
}

void sort_findings(std::vector<Finding>& findings) {
  const auto order = [](const Finding& f) {
    return std::tie(f.location.path, f.location.begin.line, f.location.begin.column, f.rule,
                    f.message, f.severity);
  };
  std::stable_sort(findings.begin(), findings.end(),
                   [&](const Finding& a, const Finding& b) { return order(a) < order(b); });
  const auto same = [&](const Finding& a, const Finding& b) { return order(a) == order(b); };
  findings.erase(std::unique(findings.begin(), findings.end(), same), findings.end());
}

}  // namespace qbank
