#pragma once

// Kinds of text file that have rules of their own, beside the grammar of typed quizzes.

#include <optional>
#include <vector>

#include "import/common/input.h"
#include "import/common/item.h"
#include "import/import_format.h"
#include "import/text/typed_quiz.h"

namespace qbank::importing {

// Reads a file that keeps to Aiken throughout as Moodle does, whatever its texts look like: a line
// of stem, a line for each option from A, and "ANSWER: X". Nothing for any other file.
std::optional<Reading> read_strict_aiken(const Input& input);

// The plain text of text2qti: "1. A stem", then "*a) a key" or "[*] a key".
bool is_text2qti(const Input& input);
Reading read_text2qti(const Input& input);

// The study guide that qexport writes.
bool is_own_guide(const Input& input);
Reading read_own_guide(const Input& input);

// The YAML between two lines of dashes at the top of a Markdown file.
// Reads Markdown that may have front matter. In a file with one question, that may hold the stem,
// the options, the key and any other field.
Reading read_with_front_matter(std::vector<MarkedLine> lines, TypedSource source,
                               const ReadOptions& options);

}  // namespace qbank::importing
