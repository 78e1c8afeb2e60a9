#pragma once

// Changes questions by small edits of their file, which keep its comments, order and style.

#include <nlohmann/json.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bank/question_file.h"
#include "support/json.h"

namespace qbank::bank {

struct FieldChange {
  std::string path;  // "status", "options/2/text", "translation/of", "tags". Items count from 0.
  Json value;        // Null removes the field, and a group of fields that it leaves empty.
};

struct QuestionEdit {
  std::size_t question = 0;              // Its place in the file.
  std::vector<FieldChange> fields = {};  // Their paths count in the new list of options.
  // For each option of the result, which present one it is, or none for a new one. A present one
  // keeps its comments. Empty leaves the list as it is.
  std::vector<std::optional<std::size_t>> options = {};
};

// The file's new bytes, in its encoding and line ends. They are parsed again, and refused with an
// Error unless just that has changed. A value that is there already is not touched. It is for the
// caller to pin an id, and to give values that the schema allows.
std::string edit_questions(const QuestionFile& file, std::span<const QuestionEdit> edits);

// The bytes that the file was read from.
std::string bytes_of(const QuestionFile& file);

}  // namespace qbank::bank
