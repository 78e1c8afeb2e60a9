#include "import/text/stray_text.h"

#include <algorithm>
#include <array>
#include <set>

#include "import/text/lines.h"
#include "import/text/question_parts.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

std::set<std::string> telling_words(std::string_view text) {
  static const RE2 kWord(R"((\p{Han}{2}|[^\PL\p{Han}]{4,}|\d{2,}))");
  std::set<std::string> words;
  for (std::string word; next_match(&text, kWord, &word);) {
    word = fold_case(word);
    if (!is_listed(word, "that this with from have what which when each they their there does"))
      words.insert(word.ends_with('s') ? word.substr(0, word.size() - 1) : word);
  }
  return words;
}

std::ptrdiff_t shared_words(const std::set<std::string>& words, const Item& item) {
  std::string text = item.stem.value;
  for (const Option& option : item.options) text += ' ' + option.text.value;
  return std::ranges::count_if(telling_words(text),
                               [&](const std::string& word) { return words.contains(word); });
}

bool gives_verdict(const StrayText& stray) {
  static const RE2 kVerdict(R"((?i)\b(?:(?:in)?correct|wrong|because|option)\b)");
  return partial_match(stray.text, kVerdict);
}

bool speaks_of_earlier(const StrayText& stray, const Item& earlier, const Item& later) {
  if (stray.is_figure) return stray.after_label && contains(later.stem.value, "![");
  if (gives_verdict(stray)) return true;
  const std::set<std::string> words = telling_words(stray.text);
  const std::ptrdiff_t above = shared_words(words, earlier);
  const std::ptrdiff_t below = shared_words(words, later);
  return stray.after_label ? above >= below : above > below * 2;
}

// Words that outweigh the layout, and the habit of the file.
bool speaks_of_later(const StrayText& stray, const Item& earlier, const Item& later) {
  static const RE2 kAnnounces(
      R"((?i)\b(?:next|following|remaining) (?:\w+ )?(?:questions?|part|section)\b|\bquestions below|^\W*now,? (?:for|some|let|try|on to)\b|\bgood luck)");
  static const RE2 kShown(
      R"((?i)\b(?:shown|pictured|(?:the|this) (?:picture|image|figure|diagram|graph|chart|map|photo))\b)");
  if (!stray.is_apart) return false;
  if (stray.is_figure)
    return !contains(later.stem.value, "![") && partial_match(later.stem.value, kShown);
  const std::set<std::string> words = telling_words(stray.text);
  return partial_match(stray.text, kAnnounces) ||
         (!gives_verdict(stray) && shared_words(words, later) > 1 &&
          shared_words(words, earlier) == 0);
}

}  // namespace

StrayText stray_text_in(QuizLines tail, std::size_t end, Markup markup) {
  using enum QuizLine::Kind;
  static const RE2 kWord(R"(\pL{3})");
  const QuizLine* last = shown_before(tail, end);
  if (last == nullptr || (!last->is(kText) && !last->is(kCode)) || opens_notes(*last)) return {};
  const auto stop = static_cast<std::size_t>(last - tail.data()) + 1;
  StrayText stray;
  stray.after_label = std::ranges::any_of(tail.first(stop), [](const QuizLine& line) {
    return line.is(kFeedback) || (line.is(kKey) && line.content().empty());
  });
  std::size_t begin = stop - 1;
  const QuizLine* above = shown_before(tail, begin);
  for (; above != nullptr && (above->is(kText) || above->is(kCode));
       above = shown_before(tail, begin)) {
    // In a document, each line of an explanation is a paragraph.
    const bool joins = above == &tail[begin - 1] &&
                       (markup != Markup::kDocument || !stray.after_label || is_figure(*above));
    if (!joins && !trim(above->text).ends_with(':')) break;
    begin = static_cast<std::size_t>(above - tail.data());
  }
  for (const QuizLine& line : tail.subspan(begin, stop - begin)) stray.text += line.text + ' ';
  stray.is_figure = contains(stray.text, "![") || contains(stray.text, "<img");
  const bool is_introduced =
      above != nullptr && (above->content().empty() || trim(above->text).ends_with(':'));
  std::size_t top = stop;
  while (top > 0 && (tail[top - 1].is(kText) || tail[top - 1].is(kCode))) --top;
  std::size_t gap_above = 0;
  while (gap_above < top && tail[top - gap_above - 1].is(kBlank)) ++gap_above;
  // It is nearer to what is above it than to the next question, or the rest of a wrapped line.
  const bool clings =
      (gap_above < end - stop && (gap_above == 0 || !stray.is_figure)) ||
      (gap_above == 0 && stray.after_label && !stray.is_figure && markup != Markup::kDocument);
  const bool is_nested = markup == Markup::kMarkdown &&
                         (indent_of(tail[begin].text) > 1 || tail[begin].text.starts_with('>'));
  // A picture may head the title or the question below it, but a rule ends what is above.
  const bool is_headed = end < tail.size() && (tail[end].level > 0 || !tail[end].shows());
  const bool is_closed =
      end == tail.size() || (is_headed && (stray.after_label || !stray.is_figure ||
                                           !partial_match(tail[end].text, kWord)));
  const bool is_list_of_reasons = stray.after_label && is_bullet(*last);
  stray.is_apart = !last->folded && !is_list_of_reasons && !is_introduced && !clings && !is_nested;
  stray.is_own = !stray.is_apart || is_closed;
  return stray;
}

const QuizLine* page_edge_in(QuizLines own, std::size_t asked, const std::set<std::string>& top) {
  static const RE2 kEdge(
      R"(^\f|(?:^|[|–—-] |\s\s|\t)(?:Page|PAGE|Página|Seite|Trang) \d+(?: ?(?:of|/|de|von) ?\d+)?\s*(?:$|\|)|\d \| P ?a ?g ?e)"
      R"(|^\s*\\?[-–—] \d+ [-–—]\s*$|^.{0,40}(?:©|Copyright(?: \(c\))? \d{4})|(?i:all rights reserved)|^\s*www\.\S+\s*$)");
  static const RE2 kTitle(
      R"([\s#*]*\p{Lu}\S*(?:\s+(?:[\p{Lu}\d][^\s=]*|\p{Ll}{1,3}|[-–—|&]))+[\s*]*)");
  static const RE2 kPaper(
      R"((?i)\b(?:exam(?:ination)?|test|quiz|midterm|semester|university|college|school|(?:19|20)\d\d)\b)");
  static const RE2 kCut(R"(.*[\pL,]\s*\n\s*\p{Ll}+ .*)");
  for (std::size_t at = 1; at < own.size(); ++at) {
    const QuizLine& line = own[at];
    if (!line.is(QuizLine::Kind::kText) || is_figure(line) || is_bullet(line)) continue;
    if (partial_match(line.text, kEdge)) return &line;
    const QuizLine* above = shown_before(own, at);
    if (above == nullptr || above->content().empty() ||
        contains(".?:,", trim(line.text).substr(trim(line.text).size() - 1)) ||
        !full_match(line.text, kTitle))
      continue;
    const std::size_t below = next_shown(own, at + 1);
    const bool cuts_sentence = below < own.size() && !own[at - 1].shows() &&
                               full_match(above->text + '\n' + own[below].text, kCut);
    if (top.contains(pattern_of(line)) ||
        (at < asked && (cuts_sentence || partial_match(line.text, kPaper))))
      return &line;
  }
  return nullptr;
}

bool may_lead_in(const QuizLine& last, const Item& item) {
  static const RE2 kInstruction(
      R"((?i)\b(?:questions?|answers?|choose|select|quiz|test|exam|marks?|points?|minutes|chapter|section)\b)");
  static const RE2 kNumber(R"(\pL \d)");
  if (is_figure(last)) return true;
  if (!trim(last.text).ends_with('.') || partial_match(last.text, kInstruction)) return false;
  return partial_match(last.text, kNumber) || shared_words(telling_words(last.text), item) > 0;
}

bool is_cover_table(QuizLines lines, const Item& first) {
  static const RE2 kRow(
      R"((?i)\|([^|]*\b(?:name|title|author|teacher|instructor|course|subject|date)\b[^|]*)\|[^|]*\|)"
      R"(|\| --- \| --- \|)");
  static const RE2 kPointer(R"((?i)\b(?:table|above|record|row|field|form|this|these)s?\b)");
  return !partial_match(first.stem.value, kPointer) &&
         std::ranges::all_of(lines, [&](const QuizLine& line) {
           std::string_view label;
           return full_match(line.text, kRow, &label) &&
                  shared_words(telling_words(label), first) == 0;
         });
}

std::vector<std::size_t> doubt_stray_texts(std::span<const StrayText> strays, bool has_lead_in,
                                           std::span<Item> items) {
  const auto kind_of = [](const StrayText& stray) {
    return stray.text.empty() ? 0U : stray.is_figure ? 1U : stray.after_label ? 2U : 3U;
  };
  std::array<std::size_t, 4> counts{};
  for (const StrayText& stray : strays) ++counts.at(kind_of(stray));
  std::vector<std::size_t> doubted;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const StrayText& stray = strays[i];
    if (trim(items[i].explanation.value).ends_with('?'))
      items[i].doubts.add(Doubt::kContent,
                          "its explanation ends with what may be another question");
    // What is not in the explanation is reported as having no place.
    if (stray.text.empty() || i + 1 == items.size() || items[i].explanation.empty()) continue;
    // Lead-ins are a habit too, but then the last question has nothing under it.
    const bool may_lead = strays.back().text.empty() && (has_lead_in || stray.is_figure);
    const std::size_t alike = counts.at(kind_of(stray));
    const bool is_habit = alike > 1 && alike * 2 > items.size() && (stray.after_label || !may_lead);
    const bool is_own =
        stray.is_own || is_habit || speaks_of_earlier(stray, items[i], items[i + 1]);
    if (is_own && !speaks_of_later(stray, items[i], items[i + 1])) continue;
    const std::string what = stray.is_figure ? "the picture" : quote(trim(stray.text));
    items[i].doubts.add(Doubt::kContent,
                        what + " in its explanation may belong to the next question");
    items[i + 1].doubts.add(
        Doubt::kContent,
        "it may need " + what + " above it, which went into the previous question's explanation");
    doubted.push_back(i + 1);
  }
  return doubted;
}

}  // namespace qbank::importing
