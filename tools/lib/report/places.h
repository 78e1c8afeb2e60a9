#pragma once

// What the formats for code hosts have in common.

#include <map>
#include <string>

#include "lint/finding.h"

namespace qbank::report {

// Hosts want paths from the top of the repository, wherever qlint was run.
class RepositoryPaths {
 public:
  // A path outside any repository stays as it is.
  const std::string& of(const std::string& path);

 private:
  std::map<std::string, std::string> known_;
};

// A relative path gives a relative reference.
std::string path_to_uri(std::string_view path);

// The message, the related places and the help, on lines of their own.
std::string full_message(const lint::Finding& finding, RepositoryPaths& paths);

// Gives each finding a name that no other in the run has, and that outlasts moved lines.
class Fingerprints {
 public:
  std::string of(const lint::Finding& finding, const std::string& path);

 private:
  std::map<std::string, std::size_t> seen_;
};

}  // namespace qbank::report
