#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "analysis/items/item_analysis.h"
#include "support/figures.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

std::string describe_form(const AnalyzedForm& form) {
  const FormFigures& figures = form.figures;
  const std::string name = form.name.empty() ? "All questions" : "Form " + shorten(form.name);
  if (figures.candidates == 0) return name + ": nobody answered all of it.";
  return fmt::format("{}: {}, mean {} of {}, KR-20 {}, standard error {}.", name,
                     counted(figures.candidates, "candidate"), two_places(figures.mean),
                     figures.questions, two_places(figures.kr20),
                     two_places(figures.standard_error));
}

// A column for each form, as wide as its name.
template <typename Cell>
std::string form_columns(const PaperPlaces& places, std::string_view label, Cell cell) {
  if (places.empty()) return {};
  std::string text = fmt::format("{:8}", label);
  for (const PaperPlace& place : places) {
    text += fmt::format("{:{}}  ", cell(place), shorten(place.form).size());
  }
  return text;
}

std::string item_block(const AnalyzedItem& analyzed) {
  const Question& question = analyzed.item->question;
  const ItemFigures& figures = analyzed.figures;
  const PaperPlaces& places = analyzed.places;
  std::string text;
  const auto add = [&](const std::string& line) { text += printable(line) + '\n'; };
  add(fmt::format("{}{}{}", describe_places(places), places.empty() ? "" : ": ",
                  shown_words(question, question.stem, 120)));
  add(fmt::format("  {} ({}, {})", describe_figures(analyzed), question.id(),
                  file_and_line(question.location)));
  add(fmt::format(
      "  Share  Correlation  {}Option (* key)",
      form_columns(places, "On form", [](const auto& place) { return shorten(place.form); })));
  for (const std::size_t i : shown_order(question, places)) {
    const Option& option = question.options[i];
    const auto letter = [&](const PaperPlace& place) { return place.letters(option_bit(i)); };
    add(fmt::format(
        "  {:>5}  {:>11}  {}{}",
        (option.correct ? "*" : "") + whole_percent(figures.share(figures.options[i].count)),
        two_places(figures.options[i].correlation.value()), form_columns(places, "", letter),
        shown_words(question, option.text, 60)));
  }
  return text + '\n';
}

}  // namespace

std::string describe_figures(const AnalyzedItem& analyzed) {
  const ItemFigures& figures = analyzed.figures;
  return fmt::format("{}{}, {} right, correlation {}{}", counted(figures.answers, "answer"),
                     figures.blanks > 0 ? fmt::format(" ({} blank)", figures.blanks) : "",
                     whole_percent(figures.share(figures.right.count)),
                     two_places(figures.right.correlation.value()),
                     analyzed.judged ? "" : "; too few for a verdict");
}

std::vector<std::string> describe_responses(const ItemAnalysis& analysis) {
  std::vector<std::string> lines{fmt::format(
      "Used {} by {} at {}.", counted(analysis.responses, "first attempt"),
      counted(analysis.learners, "learner"), counted(analysis.items.size(), "question"))};
  const ResponseAccount& account = analysis.account;
  std::vector<std::string> passed;
  if (account.later_attempts > 0)
    passed.push_back(counted(account.later_attempts, "later attempt"));
  if (account.duplicates > 0) passed.push_back(counted(account.duplicates, "duplicate"));
  if (!passed.empty()) lines[0] += " Passed over " + join_words(passed, "and") + ".";
  for (const AnalyzedForm& form : analysis.forms) lines.push_back(describe_form(form));
  const auto withheld = std::count_if(analysis.items.begin(), analysis.items.end(),
                                      [](const AnalyzedItem& item) { return !item.judged; });
  if (withheld > 0) {
    lines.push_back(fmt::format(
        "No verdict on {}: too few answers from learners who answered {} or more questions.",
        counted(static_cast<std::size_t>(withheld), "question"), kMinOtherAnswers + 1));
  }
  return lines;
}

std::vector<std::string> describe_unmatched(const ResponseAccount& account) {
  constexpr std::size_t kShown = 5;
  std::vector<std::string> lines = account.remarks;
  for (const auto& [reason, same] : account.unmatched) {
    for (std::size_t i = 0; i < std::min(kShown, same.count); ++i) {
      const RowExample& example = same.examples[i];
      lines.push_back(fmt::format("{}: {}{}", example.place.name(), reason,
                                  example.text.empty() ? "" : " (" + example.text + ")"));
    }
    if (same.count > kShown) {
      lines.back() += fmt::format("; and {} more like it", same.count - kShown);
    }
  }
  return lines;
}

std::string analysis_as_text(const ItemAnalysis& analysis, report::Report report) {
  std::string text;
  std::map<std::string, std::size_t> ranks;
  for (const AnalyzedItem* item : in_paper_order(analysis)) {
    text += item_block(*item);
    ranks.emplace(item->item->question.id(), ranks.size());
  }
  for (const std::string& line : describe_responses(analysis)) text += printable(line) + '\n';
  std::ranges::stable_sort(report.findings, {},
                           [&](const lint::Finding& finding) { return ranks[finding.question]; });
  return text + '\n' + report::text_report(report);
}

}  // namespace qbank::analysis
