#include <fmt/format.h>

#include <algorithm>

#include "analysis/report_page.h"
#include "analysis/stats/stats_page.h"
#include "analysis/stats/stats_report.h"
#include "support/escaped.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

// The element keeps right-to-left text from reordering ours around it.
std::string as_isolated_html(std::string_view text) {
  return "<bdi>" + escaped(printable(text)) + "</bdi>";
}

std::string page_html(PageText text) {
  for (std::size_t i = 0; i < text.size(); i += 2) text[i] = escaped(text[i]);
  return join_page_text(text, as_isolated_html);
}

// Lengths are in percent, so it fits any width. The cells beside it say the same in figures.
std::string bar_svg(const ChartRow& row, const PageChart& chart) {
  const auto x = [&](double length) {
    return fmt::format("{:.1f}%", 100 * std::min(1.0, length / chart.scale));
  };
  const auto upright = [&](std::string_view kind, double at) {
    return fmt::format(R"(<line class="{0}" x1="{1}" x2="{1}" y1="0" y2="20"/>)", kind, x(at));
  };
  std::string svg = fmt::format(
      R"(<svg aria-hidden="true" width="100%" height="20"><rect class="track" y="4" width="100%" )"
      R"(height="12" rx="2"/><rect class="bar" y="4" width="{}" height="12" rx="2"/>)",
      x(row.bar));
  if (row.range) {
    svg += fmt::format(R"(<line class="range" x1="{}" x2="{}" y1="10" y2="10"/>)",
                       x(row.range->first), x(row.range->second));
  }
  if (row.mark) svg += upright("mark", *row.mark);
  if (chart.pass) svg += upright("pass", *chart.pass);
  return svg + "</svg>";
}

std::string legend_html(const PageChart& chart) {
  std::string html;
  const auto add = [&](std::string_view kind, std::string_view ends, std::string_view name) {
    html += fmt::format(R"(<span><svg width="16" height="16"><line class="{}" {}/></svg>{}</span>)",
                        kind, ends, name);
  };
  constexpr std::string_view kUpright = R"(x1="8" x2="8" y1="0" y2="16")";
  if (!chart.mark_name.empty()) add("mark", kUpright, chart.mark_name);
  if (chart.pass) add("pass", kUpright, "pass mark");
  if (chart.rows[0].range) add("range", R"(x1="1" x2="15" y1="8" y2="8")", "95% interval");
  return html.empty() ? "" : R"(<p class="legend" aria-hidden="true">)" + html + "</p>\n";
}

std::string table_html(const PageChart& chart) {
  std::string html = fmt::format(R"(<table aria-label="{}"><thead><tr>)", chart.title);
  for (const std::string& heading : chart.headings) {
    html += fmt::format(R"(<th scope="col">{}</th>)", heading);
  }
  html += "</tr></thead><tbody>\n";
  for (const ChartRow& row : chart.rows) {
    html += fmt::format(R"(<tr{}><th scope="row">{}{}{}</th>)",
                        row.alert.empty() ? "" : R"( class="alert")", page_html(row.label),
                        row.alert.empty() ? "" : " <strong>" + row.alert + "</strong>",
                        bar_svg(row, chart));
    for (const std::string& cell : row.cells) html += "<td>" + cell + "</td>";
    html += "</tr>\n";
  }
  return html + "</tbody></table>\n" + legend_html(chart);
}

std::string section_html(const PageSection& section, std::size_t number) {
  std::string html = fmt::format("<section id=\"exam-{}\">\n<h2>{}</h2>\n<ul class=\"figures\">",
                                 number, page_html(section.title));
  for (const PageFigure& figure : section.figures) {
    html += fmt::format("<li><b>{}</b> {}</li>", figure.value, figure.caption);
  }
  html += "</ul>\n<div class=\"charts\">\n";
  for (const PageChart& chart : section.charts) {
    html += "<section>\n<h3>" + chart.title + "</h3>\n";
    if (!chart.rows.empty()) html += table_html(chart);
    for (const PageText& note : chart.notes) html += "<p>" + page_html(note) + "</p>\n";
    html += "</section>\n";
  }
  return html + "</div>\n</section>\n";
}

}  // namespace

std::string stats_as_html(const BankStats& stats, bool /*color*/) {
  const StatsPage page = lay_out_stats(stats);
  std::string html;
  for (const PageText& line : page.summary) html += "<p>" + page_html(line) + "</p>\n";
  if (page.sections.size() > 1) {
    html += R"(<nav aria-label="Exams"><ul>)";
    for (std::size_t i = 0; i < page.sections.size(); ++i) {
      const PageText& title = page.sections[i].title;
      html += fmt::format(R"(<li><a href="#exam-{}">{}</a></li>)", i + 1,
                          page_html({title[0], title[1]}));
    }
    html += "</ul></nav>\n";
  }
  for (std::size_t i = 0; i < page.sections.size(); ++i)
    html += section_html(page.sections[i], i + 1);
  return report_page("Question bank statistics", html);
}

}  // namespace qbank::analysis
