#include <algorithm>
#include <set>

#include "import/text/lines.h"
#include "import/text/quiz_lines.h"
#include "import/text/stated_keys.h"
#include "markdown/fence.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

bool is_navigation(std::string_view line) {
  static const RE2 kAnchor(
      R"([^\pL\[<]*(?:<\w+>)*(?:\[.*\]\(#[^()]*\)|<a (?:href="#|name=|id=)[^<>]*>[^<>]*</a>)(?:</\w+>)*[^\pL]*)");
  static const RE2 kPager(
      R"((?i)(?:[^\pL\[]*\[[^\pL\]]*(?:back|next|prev|previous|home|return|go to)\b[^\]]*\]\([^():]*\))+[^\pL]*)");
  // Comments, Hugo's shortcodes, the settings of quizdown, and the edges of a callout.
  static const RE2 kMarkup(R"(\s*(?:<!--.*-->|\{\{[<%].*[>%]\}\}|(?:shuffle_\w+|\w+_color): \S+)"
                           R"(|:::|> ?\[!\w+\][-+]?)\s*)");
  return full_match(line, kAnchor) || full_match(line, kPager) || full_match(line, kMarkup);
}

// "1️⃣2️⃣" becomes "12.".
std::string with_plain_number(std::string_view line) {
  static const RE2 kKeycaps(R"(([#*\s]*)((?:\d\x{FE0F}?\x{20E3}|🔟)+)\.?(.*))");
  std::string before;
  std::string number;
  std::string after;
  if (!full_match(line, kKeycaps, &before, &number, &after)) return std::string(line);
  number = replace_all(number, "🔟", "10");
  std::erase_if(number, [](char c) { return !is_ascii_digit(c); });
  return before + number + '.' + after;
}

// The same line with Markdown for the HTML that may stand before a label.
std::string without_layout(std::string line) {
  static const RE2 kHeading(R"((?i)\s*<h([1-6])\b[^<>]*>(.*)</h[1-6]>\s*)");
  static const RE2 kOpening(R"((?i)^(\s*)(?:</?(?:p|div|center|br|quiz)\b[^<>]*>\s*)+)");
  static const RE2 kClosing(R"((?i)(?:\s*</(?:p|div|center)>)+\s*$)");
  static const RE2 kBold(
      R"((?i)<(?:b|strong|mark)>(\s*)([^<>*]*[^<>*\s])(\s*)</(?:b|strong|mark)>)");
  static const RE2 kColouredLabel(
      R"(^(\s*(?:[-*+] )?)(<(?:span|font)\b[^<>]*>)(\(?[A-Ha-h][.)] ))");
  if (!contains(line, "<")) return line;
  RE2::Replace(&line, kColouredLabel, R"(\1\3\2)");
  std::size_t level = 0;
  if (std::string title; full_match(line, kHeading, &level, &title)) {
    line = std::string(level, '#') + ' ' + title;
  }
  if (!contains(line, "`")) RE2::GlobalReplace(&line, kBold, R"(\1**\2**\3)");
  RE2::Replace(&line, kOpening, "\\1");
  if (!contains(line, "<p") && !contains(line, "<div") && !contains(line, "] ")) {
    RE2::Replace(&line, kClosing, "");
  }
  return line;
}

class MarkdownCutter {
 public:
  explicit MarkdownCutter(std::span<const MarkedLine> source) : source_(source) {}

  std::vector<QuizLine> cut() && {
    const std::set<std::size_t> wrapping = wrapping_fences();
    for (at_ = 0; at_ < source_.size(); ++at_) {
      std::string_view text = source_[at_].text;
      if (wrapping.contains(at_)) {
        add_as(kFurniture, text);
      } else if (!add_comment(text) && !add_admonition(text)) {
        add_with_folds(with_whole_tags(text));
      }
    }
    mark_underlined_headings();
    keep_quoted_rationales();
    return std::move(lines_);
  }

 private:
  using enum QuizLine::Kind;

  QuizLine& add_as(QuizLine::Kind kind, std::string_view text) {
    return lines_.emplace_back(QuizLine{{source_[at_].number, std::string(text)}, kind});
  }

  QuizLine line_at(std::size_t at) const {
    return at < source_.size() ? classify_line(source_[at], Markup::kMarkdown)
                               : QuizLine{{}, kBlank};
  }

  // A chatbot hands over a whole quiz in a block of Markdown, which may have code blocks in it.
  std::set<std::size_t> wrapping_fences() const {
    static const RE2 kOpening(R"((?i)`{3,} ?(?:markdown|md)\s*)");
    std::vector<std::vector<std::size_t>> blocks;  // The fences from each such opening on.
    for (std::size_t at = 0; at < source_.size(); ++at) {
      if (full_match(source_[at].text, kOpening)) blocks.emplace_back();
      if (!blocks.empty() && markdown::fence_at(trim(source_[at].text)))
        blocks.back().push_back(at);
    }
    std::set<std::size_t> wrapping;
    for (const std::vector<std::size_t>& fences : blocks) {
      if (!holds_quiz(fences[0])) continue;
      wrapping.insert(fences[0]);
      if (fences.size() % 2 == 0) wrapping.insert(fences.back());
    }
    return wrapping;
  }

  // Whether two questions come before any fence that may close this one.
  bool holds_quiz(std::size_t at) const {
    std::size_t questions = 0;
    bool has_stem = false;
    bool in_code = false;
    while (++at < source_.size() && questions < 2) {
      if (const auto fence = markdown::fence_at(trim(source_[at].text))) {
        if (fence->info.empty() != in_code) break;
        in_code = !in_code;
      } else if (const QuizLine line = line_at(at); line.is(kOption)) {
        questions += std::exchange(has_stem, false);
      } else {
        has_stem = has_stem || asks(line) || line.is(kQuestion);
      }
    }
    return questions == 2;
  }

  void add(std::string_view text) {
    static const RE2 kHiddenKey(R"(\s*<!--\s*((?i:(?:correct )?answer): *[A-Ha-h])\s*-->\s*)");
    full_match(text, kHiddenKey, &text);
    if (is_navigation(text)) {
      add_as(kFurniture, text);
      return;
    }
    std::string bare = without_layout(with_plain_number(text));
    // A backslash is a line break, if the paragraph goes on.
    if (bare.ends_with('\\') && line_at(at_ + 1).shows() && !is_bullet(line_at(at_ + 1))) {
      bare.replace(bare.size() - 1, 1, "  ");
    }
    lines_.push_back(classify_line({source_[at_].number, std::move(bare)}, Markup::kMarkdown));
    QuizLine& line = lines_.back();
    const std::string opening(line.is(kOption) || line.is(kNumbered) ? line.content() : trim(text));
    if (const auto fence = markdown::fence_at(opening)) add_code(fence->run);
  }

  // A formatter may break a line inside a tag. The rest of it is on the next few.
  std::string with_whole_tags(std::string_view text) {
    static const RE2 kOpen(R"(</?(?:a|b|i|em|strong|code|span|img)(?:\s+[\w-]+="[^"<>]*")*\s*$)");
    static const RE2 kRest(R"(^\s*(?:/?>|[\w-]+="))");
    constexpr std::size_t kLongestJoin = 4000;
    std::string whole(text);
    while (at_ + 1 < source_.size() && whole.size() < kLongestJoin &&
           partial_match(source_[at_ + 1].text, kRest) && partial_match(whole, kOpen)) {
      const std::string_view rest = trim(source_[++at_].text);
      whole.append(rest[0] == '>' ? "" : " ").append(rest);
    }
    return whole;
  }

  // People also fence the options or the key, only to keep their lines apart.
  bool fences_quiz_lines(std::size_t end) const {
    const QuizLine first = line_at(at_ + 1);
    if (first.is(kKey)) return is_just_letters(first.content());
    const QuizLine* lead = shown_before(lines_, lines_.size() - 1);
    return first.letter == 'a' && line_at(at_ + 2).letter == 'b' && first.style != ':' &&
           lead != nullptr && !lead->is(kOption) && !line_at(end + 1).is(kOption) &&
           !line_at(end + 2).is(kOption);
  }

  // A fence that is never closed ends at the next heading or box, so it spoils one question only.
  void add_code(std::string_view run) {
    std::size_t end = at_ + 1;
    std::optional<markdown::Fence> closer;
    for (; end < source_.size(); ++end) {
      if (source_[end].text.starts_with("##") && line_at(end).is(kQuestion)) break;
      closer = markdown::fence_at(trim(source_[end].text));
      if (closer && closer->run.starts_with(run)) break;
      closer.reset();
    }
    if (closer && lines_.back().is(kText) && fences_quiz_lines(end)) {
      lines_.back().kind = kFurniture;
      while (++at_ < end) lines_.push_back(line_at(at_));
      add_as(kFurniture, source_[at_].text);
      return;
    }
    if (lines_.back().is(kText)) lines_.back().kind = kCode;
    if (closer && closer->closes(run)) {
      ++end;
    } else {
      lines_.back().unclosed = true;
      const std::size_t limit = std::exchange(end, at_ + 1);
      while (end < limit && line_at(end).level < 2 && line_at(end).style != '[') ++end;
    }
    while (at_ + 1 < end) {
      ++at_;
      add_as(kCode, source_[at_].text);
    }
  }

  bool add_comment(std::string_view text) {
    if (!comments_close_ || !trim(text).starts_with("<!--") || contains(text, "-->")) return false;
    std::size_t end = at_;
    while (end < source_.size() && !trim(source_[end].text).ends_with("-->")) ++end;
    comments_close_ = end < source_.size();
    if (!comments_close_) return false;
    for (; at_ < end; ++at_) add_as(kFurniture, source_[at_].text);
    add_as(kFurniture, source_[at_].text);
    return true;
  }

  // MkDocs: `??? note "Answer"`, and what is indented under it.
  bool add_admonition(std::string_view text) {
    static const RE2 kOpening(R"re(\s*(?:!!!|\?\?\?\+?) *(\w+)(?: +"(.*)")?\s*)re");
    std::string_view type;
    std::string_view title;
    if (!full_match(text, kOpening, &type, &title)) return false;
    add_as(kFurniture, type);
    open_fold();
    add_toggle(title);
    while (at_ + 1 < source_.size() && (trim(source_[at_ + 1].text).empty() ||
                                        indent_of(source_[at_ + 1].text) > indent_of(text))) {
      ++at_;
      add(source_[at_].text);
    }
    close_fold();
    return true;
  }

  void add_with_folds(std::string_view text) {
    static const RE2 kTag(R"((?i)(<(/?)(details|summary)\b[^<>]*>))");
    std::string_view tag;
    std::string_view slash;
    std::string_view name;
    bool cut = false;
    for (std::string_view rest = text; next_match(&rest, kTag, &tag, &slash, &name);) {
      const std::string_view before = text.substr(0, span_of(tag, text).begin);
      const bool is_summary = ascii_lower(name) == "summary";
      // A question may be about these tags.
      const bool ends_one = !slash.empty() && (is_summary ? in_summary_ : fold_.has_value());
      if (before.ends_with('`') || (!ends_one && !trim(before).empty())) break;
      add_piece(before);
      in_summary_ = is_summary && slash.empty();
      if (!is_summary) slash.empty() ? open_fold() : close_fold();
      text = rest;
      cut = true;
    }
    cut || in_summary_ ? add_piece(text) : add(text);
  }

  void add_piece(std::string_view text) {
    if (!trim(text).empty()) in_summary_ ? add_toggle(text) : add(text);
  }

  // Whatever a toggle says, the answer is under it; unless it is the question, or offers a hint.
  void add_toggle(std::string_view text) {
    static const RE2 kTags("</?(?:b|strong|i|em|span|h\\d)\\b[^<>]*>");
    std::string bare(trim(text));
    RE2::GlobalReplace(&bare, kTags, "");
    lines_.push_back(classify_line({source_[at_].number, bare}, Markup::kMarkdown));
    QuizLine& line = lines_.back();
    line.level = 0;
    if (line.is_numbered()) fold_.reset();
    if (!line.is(kText)) return;
    line.kind = kFurniture;
    add_as(kKey, {});
  }

  void open_fold() { fold_ = lines_.size(); }

  // A fold that has nothing before it holds questions, not an answer.
  void close_fold() {
    if (!fold_) return;
    const std::span<QuizLine> inside = std::span(lines_).subspan(*std::exchange(fold_, {}));
    const auto is_question = [](const QuizLine& line) {
      return line.is(kQuestion) && line.ordinal > 0;
    };
    if (std::ranges::count_if(inside, is_question) > 1) return;
    for (QuizLine& line : inside) line.folded = true;
    add_as(kRule, {});
  }

  // People also type dashes under a note, for a rule. So those must have a question above them.
  void mark_underlined_headings() {
    for (std::size_t at = 0; at + 1 < lines_.size(); ++at) {
      QuizLine& line = lines_[at];
      QuizLine& below = lines_[at + 1];
      if (!below.is(kRule) || (at > 0 && lines_[at - 1].shows()) || line.level > 0) continue;
      const bool is_title = below.text.starts_with("===") && line.is(kText);
      const bool is_stem =
          below.text.starts_with("---") && (line.is_numbered() || (line.is(kText) && asks(line)));
      if (!is_title && !is_stem) continue;
      line.level = is_title ? 1 : 2;
      below.kind = kFurniture;
    }
  }

  // Between two boxes, "> Answer: ..." is the rationale of the first, and does not end the list.
  void keep_quoted_rationales() {
    const auto is_box = [&](std::size_t at) {
      return at < lines_.size() && lines_[at].is(kOption) && lines_[at].style == '[';
    };
    for (std::size_t at = 1; at < lines_.size(); ++at) {
      QuizLine& line = lines_[at];
      if (line.is(kKey) && trim(line.text).starts_with("> ") && is_box(at - 1) && is_box(at + 1))
        line.make_text();
    }
  }

  std::span<const MarkedLine> source_;
  std::size_t at_ = 0;
  std::vector<QuizLine> lines_;
  std::optional<std::size_t> fold_;  // Where the open one starts.
  bool in_summary_ = false;
  bool comments_close_ = true;
};

}  // namespace

std::vector<QuizLine> markdown_lines(std::span<const MarkedLine> source) {
  return MarkdownCutter(source).cut();
}

}  // namespace qbank::importing
