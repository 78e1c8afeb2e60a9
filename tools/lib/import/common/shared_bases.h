#pragma once

#include <array>
#include <map>
#include <mutex>
#include <string>

namespace qbank::importing {

// What the files of one run show of whether their keys count from 0 or from 1. All are read once
// before any learns from the others, so that the result does not depend on their order.
class SharedBases {
 public:
  struct Tally {
    std::size_t keys = 0;
    std::array<std::size_t, 2> only = {};  // The keys that fit only 0, and only 1.
  };

  // Until `close`, it takes a file's tally and gives an empty one; then, the sum for its layout.
  Tally exchange(const std::string& layout, const Tally& own) {
    const std::scoped_lock lock(mutex_);
    is_shared_ |= sums_.contains(layout);
    Tally& sum = sums_[layout];
    if (closed_) return sum;
    sum = {sum.keys + own.keys, {sum.only[0] + own.only[0], sum.only[1] + own.only[1]}};
    return {};
  }

  // Returns whether two tallies had one layout.
  bool close() { return (closed_ = is_shared_); }

 private:
  std::mutex mutex_;
  std::map<std::string, Tally> sums_;
  bool is_shared_ = false;
  bool closed_ = false;
};

}  // namespace qbank::importing
