#include "lint/keys/quotation.h"

#include <algorithm>
#include <bit>

#include "lint/echoes.h"
#include "lint/keys/feedback.h"
#include "lint/keys/stems.h"
#include "support/ascii.h"
#include "support/word_list.h"

namespace qbank::lint {
namespace {

// An explanation gives its answer early, and turns to the distractors later.
constexpr std::size_t kOpeningBytes = 400;
constexpr std::string_view kContrasts =
    "not no t never cannot unlike while although though whereas but however instead rather than "
    "without incorrect wrong only inefficient insufficient lacks alongside too";
constexpr std::string_view kRemovals =
    "prevent prevents preventing avoid avoids avoiding eliminate eliminates eliminating reduce "
    "reduces reducing replace replaces replacing";

// A quick look for the option's first plain words, past any article.
bool may_be_quoted(const Option& option, std::string_view opening) {
  constexpr std::size_t kEnough = 20;
  std::string start = ascii_lower(std::string_view(option.text.value).substr(0, kEnough));
  start.erase(0, start.find_first_not_of("`*\"'"));
  const std::size_t space = start.find(' ');
  if (space != std::string::npos && is_listed(start.substr(0, space), "a an the to")) {
    start.erase(0, space + 1);
  }
  return contains(opening, start.substr(0, start.find_first_of("`*\"'.\\\n")));
}

struct Quotation {
  Naming words;
  std::size_t sentence = 0;  // Where the one that holds them starts, and ends.
  std::size_t sentence_end = 0;
};

Quotation first_quotation(const Feedback& text) {
  Quotation found;
  for (std::size_t at = 0; at < text.size() && !found.words; ++at) {
    if (text.starts_sentence(at)) found.sentence = at;
    found.words = text.words_from(at);
  }
  found.sentence_end = found.words.end;
  while (!text.starts_sentence(found.sentence_end) && !text.is(found.sentence_end, ";")) {
    ++found.sentence_end;
  }
  return found;
}

// Whether its sentence speaks for the option, and for it alone.
bool is_put_forward(const Feedback& text, const Quotation& quoted, bool opens) {
  bool is_advised = false;
  for (std::size_t at = quoted.sentence; at < quoted.sentence_end; ++at) {
    if (at >= quoted.words.begin && at < quoted.words.end) continue;
    // Far behind the subject, "not" and "without" tell what is good about it.
    const bool is_near = at < quoted.words.end + 4;
    if (at == 0 && quoted.words.begin == 1 && text.is(at, "only")) continue;
    if (text.is(at, is_near ? kContrasts : "but however only incorrect wrong")) return false;
    const bool is_other = (text.words_from(at).options & ~quoted.words.options) != 0;
    if (is_other && (!opens || text.is(at - 1, "and or ,"))) return false;
    const bool is_before = at < quoted.words.begin;
    if (is_before && at + 2 >= quoted.words.begin && text.is(at, kRemovals)) return false;
    is_advised |= is_before && text.is(at, "should must");
  }
  // The praise may be taken back at once.
  if (text.is(quoted.sentence_end + (text.is(quoted.sentence_end, ";") ? 1 : 0),
              "but however yet unfortunately")) {
    return false;
  }
  return quoted.sentence == 0 || is_advised;
}

}  // namespace

std::optional<QuotedDistractor> find_quoted_distractor(const Question& question) {
  const std::string_view whole = question.explanation.value;
  const std::string_view start = whole.substr(0, whole.find(' ', kOpeningBytes));
  std::string opening = ascii_lower(start);
  std::ranges::replace(opening, '\n', ' ');
  const auto is_quoted = [&](const Option& one) {
    return !one.correct && may_be_quoted(one, opening);
  };
  if (std::ranges::none_of(question.options, is_quoted)) return std::nullopt;

  const Feedback text(question, start);
  const Quotation quoted = first_quotation(text);
  const OptionMask named = quoted.words.options;
  if (!std::has_single_bit(named) || (named & question.key_mask()) != 0) return std::nullopt;
  const bool opens = quoted.words.begin <= (text.is(0, "a an the") ? 1U : 0U);
  if (!is_put_forward(text, quoted, opens)) return std::nullopt;

  const auto roots_at = [&](OptionMask option) {
    return roots_of(
        question.options[static_cast<std::size_t>(std::countr_zero(option))].text.value);
  };
  const Span span = text.span(quoted.words.begin, quoted.words.end);
  const Roots distractor = roots_at(named);
  const Roots stem = roots_of(question.stem.value);
  const Roots sentence = roots_of(text.span(quoted.sentence, quoted.sentence_end).in(start));
  const Roots whole_key = roots_at(question.key_mask());
  Roots key = without(whole_key, distractor);
  if (Roots own = without(key, stem); !own.empty()) key = std::move(own);
  // The sentence is about what was asked, and the option is more than the stem's own topic.
  const std::size_t of_stem = count_shared(without(stem, distractor), sentence);
  const bool is_advice = text.is(0, "you") && text.is(1, "should") && quoted.words.begin <= 4;
  if ((of_stem == 0 && !is_advice) || without(distractor, stem).empty() ||
      without(distractor, whole_key).empty()) {
    return std::nullopt;
  }
  // An explanation that opens with one option may go on to dismiss the others, the key among them.
  const std::size_t of_key = count_shared(key, opens ? sentence : roots_of(whole));
  if (key.empty() || of_key * 2 >= key.size() + (opens ? 1 : 0)) return std::nullopt;
  if (asks_for_output(question) || asks_for_falsehood(question) || key_sums_up_others(question) ||
      !reads_as_english(question)) {
    return std::nullopt;
  }
  return QuotedDistractor{{named, true, false, span}, of_stem >= 3};
}

}  // namespace qbank::lint
