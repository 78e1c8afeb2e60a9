#include <algorithm>
#include <array>

#include "import/text/lines.h"
#include "import/text/question_parts.h"
#include "import/text/quiz_words.h"
#include "import/text/stated_keys.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

bool is_quotation(const QuizLine& line) {
  return !line.is(QuizLine::Kind::kCode) && trim(line.text).starts_with("> ");
}

// Removes "✓" or "(correct)" at either end, and a cross, which marks a wrong option.
bool take_tick(std::string& text, Item& item) {
  static const std::string kMark = "(" + std::string(tick_pattern()) + R"(|[❌✗✘]\x{FE0F}?))";
  static const RE2 kAfter(R"((?s)(.*?\S)(?:\s*)" + kMark + R"(|\s(\\?\[[xX]\\?\]))(\**)\s*)");
  static const RE2 kBefore(R"((?s)(\**)(?:)" + kMark + R"(|(\[[xX ]\])\s)\s*(\S.*))");
  static const RE2 kEmptyEmphasis(R"(\s+(?:\*\*\*\*|\*\*)$|\*\*\*\*$)");
  std::string before;
  std::string mark;
  std::string box;
  std::string after;
  if (!full_match(text, kAfter, &before, &mark, &box, &after) &&
      !full_match(text, kBefore, &before, &mark, &box, &after)) {
    return false;
  }
  text = before + after;
  RE2::Replace(&text, kEmptyEmphasis, "");
  understand(item, mark + box);
  return has_tick(mark) || (!box.empty() && box != "[ ]");
}

bool ends_with_colon(const QuizLine& line) {
  static const RE2 kColon(R"([:：][*_\s]*$)");
  return !line.is(QuizLine::Kind::kCode) && partial_match(line.content(), kColon);
}

// What stands under an option, apart from the rest of its own paragraph and its rationale.
struct OptionShape {
  bool announces = false;   // Its words say that something follows.
  bool has_body = false;    // Anything does.
  bool has_figure = false;  // Indented or not.
  std::size_t loose_figures = 0;
  std::size_t loose_paragraphs = 0;
};

class OptionReader {
 public:
  OptionReader(QuizLines lines, const OptionRun& run, Markup markup, TypedQuestion& question)
      : lines_(lines),
        run_(run),
        markup_(markup),
        question_(question),
        item_(question.item),
        edge_(indent_of(lines[run[0]].text)) {}

  std::size_t read() && {
    std::size_t end = 0;
    for (std::size_t i = 0; i < run_.size(); ++i) {
      end = i + 1 < run_.size() ? run_[i + 1] : end_of_last();
      add_option(lines_[run_[i]], lines_.subspan(run_[i] + 1, end - run_[i] - 1));
    }
    if (bodies_ == 1 && odd_line_ != nullptr)
      item_.doubts.add(Doubt::kContent,
                       quote(trim(odd_line_->text)) + " may be no part of the option above it");
    doubt_split_option();
    order_by_letter();
    return end;
  }

 private:
  using enum QuizLine::Kind;

  bool is_indented(const QuizLine& line) const { return indent_of(line.text) > edge_ + 1; }

  // The end of the code block or the paragraph that starts at `at`.
  std::size_t end_of_block(std::size_t at) const {
    const bool code = lines_[at].is(kCode);
    for (++at; at < lines_.size() && !lines_[at].is(kBlank) && lines_[at].is(kCode) == code; ++at) {
      if (!code && lines_[at].shows() && (!lines_[at].is(kText) || opens_notes(lines_[at]))) break;
    }
    return at;
  }

  // Of the option that is being read.
  bool announces(const QuizLine& own) const {
    return ends_with_colon(own) || (is_stand_in(own.content(), item_.options.size()) &&
                                    (own.letter == 0 || own.content().empty()));
  }

  OptionShape shape_of(const QuizLine& own, std::size_t end) const {
    OptionShape shape{announces(own)};
    for (std::size_t at = next_shown(lines_, own.offset + 1); at < end;
         at = next_shown(lines_, end_of_block(at))) {
      add_block(lines_[at], at == own.offset + 1, shape);
    }
    return shape;
  }

  void add_block(const QuizLine& first, bool is_first_line, OptionShape& shape) const {
    if (is_quotation(first) || first.is(kFeedback)) return;
    shape.has_body = true;
    shape.has_figure = shape.has_figure || is_figure(first);
    if (is_indented(first)) return;
    shape.loose_figures += is_figure(first);
    shape.loose_paragraphs += !is_figure(first) && !is_first_line;
  }

  enum class Owner : std::uint8_t { kOption, kQuestion, kUnclear };

  // Whose the unindented block at `at` is, going by the last option so far and by the others.
  Owner owner_of(std::size_t at, const OptionShape& last) const {
    const bool figure = is_figure(lines_[at]);
    const auto loose = figure ? &OptionShape::loose_figures : &OptionShape::loose_paragraphs;
    const auto has_more = [&](const OptionShape& other) { return other.*loose > last.*loose; };
    const bool all_have = !shapes_.empty() && std::ranges::all_of(shapes_, has_more);
    const bool some_have = std::ranges::any_of(shapes_, has_more);
    if (last.announces && !last.has_body) {
      // In options such as "A" and "B", or "if x:" and "else:", the words announce nothing.
      const bool is_idle = std::ranges::any_of(
          shapes_, [](const OptionShape& other) { return other.announces && !other.has_body; });
      const bool is_own =
          lines_[run_.back()].content().empty() || (!is_idle && (figure || some_have));
      if (is_own) return Owner::kOption;
      return figure || !is_idle ? Owner::kUnclear : Owner::kQuestion;
    }
    // "None of these" is whole as it is, unlike the options above it.
    const bool is_unlike =
        !last.announces && !last.has_body && std::ranges::all_of(shapes_, &OptionShape::announces);
    if (all_have && !is_unlike) return Owner::kOption;
    return some_have || may_hold_figure(at, last) ? Owner::kUnclear : Owner::kQuestion;
  }

  // Whether the block is, or leads to, a figure that the last option seems to lack.
  bool may_hold_figure(std::size_t at, const OptionShape& last) const {
    if (last.has_figure) return false;
    const bool all_have = std::ranges::all_of(shapes_, &OptionShape::has_figure);
    if (!is_figure(lines_[at])) {
      const std::size_t next = next_shown(lines_, end_of_block(at));
      return all_have && next < lines_.size() && is_figure(lines_[next]);
    }
    const bool clings = markup_ == Markup::kMarkdown && at == run_.back() + 1;
    return all_have || clings || ends_with_colon(*shown_before(lines_, at));
  }

  // No option follows the last to show where it ends and the notes begin.
  std::size_t end_of_last() {
    OptionShape last{announces(lines_[run_.back()])};
    std::size_t end = run_.back() + 1;
    for (std::size_t at = next_shown(lines_, end); at < lines_.size();
         at = next_shown(lines_, end)) {
      const QuizLine& line = lines_[at];
      const bool attached = at == run_.back() + 1 ||
                            (at == end && (markup_ != Markup::kMarkdown || is_quotation(line))) ||
                            lines_[at - 1].is(kFurniture);
      const bool own_rationale =
          (line.is(kFeedback) && (has_rationales_ || trim(line.text)[0] == '@')) ||
          (is_quotation(line) && (is_indented(line) || has_rationales_));
      if (line.folded || line.level > 0 || line.is(kRule)) break;
      if (!(own_rationale && (attached || is_indented(line)))) {
        if (opens_notes(line) || is_quotation(line)) break;
        const bool runs_on = attached && !is_figure(line) && runs_on_in(at);
        const bool is_nested = is_indented(line) && markup_ == Markup::kMarkdown;
        const Owner owner = runs_on || is_nested ? Owner::kOption : owner_of(at, last);
        if (owner == Owner::kUnclear) doubt_owner(line);
        if (owner != Owner::kOption) break;
      }
      add_block(line, at == run_.back() + 1, last);
      end = end_of_block(at);
    }
    return end;
  }

  void doubt_owner(const QuizLine& first) {
    const std::string what = first.is(kCode) ? "the code" : quote(trim(first.text));
    item_.doubts.add(Doubt::kContent,
                     what + " under its last option was left out of it, but may belong there");
  }

  // A document has no wrapped lines, unless it was made from a PDF: then a key follows, or a word
  // in lower case.
  bool runs_on_in(std::size_t at) const {
    static const RE2 kLower(R"(\s*\p{Ll}.*)");
    const std::size_t next = next_shown(lines_, end_of_block(at));
    return markup_ != Markup::kDocument || full_match(lines_[at].text, kLower) ||
           (next < lines_.size() && lines_[next].is(kKey));
  }

  std::string take_rationale(QuizLines& body, bool is_empty) {
    static const RE2 kVerdict(
        R"(\s*(?:[-*+] )?([*_]*(?:[✓✔✅✗✘❌]|(?:Correct|Incorrect|Right|Wrong)[*_]*[.:!,]).*))");
    static const RE2 kBullet(R"(\s*[-*+] (.*))");
    const bool is_lone = !is_empty && std::ranges::count_if(body, &QuizLine::shows) == 1;
    std::string verdict;
    const auto first = std::ranges::find_if(body, [&](const QuizLine& line) {
      return line.is(kFeedback) ||
             (is_quotation(line) && !(is_empty && &line == &body[next_shown(body, 0)]) &&
              markup_ == Markup::kMarkdown) ||
             (line.is(kText) && is_indented(line) &&
              (full_match(line.text, kVerdict, &verdict) ||
               (is_lone && full_match(line.text, kBullet, &verdict))));
    });
    std::vector<QuizLine> lines(first, body.end());
    body = QuizLines(body.begin(), first);
    for (QuizLine& line : lines) {
      if (line.is(kFeedback)) line = unlabelled(line, item_);
      if (!line.is(kCode) && trim(line.text).starts_with('>'))
        line.text = trim(trim(line.text).substr(1));
    }
    if (!verdict.empty()) lines[0].text = verdict;
    has_rationales_ = has_rationales_ || !lines.empty();
    return typed_text(lines, markup_);
  }

  void add_option(const QuizLine& line, QuizLines body) {
    shapes_.push_back(shape_of(line, line.offset + 1 + body.size()));
    OptionLooks looks{looks_of(line.content(), line.text, line.marks),
                      looks_of(trim(line.label()), line.text, line.marks)};
    if (line.opened.empty() && contains(line.label(), "**"))
      looks.label.push_back({Look::Kind::kBold});
    QuizLine first = unlabelled(line, item_);
    const bool stand_in =
        is_stand_in(first.text, item_.options.size()) && (line.letter == 0 || first.text.empty());
    std::string rationale = take_rationale(body, first.text.empty());
    doubt_odd_lines(body);
    if (line.offset == run_.back() && bodies_ == 0) take_points(line, body);
    if (std::ranges::any_of(body, &QuizLine::shows) && ++bodies_ == 1)
      odd_line_ = foreign_line(line, body);
    const std::size_t below = next_shown(body, 0);
    // A letter with more text right below it is the first line of that text.
    const bool runs_on = below == 0 && !body.empty() && !is_figure(body[0]);
    if (stand_in && (contains(first.text, "&shy;") || (below < body.size() && !runs_on))) {
      understand(item_, std::exchange(first.text, {}));
    }
    const bool ticked = take_tick(first.text, item_) || line.ticked;
    if (markup_ != Markup::kPlain) take_emphasis(first.text, looks.text);
    std::vector<QuizLine> all{first};
    all.insert(all.end(), body.begin(), body.end());
    item_.options.push_back(option_of({typed_text(all, markup_)}, {std::move(rationale)}, ticked));
    if (is_blank(item_.options.back().text.value))
      item_.doubts.add(Doubt::kContent, "its option " + quote(trim(line.label())) + " is blank");
    item_.option_looks.push_back(std::move(looks));
    question_.letters.push_back(line.letter);
  }

  // What stands under the last option may be about the whole question.
  void take_points(const QuizLine& own, QuizLines& body) {
    static const RE2 kPoints(R"((?i)\\?[(\[](\d[\d.,]*) ?(?:marks?|points?|pts?)\.?\\?[)\]]\s*$)");
    if (std::string points; !body.empty() && full_match(trim(body.back().text), kPoints, &points)) {
      add_extra(item_, "points", points);
      understand(item_, body.back().text);
      body = body.first(body.size() - 1);
    }
    if (partial_match(own.text, kPoints) && !partial_match(lines_[run_[0]].text, kPoints))
      item_.doubts.add(Doubt::kContent, "its last option may end with the question's marks");
  }

  // The first line under an option that does not seem to go on with it.
  const QuizLine* foreign_line(const QuizLine& own, QuizLines body) const {
    static const RE2 kGoesOn(R"(\s*\p{Ll}.*)");
    static const RE2 kRemark(R"(\s*(?:[(\[].*[)\]]|\p{Lu}[^:,;()=\d]{1,24}:\s.*)\s*)");
    constexpr std::size_t kNarrowestPage = 40;
    const QuizLine* above = &own;
    for (const QuizLine& line : body) {
      if (!line.shows()) continue;
      if (!line.is(kText) || is_figure(line) || own.content().empty()) break;
      const bool may_wrap = above->text.size() >= kNarrowestPage && !above->text.ends_with('.');
      const bool is_remark = own.offset == run_.back() && above->offset + 1 == line.offset &&
                             full_match(line.text, kRemark);
      if (is_remark || !(may_wrap || is_indented(line) || full_match(line.text, kGoesOn)))
        return &line;
      above = &line;
    }
    return nullptr;
  }

  // Such as an option whose letter is in the wrong case or lacks its dot, or whose box is amiss.
  void doubt_odd_lines(QuizLines body) {
    static const RE2 kMarked(R"(\s*(?:[-*+] )?(?:[*(]?\pL? ?[.)]\s|\[\s*[^\s\d\]]{0,2}\s*\]\s).*)");
    const std::string own_letter{static_cast<char>('b' + item_.options.size()), ' '};
    for (const QuizLine& line : body) {
      if (!line.is(kText)) continue;
      const bool is_peer = is_bullet(line) && !is_indented(line) && &line == body.data() &&
                           is_bullet(lines_[run_[0]]);
      if (!is_peer && !full_match(line.text, kMarked) &&
          ascii_lower(trim(line.text).substr(0, 2)) != own_letter)
        continue;
      item_.doubts.add(Doubt::kContent,
                       quote(trim(line.text)) + " was read as part of the option above it");
      return;
    }
  }

  // Word gives a letter to the rest of a long option too, if it was pasted as a paragraph.
  void doubt_split_option() {
    static const RE2 kUnfinished(R"(.{80,}\pL\s*)");
    if (markup_ != Markup::kDocument || run_.size() < 3) return;
    const QuizLine& above = lines_[run_[run_.size() - 2]];
    const QuizLine& last = lines_[run_.back()];
    if (above.offset - run_[0] == run_.size() - 2 && lines_[above.offset + 1].is(kBlank) &&
        full_match(above.content(), kUnfinished) && last.text.size() * 2 < above.text.size()) {
      item_.doubts.add(Doubt::kContent, "its last option may be the rest of the one above it");
    }
  }

  // Options may be set in two columns. Boxes may have letters of their own.
  void order_by_letter() {
    std::u32string& letters = question_.letters;
    if (letters[0] == 0 || letters[0] == U'1') drop_letters_after_boxes();
    const std::u32string alphabet = alphabet_for(letters, letters.size());
    if (letters[0] == 0) letters = alphabet;
    if (!std::ranges::is_permutation(letters, alphabet)) {
      item_.doubts.add(Doubt::kContent, "its options are not lettered in order");
      return;
    }
    for (std::size_t i = 0; i < letters.size(); ++i) {
      const std::size_t from = letters.find(alphabet[i]);
      std::swap(letters[i], letters[from]);
      std::swap(item_.options[i], item_.options[from]);
      std::swap(item_.option_looks[i], item_.option_looks[from]);
    }
  }

  void drop_letters_after_boxes() {
    static const RE2 kLettered(
        R"((?s)(?:\*\*)?\(?([A-Za-z])(?:[.):]?\*\*|\*\*[.):]|[.):])\s+(\S.*))");
    std::vector<std::string> texts;
    for (const Option& option : item_.options) {
      std::string letter;
      if (!full_match(option.text.value, kLettered, &letter, &texts.emplace_back()) ||
          letter_of(letter) != U'a' + texts.size() - 1)
        return;
    }
    for (std::size_t i = 0; i < texts.size(); ++i) {
      understand(item_, std::string(1, static_cast<char>('a' + i)));
      item_.options[i].text.value = std::move(texts[i]);
    }
  }

  QuizLines lines_;
  const OptionRun& run_;
  Markup markup_;
  TypedQuestion& question_;
  Item& item_;
  std::size_t edge_;                 // The indent of the list.
  std::vector<OptionShape> shapes_;  // Of the options so far.
  bool has_rationales_ = false;
  std::size_t bodies_ = 0;              // How many options have more than one line.
  const QuizLine* odd_line_ = nullptr;  // In the first of those.
};

}  // namespace

void take_emphasis(std::string& text, Looks& looks) {
  // "__init__" is a name.
  static const RE2 kBold(
      R"((?:\*\*([^*](?:[^*]|\*[^*])*)\*\*|(?:\*\*\*|==|<[bu]>|<strong>)([^\s*=][^*=]*)(?:\*\*\*|==|</[bu]>|</strong>))"
      R"(|__([^_]*[^_a-z][^_]*)__)(\.?)\s*)");
  static const RE2 kColoured(
      R"((?i)<(?:span|font)\b[^<>]*?(background-)?color\s*[:=]["'\s]*#?([^;"'<>]+)[^<>]*>([^<>]+)</(?:span|font)>\s*)");
  const auto take_bold = [&] {
    std::array<std::string, 4> parts;
    if (!full_match(text, kBold, parts.data(), &parts[1], &parts[2], &parts[3])) return;
    text = parts[0] + parts[1] + parts[2] + parts[3];
    looks.push_back({Look::Kind::kBold});
  };
  take_bold();
  std::string ground;
  std::string colour;
  std::string inner;
  if (!full_match(text, kColoured, &ground, &colour, &inner)) return;
  set_colour(looks, ground.empty() ? Look::Kind::kColour : Look::Kind::kHighlight, colour);
  text = trim(inner);
  take_bold();
}

std::size_t read_options(QuizLines lines, const OptionRun& run, Markup markup,
                         TypedQuestion& question) {
  return OptionReader(lines, run, markup, question).read();
}

}  // namespace qbank::importing
