#include <algorithm>
#include <map>
#include <set>

#include "import/text/lines.h"
#include "import/text/outline.h"
#include "import/text/quiz_words.h"
#include "import/text/stated_keys.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/word_list.h"

namespace qbank::importing {
namespace {

bool is_plain_heading(const QuizLine& line) {
  return line.level > 0 && !line.folded && !is_title_of_notes(line.content()) &&
         !is_title_of_options(line.text) &&
         (line.is(QuizLine::Kind::kText) || line.is(QuizLine::Kind::kNumbered));
}

// A title is furniture, which the ledger does not look for. So a sentence must not pass for one.
bool may_open_stem(const QuizLine& line) {
  static const RE2 kSentence(R"(.{30,}[.?:。？][*_\s]*|.{100,})");
  return is_plain_heading(line) && full_match(line.content(), kSentence) &&
         !contains(ascii_lower(line.text), "questions");
}

bool is_sentence(const QuizLine& line) {
  static const RE2 kSentence(R"(.*(?:\pL[.?]|__.*)[*\s]*|(?i:explain|describe|define|discuss) .*)");
  return full_match(line.content(), kSentence);
}

// Which headings are questions, and which name a topic.
class HeadingHabits {
 public:
  HeadingHabits(QuizLines lines, std::span<const Span> gaps) {
    std::vector<Last> lasts;
    for (const Span gap : gaps) lasts.push_back(last_in(lines, gap));
    for (std::size_t i = 0; i + 1 < lasts.size(); ++i) {
      const Last& last = lasts[i];
      if (last.heading == nullptr) continue;
      const Last& next = lasts[i + 1];
      const bool is_question = asks(*last.heading) && !last.has_number;
      // The count may pass from headings to plain lines.
      const bool is_counted = last.heading->ordinal > 0 && !last.has_number && next.has_number;
      const bool over_several = !is_counted && i + 2 < lasts.size() && next.heading == nullptr &&
                                (next.has_number || next.asks);
      int& votes = votes_[style_of(*last.heading)];
      if (!last.has_text || is_question) {
        own_[last.heading] = true;
        ++votes;
      } else if (over_several) {
        own_[last.heading] = false;
        --votes;
      } else if (next.heading != nullptr && style_of(*next.heading) == style_of(*last.heading)) {
        ++votes;
      } else if (votes == 0) {
        votes = last.has_number || last.heading->level == 1 ? -1 : 1;
      }
    }
    for (const Span gap : gaps) {
      for (const QuizLine& line : lines.subspan(gap.begin, gap.size())) {
        if (is_plain_heading(line) && line.ordinal > 0) ++numbered_[line.level];
        if (line.is(QuizLine::Kind::kQuestion)) labelled_.insert(line.level);
      }
    }
    questions_ = gaps.size() - 1;
  }

  bool is_question(const QuizLine& line) const {
    // Among numbered questions, a sentence with the same heading names no topic.
    const auto peers = votes_.find(style_of(line) + 1);
    const bool has_peers =
        labelled_.contains(line.level) || (peers != votes_.end() && peers->second > 0);
    if (line.ordinal == 0 && has_peers && is_sentence(line)) return true;
    if (const auto own = own_.find(&line); own != own_.end()) return own->second;
    const auto votes = votes_.find(style_of(line));
    if (votes != votes_.end()) return votes->second > 0;
    // Its question may go on under headings of its own.
    const auto numbered = numbered_.find(line.level);
    return asks(line) || (line.ordinal > 0 && numbered->second * 4 > questions_ * 3);
  }

 private:
  // The last heading above a list of options, and what follows it.
  struct Last {
    const QuizLine* heading = nullptr;
    bool has_text = false;
    bool has_number = false;
    bool asks = false;
  };

  static std::size_t style_of(const QuizLine& line) { return line.level * 2 + (line.ordinal > 0); }

  static Last last_in(QuizLines lines, Span gap) {
    Last last;
    bool ruled = false;
    for (const QuizLine& line : lines.subspan(gap.begin, gap.size())) {
      if (!line.shows() || line.folded) continue;
      if (is_plain_heading(line)) {
        last = {&line};
        continue;
      }
      // A heading of the question above, such as "In short", ends at a rule or a higher one.
      const bool is_higher = last.heading != nullptr && line.level > 0 && line.ordinal > 0 &&
                             line.level < last.heading->level;
      if (line.is_numbered() && (ruled || is_higher)) last = {};
      ruled = line.is(QuizLine::Kind::kRule) && last.has_text;
      last.has_text = true;
      last.asks = last.asks || asks(line);
      // "1." and "2." are the statements of a stem.
      if (line.is_numbered())
        last.has_number = line.is(QuizLine::Kind::kQuestion) || !last.has_number;
    }
    return last;
  }

  std::map<const QuizLine*, bool> own_;
  std::map<std::size_t, int> votes_;
  std::map<std::size_t, std::size_t> numbered_;  // By level.
  std::set<std::size_t> labelled_;               // The levels of headings such as "Question 1".
  std::size_t questions_ = 0;
};

class StartFinder {
 public:
  StartFinder(std::span<QuizLine> lines, std::span<const Span> gaps, Markup markup)
      : lines_(lines), markup_(markup), headings_(lines, gaps) {}

  // Adds the questions that start in the gap. The last of them has the options, if there are any.
  void read_gap(Span gap, OptionRun options) {
    gap_ = gap;
    const std::size_t before = questions_.size();
    open_ = nullptr;
    listed_ = 0;
    last_with_number_ = {};
    for (std::size_t at = gap.begin; at < gap.end; ++at) {
      if (lines_[at].is(kNumbered)) last_with_number_[lines_[at].ordinal] = at;
    }
    std::size_t floor = gap.begin;  // After the last title.
    for (std::size_t at = gap.begin; at < gap.end; ++at) {
      QuizLine& line = lines_[at];
      if (!line.folded && starts_question(at)) {
        questions_.push_back({at});
        open_ = current_ = &line;
        listed_ = 0;
      } else if ((is_plain_heading(line) && !is_inner_heading(at)) ||
                 (line.is(kText) && is_title_of_type(line.text) && at > 0 &&
                  !lines_[at - 1].shows())) {
        open_ = nullptr;
        floor = at + 1;
      } else if (line.is(kNumbered) && !joins_heading(at)) {
        line.make_text();
      } else if (line.is(kKey) && next_shown(lines_, at + 1) < gap.end) {
        open_ = nullptr;
      }
      if (open_ != nullptr && questions_.back().ordinal == 0 && line.is_numbered() &&
          line.ordinal > 0) {
        questions_.back().ordinal = ordinal_ = line.ordinal;
      }
    }
    const bool has_start = questions_.size() > before;
    if (has_start) floor = std::max(floor, questions_.back().begin);
    if (options.empty()) {
      if (!has_start && current_ == nullptr) add_optionless({floor, gap.end});
      return;
    }
    if (!has_start || !reaches_options(floor)) {
      gap.begin = add_optionless({floor, gap.end});
      questions_.push_back(guess_start(lines_, gap, markup_));
      current_ = nullptr;
      const QuizLine* above = shown_before(lines_, questions_.back().begin);
      if (above != nullptr && above->offset + 1 == floor && may_open_stem(*above))
        questions_.back() = {.begin = above->offset, .guessed = true};
    }
    questions_.back().options = std::move(options);
  }

  std::vector<QuestionLines> take() && { return std::move(questions_); }

 private:
  using enum QuizLine::Kind;

  // Whether the last start is that of the options: no title, and no key and rule, lie between.
  bool reaches_options(std::size_t floor) const {
    const std::size_t begin = questions_.back().begin;
    if (begin < floor) return false;
    const QuizLine* lead = shown_before(lines_, gap_.end);
    return open_ != nullptr || !(asks(*lead) || lead->text.starts_with("Select one"));
  }

  bool starts_question(std::size_t at) {
    const QuizLine& line = lines_[at];
    if (line.is(kQuestion)) {
      if (open_ == nullptr || !line.name.empty()) return true;
      if (open_->is(kText))
        return asks(*open_) || (open_->level == line.level && is_sentence(*open_));
      // A question that was reworded may have its number twice.
      if (open_->level == line.level && !open_->content().empty() && !line.content().empty() &&
          (line.level > 0 || (asks(*open_) && asks(line))))
        return true;
      const bool is_bare = open_->content().empty() && shown_before(lines_, at) == open_;
      return line.ordinal == 0
                 ? open_->ordinal == 0 && !is_bare
                 : line.ordinal != open_->ordinal && !(is_bare && open_->ordinal == 0);
    }
    if (is_plain_heading(line)) return !is_inner_heading(at) && headings_.is_question(line);
    return line.is(kNumbered) && !joins_heading(at) && counts_as_question(at);
  }

  // A heading in a question: deeper than its own, or the rest of a stem that fills two.
  bool is_inner_heading(std::size_t at) const {
    const QuizLine& line = lines_[at];
    if (open_ == nullptr) {
      return current_ != nullptr && current_->level > 0 && line.level > current_->level &&
             !headings_.is_question(line);
    }
    if (open_->level > 0 && line.level > open_->level)
      return open_->ordinal > 0 || !headings_.is_question(line);
    if (line.ordinal > 0 || shown_before(lines_, at) != open_ || (asks(*open_) && asks(line)))
      return false;
    return headings_.is_question(line) &&
           (open_->ordinal > 0 || open_->content().empty() || open_->content().ends_with(':'));
  }

  // The number stands under a heading that is only a title, or repeats the heading's.
  bool joins_heading(std::size_t at) const {
    const QuizLine& line = lines_[at];
    if (open_ == nullptr || shown_before(lines_, at) != open_ || line.level > 0) return false;
    // A type such as "truefalse" has started the question, so its number need not be the next.
    const bool under_type = open_->is(kQuestion) && !open_->name.empty();
    return (open_->level > 0 || open_->is(kQuestion)) && !asks(*open_) && !opens_list(at) &&
           (under_type || line.ordinal == ordinal_ + (open_->ordinal == 0) || line.ordinal == 1);
  }

  bool opens_list(std::size_t at) const {
    if (lines_[at].ordinal != 1) return false;
    for (std::size_t next = at + 1; next < gap_.end; ++next) {
      if (lines_[next].is(kNumbered)) return lines_[next].ordinal == 2 || next == at + 1;
    }
    return false;
  }

  // Questions count on from the last; the statements of a stem, and steps, count from 1.
  bool counts_as_question(std::size_t at) {
    const QuizLine& line = lines_[at];
    const bool by_numbers =
        current_ == nullptr || (current_->is(kNumbered) && current_->level == 0);
    const bool is_next = line.ordinal == ordinal_ + 1 && (by_numbers || current_->ordinal > 0);
    const bool in_list = listed_ > 0 && line.ordinal == listed_ + 1;
    const bool is_inner = current_ != nullptr ? indent_of(line.text) > indent_of(current_->text) + 1
                                              : !questions_.empty() && indent_of(line.text) > 3;
    if (in_list) {
      const bool is_last_chance =
          open_ == nullptr && last_with_number_[line.ordinal] == at && gap_.end < lines_.size();
      listed_ = line.ordinal;
      return is_next && by_numbers && is_last_chance && !is_inner;
    }
    if (is_next && (open_ == nullptr || line.ordinal > 1))
      return (by_numbers && current_ != nullptr) || !is_inner;
    const bool after_title = restarts(at);
    if (opens_list(at) && !after_title) listed_ = 1;
    if (listed_ == 1 && line.ordinal == 1) return false;
    if (open_ != nullptr) {
      // Instructions may be numbered too; and a line of a stem may begin with a year.
      const bool is_apart =
          !lines_[at - 1].shows() && !last_with_number_.contains(line.ordinal + 1);
      return by_numbers && !is_inner &&
             (line.ordinal == 1 ? open_->ordinal > 1 && gap_.begin == 0 : is_apart && asks(line));
    }
    if (by_numbers) return !is_inner || after_title;
    return after_title || (line.ordinal == 1 && !is_inner && asks(line));
  }

  // Whether the line is the first question under a title.
  bool restarts(std::size_t at) const {
    const QuizLine* above = shown_before(lines_, at);
    return open_ == nullptr && above != nullptr &&
           ((is_plain_heading(*above) && !is_inner_heading(above->offset)) ||
            is_title_of_chapter(above->text));
  }

  // A key after the first closes a question that has no options. Returns where the last one ends.
  std::size_t add_optionless(Span gap) {
    bool keyed = questions_.empty() || gap.begin > std::max(gap_.begin, questions_.back().begin);
    for (std::size_t at = gap.begin; at < gap.end; ++at) {
      const QuizLine& line = lines_[at];
      if (!line.is(kKey) || line.folded) continue;
      if (gap.end < lines_.size() && next_shown(lines_, at + 1) >= gap.end) break;
      if (line.content().empty() && at + 1 < gap.end && is_just_letters(trim(lines_[at + 1].text)))
        ++at;
      const QuizLine* above = shown_before(lines_, line.offset);
      if (std::exchange(keyed, true) && above != nullptr && above->is(kText) &&
          above->offset >= gap.begin) {
        questions_.push_back(guess_start(lines_, {gap.begin, line.offset}, markup_));
      }
      gap.begin = at + 1;
    }
    return gap.begin;
  }

  std::span<QuizLine> lines_;
  Markup markup_;
  HeadingHabits headings_;
  std::vector<QuestionLines> questions_;
  Span gap_;
  const QuizLine* current_ = nullptr;  // The last start, unless it was guessed.
  const QuizLine* open_ = nullptr;     // The same, while its stem goes on.
  std::size_t ordinal_ = 0;
  std::size_t listed_ = 0;                               // The last number of a list in a question.
  std::map<std::size_t, std::size_t> last_with_number_;  // The gap's last line with each number.
};

// Numbered instructions, and the lists of an introduction or an epilogue, are no questions.
void drop_outer_lists(std::span<QuizLine> lines, std::vector<QuestionLines>& questions) {
  const auto has_options = [](const QuestionLines& one) { return !one.options.empty(); };
  const auto first = std::ranges::find_if(questions, has_options);
  if (first == questions.end()) return;
  const QuestionLines opening = *first;
  const QuestionLines closing = *std::find_if(questions.rbegin(), questions.rend(), has_options);
  std::erase_if(questions, [&](const QuestionLines& one) {
    const bool is_before = one.begin < opening.begin;
    if (is_before && opening.ordinal == 1) return true;
    QuizLine& line = lines[one.begin];
    const QuizLine& model = lines[is_before ? opening.begin : closing.begin];
    const bool is_outer = (is_before || one.begin > closing.begin) && line.level == 0 &&
                          line.is(QuizLine::Kind::kNumbered) && model.level > 0;
    if (is_outer) line.make_text();
    return is_outer;
  });
}

}  // namespace

std::vector<QuestionLines> find_questions(std::span<QuizLine> lines, std::vector<OptionRun> runs,
                                          Markup markup) {
  runs.emplace_back();
  std::vector<Span> gaps;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    gaps.push_back(
        {i == 0 ? 0 : runs[i - 1].back() + 1, runs[i].empty() ? lines.size() : runs[i][0]});
  }
  StartFinder finder(lines, gaps, markup);
  for (std::size_t i = 0; i < runs.size(); ++i) finder.read_gap(gaps[i], std::move(runs[i]));
  std::vector<QuestionLines> questions = std::move(finder).take();

  drop_outer_lists(lines, questions);
  std::size_t end = lines.size();
  for (std::size_t i = questions.size(); i-- > 0;) {
    QuestionLines& question = questions[i];
    // Respondus has the type and the title above the number.
    for (const QuizLine* above = shown_before(lines, question.begin);
         above != nullptr && above->is(QuizLine::Kind::kField) &&
         (is_listed(above->name, "type title") || above->name.ends_with("id"));
         above = shown_before(lines, question.begin)) {
      if (above->offset + 1 < question.begin && above->offset > 0 &&
          lines[above->offset - 1].shows())
        break;
      question.begin = above->offset;
    }
    question.end = std::exchange(end, question.begin);
  }
  return questions;
}

}  // namespace qbank::importing
