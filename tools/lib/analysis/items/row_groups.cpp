#include "analysis/items/row_groups.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <utility>

#include "analysis/items/sheet_forms.h"
#include "analysis/items/sheet_labels.h"

namespace qbank::analysis {
namespace {

// Fewer rows under a label may be slips of the pen, and tell nothing about their column.
constexpr std::size_t kFewestInGroup = 3;

// For each column of the sheet that holds answers, its place in Letters.
using LetterPlaces = std::map<std::size_t, std::size_t>;

LetterKey letter_key(const SatForm& form, const SheetLayout& layout, const LetterPlaces& places,
                     const Answers& answers) {
  LetterKey key{Letters(places.size()), std::vector<double>(places.size())};
  for (const auto& [number, column] : layout.columns_for(form)) {
    if (number == 0 || number > form.slots.size()) continue;
    const SatForm::Slot& slot = form.slots[number - 1];
    if (!slot.match.fault.empty()) continue;
    const Scoring& item = answers.items[slot.match.item];
    for (std::size_t i = 0; i < slot.letters.size(); ++i) {
      if ((slot.letters[i] & item.key) != 0) key.letters[places.at(column)] |= option_bit(i);
    }
    key.chance[places.at(column)] = 1 / static_cast<double>(item.choices());
  }
  return key;
}

// Two labels whose rows sat the same form are classes or grades, unless both are its name.
bool holds_classes(const RowGrouping& column) {
  std::map<std::size_t, const RowGroup*> by_key;
  for (const RowGroup& group : column.groups) {
    if (!group.shown || group.candidates.size() < kFewestInGroup) continue;
    const auto [first, is_new] = by_key.emplace(*group.shown, &group);
    if (!is_new && (!group.named || group.named != first->second->named)) return true;
  }
  return false;
}

// The answers must show it, where the sheet has a form already; else the forms' names will do.
bool tells_forms(const RowGrouping& column, std::optional<std::size_t> titled) {
  std::optional<std::size_t> usual = titled;
  bool names_any = false;
  bool all_are_names = true;
  for (const RowGroup& group : column.groups) {
    if (group.label.empty()) continue;
    const bool is_name = group.named || group.is_foreign;
    names_any |= group.named.has_value();
    all_are_names &= is_name;
    if (!group.shown || (!is_name && group.candidates.size() < kFewestInGroup)) continue;
    if (usual && group.shown != usual) return true;
    usual = group.shown;
  }
  return !titled && names_any && all_are_names;
}

}  // namespace

LetterSheet::LetterSheet(const AnswerSheet& sheet, const SheetLayout& layout,
                         const Intake& intake) {
  std::vector<const SatForm*> forms;
  for (const SatForm& form : intake.forms) forms.push_back(&form);
  for (const SatForm& form : intake.other_forms) forms.push_back(&form);
  LetterPlaces places;
  for (const SatForm* form : forms) {
    for (const auto& [number, column] : layout.columns_for(*form)) {
      if (number <= form->slots.size()) places.emplace(column, places.size());
    }
  }
  keys_.reserve(forms.size());
  for (const SatForm* form : forms)
    keys_.push_back(letter_key(*form, layout, places, intake.answers));

  const std::span rows = std::span(sheet.grid.rows).subspan(layout.first_row);
  std::vector<std::size_t> filled;  // By column.
  letters_.reserve(rows.size());
  for (const importing::GridRow& row : rows) {
    filled.resize(std::max(filled.size(), row.cells.size()));
    for (std::size_t i = 0; i < row.cells.size(); ++i)
      filled[i] += cell_text(row, i).empty() ? 0 : 1;
    Letters& letters = letters_.emplace_back(places.size());
    for (const auto& [column, place] : places) {
      if (row.fault.empty()) letters[place] = read_letters(cell_text(row, column)).value_or(0);
    }
    is_candidate_.push_back(!names_the_key(layout.name_in(row)));
    whole_.rows.push_back(&letters);
    if (is_candidate_.back()) whole_.candidates.push_back(&letters);
  }
  for (const std::size_t column : layout.label_columns) {
    const bool is_headed = column == layout.form_column;
    if (is_headed ||
        (column < filled.size() && filled[column] * 2 > rows.size() && !places.contains(column))) {
      add_column(rows, column, is_headed, intake.forms);
    }
  }
  // A group is searched before the whole, which may blend several unknown keys.
  for (const RowGrouping& column : columns_) {
    for (const RowGroup& group : column.groups) add_unknown_keys(group);
  }
  add_unknown_keys(whole_);
  whole_.shown = key_shown_by(whole_.candidates, keys_);
  for (RowGrouping& column : columns_) {
    for (RowGroup& group : column.groups) group.shown = key_shown_by(group.candidates, keys_);
  }
}

void LetterSheet::add_column(std::span<const importing::GridRow> rows, std::size_t column,
                             bool is_headed, const std::vector<SatForm>& forms) {
  const std::size_t most_labels =
      is_headed ? rows.size() : std::max<std::size_t>(12, 2 * keys_.size());
  RowGrouping grouping{{}, is_headed, column};
  std::map<std::string, std::size_t> places;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::string_view label = cell_text(rows[i], column);
    std::size_t place = grouping.groups.size();
    if (!label.empty()) place = places.try_emplace(spaced_words(label), place).first->second;
    if (places.size() > most_labels) return;
    if (place == grouping.groups.size()) {
      RowGroup& group = grouping.groups.emplace_back(RowGroup{label, {}, {}});
      if (!label.empty()) group.named = form_named_in(label, forms);
      group.is_foreign = !label.empty() && !group.named && label_names_another_form(label, forms);
    }
    grouping.groups[place].rows.push_back(&letters_[i]);
    if (is_candidate_[i]) grouping.groups[place].candidates.push_back(&letters_[i]);
  }
  columns_.push_back(std::move(grouping));
}

void LetterSheet::add_unknown_keys(const RowGroup& group) {
  constexpr int kMostKeys = 4;
  for (int i = 0; i < kMostKeys && group.candidates.size() >= kFewestInGroup; ++i) {
    std::optional<LetterKey> key = find_unknown_key(group.candidates, whole_.candidates, keys_);
    if (!key) return;
    keys_.push_back(std::move(*key));
  }
}

double LetterSheet::evidence_for(const RowGrouping& column) const {
  double sum = 0;
  for (const RowGroup& group : column.groups) {
    const std::optional<std::size_t> key = group.shown ? group.shown : group.named;
    sum += key ? evidence_for_key(group.candidates, keys_, *key)
               : blend_keys(group.candidates, keys_).evidence;
    if (!group.named || key != group.named) sum -= std::log(static_cast<double>(keys_.size()));
  }
  return sum;
}

const RowGrouping* LetterSheet::form_column(std::optional<std::size_t> titled) const {
  // A column must explain the answers nearly as well as sorting the rows one by one does.
  constexpr double kAllowance = 3;
  const auto has_name = [](const RowGroup& group) { return group.named || group.is_foreign; };
  const RowGrouping* best = nullptr;
  double most = 0;
  for (const RowGrouping& column : columns_) {
    if (holds_classes(column)) continue;
    if (column.is_headed && std::ranges::any_of(column.groups, has_name)) return &column;
    if (!tells_forms(column, titled)) continue;
    const double evidence = evidence_for(column);
    if (best != nullptr && evidence <= most) continue;
    best = &column;
    most = evidence;
  }
  const bool falls_short =
      best != nullptr && most < blend_keys(whole_.candidates, keys_).evidence - kAllowance;
  return falls_short ? nullptr : best;
}

}  // namespace qbank::analysis
