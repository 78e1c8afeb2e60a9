#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "helpers/project.h"

namespace qbank::test {

// A CSV sheet of qexport's, in a reviewer's hands. Cells are as the file has them.
class EditedSheet {
 public:
  explicit EditedSheet(std::string_view csv);

  // Runs `qexport --format csv FLAGS`, and throws if that fails.
  static EditedSheet exported(const Project& project, const std::string& flags = {});

  // The first row with this id. A column that is not there is added.
  std::size_t row(std::string_view id);
  std::string& cell(std::size_t row, const std::string& column);
  std::string& cell(std::string_view id, const std::string& column) {
    return cell(row(id), column);
  }

  // In lower case, as in the names of columns. Throws if no option has the text.
  std::string letter(std::string_view id, std::string_view text);

  // The cell under `name` that belongs to the option with this text.
  std::string& beside(std::string_view id, std::string_view text,
                      const std::string& name = "option");

  std::size_t add_row(Lines cells = {});
  void remove_column(const std::string& column);

  std::string csv(std::string_view mark = "\uFEFF") const;

  // Saves it as review.csv, and runs `qimport review.csv -o bank --update FLAGS`.
  Outcome update(const Project& project, const std::string& flags = {}) const;

  std::vector<Lines> rows;  // The header is the first.
};

}  // namespace qbank::test
