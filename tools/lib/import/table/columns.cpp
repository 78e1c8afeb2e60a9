#include <array>
#include <set>
#include <tuple>

#include "import/table/key_readings.h"
#include "import/table/table.h"
#include "import/table/value_words.h"
#include "import/text/labels.h"

namespace qbank::importing {
namespace {

// A column that is called "Question" may hold only its number.
void settle_stem(SheetTable& table) {
  ColumnList stems = columns_of(table, ItemField::kStem);
  if (stems.empty()) {
    stems = columns_of(table, ItemField::kTitle);
    std::erase_if(stems, [&](std::size_t column) { return !holds_questions(table, column); });
  }
  // "Text" or "Body" after the options is more likely their explanation.
  const ColumnList options = columns_of(table, ItemField::kOption);
  std::erase_if(stems, [&](std::size_t column) {
    FieldName& name = table.columns[column].name;
    const bool is_late = name.rank > 2 && !options.empty() && column > options.back();
    if (is_late && !holds_questions(table, column)) name = {};
    return name.field == ItemField::kUnknown;
  });
  if (stems.empty()) return;
  const auto unfitness = [&](std::size_t column) {
    return std::tuple(!is_filled(table, column) || holds_numbers(table, column),
                      !holds_questions(table, column), table.columns[column].name.rank);
  };
  const std::size_t best = std::ranges::min(stems, {}, unfitness);
  for (const std::size_t column : stems) {
    table.columns[column].name = {column == best                 ? ItemField::kStem
                                  : holds_numbers(table, column) ? ItemField::kNumber
                                                                 : ItemField::kUnknown};
  }
}

// The same question in further languages, under the same headers again.
void unname_translations(SheetTable& table) {
  const ColumnList stems = columns_of(table, ItemField::kStem);
  if (stems.size() < 2) return;
  std::set<std::string> headers;
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    SheetColumn& column = table.columns[i];
    if (!headers.insert(column.header).second && i >= stems[1] && !column.mapped) column.name = {};
  }
}

// "Options" over several columns, and "Answer" several times.
void name_repeated_options(SheetTable& table) {
  std::vector<SheetColumn>& columns = table.columns;
  for (const ItemField field : {ItemField::kAnswer, ItemField::kOptions}) {
    const ColumnList found = columns_of(table, field);
    if (found.size() < 2 || columns[found[0]].header != columns[found[1]].header) continue;
    for (const std::size_t column : found) columns[column].name = {ItemField::kOption};
  }
  // "Options" may be merged over them.
  for (std::size_t i = 1; i < columns.size(); ++i) {
    FieldName& before = columns[i - 1].name;
    if (!gives_options(before.field) || before.slot || columns[i - 1].mapped || columns[i].mapped ||
        !columns[i].header.empty() || !is_filled(table, i))
      continue;
    if (before.field == ItemField::kOptions) before = {ItemField::kOption};
    columns[i].name = before;
  }
}

// Of "A" to "D" beside "Answer 1" and "Answer 2", one family holds the options and one the keys.
void settle_option_families(SheetTable& table) {
  std::array<ColumnList, kBareNumberRank + 1> families;
  for (const std::size_t column : columns_of(table, ItemField::kOption))
    families.at(static_cast<std::size_t>(table.columns[column].name.rank)).push_back(column);
  std::optional<int> last;  // The slot of the last option.
  for (const int rank : {kOptionWordRank, kBareLetterRank, kAnswerWordRank, kBareNumberRank}) {
    const ColumnList& family = families[static_cast<std::size_t>(rank)];
    const bool are_flags =
        family.size() > 1 &&
        std::ranges::all_of(family, [&](auto column) { return holds_flags(table, column); }) &&
        family.size() < columns_of(table, ItemField::kOption).size();
    const bool is_first = !last && (rank == kOptionWordRank || (family.size() > 1 && !are_flags));
    for (const std::size_t column : family) {
      FieldName& name = table.columns[column].name;
      if (is_first || (last && name.slot == *last + 1 && rank != kAnswerWordRank))
        last = name.slot.value_or(0);
      else if (rank == kAnswerWordRank || are_flags)
        name = {ItemField::kKey, name.slot, name.lettered};
      else
        name = {};
    }
  }
}

// "Answers" holds the options, unless other columns do.
void settle_plural_answers(SheetTable& table) {
  const auto is_plural = [](const SheetColumn& column) {
    return column.name.field == ItemField::kOptions && column.name.rank > 0;
  };
  const bool has_options = std::ranges::any_of(table.columns, [&](const SheetColumn& column) {
    return gives_options(column.name.field) && !is_plural(column);
  });
  for (SheetColumn& column : table.columns) {
    if (has_options && is_plural(column)) column.name = {.field = ItemField::kKey, .rank = 2};
  }
}

// "Solution" and "label" are keys only where there is no better one.
void settle_weak_keys(SheetTable& table) {
  const auto is_weak = [](const SheetColumn& column) {
    return column.name.field == ItemField::kKey && column.name.rank > 0 &&
           column.name.form == KeyForm::kAny;
  };
  const bool has_better = std::ranges::any_of(table.columns, [&](const SheetColumn& column) {
    return gives_key(column.name.field) && !is_weak(column);
  });
  for (SheetColumn& column : table.columns) {
    if (!has_better || !is_weak(column)) continue;
    const bool is_solution = column.name.rank == 1;
    column.name =
        is_solution ? FieldName{.field = ItemField::kExplanation, .rank = 2} : FieldName{};
  }
}

// Whether most keys are the text or the place of one of `options`.
bool keys_point_at(const SheetTable& table, std::size_t key, const ColumnList& options) {
  // In a row or two, the correct answer may well be "2" or "C".
  const bool may_point = table.columns[options[0]].name.lettered || table.rows.size() > 3;
  return share_of(table, key, [&](std::string_view text, const GridRow& row) {
           bool is_like = false;
           for (const std::size_t column : options) {
             const std::string_view option = cell_at(row, column);
             if (option == text) return true;
             is_like |= option.size() == 1 || is_plain_number(option);
           }
           return may_point && !is_like && looks_like_pointer(text, options.size());
         }) > 0.6;
}

// Whether the keys are texts of their own, of the same kind as the options but not among them.
bool keys_are_options(const SheetTable& table, std::size_t key, const ColumnList& options) {
  const auto is_apart = [&](std::string_view text, const GridRow& row) {
    const std::string answer = joined_words(text);
    std::size_t widest = 0;
    for (const std::size_t column : options) {
      const std::string option = joined_words(cell_at(row, column));
      // A short one is part of others by chance.
      const bool is_long = std::min(option.size(), answer.size()) > 3;
      if (option == answer || (is_long && (contains(option, answer) || contains(answer, option))))
        return false;
      widest = std::max(widest, option.size());
    }
    return widest > 0 && answer.size() < widest * 3 && !read_lettered_line(text);
  };
  // A fourth wrong option is rare, and a few rows may be slips.
  return options.size() < 4 && table.rows.size() > 4 && !holds_repeats(table, key) &&
         share_of(table, key, [](auto text, auto&) { return looks_like_pointer(text, 4); }) < 0.3 &&
         share_of(table, key, is_apart) > 0.8;
}

bool starts_counting(const SheetTable& table) {
  return table.rows.size() > 4 &&
         std::ranges::all_of(std::array{0U, 1U, 2U, 3U, 4U}, [&](auto row) {
           return cell_at(table.rows[row], 0) == std::to_string(row + 1);
         });
}

}  // namespace

void settle_columns(SheetTable& table) {
  using enum ItemField;
  unname_translations(table);
  settle_stem(table);
  name_repeated_options(table);
  settle_option_families(table);
  settle_plural_answers(table);
  settle_weak_keys(table);
  const ColumnList answers = columns_of(table, kAnswer);
  const ColumnList keys = columns_of(table, kKey);
  const bool answer_is_flagged = !has_option_columns(table) && answers.size() == 1 &&
                                 keys.size() == 1 && holds_flags(table, keys[0]);
  for (const std::size_t column : answers)
    table.columns[column].name.field = answer_is_flagged ? kOption : kKey;
  if (!table.columns.empty() && table.columns[0].name.field == kUnknown &&
      holds_numbers(table, 0) && (table.columns[0].header.empty() || starts_counting(table))) {
    table.columns[0].name = {kNumber};
  }
}

// Some call every option a distractor, and some call only the wrong ones options.
void settle_wrong_options(SheetTable& table) {
  using enum ItemField;
  const ColumnList keys = columns_of(table, kKey);
  const ColumnList wrongs = columns_of(table, kWrong);
  const ColumnList options = wrongs.empty() ? columns_of(table, kOption) : wrongs;
  if (keys.size() != 1 || options.empty() || table.columns[options[0]].mapped) return;
  // "Correct answer, Option 2, Option 3".
  const bool leads = keys[0] + 1 == options[0] && table.columns[options[0]].name.slot == 2 &&
                     std::ranges::none_of(
                         options, [&](std::size_t at) { return table.columns[at].name.slot == 1; });
  const bool are_wrong = wrongs.empty()
                             ? leads || keys_are_options(table, keys[0], options)
                             : wrongs.size() < 2 || !keys_point_at(table, keys[0], wrongs);
  for (const std::size_t column : options)
    table.columns[column].name.field = are_wrong ? kWrong : kOption;
}

}  // namespace qbank::importing
