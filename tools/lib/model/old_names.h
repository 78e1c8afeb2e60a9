#pragma once

// What a blueprint's `was` says about the places that questions name.

#include <optional>
#include <string>
#include <vector>

#include "model/blueprint.h"

namespace qbank::inline model {

struct CurrentPlace {
  const Domain* domain = nullptr;
  const Topic* objective = nullptr;  // Null when none was named, or it is not known.
  bool moved = false;                // The objective decides the domain.
};

// Where a place is now, if it has an old name of a domain or an objective.
std::optional<CurrentPlace> current_place(const Exam& exam, const Place& place);

// How `was` names an objective together with its domain, for comparing.
std::string full_name(std::string_view domain, std::string_view objective);

}  // namespace qbank::inline model
