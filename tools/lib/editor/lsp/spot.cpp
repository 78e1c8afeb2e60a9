#include "editor/lsp/spot.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "support/ascii.h"

namespace qbank::editor::lsp {
namespace {

bool is_quote_mark(char c) { return c == '"' || c == '\''; }
bool opens_brackets(char c) { return c == '[' || c == '{'; }
bool closes_brackets(char c) { return c == ']' || c == '}'; }

class SpotFinder {
 public:
  SpotFinder(std::string_view text, std::size_t cursor) : text_(text), cursor_(cursor) {}

  std::optional<Spot> find() {
    do {
      read_line();
    } while (go_to_next_line());
    if (!spot_) return std::nullopt;
    for (std::size_t i = owner_; entries_[i].parent != kNone; i = entries_[i].parent) {
      spot_->path.push_back(entries_[i].name);
    }
    std::ranges::reverse(spot_->path);
    const std::size_t map = spot_->is_name ? owner_ : entries_[owner_].parent;
    for (const Entry& entry : entries_) {
      if (entry.parent == map) spot_->neighbours.emplace(entry.name, entry.value);
    }
    return spot_;
  }

 private:
  static constexpr std::size_t kNone = SIZE_MAX;

  // A field, an item of a list, or a whole document.
  struct Entry {
    std::size_t parent = kNone;
    std::string_view name = {};
    std::size_t column = 0;  // From 1, so that a document is left of all that it holds.
    std::string_view value = {};
  };

  struct Bracket {
    std::size_t entry = 0;
    bool is_map = false;
    std::size_t field = kNone;  // The one whose value comes next.
  };

  char peek(std::size_t at) const { return at < text_.size() ? text_[at] : '\n'; }
  std::size_t column_of(std::size_t at) const { return at - line_ + 1; }
  bool holds_cursor(Span span) const { return span.begin <= cursor_ && cursor_ <= span.end; }
  bool is_mark(std::size_t at, char mark) const {
    return peek(at) == mark && is_ascii_space(peek(at + 1));
  }
  bool ends_line(std::size_t at) const {
    return is_line_break(peek(at)) ||
           (peek(at) == '#' && (at == 0 || is_ascii_space(text_[at - 1])));
  }
  std::size_t past_spaces(std::size_t at) const {
    while (is_space_or_tab(peek(at))) ++at;
    return at;
  }

  bool go_to_next_line() {
    if (line_end(text_, at_) == text_.size()) return false;
    at_ = line_ = next_line(text_, at_);
    return true;
  }

  std::size_t add(std::size_t parent, std::string_view name, std::size_t column = 0) {
    entries_.push_back({parent, name, column});
    return entries_.size() - 1;
  }

  void note(Spot spot, std::size_t owner) {
    if (spot_ || !holds_cursor(spot.word)) return;
    spot.in_brackets = !brackets_.empty();
    spot_ = std::move(spot);
    owner_ = owner;
  }

  void take_value(Span word, std::size_t entry) {
    entries_[entry].value = without_quotes(word.in(text_));
    note({word}, entry);
  }

  // Returns the new field, if a colon follows.
  std::size_t take_name(Span word, std::size_t map) {
    const bool has_colon = peek(at_) == ':';
    note({word, true, has_colon}, map);
    if (!has_colon) return kNone;
    ++at_;
    return add(map, without_quotes(word.in(text_)), column_of(word.begin));
  }

  void skip_quoted() {
    const char mark = text_[at_++];
    while (!is_line_break(peek(at_))) {
      const char c = text_[at_++];
      const bool escapes = mark == '"' ? c == '\\' : c == mark && peek(at_) == mark;
      if (c == mark && !escapes) return;
      if (escapes && !is_line_break(peek(at_))) ++at_;
    }
  }

  // Stops before what follows the word and its spaces.
  Span read_word(bool stops_at_colon) {
    // Anchors and tags.
    while (peek(past_spaces(at_)) == '&' || peek(past_spaces(at_)) == '!') {
      for (at_ = past_spaces(at_); !is_ascii_space(peek(at_));) ++at_;
    }
    const std::size_t from = at_;
    const std::size_t begin = at_ = past_spaces(at_);
    if (is_quote_mark(peek(at_))) {
      skip_quoted();
      return {begin, std::exchange(at_, past_spaces(at_))};
    }
    const auto stops = [&](char c) {
      if (brackets_.empty()) return at_ == begin && opens_brackets(c);
      return c == ',' || opens_brackets(c) || closes_brackets(c);
    };
    while (!ends_line(at_) && !stops(peek(at_)) && !(stops_at_colon && is_mark(at_, ':'))) ++at_;
    if (at_ == begin && holds_cursor({from, at_})) return {cursor_, cursor_};
    const std::size_t end = begin + trim_end(Span{begin, at_}.in(text_)).size();
    return {begin, holds_cursor({end, at_}) ? cursor_ : end};
  }

  void open_bracket(std::size_t entry) { brackets_.push_back({entry, text_[at_++] == '{'}); }

  // To the end of the line, or of the outermost brackets.
  void read_brackets() {
    while (!brackets_.empty()) {
      const Span word = read_word(true);
      Bracket& bracket = brackets_.back();
      const auto next_value = [&] {
        return bracket.field != kNone ? std::exchange(bracket.field, kNone)
                                      : add(bracket.entry, kListItem);
      };
      if (word.size() == 0 && opens_brackets(peek(at_))) {
        open_bracket(next_value());
        continue;
      }
      if (bracket.is_map && bracket.field == kNone) {
        bracket.field = take_name(word, bracket.entry);
        if (bracket.field != kNone) continue;
      } else if (word.size() > 0 || holds_cursor(word)) {
        take_value(word, next_value());
      }
      if (ends_line(at_)) return;
      if (peek(at_) == ',' || peek(at_) == ':') {
        bracket.field = kNone;
        ++at_;
      } else if (closes_brackets(peek(at_))) {
        brackets_.pop_back();
        ++at_;
      }
    }
  }

  // A list may stand in the same column as the name of its field.
  void close_up_to(std::size_t column, bool for_item) {
    while (entries_[open_].column > column ||
           (entries_[open_].column == column && (!for_item || entries_[open_].name == kListItem))) {
      open_ = entries_[open_].parent;
    }
  }

  void read_line() {
    const std::size_t first = past_spaces(at_);
    if (ends_line(first) && !holds_cursor({at_, first})) return;
    if (text_.substr(at_).starts_with("--") && is_mark(at_ + 2, '-')) {
      open_ = add(kNone, {});
      brackets_.clear();
      is_in_text_ = false;
      return;
    }
    const bool goes_on = column_of(ends_line(first) ? cursor_ : first) > entries_[open_].column;
    if (!brackets_.empty() && (goes_on || closes_brackets(peek(first)))) return read_brackets();
    brackets_.clear();
    is_in_text_ &= goes_on;
    if (!is_in_text_) read_block_line();
  }

  void read_block_line() {
    bool starts_item = false;
    for (; is_mark(past_spaces(at_), '-'); starts_item = true) {
      const std::size_t column = column_of(past_spaces(at_));
      close_up_to(column, true);
      open_ = add(open_, kListItem, column);
      at_ = past_spaces(at_) + 1;
    }
    Span word = read_word(true);
    if (word.size() > 0 || holds_cursor(word)) close_up_to(column_of(word.begin), false);
    if (const std::size_t field = take_name(word, open_); field != kNone) {
      open_ = field;
      word = read_word(false);
      take_value(word, field);
      is_in_text_ = word.size() > 0;
    } else {
      is_in_text_ = starts_item && word.size() > 0 && !holds_cursor(word);
    }
    if (word.size() > 0 || !opens_brackets(peek(at_))) return;
    open_bracket(open_);
    read_brackets();
  }

  std::string_view text_;
  std::size_t cursor_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;
  std::vector<Entry> entries_ = {Entry{}};
  std::size_t open_ = 0;     // The innermost entry outside any brackets.
  bool is_in_text_ = false;  // Its value may go on over further lines.
  std::vector<Bracket> brackets_;
  std::optional<Spot> spot_;
  std::size_t owner_ = 0;  // The map of the spot's name, or the field of its value.
};

}  // namespace

std::optional<Spot> spot_at(std::string_view text, std::size_t cursor) {
  return SpotFinder(text, cursor).find();
}

std::string_view without_quotes(std::string_view word) {
  if (word.empty() || !is_quote_mark(word[0])) return word;
  return word.substr(1, word.size() - (word.size() > 1 && word.back() == word[0] ? 2 : 1));
}

}  // namespace qbank::editor::lsp
