#pragma once

#include "editor/preview/listing.h"
#include "editor/preview/watched_bank.h"

namespace qbank::editor::preview {

// All that the page shows, as `View` in tools/site/scripts/preview_types.js describes it. The
// query's `file` and `line` say what is open, or better its `serial`. Line 0 is the file itself.
Json view_of(const WatchedBank& bank, const Query& query);

}  // namespace qbank::editor::preview
