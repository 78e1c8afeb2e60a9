#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "bank/form_manifest.h"
#include "model/question.h"
#include "support/system/path.h"

namespace qbank::bank {

// A question must match one value of each list that is not empty. Letter case does not count.
struct Filter {
  std::vector<std::string> exams;
  std::vector<std::string> domains;  // Ids or titles.
  std::vector<std::string> tags;
  std::vector<std::string> languages;  // `pt` also matches `pt-BR`.
  std::vector<std::string> statuses;   // Empty means published.
  // Each id in lower case, with its place in the file that listed it.
  std::optional<std::map<std::string, std::string>> ids;
  std::optional<FormManifest> form;  // When that file is a manifest.

  bool is_set() const;
  bool admits(Status status) const;
  bool admits(const Question& question) const;
  bool admits_in_any_status(const Question& question) const;
  bool admits(const Place& place) const;
  // For a form, one in its exam comes first.
  const Place& first_admitted_place(const Question& question) const;
};

// Sets `ids` from a form's manifest, or from a list with one id a line, in which blank lines and
// # comments are left out. Throws Error.
void read_id_list(const Path& file, Filter& filter);

// Throws Error, with a suggestion, when a value matches no question.
void require_known_values(const Filter& filter, const std::vector<Question>& questions);

// The same, and also when the whole matches none.
void require_matches(const Filter& filter, const std::vector<Question>& questions);

}  // namespace qbank::bank
