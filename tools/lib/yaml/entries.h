#pragma once

// Where the fields of a map or the items of a list are written, and edits that add or remove one
// with its comma, its line and its comments.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/edit.h"
#include "yaml/reader.h"

namespace qbank::yaml {

// A merge brings in fields that are written elsewhere.
bool is_own_field(std::string_view source, const Node& map, const Field& field);

// `text` with its line feeds written as the line break that `source` uses at `offset`.
std::string with_line_breaks(std::string_view text, std::string_view source, std::size_t offset);

// The spaces before `offset`, if nothing else is before it on its line.
std::optional<std::string_view> indent_before(std::string_view source, std::size_t offset);

// Whether a block text whose lines have this indent could end at `offset`, the end of a line,
// without taking in a comment below.
bool may_end_block_text(std::string_view source, std::size_t offset, std::size_t indent);

class Entries {
 public:
  // `holder` is written out, not an alias. Merged fields are not among its entries.
  Entries(std::string_view source, const YamlFile& file, const Node& holder);

  std::size_t size() const { return entries_.size(); }

  // Of the keys or the dashes, outside brackets.
  std::size_t column() const { return column_; }

  // Where `insert` writes, outside brackets.
  std::size_t offset_of_place(std::size_t place) const;

  // Adds entries before the one at `place`, or last. Outside brackets each text is whole lines,
  // indented to `column()`, without the last line feed.
  void insert(std::size_t place, const std::vector<std::string>& texts,
              std::vector<Edit>& edits) const;

  // One entry must remain, and neighbours cannot both go in one set of edits.
  void remove(std::size_t place, std::vector<Edit>& edits) const;

 private:
  struct Entry {
    Span span;
    std::size_t top = 0;  // Where the comments above start that belong to it, or else its line.
  };

  void add_entry(Span span);
  std::size_t end_with_comments(std::size_t offset) const;
  bool is_spaced_out() const;
  void insert_in_brackets(std::size_t place, const std::vector<std::string>& texts,
                          std::vector<Edit>& edits) const;
  void remove_from_brackets(std::size_t place, std::vector<Edit>& edits) const;
  std::size_t comma_before(std::size_t place) const;

  std::string_view source_;
  const Node& holder_;
  std::size_t column_ = 0;
  std::vector<Entry> entries_;
};

}  // namespace qbank::yaml
