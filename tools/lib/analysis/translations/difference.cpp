#include "analysis/translations/difference.h"

#include <fmt/format.h>

#include "model/translation.h"
#include "support/position_letter.h"
#include "support/wording.h"

namespace qbank::analysis {
namespace {

std::string key_letters_of(const Question& question) {
  std::vector<std::string> letters;
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    if (question.options[i].correct) letters.push_back(position_letter(i));
  }
  return letters.empty() ? "missing" : join_words(letters, "and");
}

}  // namespace

std::string mismatch_with(const Question& translation, const Question& original) {
  if (translation.status == Status::kRetired) return {};
  const std::string other = "its original (" + file_and_line(original.location) + ')';
  if (translation.status == Status::kPublished && original.status != Status::kPublished) {
    return fmt::format("it is published, but {} is not", other);
  }
  if (is_in_step(translation, original)) return {};
  if (translation.options.size() != original.options.size()) {
    return fmt::format("it has {}, but {} has {}", counted(translation.options.size(), "option"),
                       other, original.options.size());
  }
  if (translation.multiple != original.multiple) {
    return fmt::format("its type is {}, but that of {} is {}", translation.type_name(), other,
                       original.type_name());
  }
  return fmt::format("its key is {}, but that of {} is {}", key_letters_of(translation), other,
                     key_letters_of(original));
}

}  // namespace qbank::analysis
