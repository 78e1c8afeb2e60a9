#pragma once

// What rows of letters say about the key that they were written to. Evidence is the logarithm of
// the odds; the thresholds were chosen with tests/bench/mixed_forms.py.

#include <optional>
#include <span>
#include <vector>

#include "lint/exams/exam_profile.h"

namespace qbank::analysis {

using Letters = std::vector<OptionMask>;  // One for each column of answers; 0 for none.
using LetterRows = std::vector<const Letters*>;

struct LetterKey {
  Letters letters;
  std::vector<double> chance;  // That a guess is right, in each column that has a letter.
};

// Blanks do not count.
struct LetterScore {
  double given = 0;
  double right = 0;
  double by_chance = 0;

  void add(bool is_right, double chance);
  double lead() const;      // The part of the way from chance to full marks.
  double evidence() const;  // That one candidate knew something, and did not just guess.
};

LetterScore score_letters(const LetterRows& rows, const LetterKey& key);

// Each column's commonest letter, where `like` has one.
LetterKey commonest_letters(const LetterRows& rows, const LetterKey& like);

// The key that the rows' commonest letters plainly follow.
std::optional<std::size_t> key_shown_by(const LetterRows& rows, std::span<const LetterKey> keys);

// Whether some of the rows, be it only one, plainly follow another of the keys than `own`.
bool any_row_strays(const LetterRows& rows, std::span<const LetterKey> keys, std::size_t own);

// The one of `keys` that a single row follows far better than `own`, if any.
std::optional<std::size_t> far_likelier_key(const Letters& row, std::span<const LetterKey> keys,
                                            std::size_t own);

// From some place to its end, a row stands one place off, as after a skipped or doubled answer.
struct Slip {
  std::size_t start = 0;      // The likeliest first place.
  bool is_early = false;      // Each letter answers the question after its own.
  double right = 0;           // From `start` on, as the letters stand,
  double right_if_moved = 0;  // and once they are moved back.
};

// The row and the key are in the order of the paper.
std::optional<Slip> find_slip(const Letters& row, const LetterKey& key);

// A key unlike all of `keys` that some of the rows plainly share. `sheet` is all the rows.
std::optional<LetterKey> find_unknown_key(const LetterRows& rows, const LetterRows& sheet,
                                          std::span<const LetterKey> keys);

// How well the rows are explained as all of one key, but for a few slips.
double evidence_for_key(const LetterRows& rows, std::span<const LetterKey> keys, std::size_t own);

// The rows as a blend of the keys.
struct KeyBlend {
  struct Row {
    std::size_t key = 0;  // The likeliest.
    double probability = 0;
  };

  double evidence = 0;
  std::vector<Row> rows;
};

KeyBlend blend_keys(const LetterRows& rows, std::span<const LetterKey> keys);

}  // namespace qbank::analysis
