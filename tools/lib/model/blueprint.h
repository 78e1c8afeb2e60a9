#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/credit.h"
#include "model/question.h"
#include "support/problem.h"
#include "support/source.h"

namespace qbank::inline model {

struct Topic {
  std::string id;
  std::string title;
  std::vector<std::string> was = {};  // Its old names.

  bool operator==(const Topic&) const = default;
};

struct Domain : Topic {
  std::optional<double> weight;
  std::vector<Topic> objectives;

  bool operator==(const Domain&) const = default;
};

struct Exam {
  std::string code;
  std::string title;
  std::string vendor;
  std::string version;
  std::string source;
  std::optional<double> questions;
  std::optional<double> minutes;
  std::optional<double> pass;
  std::vector<Domain> domains;

  bool operator==(const Exam&) const = default;
};

struct Blueprint {
  Exam exam;
  Credit defaults;
  bool readable = false;  // Otherwise `exam` is not whole, and nothing is judged by it.
  Location location;      // Of the code.
  Span code_span;
  // For each domain of a readable one: where its id stands, then those of its objectives.
  std::vector<std::vector<Location>> topic_locations;
  std::vector<Problem> problems;
};

// A deque, because questions point into it.
using Blueprints = std::deque<Blueprint>;

// The one with this code in any letter case, `nearest` before any other; or null.
const Blueprint* find_blueprint(std::string_view code, const Blueprint* nearest,
                                const Blueprints& blueprints);

// These match an id or a title in any letter case, and give null when nothing does.
const Domain* find_domain(const Exam& exam, std::string_view name);
const Topic* find_objective(const Domain& domain, std::string_view name);

// Fills in the exam, and replaces the names that its blueprint knows by their ids.
void resolve_place(Place& place, const Blueprint* nearest, const Blueprints& blueprints);

}  // namespace qbank::inline model
