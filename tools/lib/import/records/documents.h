#pragma once

// A JSON, JSON Lines or YAML file as trees.

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "import/common/input.h"
#include "import/common/item.h"
#include "support/source.h"
#include "support/span.h"
#include "yaml/reader.h"

namespace qbank::importing {

// The whole file, or one value of a file that holds several.
struct RecordDocument {
  std::unique_ptr<Source> source;
  yaml::YamlFile tree;
  std::size_t first_line = 1;
  std::size_t first_offset = 0;  // In the file.
  bool is_json = false;

  SourceLocation origin_at(std::size_t offset) const;
};

// Whether it opens with an object, or with a list of them. Comments may come first.
bool starts_as_json(std::string_view text);

// Whether it has several values, one after another.
bool is_json_sequence(std::string_view text);

std::vector<RecordDocument> read_record_documents(const std::string& path, std::string_view text);

// Finds the entries of a list by their looks, in a file that cannot be parsed.
// The objects that open with the same field as the first question, each with its comma.
std::vector<Span> json_entries(std::string_view text);

// The lines from each dash, other than those that hold a list of `questions`.
std::vector<Span> yaml_entries(std::string_view text);

// Importing a json or jsonl export.
bool is_bundle(const Input& input);
Reading read_bundle(const Input& input);

}  // namespace qbank::importing
