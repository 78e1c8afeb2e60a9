#include <algorithm>
#include <array>
#include <optional>

#include "lint/damage/checks.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::lint {
namespace {

// In words. A shorter option may just name a word or a sign.
constexpr std::size_t kShortestPhrase = 4;
constexpr std::size_t kShortestSentence = 8;

// No sentence ends in one of these.
constexpr auto kNeverLast = std::to_array<std::string_view>(
    {"the", "an", "and", "or", "but", "whose", "its", "their", "your", "than", "because", "via",
     "including", "whether", "unless", "every"});

// A sentence can, as in "the topic to read from".
constexpr auto kSeldomLast = std::to_array<std::string_view>(
    {"a",    "to",   "of",    "with",  "for",   "in",     "on",      "by",    "from",
     "into", "at",   "as",    "that",  "is",    "are",    "which",   "where", "when",
     "if",   "then", "using", "while", "until", "across", "between", "within"});

struct Cut {
  Span span;  // What the option ends in.
  bool is_sure = false;
};

std::string_view last_word(std::string_view text) {
  const auto space = std::find_if(text.rbegin(), text.rend(), is_ascii_space);
  return {space.base(), text.end()};
}

bool has_words(std::string_view text, std::size_t count) {
  return static_cast<std::size_t>(std::ranges::count_if(text, is_ascii_space)) + 1 >= count;
}

// "an", "or" and "but" are words of other languages too, and `language` is often left out.
bool looks_english(std::string_view text) {
  static const RE2 kEnglish(
      R"((?:^|\s)(?i:the|of|and|with|that|for|are|it|from|to [a-z]+)(?:\s|$))");
  return partial_match(text, kEnglish);
}

std::size_t count_ending_in(const Question& question, std::string_view end) {
  return static_cast<std::size_t>(std::ranges::count_if(
      question.options, [&](const Option& option) { return option.text.value.ends_with(end); }));
}

// Whether the clause has a gap that its last word points to, as "what they look for" has.
bool may_strand_preposition(std::string_view text) {
  static const RE2 kGap(
      R"(\b(?:what|who|whom|where|which)\b[^.]{0,60}$|\bto \w+ (?:\w+ )?(?:from|on|with|in)$|)"
      R"(\b(?:can|should|will|would|must|you|they|it|being) (?:\w+ ){1,3}\w+$|)"
      R"(\bin between$|\b(?:of|to|for|with|than|only|like|do) that$|)"
      R"(\b(?:belongs?|appl(?:y|ies)|refers?|assigned|subscribed|powered|turned|logged|until) \w+$)");
  return partial_match(text, kGap);
}

std::optional<Cut> find_dangling_word(const Question& question, std::string_view text) {
  constexpr std::size_t kLongOption = 80;
  const std::string_view word = last_word(text);
  const bool is_never_last = is_one_of(word, kNeverLast);
  if (!is_never_last && !is_one_of(word, kSeldomLast)) return std::nullopt;
  static const RE2 kNamesTheWord(
      R"(\b(?i:logical|bitwise|exclusive|inclusive|boolean|keywords?|words?|operators?|)"
      R"(articles?|conjunctions?|prepositions?)\b[^.]{0,16}$|\band,? or$|\bnothing but$)");
  static const RE2 kOpenPhrase(
      R"(\b(?:such as|as well as|by using|in order to|so that|and to|and then)$)");
  if (!looks_english(text) || partial_match(text, kNamesTheWord)) return std::nullopt;
  const Span span = span_of(word, text);
  if (is_never_last || partial_match(text, kOpenPhrase)) return Cut{span, true};
  const bool should_end_in_stop = count_ending_in(question, ".") > 0 || text.size() >= kLongOption;
  if (!should_end_in_stop || !has_words(text, kShortestSentence)) return std::nullopt;
  if (word != "a" && may_strand_preposition(text)) return std::nullopt;
  return Cut{span};
}

std::optional<Cut> find_dangling_mark(const Question& question, std::string_view text) {
  const std::string_view word = last_word(text);
  const Span span = span_of(word, text);
  if (text.ends_with('-')) {
    static const RE2 kHalfWord("[A-Za-z]*[a-z]{2}-");
    // Options that all end so are prefixes.
    if (full_match(word, kHalfWord) && count_ending_in(question, "-") < question.options.size())
      return Cut{span, true};
  } else if (text.ends_with(',')) {
    // Some write their options as the items of one sentence.
    const std::size_t alike = count_ending_in(question, ",") + count_ending_in(question, ";");
    if (alike == 1 && looks_english(text)) return Cut{span};
  } else if (text.ends_with("...") || text.ends_with("…")) {
    static const RE2 kTrailsOff(R"([a-z]{2} ?(?:\.\.\.|…)$)");
    const std::size_t alike = count_ending_in(question, "...") + count_ending_in(question, "…");
    if (alike < question.options.size() && partial_match(text, kTrailsOff) &&
        !text.ends_with("etc..."))
      return Cut{span};
  }
  return std::nullopt;
}

// A last sentence of a word or two without its stop, where other options have theirs.
std::optional<Cut> find_begun_sentence(const Question& question, std::string_view text) {
  constexpr std::size_t kTail = 32;
  const std::string_view tail = text.substr(text.size() - std::min(text.size(), kTail));
  if (!is_ascii_letter(text.back()) || !contains(tail, ". ")) return std::nullopt;
  static const RE2 kBegun(R"((?:[a-z]{4}|[A-Z0-9]{2}|\))\. ([A-Z][a-z]+(?: \w+)?)$)");
  std::string_view words;
  if (!partial_match(tail, kBegun, &words) || !has_words(text, kShortestSentence) ||
      count_ending_in(question, ".") == 0) {
    return std::nullopt;
  }
  return Cut{span_of(words, text)};
}

std::optional<Cut> find_open_bracket(std::string_view text) {
  const std::size_t open = text.rfind(" (");
  // An interval may close with another bracket.
  if (open == std::string_view::npos || text.find_first_of(")]）", open) != std::string_view::npos)
    return std::nullopt;
  if (open + 2 == text.size() || !is_ascii_letter(text[open + 2])) return std::nullopt;
  return Cut{{open + 1, text.size()}};
}

std::optional<Cut> find_cut(const Question& question, std::string_view text) {
  if (text.empty()) return std::nullopt;
  std::optional<Cut> cut = find_dangling_word(question, text);
  if (!cut) cut = find_dangling_mark(question, text);
  if (!cut) cut = find_begun_sentence(question, text);
  if (!cut && contains(text, "(")) cut = find_open_bracket(text);
  return cut && has_words(text, kShortestPhrase) ? cut : std::nullopt;
}

// Options that fill a gap end wherever the gap does.
bool has_gap_before_text(const Question& question) {
  static const RE2 kGap(R"((?:__|\\_\\_|\.\.\.|…|\[blank\])[\\_. ]* [a-z])");
  return partial_match(question.stem.value, kGap);
}

}  // namespace

void check_truncated_option(const Inspection& inspection) {
  const Question& question = inspection.question;
  if (question.options.size() > kMaxOptions) return;
  for (const Option& option : question.options) {
    const std::string& text = option.text.value;
    const std::optional<Cut> cut = find_cut(question, text);
    if (!cut || prose_of(question, option.text)[cut->span.begin] == markdown::kProseMask) continue;
    if (has_gap_before_text(question)) return;
    Finding& finding =
        inspection.report(option.text, cut->span, {{"end", quote(cut->span.in(text))}},
                          cut->is_sure ? "" : "doubtful");
    finding.option = option.id;
    if (!cut->is_sure) finding.severity = Severity::kNote;
  }
}

}  // namespace qbank::lint
