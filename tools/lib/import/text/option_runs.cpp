#include "import/text/option_runs.h"

#include <algorithm>

#include "import/text/lines.h"
#include "import/text/quiz_words.h"
#include "import/text/stated_keys.h"
#include "model/question.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

bool is_first_letter(char32_t letter) { return alphabet_for({&letter, 1}, 1)[0] == letter; }

// How far the second letter is after the first; 0 if it is not.
std::size_t letters_between(char32_t first, char32_t second) {
  const std::u32string alphabet = alphabet_for(std::u32string{first, second}, kMaxOptions);
  const std::size_t from = alphabet.find(first);
  const std::size_t to = alphabet.find(second);
  return to != std::u32string::npos && from < to ? to - from : 0;
}

class RunFinder {
 public:
  explicit RunFinder(std::span<QuizLine> lines) : lines_(lines) {}

  std::vector<OptionRun> find() && {
    std::vector<OptionRun> runs = labelled_runs();
    // One list with letters among many questions is chance.
    const bool has_none =
        runs.empty() || std::ssize(runs) * 20 < std::ranges::count_if(lines_, asks);
    if (label_unlettered_options(lines_, has_none)) runs = labelled_runs();
    std::vector<OptionRun> kept;
    bool marked = false;  // The question of the last run that was kept has a number.
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const std::size_t from = i == 0 ? 0 : runs[i - 1].back() + 1;
      const QuizLines above = between(from, runs[i].front());
      const QuizLines below =
          between(runs[i].back() + 1, i + 1 < runs.size() ? runs[i + 1].front() : lines_.size());
      const bool has_start = std::ranges::any_of(above, may_start);
      const bool keyed = i > 0 && (answered_ || std::ranges::any_of(above, is_answer));
      answered_ = false;
      if (!kept.empty() && explains(runs[i], above, below, keyed, marked && !has_start)) {
        answered_ = true;
        make_text(runs[i]);
        continue;
      }
      if (!kept.empty() && !has_start && !keyed && are_statements(kept.back(), runs[i])) {
        make_text(kept.back());
        kept.pop_back();
      } else {
        marked = has_start;
      }
      kept.push_back(runs[i]);
    }
    return kept;
  }

 private:
  using enum QuizLine::Kind;

  static bool is_answer(const QuizLine& line) { return line.is(kKey) || line.is(kFeedback); }

  QuizLines between(std::size_t from, std::size_t to) const {
    return QuizLines(lines_).subspan(from, to - from);
  }

  bool is_ticked(const OptionRun& run) const {
    return std::ranges::any_of(run, [&](std::size_t at) { return lines_[at].ticked; });
  }

  void make_text(const OptionRun& run) {
    for (const std::size_t at : run) lines_[at].make_text();
  }

  // Whether the list goes through the options of the question above it, after its key.
  bool explains(const OptionRun& run, QuizLines above, QuizLines below, bool keyed,
                bool lacks_start) const {
    if (lines_[run[0]].folded) return true;
    const QuizLine* lead = shown_before(above, above.size());
    if (!keyed || (lead != nullptr && asks(*lead))) return false;
    const bool is_started = std::ranges::any_of(above, may_start);
    if (lead != nullptr && lead->is(kFeedback) && lead->content().empty() && !is_started)
      return true;
    const auto key = std::ranges::find_if(
        below, [](const QuizLine& line) { return line.is(kKey) || may_start(line); });
    if ((key != below.end() && key->is(kKey)) || (is_ticked(run) && lines_[run[0]].letter == 0))
      return false;
    return lacks_start || lead == nullptr || (is_answer(*lead) && !is_started);
  }

  // Whether the first list is part of the stem of the second. It is then labelled in another style.
  bool are_statements(const OptionRun& first, const OptionRun& second) const {
    const QuizLine& one = lines_[first[0]];
    const QuizLine& other = lines_[second[0]];
    const QuizLine* lead = shown_before(lines_, first[0]);
    const QuizLine* own_lead = shown_before(lines_, second[0]);
    const bool both_ask = lead != nullptr && asks(*lead) && asks(*own_lead);
    const auto looks_at = [&](std::size_t at) {
      return looks_of(lines_[at].content(), lines_[at].text, lines_[at].marks);
    };
    if (!std::ranges::all_of(first,
                             [&](std::size_t at) { return looks_at(at) == looks_at(first[0]); }))
      return false;  // One is marked as the key.
    return (one.style != other.style || one.letter != other.letter) && !is_ticked(first) &&
           !both_ask;
  }

  std::vector<OptionRun> labelled_runs() {
    std::vector<OptionRun> runs;
    for (std::size_t at = 0; at < lines_.size(); ++at) {
      if (!lines_[at].is(kOption)) continue;
      OptionRun run{at};
      while (const std::optional<std::size_t> next = next_option(run)) run.push_back(*next);
      if (is_list(run)) {
        at = run.back();
        runs.push_back(std::move(run));
      } else {
        lines_[at].make_text();
      }
    }
    return runs;
  }

  bool is_list(const OptionRun& run) const {
    const QuizLine& first = lines_[run[0]];
    const QuizLine* lead = shown_before(lines_, run[0]);
    const bool has_stem = lead != nullptr && !lead->is(kKey) && !lead->is(kOption);
    if (run.size() == 1) {
      const std::size_t next = next_shown(lines_, run[0] + 1);
      return has_stem && (first.letter == 0 ? first.ticked
                                            : next < lines_.size() && lines_[next].is(kKey) &&
                                                  is_first_letter(first.letter));
    }
    if (first.letter == 0 || is_first_letter(first.letter)) return true;
    // A stem may begin with "C. elegans".
    return has_stem && !asks(first) && (first.style == 'a' || first.style == 'A');
  }

  std::optional<std::size_t> next_option(const OptionRun& run) const {
    // No option is this long, and so the search from each stray label ends.
    constexpr std::size_t kMaxOptionLines = 200;
    const QuizLine& last = lines_[run.back()];
    const std::size_t limit = std::min(lines_.size(), run.back() + kMaxOptionLines);
    for (std::size_t at = run.back() + 1; at < limit; ++at) {
      const QuizLine& line = lines_[at];
      if (line.is(kOption) && line.folded == last.folded &&
          (line.letter == 0) == (last.letter == 0)) {
        if (line.letter == 0 ? goes_on_with_box(run, at) : goes_on_with_letter(run, at)) {
          return at;
        }
        const bool is_anew = line.letter == last.letter || is_first_letter(line.letter);
        if (line.letter == 0 || (line.style == last.style && is_anew)) break;
      }
      if (line.is(kKey) || line.is(kQuestion) || line.is(kRule) ||
          (line.level > 0 && !line.is(kOption)))
        break;
    }
    return std::nullopt;
  }

  bool goes_on_with_letter(const OptionRun& run, std::size_t at) const {
    const QuizLine& last = lines_[run.back()];
    const QuizLine& line = lines_[at];
    const std::size_t step = letters_between(last.letter, line.letter);
    const std::size_t after = next_shown(lines_, at + 1);
    const bool leads_on = after < lines_.size() && lines_[after].is(kOption);
    if (leads_on && is_first_letter(lines_[after].letter) && asks(line)) return false;
    const std::size_t first = next_shown(lines_, run.back() + 1);
    if (first != at) {
      return line.style == last.style &&
             (step == 1 || (step == 2 && next_shown(lines_, first + 1) == at));
    }
    const auto same =
        std::ranges::find(run, line.letter, [&](std::size_t own) { return lines_[own].letter; });
    if (same == run.end()) return step == 1 || line.style == lines_[run[0]].style;
    // A list that starts again is another, and an option that is repeated is the key.
    if (line.style != last.style || reads_alike(lines_[*same].content(), line.content()))
      return false;
    const bool starts_again =
        is_first_letter(line.letter) &&
        (!leads_on || letters_between(line.letter, lines_[after].letter) == 1);
    return !starts_again && (leads_on || line.letter == last.letter);
  }

  // People leave an option's code, picture or steps unindented. Other loose text is a new stem.
  bool goes_on_with_box(const OptionRun& run, std::size_t next) const {
    const QuizLine& last = lines_[run.back()];
    const bool is_open = run.size() == 1 || is_stand_in(last.content(), run.size() - 1);
    bool attached = true;
    for (const QuizLine& line : between(run.back() + 1, next)) {
      attached = attached && line.shows();
      if (!line.shows()) continue;
      // A bullet has no more than its wrapped lines.
      if (last.style == '1' && (!attached || asks(line))) return false;
      if (is_figure(line) || indent_of(line.text) > indent_of(last.text) + asks(line)) continue;
      if (trim(line.text).starts_with('>') || line.is(kFeedback)) continue;
      const bool outer = indent_of(line.text) < indent_of(last.text) && is_bullet(line);
      if (outer || (asks(line) && run.size() > 1)) return false;
      if (!is_open && (!attached || line.is(kNumbered))) return is_last_box(next);
    }
    return true;
  }

  // No question has one option.
  bool is_last_box(std::size_t at) const {
    const auto next =
        std::ranges::find_if(between(at + 1, lines_.size()), [](const QuizLine& line) {
          return line.is(kOption) || line.is(kQuestion) || line.level > 0;
        });
    return next == between(at + 1, lines_.size()).end() || !next->is(kOption);
  }

  std::span<QuizLine> lines_;
  bool answered_ = false;  // The last run was part of an explanation.
};

}  // namespace

std::vector<OptionRun> find_option_runs(std::span<QuizLine> lines) {
  std::vector<OptionRun> runs = RunFinder(lines).find();
  std::vector<bool> used(lines.size());
  for (const OptionRun& run : runs) {
    for (const std::size_t at : run) used[at] = true;
  }
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (lines[at].is(QuizLine::Kind::kOption) && !used[at]) lines[at].make_text();
  }
  return runs;
}

bool may_start(const QuizLine& line) {
  const bool is_heading = line.level > 0 && line.is(QuizLine::Kind::kText) &&
                          !trim(line.text).ends_with(':') && !is_title_of_notes(line.content());
  return !line.folded && (line.is_numbered() || is_heading);
}

bool is_stand_in(std::string_view text, std::size_t index) {
  static const RE2 kNothing(R"((?:&shy;|&nbsp;|<br ?/?>|[\s:.\x{AD}\x{A0}\x{200B}\x{2800}])*)");
  static const RE2 kLetter(R"((?:option )?[(*`]*([a-z])[.):*`]*)");
  std::string letter;
  return full_match(text, kNothing) || (full_match(ascii_lower(trim(text)), kLetter, &letter) &&
                                        static_cast<std::size_t>(letter[0] - 'a') == index);
}

}  // namespace qbank::importing
