#include "analysis/items/sheet_layout.h"

#include <algorithm>
#include <functional>
#include <set>

#include "analysis/items/sheet_labels.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::analysis {
namespace {

bool holds_letters(std::string_view cell, const SatForm& form) {
  std::size_t most = 0;
  for (const SatForm::Slot& slot : form.slots) most = std::max(most, slot.letters.size());
  const OptionMask letters = read_letters(cell).value_or(0);
  return letters != 0 && letters >> most == 0;
}

struct HeadedColumns {
  QuestionColumns columns;
  bool are_ids = false;
};

// Scanners write several runs, such as Answer1, Key1, Points1; the first of the longest counts,
// and those of the marking only if there is no other.
HeadedColumns headed_columns(const importing::GridRow& row, const SatForm& form) {
  static const RE2 kNumbered(R"((\D{0,20}?)0*(\d{1,4})[.):]?)");
  static const RE2 kCaptioned(R"((?is)(q|question ?|)0*(\d{1,4})[.):]?\s(.*))");
  QuestionColumns by_id;
  std::map<std::string, QuestionColumns> runs;
  std::map<std::string, QuestionColumns> captioned;
  std::map<std::string, QuestionColumns> marking;
  std::vector<std::string> prefixes;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const std::string_view text = cell_text(row, column);
    for (std::size_t i = 0; i < form.slots.size(); ++i) {
      if (form.slots[i].id == text) by_id.emplace(i + 1, column);
    }
    std::string prefix;
    std::string caption;
    std::size_t number = 0;
    const bool is_bare = full_match(text, kNumbered, &prefix, &number);
    if (!is_bare && !full_match(text, kCaptioned, &prefix, &number, &caption)) continue;
    prefixes.push_back(ascii_lower(trim(prefix)));
    auto& kind = is_bare ? runs : (heads_marking(caption) ? marking : captioned);
    kind[prefixes.back()].emplace(number, column);
  }
  // "Question 1 Score" gives way to "Question 1 Student Response(s)".
  for (auto& [prefix, columns] : marking) captioned[prefix].merge(columns);
  // "2 Which moon" follows question 1, and "2026 class" is no question.
  for (const auto& [prefix, columns] : captioned) {
    QuestionColumns& run = runs[prefix];
    for (const auto& [number, column] : columns) {
      if (number == 1 || run.contains(number - 1)) run.emplace(number, column);
    }
  }
  std::stable_partition(prefixes.begin(), prefixes.end(), std::not_fn(heads_marking));
  QuestionColumns numbered;
  for (const std::string& prefix : prefixes) {
    if (runs[prefix].size() > numbered.size()) numbered = runs[prefix];
  }
  // Ids may be q1, q2 and so on too. Headings that count up in order are numbers on the paper.
  const auto goes_back = [](const auto& a, const auto& b) {
    return b.first != a.first + 1 || b.second < a.second;
  };
  const bool counts_up =
      !numbered.empty() && numbered.begin()->first == 1 &&
      std::adjacent_find(numbered.begin(), numbered.end(), goes_back) == numbered.end();
  const bool are_ids = by_id.size() >= numbered.size() + (counts_up ? 1 : 0);
  return {are_ids ? by_id : numbered, are_ids};
}

// The only run of columns, as long as the form, that holds letters.
QuestionColumns lettered_columns(const importing::Grid& grid, const SatForm& form) {
  std::vector<int> lead;  // Of letters over other texts.
  for (const importing::GridRow& row : grid.rows) {
    lead.resize(std::max(lead.size(), row.cells.size()));
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const std::string_view text = cell_text(row, column);
      if (!text.empty()) lead[column] += holds_letters(text, form) ? 2 : -1;
    }
  }
  const auto is_lettered = [](int value) { return value > 0; };
  const auto first = std::find_if(lead.begin(), lead.end(), is_lettered) - lead.begin();
  auto last = lead.rend() - std::find_if(lead.rbegin(), lead.rend(), is_lettered);
  if (last - first > std::ssize(form.slots)) {
    // A grade may follow the total.
    const auto is_text = [](int value) { return value < 0; };
    const auto end = std::find_if(lead.begin() + first, lead.end(), is_text);
    if (std::count_if(end, lead.end(), is_lettered) == 1) last = end - lead.begin();
  }
  QuestionColumns columns;
  for (std::size_t i = 0; last - first == std::ssize(form.slots) && i < form.slots.size(); ++i) {
    columns[i + 1] = static_cast<std::size_t>(first) + i;
  }
  return columns;
}

void add_other_columns(SheetLayout& layout, const importing::Grid& grid) {
  std::set<std::size_t> answers;
  for (const auto& entry : layout.columns) answers.insert(entry.second);
  const std::size_t first_answer = *answers.begin();
  // Without headings, the first candidate's row shows how wide the sheet is.
  std::vector<ColumnRole> roles(
      std::max(*answers.rbegin() + 1, grid.rows[layout.first_row].cells.size()),
      ColumnRole::kOther);
  if (layout.first_row > 0) {
    const importing::GridRow& headings = grid.rows[layout.first_row - 1];
    roles.resize(std::max(roles.size(), headings.cells.size()));
    for (std::size_t i = 0; i < roles.size(); ++i) roles[i] = column_role(cell_text(headings, i));
  }
  const auto column_of = [&](ColumnRole role) -> std::optional<std::size_t> {
    const auto found = std::find(roles.begin(), roles.end(), role);
    if (found == roles.end()) return std::nullopt;
    return static_cast<std::size_t>(found - roles.begin());
  };
  layout.form_column = column_of(ColumnRole::kForm);
  if (std::ranges::any_of(roles, tells_a_person))
    layout.row_number_column = column_of(ColumnRole::kRowNumber);
  for (std::size_t i = 0; i < roles.size(); ++i) {
    const bool tells_who = roles[i] != ColumnRole::kResult && roles[i] != ColumnRole::kForm &&
                           i != layout.row_number_column;
    if (tells_a_person(roles[i]) || (i < first_answer && tells_who))
      layout.name_columns.push_back(i);
    // A mark that was given by one form's key would divide the rows much as the form does.
    if (!answers.contains(i) && roles[i] != ColumnRole::kResult) layout.label_columns.push_back(i);
  }
}

}  // namespace

std::string SheetLayout::name_in(const importing::GridRow& row) const {
  std::string name;
  for (const std::size_t column : name_columns) name.append(cell_text(row, column)) += ' ';
  return std::string(trim(name));
}

std::string_view SheetLayout::row_number_in(const importing::GridRow& row) const {
  return row_number_column ? cell_text(row, *row_number_column) : std::string_view();
}

QuestionColumns SheetLayout::columns_for(const SatForm& form) const {
  if (by_id.empty()) return columns;
  QuestionColumns own;
  for (std::size_t i = 0; i < form.slots.size(); ++i) {
    const auto found = by_id.find(form.slots[i].id);
    if (found != by_id.end()) own.emplace(i + 1, found->second);
  }
  return own;
}

std::string_view cell_text(const importing::GridRow& row, std::size_t column) {
  return column < row.cells.size() ? trim(row.cells[column].text) : std::string_view();
}

std::optional<OptionMask> read_letters(std::string_view mark) {
  constexpr char32_t kToFullWidth = 0xFEE0;
  constexpr std::u32string_view kFiller = U" \t\n,;|/+&.()-_\u00A0\u2013\u2014\u3000\u3001";
  OptionMask letters = 0;
  if (mark == "BLANK") return letters;  // As Remark writes one.
  for (std::size_t at = 0; at < mark.size();) {
    if (mark.substr(at).starts_with(" and ")) at += 4;
    char32_t c = next_code_point(mark, at);
    if (c > U' ' + kToFullWidth && c <= U'~' + kToFullWidth) c -= kToFullWidth;
    if (c >= U'a' && c <= U'z') c -= U'a' - U'A';
    if (c >= U'A' && c <= U'Z') {
      letters |= option_bit(c - U'A');
    } else if (kFiller.find(c) == std::u32string_view::npos) {
      return std::nullopt;
    }
  }
  return letters;
}

std::optional<SheetLayout> find_sheet_layout(const importing::Grid& grid, const SatForm& form) {
  constexpr std::size_t kMostTitleRows = 10;
  SheetLayout layout;
  for (std::size_t row = 0; row < std::min(grid.rows.size(), kMostTitleRows); ++row) {
    auto [columns, are_ids] = headed_columns(grid.rows[row], form);
    if (columns.size() <= layout.columns.size() ||
        columns.size() < std::min(form.slots.size(), form.slots.size() / 4 + 2)) {
      continue;
    }
    layout.columns = std::move(columns);
    layout.first_row = row + 1;
    layout.by_id.clear();
    for (std::size_t i = 0; are_ids && i < grid.rows[row].cells.size(); ++i) {
      layout.by_id.emplace(cell_text(grid.rows[row], i), i);
    }
  }
  layout.is_headed = !layout.columns.empty();
  if (!layout.is_headed) layout.columns = lettered_columns(grid, form);
  const auto has_letters = [&](const importing::GridRow& row) {
    return std::any_of(layout.columns.begin(), layout.columns.end(), [&](const auto& entry) {
      return holds_letters(cell_text(row, entry.second), form);
    });
  };
  std::size_t row = layout.first_row;
  while (row < grid.rows.size() && !has_letters(grid.rows[row])) ++row;
  if (row == grid.rows.size()) return std::nullopt;
  if (!layout.is_headed) layout.first_row = row;
  add_other_columns(layout, grid);
  return layout;
}

}  // namespace qbank::analysis
