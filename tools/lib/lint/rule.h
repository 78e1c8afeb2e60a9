#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bank/settings.h"
#include "lint/finding.h"

namespace qbank {

class Document;

// What to put in place of each {name} in a rule's message and help.
using Values = std::vector<std::pair<std::string_view, std::string>>;

struct Wording {
  std::string message;
  std::string help;
};

struct RuleOption {
  std::string description;
  OptionValue value;
  std::string where;  // Where the value was set.
};

// File names, relative to a bank, with their texts.
using Example = std::vector<std::pair<std::string, std::string>>;

// The content of one file of lint-rules/.
struct Rule {
  std::string name;
  std::string summary;
  std::string why;
  Severity severity = Severity::kError;
  bool enabled = true;
  bool locked = false;
  std::map<std::string, Wording, std::less<>> wordings;  // The usual one has no name.
  std::map<std::string, RuleOption, std::less<>> options;
  std::vector<Example> bad;
  std::vector<Example> good;

  Finding finding(Location location, const Values& values, std::string_view wording = {}) const;

  double number(const std::string& option) const;
  const std::vector<std::string>& texts(const std::string& option) const;
};

Rule read_rule(std::string name, const Document& document);

// Reads "error", "warning" or "note".
Severity parse_severity(std::string_view name);

}  // namespace qbank
