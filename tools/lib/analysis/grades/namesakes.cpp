#include "analysis/grades/namesakes.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "analysis/items/sheet_labels.h"
#include "formats/labels.h"
#include "support/ascii.h"
#include "support/unicode.h"

namespace qbank::analysis {
namespace {

using Columns = std::vector<std::size_t>;

// Empty when all those cells are. Two sheets may have the same cells under other headings, and a
// spreadsheet may have dropped the zeros of an id.
std::string folded_cells(const Student& student, const Columns& columns) {
  std::string text;
  for (const std::size_t column : columns) {
    std::string cell(trim(formats::on_one_spaced_line(student.cells[column])));
    if (is_blank(cell)) continue;
    if (std::ranges::all_of(cell, is_ascii_digit)) cell.erase(0, cell.find_first_not_of('0'));
    text.append(cell) += '\n';
  }
  return fold_case(text);
}

// Calls `visit` for each scored student who shares a key that is not empty, with another who has
// it.
void for_each_alike(
    std::vector<Student>& students, const std::function<std::string(const Student&)>& key_of,
    const std::function<void(Student& student, const Student& other, bool is_first)>& visit) {
  std::map<std::string, std::vector<Student*>> alike;
  for (Student& student : students) {
    if (student.score) alike[key_of(student)].push_back(&student);
  }
  alike.erase("");
  for (const auto& [key, group] : alike) {
    for (std::size_t i = 0; group.size() > 1 && i < group.size(); ++i)
      visit(*group[i], *group[i == 0 ? 1 : 0], i == 0);
  }
}

void withhold_score(Student& student, const std::string& why) {
  student.remarks.insert(student.remarks.begin(), "no score: " + why);
  student.needs_checking = true;
  student.score.reset();
  student.answers.clear();
  student.by_domain.clear();
}

}  // namespace

void check_namesakes(Grades& grades) {
  Columns all;
  Columns names;
  Columns ids;
  for (const std::string& heading : grades.headings) {
    const ColumnRole role = column_role(heading);
    if (role == ColumnRole::kName) names.push_back(all.size());
    if (role == ColumnRole::kId) ids.push_back(all.size());
    all.push_back(all.size());
  }
  const auto by = [](const Columns& columns) {
    return [columns](const Student& student) { return folded_cells(student, columns); };
  };
  const auto by_all_it_says = [&](const Student& student) {
    std::string key = folded_cells(student, all);
    if (key.empty()) return key;
    key += std::to_string(student.form.value_or(0));
    for (const GradedAnswer& answer : student.answers) key += fmt::format(" {}", answer.letters);
    return key;
  };
  for_each_alike(grades.students, by_all_it_says,
                 [](Student& student, const Student& other, bool is_first) {
                   if (!is_first) withhold_score(student, "it repeats " + other.place.name());
                 });
  for_each_alike(grades.students, by(all), [](Student& student, const Student& other, bool) {
    const Score score = student.score.value_or(Score());
    withhold_score(
        student,
        fmt::format(
            "{} has the same name; remove one, or give each an id; this row would get {} of {}",
            other.place.name(), score.earned, score.out_of));
  });
  for (const std::size_t id : ids) {
    for_each_alike(grades.students, by({id}), [&](Student& student, const Student& other, bool) {
      student.doubt(
          fmt::format("{} has the same {}", other.place.name(), trim(grades.headings[id])));
    });
  }
  for_each_alike(grades.students, by(names), [&](Student& student, const Student& other, bool) {
    if (!ids.empty() && folded_cells(student, ids).empty()) {
      student.doubt(other.place.name() + " has the same name, and this row has no id");
    } else {
      student.remarks.push_back(other.place.name() + " has the same name");
    }
  });
}

}  // namespace qbank::analysis
