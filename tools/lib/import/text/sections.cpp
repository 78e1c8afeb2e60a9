#include <algorithm>
#include <array>

#include "import/common/item.h"
#include "import/moodle/parts.h"
#include "import/text/labels.h"
#include "import/text/lines.h"
#include "import/text/outline.h"
#include "import/text/quiz_words.h"
#include "markdown/chars.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::importing {
namespace {

// Below every heading of Markdown.
constexpr std::size_t kTypedTitleLevel = 7;

// Short, and no sentence.
bool may_be_title(const QuizLine& line) {
  static const RE2 kShort(R"([\s*]*[\p{Lu}\p{Lo}][^=(){}<>]*(?:[^\s.?!:;,{}>。？：*])[\s*]*)");
  constexpr std::size_t kLongestTitle = 80;
  return line.is(QuizLine::Kind::kText) && count_code_points(line.text) <= kLongestTitle &&
         full_match(line.text, kShort);
}

// "Case study 1", "Passage B: Bees".
bool is_title_of_case(const QuizLine& line) {
  static const RE2 kTitle(
      R"([\s*]*(?i:case(?: study)?|scenario|(?:reading )?passage) (?:\d{1,3}|[IVX]+|[A-H])(?:[:.]?|(?:[:.]| [-–—]) [^.?]{1,60})[\s*]*)"
      R"(|[\s*]*(?i:case study|(?:reading )?passage):?[\s*]*)");
  return line.is(QuizLine::Kind::kText) && full_match(line.text, kTitle);
}

// How many questions a line such as "Use the map for the next two questions" speaks of; 0 if none.
std::size_t count_served_by(const QuizLine& line) {
  static const RE2 kNext(R"((?i)\b(?:next|following) (\w+)(?: \(\d+\))? (?:questions|items)\b)");
  static const RE2 kUses(
      R"((?i)\b(?:use|read|study|consider|refers?|based|appl(?:y|ies)|for the)\b)");
  static constexpr auto kCounts = std::to_array<std::string_view>(
      {"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"});
  std::string word;
  if (!partial_match(line.text, kNext, &word) || !partial_match(line.text, kUses)) return 0;
  for (std::size_t i = 0; i < kCounts.size(); ++i) {
    if (ascii_lower(word) == kCounts.at(i) || word == std::to_string(i + 2)) return i + 2;
  }
  return 0;
}

// The last of the questions that the line brings a text for, as in "Read the passage, and answer
// questions 4 to 6"; 0 if it brings none, and npos if it does not say.
std::size_t last_served_by(const QuizLine& line, std::size_t next_question) {
  static const RE2 kRange(
      R"((?i)\b(?:questions|items|Q|answer|blanks|context:) ?(?:from )?(\d{1,4}) ?(?:[-–&]|to|through|and) ?Q?(\d{1,4})\b)");
  static const RE2 kText(
      R"((?i)\b(?:passage|information|scenario|case|table|figure|diagram|graph|text|code|excerpt|context)\b)");
  static const RE2 kOpenEnded(
      R"((?i)^\W*(?:\w+: )?(?:read|study|use|consider) the (?:following (?:passage|text|story|poem|scenario|code|table))"
      R"(|(?:following )?(?:information|diagram|figure|graph|chart|map|picture|data|case)|(?:text|table|scenario) below)"
      R"(|passage|story|poem)\b[^.?]*\b(?:answer|for) the (?:following |next )?questions\b)");
  if (count_served_by(line) > 0) return std::string::npos;
  std::size_t first = 0;
  std::size_t last = 0;
  const bool found = partial_match(line.text, kRange, &first, &last) && first == next_question;
  if (found) return partial_match(line.text, kText) ? last : 0;
  return first == 0 && partial_match(line.text, kOpenEnded) ? std::string::npos : 0;
}

class SectionFinder {
 public:
  SectionFinder(std::span<QuizLine> lines, Markup markup) : lines_(lines), markup_(markup) {}

  void find(std::span<QuestionLines> questions) {
    std::size_t at = 0;
    for (QuestionLines& question : questions) {
      next_ordinal_ = question.ordinal;
      read_between({at, question.begin});
      if (question.ordinal > passage_until_ || passage_left_-- == 0) passage_ = {};
      question.passage = passage_;
      next_ordinal_ = question.ordinal + 1;
      if (lines_[question.begin].name == "category") read_category(question);
      const std::size_t level = lines_[question.begin].level;
      while (level > 0 && !titles_.empty() && titles_.back().first > level) titles_.pop_back();
      question.place = place();
      at = question.end = end_of(question);
    }
    read_between({at, lines_.size()});
  }

 private:
  using enum QuizLine::Kind;

  std::size_t end_of(const QuestionLines& question) const {
    const std::size_t own_level = lines_[question.begin].level;
    const std::size_t last = question.options.empty() ? question.begin : question.options.back();
    for (std::size_t at = last + 1; at < question.end; ++at) {
      const QuizLine& line = lines_[at];
      if (line.folded) continue;
      if (line.is(kRule) && !goes_on_after_rule(at, question.end)) return at;
      if (!line.is(kText) && !line.is(kNumbered)) continue;
      // The next letter is more likely an option that strayed than a title.
      if (line.level == 0 && line.letter == lines_[last].letter + 1) continue;
      if (last_served_by(line, next_ordinal_) > 0) return at;
      const bool is_own =
          (own_level > 0 && line.level > own_level) || is_title_of_notes(line.content());
      const bool in_stem = question.options.empty() && !lines_[at - 1].is(kBlank) && at == last + 1;
      if (!is_own && !in_stem && (line.level > 0 || is_typed_title(at, question.end))) return at;
    }
    return question.end;
  }

  // The end of a fold has no text.
  bool goes_on_after_rule(std::size_t at, std::size_t end) const {
    const std::size_t next = next_shown(lines_, at + 1);
    if (lines_[at].text.empty()) return true;
    return next < end && (lines_[next].folded || lines_[next].is(kKey) ||
                          lines_[next].is(kFeedback) || contains(lines_[next].text, "Reference"));
  }

  // Without a word such as "Chapter", a title stands apart, right above the next number.
  bool is_typed_title(std::size_t at, std::size_t next_question) const {
    const QuizLine& line = lines_[at];
    // The lines above may all have been set aside, so a search through them would have no end.
    const std::size_t reach = std::min<std::size_t>(at, 4);
    const QuizLine* above = shown_before(lines_.subspan(at - reach), reach);
    const bool is_apart = at == 0 || !lines_[at - 1].shows();
    if (above != nullptr && (above->is(kFeedback) || above->is(kKey)) && above->content().empty())
      return false;
    if (markup_ == Markup::kMarkdown &&
        !(trim(line.text).starts_with("**") && trim(line.text).ends_with("**")))
      return false;
    if (is_title_of_chapter(line.text)) return true;
    // An explanation may go through cases too.
    if (is_title_of_case(line) && (is_apart || !contains(line.text, ":")) &&
        next_shown(lines_, at + 1) < next_question && next_question < lines_.size())
      return true;
    if (next_question == lines_.size() || next_shown(lines_, at + 1) != next_question) return false;
    static const RE2 kQuiz(R"(Quiz ?\d+\b.*)");
    return (is_apart || full_match(line.text, kQuiz)) && may_be_title(line) &&
           (lines_[next_question].is_numbered() || reads_as_title(line.text));
  }

  void read_between(Span gap) {
    static const RE2 kCase(
        R"((?i)[^\pL]*(?:case study|scenario|(?:reading )?passage)(?: \w{1,3})?(?:(?:[:.]| [-–—]).*|\**))");
    for (std::size_t at = gap.begin; at < gap.end; ++at) {
      QuizLine& line = lines_[at];
      if (!line.shows()) continue;
      const std::size_t last = last_served_by(line, next_ordinal_);
      const bool is_title = line.level > 0 || (line.is(kText) && is_typed_title(at, gap.end));
      const bool in_passage =
          passage_.end == gap.end && (line.level == 0 || line.level > passage_level_);
      if (in_passage && !line.is(kRule)) continue;
      if (gap.end < lines_.size() &&
          (last > 0 ||
           (is_title && (is_title_of_case(line) || full_match(line.content(), kCase))))) {
        // A line that only points to the text is short.
        constexpr std::size_t kLongestPointer = 120;
        static const RE2 kGoesOn(R"(questions[.:] +\S+ \S+ \S)");
        const bool only_points = line.text.size() <= kLongestPointer &&
                                 (is_title || !partial_match(line.text, kGoesOn)) &&
                                 (is_title || next_shown(lines_, at + 1) < gap.end);
        passage_ = {at + only_points, gap.end};
        passage_until_ = last > 0 ? last : std::string::npos;
        const std::size_t count = count_served_by(line);
        passage_left_ = count > 0 ? count : std::string::npos;
        passage_level_ = line.level > 0 ? line.level : kTypedTitleLevel;
        if (passage_.begin == at) continue;
      } else if (is_title) {
        passage_ = {};
      }
      if (is_title) add_title(line);
      line.kind = is_title || line.is(kRule) || last > 0 ? kFurniture : kAside;
    }
  }

  void add_title(QuizLine& line) {
    const std::size_t level = line.level > 0 ? line.level : kTypedTitleLevel;
    while (!titles_.empty() && titles_.back().first >= level) titles_.pop_back();
    line.make_text();
    static const RE2 kOrnament(R"(^(?:[\s#\p{So}\x{FE0F}]|<a [^<>]*>|</a>)+|[\s\p{So}\x{FE0F}]+$)");
    std::string title = replace_all(without_emphasis(line.content()), "\u00A0", " ");
    RE2::GlobalReplace(&title, kOrnament, "");
    if (markup_ != Markup::kPlain) title = markdown::unescape(title);
    if (!is_stock_title(title) && !asks(line)) titles_.emplace_back(level, std::move(title));
  }

  // A line per level, after one for the course.
  void read_category(const QuestionLines& question) {
    std::vector<std::string_view> levels;
    for (std::size_t at = question.begin + 1; at < question.end; ++at) {
      if (lines_[at].shows()) levels.push_back(lines_[at].text);
    }
    std::string path;
    for (const std::string_view level : std::span(levels).subspan(levels.size() > 1 ? 1 : 0)) {
      path += replace_all(level, "/", "//") + " / ";
    }
    category_ = place_of_moodle_category(path);
    for (QuizLine& line : lines_.subspan(question.begin, question.end - question.begin))
      line.kind = kFurniture;
  }

  Place place() const {
    std::vector<std::string> levels;
    for (const auto& title : titles_) levels.push_back(title.second);
    return category_.empty() ? place_of_category(levels) : category_;
  }

  std::span<QuizLine> lines_;
  Markup markup_;
  std::vector<std::pair<std::size_t, std::string>> titles_;  // With their levels.
  Place category_;
  std::size_t next_ordinal_ = 0;
  Span passage_;
  std::size_t passage_until_ = 0;                 // The number of its last question.
  std::size_t passage_left_ = std::string::npos;  // How many more it serves, at most.
  std::size_t passage_level_ = 0;                 // Of its title.
};

}  // namespace

void find_sections(std::span<QuizLine> lines, std::span<QuestionLines> questions, Markup markup) {
  SectionFinder(lines, markup).find(questions);
}

}  // namespace qbank::importing
