#include <fmt/format.h>

#include <algorithm>

#include "analysis/items/item_analysis.h"
#include "analysis/report_page.h"
#include "lint/exams/key_bias.h"
#include "support/escaped.h"
#include "support/figures.h"
#include "support/resources.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

constexpr std::size_t kLineColors = 6;
constexpr std::size_t kMostFormColumns = 4;  // With more, a card has no room for the options.
constexpr double kPlotLeft = 40;
constexpr double kPlotRight = 370;
constexpr double kPlotTop = 10;
constexpr double kPlotBottom = 160;

std::string safe_html(std::string_view text) { return escaped(printable(text)); }

double plot_height(double share) { return kPlotBottom - share * (kPlotBottom - kPlotTop); }

// Heights for the letters at the ends of the lines, moved apart where they would collide.
std::vector<double> label_heights(const AbilityGroup& last) {
  std::vector<std::pair<double, std::size_t>> ends;
  for (std::size_t i = 0; i < last.chose.size(); ++i) {
    ends.emplace_back(static_cast<double>(last.chose[i]) / static_cast<double>(last.size), i);
  }
  std::sort(ends.begin(), ends.end());
  const double gap = std::min(11.0, (kPlotBottom - kPlotTop) / static_cast<double>(ends.size()));
  std::vector<double> heights(ends.size());
  double floor = kPlotBottom;
  for (std::size_t rank = 0; rank < ends.size(); ++rank) {
    const double ceiling = kPlotTop + gap * static_cast<double>(ends.size() - 1 - rank);
    const double height = std::max(ceiling, std::min(floor, plot_height(ends[rank].first)));
    heights[ends[rank].second] = height;
    floor = height - gap;
  }
  return heights;
}

// What ties an option's row to its line.
struct OptionLabel {
  std::size_t option = 0;
  std::size_t color = 0;
  std::string text;  // Its letter on the first form. The site prints none, so there it is a number.
};

std::vector<OptionLabel> option_labels(const AnalyzedItem& analyzed) {
  std::vector<OptionLabel> labels;
  for (const std::size_t i : shown_order(analyzed.item->question, analyzed.places)) {
    labels.push_back({i, labels.size() % kLineColors,
                      analyzed.places.empty() ? std::to_string(i + 1)
                                              : analyzed.places[0].letters(option_bit(i))});
  }
  return labels;
}

std::string choice_plot(const AnalyzedItem& analyzed) {
  const Question& question = analyzed.item->question;
  const std::vector<AbilityGroup>& groups = analyzed.evidence.groups;
  if (groups.empty()) return R"(<p class="where">Too few answers for a plot.</p>)";
  std::string svg =
      R"(<svg class="plot" viewBox="0 0 400 185" role="img" aria-label=")"
      R"(The share that chose each option, from the weakest learners to the ablest">)";
  for (const double share : {0.0, 0.5, 1.0}) {
    svg += fmt::format(R"(<path class="grid" d="M{0} {1}H{2}"/><text class="end" x="{3}" y="{4}">)"
                       "{5}</text>",
                       kPlotLeft, plot_height(share), kPlotRight, kPlotLeft - 6,
                       plot_height(share) + 4, whole_percent(share));
  }
  svg += fmt::format(R"(<text x="{}" y="179">weakest learners</text>)"
                     R"(<text class="end" x="{}" y="179">ablest</text>)",
                     kPlotLeft, kPlotRight);
  const std::vector<double> heights = label_heights(groups.back());
  const double step = (kPlotRight - kPlotLeft) / static_cast<double>(groups.size() - 1);
  for (const auto& [i, color, label] : option_labels(analyzed)) {
    std::string points;
    for (std::size_t g = 0; g < groups.size(); ++g) {
      const double share =
          static_cast<double>(groups[g].chose[i]) / static_cast<double>(groups[g].size);
      points += fmt::format("{:.0f},{:.0f} ", kPlotLeft + step * static_cast<double>(g),
                            plot_height(share));
    }
    svg += fmt::format(
        R"(<g class="c{}{}"><polyline points="{}"/><text x="{}" y="{:.0f}">{}</text></g>)", color,
        question.options[i].correct ? " key" : "", points, kPlotRight + 7, heights[i] + 4, label);
  }
  return svg + "</svg>\n";
}

std::string option_table(const AnalyzedItem& analyzed) {
  const Question& question = analyzed.item->question;
  const ItemFigures& figures = analyzed.figures;
  const PaperPlaces& places = analyzed.places;
  const bool is_crowded = places.size() > kMostFormColumns;
  const std::size_t columns = is_crowded || places.size() == 1 ? 0 : places.size();
  std::string html = R"(<table><thead><tr><th scope="col">Option</th>)";
  for (std::size_t f = 0; f < columns; ++f) {
    html += fmt::format(R"(<th scope="col">{}{}</th>)", f == 0 ? "Form " : "",
                        safe_html(shorten(places[f].form)));
  }
  html += R"(<th scope="col">Share</th><th scope="col">Correlation</th></tr></thead><tbody>)";
  for (const auto& [i, color, label] : option_labels(analyzed)) {
    html += fmt::format(R"(<tr><th scope="row"><b class="c{}">{}</b> <bdi>{}</bdi>{})", color,
                        label, safe_html(shown_words(question, question.options[i].text, 120)),
                        question.options[i].correct ? " <strong>(key)</strong>" : "");
    if (is_crowded) {
      html += fmt::format(R"(<small class="where">{}</small>)",
                          safe_html(describe_letters(places, option_bit(i))));
    }
    html += "</th>";
    for (std::size_t f = 0; f < columns; ++f) {
      html += fmt::format("<td>{}</td>", places[f].letters(option_bit(i)));
    }
    html += fmt::format("<td>{}</td><td>{}</td></tr>",
                        whole_percent(figures.share(figures.options[i].count)),
                        two_places(figures.options[i].correlation.value()));
  }
  return html + "</tbody></table>\n";
}

std::string item_card(const AnalyzedItem& analyzed) {
  const Question& question = analyzed.item->question;
  std::string html = "<section>\n";
  if (!analyzed.places.empty()) {
    html +=
        fmt::format("<p class=\"places\">{}</p>\n", safe_html(describe_places(analyzed.places)));
  }
  html +=
      fmt::format("<h3 dir=\"auto\">{}</h3>\n<p class=\"where\">{} &middot; {}</p>\n<p>{}</p>\n",
                  safe_html(shown_words(question, question.stem, 240)),
                  safe_html(file_and_line(question.location)), safe_html(question.id()),
                  describe_figures(analyzed));
  for (const lint::Finding& finding : analyzed.findings) {
    html +=
        fmt::format("<p class=\"finding {}\"><strong>{}</strong>: {}.<br><i>Help: {}.</i></p>\n",
                    lint::severity_name(finding.severity), finding.rule, safe_html(finding.message),
                    safe_html(finding.help));
  }
  return html + choice_plot(analyzed) + option_table(analyzed) + "</section>\n";
}

std::string card_section(std::string_view title, const std::vector<const AnalyzedItem*>& items) {
  if (items.empty()) return {};
  std::string html = fmt::format("<h2>{} ({})</h2>\n<div class=\"charts\">\n", title, items.size());
  for (const AnalyzedItem* item : items) html += item_card(*item);
  return html + "</div>\n";
}

}  // namespace

std::string analysis_as_html(const ItemAnalysis& analysis) {
  std::string html;
  for (const std::string& line : describe_responses(analysis)) {
    html += "<p>" + safe_html(line) + "</p>\n";
  }
  html +=
      "<p class=\"where\">Each plot shows who chose each option, with learners grouped by how they "
      "did on the other questions. On a sound question the key's solid line rises and the others "
      "fall.";
  const std::vector<const AnalyzedItem*> items = in_paper_order(analysis);
  if (!items.empty() && !items[0]->places.empty()) {
    const PaperPlace& first = items[0]->places[0];
    html += safe_html(fmt::format(
        " \"{0} {1}\" is question {1} of form {0}. A plot has the letters of the first form "
        "that its question is on.",
        shorten(first.form), first.number));
  }
  html += "</p>\n";
  if (const auto lines = describe_unmatched(analysis.account); !lines.empty()) {
    html += "<h2>What could not be matched</h2>\n";
    for (const std::string& line : lines) html += "<p>" + safe_html(line) + "</p>\n";
  }
  std::vector<const AnalyzedItem*> flagged;
  std::vector<const AnalyzedItem*> others;
  for (const AnalyzedItem* item : items)
    (item->findings.empty() ? others : flagged).push_back(item);
  std::stable_sort(flagged.begin(), flagged.end(), [](const auto* a, const auto* b) {
    return a->findings[0].severity < b->findings[0].severity;
  });
  html += card_section("Questions to look at", flagged);
  html += card_section("Questions without findings", others);
  return report_page("What the answers say", html, resource("tools/qbank/templates/analysis.css"));
}

}  // namespace qbank::analysis
