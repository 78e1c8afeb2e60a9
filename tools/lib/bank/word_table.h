#pragma once

// The table of all words that a learner sees, and what the settings put in their place.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "schema/document.h"

namespace qbank::bank {

// An entry's texts, by exact number or plural category. One without forms has only "other".
using WordForms = std::map<std::string, std::string, std::less<>>;
using WordTable = std::map<std::string, WordForms, std::less<>>;

// By language tag, in lower case.
struct ReplacedWords : std::map<std::string, WordTable, std::less<>> {};

// With the hints for a translator, which are its comments.
const schema::Document& english_words_file();
const WordTable& english_words();

// Throws Error with the place of every name, form and placeholder that the English table lacks.
WordTable read_word_table(const schema::Document& document, const yaml::Node& words);

}  // namespace qbank::bank
