#pragma once

// What each row of a sheet remembers of the question that it was exported from: a digest of each
// cell, by which qimport tells a reviewer's edits from those of the bank.
//
// It is a stored format. After "m1-" come letters, most with a digest of six characters:
//   o, k   a wrong or a correct option, with its text's digest
//   r, p   that option's rationale, and its pin, which has no digest
//   x      the start of an exhibit, with no digest
//   b      the sheet has no answers; no digest
//   other  the `code` of a field or of an exhibit's part; an unknown one is passed over
// A field with its usual value is left out. Last comes the digest of all that stands before it.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/sheet_row.h"
#include "model/question.h"

namespace qbank::formats {

struct RememberedOption {
  std::string text;
  std::string rationale = {};
  bool correct = false;
  bool pin = false;

  bool operator==(const RememberedOption&) const = default;
};

// Every string is a `cell_digest`.
struct RowMemory {
  bool has_answers = true;
  std::map<char, std::string> fields = {};                 // By code.
  std::vector<std::map<char, std::string>> exhibits = {};  // Likewise.
  std::vector<RememberedOption> options = {};              // In the order of the row.

  std::string of(const SheetField& field) const;
  std::string of(const ExhibitPart& part, std::size_t exhibit) const;

  bool operator==(const RowMemory&) const = default;
};

// Line ends and surrounding white space do not count. Empty for an empty text.
std::string cell_digest(std::string_view text);

// It knows no more than `question` holds, so it cannot give away an answer that was removed.
RowMemory memory_of(const Question& question, bool has_answers);

std::string memory_cell(const RowMemory& memory);

// Nothing if the cell was changed, or is of a later version.
std::optional<RowMemory> read_memory(std::string_view cell);

bool is_later_memory(std::string_view cell);

}  // namespace qbank::formats
