#include <algorithm>

#include "import/text/labels.h"
#include "import/text/lines.h"
#include "import/text/question_parts.h"
#include "import/text/quiz_words.h"
#include "import/text/stated_keys.h"
#include "markdown/chars.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// A label with nothing after it, or a link to nowhere.
bool is_empty_note(const QuizLine& line) {
  static const RE2 kEmpty(R"((?i)[^\pL\d]*(?:(?:references?|sources?)[*_:]*|\[\w*\]\(\))\s*)");
  return !line.is(QuizLine::Kind::kCode) && full_match(line.text, kEmpty);
}

// "i, iii" becomes "A, C".
std::string with_letters_for_numerals(std::string_view key) {
  static const RE2 kNumeral(R"((\(?)([ivIV]{1,4})\b(\)?(?:, ?| and )|))");
  std::string lettered;
  std::string before;
  std::string numeral;
  std::string joint = ",";
  for (std::string_view rest = key;
       !joint.empty() && consume_match(&rest, kNumeral, &before, &numeral, &joint) &&
       roman_value(numeral) > 0;
       key = rest) {
    lettered.append(before)
        .append(1, static_cast<char>('A' + roman_value(numeral) - 1))
        .append(joint);
  }
  return lettered.append(key);
}

class NoteReader {
 public:
  NoteReader(const QuizHabits& habits, TypedQuestion& question)
      : habits_(habits), question_(question), item_(question.item), lines_(question.notes) {}

  void read() && {
    is_stated_ = std::ranges::any_of(
        lines_, [](const QuizLine& line) { return line.is(kKey) && !line.content().empty(); });
    bool attached = true;  // To the key, or to the options.
    for (at_ = 0; at_ < lines_.size(); ++at_) {
      const QuizLine& line = lines_[at_];
      attached = line.is(kKey) || (attached && !line.is(kBlank));
      labelled_ = labelled_ || line.is(kFeedback) || line.folded;
      if (line.is(kKey) || line.is(kFeedback)) in_quotation_ = trim(line.text).starts_with('>');
      if (line.is(kKey)) {
        read_key(line);
      } else if (!line.shows() || line.is(kRule)) {
        kept_.push_back({{}, kBlank});
      } else if (!take_detail(line) && (attached || labelled_ || habits_.explains)) {
        keep(line);
      }
    }
    if (!answered_ && marked_options(item_).empty()) read_verdicts();
    append_paragraph(item_.explanation.value, typed_text(kept_, habits_.markup));
  }

 private:
  using enum QuizLine::Kind;

  // "B is correct, because…".
  void read_verdicts() {
    static const RE2 kVerdict(
        R"([\s*>-]*(?:Option )?([A-H](?:(?:, | and )[A-H])*)[*]* (?:\(Correct Answer\)|(?:is|are) (?:the )?correct\b).*)");
    for (const QuizLine& line : kept_) {
      std::string letters;
      if (!full_match(line.text, kVerdict, &letters)) continue;
      for (const std::size_t index : resolve(letters).options) item_.options[index].correct = true;
    }
  }

  void keep(QuizLine line) {
    const bool is_quoted = !line.is(kCode) && trim(line.text).starts_with('>');
    if (line.is(kFeedback)) {
      kept_.push_back({{}, kBlank});
      line = unlabelled(std::move(line), item_);
    } else if (is_quoted && in_quotation_) {
      line.text = trim(trim(line.text).substr(1));
    }
    kept_.push_back(std::move(line));
  }

  // A reference, a hint or a field.
  bool take_detail(const QuizLine& line) {
    if (line.is(kCode)) return false;
    if (std::optional<Reference> reference = reference_on(line.text)) {
      understand(item_, line.text.substr(0, line.text.find("http")));
      item_.references.push_back(std::move(*reference));
      return true;
    }
    if (is_empty_note(line)) {
      understand(item_, line.text);
      return true;
    }
    const bool is_field = habits_.fields.contains(line.name) ||
                          (line.is(kField) && habits_.markup != Markup::kMarkdown);
    if (!is_field || line.name.empty()) return false;
    const std::string text = without_emphasis(line.text);
    const std::size_t colon = std::min(text.find(':'), text.find("："));
    understand(item_, line.name);
    add_extra(item_, line.name,
              text.substr(colon + (text[colon] == ':' ? 1 : std::string_view("：").size())));
    return true;
  }

  StatedKey resolve(std::string key) const {
    if (const std::string_view named = key_in_sentence(key); !named.empty())
      key = std::string(named);
    static const RE2 kSentence(R"((.*) (?:is|are) (?:all |both |the )?correct(?: answers?)?\.?)");
    if (std::string letters; full_match(key, kSentence, &letters) && is_just_letters(letters) &&
                             options_named(key, item_).empty())
      key = letters;
    std::u32string positions;
    for (char32_t digit = habits_.first_position;
         digit != 0 && positions.size() < item_.options.size(); ++digit)
      positions += digit;
    const bool counts = !positions.empty() && !key.empty() && is_ascii_digit(key[0]);
    StatedKey stated = read_stated_key(key, item_, counts ? positions : question_.letters);
    static const RE2 kHidden(R"([`|]+([A-H][A-H, ]*)[`|]+)");
    if (std::string bare; stated.options.empty() && full_match(key, kHidden, &bare)) {
      return read_stated_key(bare, item_, question_.letters);
    }
    // A style sheet may show numbered options with letters.
    if (!stated.options.empty() || !question_.letters.starts_with(U'1')) return stated;
    return read_stated_key(with_letters_for_numerals(key), item_,
                           alphabet_for({}, item_.options.size()));
  }

  void read_key(const QuizLine& line) {
    const std::string key = bare_key(content_text(line));
    if (key.empty()) {
      understand(item_, line.text);
      labelled_ = true;
      if (!is_stated_ && !answered_) read_keys_below();
      return;
    }
    const StatedKey stated = resolve(key);
    const bool is_terse = is_just_letters(key);
    if (answered_ && (!is_terse || !stated.reason.empty())) return keep(line);
    understand(item_, line.label());
    // Under ticks, "Answer:" may head an explanation, which starts with any one of them.
    const std::vector<std::size_t> marked = marked_options(item_);
    if (!is_terse && !marked.empty() && std::ranges::includes(marked, stated.options) &&
        marked != stated.options) {
      labelled_ = true;
      return keep(unlabelled(line, item_));
    }
    // Scrapers repeat only the first letter of several.
    if (answered_ && marked.size() > 1 && stated.options == std::vector{marked[0]} &&
        contains(item_.stem.value, "(Choose ")) {
      return understand(item_, line.text);
    }
    if (!stated.options.empty()) {
      apply(key, stated);
      if (stated.reason.empty() && marked.empty()) doubt_next_line(stated);
      return;
    }
    answered_ = true;
    add_extra(item_, "answer", key);
    item_.doubts.add(Doubt::kKey, "the answer " + quote(key) + " does not name one of its options");
  }

  // A letter under the key, or an option that is repeated right under it, may be a second one.
  void doubt_next_line(const StatedKey& stated) {
    static const RE2 kJoint(R"(^(?i:and |or |[,&+/])\s*)");
    const std::size_t below = next_shown(lines_, at_ + 1);
    if (below == lines_.size() || lines_[below].is(kCode)) return;
    std::string text = bare_key(lines_[below].text);
    RE2::Replace(&text, kJoint, "");
    if (below > at_ + 1 && !is_just_letters(text)) return;
    const StatedKey next = resolve(text);
    if (next.options.empty() || !next.reason.empty() || next.options == stated.options) return;
    item_.doubts.add(Doubt::kKey, quote(text) + ", under its answer, may be another key");
  }

  // Under a label, each key has a line. Lines that go through the options with reasons name none.
  void read_keys_below() {
    StatedKey all;
    std::string keys;
    std::size_t at = next_shown(lines_, at_ + 1);
    for (; at < lines_.size() && lines_[at].is(kText); at = next_shown(lines_, at + 1)) {
      const std::string key = bare_key(whole_text(lines_[at]));
      const StatedKey stated = resolve(key);
      if (stated.options.empty() || (!keys.empty() && lines_[at - 1].is(kBlank))) break;
      if (!keys.empty() && !(all.reason.empty() && stated.reason.empty())) {
        if (all.reason.empty()) break;
        return;
      }
      all.options.insert(all.options.end(), stated.options.begin(), stated.options.end());
      all.reason = stated.reason;
      all.words = std::max(all.words, stated.words);
      all.partial = all.partial || stated.partial;
      keys += key + '\n';
    }
    const bool is_aside =
        !all.reason.empty() && (!marked_options(item_).empty() || goes_through_options(at));
    if (keys.empty() || is_aside) return;
    std::ranges::sort(all.options);
    apply(std::string(trim(keys)), all);
    at_ = at - 1;
  }

  bool goes_through_options(std::size_t at) const {
    return at < lines_.size() && lines_[at].letter != 0;
  }

  void apply(const std::string& key, const StatedKey& stated) {
    static const RE2 kBracketed(R"(\(([^()]*(?:\([^()]*\)[^()]*)*)\)\.?)");
    answered_ = true;
    apply_stated_key(key, stated.options, item_);
    question_.key_words = stated.words;
    if (stated.words == KeyWords::kClash) doubt_key_words(item_);
    if (stated.partial)
      item_.doubts.add(Doubt::kKey, "the answer " + quote(key) + " names an option that it lacks");
    understand(item_, "\uFE0F");  // Of a pictogram beside the key.
    understand(item_, key.substr(0, key.size() - std::min(key.size(), stated.reason.size())));
    std::string_view reason = stated.reason;
    full_match(stated.reason, kBracketed, &reason);
    const std::string_view labelled = reason;
    if (take_feedback_label(reason))
      understand(item_, labelled.substr(0, labelled.size() - reason.size()));
    if (reason.empty()) return;
    labelled_ = true;
    kept_.push_back({{0, std::string(trim(reason))}});
  }

  const QuizHabits& habits_;
  TypedQuestion& question_;
  Item& item_;
  QuizLines lines_;
  std::size_t at_ = 0;
  std::vector<QuizLine> kept_;  // The explanation.
  bool is_stated_ = false;      // A key has its label on the same line.
  bool in_quotation_ = false;   // The last label stood in one.
  bool answered_ = false;
  bool labelled_ = false;  // What follows is surely the explanation.
};

}  // namespace

std::optional<Reference> reference_on(std::string_view line) {
  static const std::string kOpening =
      R"((?i)\s*(?:(?:[-*+]|\d+\.)\s+)?(?:[*_]*(?:references?|ref|sources?|see|explanation)[*_]*:[*_]*\s*)?)";
  static const RE2 kLink(kOpening + R"(\[([^\[\]]*)\]\(<?(https?://[^\s<>\[\]]+)>?\)\.?\s*)");
  static const RE2 kDefinition(R"(\s*\[([^\[\]]*)\]:\s*(?:\((https?://\S+)\)|(https?://\S+))\s*)");
  static const RE2 kAddress(kOpening + R"(<?(https?://[^\s<>]+)>?\s*)");
  static const RE2 kNoTitle(
      R"((?i)(?:references?|ref|source|link|参考)?\s*(?:here|link)?:?|http.*)");
  if (!contains(line, "http")) return std::nullopt;
  Reference reference;
  std::string bare;
  if (!full_match(line, kLink, &reference.title, &reference.url) &&
      !full_match(line, kDefinition, &reference.title, &reference.url, &bare) &&
      !full_match(line, kAddress, &reference.url)) {
    return std::nullopt;
  }
  if (full_match(reference.title, kNoTitle)) reference.title.clear();
  return Reference{markdown::unescape(reference.title), markdown::unescape(reference.url + bare)};
}

bool opens_notes(const QuizLine& line) {
  using enum QuizLine::Kind;
  if (line.is(kCode)) return false;
  return line.is(kKey) || line.is(kFeedback) || line.is(kField) || line.is(kHint) ||
         line.text.starts_with("Note:") || is_empty_note(line) || reference_on(line.text);
}

std::string first_key(QuizLines lines) {
  const auto key = std::ranges::find_if(lines, [](const QuizLine& line) {
    return line.is(QuizLine::Kind::kKey) && !line.content().empty();
  });
  if (key != lines.end()) return bare_key(content_text(*key));
  const auto label = std::ranges::find(lines, QuizLine::Kind::kKey, &QuizLine::kind);
  const std::size_t below = next_shown(lines, static_cast<std::size_t>(label - lines.begin()) + 1);
  const std::string text = below < lines.size() ? bare_key(lines[below].text) : "";
  return is_just_letters(text) || verdict_of(text) ? text : "";
}

void doubt_key_words(Item& item) {
  item.doubts.add(Doubt::kKey,
                  "the words of its answer are not those of the option with that letter");
}

void read_notes(const QuizHabits& habits, TypedQuestion& question) {
  NoteReader(habits, question).read();
}

}  // namespace qbank::importing
