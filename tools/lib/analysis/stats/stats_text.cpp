#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/stats/stats_page.h"
#include "analysis/stats/stats_report.h"
#include "support/ascii.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

constexpr std::size_t kTerminalColumns = 80;
constexpr std::size_t kMostNamedInText = 10;
constexpr std::size_t kBarColumns = 20;
constexpr std::size_t kLabelColumns = 20;  // At least; longer labels get what the line has left.

// The longest start of the text that fits.
std::string_view start_within(std::string_view text, std::size_t columns) {
  std::size_t end = 0;
  for (std::size_t next = 0; next < text.size(); end = next) {
    next_code_point(text, next);
    if (display_width(text.substr(0, next)) > columns) break;
  }
  return text.substr(0, end);
}

std::string gap_after(std::string_view text, std::size_t columns) {
  std::string gap(columns - std::min(columns, display_width(text)), ' ');
  return gap;
}

std::string fit_label(const std::string& text, std::size_t columns) {
  const std::string fitted =
      display_width(text) <= columns ? text : std::string(start_within(text, columns - 1)) + "…";
  return fitted + gap_after(fitted, columns);
}

class StatsTextWriter {
 public:
  explicit StatsTextWriter(bool color) : color_(color) {}

  std::string write(const StatsPage& page) {
    for (const PageText& line : page.summary)
      write_wrapped(join_page_text(line, printable), "", "");
    for (const PageSection& section : page.sections) {
      text_ += '\n';
      write_wrapped(join_page_text(section.title, printable), "", "1;4");
      std::string figures;
      for (const PageFigure& figure : section.figures) {
        figures += (figures.empty() ? "" : ", ") + figure.value + ' ' + figure.caption;
      }
      write_wrapped(figures, "", "");
      for (const PageChart& chart : section.charts) write_chart(chart);
    }
    return std::move(text_);
  }

 private:
  std::string paint(std::string_view style, std::string_view text) const {
    if (!color_ || style.empty() || text.empty()) return std::string(text);
    return fmt::format("\x1b[{}m{}\x1b[0m", style, text);
  }

  void write_wrapped(std::string_view text, std::string_view indent, std::string_view style) {
    while (!text.empty()) {
      std::string_view line = start_within(text, kTerminalColumns - indent.size());
      const std::size_t space = text.rfind(' ', line.size());
      if (line.size() < text.size() && space != std::string_view::npos && space > 0) {
        line = line.substr(0, space);
      }
      // A new line could start with what a CI runner takes for a command.
      const std::string_view guard = line.starts_with("::") ? "…" : "";
      if (!guard.empty()) line = start_within(line, kTerminalColumns - indent.size() - 1);
      text_ += fmt::format("{}{}{}\n", indent, guard, paint(style, line));
      text = trim(text.substr(line.size()));
    }
  }

  std::string bar_of(const ChartRow& row, const PageChart& chart) const {
    const auto column_of = [&](double length) {
      return static_cast<std::size_t>(std::lround(length / chart.scale * kBarColumns));
    };
    const auto is_at = [&](const std::optional<double>& mark, std::size_t column) {
      return mark && std::min(column_of(*mark), kBarColumns - 1) == column;
    };
    const std::size_t filled = std::min(column_of(row.bar), kBarColumns);
    std::string full;
    std::string rest;
    for (std::size_t i = 0; i < kBarColumns; ++i) {
      std::string_view cell = i < filled ? "█" : "·";
      if (is_at(row.mark, i)) cell = "|";
      if (is_at(chart.pass, i)) cell = "!";
      (i < filled ? full : rest) += cell;
    }
    return paint(row.alert.empty() ? "36" : "33", full) + rest;
  }

  void write_chart(const PageChart& chart) {
    text_ += '\n' + paint("1", chart.title) + '\n';
    if (!chart.rows.empty()) write_rows(chart);
    for (const PageText& note : chart.notes)
      write_wrapped(join_page_text(note, printable), "  ", "");
  }

  void write_rows(const PageChart& chart) {
    const std::vector<std::string> headings(chart.headings.begin() + 1, chart.headings.end());
    std::vector<std::size_t> widths(headings.size());
    std::size_t label_width = kLabelColumns;
    std::size_t alert_width = 0;
    for (const ChartRow& row : chart.rows) {
      label_width = std::max(label_width, display_width(join_page_text(row.label, printable)));
      if (!row.alert.empty()) alert_width = std::max(alert_width, row.alert.size() + 2);
      for (std::size_t i = 0; i < widths.size(); ++i) {
        widths[i] = std::max({widths[i], headings[i].size(), display_width(row.cells[i])});
      }
    }
    std::size_t taken = 2 + 1 + kBarColumns + alert_width;
    for (const std::size_t width : widths) taken += width + 2;
    label_width = std::min(label_width, kTerminalColumns - taken);
    const auto aligned = [&](const std::vector<std::string>& cells) {
      std::string line;
      for (std::size_t i = 0; i < cells.size(); ++i) {
        line += gap_after(cells[i], widths[i] + 2) + cells[i];
      }
      return line;
    };
    std::string legend = chart.mark_name.empty() ? "" : "| " + chart.mark_name;
    if (chart.pass) legend += "  ! pass";
    text_ += paint("2", fmt::format("  {} {}{}", fit_label(chart.headings[0], label_width),
                                    fit_label(legend, kBarColumns), aligned(headings)));
    for (const ChartRow& row : chart.rows) {
      text_ += fmt::format("\n  {} {}{}{}{}",
                           fit_label(join_page_text(row.label, printable), label_width),
                           bar_of(row, chart), aligned(row.cells), row.alert.empty() ? "" : "  ",
                           paint("1;33", row.alert));
    }
    text_ += '\n';
  }

  bool color_;
  std::string text_;
};

}  // namespace

std::string stats_as_text(const BankStats& stats, bool color) {
  return StatsTextWriter(color).write(lay_out_stats(stats, kMostNamedInText));
}

}  // namespace qbank::analysis
