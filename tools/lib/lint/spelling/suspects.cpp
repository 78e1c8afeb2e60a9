#include "lint/spelling/suspects.h"

#include <algorithm>
#include <array>
#include <span>

#include "bank/question_file.h"
#include "lint/scanner.h"
#include "lint/spelling/word_lists.h"
#include "support/ascii.h"
#include "support/scalar.h"
#include "support/wording.h"
#include "support/words.h"

namespace qbank::lint {
namespace {

// These keep the time linear in a question of any size.
constexpr std::size_t kMostSuspects = 200;
constexpr std::size_t kLongestWord = 32;

constexpr std::size_t kFewWords = 3;

bool is_small(char c) { return c >= 'a' && c <= 'z'; }
bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_stop(char c) { return c == '.' || c == ',' || c == '?'; }
bool is_gap(char c) { return c == ' ' || c == '\n' || c == '\t'; }

// Without the brackets, quotes, emphasis and stops around it, and without "'s".
std::string_view without_marks(std::string_view chunk) {
  static constexpr std::array<std::string_view, 4> kQuotes{"“", "”", "‘", "’"};
  const auto is_quote = [](std::string_view part) { return is_one_of(part, kQuotes); };
  const std::size_t quote_size = kQuotes[0].size();
  while (!chunk.empty() && !is_ascii_letter(chunk[0])) {
    if (contains("(\"'*[", chunk.substr(0, 1))) {
      chunk.remove_prefix(1);
    } else if (is_quote(chunk.substr(0, quote_size))) {
      chunk.remove_prefix(quote_size);
    } else {
      return chunk;
    }
  }
  while (!chunk.empty() && !is_ascii_letter(chunk.back())) {
    if (contains(".,?:;!)\"'*]", chunk.substr(chunk.size() - 1))) {
      chunk.remove_suffix(1);
    } else if (chunk.size() > quote_size && is_quote(chunk.substr(chunk.size() - quote_size))) {
      chunk.remove_suffix(quote_size);
    } else {
      return chunk;
    }
  }
  if (chunk.ends_with("'s")) chunk.remove_suffix(2);
  if (chunk.ends_with("’s")) chunk.remove_suffix(quote_size + 1);
  return chunk;
}

// Counts words in small letters, since names say nothing of the language.
struct LanguageTally {
  std::size_t words = 0;
  std::size_t common = 0;
  std::size_t unlisted = 0;

  // A typo or two must not make a short text foreign.
  bool is_foreign() const {
    return (unlisted > 2 && unlisted * 3 > words) || (words > common + 2 && common * 2 < words);
  }

  // So that the rest of the question need not be read.
  bool is_surely_foreign() const { return unlisted >= 12 && unlisted * 3 > words; }
};

// Reads one text, in which code is masked, and appends to a WordUse.
class ProseReader {
 public:
  ProseReader(std::string_view prose, WordUse& use, std::vector<Span>& spans)
      : prose_(prose), use_(use), spans_(spans), first_(spans.size()) {}

  LanguageTally read() {
    for (std::size_t at = 0; at < prose_.size(); ++at) {
      if (is_gap(prose_[at])) continue;
      ++chunks_;
      const LetterRun letters = letters_at(prose_, at);
      std::size_t end = letters.span.end;
      if (end == prose_.size() || is_gap(prose_[end])) {
        add_word(letters, false);
      } else if (end > at && is_stop(prose_[end]) &&
                 (end + 1 == prose_.size() || is_gap(prose_[end + 1]))) {
        add_word(letters, false);
        ++end;
      } else {
        while (end < prose_.size() && !is_gap(prose_[end])) ++end;
        add_chunk(Span{at, end}.in(prose_));
      }
      at = end;
    }
    for (Suspect& suspect : std::span(use_.suspects).subspan(first_)) {
      suspect.stands_alone = chunks_ <= kFewWords;
      suspect.among_jargon |= has_code_;
    }
    return tally_;
  }

 private:
  // What lies between two spaces, when that is more than letters.
  void add_chunk(std::string_view chunk) {
    const std::string_view core = without_marks(chunk);
    const Span span = span_of(core, prose_);
    LetterRun letters = letters_at(prose_, span.begin);
    const std::size_t after = letters.span.end;
    if (!core.empty() && after == span.end) {
      const auto is_quote = [](char c) { return c == '"' || c == '\'' || c < 0; };
      // An apostrophe may stand for a letter, as in "talkin'".
      const bool is_open =
          core.ends_with("in") || (core.data() != chunk.data() && is_quote(prose_[span.begin - 1]));
      add_word(letters, is_open && after < prose_.size() && is_quote(prose_[after]));
    } else if (after > span.begin &&
               std::ranges::all_of(core, [](char c) { return is_ascii_letter(c) || c == '-'; })) {
      for (; letters.span.begin < span.end; letters = letters_at(prose_, letters.span.end + 1)) {
        if (letters.span.size() > 0) add_word(letters, true);
        previous_.hash = 0;
      }
    } else if (after > span.begin && contains(".?!,", prose_.substr(after, 1))) {
      const LetterRun next = letters_at(prose_, after + 1);
      if (next.span.end == span.end && is_word(letters) && is_word(next)) {
        add_suspect(span, Suspect::Kind::kUnspaced);
      }
    } else if (chunk.find_first_of("{}=") != std::string_view::npos || chunk.ends_with(");")) {
      has_code_ = true;
    } else if (core.size() > 4 && !is_ascii(core) && !contains(core, "’")) {
      ++tally_.words;
      ++tally_.unlisted;
    }
  }

  bool is_word(const LetterRun& letters) const {
    return letters.span.size() > 0 && !letters.has_inner_capital &&
           english_.frequency(letters.span.in(prose_), letters.hash) <= Frequency::kUsual;
  }

  void add_word(const LetterRun& letters, bool is_set_off) {
    const std::string_view word = letters.span.in(prose_);
    if (letters.has_inner_capital) {
      // Neither an acronym nor an identifier such as toString.
      if (is_capital(word[0]) && std::ranges::any_of(word, is_small)) {
        add_suspect(letters.span, Suspect::Kind::kWord);
      }
      return;
    }
    const Frequency frequency = english_.frequency(word, letters.hash);
    const std::size_t counts = is_small(word[0]) && word.size() > 1 ? 1 : 0;
    tally_.words += counts;
    tally_.common += frequency <= Frequency::kCommon ? counts : 0;
    if (frequency == Frequency::kUnlisted) {
      tally_.unlisted += counts;
      add_unlisted(letters.span, is_set_off);
    } else {
      use_.listed.push_back(short_hash(letters.hash));
      if (letters.hash == previous_.hash && !is_set_off) add_if_doubled(letters.span);
    }
    previous_ = letters;
  }

  void add_if_doubled(Span second) {
    const Span first = previous_.span;
    if (first.end + 1 != second.begin || prose_[first.end] != ' ') return;
    if (is_capital(prose_[second.begin])) return;
    if (first.size() == 1 && is_capital(prose_[first.begin])) return;
    add_suspect({first.begin, second.end}, Suspect::Kind::kDoubled);
  }

  void add_unlisted(Span span, bool is_set_off) {
    const bool follows_another = spans_.size() > first_ && spans_.back() == previous_.span &&
                                 previous_.span.end + 1 == span.begin;
    if (follows_another) use_.suspects.back().among_jargon = true;
    if (add_suspect(span, Suspect::Kind::kWord)) {
      use_.suspects.back().among_jargon = is_set_off || follows_another;
    }
  }

  bool add_suspect(Span span, Suspect::Kind kind) {
    if (span.size() > kLongestWord || spans_.size() == kMostSuspects) return false;
    const std::size_t last = prose_.substr(0, span.begin).find_last_not_of(" *");
    const bool starts =
        last == std::string_view::npos || contains(".?!:\n", prose_.substr(last, 1));
    use_.suspects.push_back({std::string(span.in(prose_)), kind, starts});
    spans_.push_back(span);
    return true;
  }

  const EnglishWords& english_ = EnglishWords::get();
  std::string_view prose_;
  WordUse& use_;
  std::vector<Span>& spans_;  // Of each suspect, in its text.
  std::size_t first_;
  LanguageTally tally_;
  LetterRun previous_;
  std::size_t chunks_ = 0;
  bool has_code_ = false;
};

// Without branches, so that the compiler tests many bytes at once.
bool may_have_markup(std::string_view text) {
  const auto flag = [](bool is) { return static_cast<std::uint8_t>(is); };
  std::uint8_t found = 0;
  for (const char c : text) {
    found |= static_cast<std::uint8_t>(flag(c == '`') | flag(c == '$') | flag(c == '<') |
                                       flag(c == ']') | flag(c == '\\') | flag(c == '~'));
  }
  return found != 0 || contains(text, "\n    ");
}

void append_masked(std::string_view text, std::string_view prose, std::string& code) {
  for (std::size_t at = prose.find(markdown::kProseMask); at < prose.size();) {
    const std::size_t end =
        std::min(prose.find_first_not_of(markdown::kProseMask, at), text.size());
    code.append(text.substr(at, end - at)).push_back(' ');
    at = prose.find(markdown::kProseMask, end);
  }
}

bool has_whole_word(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at < text.size(); at = text.find(word, at + 1)) {
    if (!is_inside_word(text, at) && !is_inside_word(text, at + word.size())) return true;
  }
  return false;
}

bool speaks_of_spelling(std::span<const std::uint32_t> words) {
  static const std::vector<std::uint32_t> signs = [] {
    std::vector<std::uint32_t> hashes;
    for (const std::string_view word :
         split("spell spells spelled spelt spelling spellings misspelled misspelt misspelling "
               "misspellings typo typos",
               ' ')) {
      hashes.push_back(short_hash(hash_of_letters(word)));
    }
    return hashes;
  }();
  return std::ranges::any_of(
      signs, [&](std::uint32_t sign) { return std::ranges::count(words, sign) > 0; });
}

// As "Mitosis" and "Mitosys" do, the options offer a choice between forms of one word.
bool has_like_option(const Question& question, const Suspect& suspect) {
  if (suspect.field.field != QuestionField::kOptionText || !suspect.stands_alone ||
      question.options.size() > kMaxOptions) {
    return false;
  }
  std::vector<std::string> others;
  for (const Option& option : question.options) {
    if (!contains(option.text.value, suspect.text)) others.push_back(option.text.value);
  }
  return closest(question.options[suspect.field.item].text.value, others).has_value();
}

// A word is nearly always written as it reads, and a search is far quicker than mapping the text.
Span find_word_in_source(std::string_view source, const yaml::Node& node, std::string_view value,
                         Span part) {
  const std::string_view word = part.in(value);
  const std::string_view written = node.span.in(source);
  const std::size_t at = written.find(word);
  if (at == std::string_view::npos || value.find(word) != part.begin) {
    return find_in_source(source, node.span, node.style, value, part);
  }
  return span_of(written.substr(at, word.size()), source);
}

// Returns false for a text that is not written in the question.
bool place(Suspect& suspect, const Text& text, Span span, const bank::LoadedQuestion& loaded,
           const Source& source) {
  const yaml::Node* node = loaded.map.value(suspect.field);
  if (node == nullptr) return false;
  const Span written = find_word_in_source(source.text(), *node, text.value, span);
  suspect.begin = source.position(written.begin);
  suspect.end = source.position(written.end);
  if (suspect.is_in_option()) {
    suspect.option_trace.add(loaded.question.options[suspect.field.item].text.value);
  }
  return true;
}

// All that the texts of a question hold, before any of it is placed.
struct Sightings {
  WordUse use;
  std::vector<Span> spans;         // For each suspect.
  std::vector<const Text*> texts;  // The same.
  std::string code;
  LanguageTally tally;
  bool is_about_spelling = false;

  void read(const Question& question, FieldRef ref, const Text& text) {
    const std::string masked = may_have_markup(text.value) ? prose_of(question, text) : "";
    append_masked(text.value, masked, code);
    const LanguageTally own = ProseReader(masked.empty() ? text.value : masked, use, spans).read();
    tally = {tally.words + own.words, tally.common + own.common, tally.unlisted + own.unlisted};
    if (ref.field == QuestionField::kStem) is_about_spelling = speaks_of_spelling(use.listed);
    if (own.is_foreign()) {
      use.suspects.resize(texts.size());
      spans.resize(texts.size());
    }
    for (; texts.size() < spans.size(); texts.push_back(&text)) {
      use.suspects[texts.size()].field = ref;
    }
  }
};

}  // namespace

WordUse word_use_of(const bank::LoadedQuestion& loaded, const Source& source) {
  constexpr std::size_t kUsualWords = 512;
  const Question& question = loaded.question;
  Sightings seen;
  seen.use.listed.reserve(kUsualWords);
  for_each_text(question, [&](FieldRef ref, const Text& text) {
    using enum QuestionField;
    if (text.empty() || seen.tally.is_surely_foreign()) return;
    if (ref.field == kExhibitText) seen.code.append(text.value).push_back(' ');
    if (is_prose(ref.field) || ref.field == kTitle || ref.field == kExhibitAlt) {
      seen.read(question, ref, text);
    }
  });
  if (seen.is_about_spelling || seen.tally.is_foreign() || seen.tally.common == 0) return {};

  // A copy takes only as much room as it needs.
  WordUse use{{}, seen.use.listed};
  for (std::size_t i = 0; i < seen.spans.size(); ++i) {
    Suspect& suspect = seen.use.suspects[i];
    const auto earlier = std::ranges::find(use.suspects, suspect.text, &Suspect::text);
    if (earlier != use.suspects.end()) {
      ++earlier->count;
    } else if (place(suspect, *seen.texts[i], seen.spans[i], loaded, source)) {
      suspect.is_deliberate =
          has_whole_word(seen.code, suspect.text) || has_like_option(question, suspect);
      use.suspects.push_back(std::move(suspect));
    }
  }
  return use;
}

}  // namespace qbank::lint
