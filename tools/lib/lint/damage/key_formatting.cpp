#include <algorithm>

#include "lint/damage/checks.h"
#include "support/ascii.h"

namespace qbank::lint {
namespace {

bool has_code_block(std::string_view text) {
  return contains(text, "\n") && (contains(text, "```") || contains(text, "~~~"));
}

// Whether the key has one part between two `marks`, where the distractor has plain text. A sentence
// that merely mentions some code is not that: such an option is the key no more often than others.
bool marks_what_is_plain_in(std::string_view key, std::string_view distractor,
                            std::string_view marks) {
  const std::size_t open = key.find(marks);
  const std::size_t close = key.rfind(marks);
  if (open == close || key.find(marks, open + marks.size()) != close) return false;
  std::string_view end = key.substr(close + marks.size());
  if (end == ".") end = {};
  return !contains(distractor, marks) && distractor.starts_with(key.substr(0, open)) &&
         distractor.ends_with(end);
}

// How the key stands out from the distractor; empty when it does not.
std::string_view formatting_of(std::string_view key, std::string_view distractor) {
  if (has_code_block(key)) return has_code_block(distractor) ? "" : "as a code block";
  if (marks_what_is_plain_in(key, distractor, "`")) return "as code";
  return key.starts_with("**") && marks_what_is_plain_in(key, distractor, "**") ? "in bold" : "";
}

}  // namespace

void check_key_formatting(const Inspection& inspection) {
  const Question& question = inspection.question;
  const std::vector<Option>& options = question.options;
  if (question.plain || options.size() > kMaxOptions || !inspection.has_usable_key()) return;
  if (std::ranges::count(options, false, &Option::correct) < 2) return;
  std::string_view formatting;
  for (const Option& key : options) {
    for (const Option& distractor : options) {
      if (!key.correct || distractor.correct) continue;
      formatting = formatting_of(key.text.value, distractor.text.value);
      if (formatting.empty()) return;
    }
  }
  const Option& key = *std::ranges::find(options, true, &Option::correct);
  inspection.report(key.text, {{"formatting", std::string(formatting)}}).option = key.id;
}

}  // namespace qbank::lint
