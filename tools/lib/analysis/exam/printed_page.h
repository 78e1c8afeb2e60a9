#pragma once

// The pieces of a page to print. Its styles are in tools/qbank/templates/form.css.

#include <string>
#include <string_view>

#include "bank/learner_words.h"
#include "model/blueprint.h"

namespace qbank::analysis {

// One whole file, headed by the exam's title over `facts`, with `name` in a box beside them. Those
// are text, and `body` is HTML. With `typesets` it holds all that its maths needs.
std::string form_page(const bank::Words& words, const Exam& exam, const std::string& name,
                      std::string_view facts, const std::string& body, bool typesets);

// In what a paper shows, and in any of its texts.
bool asks_with_maths(const Question& question);
bool has_maths_anywhere(const Question& question);

// The number, the exhibits and the stem, and then the HTML of `rest`.
std::string numbered_question(const Question& question, std::size_t number, std::string_view rest,
                              const bank::Words& words);

// An item of <ol class="options">. `attributes` start with a space, and `after` is HTML.
std::string lettered_option(const Question& question, std::size_t index,
                            std::string_view attributes = {}, std::string_view after = {});

// A line in the language of the words, which may not be that of the question around it.
std::string note_on_question(const bank::Words& words, std::string_view html);

}  // namespace qbank::analysis
