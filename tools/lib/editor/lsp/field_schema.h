#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/json.h"

namespace qbank::editor::lsp {

// A place in a question or a blueprint, and what the built-in schema says of it.
class FieldSchema {
 public:
  // `path` is that of a Spot. One that the schema does not know has no fields and no values.
  FieldSchema(bool of_blueprint, const std::vector<std::string_view>& path);

  FieldSchema at(std::string_view name) const;

  // Such as "options/-/text"; empty for the question itself.
  const std::string& name() const { return name_; }

  std::vector<std::string> fields() const;
  std::vector<std::string> fixed_values() const;
  bool is_flag() const;

  // In Markdown; empty for an unknown place.
  std::string description() const;

 private:
  const Json* schema_;
  std::string name_;
};

}  // namespace qbank::editor::lsp
