#pragma once

// The questions that `qbank list` shows, `qbank set` changes and `qbank exam` prints.

#include <string>
#include <vector>

#include "bank/discovery.h"
#include "bank/filter.h"
#include "bank/loaded_bank.h"

namespace qbank::cli {

struct Selection {
  bank::Request request;
  bank::Filter filter;
  std::string ids_file;
  std::string changed_since;
  std::vector<std::string> ids;
  std::vector<std::string> texts;  // A question must have all the words of one of them.

  bool has_filter() const;
};

// Its filter, with the ids of --ids and --id. Throws Error.
bank::Filter filter_of(const Selection& selection);

// Takes out of `questions` those that --text or --changed-since do not select.
std::vector<Question> take_unfound(const Selection& selection, const bank::Workspace& workspace,
                                   std::vector<Question>& questions);

// Indexes into `bank.questions`. Without --status, a retired question is there only if --id names
// it, and the user is told of the others. Throws Error for a value that matches nothing in the
// bank, unless `may_be_gone` has it too.
std::vector<std::size_t> select_questions(const Selection& selection,
                                          const bank::Workspace& workspace,
                                          const bank::LoadedBank& bank,
                                          const bank::Filter& may_be_gone = {});

// Tells of the named files that may hold more questions than could be read, and returns whether
// there are any.
bool tell_of_unread_files(const bank::Workspace& workspace, const bank::LoadedBank& bank);

}  // namespace qbank::cli
