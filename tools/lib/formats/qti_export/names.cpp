#include "formats/qti_export/names.h"

#include <fmt/core.h>

#include "formats/export/labels.h"
#include "text/digest.h"

namespace qbank {

std::string qti_identifier(const Question& question) {
  return std::string(kQtiItemPrefix) + question.id();
}

std::string qti_identifier(std::string_view kind, std::string_view content) {
  return fmt::format("{}_{}", kind, short_digest(content));
}

std::string qti_identifier(std::string_view kind, std::span<const Section> sections) {
  std::string content;
  for (const Section& section : sections) {
    content += section.exam + section.form + '\n';
    for (const Question* question : section.questions) content += question->id() + '\n';
  }
  return qti_identifier(kind, content);
}

std::string qti_title(std::string_view exam, std::string_view domain) {
  if (exam.empty() && domain.empty()) return "Questions";
  const bool has_both = !exam.empty() && !domain.empty();
  return on_one_spaced_line(fmt::format("{}{}{}", exam, has_both ? ": " : "", domain));
}

std::string qti_image_path(const Image& image) { return "images/" + image.key(); }

std::vector<std::string> qti_alterations(const Question& question) {
  if (question.title.empty() || name_of(question) == question.title.value) return {};
  return {"a title is cut to one line of 250 characters"};
}

}  // namespace qbank
