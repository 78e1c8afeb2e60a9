#include "analysis/blind/prompt.h"

#include <fmt/format.h>

#include "analysis/exam/option_order.h"
#include "markdown/portable_markdown.h"
#include "support/ascii.h"
#include "support/digest.h"
#include "support/position_letter.h"
#include "support/regex.h"

namespace qbank::analysis {

Question shuffled_for(Question question, std::string_view solver) {
  SeededRandom random(std::stoull(short_digest(question.hash + std::string(solver)), nullptr, 16));
  shuffle_options_at(question, question.movable_mask(), random);
  return question;
}

std::string_view instruction_of(const Question& question) {
  return question.multiple
             ? "Choose all that apply. Reply with only their letters, separated by commas."
             : "Choose the best option. Reply with only its letter.";
}

std::string prompt_of(const Question& question) {
  std::string prompt;
  for (const Exhibit& exhibit : question.exhibits) {
    prompt.append(markdown::portable_code_block(exhibit.text.value, exhibit.syntax.value)) +=
        "\n\n";
    if (!exhibit.caption.empty()) prompt.append(exhibit.caption.value) += "\n\n";
  }
  prompt += question.stem.value + "\n\n";
  // Only an option may start a line like one.
  static const RE2 kLikeAnOption(R"((?m)^[A-Z]\. )");
  RE2::GlobalReplace(&prompt, kLikeAnOption, R"( \0)");
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    prompt += fmt::format("{}. {}\n", position_letter(i),
                          replace_all(question.options[i].text.value, "\n", "\n   "));
  }
  return fmt::format("{}\n{}\n", prompt, instruction_of(question));
}

}  // namespace qbank::analysis
