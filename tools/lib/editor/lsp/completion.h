#pragma once

#include "editor/lsp/open_files.h"

namespace qbank::editor::lsp {

// How a client can insert a text of several lines.
enum class Snippets : std::uint8_t { kWithStops, kPlain, kNone };

// The answer to `textDocument/completion`, for a file that has a bank.
Json completions(const OpenFile& file, std::size_t cursor, Snippets snippets);

}  // namespace qbank::editor::lsp
