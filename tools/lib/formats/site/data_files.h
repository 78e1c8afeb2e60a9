#pragma once

// What tools/site/scripts/loading.js reads: a small index, the questions in chunks, and the texts
// for search.

#include <map>
#include <string>
#include <vector>

#include "formats/site/article.h"
#include "formats/site/catalog.h"

namespace qbank::site {

using Chunk = std::vector<const Question*>;

// By the number that names the chunk's file.
std::map<std::size_t, Chunk> chunks_of(const Bundle& bundle);

std::string index_script(const Site& site);
std::string chunk_script(const Chunk& chunk, Articles& articles);
std::string search_script(const Bundle& bundle);

}  // namespace qbank::site
