#include "analysis/grades/grade_table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <numeric>

#include "support/figures.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

// To one place, and a half goes up.
std::string percent_text(Score score) {
  const std::size_t tenths = (2000 * score.earned + score.out_of) / (2 * score.out_of);
  return fmt::format("{}.{}", tenths / 10, tenths % 10);
}

std::string joined_cell(const std::vector<std::string>& texts, std::string_view separator) {
  std::string text = fmt::to_string(fmt::join(texts, separator));
  text.resize(exporting::bytes_in_one_cell(text));
  return text;
}

std::vector<Score> scores_on(const Grades& grades, std::optional<std::size_t> form) {
  std::vector<Score> scores;
  for (const Student& student : grades.students) {
    if (student.score && (!form || student.form == form)) scores.push_back(*student.score);
  }
  return scores;
}

std::string figures_line(std::string_view name, const std::vector<Score>& scores,
                         std::size_t width) {
  if (scores.empty()) return fmt::format("{:{}}  {:8}\n", name, width, 0);
  std::vector<double> shares;
  shares.reserve(scores.size());
  for (const Score score : scores)
    shares.push_back(static_cast<double>(score.earned) / static_cast<double>(score.out_of));
  std::ranges::sort(shares);
  const std::size_t count = shares.size();
  return fmt::format(
      "{:{}}  {:8}  {:>4}  {:>6}  {:>6}  {:>7}\n", name, width, count,
      whole_percent(std::reduce(shares.begin(), shares.end()) / static_cast<double>(count)),
      whole_percent((shares[(count - 1) / 2] + shares[count / 2]) / 2),
      whole_percent(shares.front()), whole_percent(shares.back()));
}

std::string distribution(const Grades& grades) {
  constexpr std::size_t kLongestBar = 40;
  const std::vector<Score> all = scores_on(grades, std::nullopt);
  if (all.empty()) return {};
  std::size_t width = std::string_view("Form").size();
  for (const GradedForm& form : grades.forms) width = std::max(width, form.name.size());
  std::string text = fmt::format("{:{}}  Students  Mean  Median  Lowest  Highest\n", "Form", width);
  for (std::size_t i = 0; i < grades.forms.size(); ++i) {
    text += figures_line(printable(grades.forms[i].name), scores_on(grades, i), width);
  }
  if (grades.forms.size() > 1) text += figures_line("All", all, width);
  text += '\n';

  std::array<std::size_t, 10> bands{};
  for (const Score score : all)
    ++bands.at(std::min<std::size_t>(9, 10 * score.earned / score.out_of));
  const std::size_t most = std::max(kLongestBar, std::ranges::max(bands));
  for (std::size_t band = bands.size(), left = all.size(); left > 0; left -= bands.at(band)) {
    const std::size_t count = bands.at(--band);
    const std::string bar((count * kLongestBar + most - 1) / most, '#');
    text += fmt::format("{:>8}  {:4}{}{}\n",
                        fmt::format("{}-{}%", 10 * band, band == 9 ? 100 : 10 * band + 9), count,
                        bar.empty() ? "" : "  ", bar);
  }
  return text + '\n';
}

// A remark that a whole class gets is given once.
std::string students_remarks(const Grades& grades, bool need_checking) {
  constexpr std::size_t kMostAlike = 10;
  std::map<std::string_view, std::size_t> counts;
  for (const Student& student : grades.students) {
    if (student.needs_checking != need_checking) continue;
    for (const std::string& remark : student.remarks) ++counts[remark];
  }
  std::string text;
  for (const Student& student : grades.students) {
    if (student.needs_checking != need_checking) continue;
    for (const std::string& remark : student.remarks) {
      std::size_t& count = counts[remark];
      if (count == 0) continue;
      std::string who = student.name.empty() ? "no name" : shorten(student.name, 80);
      if (count > kMostAlike) who += fmt::format(", and {} more", std::exchange(count, 0) - 1);
      text.append(printable(fmt::format("{}: {}: {}", student.place.name(), who, remark))) += '\n';
    }
  }
  return text;
}

}  // namespace

exporting::Spreadsheet grades_as_table(const Grades& grades) {
  exporting::Spreadsheet table{
      "Grades", {}, grades.headings.size() <= 3 ? grades.headings.size() : 0};
  const auto add = [&](std::string_view name, bool has_numbers,
                       const std::function<std::string(const Student&)>& cell_of) {
    exporting::SpreadsheetColumn column{std::string(name), {}, has_numbers};
    for (const Student& student : grades.students) {
      column.cells.push_back(has_numbers && !student.score ? "" : cell_of(student));
    }
    table.columns.push_back(std::move(column));
  };
  const auto add_score = [&](const std::string& prefix,
                             const std::function<Score(const Student&)>& score_of) {
    add(prefix + "score", true,
        [&](const Student& one) { return std::to_string(score_of(one).earned); });
    add(prefix + std::string(kOutOfHeading), true,
        [&](const Student& one) { return std::to_string(score_of(one).out_of); });
  };
  const auto total_of = [](const Student& one) { return one.score.value_or(Score()); };
  for (std::size_t i = 0; i < grades.headings.size(); ++i) {
    add(grades.headings[i], false, [&](const Student& one) { return one.cells[i]; });
  }
  add("form", false,
      [&](const Student& one) { return one.form ? grades.forms[*one.form].name : ""; });
  add_score("", total_of);
  add("percent", true, [&](const Student& one) { return percent_text(total_of(one)); });
  for (std::size_t i = 0; i < grades.domains.size(); ++i) {
    const std::string& domain = grades.domains[i];
    if (domain.empty() && grades.domains.size() == 1) break;
    add_score(domain.empty() ? "no domain " : domain + ' ',
              [&](const Student& one) { return one.by_domain[i]; });
  }
  add("remarks", false, [](const Student& one) { return joined_cell(one.remarks, " | "); });
  table.columns.back().widest = 70;
  if (!grades.changes.empty()) {
    // In each row, since further rows would be taken for students by whatever reads the table.
    add("changes", false,
        [all = joined_cell(grades.changes, " | ")](const Student&) { return all; });
    table.columns.back().look = exporting::ColumnLook::kOneLine;
  }
  return table;
}

std::string grades_summary(const Grades& grades) {
  std::string text;
  for (const std::string& change : grades.changes) text.append(printable(change)) += '\n';
  if (!text.empty()) text += '\n';
  text += distribution(grades);
  text += students_remarks(grades, false) + students_remarks(grades, true);
  for (const std::string& remark : grades.remarks) text.append(printable(remark)) += '\n';
  if (!text.empty() && !text.ends_with("\n\n")) text += '\n';

  const std::size_t scored = scores_on(grades, std::nullopt).size();
  const std::size_t unscored = grades.students.size() - scored;
  const std::size_t doubted =
      static_cast<std::size_t>(std::ranges::count_if(grades.students, &Student::needs_checking)) -
      unscored;
  text += fmt::format("Graded {} of {}", scored, counted(grades.students.size(), "row"));
  if (unscored > 0) text += fmt::format("; {} without a score", unscored);
  if (doubted > 0) text += fmt::format("; {} to check", counted(doubted, "score"));
  return text + ".\n";
}

}  // namespace qbank::analysis
