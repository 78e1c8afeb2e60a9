#pragma once

// What a reader makes of a source file. It says only what the source says: checking, identity and
// the choice between Markdown and plain text come later.

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "import/common/doubts.h"
#include "import/common/ledger.h"
#include "import/common/looks.h"
#include "model/blueprint.h"
#include "model/fields.h"
#include "model/question.h"

namespace qbank::importing {

// A question as its source has it, and what else there is to say of it. An empty field is one on
// which the source is silent. Texts are valid UTF-8 but need not be clean, and each says whether it
// is Markdown. A value that a question file cannot hold, such as the difficulty "3", later moves to
// `meta`.
struct Item : Question {
  Item() { places.emplace_back(); }

  Place& place() { return places.front(); }

  SourceLocation origin;
  std::string source_id;
  bool exported = false;          // qexport wrote it, so its id and markup are certain.
  bool html_is_markdown = false;  // The HTML that qexport wrote came from Markdown.
  std::string written_order;      // Of a sheet or guide, which hides it. Letters, as in "C, A, B".
  std::string stated_status;      // In the source's own word.

  std::string ignore;                                       // As JSON.
  std::vector<std::pair<std::string, std::string>> extras;  // More for `meta`: names and JSON.
  std::map<std::string, std::string> images;                // Bytes, by the name used in texts.
  std::vector<std::string> remarks;  // What did not come along, such as "partial credit".
  Doubts doubts;
  std::vector<OptionLooks> option_looks;  // One for each option, or none. See marked_keys.h.

  // Words of the source that were read but are in no field: "Answer:", "Q12", a key's cell.
  // Never free text, which would then be lost unseen.
  std::string understood;
  std::vector<Ledger::Piece> left_out;  // Furniture within its own texts, such as a script.
  std::string source_text;              // Its lines or cells, which `reconcile` fills in.
};

Text markdown_text(std::string value);
Option option_of(Text text, Text rationale = {}, bool correct = false, bool pin = false);
Place place_of(std::string exam, std::string domain, std::string objective = {});

// For a question that is in our own layout already.
Item exported_item(Question question, SourceLocation origin);

void understand(Item& item, std::string_view words);

// As `Ledger::furniture`, for code that has only the item.
void leave_out(Item& item, std::string_view text, std::string_view what);

// Keeps text for which a question has no field, under `meta`. Blank text is left out.
void add_extra(Item& item, std::string_view name, std::string_view text);

// Stores an image, and returns the name to call it by. That is safe as a Markdown destination.
std::string attach(Item& item, std::string_view file_name, std::string bytes);

// One level is a domain; two are an exam and a domain; the rest is the objective.
Place place_of_category(std::span<const std::string> levels);

// Moves the rest of the last tag that starts with `prefix`, if there is one, into `field`.
void take_label(Item& item, std::string_view prefix, std::string& field);

// In what qexport wrote, turns tags such as "difficulty:hard" back into fields.
void restore_labels(Item& item);

// Moves the ids to `meta` when they only number the items of one file or sheet.
void discard_row_numbers(std::span<Item> items);

struct Skip {
  enum class Kind : std::uint8_t {
    kUnsupported,  // Sound, but no choice question: a warning.
    kUnreadable,   // Broken: the status is 1.
    kUnclear,      // A file or sheet that a flag must settle; the reason names the flag.
  };

  Kind kind = Kind::kUnreadable;
  SourceLocation origin;
  std::string reason;      // Such as "an essay is not a choice question".
  std::string title = {};  // Its name, or the start of its text, to know it by.
  std::string source_text = {};
};

// About a file or a part of it that is no item, such as a guessed encoding.
struct Notice {
  SourceLocation origin;
  std::string message;
  bool is_comment = false;  // A reviewer's.
};

// Each item of the source is in `items` or in `skips`, once.
struct Reading {
  std::vector<Item> items;
  std::vector<Skip> skips;
  std::vector<Notice> notices;
  Ledger ledger;
  std::set<std::string> used_map;    // Each FIELD=COLUMN of --map that found its column, as typed.
  std::vector<Exam> exams;           // Of a bundle.
  std::vector<std::string> retired;  // Likewise.
  bool has_edited_rows = false;      // By what a sheet of qexport's remembers.
};

// Visits each text that may be Markdown, and says whether one line of it is inline text.
template <typename AnyItem, typename Visit>
void for_each_item_prose(AnyItem& item, Visit visit) {
  for_each_text(item, [&](FieldRef ref, auto& text) {
    using enum QuestionField;
    if (is_prose(ref.field)) visit(text, ref.field == kOptionText || ref.field == kExhibitCaption);
  });
}

}  // namespace qbank::importing
