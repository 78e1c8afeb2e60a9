#pragma once

#include "editor/lsp/open_files.h"

namespace qbank::editor::lsp {

// Runs a server on standard input and output until it is told to exit or the input ends. Returns
// the status to exit with.
int serve(ServerOptions options);

}  // namespace qbank::editor::lsp
