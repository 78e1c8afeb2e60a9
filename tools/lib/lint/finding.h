#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lint/trace.h"
#include "support/edit.h"
#include "support/source.h"

namespace qbank::lint {

enum class Severity : std::uint8_t { kError, kWarning, kNote };

std::string_view severity_name(Severity severity);

struct Related {
  Location location;
  std::string message;
};

// What was probably meant. Only a person can be sure, so --fix leaves it alone.
struct Suggestion {
  std::string written;
  std::string meant;
};

// A place in a question or a blueprint, as a baseline knows it.
struct Site {
  // Such as "stem" or "exhibits/2/alt"; in an option, "text" or "rationale".
  std::string field = {};
  std::string option = {};  // Its id.
  TextTrace trace = {};     // Of the option's text.
};

struct Finding {
  std::string rule;
  Severity severity = Severity::kError;
  Location location;
  std::string message;
  std::string help;
  std::string question = {};  // Its id, when that is known.
  std::string option = {};    // The id of the option at fault, if one is.
  std::vector<Related> related = {};
  std::optional<Edit> fix = {};
  std::optional<Suggestion> suggestion = {};
  std::string subject = {};  // What a baseline knows it by, when not its question's id or hash.
  // Where it is, then where else it might be with the options in another order.
  std::vector<Site> sites = {};
  bool excusable = true;  // A baseline could hold it.
};

struct Summary {
  std::size_t files = 0;
  std::size_t questions = 0;
  std::size_t errors = 0;
  std::size_t warnings = 0;
  std::size_t notes = 0;
  std::size_t baselined = 0;
};

// By path, line and column. A fault in text that several questions share by alias is kept once.
void sort_findings(std::vector<Finding>& findings);

}  // namespace qbank::lint
