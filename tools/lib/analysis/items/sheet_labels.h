#pragma once

// What the words of a teacher's sheet stand for: its headings and names of rows.

#include <cstdint>
#include <string>
#include <string_view>

namespace qbank::analysis {

enum class ColumnRole : std::uint8_t {
  kOther,
  kName,
  kId,
  kRowNumber,
  kResult,  // A score or a time, which tells nobody apart.
  kForm,
};

inline bool tells_a_person(ColumnRole role) {
  return role == ColumnRole::kName || role == ColumnRole::kId;
}

// "Form_B.csv" becomes " form b csv ".
std::string spaced_words(std::string_view text);

ColumnRole column_role(std::string_view heading);

// Of headings such as Key1 or Points1, given what stands beside the number.
bool heads_marking(std::string_view prefix);

// "Key", "0 Answer key" or "Key (form A)", but not "Sam Key".
bool names_the_key(std::string_view name);

}  // namespace qbank::analysis
