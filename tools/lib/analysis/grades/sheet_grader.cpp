#include "analysis/grades/sheet_grader.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "analysis/items/answer_sheets.h"
#include "analysis/items/form_doubts.h"
#include "analysis/items/row_groups.h"
#include "analysis/items/sheet_forms.h"
#include "analysis/items/sheet_labels.h"
#include "analysis/items/sheet_marks.h"
#include "formats/labels.h"
#include "support/ascii.h"
#include "support/figures.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

using importing::GridRow;

bool has_letter_at(const GridRow& row, std::size_t column) {
  const std::string_view text = cell_text(row, column);
  return text.size() == 1 && is_ascii_letter(text[0]);
}

bool has_any_letter(const GridRow& row, const SheetLayout& layout) {
  return std::ranges::any_of(layout.columns,
                             [&](const auto& entry) { return has_letter_at(row, entry.second); });
}

bool have_same_texts(const GridRow& a, const GridRow& b) {
  return std::ranges::equal(a.cells, b.cells, {}, &importing::Cell::text, &importing::Cell::text);
}

// Leaves only the students' rows, and gives the headings. A sorted sheet has students above its
// headings, and one without headings may start with the absent.
GridRow take_headings(AnswerSheet& sheet, SheetLayout& layout) {
  std::vector<GridRow>& rows = sheet.grid.rows;
  const std::size_t first = std::exchange(layout.first_row, 0);
  GridRow headings;
  if (first > 0) {
    const GridRow& above = rows[first - 1];
    const auto has_role = [](const importing::Cell& cell) {
      return column_role(cell.text) != ColumnRole::kOther;
    };
    if (layout.is_headed || std::ranges::any_of(above.cells, has_role)) headings = above;
  }
  std::vector<GridRow> kept;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const bool is_title = i < first && !headings.cells.empty() && !has_any_letter(rows[i], layout);
    if (!is_title && !have_same_texts(rows[i], headings)) kept.push_back(std::move(rows[i]));
  }
  rows = std::move(kept);
  return headings;
}

void mark_answers(const std::vector<SheetMark>& marks, const GradedForm& form, std::size_t domains,
                  Student& student) {
  student.answers.resize(form.questions.size());
  student.by_domain.resize(domains);
  Score total;
  for (const SheetMark& mark : marks) {
    const GradedQuestion& question = form.questions[mark.number - 1];
    GradedAnswer& answer = student.answers[mark.number - 1];
    const std::string_view fault =
        mark.fault(question.question == nullptr || question.question->multiple);
    answer = {std::string(mark.text), fault.empty() ? mark.letters.value_or(0) : 0, !fault.empty()};
    if (question.dropped) continue;
    if (answer.is_stray) {
      student.remarks.push_back(fmt::format("question {}: {} earns nothing, as {}", mark.number,
                                            quote(mark.text), fault));
    }
    const auto is_met = [&](OptionMask key) { return Scoring{key}.is_right(answer.letters); };
    answer.earned = is_met(question.key) || std::ranges::any_of(question.accepted, is_met);
    for (Score* score : {&total, &student.by_domain[question.domain]}) {
      score->earned += answer.earned ? 1 : 0;
      score->out_of += 1;
    }
  }
  student.score = total;
}

class SheetGrader {
 public:
  SheetGrader(const AnswerSheet& sheet, const SheetLayout& layout, GridRow headings, Intake& intake,
              Grades& grades)
      : sheet_(sheet),
        layout_(layout),
        headings_(std::move(headings)),
        intake_(intake),
        grades_(grades),
        letters_(sheet, layout, intake),
        keys_(std::span(letters_.keys()).first(intake.forms.size() + intake.other_forms.size())),
        one_is_nameless_(has_one_nameless_row(sheet.grid.rows, layout)) {
    find_forms();
    find_name_columns();
    std::map<std::size_t, std::size_t> widths;
    for (const GridRow& row : sheet.grid.rows) ++widths[row.cells.size()];
    const auto commonest =
        std::ranges::max_element(widths, {}, [](const auto& entry) { return entry.second; });
    width_ = std::max(commonest->first, headings_.cells.size());
  }

  void grade() {
    std::map<std::size_t, std::vector<std::size_t>> scored;  // By form.
    const std::size_t first = grades_.students.size();
    for (const GridRow& row : sheet_.grid.rows) {
      const std::size_t index = grades_.students.size() - first;
      Student& student = grades_.students.emplace_back(named_student(row));
      read_row(row, *letters_.whole().rows[index], student);
      student.needs_checking |= !student.score;
      if (student.score && student.form) scored[*student.form].push_back(index);
    }
    for (const auto& [form, rows] : scored) check_manifest(form, rows, first);
  }

 private:
  void find_forms() {
    const TitledForm titled = form_in_title(sheet_, intake_.forms);
    const bool is_only_form = keys_.size() == 1;
    form_column_ = layout_.form_column;
    if (form_column_) {
      if (is_only_form) usual_form_ = 0;
    } else if (const RowGrouping* column =
                   is_only_form ? nullptr : letters_.form_column(titled.form)) {
      form_column_ = column->column;
      grades_.remarks.push_back(fmt::format("{}: the forms are taken from column {}, {}",
                                            sheet_.name(), column->column + 1,
                                            quote(cell_text(headings_, column->column))));
    } else if (titled.form && !titled.is_foreign) {
      usual_form_ = titled.form;
      if (is_only_form) return;
      grades_.remarks.push_back(
          fmt::format("{} has no column headed Form, and is graded as form {}", sheet_.name(),
                      intake_.forms[*titled.form].name));
    }
  }

  // Sheets share a column of the grades when their headings agree.
  void find_name_columns() {
    std::set<std::size_t> columns(layout_.name_columns.begin(), layout_.name_columns.end());
    if (layout_.row_number_column) columns.insert(*layout_.row_number_column);
    if (form_column_) columns.erase(*form_column_);
    std::set<std::size_t> taken;
    const auto place_of = [&](const std::string& heading) {
      std::size_t i = 0;
      while (i < grades_.headings.size() &&
             (taken.contains(i) || spaced_words(grades_.headings[i]) != spaced_words(heading)))
        ++i;
      if (i == grades_.headings.size()) grades_.headings.push_back(heading);
      taken.insert(i);
      return i;
    };
    for (const std::size_t column : columns) {
      const bool has_heading = !cell_text(headings_, column).empty();
      const auto is_empty = [&](const GridRow& row) { return cell_text(row, column).empty(); };
      if (!has_heading && std::ranges::all_of(sheet_.grid.rows, is_empty)) continue;
      name_places_[column] = place_of(has_heading ? headings_.cells[column].text
                                                  : fmt::format("column {}", column + 1));
    }
    if (name_places_.empty()) row_place_ = place_of("place");
  }

  Student named_student(const GridRow& row) const {
    Student student{{sheet_.path, sheet_.grid.sheet, row.line},
                    std::vector<std::string>(grades_.headings.size())};
    if (row_place_) student.name = student.cells[*row_place_] = student.place.name();
    for (const auto& [column, place] : name_places_) {
      if (column < row.cells.size()) student.cells[place] = row.cells[column].text;
      student.name.append(student.cells[place]) += ' ';
    }
    student.name = trim(formats::on_one_spaced_line(student.name));
    return student;
  }

  const SatForm& form_of_key(std::size_t key) const {
    return key < intake_.forms.size() ? intake_.forms[key]
                                      : intake_.other_forms[key - intake_.forms.size()];
  }

  const QuestionColumns& columns_of(std::size_t form) {
    QuestionColumns& columns = columns_[form];
    ResponseAccount untold;  // Each row says what it lacks.
    if (columns.empty()) columns = fit_columns(sheet_, layout_, intake_.forms[form], true, untold);
    return columns;
  }

  // "17 of 20 as form B".
  std::string score_as(std::size_t key, const GridRow& row, const Letters& letters) const {
    const SatForm& form = form_of_key(key);
    if (key >= intake_.forms.size()) {
      return fmt::format("{} right as form {} (add --form {})",
                         score_letters({&letters}, keys_[key]).right, form.name, form.path);
    }
    Student trial;
    mark_answers(marks_in(row, layout_.columns_for(form), form), grades_.forms[key],
                 grades_.domains.size(), trial);
    const Score score = trial.score.value_or(Score());
    return fmt::format("{} of {} as form {}", score.earned, score.out_of, form.name);
  }

  std::string why_no_form(std::string_view label, const GridRow& row,
                          const Letters& letters) const {
    std::vector<std::string> names;
    names.reserve(intake_.forms.size());
    for (const SatForm& form : intake_.forms) names.push_back(form.name);
    std::string why = form_column_ ? "no form is given" : "the sheet has no column headed Form";
    if (!label.empty())
      why = fmt::format("the form is {}, and not {}", quote(label), join_words(names, "or"));
    const auto shown = key_shown_by({&letters}, keys_);
    return shown ? fmt::format("{}; it would be {}", why, score_as(*shown, row, letters)) : why;
  }

  // What keeps a row from being scored, whatever its form; or empty.
  std::string fault_of(const GridRow& row) const {
    if (!row.fault.empty()) return row.fault;
    const auto is_blank_mark = [&](const auto& entry) {
      return read_letters(cell_text(row, entry.second)) == 0U;
    };
    if (layout_.by_id.empty() && std::ranges::all_of(layout_.columns, is_blank_mark))
      return "it has no answers";
    if (sheet_.grid.separator != 0 && row.cells.size() > width_) {
      return fmt::format(
          "it has {} cells, and not {}, so its answers may have slipped; write two letters as AC",
          row.cells.size(), width_);
    }
    return {};
  }

  // The same for a row whose form is known.
  std::string fault_of(const std::vector<SheetMark>& marks, std::size_t form,
                       const std::string& name) {
    if (std::ranges::none_of(marks, &SheetMark::is_answer)) return "it has no option's letter";
    if (is_key_row(name, one_is_nameless_, marks, intake_.answers)) {
      const std::string difference = difference_from_key(marks, intake_.answers);
      return difference.empty() ? "it is taken for the key"
                                : "it is taken for the key; " + difference;
    }
    std::vector<std::string> missing;
    const std::vector<GradedQuestion>& questions = grades_.forms[form].questions;
    const QuestionColumns& columns = columns_of(form);
    for (std::size_t number = 1; number <= questions.size(); ++number) {
      if (!columns.contains(number) && !questions[number - 1].dropped)
        missing.push_back(std::to_string(number));
    }
    if (missing.empty()) return {};
    return fmt::format("the sheet has no column for question {}; add it, or use --drop {}:{}",
                       join_words(missing, "or"), grades_.forms[form].name, missing[0]);
  }

  void read_row(const GridRow& row, const Letters& letters, Student& student) {
    const std::string name = layout_.name_in(row);
    const std::string_view label =
        form_column_ ? cell_text(row, *form_column_) : std::string_view();
    student.form = label.empty() ? usual_form_ : form_named_in(label, intake_.forms);
    std::string fault = fault_of(row);
    if (fault.empty() && student.form) {
      const std::size_t form = *student.form;
      const std::vector<SheetMark> marks = marks_in(row, columns_of(form), intake_.forms[form]);
      fault = fault_of(marks, form, name);
      if (fault.empty()) {
        mark_answers(marks, grades_.forms[form], grades_.domains.size(), student);
        return check_row(row, letters, form, student);
      }
    } else if (fault.empty()) {
      fault = names_the_key(name) ? "it is taken for the key" : why_no_form(label, row, letters);
    }
    student.remarks.push_back("no score: " + fault);
  }

  // A letter after the last question shows that a cell was skipped, or that the form is another.
  bool runs_on(const GridRow& row, const QuestionColumns& columns, std::size_t questions) const {
    const std::size_t next = columns.rbegin()->second + 1;
    if (layout_.is_headed && cell_text(headings_, next).empty() && has_letter_at(row, next))
      return true;
    return std::any_of(columns.upper_bound(questions), columns.end(),
                       [&](const auto& entry) { return has_letter_at(row, entry.second); });
  }

  void check_for_slip(std::size_t form, Student& student) const {
    Letters row;
    LetterKey key;
    for (std::size_t i = 0; i < student.answers.size(); ++i) {
      const ItemMatch& match = intake_.forms[form].slots[i].match;
      const bool has_key = match.fault.empty();
      row.push_back(student.answers[i].letters);
      key.letters.push_back(has_key ? grades_.forms[form].questions[i].key : 0);
      key.chance.push_back(
          has_key ? 1 / static_cast<double>(intake_.answers.items[match.item].choices()) : 0);
    }
    if (const auto slip = find_slip(row, key)) {
      student.doubt(fmt::format(
          "from about question {} on, the answers seem to stand one place too {}: {} right as they "
          "are, but {} if moved",
          slip->start + 1, slip->is_early ? "early" : "late", slip->right, slip->right_if_moved));
    }
  }

  // Where the form was skipped in typing, the first answer passes for it, and the last cell is
  // empty.
  std::optional<std::size_t> skipped_form(const Letters& letters, std::size_t form) const {
    if (!form_column_ || letters.empty() || letters.back() != 0 || key_shown_by({&letters}, keys_))
      return std::nullopt;
    Letters moved = letters;
    std::rotate(moved.begin(), moved.end() - 1, moved.end());
    const auto shown = key_shown_by({&moved}, keys_);
    return shown == form ? std::nullopt : shown;
  }

  void check_row(const GridRow& row, const Letters& letters, std::size_t form, Student& student) {
    if (const auto other = far_likelier_key(letters, keys_, form)) {
      student.doubt(fmt::format("the answers fit another form far better: {}, but {}",
                                score_as(form, row, letters), score_as(*other, row, letters)));
    } else if (const auto skipped = skipped_form(letters, form)) {
      student.doubt(fmt::format(
          "the answers fit form {} if all are moved one cell to the right; was a cell skipped?",
          form_of_key(*skipped).name));
    } else {
      check_for_slip(form, student);
    }
    const QuestionColumns& columns = columns_of(form);
    const std::size_t questions = student.answers.size();
    if (runs_on(row, columns, questions)) {
      student.doubt(
          fmt::format("it has an answer after question {}, which is the last", questions));
    }
    const auto is_cut_off = [&](const auto& entry) {
      return entry.first <= questions && entry.second >= row.cells.size();
    };
    if (sheet_.grid.separator != 0 && std::ranges::any_of(columns, is_cut_off)) {
      student.doubt("its line ends early, so an answer may have been skipped");
    }
    const auto strays =
        static_cast<std::size_t>(std::ranges::count_if(student.answers, &GradedAnswer::is_stray));
    if (std::ranges::none_of(student.answers, &GradedAnswer::letters)) {
      student.doubt("none of its marks can be read; give each answer a cell of its own");
    } else if (strays > 2 && strays * 4 > questions) {
      student.doubt(fmt::format("{} of its marks cannot be read", strays));
    }
    // Time may have run out, or the typing was broken off.
    const auto last = std::find_if(
        student.answers.rbegin(), student.answers.rend(),
        [](const GradedAnswer& answer) { return answer.letters != 0 || answer.is_stray; });
    const auto blanks = static_cast<std::size_t>(last - student.answers.rbegin());
    if (blanks > 2 && blanks * 4 > questions)
      student.remarks.push_back(fmt::format("the last {} questions have no answer", blanks));
    if (student.name.empty()) student.doubt("it has no name");
  }

  // With the manifests of another printing, everybody seems to guess.
  void check_manifest(std::size_t form, const std::vector<std::size_t>& scored, std::size_t first) {
    LetterRows rows;
    for (const std::size_t index : scored) rows.push_back(letters_.whole().rows[index]);
    if (fit_of_form(rows, keys_[form]) == FormFit::kSound) return;
    const LetterScore score = score_letters(rows, keys_[form]);
    for (const std::size_t index : scored) {
      grades_.students[first + index].doubt(
          fmt::format("{} of all answers on form {} are right, and guessing gives {}; is {} the "
                      "right manifest?",
                      whole_percent(score.right / score.given), intake_.forms[form].name,
                      whole_percent(score.by_chance / score.given), intake_.forms[form].path));
    }
  }

  const AnswerSheet& sheet_;
  const SheetLayout& layout_;
  const GridRow headings_;
  Intake& intake_;
  Grades& grades_;
  const LetterSheet letters_;
  const std::span<const LetterKey> keys_;  // Of the forms that have a manifest.
  const bool one_is_nameless_;
  std::size_t width_ = 0;
  std::optional<std::size_t> form_column_;
  std::optional<std::size_t> usual_form_;           // Of a row that names none.
  std::map<std::size_t, std::size_t> name_places_;  // For a column, its place among the headings.
  std::optional<std::size_t> row_place_;            // Stands for a name where the sheet has none.
  std::map<std::size_t, QuestionColumns> columns_;  // By form.
};

}  // namespace

void grade_sheet(AnswerSheet sheet, SheetLayout layout, Intake& intake, Grades& grades) {
  GridRow headings = take_headings(sheet, layout);
  if (sheet.grid.rows.empty()) return;
  SheetGrader(sheet, layout, std::move(headings), intake, grades).grade();
}

}  // namespace qbank::analysis
