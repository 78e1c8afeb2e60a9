#pragma once

// Which question of the bank each row of a returned sheet stands for.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "import/update/returned_sheet.h"

namespace qbank::importing {

struct RowTarget {
  enum class Kind : std::uint8_t {
    kQuestion,
    kNew,      // For the ordinary import.
    kNothing,  // It asks for nothing that another row does not.
    kUnclear,
  };

  Kind kind = Kind::kNew;
  std::size_t question = 0;
  std::string remark = {};  // Why it is unclear; otherwise a warning.
};

// One for each row. No two have the same question.
std::vector<RowTarget> find_targets(std::span<const ReturnedRow> rows,
                                    std::span<const Question> questions, bool prefer_sheet);

}  // namespace qbank::importing
