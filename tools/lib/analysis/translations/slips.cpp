#include "analysis/translations/slips.h"

#include <algorithm>
#include <array>

namespace qbank::analysis {
namespace {

// An alignment pairs each translation with the original at its place plus a shift. The cheapest is
// found by dynamic programming. A few keys differ in any real translation, so a change of shift
// must explain three of them to pay.
constexpr std::size_t kMaxShift = 8;
constexpr std::size_t kDisagreementCost = 2;
constexpr std::size_t kShiftCost = 5;
// One more shift stands for questions that have no partner near by. It pays where most keys differ.
constexpr std::size_t kNoPartner = 2 * kMaxShift + 1;
constexpr std::size_t kNoPartnerCost = 1;

using ShiftCosts = std::array<std::size_t, kNoPartner + 1>;  // No shift is at kMaxShift.

ShiftCosts after_any_shift(ShiftCosts costs) {
  const std::size_t shifted = std::ranges::min(costs) + kShiftCost;
  for (std::size_t& cost : costs) cost = std::min(cost, shifted);
  return costs;
}

ShiftCosts sum_of_costs(ShiftCosts costs, const ShiftCosts& more) {
  std::ranges::transform(costs, more, costs.begin(), std::plus());
  return costs;
}

ShiftCosts costs_at_place(std::size_t place, std::size_t count, const PlacesAgree& agree) {
  ShiftCosts costs{};
  costs[kNoPartner] = kNoPartnerCost;
  for (std::size_t shift = 0; shift < kNoPartner; ++shift) {
    const bool exists = place + shift >= kMaxShift && place + shift - kMaxShift < count;
    if (!exists || !agree(place, place + shift - kMaxShift)) costs[shift] = kDisagreementCost;
  }
  return costs;
}

}  // namespace

std::vector<bool> slipped_places(std::size_t count, const PlacesAgree& agree) {
  std::vector<ShiftCosts> own(count);
  std::vector<ShiftCosts> up_to(count);
  ShiftCosts costs{};
  costs.fill(kShiftCost);
  costs[kMaxShift] = 0;
  std::size_t unshifted = 0;
  for (std::size_t place = 0; place < count; ++place) {
    own[place] = costs_at_place(place, count, agree);
    up_to[place] = costs = sum_of_costs(after_any_shift(costs), own[place]);
    unshifted += own[place][kMaxShift];
  }
  std::vector<bool> slipped(count);
  if (std::ranges::min(costs) == unshifted) return slipped;

  // Keys agree by chance at the ends of a slip, so a place is in doubt even if a shift there costs
  // one disagreement more.
  ShiftCosts beyond{};
  for (std::size_t place = count; place-- > 0;) {
    const ShiftCosts through = sum_of_costs(up_to[place], beyond);
    const auto is_plausible = [&](std::size_t cost) {
      return cost <= through[kMaxShift] + kDisagreementCost;
    };
    slipped[place] = std::ranges::count_if(through, is_plausible) > 1;
    beyond = after_any_shift(sum_of_costs(beyond, own[place]));
  }
  return slipped;
}

}  // namespace qbank::analysis
