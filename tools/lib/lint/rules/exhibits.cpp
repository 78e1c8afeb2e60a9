
#include <algorithm>

#include "lint/damage/announcements.h"
#include "lint/rules/checks.h"
#include "model/fields.h"
#include "model/image.h"
#include "support/ascii.h"
#include "support/input_limits.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/wording.h"

namespace qbank::lint {
namespace {

std::string_view wording_for(const Image& image, std::string_view reference) {
  if (image.fault == Image::Fault::kOutside) return "outside";
  if (image.fault == Image::Fault::kUnreadable) return "unreadable";
  if (image.fault == Image::Fault::kNotImage) return "not-an-image";
  if (reference.starts_with("data:")) return "embedded";
  if (contains(reference, "\\")) return "backslash";
  return image.detail.empty() ? "" : "misspelt";
}

bool shows_something(const Inspection& inspection) {
  const Question& question = inspection.question;
  if (!question.exhibits.empty() || !inspection.trusts(QuestionField::kExhibits)) return true;
  // Plain text has no code blocks, but lines of its own serve as one.
  if (question.plain) return contains(question.stem.value, "\n");
  return markdown::has_figure(question.stem.value) ||
         std::any_of(question.options.begin(), question.options.end(), [](const Option& option) {
           return !markdown::find_images(option.text.value, option.text.layout).empty();
         });
}

// In characters: "A firm runs SSH." is a scenario, and "Question 12." is none.
constexpr std::size_t kShortestScenario = 15;
// So much text is more than a question, wherever it stands and however it is punctuated.
constexpr std::size_t kLongerThanAQuestion = 150;

// How much of the text is left without its instructions, such as "(Choose two.)".
std::size_t length_of_matter(std::string text) {
  static const RE2 kInstruction(
      R"((?i)(^|[.?!:(\n])\s*(?:choose|select|pick|answer|read|refer)\b[^.?!:\n]{0,60}[.:)]*)");
  RE2::GlobalReplace(&text, kInstruction, "\\1");
  return count_code_points(trim(text));
}

bool has_scenario_before(std::string_view text) {
  // The clause that holds the reference does not count, and any quotation does.
  static const RE2 kWholeClauses(R"((?s)^.*[.!?:;,\n。])");
  static const RE2 kQuotation(R"(["“”«»])");
  std::string_view rest(text);
  consume_match(&rest, kWholeClauses);
  return (rest.size() >= kLongerThanAQuestion && !text.starts_with("Wh")) ||
         partial_match(text, kQuotation) ||
         length_of_matter(std::string(text.substr(0, text.size() - rest.size()))) >=
             kShortestScenario;
}

bool has_scenario_after(std::string_view reference, std::string text) {
  static const RE2 kPointsBack(R"((?i)above|previous|preceding|foregoing|earlier|same)");
  // The last form is a sentence that the options complete.
  static const RE2 kAskingClause(
      R"((?i)^,? *(?:which|what|who|why|how)\b[^.!?:\n]*\?|[^.!?:;,\n]*\?|^[^.!?:\n]*:?$)");
  RE2::Replace(&text, kAskingClause, "?");
  return length_of_matter(std::move(text)) >=
         (partial_match(reference, kPointsBack) ? kLongerThanAQuestion : kShortestScenario);
}

}  // namespace

void check_missing_file(const Inspection& inspection) {
  for_each_image(inspection.question, [&](const Text& text, const ImageUse& use) {
    const Image& image = *use.image;
    if (image.found() || image.fault == Image::Fault::kTooLarge) return;
    const std::string_view reference = use.reference.in(text.value);
    inspection.report(text, use.reference, {{"image", quote(reference)}, {"detail", image.detail}},
                      wording_for(image, reference));
  });
}

void check_image_size(const Inspection& inspection) {
  for_each_image(inspection.question, [&](const Text& text, const ImageUse& use) {
    if (use.image->fault != Image::Fault::kTooLarge) return;
    inspection.report(text, use.reference,
                      {{"image", quote(use.reference.in(text.value))},
                       {"megabytes", std::to_string(kMaxImageBytes / kMegabyte)}},
                      "image");
  });
}

void check_missing_exhibit(const Inspection& inspection) {
  if (!inspection.matches.empty()) {
    if (!shows_something(inspection)) inspection.report(inspection.matches[0]);
    return;
  }
  const Text& stem = inspection.question.stem;
  const std::optional<Span> words = find_empty_announcement(stem.value);
  if (!words || shows_something(inspection)) return;
  Finding& finding =
      inspection.report(stem, *words, {{"match", quote(words->in(stem.value))}}, "nothing-follows");
  // Less sure than a stem that names its exhibit, so it stops no export.
  finding.severity = std::max(finding.severity, Severity::kWarning);
}

void check_missing_scenario(const Inspection& inspection) {
  if (inspection.matches.empty() || shows_something(inspection)) return;
  const PatternMatch& match = inspection.matches[0];
  const std::string& stem = match.text->value;
  if (!has_scenario_before(std::string_view(stem).substr(0, match.span.begin)) &&
      !has_scenario_after(match.words(), stem.substr(match.span.end))) {
    inspection.report(match);
  }
}

}  // namespace qbank::lint
