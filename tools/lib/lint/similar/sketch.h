#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "bank/validity.h"
#include "lint/similar/words.h"

namespace qbank::lint {

// What is kept of a question in order to find its near copies.
struct Sketch {
  struct Part {
    std::uint64_t hash = 0;
    std::uint32_t text_end = 0;
    std::uint32_t kinds_end = 0;
    bool correct = false;
  };

  WordList list;
  std::vector<Part> parts;     // The stem, then the options.
  std::uint64_t exhibits = 0;  // A hash of them all.
  std::uint64_t notation = 0;  // A hash of what the stem's words leave out of formulas and code.
  // The same for keys with the same words in any order. 0 for keys that unlike questions share,
  // such as "True" and "All of the above".
  std::uint64_t key = 0;
  bool has_key = false;

  Words words(std::size_t part) const;
  Words stem() const { return words(0); }
  std::size_t option_count() const { return parts.size() - 1; }

  // The sum of their hashes, so that one can be taken out again.
  std::uint64_t hash_of_options() const;
};

// The question must have a hash.
std::shared_ptr<const Sketch> sketch_of(const Question& question,
                                        const bank::Validity& validity = {});

}  // namespace qbank::lint
