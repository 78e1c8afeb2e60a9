#include "analysis/translations/translation_ids.h"

#include "support/ascii.h"

namespace qbank::analysis {

TranslationIds::TranslationIds(std::span<const Question> bank) {
  for (const Question& question : bank) taken_.insert(ascii_lower(question.id()));
}

std::string TranslationIds::take(std::string_view original, std::string_view language) {
  constexpr std::size_t kLongestId = 64;
  constexpr std::size_t kLongestTag = 20;
  for (int number = 1;; ++number) {
    std::string end = '-' + ascii_lower(language.substr(0, kLongestTag));
    if (number > 1) end.append("-").append(std::to_string(number));
    std::string id = std::string(original.substr(0, kLongestId - end.size())).append(end);
    if (taken_.insert(ascii_lower(id)).second) return id;
  }
}

}  // namespace qbank::analysis
