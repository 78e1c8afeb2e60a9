#include "editor/lsp/field_schema.h"

#include <nlohmann/json.hpp>

#include "editor/lsp/messages.h"
#include "editor/lsp/spot.h"
#include "support/resources.h"
#include "support/wording.h"

namespace qbank::editor::lsp {

FieldSchema::FieldSchema(bool of_blueprint, const std::vector<std::string_view>& path) {
  static const Json kQuestionFile = Json::parse(resource("schema/question.schema.json"));
  static const Json kBlueprint = Json::parse(resource("schema/blueprint.schema.json"));
  schema_ = of_blueprint ? &kBlueprint : &member(kQuestionFile, {"definitions", "question"});
  const bool is_in_list = !of_blueprint && !path.empty() && path[0] == kListItem;
  for (std::size_t i = is_in_list ? 1 : 0; i < path.size(); ++i) *this = at(path[i]);
}

FieldSchema FieldSchema::at(std::string_view name) const {
  FieldSchema inner = *this;
  inner.schema_ = name == kListItem ? &member(*schema_, {"items"})
                                    : &member(*schema_, {"properties", std::string(name)});
  inner.name_ = schema_->is_null() ? "?" : name_ + (name_.empty() ? "" : "/") + std::string(name);
  return inner;
}

std::vector<std::string> FieldSchema::fields() const {
  std::vector<std::string> names;
  for (const auto& field : member(*schema_, {"properties"}).items()) names.push_back(field.key());
  return names;
}

bool FieldSchema::is_flag() const { return member(*schema_, {"default"}).is_boolean(); }

std::vector<std::string> FieldSchema::fixed_values() const {
  if (is_flag()) return {"true", "false"};
  const Json& values = member(*schema_, {"enum"});
  return {values.begin(), values.end()};
}

std::string FieldSchema::description() const {
  if (!schema_->contains("description")) return {};
  std::string text = schema_->at("description");
  std::vector<std::string> values = fixed_values();
  for (std::string& value : values) value = as_code_span(value);
  if (!values.empty()) text += "\n\nWrite " + join_words(values, "or") + ".";
  if (const Json& usual = member(*schema_, {"default"}); !usual.is_null()) {
    text += " The default is " +
            as_code_span(usual.is_string() ? usual.get<std::string>() : usual.dump()) + ".";
  }
  return text;
}

}  // namespace qbank::editor::lsp
