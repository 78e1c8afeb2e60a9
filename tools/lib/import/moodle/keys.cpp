#include "import/moodle/parts.h"

#include <fmt/format.h>

#include <algorithm>

#include "support/wording.h"

namespace qbank::importing {
namespace {

// Thirds are often written as 33, 33 and 33.
constexpr double kFullPercent = 99;

constexpr const char* kAnyKeyWillDo =
    "its source gives full marks without all of its keys, but here all must be chosen";

void mark_several_keys(Item& item, std::span<const double> percents, double best) {
  bool unequal = false;
  for (std::size_t i = 0; i < percents.size(); ++i) {
    item.options[i].correct = percents[i] > 0;
    // Thirds are often written as 33, 33 and 34.
    unequal = unequal || (percents[i] > 0 && best - percents[i] > 1);
  }
  if (unequal) item.remarks.emplace_back("the unequal weights of its keys");
}

void mark_best_key(Item& item, std::span<const double> percents, double best) {
  for (std::size_t i = 0; i < percents.size(); ++i) {
    item.options[i].correct = percents[i] == best;
    if (percents[i] > 0 && percents[i] < best) {
      item.remarks.push_back(fmt::format("partial credit ({:g}%) for {}", percents[i],
                                         quote(item.options[i].text.value)));
    }
  }
  if (best < kFullPercent) {
    item.doubts.add(
        Doubt::kKey,
        fmt::format("no option earns full marks, and the one marked earns {:g}%", best));
  } else if (std::count(percents.begin(), percents.end(), best) > 1) {
    item.doubts.add(Doubt::kKey, kAnyKeyWillDo);
  }
  if (*std::min_element(percents.begin(), percents.end()) < 0) {
    item.remarks.emplace_back("the negative marks for a wrong answer");
  }
}

}  // namespace

void mark_keys_by_grade(Item& item, std::span<const double> percents) {
  percents = percents.first(std::min(percents.size(), item.options.size()));
  if (percents.empty()) return;
  const double best = *std::max_element(percents.begin(), percents.end());
  if (best <= 0) return;
  if (item.multiple) {
    mark_several_keys(item, percents, best);
  } else {
    mark_best_key(item, percents, best);
  }
}

void doubt_spare_keys(Item& item, std::span<const double> percents) {
  double sum = 0;
  double least = 100;
  for (const double percent : percents) {
    sum += std::max(percent, 0.0);
    if (percent > 0) least = std::min(least, percent);
  }
  if (item.multiple && sum - least >= 100) item.doubts.add(Doubt::kKey, kAnyKeyWillDo);
}

}  // namespace qbank::importing
