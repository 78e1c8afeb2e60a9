#pragma once

// An explanation or a rationale as words and signs, and the places where it names an option.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "model/question.h"

namespace qbank::lint {

// A word in lower case, or one sign. Quotation marks, emphasis and emoji are left out.
struct Piece {
  std::string text;
  Span span;
  bool is_word = false;
  bool starts_line = false;
  bool is_glued = false;  // To the one before.
};

std::vector<Piece> pieces_of(std::string_view text);

// The pieces from `begin` to `end`, which stand for one of `options`: mostly there is no choice.
struct Naming {
  OptionMask options = 0;
  std::size_t begin = 0;
  std::size_t end = 0;

  explicit operator bool() const { return options != 0; }
};

// Any index may be asked about, also one that has wrapped round below 0.
class Feedback {
 public:
  // The question has at most kMaxOptions.
  Feedback(const Question& question, std::string_view text);

  std::size_t size() const { return pieces_.size(); }
  const Piece& operator[](std::size_t at) const;
  Span span(std::size_t begin, std::size_t end) const;

  // Whether the piece is one of those in `list`, which spaces separate.
  bool is(std::size_t at, std::string_view list) const;
  bool starts_sentence(std::size_t at) const;

  // The longest option whose words stand there.
  Naming words_from(std::size_t begin) const;
  Naming words_before(std::size_t end) const;

  // The options that a letter or a number may stand for. It `is_announced` after "option".
  OptionMask label_at(std::size_t at, bool is_announced) const;

 private:
  bool has_words_at(const std::vector<Piece>& words, std::size_t begin) const;
  bool is_inside_name(std::size_t at) const;
  OptionMask number_at(std::size_t at, bool is_announced) const;

  std::vector<Piece> pieces_;
  std::vector<std::vector<Piece>> options_;
  bool letters_name_things_ = false;  // As in "host B".
  bool numbers_name_things_ = false;
  bool counts_from_zero_ = false;
  bool counts_from_one_ = false;
};

}  // namespace qbank::lint
