#pragma once

// Two lists of one length may still have slipped against each other, where one has gained a
// question and lost another. The texts cannot be compared, but the run of the keys shows it.

#include <cstddef>
#include <functional>
#include <vector>

namespace qbank::analysis {

// Whether the translation at one place is in step with the original at another.
using PlacesAgree = std::function<bool(std::size_t translation, std::size_t original)>;

// For each of `count` places, whether its two questions may well be different ones.
std::vector<bool> slipped_places(std::size_t count, const PlacesAgree& agree);

}  // namespace qbank::analysis
