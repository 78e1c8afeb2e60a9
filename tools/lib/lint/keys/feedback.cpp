#include "lint/keys/feedback.h"

#include <algorithm>
#include <array>

#include "support/ascii.h"
#include "support/unicode.h"
#include "support/word_list.h"
#include "support/words.h"

namespace qbank::lint {
namespace {

bool is_decoration(char32_t c) {
  constexpr char32_t kFirstPictogram = 0x2500;
  return c <= ' ' || c >= kFirstPictogram ||
         std::u32string_view(U"*`\"'\\‘’“”•\u00A0").find(c) != std::u32string_view::npos;
}

// Without what a sentence that quotes the option would drop.
std::vector<Piece> quotable_pieces(const Option& option) {
  std::vector<Piece> pieces = pieces_of(option.text.value);
  if (pieces.size() > 1 && pieces.back().text == ".") pieces.pop_back();
  if (pieces.size() > 1 && is_listed(pieces[0].text, "a an the to") && pieces[1].is_word &&
      !is_listed(pieces[1].text, "and or only")) {
    pieces.erase(pieces.begin());
  }
  return pieces;
}

bool is_lone_letter(const Piece& piece) { return is_listed(piece.text, "b c d"); }

}  // namespace

std::vector<Piece> pieces_of(std::string_view text) {
  std::vector<Piece> pieces;
  bool starts_line = true;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const char32_t c = next_code_point(text, at);
    const bool is_word = c == '_' || is_word_character(c);
    starts_line |= c == '\n';
    if (is_word ? c == 0xFE0F : is_decoration(c)) continue;  // U+FE0F is part of an emoji.
    const bool is_glued = !pieces.empty() && pieces.back().span.end == begin;
    if (!is_glued || !is_word || !pieces.back().is_word) {
      pieces.push_back({"", {begin, at}, is_word, starts_line, is_glued});
    }
    pieces.back().span.end = at;
    starts_line = false;
  }
  for (Piece& piece : pieces) piece.text = ascii_lower(piece.span.in(text));
  return pieces;
}

Feedback::Feedback(const Question& question, std::string_view text) : pieces_(pieces_of(text)) {
  for (const Option& option : question.options) {
    const std::vector<Piece>& words = options_.emplace_back(quotable_pieces(option));
    constexpr std::size_t kShortOption = 6;
    if (words.size() > kShortOption) continue;
    letters_name_things_ |= std::ranges::any_of(words, is_lone_letter);
    numbers_name_things_ |=
        std::ranges::any_of(words, [](const Piece& one) { return is_ascii_digit(one.text[0]); });
  }
  const std::string& stem = question.stem.value;
  const auto in_stem = [&](std::string_view part) { return contains(stem, part); };
  letters_name_things_ |= std::ranges::any_of(std::array{" B ", "\nB", "(B)", "(b)"}, in_stem);
  numbers_name_things_ |= std::ranges::any_of(std::array{"\n2", "(2)"}, in_stem);
  const std::string last = std::to_string(options_.size());
  for (std::size_t at = 1; at < size(); ++at) {
    if (pieces_[at - 1].text != "option") continue;
    counts_from_zero_ |= pieces_[at].text == "0";
    counts_from_one_ |= pieces_[at].text == last;
  }
}

const Piece& Feedback::operator[](std::size_t at) const {
  static const Piece kOutside{"", {}, false, true, false};
  return at < size() ? pieces_[at] : kOutside;
}

Span Feedback::span(std::size_t begin, std::size_t end) const {
  return {pieces_.at(begin).span.begin, pieces_.at(end - 1).span.end};
}

bool Feedback::is(std::size_t at, std::string_view list) const {
  return is_listed((*this)[at].text, list);
}

bool Feedback::starts_sentence(std::size_t at) const {
  const Piece& piece = (*this)[at];
  return at == 0 || at >= size() || (!piece.is_glued && is(at - 1, ". ! ?"));
}

// Whether the pieces on both sides of this edge make one name, as in SYN-ACK, os.path and C++.
bool Feedback::is_inside_name(std::size_t at) const {
  const Feedback& text = *this;
  if (!text[at].is_glued) return false;
  return is(at, "+ #") || (is(at, "- . / :") && text[at + 1].is_glued && text[at + 1].is_word) ||
         (is(at - 1, "- . /") && text[at].is_word);
}

bool Feedback::has_words_at(const std::vector<Piece>& words, std::size_t begin) const {
  if (words.empty() || begin >= size() || words.size() > size() - begin) return false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& found = pieces_[begin + i].text;
    const std::string& word = words[i].text;
    const bool is_plural = word.size() > 2 && found.size() == word.size() + 1 &&
                           found.starts_with(word) && found.ends_with('s');
    if (found != word && !is_plural) return false;
  }
  return !is_inside_name(begin) && !is_inside_name(begin + words.size());
}

Naming Feedback::words_from(std::size_t begin) const {
  Naming longest;
  for (std::size_t i = 0; i < options_.size(); ++i) {
    const std::size_t end = begin + options_[i].size();
    if (end < longest.end || !has_words_at(options_[i], begin)) continue;
    longest = {(end == longest.end ? longest.options : 0) | option_bit(i), begin, end};
  }
  return longest;
}

Naming Feedback::words_before(std::size_t end) const {
  Naming longest{0, end, end};
  for (std::size_t i = 0; i < options_.size(); ++i) {
    const std::size_t begin = end - options_[i].size();
    if (begin > longest.begin || !has_words_at(options_[i], begin)) continue;
    longest = {(begin == longest.begin ? longest.options : 0) | option_bit(i), begin, end};
  }
  return longest;
}

OptionMask Feedback::number_at(std::size_t at, bool is_announced) const {
  if (numbers_name_things_ && !is_announced) return 0;
  const auto number = static_cast<std::size_t>(pieces_[at].text[0] - '0');
  const OptionMask from_zero = number < options_.size() ? option_bit(number) : 0;
  const OptionMask from_one = number > 0 && number <= options_.size() ? option_bit(number - 1) : 0;
  if (counts_from_zero_ != counts_from_one_) return counts_from_zero_ ? from_zero : from_one;
  // Programs write "option 2" for the third, but only people write "(2)" or number their lines.
  return is(at + 1, ")") || pieces_[at].starts_line ? from_one : from_zero | from_one;
}

OptionMask Feedback::label_at(std::size_t at, bool is_announced) const {
  const std::string& label = (*this)[at].text;
  if (label.size() != 1 || is_inside_name(at) || is_inside_name(at + 1)) return 0;
  if (is_ascii_digit(label[0])) return number_at(at, is_announced);
  if (!is_ascii_letter(label[0]) || (letters_name_things_ && !is_announced)) return 0;
  const auto place = static_cast<std::size_t>(label[0] - 'a');
  return place < options_.size() ? option_bit(place) : 0;
}

}  // namespace qbank::lint
