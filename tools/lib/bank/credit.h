#pragma once

#include <string>

namespace qbank {

struct Node;

struct Author {
  std::string name;
  std::string credentials;
  std::string role;
};

// The fields for which a blueprint can give defaults. Empty where nothing is said.
struct Credit {
  Author author;
  std::string language;
  std::string origin;
  std::string license;
};

// What `map` says, and `defaults` where it is silent.
Credit read_credit(const Node& map, const Credit& defaults);

}  // namespace qbank
