#pragma once

// From files of responses to first attempts, with an account of all that was not used.

#include <map>
#include <string>
#include <vector>

#include "analysis/items/answers.h"
#include "analysis/items/item_bank.h"
#include "bank/form_manifest.h"
#include "import/table/grid.h"

namespace qbank::analysis {

struct RowPlace {
  std::string path;
  std::string sheet;  // Of a workbook.
  std::size_t line = 0;

  std::string name() const;  // "path:line", or "path[sheet]:line".
};

struct RowExample {
  RowPlace place;
  std::string text;  // What stands there.
};

// All that was set aside for one reason.
struct Unmatched {
  std::size_t count = 0;
  std::vector<RowExample> examples;  // The first few.
};

struct ResponseAccount {
  std::size_t duplicates = 0;  // The same response, met again.
  std::size_t later_attempts = 0;
  std::map<std::string, Unmatched> unmatched;  // By reason.
  std::vector<std::string> remarks;
  bool doubts_forms = false;  // Some rows' form is not sure, as a remark says.

  void set_aside(const std::string& reason, const RowPlace& place, std::string_view text);
};

// A manifest in terms of today's bank.
struct SatForm {
  struct Slot {
    std::string id;
    ItemMatch match;
    std::vector<OptionMask> letters;
    bool has_column = false;  // In any sheet.
    bank::FormQuestion printed = {};
  };

  std::string name;
  std::string exam;
  std::string path;
  std::vector<Slot> slots;
  std::vector<std::size_t> learners = {};

  std::vector<std::uint32_t> items() const;  // Those that can be scored, and that its sheets have.
};

struct Intake {
  Answers answers;  // Its items are those of the bank.
  std::vector<SatForm> forms;
  std::vector<SatForm>
      other_forms;  // Of the same exams, but not asked for. No row is scored by them.
  ResponseAccount account;
};

struct AnswerSheet {
  std::string path;
  importing::Grid grid;

  std::string name() const;  // "path", or "path[sheet]".
};

// The forms, and no answers yet. Throws Error.
Intake read_forms(const std::vector<std::string>& manifests, const ItemBank& bank);

class SiteResponses;

// The sheets that have any row, hidden ones too. `site`, if any, first takes those that are its
// own. Throws Error.
std::vector<AnswerSheet> open_sheets(const std::vector<std::string>& files, SiteResponses* site,
                                     ResponseAccount& account);

// Throws Error for a file that cannot be read as responses.
Intake read_responses(const std::vector<std::string>& files,
                      const std::vector<std::string>& manifests, const ItemBank& bank);

}  // namespace qbank::analysis
