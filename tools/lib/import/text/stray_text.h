#pragma once

// Text or a picture between two questions may explain the one or lead in to the other.

#include <set>
#include <span>
#include <string>

#include "import/common/item.h"
#include "import/text/quiz_line.h"

namespace qbank::importing {

// The last paragraph under a question.
struct StrayText {
  std::string text = {};  // Empty if there is none.
  bool is_figure = false;
  bool after_label = false;  // An explanation has begun above it.
  bool is_apart = false;     // It is a paragraph of its own, in no fold or list.
  bool is_own = false;       // The layout shows that it belongs to the question above.
};

// `tail` runs from the question's options to the end of the file, and the question to `end` in it.
StrayText stray_text_in(QuizLines tail, std::size_t end, Markup markup);

// A line of the question that may be a page's header or footer; null if there is none. The first
// `asked` lines are its stem and options. `top` has the patterns of those that open the file.
const QuizLine* page_edge_in(QuizLines own, std::size_t asked, const std::set<std::string>& top);

// Whether the question may be about what stands right above it, under a title or at the top.
bool may_lead_in(const QuizLine& last, const Item& item);

// Whether the lines are a table of who wrote the paper, of which its first question does not speak.
bool is_cover_table(QuizLines lines, const Item& first);

// Doubts the questions on both sides of each, unless the file's habit or the words place it.
// `has_lead_in` says that something stands right above the first question. Returns the questions
// that may have lost their text.
std::vector<std::size_t> doubt_stray_texts(std::span<const StrayText> strays, bool has_lead_in,
                                           std::span<Item> items);

}  // namespace qbank::importing
