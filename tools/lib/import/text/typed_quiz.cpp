#include "import/text/typed_quiz.h"

#include <algorithm>
#include <map>

#include "import/common/marked_keys.h"
#include "import/table/option_marks.h"
#include "import/text/answer_lists.h"
#include "import/text/key_marks.h"
#include "import/text/lines.h"
#include "import/text/question_parts.h"
#include "import/text/quiz_lines.h"
#include "import/text/quiz_words.h"
#include "import/text/stated_keys.h"
#include "import/text/stray_text.h"
#include "import/text/study_text.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// Right under the option P, "Q." starts no question.
void mark_option_q(std::span<QuizLine> lines) {
  for (std::size_t at = 2; at < lines.size(); ++at) {
    QuizLine& line = lines[at];
    if (lines[at - 2].letter != 'o' || lines[at - 1].letter != 'p' || !line.text.starts_with("Q. "))
      continue;
    line = {MarkedLine(line), QuizLine::Kind::kOption};
    line.letter = 'q';
    line.style = lines[at - 1].style;
    line.start = 2;
  }
}

std::vector<QuizLine> quiz_lines(std::span<const MarkedLine> source, Markup markup) {
  std::vector<QuizLine> lines;
  if (markup == Markup::kMarkdown) {
    lines = markdown_lines(source);
  } else {
    bool in_code = false;
    for (const MarkedLine& line : source) {
      const bool is_fence = markup == Markup::kDocument && line.text.starts_with("```");
      in_code = in_code != is_fence;
      lines.push_back(in_code || is_fence ? QuizLine{line, QuizLine::Kind::kCode}
                                          : classify_line(line, markup));
    }
    mark_option_q(lines);
    mark_page_furniture(lines);
  }
  mark_numbered_options(lines);
  mark_own_numbers(lines);
  lines = with_parts_apart(lines, markup);
  for (std::size_t at = 0; at < lines.size(); ++at) lines[at].offset = at;
  return lines;
}

class HabitLearner {
 public:
  HabitLearner(QuizLines lines, std::span<const QuestionLines> questions) {
    for (const QuestionLines& question : questions) {
      if (!question.options.empty()) count(lines, question);
    }
  }

  QuizHabits habits(const TypedSource& source) const {
    // Fewer questions than this share a line by chance.
    constexpr std::size_t kFewestAlike = 3;
    const auto usual = [&](const std::map<std::string, std::size_t>& counts) {
      std::set<std::string> found;
      for (const auto& [text, count] : counts) {
        if (count >= kFewestAlike && count * 4 > questions_ * 3) found.insert(text);
      }
      return found;
    };
    QuizHabits habits{source.markup, usual(fields_), usual(patterns_)};
    habits.explains =
        source.markup == Markup::kMarkdown ||
        (explained_ * 4 > questions_ && explained_ >= std::min<std::size_t>(questions_, 2));
    habits.titles = titled_ >= kFewestAlike && titled_ * 3 > headed_ * 2;
    habits.hints_in_quotes = source.is_quizdown || numbered_boxes_with_comments_;
    if (counting_ * 2 > questions_)
      habits.first_position = source.key_base.value_or(has_zero_ ? 0 : 1) == 0 ? U'0' : U'1';
    return habits;
  }

 private:
  using enum QuizLine::Kind;

  void count(QuizLines lines, const QuestionLines& question) {
    static const RE2 kPositions(R"(\d(?:[\s,;&]+\d)*[.,]?)");
    static const RE2 kNumberedBox(R"(\d+\. \[.*)");
    // A longer note is more likely an explanation under a label that we do not know.
    constexpr std::size_t kLongestField = 48;
    ++questions_;
    const QuizLines head = lines.subspan(question.begin, question.options[0] - question.begin);
    headed_ += !head.empty() && is_headline(head[0]);
    titled_ +=
        has_title(head) && !asks(head[0]) && std::ranges::any_of(head, [](const QuizLine& line) {
          return contains(line.text, "?") || asks(line);
        });
    std::set<std::string> names;
    bool explained = false;
    for (const QuizLine& line : lines.subspan(question.begin, question.end - question.begin)) {
      const bool in_tail = line.offset > question.options.back();
      if (line.is(kText) && line.offset < question.options[0]) ++patterns_[pattern_of(line)];
      if (line.is(kField) || (in_tail && line.is(kText) && line.text.size() <= kLongestField))
        names.insert(line.name);
      explained = explained || (in_tail && line.is(kText));
      if (line.is(kOption) && full_match(line.text, kNumberedBox) &&
          line.offset + 1 < lines.size()) {
        numbered_boxes_with_comments_ |= trim(lines[line.offset + 1].text).starts_with('>');
      }
    }
    for (const std::string& name : names) fields_[name] += !name.empty();
    explained_ += explained;
    const std::string key = first_key(
        question.listed.empty() ? lines.subspan(question.begin, question.end - question.begin)
                                : question.listed);
    counting_ += full_match(key, kPositions);
    has_zero_ = has_zero_ || key.starts_with('0');
  }

  std::size_t questions_ = 0;
  std::map<std::string, std::size_t> fields_;
  std::map<std::string, std::size_t> patterns_;
  std::size_t headed_ = 0;
  std::size_t titled_ = 0;
  std::size_t explained_ = 0;
  std::size_t counting_ = 0;
  bool has_zero_ = false;
  bool numbered_boxes_with_comments_ = false;
};

class TypedQuizReader {
 public:
  TypedQuizReader(std::span<const MarkedLine> lines, const TypedSource& source)
      : source_(source), lines_(quiz_lines(lines, source.markup)) {}

  Reading read() && {
    for (const QuizLine& line : lines_) reading_.ledger.add(origin_of(line), line.text);
    if (source_.markup == Markup::kMarkdown) definitions_ = take_link_definitions(lines_);
    const std::vector<AnswerList> lists = take_answer_lists(lines_);
    std::vector<OptionRun> runs = find_option_runs(lines_);
    mark_unlabelled_keys(lines_, runs);
    std::vector<QuestionLines> questions = find_questions(lines_, std::move(runs), source_.markup);
    find_sections(lines_, questions, source_.markup);
    for (const Span unused : apply_answer_lists(lines_, lists, questions)) {
      reading_.notices.push_back(
          {origin_of(lines_[unused.begin]),
           "the list of answers was not used, as it is blank or does not fit the questions"});
    }
    habits_ = HabitLearner(lines_, questions).habits(source_);
    if (!questions.empty() && !habits_.explains) set_epilogue_aside(questions.back());
    for (std::size_t at = 0; !questions.empty() && at < questions[0].begin; ++at)
      top_lines_.insert(pattern_of(lines_[at]));
    const QuestionLines* above = nullptr;
    for (const QuestionLines& question : questions) {
      if (lines_[question.begin].shows()) read_question(question, above);
      above = &question;
    }
    doubt_shifted_keys(questions);
    doubt_odd_key_words();
    doubt_lost_passages();
    take_learned_marks(reading_.items, source_.markup, reading_.notices);
    read_unstated_keys(reading_.items);
    take_stem_tags(reading_.items);
    take_marked_keys(reading_.items, reading_.notices);
    take_keys_in_stems(reading_.items, reading_.notices);
    doubt_giveaways(reading_.items);
    for (Item& item : reading_.items) convert(item);
    for (const QuizLine& line : lines_) {
      if (line.is(kFurniture))
        reading_.ledger.furniture(origin_of(line), line.text,
                                  "a title, navigation or a list of answers");
      if (line.is(kAside))
        reading_.ledger.aside(origin_of(line), line.text, "text outside the questions");
    }
    return std::move(reading_);
  }

 private:
  using enum QuizLine::Kind;

  static constexpr std::size_t kShortestPassage = 100;

  SourceLocation origin_of(const QuizLine& line) const {
    return {source_.file.path, line.number, source_.file.sheet, source_.file.offset + line.offset};
  }

  // No question follows it, so it cannot be a lost part of one.
  void set_epilogue_aside(const QuestionLines& last) {
    const auto own = std::span(lines_).subspan(last.begin, last.end - last.begin);
    const auto key = std::ranges::find_if(
        own, [](const QuizLine& line) { return line.is(kKey) && !line.content().empty(); });
    const std::span rest(std::ranges::find(key, own.end(), kBlank, &QuizLine::kind), own.end());
    const auto is_part = [](const QuizLine& line) { return line.shows() && !line.is(kText); };
    if (std::any_of(key + (key != own.end()), own.end(), is_part)) return;
    for (QuizLine& line : rest) line.kind = line.is(kText) ? kAside : line.kind;
  }

  // A question with neither options nor key may be the first half of the next, unless that one
  // keeps the count and it asks something itself.
  bool may_go_on_in(const QuestionLines& above, const QuestionLines& next) const {
    static const RE2 kTask(
        R"([?？]|__|\.{3}|…|^\W*(?i:explain|describe|define|discuss|write|list|name)\b)");
    const QuizLines own = QuizLines(lines_).subspan(above.begin, above.end - above.begin);
    const bool is_level = own[0].level > 0 && own[0].level == lines_[next.begin].level;
    const bool is_unnumbered = is_level && above.ordinal == 0 && next.ordinal > 0;
    const bool is_counted = above.ordinal > 0 || own[0].is(kQuestion) || is_unnumbered;
    const bool is_peer = is_unnumbered || next.ordinal == above.ordinal + 1 ||
                         (above.ordinal == next.ordinal && own[0].kind == lines_[next.begin].kind);
    const auto is_task = [](const QuizLine& line) { return partial_match(line.content(), kTask); };
    return above.options.empty() && above.end == next.begin && is_counted && own[0].name.empty() &&
           !(is_peer && (!above.listed.empty() || std::ranges::any_of(own, is_task))) &&
           std::ranges::count(own, kKey, &QuizLine::kind) == 0;
  }

  // Keys that are typed above their questions leave one over at the top, and none for the last.
  void doubt_shifted_keys(std::span<const QuestionLines> questions) {
    const auto is_key = [&](const QuizLine& line) {
      const QuizLine own = classify_line(line, source_.markup);
      return !line.is(kCode) && own.is(kKey) && !own.content().empty() && !asks(own);
    };
    const QuizLines lines(lines_);
    std::vector<Item>& items = reading_.items;
    std::size_t end_above = 0;
    std::size_t first = items.size();  // Under the last key that was left over.
    std::size_t next = 0;
    for (const QuestionLines& question : questions) {
      while (next < items.size() &&
             items[next].origin.offset < origin_of(lines[question.begin]).offset)
        ++next;
      const QuizLines own = lines.first(question.end).subspan(question.begin);
      const std::size_t gap = std::exchange(end_above, question.end);
      if (question.options.empty()) continue;
      std::size_t from = question.begin;
      while (from > gap && (from == question.begin || lines[from].is(kBlank))) --from;
      if (std::ranges::any_of(lines.first(question.begin + 1).subspan(from), is_key))
        first = std::min(first, next);
      if (std::ranges::any_of(own.subspan(1), is_key)) continue;
      for (; first < next; ++first) {
        items[first].doubts.add(Doubt::kKey,
                                "the answers seem to stand above their questions, so the one "
                                "under it may be that of the next");
      }
    }
  }

  // Where nearly every key repeats its option, other words are no reason but a slip.
  void doubt_odd_key_words() {
    const auto fitting = std::ranges::count(key_words_, KeyWords::kFit);
    if (fitting < 3 || fitting < std::ranges::count(key_words_, KeyWords::kOther) * 4) return;
    for (std::size_t i = 0; i < key_words_.size(); ++i) {
      if (key_words_[i] == KeyWords::kOther) doubt_key_words(reading_.items[i]);
    }
  }

  static bool lacks_text(const Item& item) { return points_outside(item.stem.value); }

  // Nothing says which questions an unannounced text serves. If one of the first under it speaks of
  // it, its neighbours may need it too. Returns whether one does.
  bool doubt_questions_under_text(std::size_t first) {
    constexpr std::size_t kNear = 4;
    constexpr std::size_t kMostServed = 10;
    const std::span<Item> rest = std::span(reading_.items).subspan(first);
    std::size_t size = 1;
    while (size < std::min(kMostServed, rest.size()) && loose_texts_[first + size].empty() &&
           rest[size].place().domain.value == rest[0].place().domain.value) {
      ++size;
    }
    if (std::ranges::none_of(rest.first(std::min(size, kNear)), lacks_text)) return false;
    for (Item& item : rest.first(size)) {
      if (!lacks_text(item)) {
        item.doubts.add(Doubt::kContent, "it may need the text above it, as its neighbours do");
      } else if (!loose_texts_[first].empty()) {
        add_passage(loose_texts_[first], item);
        item.doubts.add(Doubt::kContent,
                        "the text above it was put in its stem; check that it is the one meant");
      }
    }
    return true;
  }

  // Under a key, such a text looks like an explanation, but few questions have one.
  void doubt_lost_passages() {
    std::vector<Item>& items = reading_.items;
    const bool has_lead_in = !items.empty() && !lead_ins_[0].empty();
    for (const std::size_t first : doubt_stray_texts(strays_, has_lead_in, items))
      doubt_questions_under_text(first);
    const auto is_explained = [](const Item& item) {
      return item.explanation.value.size() >= kShortestPassage ||
             contains(item.explanation.value, "```");
    };
    const bool few_explain = std::ranges::count_if(items, is_explained) * 2 <= std::ssize(items);
    for (std::size_t i = 0; i < items.size(); ++i) {
      const bool is_placed = !loose_texts_[i].empty() && doubt_questions_under_text(i);
      if (!is_placed && !lead_ins_[i].empty() && may_lead_in(lead_ins_[i].back(), items[i]) &&
          !(i == 0 && is_cover_table(lead_ins_[i], items[i]))) {
        add_passage(lead_ins_[i], items[i]);
        items[i].doubts.add(
            Doubt::kContent,
            "what stands above it was put in its stem; check that it belongs there");
      } else if (loose_texts_[i].empty() && i > 0 && few_explain && is_explained(items[i - 1]) &&
                 doubt_questions_under_text(i)) {
        items[i - 1].doubts.add(Doubt::kContent, "its explanation may belong to the next question");
      }
      if (lacks_text(items[i]))
        items[i].doubts.add(Doubt::kContent, "it speaks of a text or figure that is not in it");
    }
  }

  // The paragraph that was set aside right above a question.
  static std::vector<QuizLine> lead_in(QuizLines above) {
    while (!above.empty() && above.back().is(kBlank)) above = above.first(above.size() - 1);
    const auto first = std::find_if_not(above.rbegin(), above.rend(),
                                        [](const QuizLine& line) { return line.is(kAside); });
    std::vector<QuizLine> text(first.base(), above.end());
    for (QuizLine& line : text) line.kind = kText;
    return text;
  }

  // What was set aside between two questions, if it is enough to be asked about.
  std::vector<QuizLine> loose_text(Span gap) const {
    std::vector<QuizLine> text;
    std::size_t size = 0;
    for (const QuizLine& line : QuizLines(lines_).subspan(gap.begin, gap.size())) {
      if (!line.is(kAside) && !line.is(kBlank)) continue;
      size += is_figure(line) || line.text.starts_with("```") ? kShortestPassage : line.text.size();
      text.push_back(line);
      if (line.is(kAside)) text.back().kind = kText;
    }
    if (size < kShortestPassage) text.clear();
    return text;
  }

  void read_question(const QuestionLines& span, const QuestionLines* above) {
    const QuizLines lines = QuizLines(lines_).first(span.end);
    const QuizLines own = lines.subspan(span.begin);
    TypedQuestion question;
    Item& item = question.item;
    item.origin = origin_of(own[0]);
    item.place() = span.place;
    const auto key = std::find_if(own.begin() + 1, own.end(),
                                  [](const QuizLine& line) { return line.is(kKey); });
    std::size_t tail = span.options.empty()
                           ? span.begin + static_cast<std::size_t>(key - own.begin())
                           : span.options[0];
    const bool nested = span.options.empty() || indent_of(lines[tail].text) > 0;
    read_stem(own.first(tail - span.begin), nested, habits_, question);
    if (!span.options.empty()) tail = read_options(lines, span.options, source_.markup, question);
    question.notes.insert(question.notes.end(), lines.begin() + static_cast<std::ptrdiff_t>(tail),
                          lines.end());
    if (!span.listing_doubt.empty()) {
      add_extra(item, "listed_answer", first_key(span.listed));
      item.doubts.add(Doubt::kKey, "the listed answer " + quote(first_key(span.listed)) +
                                       " is not certain: " + std::string(span.listing_doubt));
    } else {
      question.notes.insert(question.notes.end(), span.listed.begin(), span.listed.end());
    }
    if (std::string filled = key_in_blank(own[0].label()); !filled.empty())
      question.notes.push_back({{own[0].number, std::move(filled)}, kKey});
    if (std::optional<Skip> skip = other_type(own, question))
      return reading_.skips.push_back(std::move(*skip));
    read_notes(habits_, question);
    add_passage(lines.subspan(span.passage.begin, span.passage.size()), item);
    if (span.guessed || (above != nullptr && may_go_on_in(*above, span)))
      item.doubts.add(Doubt::kContent, "nothing shows surely where it begins; check its stem");
    if (const QuizLine* stray = option_in_stem(span))
      item.doubts.add(Doubt::kContent, quote(trim(stray->text)) + " in its stem may be an option");
    if (const QuizLine* edge = page_edge_in(own, tail - span.begin, top_lines_))
      item.doubts.add(Doubt::kContent,
                      quote(trim(edge->text)) + " may be a page's header or footer");
    if (std::ranges::any_of(own, &QuizLine::unclosed))
      item.doubts.add(Doubt::kContent, "a code block in it is never closed");
    reading_.items.push_back(std::move(item));
    key_words_.push_back(question.key_words);
    strays_.push_back(
        stray_text_in(QuizLines(lines_).subspan(tail), span.end - tail, source_.markup));
    lead_ins_.push_back(lead_in(lines.first(span.begin)));
    loose_texts_.push_back(loose_text({above != nullptr ? above->end : 0, span.begin}));
  }

  // The first option of a question that was cut off, or a bullet with another indent than the rest.
  const QuizLine* option_in_stem(const QuestionLines& span) const {
    if (span.options.empty()) return nullptr;
    const QuizLine& first = lines_[span.options[0]];
    for (std::size_t at = span.begin + 1; at < first.offset; ++at) {
      const QuizLine& line = lines_[at];
      const bool is_peer = first.letter != 0
                               ? line.letter == first.letter && line.style == first.style
                               : first.style == '1' && at + 1 == first.offset &&
                                     (is_bullet(line) || is_tight_bullet(line));
      if (is_peer && line.is(kText) && !asks(line)) return &line;
    }
    return nullptr;
  }

  // Each of its questions gets a copy, so there is a limit.
  void add_passage(QuizLines passage, Item& item) const {
    constexpr std::size_t kLongestPassage = 20'000;
    std::size_t size = 0;
    for (const QuizLine& line : passage) {
      size += line.text.size() + 1;
      if (size <= kLongestPassage) continue;
      return item.doubts.add(Doubt::kContent, "the passage above it is too long to go in its stem");
    }
    std::string stem = typed_text(passage, source_.markup);
    append_paragraph(stem, item.stem.value);
    item.stem.value = std::move(stem);
  }

  // Gives a true-or-false question its options.
  static std::optional<Skip> other_type(QuizLines lines, TypedQuestion& question) {
    static const RE2 kFirstWord(R"(([^\s.,;:(]+)(?:\s*[.,;:(–—-].*)?)");
    Item& item = question.item;
    const auto skip = [&](Skip::Kind kind, std::string reason) {
      return Skip{kind, item.origin, std::move(reason), shorten(item.stem.value)};
    };
    const auto field = std::ranges::find(lines, "type", &QuizLine::name);
    const std::string type = field != lines.end()     ? ascii_lower(field->content())
                             : lines[0].is(kQuestion) ? lines[0].name
                                                      : "";
    if (is_listed(type,
                  "e f fmb mt ord js essay shortanswer description cloze numerical matching")) {
      return skip(Skip::Kind::kUnsupported,
                  "the type " + quote(type) + " is not a choice question");
    }
    if (!item.options.empty()) return std::nullopt;
    const std::string key = first_key(question.notes);
    std::string word;
    if (const auto verdict = full_match(key, kFirstWord, &word) ? verdict_of(word) : std::nullopt) {
      item.options = {option_of({std::string(verdict->true_word)}),
                      option_of({std::string(verdict->false_word)})};
      static const RE2 kBoth(R"((?is)(.*\S)\s*(\(T(?:rue)? ?(?:/|or) ?F(?:alse)?\))\s*)");
      if (std::string stem; full_match(item.stem.value, kBoth, &stem, &word)) {
        understand(item, word);
        item.stem.value = std::move(stem);
      }
      return std::nullopt;
    }
    if (key.size() == 1 && is_just_letters(key)) {
      return skip(Skip::Kind::kUnreadable,
                  "it has no options; start each on a line of its own with 'A. ', 'B. ' and so on");
    }
    return skip(Skip::Kind::kUnsupported, "it has no options, such as 'A. Paris' or '- [x] Paris'");
  }

  void convert(Item& item) const {
    if (source_.markup == Markup::kPlain) return;
    for_each_prose(item, [&](Text& prose) { resolve_link_labels(prose.value, definitions_); });
    convert_study_text(item, source_.find_image);
  }

  const TypedSource& source_;
  std::vector<QuizLine> lines_;
  LinkDefinitions definitions_;
  QuizHabits habits_;
  std::set<std::string> top_lines_;  // Above the first question, as `pattern_of` gives them.
  Reading reading_;
  std::vector<KeyWords> key_words_;                 // For each item.
  std::vector<std::vector<QuizLine>> loose_texts_;  // Above each item.
  std::vector<StrayText> strays_;                   // Under each item.
  std::vector<std::vector<QuizLine>> lead_ins_;     // Right above each item.
};

}  // namespace

Reading read_typed_quiz(std::span<const MarkedLine> lines, const TypedSource& source) {
  return TypedQuizReader(lines, source).read();
}

}  // namespace qbank::importing
