#include <algorithm>
#include <optional>

#include "lint/damage/checks.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/words.h"

namespace qbank::lint {
namespace {

// A letter with its stop or bracket, such as "B." or "(b)", and the prose on each side.
struct TypedLabel {
  char letter = 0;
  bool has_bracket = false;
  std::string_view before;
  std::string_view after;

  std::size_t place() const { return static_cast<std::size_t>((letter | 0x20) - 'a'); }
};

std::optional<TypedLabel> typed_label_at(std::string_view prose, Span span) {
  std::string_view words = span.in(prose);
  if (words.starts_with('(')) words.remove_prefix(1);
  if (words.size() != 2 || !is_ascii_letter(words[0])) return std::nullopt;
  return TypedLabel{words[0], words[1] == ')', prose.substr(0, span.begin),
                    trim(prose.substr(span.end))};
}

// Whether the label is one of a list that the text makes for its own ends.
bool is_in_own_list(const TypedLabel& label) {
  static const RE2 kLabel(R"((?:^|[\s(])[A-Ha-h][.)]\s)");
  return partial_match(label.before, kLabel) || partial_match(label.after, kLabel);
}

bool is_option_in_stem(const Question& question, const TypedLabel& label) {
  static const RE2 kEndOfQuestion(
      R"((?:\?|:\s+-|\.\s+-|\((?i:choose|select)[^()]*\)\.?)[\s\\]*(?:[-*]\s+)?$|:[\s\\]*\n$)");
  static const RE2 kInitial(R"(^[A-Z]\.)");
  if (!partial_match(label.before, kEndOfQuestion) || partial_match(label.after, kInitial))
    return false;
  if (!is_in_own_list(label)) return !contains(label.after, "?") && !contains(label.after, "\n");
  // The whole list of options, typed once more.
  return std::ranges::all_of(question.options, [&](const Option& option) {
    return option.text.value.size() > 2 && contains(label.after, option.text.value);
  });
}

bool is_label_of_option(const Question& question, const TypedLabel& label, std::size_t place) {
  static const RE2 kLabelled(R"(^\(?\pL[.)]\s)");
  static const RE2 kNamesOthers(R"(^(?:(?:and|AND|or|OR|only|is|are|but|to)\b|[&,(]))");
  // Not the initials of "B. F. Skinner", or the genus of "C. elegans".
  static const RE2 kFreshStart(R"(^(?:[A-Z][^.]|[^\pL]))");
  if (partial_match(label.after, kNamesOthers) || is_in_own_list(label)) return false;
  std::size_t labelled = 0;
  bool has_initials = false;
  for (std::size_t i = 0; i < question.options.size(); ++i) {
    const std::string& text = question.options[i].text.value;
    if (!partial_match(text, kLabelled)) continue;
    ++labelled;
    has_initials |= text[1] == '.' && static_cast<std::size_t>((text[0] | 0x20) - 'a') != i;
  }
  // Labels on every option are the business of position-reference.
  if (labelled == question.options.size()) return false;
  return label.has_bracket ||
         (label.place() == place && !has_initials && partial_match(label.after, kFreshStart));
}

bool is_option_in_option(const Question& question, const TypedLabel& label, std::size_t place) {
  static const RE2 kAfterBreak(R"((?:(?:\pL\pL|\d|\))\.\s*|[^\d\s]\s+-\s+|\n)$)");
  static const RE2 kAfterWord(R"((?:^|\s)(\S+)\s+$)");
  static const RE2 kStartsAnOption(R"(^(?:\p{Lu}[^.]|[\d\x1A]))");
  const bool is_in_brackets =
      std::ranges::count(label.before, '(') > std::ranges::count(label.before, ')');
  if (label.letter < 'B' || label.letter > 'H' || is_in_brackets ||
      !partial_match(label.after, kStartsAnOption)) {
    return false;
  }
  // Where the stem or another option has the letter, it is the name of something.
  const auto has_letter = [&](const Text& text) {
    return is_one_of(std::string_view(&label.letter, 1), words_of(text.value));
  };
  const auto with_letter = std::ranges::count_if(question.options, has_letter, &Option::text);
  if (with_letter > 1 || has_letter(question.stem)) return false;
  if (partial_match(label.before, kAfterBreak)) return true;
  std::string_view word;
  // A capital before it makes it an initial, as in "Susan B. Anthony", and a short word a name: "in
  // C."
  return label.place() == place + 1 && partial_match(label.before, kAfterWord, &word) &&
         (label.has_bracket || (word.size() > 3 && ascii_lower(word) == word));
}

// The wording for a match that is a fault.
std::optional<std::string_view> judge_stray(const Question& question, const PatternMatch& match) {
  const std::string prose = prose_of(question, *match.text);
  const std::optional<TypedLabel> label = typed_label_at(prose, match.span);
  if (!label) {
    const std::string words = ascii_lower(match.words());
    if (words.starts_with("question")) return "label";
    // A stem may offer an explanation to be judged, or ask for the "(best answer)".
    const bool suits_stem =
        words.starts_with("expl") || words.starts_with("rat") || words.ends_with("answer)");
    return suits_stem && match.option == nullptr ? std::nullopt : std::optional("");
  }
  if (match.option == nullptr) {
    return is_option_in_stem(question, *label) ? std::optional("option") : std::nullopt;
  }
  const auto place = static_cast<std::size_t>(match.option - question.options.data());
  if (label->before.empty()) {
    return is_label_of_option(question, *label, place) ? std::optional("label") : std::nullopt;
  }
  return is_option_in_option(question, *label, place) ? std::optional("option") : std::nullopt;
}

}  // namespace

void check_stray_label(const Inspection& inspection) {
  if (inspection.question.options.size() > kMaxOptions) return;
  const Text* last = nullptr;
  for (const PatternMatch& match : inspection.matches) {
    if (match.text == last) continue;
    if (const auto wording = judge_stray(inspection.question, match)) {
      inspection.report(match, {}, *wording);
      last = match.text;
    }
  }
}

}  // namespace qbank::lint
