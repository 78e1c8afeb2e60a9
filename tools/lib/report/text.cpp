#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "report/excerpt.h"
#include "report/report.h"
#include "support/parallel_in_order.h"
#include "support/wording.h"

namespace qbank::report {
namespace {

constexpr std::string_view kBold = "1";
constexpr std::string_view kRed = "1;31";
constexpr std::string_view kGreen = "1;32";
constexpr std::string_view kYellow = "1;33";
constexpr std::string_view kBlue = "1;34";
constexpr std::string_view kCyan = "1;36";

std::string_view color_of(lint::Severity severity) {
  if (severity == lint::Severity::kError) return kRed;
  return severity == lint::Severity::kWarning ? kYellow : kCyan;
}

class TextWriter {
 public:
  explicit TextWriter(const Report& report) : report_(report) {}

  std::string write_findings(std::span<const lint::Finding> findings) {
    for (const lint::Finding& finding : findings) {
      if (finding.severity != lint::Severity::kNote || report_.list_notes) write_finding(finding);
    }
    return std::move(text_);
  }

  std::string write_end() {
    write_summary();
    write_fix_hint();
    return std::move(text_);
  }

 private:
  std::string paint(std::string_view color, std::string_view text) const {
    return report_.color ? fmt::format("\x1b[{}m{}\x1b[0m", color, text) : std::string(text);
  }

  static std::string place(const Location& at) {
    return printable(fmt::format("{}:{}:{}:", at.path, at.begin.line, at.begin.column));
  }

  const Source& source(const std::string& path) {
    auto known = sources_.find(path);
    if (known == sources_.end()) known = sources_.emplace(path, report_.load(path)).first;
    return known->second;
  }

  void write_excerpt(const Location& at, std::size_t margin, std::string_view color, char mark) {
    const Source& file = source(at.path);
    if (file.text().empty()) return;
    const Excerpt excerpt = excerpt_of(file, at);
    text_ += fmt::format(
        "{} {}\n{} {}{}\n", paint(kBlue, fmt::format("{:{}} |", at.begin.line, margin)),
        excerpt.line, paint(kBlue, std::string(margin, ' ') + " |"),
        std::string(excerpt.indent, ' '), paint(color, std::string(excerpt.width, mark)));
  }

  void write_finding(const lint::Finding& finding) {
    constexpr std::size_t kMargin = 5;
    const std::string_view color = color_of(finding.severity);
    text_ += fmt::format("{} {} {} [{}]\n", paint(kBold, place(finding.location)),
                         paint(color, std::string(lint::severity_name(finding.severity)) + ':'),
                         paint(kBold, printable(finding.message)), finding.rule);
    const std::size_t margin =
        std::max(kMargin, std::to_string(finding.location.begin.line).size());
    write_excerpt(finding.location, margin, color, '^');
    for (const lint::Related& related : finding.related) {
      text_ += fmt::format("  {} {} {}\n", paint(kBlue, "see"), place(related.location),
                           printable(related.message));
      write_excerpt(related.location,
                    std::max(kMargin, std::to_string(related.location.begin.line).size()), kBlue,
                    '-');
    }
    text_ += fmt::format("  {} {}\n\n", paint(kGreen, "help:"), printable(finding.help));
  }

  void write_summary() {
    const lint::Summary& summary = report_.summary;
    std::string verdict = summary.errors == 0 ? paint(kGreen, "no errors")
                                              : paint(kRed, counted(summary.errors, "error"));
    if (summary.warnings > 0)
      verdict += ", " + paint(kYellow, counted(summary.warnings, "warning"));
    if (summary.notes > 0) {
      verdict += ", " + counted(summary.notes, "note");
      if (!report_.list_notes) verdict += " (qlint --notes lists them)";
    }
    if (summary.baselined > 0) verdict += fmt::format("; {} in the baseline", summary.baselined);
    text_ += fmt::format("Checked {} in {}: {}.\n", counted(summary.questions, "question"),
                         counted(summary.files, "file"), verdict);
  }

  // By severity, or the fix of an unlisted note would seem to be for the error on the screen.
  void write_fix_hint() {
    std::vector<std::string> counts;
    for (const lint::Severity severity :
         {lint::Severity::kError, lint::Severity::kWarning, lint::Severity::kNote}) {
      const auto count = std::ranges::count_if(report_.findings, [&](const lint::Finding& finding) {
        return finding.fix && finding.severity == severity;
      });
      if (count == 0) continue;
      counts.push_back(counted(static_cast<std::size_t>(count), lint::severity_name(severity)));
    }
    if (!counts.empty()) text_ += fmt::format("qlint --fix mends {}.\n", join_words(counts, "and"));
  }

  const Report& report_;
  std::map<std::string, Source> sources_;
  std::string text_;
};

// A few long runs, which share no file, since each reads the files that it quotes.
std::vector<std::span<const lint::Finding>> runs_of(std::span<const lint::Finding> rest) {
  const std::size_t usual = std::max<std::size_t>(rest.size() / 8, 256);
  std::vector<std::span<const lint::Finding>> runs;
  while (!rest.empty()) {
    std::size_t size = std::min(usual, rest.size());
    while (size < rest.size() && rest[size].location.path == rest[size - 1].location.path) ++size;
    runs.push_back(rest.first(size));
    rest = rest.subspan(size);
  }
  return runs;
}

}  // namespace

std::string text_report(const Report& report) {
  const auto runs = runs_of(report.findings);
  std::string text;
  parallel_in_order(
      runs.size(), report.jobs,
      [&](std::size_t i) { return TextWriter(report).write_findings(runs[i]); },
      [&](const std::string& part) { text += part; });
  return text += TextWriter(report).write_end();
}

}  // namespace qbank::report
