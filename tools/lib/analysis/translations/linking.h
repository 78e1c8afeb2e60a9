#pragma once

// What `qbank link` writes into a bank, and what it has to say about it.

#include <map>
#include <string>
#include <vector>

#include "bank/workspace.h"

namespace qbank::analysis {

struct LinkedFile {
  const bank::BankFile* file = nullptr;
  std::string before;
  std::string after;
};

struct LinkResult {
  std::vector<LinkedFile> files;
  std::map<std::string, std::size_t> linked;  // By language.
  std::size_t pinned = 0;                     // Ids of originals.
  std::size_t languages_set = 0;
  std::size_t trimmed = 0;  // Translations that lost fields which they now inherit.
  // Lines that start with a place.
  std::vector<std::string> new_ids;
  std::vector<std::string> same_text;
  std::vector<std::string> by_place;
  std::vector<std::string> mismatched;  // Those that were linked earlier too.
  std::vector<std::string> unpaired;
};

// `original` is the language of the originals. Writes nothing. Throws Error.
LinkResult link_bank(const bank::Workspace& workspace, const std::string& original);

}  // namespace qbank::analysis
