#include "import/update/option_order.h"

#include <fmt/format.h>

#include "model/fields.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

using MergedOptions = std::vector<MergedOption>;
using PairSide = std::optional<std::size_t> OptionPair::*;

// An option that lacks a place on `side` follows the one that it follows on the `other`.
MergedOptions ordered_by(MergedOptions options, PairSide side, PairSide other) {
  std::ranges::sort(options, {}, [&](const MergedOption& one) { return one.pair.*other; });
  std::vector<std::pair<std::size_t, MergedOption>> ranked;
  std::size_t rank = 0;
  for (MergedOption& one : options) {
    const std::optional<std::size_t> place = one.pair.*side;
    if (place && one.pair.*other) rank = *place * 2 + 2;
    ranked.emplace_back(place ? *place * 2 + 1 : rank, std::move(one));
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& one) { return one.first; });
  options.clear();
  for (auto& one : ranked) options.push_back(std::move(one.second));
  return options;
}

// New options come last, or before those that `settled` pins there.
MergedOptions in_bank_order(MergedOptions options, const Question& settled) {
  std::size_t end = settled.options.size();
  while (end > 0 && settled.options[end - 1].pin) --end;
  std::ranges::stable_sort(options, {}, [&](const MergedOption& one) {
    return one.pair.bank ? *one.pair.bank * 2 + 1 : end * 2;
  });
  return options;
}

// Whether the options that were exported stand in another order now.
bool are_moved(const MergedOptions& options, PairSide side) {
  std::map<std::size_t, std::size_t> places;
  for (const MergedOption& one : options) {
    const std::optional<std::size_t> place = one.pair.*side;
    if (one.pair.base && place) places[*one.pair.base] = *place;
  }
  return !std::ranges::is_sorted(places, {}, [](const auto& one) { return one.second; });
}

Question with_options(Question question, const MergedOptions& options) {
  question.options.clear();
  for (const MergedOption& one : options) question.options.push_back(one.option);
  return question;
}

std::string order_of(const MergedOptions& options) {
  std::string texts;
  for (const MergedOption& one : options)
    texts.append(texts.empty() ? "" : " | ").append(one.option.text.value);
  return texts;
}

// For a question that the bank shuffles.
bool needs_row_order(const Question& trial, const Question& settled, const MergedOptions& of_bank,
                     const MergedOptions& of_row, bool row_has_moved) {
  for (std::size_t i = 0; i < of_bank.size(); ++i) {
    const OptionPair& pair = of_bank[i].pair;
    const bool was_pinned = pair.bank && settled.options[*pair.bank].pin;
    if (trial.options[i].pin && (!was_pinned || row_has_moved) &&
        of_row[i].pair.letter != pair.letter) {
      return true;
    }
  }
  return !trial.shuffle;
}

bool has_other_prose(const Question& merged, const Question& question) {
  return merged.stem.value != question.stem.value || merged.trap.value != question.trap.value ||
         merged.explanation.value != question.explanation.value ||
         merged.shuffle != question.shuffle || merged.plain != question.plain;
}

bool keeps_places(const MergedOptions& options, PairSide side, std::vector<std::size_t> places) {
  if (places.empty()) {
    for (std::size_t i = 0; i < options.size(); ++i) {
      if (options[i].pair.*side) places.push_back(i);
    }
  }
  return std::ranges::all_of(
      places, [&](std::size_t i) { return i < options.size() && options[i].pair.*side == i; });
}

}  // namespace

bool order_options(const MergeSides& sides, const Question& merged, bool takes_row,
                   MergedOptions& options, Merge& merge) {
  const bool row_has_moved = are_moved(options, &OptionPair::letter);
  const bool is_edited =
      !merge.changes.empty() || has_other_prose(merged, sides.question) ||
      std::ranges::any_of(options, [&](const MergedOption& one) { return !one.pair.bank; });
  Question settled = sides.question;
  if (is_edited || row_has_moved || takes_row) sides.judge.settle(settled);
  const MergedOptions of_row = ordered_by(options, &OptionPair::letter, &OptionPair::bank);
  options = in_bank_order(std::move(options), settled);
  if ((!is_edited && !row_has_moved && !takes_row) || order_of(options) == order_of(of_row))
    return true;

  bool takes_order = takes_row || !are_moved(options, &OptionPair::bank);
  if (settled.shuffle) {
    Question trial = with_options(merged, options);
    sides.judge.settle(trial);
    takes_order = needs_row_order(trial, settled, options, of_row, row_has_moved);
    if (!trial.shuffle && merged.shuffle) {
      merge.warnings.emplace_back(
          "a text now seems to name an option by its letter or place, so the options take the "
          "sheet's order");
    }
    if (!takes_order && row_has_moved && !takes_row)
      merge.warnings.emplace_back("its options are shuffled, so the bank's order stays");
  } else if (!takes_order && row_has_moved) {
    merge.conflicts.push_back({"order", order_of(options), order_of(of_row)});
    return false;
  }
  if (!takes_order) return true;
  const auto old_ones = [](MergedOptions some) {
    std::erase_if(some, [](const MergedOption& one) { return !one.pair.bank; });
    return order_of(some);
  };
  if (old_ones(options) != old_ones(of_row))
    merge.changes.push_back({"order", old_ones(options), order_of(of_row)});
  options = of_row;
  return true;
}

void check_letters(const MergeSides& sides, Question merged, const MergedOptions& options,
                   Merge& merge) {
  merged = with_options(std::move(merged), options);
  for (const lint::PlaceReference& reference : sides.judge.references(merged)) {
    const std::string& text = reference.match.text->value;
    bool is_in_bank = false;
    for_each_prose(sides.question, [&](const Text& one) { is_in_bank |= one.value == text; });
    if (reference.is_catch_all ||
        (is_in_bank && keeps_places(options, &OptionPair::bank, reference.places))) {
      continue;
    }
    const bool is_in_row = std::ranges::any_of(
        sides.row.cells, [&](const auto& cell) { return clean_text(cell.second.text) == text; });
    const bool reads_as_row =
        is_in_row && keeps_places(options, &OptionPair::letter, reference.places);
    const std::string words = quote(reference.match.words());
    if (!reads_as_row && !reference.is_faint) {
      merge.fault = fmt::format(
          "it says {}, and the merged options would have other letters; make this change by hand",
          words);
    } else if (is_in_bank || !reads_as_row) {
      return merge.warnings.push_back(
          fmt::format("its options have other letters now; check that {} still holds", words));
    }
  }
}

}  // namespace qbank::importing
