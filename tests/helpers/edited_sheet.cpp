#include "helpers/edited_sheet.h"

#include <algorithm>
#include <stdexcept>

#include "import/table/grid.h"
#include "support/ascii.h"

namespace qbank::test {

EditedSheet::EditedSheet(std::string_view csv) {
  for (const importing::GridRow& read :
       importing::read_delimited(replace_all(csv, "\uFEFF", "")).rows) {
    rows.emplace_back();
    for (const importing::Cell& one : read.cells) rows.back().push_back(one.text);
  }
}

EditedSheet EditedSheet::exported(const Project& project, const std::string& flags) {
  const Outcome outcome = project.run("qexport bank --format csv " + flags);
  if (outcome.status != 0) throw std::runtime_error(outcome.out + outcome.err);
  return EditedSheet(outcome.out);
}

std::size_t EditedSheet::row(std::string_view id) {
  for (std::size_t i = 1; i < rows.size(); ++i) {
    if (cell(i, "id") == id) return i;
  }
  throw std::runtime_error("no row has the id " + std::string(id));
}

std::string& EditedSheet::cell(std::size_t row, const std::string& column) {
  const auto place = static_cast<std::size_t>(std::ranges::find(rows[0], column) - rows[0].begin());
  if (place == rows[0].size()) {
    for (Lines& one : rows) one.emplace_back();
    rows[0].back() = column;
  }
  return rows.at(row).at(place);
}

std::string EditedSheet::letter(std::string_view id, std::string_view text) {
  for (const std::string& column : Lines(rows[0])) {
    if (column.starts_with("option_") && cell(id, column) == text) return column.substr(7);
  }
  throw std::runtime_error("no option is " + std::string(text));
}

std::string& EditedSheet::beside(std::string_view id, std::string_view text,
                                 const std::string& name) {
  return cell(id, name + '_' + letter(id, text));
}

std::size_t EditedSheet::add_row(Lines cells) {
  cells.resize(rows[0].size());
  rows.push_back(std::move(cells));
  return rows.size() - 1;
}

void EditedSheet::remove_column(const std::string& column) {
  cell(0, column);
  const auto place = std::ranges::find(rows[0], column) - rows[0].begin();
  for (Lines& one : rows) one.erase(one.begin() + place);
}

std::string EditedSheet::csv(std::string_view mark) const {
  std::string text(mark);
  for (const Lines& one : rows) {
    for (const std::string& value : one) {
      text.append("\"").append(replace_all(value, "\"", "\"\""));
      text += &value == &one.back() ? "\"\r\n" : "\",";
    }
  }
  return text;
}

Outcome EditedSheet::update(const Project& project, const std::string& flags) const {
  project.write("review.csv", csv());
  return project.run("qimport review.csv -o bank --update " + flags);
}

}  // namespace qbank::test
