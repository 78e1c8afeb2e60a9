#pragma once

// How the fields of a question stand in the cells of a sheet.

#include <span>
#include <string>
#include <string_view>

#include "model/question.h"

namespace qbank::formats {

struct SheetField {
  std::string_view name;  // Of its column.
  char code;              // In a row's memory, so it can never change.
  std::string_view path;  // In a question file.
  std::string (*cell)(const Question&);
  std::string_view usual = {};  // The cell of a question that does not give the field.
};

// All but the exhibits, the options and the key.
std::span<const SheetField> sheet_fields();

struct ExhibitPart {
  std::string_view name;
  char code;
  std::string_view path;  // Within the exhibit.
  Text Exhibit::*text;
};

std::span<const ExhibitPart> exhibit_parts();

// These count from 0, and give "caption", "caption_2" and "rationale_b".
std::string exhibit_column(const ExhibitPart& part, std::size_t exhibit);
std::string option_column(std::string_view name, std::size_t option);

}  // namespace qbank::formats
