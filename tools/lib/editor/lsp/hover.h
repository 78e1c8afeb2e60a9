#pragma once

#include "editor/lsp/open_files.h"

namespace qbank::editor::lsp {

// The answer to `textDocument/hover`, for a file that has a bank. It explains the field or the rule
// that is named there, and the rules behind the findings there.
Json hover(const OpenFile& file, std::size_t cursor);

}  // namespace qbank::editor::lsp
