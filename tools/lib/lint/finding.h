#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/edit.h"
#include "text/source.h"

namespace qbank {

enum class Severity : std::uint8_t { kError, kWarning, kNote };

std::string_view severity_name(Severity severity);

struct Related {
  Location location;
  std::string message;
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
  std::string subject = {};  // What a baseline knows it by, when not its question's id or hash.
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

}  // namespace qbank
