#pragma once

#include "editor/lsp/open_files.h"

namespace qbank::editor::lsp {

inline constexpr std::string_view kQuickFix = "quickfix";
inline constexpr std::string_view kFixAll = "source.fixAll";

struct Action {
  std::string title;
  Edit edit;
  const lint::Finding* finding = nullptr;  // Null for that which fixes all.
  bool is_preferred = false;
};

// For the findings that touch the span, in a file that has a bank: what mends each, then what
// ignores each.
std::vector<Action> quick_fixes(const OpenFile& file, Span span);

}  // namespace qbank::editor::lsp
