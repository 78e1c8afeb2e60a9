#include "analysis/blind/reply.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <set>
#include <vector>

#include "analysis/blind/prompt.h"
#include "support/ascii.h"
#include "support/encoding.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::analysis {
namespace {

void cut_through_last(std::string_view& text, const RE2& end) {
  for (std::string_view rest = text; next_match(&rest, end);) text = rest;
}

// Without emphasis, code marks, TeX's wrappers and the double quotes of JSON.
std::string without_markup(std::string_view marked) {
  static const RE2 kBox(R"(\\boxed\{)");
  static const RE2 kMarks(R"(\*\*|__|```\w*|[`$"“”{}]|\\(?:text\w*|math\w+|[()\[\]]))");
  static const RE2 kEmphasis(R"(\*([^*\s][^*\n]*)\*|\b_([^_\s][^_\n]*)_\b)");
  static const RE2 kTag(R"((?i)<answer>)");
  static const RE2 kEndTag(R"((?i)</answer>)");
  std::string text(marked);
  RE2::GlobalReplace(&text, kBox, "\nfinal answer: ");
  RE2::GlobalReplace(&text, kTag, "\nfinal answer: ");
  RE2::GlobalReplace(&text, kEndTag, "\n");
  RE2::GlobalReplace(&text, kMarks, "");
  RE2::GlobalReplace(&text, kEmphasis, R"(\1\2)");
  return text;
}

// Letters at the start of a text, and how they stand there.
struct Naming {
  enum class Kind : std::uint8_t {
    kNone,      // The letter is a word, as in "A firewall".
    kDoubtful,  // "A or B", "A is wrong", or a letter with another option's text.
    kBare,
    kAffirmed,  // "B is correct".
    kQuoted,    // With the option's own text.
    kRemarked,  // With other words: "B, because", "B. It is".
  };
  Kind kind = Kind::kNone;
  OptionMask options = 0;
};

class ReplyReader {
 public:
  explicit ReplyReader(const Question& question) : multiple_(question.multiple) {
    for (const Option& option : question.options) {
      const std::string text = ascii_lower(without_markup(option.text.value));
      std::string_view first = trim(text);
      first = trim(first.substr(0, first.find('\n')));
      if (first.ends_with('.')) first.remove_suffix(1);
      texts_.emplace_back(first);
    }
  }

  OptionMask read(std::string_view reply) const {
    const std::string text = without_markup(reply);
    const std::optional<OptionMask> bare = bare_letters(trim(text));
    const OptionMask chosen = bare ? *bare : read_sentences(text);
    if ((chosen >> texts_.size()) != 0) return 0;
    if (!std::has_single_bit(chosen)) return multiple_ ? chosen : 0;
    const auto option = static_cast<std::size_t>(std::countr_zero(chosen));
    return multiple_ && mentions_another(text, option) ? 0 : chosen;
  }

 private:
  using Kind = Naming::Kind;

  static OptionMask bit_of_letter(char letter) {
    return option_bit(static_cast<std::size_t>((letter | ' ') - 'a'));
  }

  // "b", "(B)", "A, C", "AC", or a letter on each line.
  std::optional<OptionMask> bare_letters(std::string_view text) const {
    static const RE2 kList(
        R"([(\[']*[A-Za-z](?:[.)\]']*(?:[\s,;&+]+(?:and\s+)?)[(\[']*[A-Za-z])*[.)\]'。]*)");
    static const RE2 kRun(R"(([A-Z]+|[a-z]+)\.?)");
    std::string letters;
    if (full_match(text, kList)) {
      letters = replace_all(text, "and", "");
      std::erase_if(letters, [](char c) { return !is_ascii_letter(c); });
    } else if (!full_match(text, kRun, &letters)) {
      return std::nullopt;
    } else if (is_one_of(ascii_lower(letters), texts_) ||
               (letters[0] >= 'a' && !std::ranges::is_sorted(letters))) {
      return 0;  // It is a word.
    }
    OptionMask options = 0;
    for (const char letter : letters) options |= bit_of_letter(letter);
    return static_cast<std::size_t>(std::popcount(options)) == letters.size() ? options : 0;
  }

  // How much of `rest` is the option's text; 0 when it does not start with that.
  std::size_t quoted_length(std::string_view rest, std::size_t option) const {
    if (option >= texts_.size()) return 0;
    const std::string& text = texts_[option];
    if (ascii_lower(rest.substr(0, text.size())) != text) return 0;
    const char next = rest.size() > text.size() ? rest[text.size()] : ' ';
    return is_ascii_letter(next) || is_ascii_digit(next) ? 0 : text.size();
  }

  // Steps past the option's own text, if that follows its letter. False if another's does.
  bool pass_text(std::string_view& rest, std::size_t option, bool& is_quoted) const {
    static const RE2 kBeforeText(R"([.:]? *(?:[-–—] +)?)");
    std::string_view text = rest;
    consume_match(&text, kBeforeText);
    // In "A firewall is", the letter is a word even if option A is "firewall".
    const bool is_spaced = rest.size() == text.size() + 1 && rest[0] == ' ';
    if (text.starts_with('(') && quoted_length(text, option) == 0) text.remove_prefix(1);
    const std::size_t own = quoted_length(text, option);
    for (std::size_t other = 0; !is_spaced && other < texts_.size(); ++other) {
      if (quoted_length(text, other) > own) return false;
    }
    static const RE2 kEnd(R"([.)\s]*)");
    is_quoted = own > 0 && (!is_spaced || full_match(text.substr(own), kEnd));
    if (is_quoted) rest = text.substr(own);
    return true;
  }

  static Kind kind_by_sequel(std::string_view rest, bool is_quoted, bool is_closed) {
    static const RE2 kEnd(R"([\s.!。)\]']*)");
    static const RE2 kDoubt(
        R"(^[.)]?\s*[?/]|(?i:\b(?:or|maybe|perhaps|possibly|also|and)\b[ ,]*(?:options? )?)\(?[A-Z]\b|)"
        R"((?:^|\s)\(?[A-Z][.)](?:\s+\S)|^\W*(?i:or\b|(?:\w+ )?(?:is|are)(?: not|n't)|no\b|)"
        R"((?:(?:\w+ )?(?:is|are) )?(?:an? )?(?:wrong|incorrect|false)\b|not\b)|)"
        R"((?i:not sure|unsure|don't know|a guess|\b(?:wait|actually),))");
    static const RE2 kAffirms(
        R"((?i)^\)? (?:is|are) (?:correct|right|the (?:correct|right|best) )"
        R"((?:answer|option|choice)s?|the answers?)(?:\s*$|[.:!]|,? (?:because|since|as)\b))");
    // "E. coli" and "A-level" are no options.
    static const RE2 kRemark(R"(^(?:[.:] +[^a-z\s]|,? (?:because|since|as|which)\b| +[-–—(]))");
    if (full_match(rest, kEnd)) return is_quoted ? Kind::kQuoted : Kind::kBare;
    if (partial_match(rest, kDoubt)) return Kind::kDoubtful;
    if (partial_match(rest, kAffirms)) return Kind::kAffirmed;
    return is_quoted || is_closed || partial_match(rest, kRemark) ? Kind::kRemarked : Kind::kNone;
  }

  Naming naming_at(std::string_view rest) const {
    static const RE2 kLetter(R"((?i:(?:option|choice|letter)s? )?[(\[']*([A-Z])\b([)\]]?)'?)");
    static const RE2 kSeparator(R"([.)]?(?:[,;]? (?:and|&) |[,;] ?))");
    Naming naming;
    bool is_quoted = false;
    std::string_view letter;
    std::string_view bracket;
    for (std::string_view next = rest; consume_match(&next, kLetter, &letter, &bracket);) {
      if ((naming.options & bit_of_letter(letter[0])) != 0) return {Kind::kDoubtful};
      naming.options |= bit_of_letter(letter[0]);
      rest = next;
      if (!pass_text(rest, static_cast<std::size_t>(letter[0] - 'A'), is_quoted))
        return {Kind::kDoubtful};
      next = rest;
      if (!consume_match(&next, kSeparator)) break;
    }
    if (naming.options == 0) return naming;
    constexpr std::size_t kLongestSequel = 400;
    naming.kind = kind_by_sequel(rest.substr(0, kLongestSequel), is_quoted, !bracket.empty());
    return naming;
  }

  // What each "the answer is" is followed by; 0 where that is in doubt. A final answer outweighs
  // all before it.
  std::set<OptionMask> stated_in(std::string_view text, bool& is_final) const {
    static const RE2 kStatement(
        R"((?i)([^.!?\n]*?)\b(?:(final )?answers?|(?:correct|right|best) (?:option|choice|letter)s?))"
        R"((?: to (?:this|the) question)?(?: (?:is|are|would be)\b ?:?| ?[:：=]|\n)\s*|)"
        R"(([^.!?\n]*?)\bI(?: would|'d| will|'ll)? (?:choose|pick|select|go with):? )");
    // A denial reaches only to the end of its clause.
    static const RE2 kCondition(
        R"((?i)(?:n't|\b(?:not|never|cannot|wrong|incorrect|tempting|another))\b[^,;]*$|)"
        R"(\b(?:if|whether|unless|maybe|perhaps)\b)");
    static const RE2 kSmallLetter(R"(\(?([a-z])\)?\.?\s*)");
    constexpr std::size_t kMostStatements = 100;  // More come from a model that is stuck.
    std::set<OptionMask> stated;
    std::string_view before;
    std::string_view before_verb;
    std::string_view last;
    for (std::size_t count = 0; next_match(&text, kStatement, &before, &last, &before_verb);) {
      if (++count > kMostStatements) return {0};
      const std::string_view line = text.substr(0, text.find('\n'));
      Naming naming = naming_at(without_bullet(line));
      if (std::string_view letter; full_match(line, kSmallLetter, &letter))
        naming = {Kind::kBare, bit_of_letter(letter[0])};
      if (naming.kind == Kind::kNone) continue;
      if (multiple_ && std::has_single_bit(naming.options))
        naming.options |= listed_below(text.substr(line.size()));
      if (!last.empty()) stated.clear();
      is_final = is_final || !last.empty();
      const bool is_sure = naming.kind != Kind::kDoubtful && !partial_match(before, kCondition) &&
                           !partial_match(before_verb, kCondition);
      stated.insert(is_sure ? naming.options : 0);
    }
    return stated;
  }

  static std::string_view without_bullet(std::string_view line) {
    static const RE2 kBullet(R"(\s*(?:[-*•>]|#+|\d+[.)])\s+)");
    consume_match(&line, kBullet);
    return trim(line);
  }

  // The options on the lines that follow the end of a line, as far as each has only that.
  OptionMask listed_below(std::string_view text) const {
    OptionMask options = 0;
    for (std::size_t lines = 0; lines < 2 * kMaxOptions && !text.empty(); ++lines) {
      const std::string_view line = text.substr(1, text.find('\n', 1) - 1);
      text.remove_prefix(line.size() + 1);
      if (trim(line).empty()) continue;
      const Naming naming = naming_at(without_bullet(line));
      if (naming.kind == Kind::kNone) break;
      // It may be going on to the wrong ones.
      if (naming.kind != Kind::kBare && naming.kind != Kind::kQuoted) return ~OptionMask{0};
      options |= naming.options;
    }
    return options;
  }

  OptionMask read_sentences(std::string_view text) const {
    bool is_final = false;
    std::set<OptionMask> stated = stated_in(text, is_final);
    std::vector<Naming> lines;
    for (const std::string_view line : split(text, '\n')) {
      if (!trim(line).empty()) lines.push_back(naming_at(without_bullet(line)));
    }
    if (!is_final) stated.merge(stated_by_lines(lines));
    if (stated.empty()) return quoted_in(lines);
    return stated.size() == 1 ? *stated.begin() : 0;
  }

  std::set<OptionMask> stated_by_lines(const std::vector<Naming>& lines) const {
    const auto count = [&](Kind kind) { return std::ranges::count(lines, kind, &Naming::kind); };
    const bool is_alone = count(Kind::kNone) + 1 == std::ssize(lines);
    if (multiple_ && !is_alone) {
      // Any other line may be one of a list.
      const bool opens_with_all = !lines.empty() && lines[0].kind == Kind::kBare &&
                                  count(Kind::kBare) == 1 && !std::has_single_bit(lines[0].options);
      return opens_with_all ? std::set{lines[0].options} : std::set<OptionMask>();
    }
    std::set<OptionMask> stated;
    for (const Naming& line : lines) {
      // After an introduction, option A may start a review of them all that was cut short.
      const bool is_copied =
          line.kind == Kind::kQuoted && (line.options != option_bit(0) || &line == &lines.back());
      const bool opens = &line == lines.data() && line.kind != Kind::kNone;
      if (line.kind == Kind::kBare || line.kind == Kind::kAffirmed ||
          (is_alone && (opens || is_copied))) {
        stated.insert(line.kind == Kind::kDoubtful ? 0 : line.options);
      }
    }
    return stated;
  }

  // Where several may be chosen, "A. It filters, and so does C" is more than A.
  bool mentions_another(std::string text, std::size_t option) const {
    static const RE2 kCapital(R"(\b([A-Z])\b)");
    if (const std::size_t own = ascii_lower(text).find(texts_[option]); own != std::string::npos)
      text.erase(own, texts_[option].size());
    std::string_view rest = text;
    for (std::string_view letter; next_match(&rest, kCapital, &letter);) {
      const auto other = static_cast<std::size_t>(letter[0] - 'A');
      if (other != option && other < texts_.size()) return true;
    }
    return false;
  }

  // For a reply that only copies options out. One that copies them all is going through them.
  OptionMask quoted_in(const std::vector<Naming>& lines) const {
    OptionMask options = 0;
    std::size_t others = 0;
    for (const Naming& line : lines) {
      if (line.kind == Kind::kQuoted || line.kind == Kind::kBare) {
        options |= line.options;
      } else {
        ++others;
      }
    }
    const bool is_all = static_cast<std::size_t>(std::popcount(options)) == texts_.size();
    return is_all || others > 0 ? 0 : options;
  }

  bool multiple_;
  std::vector<std::string> texts_;  // The first line of each option, in lower case.
};

}  // namespace

std::string reply_in(std::string output, const Question& question) {
  static const RE2 kTerminalCode(
      R"(\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])|)"
      R"([\x{2800}-\x{28FF}]|.?\x08)");
  // llama-cli cuts the echo of a long prompt short.
  static const RE2 kEchoEnd(R"(\.\.\. \(truncated\)\n)");
  static const RE2 kThoughtEnd(
      R"((?i)</(?:think|thinking|thought|reasoning)>|\[/think\]|\[end thinking\]|)"
      R"(\.\.\.done thinking\.|<\|channel\|>final<\|message\|>)");
  static const RE2 kThoughtStart(
      R"((?im)<(?:think|thinking|thought|reasoning)>|\[think\]|\[start thinking\]|)"
      R"(^thinking\.\.\.$|<\|channel\|>analysis)");
  static const RE2 kFurniture(
      R"((?m)\[end of text\]|<\|\w+\|>|^(?:\[ Prompt: .*\]|Exiting\.\.\.|> EOF by user|)"
      R"(assistant|model)$)");
  std::string text = with_lf(decode_text(std::move(output)).text);
  RE2::GlobalReplace(&text, kTerminalCode, "");
  std::string_view reply = text;
  // The question itself may speak of <think>.
  const std::string prompt = prompt_of(question);
  if (const std::size_t echo = reply.find(trim(prompt)); echo != std::string_view::npos)
    reply.remove_prefix(echo + trim(prompt).size());
  cut_through_last(reply, kThoughtEnd);
  if (partial_match(reply, kThoughtStart)) return {};
  cut_through_last(reply, kEchoEnd);
  const std::string_view instruction = instruction_of(question);
  if (const std::size_t echo = reply.rfind(instruction); echo != std::string_view::npos)
    reply.remove_prefix(echo + instruction.size());
  std::string said(reply);
  RE2::GlobalReplace(&said, kFurniture, "");
  return std::string(trim(said));
}

OptionMask options_chosen_by(std::string_view reply, const Question& question) {
  return ReplyReader(question).read(reply);
}

}  // namespace qbank::analysis
