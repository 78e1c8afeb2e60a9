#pragma once

// What the sheets that qexport writes hold beside the questions.

#include <string_view>

namespace qbank::formats {

// The last column. Each row names there the format that it was written for, which still tells
// whether it is guarded after a spreadsheet has saved it in the other.
inline constexpr std::string_view kExportColumn = "qbank_export";

// Before that one. See sheet_memory.h.
inline constexpr std::string_view kMemoryColumn = "qbank_memory";

// Of a sheet without keys: empty, for `qbank crosscheck --answers` to read once it is filled in.
inline constexpr std::string_view kAnswerColumn = "answer";

// For the reviewer, to write in and to read. Neither is part of a question.
inline constexpr std::string_view kCommentColumn = "comment";
inline constexpr std::string_view kFindingsColumn = "findings";

// Ends the name of a column that holds the rest of the cells on its left.
inline constexpr std::string_view kContinued = "_continued";

// Further sheets of a workbook, which hold no questions: the hidden choices of its drop-down lists,
// and the titles of the domains.
inline constexpr std::string_view kListsSheet = "qbank_lists";
inline constexpr std::string_view kDomainsSheet = "Domains (qbank)";

// Whether a CSV cell gets an apostrophe before it: it could run as a formula, or has one already.
bool needs_formula_guard(std::string_view text);

}  // namespace qbank::formats
