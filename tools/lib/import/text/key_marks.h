#pragma once

// Marks in the texts of questions that show the key, and so must not stay there.

#include <span>
#include <vector>

#include "import/common/item.h"
#include "import/text/quiz_line.h"

namespace qbank::importing {

// Finds what a file puts before or after its keys, in whatever language: it stands on some options
// of most questions, but not on all. Removes it, takes it for the key, and says so.
void take_learned_marks(std::span<Item> items, Markup markup, std::vector<Notice>& notices);

// What stays at the edge of most keys, and of no other option, marks them in whatever language.
void doubt_marked_keys(std::span<Item> items);

// Texts that would show a learner the key.
// Takes the "(B)" that ends most stems for the key, and says so. Where few have one, it is a doubt.
void take_keys_in_stems(std::span<Item> items, std::vector<Notice>& notices);

// For items that have their keys: doubts a verdict in an option, and a sign or a note that only
// the key has.
void doubt_giveaways(std::span<Item> items);

}  // namespace qbank::importing
