#include <fmt/format.h>

#include <cmath>

#include "analysis/stats/stats_page.h"
#include "analysis/stats/stats_report.h"
#include "support/ascii.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

// A table is split into cells before its code spans are read.
std::string as_code_cell(std::string_view text) {
  return replace_all(as_code_span(text), "|", "\\|");
}

std::string markdown_table(const PageChart& chart) {
  constexpr double kBarBlocks = 16;
  std::string text = "\n|";
  for (const std::string& heading : chart.headings) text += ' ' + heading + " |";
  text += " |\n| --- |";
  for (std::size_t i = 1; i < chart.headings.size(); ++i) text += " ---: |";
  text += " --- |\n";
  for (const ChartRow& row : chart.rows) {
    text += "| " + join_page_text(row.label, as_code_cell) + " |";
    for (const std::string& cell : row.cells) text += ' ' + cell + " |";
    text += ' ';
    for (long i = std::lround(row.bar / chart.scale * kBarBlocks); i > 0; --i) text += "█";
    text += row.alert.empty() ? " |\n" : " **" + row.alert + "** |\n";
  }
  return text;
}

std::string markdown_paragraphs(const std::vector<PageText>& texts) {
  std::string markdown;
  for (const PageText& text : texts) markdown += '\n' + join_page_text(text, as_code_span) + '\n';
  return markdown;
}

}  // namespace

std::string stats_as_markdown(const BankStats& stats, bool /*color*/) {
  const StatsPage page = lay_out_stats(stats);
  std::string text = "# Question bank statistics\n" + markdown_paragraphs(page.summary);
  for (const PageSection& section : page.sections) {
    text += "\n## " + join_page_text(section.title, as_code_span) + "\n\n";
    for (const PageFigure& figure : section.figures) {
      text += fmt::format("- **{}** {}\n", figure.value, figure.caption);
    }
    for (const PageChart& chart : section.charts) {
      text += "\n### " + chart.title + '\n';
      if (!chart.rows.empty()) text += markdown_table(chart);
      text += markdown_paragraphs(chart.notes);
    }
  }
  return text;
}

}  // namespace qbank::analysis
