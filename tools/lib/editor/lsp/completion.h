#pragma once

#include "editor/lsp/open_files.h"

namespace qbank::editor::lsp {

// The answer to `textDocument/completion`, for a file that has a bank.
Json completions(const OpenFile& file, std::size_t cursor, bool takes_snippets);

}  // namespace qbank::editor::lsp
