#pragma once

// A set of exported questions, as one release is compared with another.

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "text/json.h"

namespace qbank {

struct ReleasedOption {
  std::string id;
  std::string text;
  std::string rationale;
  bool correct = false;
  bool pin = false;
};

struct ReleasedQuestion {
  std::string id;
  std::string hash;
  std::string revision;
  std::string stem;
  std::vector<ReleasedOption> options;
  std::map<std::string, std::string> other_fields;  // Texts as they are, and the rest as JSON.
  std::string path;                                 // Empty in a bundle.
  std::size_t line = 0;
};

struct Release {
  std::map<std::string, ReleasedQuestion> questions;  // By id.
  std::set<std::string> retired;
  std::set<std::string> drafts;  // Known only for a bank.
};

// Reads one question of a bundle. Throws when a field is missing or of the wrong kind.
ReleasedQuestion read_released_question(const Json& json);

// Reads a json or jsonl export. Throws Error.
Release read_release(const std::filesystem::path& file);

}  // namespace qbank
