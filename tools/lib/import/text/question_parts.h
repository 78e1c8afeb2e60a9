#pragma once

// Reads the stem, the options and the notes of one typed question.

#include <set>
#include <string>
#include <vector>

#include "import/common/item.h"
#include "import/text/outline.h"
#include "import/text/stated_keys.h"

namespace qbank::importing {

// What nearly every question of a file does.
struct QuizHabits {
  Markup markup = Markup::kPlain;
  std::set<std::string> fields = {};       // Names of short notes, such as "timestamp".
  std::set<std::string> boilerplate = {};  // Lines, as `pattern_of` gives them.
  bool explains = false;                   // Text with no label follows the key.
  bool titles = false;                     // A heading names the question, which follows it.
  bool hints_in_quotes = false;            // As in quizdown.
  char32_t first_position = 0;             // '1' or '0', where keys count the options.
};

// The line with a 0 for each number.
std::string pattern_of(const QuizLine& line);

// A heading, or bold type that stands for one.
bool is_headline(const QuizLine& line);

// Whether the first line is a short heading, with what may be a whole question under it.
bool has_title(QuizLines head);

struct TypedQuestion {
  Item item = {};
  std::u32string letters = {};       // Of the options.
  std::vector<QuizLine> notes = {};  // Keys and feedback, wherever they stood.
  KeyWords key_words = KeyWords::kNone;
};

// The lines as one text, less the indent that those after the first share.
std::string typed_text(QuizLines lines, Markup markup, bool keep_indent = false);

// Takes the line's label for understood, and leaves its content as text.
QuizLine unlabelled(QuizLine line, Item& item);

void read_stem(QuizLines head, bool nested, const QuizHabits& habits, TypedQuestion& question);

// Moves "[D2]", "(Easy)" or a topic in italics to `meta`, if nearly every stem opens with one.
void take_stem_tags(std::span<Item> items);

// Emphasis on a whole option is a look, which must not show whether or not it marks the key.
void take_emphasis(std::string& text, Looks& looks);

// Returns where the last option ends.
std::size_t read_options(QuizLines lines, const OptionRun& run, Markup markup,
                         TypedQuestion& question);

// Whether the line is a label or a link, and so no part of an option.
bool opens_notes(const QuizLine& line);

std::optional<Reference> reference_on(std::string_view line);

// What the first key among the lines says; empty if there is none.
std::string first_key(QuizLines lines);

void doubt_key_words(Item& item);

void read_notes(const QuizHabits& habits, TypedQuestion& question);

}  // namespace qbank::importing
