#include "lint/keys/verdicts.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

#include "lint/echoes.h"
#include "lint/keys/feedback.h"
#include "support/ascii.h"

namespace qbank::lint {
namespace {

constexpr std::string_view kOptionNouns = "option options answer answers choice choices";
constexpr std::string_view kChoiceNouns =
    "option options answer answers choice choices fit solution approach one";
constexpr std::string_view kAdjectives = "correct incorrect wrong right best";
constexpr std::string_view kReasons = "because as since";
constexpr std::string_view kDashes = "- – — → >";
// More labels or fillers in a row than any sentence has.
constexpr std::size_t kLongestRun = 24;

// Reads the verdicts around each word such as "correct".
class VerdictReader {
 public:
  VerdictReader(const Question& question, std::string_view text, const Option* owner)
      : question_(question), source_(text), text_(question, text), owner_(owner) {}

  std::vector<Verdict> read() && {
    if (owner_ == nullptr) read_opening();
    for (std::size_t at = 0; at < text_.size(); ++at) {
      const bool is_adjective = text_.is(at, kAdjectives);
      if (is_adjective || (text_.is(at, "answer answers") && !text_.is(at - 1, kAdjectives))) {
        read_subject(at, is_adjective);
        read_object(at, is_adjective);
      }
      is_first_sentence_ &= !text_.starts_sentence(at + 1);
    }
    for (Verdict& verdict : verdicts_) verdict.owner = owner_;
    return std::move(verdicts_);
  }

 private:
  // Whether nothing that follows takes back or narrows what ends before `at`.
  bool is_final(std::size_t at) const {
    if (text_.is(at, ",")) return text_.is(at + 1, kReasons) || text_.is(at + 1, "which it");
    if (text_.is(at, "for in")) return text_.is(at + 1, "this");
    return at >= text_.size() || text_.is(at, ". ! : ; ) ( – — here") || text_.is(at, kReasons) ||
           (text_.is(at, "-") && !text_[at].is_glued) || starts_block(at);
  }

  // "Ans. (b)", and "False." under a question of true or false.
  void read_opening() {
    Verdict verdict{0, true, true};
    if (text_.is(0, "ans") && text_.is(1, ". : -")) {
      const std::size_t at = text_.is(2, ": - is") ? 3 : 2;
      if (!add_words_from(at, 0, verdict)) add_labels_from(at, 0, false, verdict);
    } else if (text_.is(0, "true false") && text_.is(1, ". ! ,") && text_.words_from(0).end == 1) {
      add_words_from(0, 0, verdict);
    }
  }

  // A line that is no mere continuation of the last.
  bool starts_block(std::size_t at) const {
    if (at == 0 || !text_[at].starts_line) return at == 0;
    const Span gap{text_[at - 1].span.end, text_[at].span.begin};
    return !text_[at].is_word || !text_[at - 1].is_word || gap.size() > 1;
  }

  // Steps back over the bullet, label and article that may stand before an option's words.
  std::size_t before_lead(std::size_t at) const {
    if (!text_[at].starts_line && text_.is(at - 1, "a an the to")) --at;
    if (!text_[at].starts_line && text_.is(at - 1, ". )") && text_[at - 2].text.size() == 1 &&
        text_[at - 2].is_word) {
      at -= 2;
    }
    return !text_[at].starts_line && text_.is(at - 1, "- (") ? at - 1 : at;
  }

  bool starts_clause(std::size_t at) const {
    constexpr std::string_view kLinks = "so thus therefore hence why says statement statements";
    at = before_lead(at);
    return starts_block(at) || text_.starts_sentence(at) || text_.is(at - 1, ": ; – —") ||
           text_.is(at - 1, kLinks) ||
           (text_.is(at - 1, ",") &&
            (text_.is(at - 2, kLinks) || text_.is(at - 2, "provided given case scenario")));
  }

  // Adds a verdict for each label from `begin` to `end`.
  bool add_labels(std::size_t begin, std::size_t end, bool is_announced, Verdict verdict) {
    const std::size_t earlier = verdicts_.size();
    for (std::size_t at = begin; at < end; ++at) {
      verdict.options = text_.label_at(at, is_announced);
      if (verdict.options != 0) verdicts_.push_back(verdict);
    }
    return verdicts_.size() > earlier;
  }

  bool is_in_label_list(std::size_t at) const {
    return text_.label_at(at, true) != 0 || text_.is(at, ", and & ( )");
  }

  // "Options A and C", before `end`.
  bool add_labels_before(std::size_t end, std::size_t last, bool is_tag, Verdict verdict) {
    std::size_t begin = end;
    while (end - begin < kLongestRun && is_in_label_list(begin - 1) &&
           (begin == end || !starts_block(begin))) {
      --begin;
    }
    const bool is_announced = begin < end && text_.is(begin - 1, kOptionNouns);
    const std::size_t first = is_announced ? begin - 1 : begin;
    const bool is_subject =
        is_announced ? !text_.is(first - 1, "while although though if whether unless of in as to")
                     : starts_clause(first);
    if (begin == end || (is_tag ? !starts_block(before_lead(first)) : !is_subject)) return false;
    // A lone number in a sentence is seldom a label.
    if (!is_announced && !is_tag && is_ascii_digit(text_[begin].text[0])) return false;
    verdict.span = text_.span(first, last);
    return add_labels(begin, end, is_announced, verdict);
  }

  // Whether a rationale's opening words, up to `end`, say its option over again.
  bool rewords_owner(std::size_t end) const {
    if (owner_ == nullptr || !is_first_sentence_ || end == 0) return false;
    const Roots subject = roots_of(text_.span(0, end).in(source_));
    const auto shared = [&](const Option& option) {
      return count_shared(subject, roots_of(option.text.value));
    };
    const std::size_t own = shared(*owner_);
    const std::size_t shorter = std::min(subject.size(), roots_of(owner_->text.value).size());
    return own >= 3 && own * 3 >= shorter * 2 && own * 3 >= subject.size() &&
           std::ranges::all_of(question_.options,
                               [&](const Option& other) { return shared(other) <= own; });
  }

  // "The second option", before `end`.
  bool add_ordinal_before(std::size_t end, std::size_t last, Verdict verdict) {
    constexpr std::array<std::string_view, 5> kOrdinals{"first", "second", "third", "fourth",
                                                        "fifth"};
    if (!text_.is(end - 1, "option")) return false;
    const auto place = static_cast<std::size_t>(std::ranges::find(kOrdinals, text_[end - 2].text) -
                                                kOrdinals.begin());
    if (place >= std::min(kOrdinals.size(), question_.options.size()) || !starts_clause(end - 2)) {
      return false;
    }
    verdict.options = option_bit(place);
    verdict.span = text_.span(end - 2, last);
    verdicts_.push_back(verdict);
    return true;
  }

  // "Iron, tin and zinc", before `end`.
  bool add_list_before(std::size_t end, std::size_t last, Verdict verdict) {
    const std::size_t earlier = verdicts_.size();
    while (const Naming words = text_.words_before(end)) {
      verdict.options = words.options;
      verdict.span = text_.span(words.begin, last);
      verdicts_.push_back(verdict);
      if (starts_clause(words.begin)) return true;
      if (!text_.is(words.begin - 1, ", and") || verdicts_.size() - earlier > kLongestRun) break;
      end = words.begin - (text_.is(words.begin - 2, ",") ? 2 : 1);
    }
    verdicts_.resize(earlier);
    return false;
  }

  // `is_tag` is for a verdict with no verb, as in "Iron: incorrect".
  void add_subject(std::size_t end, std::size_t last, bool is_tag, Verdict verdict) {
    Naming words = text_.words_before(end);
    if (!words && text_.is(end - 1, ".")) words = text_.words_before(end - 1);
    if (words && (is_tag ? starts_block(before_lead(words.begin)) : starts_clause(words.begin))) {
      verdict.options = words.options;
      verdict.span = text_.span(words.begin, last);
      verdicts_.push_back(verdict);
      return;
    }
    if (add_labels_before(end, last, is_tag, verdict) || is_tag) return;
    if (add_ordinal_before(end, last, verdict)) return;
    // With one key, options that are right together are parts of it.
    if (text_.is(end, "are") && (!verdict.is_right || question_.multiple) &&
        add_list_before(end, last, verdict)) {
      return;
    }
    if (rewords_owner(end)) {
      verdict.options = option_bit(static_cast<std::size_t>(owner_ - question_.options.data()));
      verdict.span = text_.span(end, last);
      verdicts_.push_back(verdict);
    }
  }

  // "X is not the best choice", "X -> Correct".
  void read_subject(std::size_t at, bool is_adjective) {
    const bool has_noun = is_adjective && text_.is(at + 1, kChoiceNouns);
    if (text_.is(at, "right best") && !has_noun) return;
    const std::size_t last = at + (has_noun ? 2 : 1);
    Verdict verdict{0, !text_.is(at, "incorrect wrong"), text_.is(last - 1, "answer answers")};
    std::size_t end = at;
    while (at - end < kLongestRun &&
           text_.is(end - 1, "the most only also both all therefore thus indeed not t")) {
      if (text_.is(--end, "not t")) verdict.is_right = !verdict.is_right;
    }
    if (text_.is(end - 1, "is are isn aren")) {
      // "X is the best choice for archives" may describe a distractor.
      if (is_final(last) || (text_.is(at, "incorrect wrong") && !verdict.is_right) ||
          (text_.is(last, "to") && text_.is(last + 1, "meet"))) {
        add_subject(end - 1, last, false, verdict);
      }
      return;
    }
    if (!is_adjective || !is_final(last) || text_[end].starts_line) return;
    const std::size_t words = end;
    while (words - end < 3 && (text_.is(end - 1, ": . ) (") || text_.is(end - 1, kDashes))) --end;
    if (end == words) return;
    // The option's own last sign may be among those.
    const bool ends_in_bracket = text_.is(end, ")") && text_.words_before(end + 1);
    add_subject(ends_in_bracket ? end + 1 : end, last, true, verdict);
  }

  Naming words_past_article(std::size_t at) const {
    const Naming words = text_.words_from(at);
    return !words && text_.is(at, "a an the to") ? text_.words_from(at + 1) : words;
  }

  // The words of an option from `at` on, or of several in a list.
  bool add_words_from(std::size_t at, std::size_t first, Verdict verdict) {
    const std::size_t earlier = verdicts_.size();
    while (const Naming words = words_past_article(at)) {
      verdict.options = words.options;
      verdict.span = text_.span(first, words.end);
      verdicts_.push_back(verdict);
      at = words.end;
      if (is_final(at)) return true;
      if (!question_.multiple || !text_.is(at, ", and")) break;
      at += text_.is(at + 1, "and") ? 2U : 1U;
    }
    verdicts_.resize(earlier);
    return false;
  }

  // "Option no. (2)", "A and C", from `at` on.
  bool add_labels_from(std::size_t at, std::size_t first, bool is_announced, Verdict verdict) {
    if (text_.is(at, kOptionNouns)) {
      is_announced = true;
      at += text_.is(at + 1, "no") && text_.is(at + 2, ".") ? 3U : 1U;
    }
    std::size_t end = at;
    for (std::size_t next = at; next - at < kLongestRun && is_in_label_list(next); ++next) {
      if (next > at && starts_block(next)) break;
      if (text_.label_at(next, true) != 0 && is_final(next + 1)) end = next + 1;
      if (end == next + 1 && !text_.is(end, ")")) break;
    }
    if (end == at) return false;
    // Words outlast a shuffle, so they count for more than the label before them.
    if (text_.is(end, ". ) : -") && add_words_from(end + 1, first, verdict)) return true;
    verdict.span = text_.span(first, end + (text_.is(end, ")") ? 1 : 0));
    return add_labels(at, end, is_announced, verdict);
  }

  // Where X starts in "The correct answer is X" or "Answer: X".
  std::optional<std::size_t> object_after(std::size_t last, bool is_heading) const {
    if (text_.is(last, "here")) ++last;
    if (text_.is(last, "in for to") && text_.is(last + 1, "this")) last += 3;
    const bool has_verb = text_.is(last, "is are");
    const std::size_t next = last + (has_verb ? 1 : 0);
    if (text_.is(next, ":") || (text_.is(next, kDashes) && !text_[next + 1].is_glued)) {
      if (has_verb || is_heading) return next + 1;
    }
    return has_verb ? std::optional(next) : std::nullopt;
  }

  void read_object(std::size_t at, bool is_adjective) {
    const bool has_noun = is_adjective && (text_.is(at + 1, kChoiceNouns) ||
                                           (text_.is(at, "correct") && text_.is(at + 2, "is")));
    if (text_.is(at, "right best") && !has_noun) return;
    const std::size_t last = at + (has_noun ? 2 : 1);
    const bool is_heading = starts_block(before_lead(at)) || text_.starts_sentence(at);
    if (!is_heading && !text_.is(at - 1, "the so but hence")) return;
    const std::optional<std::size_t> object = object_after(last, is_heading);
    if (!object) return;
    Verdict verdict{0, !text_.is(at, "incorrect wrong"), text_.is(last - 1, "answer answers")};
    // "The wrong answer is" may well introduce the key of "Which is wrong?".
    verdict.names_answer &= verdict.is_right;
    if (!add_words_from(*object, at, verdict) && (!has_noun || text_.is(at + 1, kOptionNouns)) &&
        !add_labels_from(*object, at, text_.is(at + 1, "option options"), verdict)) {
      add_label_in_brackets(*object, at, verdict);
    }
  }

  // "Answer: in other words (option B)".
  void add_label_in_brackets(std::size_t begin, std::size_t first, Verdict verdict) {
    for (std::size_t at = begin + 1; at - begin < kLongestRun; ++at) {
      if (text_[at].starts_line || text_.starts_sentence(at) || text_.is(at, "not")) return;
      if (text_.is(at, "(") && text_.is(at + 1, "option") && text_.is(at + 3, ")")) {
        verdict.span = text_.span(first, at + 4);
        add_labels(at + 2, at + 3, true, verdict);
        return;
      }
    }
  }

  const Question& question_;
  std::string_view source_;
  Feedback text_;
  const Option* owner_;
  bool is_first_sentence_ = true;
  std::vector<Verdict> verdicts_;
};

// Four letters as one number, in lower case.
std::uint32_t four_letters(const char* letters) {
  std::uint32_t number = 0;
  std::memcpy(&number, letters, sizeof number);
  return number | 0x20202020U;
}

}  // namespace

bool may_hold_verdict(std::string_view text) {
  if (text.starts_with("Ans") || text.starts_with("True") || text.starts_with("False")) return true;
  // Without a branch, so that the compiler can test many places at once.
  unsigned found = 0;
  for (std::size_t at = 0; at + 4 <= text.size(); ++at) {
    const std::uint32_t here = four_letters(text.data() + at);
    const auto has = [here](const char* part) { return here == four_letters(part) ? 1U : 0U; };
    found |= has("rrec") | has("nswe") | has("best") | has("righ") | has("wron");
  }
  return found != 0;
}

std::vector<Verdict> find_verdicts(const Question& question, std::string_view text,
                                   const Option* owner) {
  return VerdictReader(question, text, owner).read();
}

}  // namespace qbank::lint
