#include <algorithm>
#include <optional>

#include "lint/damage/checks.h"
#include "support/ascii.h"
#include "support/wording.h"

namespace qbank::lint {
namespace {

// The second half of "at the function levelat the function level".
std::optional<Span> find_second_half(std::string_view text) {
  constexpr std::size_t kShortestGlued = 8;
  constexpr std::size_t kShortestSpaced = 24;
  const std::size_t size = text.size() / 2;
  const std::string_view half = text.substr(0, size);
  const bool is_spaced = text.size() % 2 == 1;
  if (size < (is_spaced ? kShortestSpaced : kShortestGlued) || !text.ends_with(half) ||
      (is_spaced && !is_ascii_space(text[size]))) {
    return std::nullopt;
  }
  // Bits, bases and rows of signs repeat on purpose.
  const auto is_alphanumeric = [](char c) { return is_ascii_letter(c) || is_ascii_digit(c); };
  if (std::ranges::all_of(half, is_alphanumeric) || text.find(half, 1) < size) return std::nullopt;
  return Span{text.size() - size, text.size()};
}

// The last sentence, when it says again what comes just before it.
std::optional<Span> find_second_sentence(std::string_view text) {
  constexpr std::size_t kShortestRepeat = 20;
  if (!text.ends_with('?') && !text.ends_with('.')) return std::nullopt;
  const std::size_t stop = text.substr(0, text.size() - 1).rfind(text.back());
  if (stop == std::string_view::npos) return std::nullopt;
  const std::string_view last = trim(text.substr(stop + 1));
  if (last.size() < kShortestRepeat || !text.substr(0, stop + 1).ends_with(last))
    return std::nullopt;
  return span_of(last, text);
}

// What a program prints may well come twice, and then the other options offer it once.
bool is_repeated_on_purpose(const Question& question, const Option& option, std::string_view part) {
  const auto has_part = [&](const Option& other) {
    return &other != &option && other.text.value == part;
  };
  return !question.exhibits.empty() || contains(question.stem.value, "```") ||
         contains(question.stem.value, part) || std::ranges::any_of(question.options, has_part);
}

void check_for_repeat(const Inspection& inspection, const Text& text, const Option* option) {
  const Question& question = inspection.question;
  std::optional<Span> span = find_second_half(text.value);
  if (!span) span = find_second_sentence(text.value);
  if (!span || prose_of(question, text)[span->begin] == markdown::kProseMask) return;
  const std::string_view part = span->in(text.value);
  if (option != nullptr && &text == &option->text &&
      is_repeated_on_purpose(question, *option, part)) {
    return;
  }
  Finding& finding = inspection.report(text, *span, {{"part", quote(part)}});
  if (option != nullptr) finding.option = option->id;
}

}  // namespace

void check_repeated_text(const Inspection& inspection) {
  const Question& question = inspection.question;
  if (question.options.size() > kMaxOptions) return;
  check_for_repeat(inspection, question.stem, nullptr);
  for (const Option& option : question.options) {
    check_for_repeat(inspection, option.text, &option);
    check_for_repeat(inspection, option.rationale, &option);
  }
  check_for_repeat(inspection, question.explanation, nullptr);
}

}  // namespace qbank::lint
