#pragma once

// The statistics as people read them, worded once for the terminal, Markdown and HTML.

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/stats/bank_stats.h"

namespace qbank::analysis {

// Ours and users' texts by turns, starting with ours: a writer must make the odd ones safe.
using PageText = std::vector<std::string>;

// Lengths are fractions, on the chart's scale.
struct ChartRow {
  PageText label;
  std::vector<std::string> cells;
  double bar = 0;
  std::optional<double> mark = {};
  std::optional<std::pair<double, double>> range = {};
  std::string alert = {};  // A word or two on what is amiss.
};

struct PageChart {
  std::string title;
  std::vector<std::string> headings;  // Of the labels, then of the cells.
  std::string mark_name = {};
  std::optional<double> pass = {};
  double scale = 1;  // The length of a full bar.
  std::vector<ChartRow> rows = {};
  std::vector<PageText> notes = {};
};

struct PageFigure {
  std::string value;
  std::string caption;
};

// That of an exam, or of the translations.
struct PageSection {
  PageText title;
  std::vector<PageFigure> figures;
  std::vector<PageChart> charts;
};

struct StatsPage {
  std::vector<PageText> summary;
  std::vector<PageSection> sections;
};

// A list of questions names `most_named` of them, and counts the rest.
StatsPage lay_out_stats(const BankStats& stats, std::size_t most_named = SIZE_MAX);

// The text in one piece, with `safe` applied to the users' parts.
std::string join_page_text(const PageText& text, std::string (*safe)(std::string_view));

}  // namespace qbank::analysis
