#include <algorithm>

#include "import/text/lines.h"
#include "import/text/question_parts.h"
#include "import/text/quiz_words.h"
#include "import/text/stated_keys.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/word_list.h"

namespace qbank::importing {
namespace {

class StemReader {
 public:
  StemReader(const QuizHabits& habits, TypedQuestion& question)
      : habits_(habits), question_(question), item_(question.item) {}

  void read(QuizLines head, bool nested) {
    head_ = head;
    const auto number = std::ranges::find_if(head, &QuizLine::is_numbered);
    number_ = number == head.end() ? 0 : static_cast<std::size_t>(number - head.begin());
    for (at_ = 0; at_ < head.size(); ++at_) {
      if (head[at_].shows()) {
        read_line(head[at_]);
      } else if (head[at_].is(kBlank) && !stem_.empty()) {
        stem_.push_back(head[at_]);
      }
    }
    take_quoted_hint();
    const bool keep_indent = habits_.markup == Markup::kMarkdown && !nested;
    if (keep_indent) unwrap();
    item_.stem.value = typed_text(stem_, habits_.markup, keep_indent);
    // Bold on all of a stem only sets it off from its options.
    static const RE2 kBold(R"(^\*\*([^*]+)\*\*\s*$)");
    if (habits_.markup == Markup::kMarkdown) RE2::Replace(&item_.stem.value, kBold, "\\1");
  }

 private:
  using enum QuizLine::Kind;

  void read_line(const QuizLine& line) {
    const bool is_last = next_shown(head_, at_ + 1) == head_.size();
    const bool is_rule = habits_.markup == Markup::kMarkdown && !contains(line.text, "_");
    if (line.is(kRule) && (is_last || stem_.empty() || is_rule)) return;
    if (at_ == 0 && habits_.titles && has_title(head_)) return read_title(line);
    if (is_title_of_options(line.text) && (is_last || line.level > 0) && !stem_.empty()) {
      return understand(item_, line.text);
    }
    if (line.folded || (line.is(kHint) && !stem_.empty())) return read_hint();
    if (is_note(line, is_last)) return question_.notes.push_back(line);
    if (line.is(kField) && !is_last && stem_.empty()) return read_field(line);
    if (line.is(kField) && habits_.fields.contains(line.name) && !stem_.empty())
      return read_field(line);
    if (!is_last && is_boilerplate(line)) return add_extra(item_, "source note", line.text);
    if (at_ < number_ && line.level > 0) return read_title(line);
    if (line.is_numbered() &&
        !(line.is(kNumbered) && line.level == 0 && at_ > number_ && !stem_.empty()))
      return add(unlabelled(line, item_));
    if (line.level > 0 && (line.is(kText) || stem_.empty())) return add_heading(line);
    QuizLine text = line;
    if (!text.is(kCode)) text.make_text();
    if (stem_.empty() && at_ == 0 && is_bullet(line) && habits_.markup == Markup::kMarkdown) {
      text.start = text.text.find_first_of("-*+") + 1;
      text = unlabelled(text, item_);
    }
    add(std::move(text));
  }

  // Exam dumps state the key above the options, and Respondus its feedback.
  bool is_note(const QuizLine& line, bool is_last) const {
    if (stem_.empty()) return false;
    if (line.is(kFeedback)) return contains("~@", trim(line.text).substr(0, 1));
    return line.is(kKey) && (is_last || is_just_letters(first_key({&line, 1})));
  }

  // Repeated words may be an instruction, so they must stand above the number, or in brackets.
  bool is_boilerplate(const QuizLine& line) const {
    static const RE2 kBracketed(R"([\s-]*(?:\(.*\d.*\)|\[[^\]]*\]|Topic \d+|シナリオ[:：])\s*)");
    return line.is(kText) && line.level == 0 && habits_.boilerplate.contains(pattern_of(line)) &&
           (at_ < number_ || (stem_.empty() && full_match(line.text, kBracketed)));
  }

  void read_field(const QuizLine& line) {
    if (line.name == "title") return read_title(line);
    add_extra(item_, line.name, without_emphasis(content_text(line)));
    item_.multiple |= line.name == "type" && is_listed(ascii_lower(line.content()), "ma mr");
  }

  void read_title(const QuizLine& line) {
    const std::string title = without_emphasis(unlabelled(line, item_).text);
    if (!item_.title.empty()) return add_extra(item_, "heading", title);
    item_.title.value = title;
  }

  // It runs to the end of its paragraph or fold. A fold may hold the key instead.
  void read_hint() {
    const QuizLine& first = head_[at_];
    std::size_t end = at_ + 1;
    while (end < head_.size() && (first.folded ? head_[end].folded : head_[end].is(kText))) ++end;
    std::vector<QuizLine> lines(head_.begin() + static_cast<std::ptrdiff_t>(at_),
                                head_.begin() + static_cast<std::ptrdiff_t>(end));
    at_ = end - 1;
    if (!first_key(lines).empty() && !first.is(kHint)) {
      question_.notes.insert(question_.notes.end(), lines.begin(), lines.end());
      return;
    }
    lines[0] = unlabelled(lines[0], item_);
    if (first.is(kHint)) return add_extra(item_, "hint", typed_text(lines, habits_.markup));
    stem_.insert(stem_.end(), lines.begin(), lines.end());
  }

  // A sentence that runs on under a number hangs, unlike code after a colon.
  void unwrap() {
    static const RE2 kUnfinished(R"(.*\pL{2},? .*[\pL\d,.]\s*)");
    for (std::size_t i = 1; i < stem_.size() && stem_[i].is(kText) && stem_[i].marks.empty(); ++i) {
      if (is_bullet(stem_[i]) || !full_match(stem_[i - 1].text, kUnfinished)) break;
      stem_[i].text.erase(0, stem_[i].text.find_first_not_of(" \t"));
    }
  }

  void add(QuizLine line) {
    if (!stem_.empty() || !trim(line.text).empty()) stem_.push_back(std::move(line));
  }

  void add_heading(QuizLine line) {
    line.make_text();
    add(unlabelled(std::move(line), item_));
  }

  // In quizdown, a quotation under the question is a hint, which may well tell the answer.
  void take_quoted_hint() {
    while (!stem_.empty() && !stem_.back().shows()) stem_.pop_back();
    const auto is_quoted = [](const QuizLine& line) {
      return line.is(kText) && trim(line.text).starts_with('>');
    };
    const auto first = std::find_if_not(stem_.rbegin(), stem_.rend(), is_quoted).base();
    if (first == stem_.begin() || first == stem_.end()) return;
    std::string hint;
    for (const QuizLine& line : QuizLines(first, stem_.end()))
      hint.append(trim(trim(line.text).substr(1))).push_back('\n');
    const std::optional<Reference> link = reference_on(trim(hint));
    if (!link && !habits_.hints_in_quotes) return;
    link ? item_.references.push_back(*link) : add_extra(item_, "hint", hint);
    stem_.erase(first, stem_.end());
  }

  const QuizHabits& habits_;
  TypedQuestion& question_;
  Item& item_;
  QuizLines head_;
  std::size_t at_ = 0;
  std::size_t number_ = 0;  // The line that has the question's.
  std::vector<QuizLine> stem_;
};

}  // namespace

bool is_headline(const QuizLine& line) {
  static const RE2 kCapitalised(R"(\p{Lu}[^\s?]*(?: (?:\p{Lu}[^\s?]*|[\pL&]{1,4}))*)");
  return line.level > 0 || line.opened == "**" ||
         (is_one_of(Look{Look::Kind::kBold}, looks_of(line.content(), line.text, line.marks)) &&
          full_match(line.content(), kCapitalised));
}

bool has_title(QuizLines head) {
  constexpr std::size_t kLongestTitle = 50;
  if (head.empty() || !is_headline(head[0])) return false;
  const std::string title = without_emphasis(head[0].content());
  if (title.empty() || count_code_points(title) > kLongestTitle || contains(title, "_") ||
      title.ends_with('.') || title.ends_with(':')) {
    return false;
  }
  return std::ranges::any_of(head.subspan(1), [&](const QuizLine& line) {
    const bool is_prose = (line.is(QuizLine::Kind::kText) || line.is(QuizLine::Kind::kQuestion)) &&
                          !line.folded && !is_figure(line) && !trim(line.text).starts_with('>');
    return is_prose && (contains(line.text, "?") || !asks(head[0]));
  });
}

std::string pattern_of(const QuizLine& line) {
  static const RE2 kNumber(R"(\d+)");
  std::string pattern(trim(line.text));
  RE2::GlobalReplace(&pattern, kNumber, "0");
  return pattern;
}

QuizLine unlabelled(QuizLine line, Item& item) {
  static const RE2 kClosingHashes(R"(\s+#+\s*$)");
  understand(item, line.label());
  const bool is_styled = line.is_numbered() && line.opened == "**";
  line.text = content_text(line);
  // Bold that starts before the number is the style of a title.
  if (is_styled && line.text.size() > 2)
    line.text = line.text.erase(line.text.find("**", 2), 2).substr(2);
  if (line.level > 0) RE2::Replace(&line.text, kClosingHashes, "");
  line.marks.clear();
  line.opened.clear();
  line.start = 0;
  line.kind = QuizLine::Kind::kText;
  return line;
}

std::string typed_text(QuizLines lines, Markup markup, bool keep_indent) {
  std::vector<std::string> texts;
  const QuizLine* above = nullptr;
  for (const QuizLine& line : lines) {
    if (!line.shows() && !line.is(QuizLine::Kind::kBlank)) continue;
    std::string text = whole_text(line);
    const bool is_empty = trim(text).empty() && !line.is(QuizLine::Kind::kCode);
    if (is_empty && (texts.empty() || texts.back().empty())) continue;
    if (markup == Markup::kDocument && !line.is(QuizLine::Kind::kCode)) text = trim_typed(text);
    // Each line of a document is a paragraph, and so is a heading.
    if (above != nullptr && !is_empty && !texts.back().empty()) {
      const bool in_block =
          (is_figure(line) && is_figure(*above)) || (is_bullet(line) && is_bullet(*above));
      if (markup == Markup::kDocument ? !in_block : above->level > 0 && above->text[0] != '#')
        texts.emplace_back();
    }
    texts.push_back(is_empty ? std::string() : std::move(text));
    above = &line;
  }
  std::vector<TypedLine> typed;
  typed.reserve(texts.size());
  for (const std::string& text : texts)
    typed.push_back({trim(text).empty() ? std::string_view() : text});
  const TypedLines all = trimmed_lines(typed);
  if (all.empty()) return {};
  if (keep_indent) return joined_lines(all);
  if (indent_of(all[0].text) > 0) return std::string(trim(dedented_lines(all)));
  const std::string rest = dedented_lines(all.subspan(1));
  return std::string(all[0].text) +
         (rest.empty()          ? ""
          : all[1].text.empty() ? "\n\n"
                                : "\n") +
         rest;
}

void take_stem_tags(std::span<Item> items) {
  static const RE2 kTagged(R"((?s)(?:\*([^*\n]{1,80}[^*\n.?:])\*\s*\n)"
                           R"(|\**[\[(]\**(\pL[\w .,-]{1,24})\**[\])]\**\s)\s*(\S.*))");
  constexpr std::size_t kFewestTagged = 3;
  const auto tagged = static_cast<std::size_t>(std::ranges::count_if(
      items, [](const Item& item) { return full_match(item.stem.value, kTagged); }));
  if (tagged < kFewestTagged || tagged * 4 < items.size() * 3) return;
  for (Item& item : items) {
    std::string topic;
    std::string tag;
    std::string stem;
    if (!full_match(item.stem.value, kTagged, &topic, &tag, &stem)) continue;
    add_extra(item, "label", topic + tag);
    item.stem.value = std::move(stem);
  }
}

void read_stem(QuizLines head, bool nested, const QuizHabits& habits, TypedQuestion& question) {
  StemReader(habits, question).read(head, nested);
}

}  // namespace qbank::importing
