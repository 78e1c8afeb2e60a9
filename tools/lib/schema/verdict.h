#pragma once

#include <valijson/schema.hpp>
#include <valijson/validation_visitor.hpp>

#include <algorithm>

#include "schema/adapter.h"

namespace qbank {

// valijson's visitor, for when only yes or no is wanted. Its own steps into a map or a list spell
// out the path of each value for messages, which takes longer than the checks.
class VerdictVisitor : public valijson::ValidationVisitor<NodeAdapter> {
 public:
  static bool accepts(const valijson::Subschema& schema, const Node& value) {
    return VerdictVisitor(value).validateSchema(schema);
  }

  using ValidationVisitor::visit;

  bool visit(const valijson::constraints::PropertiesConstraint& constraint) override {
    bool valid = true;
    std::size_t unseen = value_.field_count;
    constraint.applyToProperties([&](const auto& name, const valijson::Subschema* schema) {
      if (const Node* field = value_.find({name.data(), name.size()})) {
        valid = accepts(*schema, *field);
        --unseen;
      }
      return valid && unseen > 0;
    });
    return valid && (unseen == 0 || ValidationVisitor::visit(constraint));
  }

  bool visit(const valijson::constraints::SingularItemsConstraint& constraint) override {
    const valijson::Subschema* schema = constraint.getItemsSubschema();
    return schema == nullptr || std::ranges::all_of(value_.items, [&](const Node& item) {
             return accepts(*schema, item);
           });
  }

 private:
  // Stays empty: prepare_schema leaves no pattern for valijson to compile.
  static inline std::unordered_map<std::string, std::regex> no_patterns;

  explicit VerdictVisitor(const Node& value)
      : ValidationVisitor(NodeAdapter(value), {}, true, nullptr, no_patterns), value_(value) {}

  const Node& value_;
};

}  // namespace qbank
