#include "import/text/quiz_line.h"

#include <algorithm>

#include "import/text/lines.h"
#include "import/text/quiz_words.h"
#include "import/text/stated_keys.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::importing {
namespace {

using LineKind = QuizLine::Kind;

class LineClassifier {
 public:
  LineClassifier(QuizLine& line, Markup markup) : line_(line), markup_(markup), rest_(line.text) {}

  void classify() {
    static const RE2 kRule(R"(\s*(?:(?:[-=*─━—–] ?){3,}|_{3}|[-_]{16,}|<hr\s*/?>)\s*)");
    static const RE2 kHashes(R"( {0,3}(#{1,6})[\s\x{A0}]+|(#{2,6}))");
    // A bullet, a quotation, a callout or a blank for the answer, then a pictogram, and emphasis.
    static const RE2 kWrapper(
        R"((?:[\s\pZ>]|&nbsp;|&emsp;)*(?:(?:[-+*]|\\-|_{3,9})[\s\x{A0}]+|[•·▪●○◦]\s*)?)"
        R"((?:\[!\w+\][-+]?|:::\w+)?(\+|[\p{So}→⇒\x{FE0F}\s]*)(\*{1,3}|_{1,2})?[\p{So}\x{FE0F}\s]*)");
    if (full_match(rest_, kRule)) return set(LineKind::kRule, {});
    // Some converters to Moodle want the type on a line above the stem.
    static const RE2 kType(
        R"((multichoice|truefalse|category|essay|shortanswer|description|cloze|numerical|matching)\s*)");
    if (markup_ == Markup::kPlain && full_match(rest_, kType, &line_.name))
      return set(LineKind::kQuestion, {});
    std::string_view hashes;
    std::string_view tight;
    if (markup_ != Markup::kPlain && consume_match(&rest_, kHashes, &hashes, &tight)) {
      line_.level = hashes.size() + tight.size();
    }
    line_.start = line_.text.size() - rest_.size();
    if (line_.level == 0 && read_box()) return;
    if (!key_in_blank(rest_).empty()) rest_.remove_prefix(rest_.find_first_of("0123456789"));
    consume_match(&rest_, kWrapper, &pictogram_, &emphasis_);
    if (!read_question() && !read_letter()) read_word();
  }

 private:
  bool read_box() {
    static const RE2 kListed(
        R"(\s*(?:[-*+]|\d+[.)])[\s\x{A0}]*\[ ?([ xX*✓✔✅☑√\x{A0}]?)\x{FE0F}? ?\]((?:[^(\[].*)?))");
    static const RE2 kBare(R"(\s*(?:[-*+] )?[\[(]([ xX✓✔])[\])](\s.*))");
    static const RE2 kDrawn(R"(\s*(?:[-*+] )?(?:[☐□⬜]|([☑☒]))\x{FE0F}?(.*))");
    std::string_view mark;
    std::string_view rest;
    if (!full_match(rest_, kListed, &mark, &rest) && !full_match(rest_, kBare, &mark, &rest) &&
        !full_match(rest_, kDrawn, &mark, &rest)) {
      return false;
    }
    line_.ticked = !is_blank(mark);
    line_.style = '[';
    set(LineKind::kOption, rest);
    return true;
  }

  bool read_question() {
    // "3.14 is" and "10:30" have no number.
    static const RE2 kNumber(
        R"((?:\[[^\[\]]{1,40}\] )?(\d{1,6})[*_]{0,2}(?: ?\\?(?:[.:]-|\.\)|\)\.\s|[.):\]])|[、．）]|(?: [-–]|-) ))");
    static const RE2 kSecondLabel(R"((?i)\s*(?:question:|\*\*question(?::\*\*|\*\*:)))");
    std::string_view rest = rest_;
    if (const std::optional<std::size_t> ordinal = take_question_label(rest)) {
      consume_match(&rest, kSecondLabel);
      line_.ordinal = *ordinal;
      set(LineKind::kQuestion, rest);
      return true;
    }
    // The bullet of "- 1. text" is that of a list in a question.
    std::size_t ordinal = 0;
    if (is_bullet(line_) || !consume_match(&rest, kNumber, &ordinal)) return false;
    if (!rest.empty() && is_ascii_digit(rest[0]) && contains(".:", {rest.data() - 1, 1}))
      return false;
    consume_match(&rest, kSecondLabel);
    line_.ordinal = ordinal;
    set(LineKind::kNumbered, rest);
    return true;
  }

  bool read_letter() {
    static const RE2 kLetter(
        R"((?:\\?[(\[（]|(?:Option|Choice) )?([A-Za-zＡ-Ｈａ-ｈА-Еа-еΑ-Εα-εא-הأبجدกขคง]))"
        R"([*_]{0,2}(?: ?\\?(\.?[)）\]])|( ?\\?\.-?|[．、])|(:(?:[\s*`]|$)|：)|( [-–] |- )))");
    static const RE2 kCircled("([①-⑨])");
    static const RE2 kAbbreviation(R"([A-Za-z]\.[a-z]\..*)");
    std::string_view rest = rest_;
    std::string_view letter;
    std::string_view bracket;
    std::string_view dot;
    std::string_view colon;
    if (!consume_match(&rest, kLetter, &letter, &bracket, &dot, &colon) &&
        !consume_match(&rest, kCircled, &letter)) {
      return false;
    }
    if (full_match(rest_, kAbbreviation) && !contains("abcd", rest_.substr(0, 1))) return false;
    if (colon.ends_with('*') || colon.ends_with('`'))
      rest = rest_.substr(rest_.size() - rest.size() - 1);
    line_.letter = letter_of(letter);
    // A letter of the other case, or with a colon or a dash, belongs to another list.
    const bool lower = fold_case(letter) == letter;
    const bool usual = !bracket.empty() || !dot.empty();
    line_.style = usual ? (lower ? 'a' : 'A') : (colon.empty() ? '-' : ':');
    set(LineKind::kOption, rest);
    const bool starred = emphasis_ == "*" && !line_.label().ends_with('*') &&
                         (markup_ != Markup::kMarkdown || !contains(rest, "*"));
    if (starred) line_.opened.clear();
    line_.ticked = starred || has_tick(pictogram_) || pictogram_ == "+";
    return true;
  }

  void read_word() {
    static const RE2 kName(
        R"((\pL[^:：*_`|]{0,30}?)[*_]{0,2} ?[:：][*_]{0,2}(?:\s+|$)|(\p{Han}{1,8})：)");
    std::string_view rest = rest_;
    line_.ordinal = take_numbered_key_label(rest).value_or(0);
    if (line_.ordinal > 0 || take_key_label(rest)) return set(LineKind::kKey, rest);
    if (!key_in_sentence(rest).empty()) return set(LineKind::kKey, rest);
    if (take_feedback_label(rest)) return set(LineKind::kFeedback, rest);
    if (take_hint_label(rest)) return set(LineKind::kHint, rest);
    if (is_site_furniture(rest)) return set(LineKind::kFurniture, rest);
    std::string chinese;
    if (line_.level > 0 || !consume_match(&rest, kName, &line_.name, &chinese)) return;
    line_.name = fold_case(line_.name + chinese);
    if (is_field_name(line_.name)) set(LineKind::kField, rest);
  }

  void set(LineKind kind, std::string_view rest) {
    const std::string_view label =
        rest_.substr(0, rest_.size() - std::min(rest.size(), rest_.size()));
    if (!emphasis_.empty() && !contains(label, emphasis_)) {
      if (rest.starts_with(emphasis_)) {
        rest.remove_prefix(emphasis_.size());
      } else if (contains(rest, emphasis_)) {
        line_.opened = emphasis_;
      }
    }
    line_.kind = kind;
    line_.start = line_.text.size() - rest.size();
  }

  QuizLine& line_;
  Markup markup_;
  std::string_view rest_;
  std::string_view pictogram_;
  std::string_view emphasis_;
};

// A look that covers most of the part is its style, or shows the key. Others stress words.
std::string with_emphasis(std::string_view part, const QuizLine& line) {
  if (line.marks.empty() || part.empty()) return std::string(part);
  const Looks style = looks_of(part, line.text, line.marks);
  const Span whole = span_of(part, line.text);
  std::vector<char> stars(part.size());
  for (const Mark& mark : line.marks) {
    const Look::Kind kind = mark.look.kind;
    if (kind == Look::Kind::kColour || kind == Look::Kind::kHighlight) continue;
    if (is_one_of(mark.look, style)) continue;
    for (auto at = std::max(mark.span.begin, whole.begin); at < std::min(mark.span.end, whole.end);
         ++at) {
      char& count = stars[at - whole.begin];
      count = std::max<char>(count, kind == Look::Kind::kItalic ? 1 : 2);
    }
  }
  static const RE2 kWords(R"(([^\pL\pN]*)([\pL\pN](?:[^$`\[\]*|]*[\pL\pN])?)([^\pL\pN]*))");
  std::string text;
  for (std::size_t at = 0, end = 0; at < part.size(); at = end) {
    while (end < part.size() && stars[end] == stars[at]) ++end;
    const std::string_view piece = part.substr(at, end - at);
    const std::string mark(static_cast<std::size_t>(stars[at]), '*');
    std::string_view words;
    if (mark.empty() || !full_match(piece, kWords, nullptr, &words)) {
      text += piece;
      continue;
    }
    const Span span = span_of(words, piece);
    text.append(piece.substr(0, span.begin)).append(mark).append(words).append(mark);
    text += piece.substr(span.end);
  }
  return text;
}

}  // namespace

std::string_view QuizLine::content() const {
  return trim_typed(std::string_view(text).substr(start));
}

void QuizLine::make_text() {
  kind = Kind::kText;
  start = level > 0 ? std::min(text.find_first_not_of("# "), text.size()) : 0;
  opened.clear();
}

QuizLine classify_line(MarkedLine source, Markup markup) {
  QuizLine line{std::move(source)};
  if (is_blank(line.text)) {
    line.kind = LineKind::kBlank;
    line.text.clear();
  } else {
    LineClassifier(line, markup).classify();
  }
  return line;
}

std::size_t next_shown(QuizLines lines, std::size_t at) {
  while (at < lines.size() && !lines[at].shows()) ++at;
  return at;
}

const QuizLine* shown_before(QuizLines lines, std::size_t at) {
  while (at > 0 && !lines[at - 1].shows()) --at;
  return at > 0 ? &lines[at - 1] : nullptr;
}

std::string whole_text(const QuizLine& line) { return with_emphasis(line.text, line); }

std::string content_text(const QuizLine& line) {
  if (line.content() == line.opened) return {};
  // Two spaces at the end are a line break.
  return line.opened + with_emphasis(line.content(), line) +
         (line.text.ends_with("  ") ? "  " : "");
}

std::string without_emphasis(std::string_view text) {
  static const RE2 kItalic(R"(^([*_])([^*_].*)[*_](\.?)$)");
  std::string bare(trim_typed(replace_all(text, "**", "")));
  if (bare.starts_with("__") && bare.ends_with("__")) return bare;
  RE2::Replace(&bare, kItalic, "\\2\\3");
  return bare;
}

std::string key_in_blank(std::string_view line) {
  static const RE2 kFilled(R"(^\s*(?:\\?_)+ ?([A-Ha-hT]) ?(?:\\?_)+\s*\d{1,6}\\?[.)])");
  std::string key;
  partial_match(line, kFilled, &key);
  return key;
}

bool asks(const QuizLine& line) {
  static const RE2 kAsks(R"([?？؟](?: ?\((?i:choose|select) [^()]*\))?[*_\s\pZ]*$)");
  return !line.is(LineKind::kCode) && partial_match(line.text, kAsks);
}

bool is_figure(const QuizLine& line) {
  const std::string_view text = trim(line.text);
  return line.is(LineKind::kCode) || text.starts_with("![") || text.starts_with("<img") ||
         text.starts_with('|');
}

bool is_tight_bullet(const QuizLine& line) {
  static const RE2 kStarred(R"(\s*\*[^\s*/][^*]*)");
  return line.is(LineKind::kText) && full_match(line.text, kStarred);
}

bool is_bullet(const QuizLine& line) {
  const std::string_view text = trim(line.text);
  return !line.is(LineKind::kCode) && (text.starts_with("- ") || text.starts_with("* ") ||
                                       text.starts_with("+ ") || text.starts_with("•"));
}

}  // namespace qbank::importing
