#pragma once

// The few words whose meaning the comparison knows. They are given as `append_words` spells them.

#include <string_view>

namespace qbank::lint {

// "not", "except", "pas", "不".
bool is_negation(std::string_view word);

// "two", "third", "iv", "三".
bool is_number_word(std::string_view word);

// Words that come and go without changing what is asked: "the", "following".
bool is_filler(std::string_view word);

// Fillers, and the other words that do not tell what a text is about: "with", "usually", "true".
bool is_common_word(std::string_view word);

// Words that mark a lead-in as being about the test and not its subject: "choose", "question".
bool is_instruction(std::string_view word);

bool are_synonyms(std::string_view a, std::string_view b);

// "largest" and "smallest", or "stable" and "unstable".
bool are_opposites(std::string_view a, std::string_view b);

}  // namespace qbank::lint
