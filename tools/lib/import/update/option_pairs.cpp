#include "import/update/option_pairs.h"

namespace qbank::importing {
namespace {

using RememberedOptions = std::span<const formats::RememberedOption>;

std::optional<std::string> option_cell(const ReturnedRow& row, std::string_view name,
                                       std::size_t letter) {
  const std::string* cell = row.text(formats::option_column(name, letter));
  if (cell == nullptr) return std::nullopt;
  return is_blank(*cell) ? "" : clean_text(*cell);
}

bool has_digest(const std::optional<std::string>& cell, const std::string& digest) {
  return cell && !digest.empty() && formats::cell_digest(*cell) == digest;
}

// Gives each pair that lacks a place on `side` the free one for which `fits(pair, place)` holds.
// With `must_be_unique`, only if neither has another choice.
template <typename Fits>
void pair_up(std::vector<OptionPair>& pairs, std::optional<std::size_t> OptionPair::*side,
             std::size_t count, bool must_be_unique, Fits fits) {
  const auto is_free = [&](std::size_t place) {
    return std::ranges::none_of(pairs, [&](const OptionPair& one) { return one.*side == place; });
  };
  for (OptionPair& pair : pairs) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < count && !(pair.*side); ++place) {
      if (is_free(place) && fits(pair, place)) places.push_back(place);
    }
    if (places.empty()) continue;
    const auto rivals = std::ranges::count_if(
        pairs, [&](const OptionPair& one) { return !(one.*side) && fits(one, places[0]); });
    if (!must_be_unique || (places.size() == 1 && rivals == 1)) pair.*side = places[0];
  }
}

void pair_with_base(std::vector<OptionPair>& pairs, RememberedOptions base) {
  const auto by = [&](bool must_be_unique, auto fits) {
    pair_up(pairs, &OptionPair::base, base.size(), must_be_unique, fits);
  };
  using Pair = const OptionPair&;
  const auto has_text = [&](Pair one, std::size_t i) { return has_digest(one.text, base[i].text); };
  by(false, [&](Pair one, std::size_t i) { return one.letter == i && has_text(one, i); });
  by(false, has_text);
  // A deleted column deletes no option.
  by(false, [&](Pair one, std::size_t i) { return one.letter == i && !one.text; });
  std::erase_if(pairs, [](Pair one) { return !one.text && !one.base; });
  // What is left was reworded, or is new.
  by(true, [&](Pair one, std::size_t i) { return has_digest(one.rationale, base[i].rationale); });
  by(false, [&](Pair one, std::size_t i) { return one.letter == i; });
}

// A reworded option is known only by its rationale: it may as well have been replaced.
void pair_with_bank(std::vector<OptionPair>& pairs, RememberedOptions base,
                    std::span<const Option> bank) {
  const auto by = [&](bool must_be_unique, auto fits) {
    pair_up(pairs, &OptionPair::bank, bank.size(), must_be_unique, fits);
  };
  std::vector<formats::RememberedOption> now;
  for (const Option& option : bank) {
    now.push_back(
        {formats::cell_digest(option.text.value), formats::cell_digest(option.rationale.value)});
  }
  using Pair = const OptionPair&;
  by(false,
     [&](Pair one, std::size_t i) { return one.base && base[*one.base].text == now[i].text; });
  by(false, [&](Pair one, std::size_t i) { return one.text == bank[i].text.value; });
  by(true, [&](Pair one, std::size_t i) {
    return has_digest(one.rationale, now[i].rationale) ||
           (one.base && !now[i].rationale.empty() && base[*one.base].rationale == now[i].rationale);
  });
}

void add_unpaired(std::vector<OptionPair>& pairs, std::optional<std::size_t> OptionPair::*side,
                  std::size_t count) {
  for (std::size_t place = 0; place < count; ++place) {
    if (std::ranges::none_of(pairs, [&](const OptionPair& one) { return one.*side == place; }))
      pairs.emplace_back().*side = place;
  }
}

}  // namespace

std::vector<OptionPair> pair_options(const ReturnedRow& row, RememberedOptions base,
                                     std::span<const Option> bank) {
  std::vector<OptionPair> pairs;
  for (std::size_t i = 0; i < kMaxOptions; ++i) {
    OptionPair pair{{}, i, {}, option_cell(row, "option", i), option_cell(row, "rationale", i)};
    if (pair.text ? !pair.text->empty() : i < base.size()) pairs.push_back(std::move(pair));
  }
  pair_with_base(pairs, base);
  add_unpaired(pairs, &OptionPair::base, base.size());
  pair_with_bank(pairs, base, bank);
  add_unpaired(pairs, &OptionPair::bank, bank.size());
  return pairs;
}

std::vector<formats::RememberedOption> placed_as_in_row(
    const ReturnedRow& row, std::vector<formats::RememberedOption> options) {
  std::vector<formats::RememberedOption> placed(options.size());
  const auto place_each = [&](auto fits) {
    for (std::size_t i = 0; i < placed.size(); ++i) {
      const auto found = std::ranges::find_if(
          options, [&](const auto& option) { return fits(option_cell(row, "option", i), option); });
      if (!placed[i].text.empty() || found == options.end()) continue;
      placed[i] = std::move(*found);
      options.erase(found);
    }
  };
  place_each([](const auto& cell, const auto& option) { return has_digest(cell, option.text); });
  place_each([](const auto&, const auto&) { return true; });
  return placed;
}

}  // namespace qbank::importing
