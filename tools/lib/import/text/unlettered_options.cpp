#include <algorithm>
#include <map>

#include "import/text/lines.h"
#include "import/text/option_runs.h"
#include "import/text/quiz_words.h"
#include "import/text/stated_keys.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

// A bullet or a number, and the text after it.
struct ListMark {
  std::string_view bullet;
  std::size_t position = 0;
  std::string_view rest;
};

std::optional<ListMark> list_mark_of(const QuizLine& line) {
  static const RE2 kBullet(R"(\s*(?:([-*+])\s|[•▪●○◦\p{Co}])(.*))");
  static const RE2 kRoman(R"(\s*(?:- )?\(?([ivIV]{1,4})[.)](\s.*))");
  static const RE2 kPosition(R"(\s*(?:\(|(?i:option|choice) ?)(\d)[.):](.*))");
  ListMark mark{{}, line.ordinal, std::string_view(line.text).substr(line.start)};
  if (line.folded || line.level > 0) return std::nullopt;
  if (line.is(QuizLine::Kind::kNumbered) && !asks(line)) return mark;
  if (std::string_view numeral;
      line.is(QuizLine::Kind::kText) && full_match(line.text, kRoman, &numeral, &mark.rest)) {
    mark.position = roman_value(numeral);
    return mark;
  }
  if (is_tight_bullet(line))
    return ListMark{"*", 0, std::string_view(line.text).substr(line.text.find('*') + 1)};
  const bool found = line.is(QuizLine::Kind::kText) &&
                     (full_match(line.text, kBullet, &mark.bullet, &mark.rest) ||
                      full_match(line.text, kPosition, &mark.position, &mark.rest));
  return found ? std::optional(mark) : std::nullopt;
}

class UnletteredFinder {
 public:
  UnletteredFinder(std::span<QuizLine> lines, bool only) : lines_(lines), only_(only) {}

  bool find() && {
    bool has_options = false;
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      const QuizLine& line = lines_[at];
      const OptionRun list = list_at(at);
      if (list.size() > 1) {
        if (are_options(list, has_options)) {
          label(list);
          has_options = true;
        }
        at = list.back();
      } else if (line.is(kOption) || line.is(kKey) || line.is(kFeedback)) {
        has_options = true;
      } else if (may_start(line) || asks(line) || (only_ && contains(line.text, "? "))) {
        has_options = false;
      }
    }
    for (const bool spaced : {false, true}) {
      if (only_ && !found_) label_bare_lines(spaced);
    }
    return found_;
  }

 private:
  using enum QuizLine::Kind;

  // It may be wrapped: with an indent, or in the middle of a sentence.
  std::size_t end_of_item(std::size_t at) const {
    static const RE2 kLower(R"(\p{Ll}[^?]*)");
    const std::size_t edge = indent_of(lines_[at].text);
    for (++at; at < lines_.size() && lines_[at].is(kText) && !list_mark_of(lines_[at]); ++at) {
      if (asks(lines_[at])) break;
      if (indent_of(lines_[at].text) <= edge && !full_match(lines_[at].text, kLower)) break;
    }
    return at;
  }

  // Whether the paragraph that ends with this line has a number or a question mark.
  bool ends_stem(const QuizLine& lead) const {
    std::size_t at = lead.offset;
    while (at > 0 && lines_[at].is(kText) && lines_[at - 1].shows() && !list_mark_of(lines_[at]) &&
           !contains(lines_[at].text, "?"))
      --at;
    return asks(lead) || lines_[at].ordinal > 0 || contains(lines_[at].text, "?");
  }

  OptionRun list_at(std::size_t at) const {
    OptionRun list;
    const std::optional<ListMark> first = list_mark_of(lines_[at]);
    if (!first && at > 0 && is_title_of_options(lines_[at - 1].text)) {
      while (at < lines_.size() && lines_[at].is(kText)) list.push_back(at++);
      return list;
    }
    for (const std::size_t edge = indent_of(lines_[at].text); first && at < lines_.size();
         at = next_shown(lines_, end_of_item(at))) {
      const std::optional<ListMark> mark = list_mark_of(lines_[at]);
      // Tight bullets do not nest, so their indent says nothing.
      const bool is_level = indent_of(lines_[at].text) == edge || is_tight_bullet(lines_[at]) ||
                            is_tight_bullet(lines_[list[0]]);
      if (!mark || !is_level || mark->position != (first->position == 0 ? 0 : list.size() + 1)) {
        break;
      }
      // After an empty line, a number may as well be that of the next question.
      if (first->position > 0 && list.size() > 1 && lines_[at - 1].is(kBlank) &&
          list[1] == list[0] + 1)
        break;
      list.push_back(at);
    }
    return list;
  }

  bool are_options(const OptionRun& list, bool has_options) const {
    const QuizLine* lead = shown_before(lines_, list[0]);
    if (lead == nullptr || lead->is(kKey) || lead->is(kFeedback) || lead->is(kOption)) return false;
    std::size_t after = next_shown(lines_, end_of_item(list.back()));
    if (after < lines_.size() && lines_[after].is(kOption)) return false;
    // A line such as "Choose one." may come before the key.
    const bool is_adjacent = after < lines_.size() && !lines_[after].is(kText);
    if (!is_adjacent && after < lines_.size()) after = next_shown(lines_, after + 1);
    const bool keyed = after < lines_.size() && lines_[after].is(kKey);
    if (keyed && is_adjacent && only_) return true;
    if (has_options) return false;
    if (is_title_of_options(lead->text)) return true;
    if (keyed && (asks(*lead) || verdict_of(trim(mark_at(list[0]).rest)))) return true;
    if (!only_) return false;
    const auto ticks =
        std::ranges::count_if(list, [&](std::size_t at) { return has_tick(lines_[at].text); });
    return ends_stem(*lead) || ticks == 1;
  }

  ListMark mark_at(std::size_t at) const {
    return list_mark_of(lines_[at]).value_or(ListMark{{}, 0, lines_[at].text});
  }

  void label(const OptionRun& list) {
    const bool has_minus =
        std::ranges::any_of(list, [&](std::size_t at) { return mark_at(at).bullet == "-"; });
    for (const std::size_t at : list) {
      const ListMark mark = mark_at(at);
      QuizLine& line = lines_[at];
      line.start = line.text.size() - mark.rest.size();
      line.letter = mark.position == 0 ? 0 : U'0' + static_cast<char32_t>(mark.position);
      line.ticked = has_minus && mark.bullet == "+";
      line.kind = kOption;
      line.ordinal = 0;
      line.style = '1';
    }
    found_ = true;
  }

  // A stem, lines with no mark, and a key. Only that most questions have as many shows what they
  // are, since a stem may have several lines too.
  void label_bare_lines(bool spaced) {
    constexpr std::size_t kFewestAlike = 3;
    std::map<std::size_t, std::vector<OptionRun>> by_size;
    std::size_t all = 0;
    OptionRun list;
    bool has_stem = false;
    for (const QuizLine& line : lines_) {
      if (spaced && line.is(kBlank)) continue;
      if (list.size() > 1 && names_one_of(line, list)) {
        if (is_even(list)) by_size[list.size()].push_back(list);
        ++all;
      } else if (has_stem && line.is(kText) && !asks(line) &&
                 !(spaced && (is_figure(line) || trim(line.text).ends_with(':')))) {
        list.push_back(line.offset);
        continue;
      }
      has_stem =
          line.is_numbered() || (line.is(kText) && ((list.size() < 2 && !spaced) || asks(line)));
      list.clear();
    }
    for (const auto& [size, lists] : by_size) {
      if (lists.size() < kFewestAlike || lists.size() * 4 < all * 3) continue;
      for (const OptionRun& one : lists) {
        label(one);
        take_bare_letters(one);
      }
    }
  }

  bool is_even(const OptionRun& list) const {
    return std::all_of(list.begin() + 1, list.end(), [&](std::size_t at) {
      return lines_[at - 1].shows() == lines_[list[1] - 1].shows();
    });
  }

  // "A Paris", "B Lyon".
  void take_bare_letters(const OptionRun& list) {
    for (std::size_t i = 0; i < list.size(); ++i) {
      if (!lines_[list[i]].text.starts_with(std::string{static_cast<char>('A' + i), ' '})) return;
    }
    for (const std::size_t at : list) lines_[at].start = 2;
  }

  bool names_one_of(const QuizLine& line, const OptionRun& list) const {
    static const RE2 kLetter(R"(\s*(?:\pL+ ?[:=] ?)?([A-H])\s*)");
    constexpr std::size_t kMostBareOptions = 8;
    char letter = 0;
    if (list.size() > kMostBareOptions) return false;
    if (full_match(line.content(), kLetter, &letter)) {
      return static_cast<std::size_t>(letter - 'A') < list.size();
    }
    return line.is(kKey) && std::ranges::any_of(list, [&](std::size_t at) {
             return lines_[at].content() == line.content();
           });
  }

  std::span<QuizLine> lines_;
  bool only_;
  bool found_ = false;
};

}  // namespace

bool label_unlettered_options(std::span<QuizLine> lines, bool only) {
  return UnletteredFinder(lines, only).find();
}

}  // namespace qbank::importing
