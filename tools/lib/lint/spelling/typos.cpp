#include "lint/spelling/typos.h"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "lint/spelling/guess.h"
#include "support/ascii.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::lint {
namespace {

// Points of evidence.
constexpr int kLikely = 5;
constexpr int kSure = 6;

constexpr std::string_view kSmallWords =
    "a an the of to and or but for with from by at as is are was were be been has have will would "
    "should can must not in on it its this these which when you your we they he she other more";

struct Typo {
  std::string_view wording;
  std::string meant;
  int evidence = 0;
};

bool starts_with_capital(std::string_view word) { return word[0] >= 'A' && word[0] <= 'Z'; }

bool has_inner_capital(std::string_view word) {
  return std::ranges::any_of(word.substr(1), [](char c) { return c >= 'A' && c <= 'Z'; });
}

Typo judge_doubled(const Suspect& suspect) {
  const std::string first = suspect.text.substr(0, suspect.text.find(' '));
  const std::string word = ascii_lower(first);
  if (suspect.stands_alone) return {};
  if (is_listed(word, kSmallWords)) {
    return {"doubled", first, word == "a" && suspect.among_jargon ? 0 : kSure};
  }
  // Some are good English, and others are what a program prints.
  if (word.size() < 5 || first != word || suspect.among_jargon ||
      frequency_of(word) > Frequency::kCommon || is_listed(word, "really false hello undefined")) {
    return {};
  }
  return {"doubled", first, kLikely};
}

Typo judge_unspaced(const Suspect& suspect) {
  const std::size_t after = suspect.text.find_first_of(".?!,") + 1;
  const std::string left = suspect.text.substr(0, after);
  const std::string right = suspect.text.substr(after);
  if (suspect.stands_alone || left.size() < 3) return {};
  Typo typo{"unspaced", left + ' ' + right};
  if (left.back() == ',') {
    if (suspect.among_jargon || right.size() < 2) return {};
    typo.evidence = is_listed(right, kSmallWords) ? kSure : kLikely;
  } else if (starts_with_capital(right)) {
    // Any other word may be a member, as in "context.Background".
    const bool opens = is_listed(right,
                                 "A An The This That These Those There It They You Your We He She "
                                 "Which What Who Why How If In As But So However Therefore Thus");
    const bool may_be_code = suspect.among_jargon || starts_with_capital(left);
    typo.evidence = opens || left.back() == '?' ? kSure : may_be_code ? 0 : kLikely;
  }
  return typo;
}

class TypoJudge {
 public:
  TypoJudge(const std::vector<Record>& records, const Rule& rule)
      : own_words_(rule.texts("allow")), bank_(records, own_words_) {}

  Typo judge(const Suspect& suspect) {
    if (suspect.is_deliberate) return {};
    if (suspect.kind != Suspect::Kind::kWord) {
      if (is_one_of(suspect.text, own_words_)) return {};
      return suspect.kind == Suspect::Kind::kDoubled ? judge_doubled(suspect)
                                                     : judge_unspaced(suspect);
    }
    const BankTerm& term = *bank_.term(hash_of_letters(suspect.text));
    Typo typo = judge_letter_case(suspect, term);
    return typo.evidence > 0 || term.is_own ? typo : judge_letters(suspect, term);
  }

 private:
  // "Github" in a bank that writes "GitHub". In small letters it may be a command or an address.
  static Typo judge_letter_case(const Suspect& suspect, const BankTerm& term) {
    const BankTerm::Form& usual = term.usual_form();
    const auto own = std::ranges::find(term.forms, suspect.text, &BankTerm::Form::text);
    if (own == term.forms.end() || own->is_own || !starts_with_capital(suspect.text) ||
        !starts_with_capital(usual.text) || !has_inner_capital(usual.text)) {
      return {};
    }
    if (!term.is_own && usual.questions < 3 * own->questions) return {};
    return {"name", std::string(usual.text), term.is_own || usual.questions >= 5 ? kSure : kLikely};
  }

  Typo judge_letters(const Suspect& suspect, const BankTerm& term) {
    const auto [at, is_new] = guesses_.try_emplace(&term);
    if (is_new) at->second = guess_meant(ascii_lower(suspect.text), bank_);
    const Guess& guess = at->second;
    if (guess.meant.empty()) return {};
    const bool is_name = has_inner_capital(guess.meant);
    // Short ones, such as SaaS and PaaS, differ by a letter on purpose.
    if (has_inner_capital(suspect.text) && (!is_name || suspect.text.size() < 7)) return {};

    Typo typo{contains(guess.meant, " ") ? "joined" : "", guess.meant, guess.evidence};
    if (guess.is_known) typo.evidence = kSure + (suspect.text.size() > 3 ? 3 : 0);
    if (suspect.among_jargon) typo.evidence -= 2;
    if (starts_with_capital(suspect.text)) {
      // It may be somebody's name.
      const bool is_ordinary = suspect.starts_sentence && !suspect.stands_alone;
      typo.evidence -= is_ordinary ? 1 : suspect.text.size() > 6 ? 2 : 3;
      if (!starts_with_capital(typo.meant)) typo.meant[0] = static_cast<char>(typo.meant[0] - 32);
    }
    // A slip is seldom made twice, though it may be copied.
    if (!guess.is_known) {
      if (term.questions > 1 || suspect.count > 1) --typo.evidence;
      if (term.questions > 5 && !guess.is_dominant) return {};
      if (term.questions > 2 && !guess.is_dominant) typo.evidence -= 2;
    }
    return typo;
  }

  const std::vector<std::string>& own_words_;
  BankWords bank_;
  std::unordered_map<const BankTerm*, Guess> guesses_;
};

Site site_of(const Suspect& suspect, const Record& record) {
  if (!suspect.is_in_option()) return {field_path(suspect.field, 1)};
  return {suspect.field.field == QuestionField::kOptionText ? "text" : "rationale",
          std::string(split(record.option_ids, ' ').at(suspect.field.item)), suspect.option_trace};
}

}  // namespace

std::vector<RecordFinding> find_typos(const std::vector<Record>& records, const RuleSet& rules) {
  const Rule& rule = rules.get(kSpelling);
  std::vector<RecordFinding> found;
  std::optional<TypoJudge> judge;
  for (std::size_t i = 0; i < records.size(); ++i) {
    const Record& record = records[i];
    if (!record.selected) continue;
    for (const Suspect& suspect : record.words.suspects) {
      if (!judge) judge.emplace(records, rule);
      const Typo typo = judge->judge(suspect);
      if (typo.evidence < kLikely) continue;
      Finding finding =
          rule.finding({record.stem.path, suspect.begin, suspect.end},
                       {{"word", quote(suspect.text)}, {"meant", quote(typo.meant)}}, typo.wording);
      if (typo.evidence < kSure) finding.severity = Severity::kNote;
      finding.suggestion = Suggestion{suspect.text, typo.meant};
      finding.sites = {site_of(suspect, record)};
      finding.option = finding.sites[0].option;
      found.push_back({i, std::move(finding)});
    }
  }
  return found;
}

}  // namespace qbank::lint
