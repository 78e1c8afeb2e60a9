#pragma once

// What tools/site/scripts/loading.js reads: a small index, the questions in chunks, and the texts
// for search. The index has no texts, and the others are each in one edition's language. Each
// file's name changes with its content. A page names the index, and that names the rest, so no
// cache can bring parts of two releases together.

#include <string>
#include <vector>

#include "export/site/article.h"
#include "export/site/catalog.h"

namespace qbank::exporting::site {

struct Chunk {
  const Site* edition = nullptr;
  std::string file;
  std::vector<const Question*> questions;
};

struct DataFiles {
  std::vector<Chunk> chunks;
  std::vector<std::string> search_files;  // For each edition.
  std::string index_file;
  std::string index_script;
};

DataFiles data_files_of(const Site& site);

std::string chunk_script(const Chunk& chunk, Articles& articles);
std::string search_script(const Site& site);

}  // namespace qbank::exporting::site
