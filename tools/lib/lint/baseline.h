#pragma once

#include <compare>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "lint/finding.h"
#include "lint/rule_set.h"

namespace qbank {

// What a finding is known by. Lines are no part of it, so edits elsewhere change nothing.
struct BaselineKey {
  std::string rule;
  std::string question;
  std::string option;

  bool operator<(const BaselineKey& other) const;
};

// Known findings that do not fail a run.
class Baseline {
 public:
  // Throws Error. An empty path gives an empty baseline.
  static Baseline read(const std::filesystem::path& file);

  std::string to_text() const;
  std::size_t size() const;

  void add(const BaselineKey& key) { ++entries_[key].count; }

  // Adds the entries of the rules that are off, about which a run has learnt nothing.
  void keep_unchecked(const Baseline& old, const RuleSet& rules);

  // Whether the key is listed more often than it has been taken.
  bool take(const BaselineKey& key);

  // A finding for each entry that was not used up, of the rules that ran.
  std::vector<Finding> stale_entries(const RuleSet& rules) const;

 private:
  struct Entry {
    std::size_t count = 0;
    std::size_t taken = 0;
    Location location;
  };

  std::map<BaselineKey, Entry> entries_;
};

}  // namespace qbank
