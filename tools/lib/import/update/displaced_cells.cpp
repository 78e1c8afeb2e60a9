#include "import/update/displaced_cells.h"

#include <fmt/format.h>

#include <set>

#include "formats/sheet_layout.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

using ColumnDigests = std::map<std::string, std::string>;

std::string key_digest(OptionMask key) { return fmt::format("{}", key); }

// Without what a reviewer may well write in a column of their own, such as "yes".
ColumnDigests remembered_cells(const ReturnedRow& row) {
  if (!row.memory) return {};
  const formats::RowMemory& memory = *row.memory;
  ColumnDigests cells;
  for (const formats::SheetField& field : formats::sheet_fields()) {
    if (!is_listed(field.name, "id shuffle language"))
      cells[std::string(field.name)] = memory.of(field);
  }
  for (std::size_t i = 0; i < memory.exhibits.size(); ++i) {
    for (const formats::ExhibitPart& part : formats::exhibit_parts())
      cells[formats::exhibit_column(part, i)] = memory.of(part, i);
  }
  OptionMask key = 0;
  for (std::size_t i = 0; i < memory.options.size(); ++i) {
    cells[formats::option_column("option", i)] = memory.options[i].text;
    cells[formats::option_column("rationale", i)] = memory.options[i].rationale;
    if (memory.options[i].correct) key |= option_bit(i);
  }
  if (key != 0) cells["key"] = key_digest(key);
  std::erase_if(cells, [](const auto& cell) { return cell.second.empty(); });
  return cells;
}

std::string digest_in_column(std::string_view column, std::string_view text) {
  return column == "key" ? key_digest(key_letters(text).value_or(0)) : formats::cell_digest(text);
}

// A reviewer may exchange the domains of two rows, but hardly their prose.
bool holds_own_words(std::string_view column) {
  static constexpr std::array kStarts = {"stem",    "explanation", "trap",
                                         "exhibit", "option_",     "rationale_"};
  return std::ranges::any_of(kStarts, [&](const char* start) { return column.starts_with(start); });
}

struct CellShift {
  std::size_t from = 0;
  std::size_t to = 0;
};

std::vector<CellShift> shifts_in(const std::string& column, std::span<const ReturnedRow> rows,
                                 std::span<const ColumnDigests> memories) {
  std::multimap<std::string, std::size_t> owners;
  std::vector<std::string> now(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::string* text = rows[i].text(column);
    if (text == nullptr || !rows[i].memory) continue;
    now[i] = formats::cell_digest(*text);
    if (memories[i].contains(column)) owners.emplace(memories[i].at(column), i);
  }
  std::vector<CellShift> shifts;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto [owner, end] = owners.equal_range(now[i]);
    if (owner == end || std::next(owner) != end || now[owner->second] == now[i]) continue;
    // Options may move within their row.
    if (std::ranges::none_of(memories[i], [&](const auto& own) { return own.second == now[i]; }))
      shifts.push_back({owner->second, i});
  }
  return shifts;
}

// The rows whose key was changed and whose options were not, in runs of near neighbours.
std::vector<std::vector<std::size_t>> runs_of_new_keys(std::span<const ReturnedRow> rows,
                                                       std::span<const ColumnDigests> memories) {
  constexpr std::size_t kWidestGap = 8;  // Some rows get their own letter again by chance.
  std::vector<std::vector<std::size_t>> runs;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto is_edited = [&](const auto& cell) {
      const std::string* text = rows[i].text(cell.first);
      return text != nullptr && digest_in_column(cell.first, *text) != cell.second;
    };
    const auto is_edited_option = [&](const auto& cell) {
      return cell.first.starts_with("option_") && is_edited(cell);
    };
    const auto key = memories[i].find("key");
    if (key == memories[i].end() || !is_edited(*key) ||
        std::ranges::any_of(memories[i], is_edited_option)) {
      continue;
    }
    if (runs.empty() || i - runs.back().back() > kWidestGap) runs.emplace_back();
    runs.back().push_back(i);
  }
  return runs;
}

// A sort changes most keys of a stretch and keeps its letters. A deleted cell loses one of them.
void mark_displaced_keys(std::span<ReturnedRow> rows, std::span<const ColumnDigests> memories) {
  constexpr std::size_t kFewestKeys = 5;
  for (const std::vector<std::size_t>& run : runs_of_new_keys(rows, memories)) {
    if (run.size() < kFewestKeys || 3 * run.size() <= run.back() - run.front()) continue;
    std::map<std::string, int> gained;
    for (const std::size_t i : run) {
      --gained[memories[i].at("key")];
      ++gained[digest_in_column("key", *rows[i].text("key"))];
    }
    int strangers = 0;
    for (const auto& letters : gained) strangers += std::max(letters.second, 0);
    for (const std::size_t i : run) rows[i].has_displaced_key = strangers <= 1;
  }
}

// Of each comment under one heading, with its row.
using CommentRows = std::vector<std::pair<RowComment*, ReturnedRow*>>;

// The missing column whose cells most of them repeat, or nothing.
std::string column_behind(const CommentRows& comments) {
  std::map<std::string, std::size_t> matches;
  for (const auto& [comment, row] : comments) {
    for (const auto& [column, digest] : remembered_cells(*row)) {
      if (row->text(column) == nullptr && digest == digest_in_column(column, comment->text))
        ++matches[column];
    }
  }
  const auto best = std::ranges::max_element(matches, {}, [](auto& one) { return one.second; });
  const bool is_sure =
      best != matches.end() && best->second > 1 && best->second * 2 > comments.size();
  return is_sure ? best->first : "";
}

}  // namespace

void refuse_shifted_rows(std::span<ReturnedRow> rows) {
  constexpr std::size_t kFewestShifts = 3;  // Two may be a mix-up that the reviewer has mended.
  std::vector<ColumnDigests> memories;
  std::set<std::string> columns;
  for (const ReturnedRow& row : rows) {
    for (const auto& cell : memories.emplace_back(remembered_cells(row))) {
      if (holds_own_words(cell.first)) columns.insert(cell.first);
    }
  }
  mark_displaced_keys(rows, memories);
  for (const std::string& column : columns) {
    const std::vector<CellShift> shifts = shifts_in(column, rows, memories);
    if (shifts.size() < kFewestShifts) continue;
    for (const auto& [from, to] : shifts) {
      const std::string fault = fmt::format(
          "the {} of row {} now stands in row {}, as after sorting only some columns or deleting "
          "a cell; undo that in the sheet, or make the change in the files",
          column, rows[from].origin.line, rows[to].origin.line);
      rows[to].fault = fault;
      if (rows[from].fault.empty()) rows[from].fault = fault;
    }
  }
}

void refuse_renamed_columns(std::span<ReturnedRow> rows, std::vector<RowComment>& comments) {
  std::map<std::size_t, ReturnedRow*> by_line;
  for (ReturnedRow& row : rows) {
    if (row.memory) by_line[row.origin.line] = &row;
  }
  std::map<std::string, CommentRows> by_heading;
  for (RowComment& comment : comments) {
    if (comment.column != formats::kCommentColumn && by_line.contains(comment.origin.line))
      by_heading[comment.column].emplace_back(&comment, by_line[comment.origin.line]);
  }
  for (const auto& [heading, some] : by_heading) {
    const std::string column = column_behind(some);
    if (column.empty()) continue;
    for (const auto& [comment, row] : some) {
      if (remembered_cells(*row)[column] == digest_in_column(column, comment->text)) {
        comment->text.clear();
        continue;
      }
      row->fault = fmt::format(
          "it was edited under {}, which seems to be the column {}; give "
          "that column its name back",
          quote(heading), quote(column));
    }
  }
  std::erase_if(comments, [](const RowComment& comment) { return comment.text.empty(); });
}

}  // namespace qbank::importing
