#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/glob.h"
#include "support/system/path.h"

namespace qbank::schema {
class Schema;
}

namespace qbank::yaml {
struct Node;
}

namespace qbank::bank {

struct ReplacedWords;

// The value of a rule's option: a number or a list of texts.
struct OptionValue {
  std::optional<double> number;
  std::optional<std::vector<std::string>> texts;
};

OptionValue read_option_value(const yaml::Node& value);

struct OptionSetting {
  std::string name;
  std::string where;  // "path:line:column", for messages.
  OptionValue value;
};

struct RuleSetting {
  std::string name;
  std::string where;
  std::string severity;  // Empty when only options are set.
  std::vector<OptionSetting> options;
};

// For the practice site. Each may be empty.
struct SiteSettings {
  std::string title;
  std::string description;
  Path logo;
  std::string accent;  // #rgb or #rrggbb.
  std::string id;
};

// Paths are absolute, and empty when they are not set.
struct Settings {
  Path file;
  Path bank;
  GlobSet exclude;
  std::vector<RuleSetting> rules;
  std::vector<Path> rule_dirs;
  Path schema_file;
  std::shared_ptr<const schema::Schema> schema;
  std::string schema_text;
  Path baseline;
  SiteSettings site;
  std::shared_ptr<const ReplacedWords> words;  // May be null.
  std::vector<Path> word_files;
};

// The nearest .qlint.yaml in or above `folder`; empty when there is none.
Path find_settings(Path folder);

// Throws Error, with the place of every fault.
Settings read_settings(const Path& file);

}  // namespace qbank::bank
