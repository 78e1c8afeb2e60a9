
#include <algorithm>
#include <array>
#include <map>

#include "lint/writing/checks.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/word_list.h"
#include "support/wording.h"
#include "support/words.h"

namespace qbank::lint {
namespace {

// How an option starts. A kind without a name is not compared with the others.
struct Opening {
  std::string_view kind;
  std::string_view first_words;
};

constexpr std::string_view kNoun = "a noun";
constexpr std::string_view kVerb = "a verb";
constexpr std::string_view kIngForm = "an -ing form";
constexpr auto kOpenings = std::to_array<Opening>({
    {"", "all none both neither either nothing yes no not never always"},
    {"a sentence", "it they he she you we there"},
    {"a clause", "because so since if when"},
    {"a 'to' phrase", "to"},
    {"a phrase of place, time or means",
     "in on at by during with from for under through after before"},
    {kVerb,
     "be get go have make take keep do put give find eat buy see tell ask stay leave become let"
     " know feel say come bring is are enable disable configure create add remove delete install"
     " deploy assign apply reduce replace verify subtract multiply divide connect provide"},
});
constexpr std::string_view kAfterVerb = "a an the their his her them it your him up out more";

struct OptionForm {
  const Option* option = nullptr;
  std::string_view kind = {};
  std::string first = {};
  std::string last = {};
  std::size_t words = 0;
  bool has_article = false;
  bool is_plural = false;
};

OptionForm form_of(const Option& option) {
  OptionForm form{&option};
  const std::vector<std::string_view> words = words_of(option.text.value);
  form.words = words.size();
  if (words.empty() || !is_ascii_letter(option.text.value[0]) || option.pin) return form;
  form.first = ascii_lower(words[0]);
  form.last = ascii_lower(words.back());
  static const RE2 kCommandOrPath(R"( -|/\w+/|\w\.\w| /)");
  if (partial_match(option.text.value, kCommandOrPath)) return form;
  const bool is_keyword = words[0].size() > 1 && words[0].back() <= 'Z';
  for (const Opening& opening : kOpenings) {
    // A word alone or in capitals may be a keyword or a name, as in "for", "GET /" and "Go".
    if (is_listed(form.first, opening.first_words)) {
      form.kind = !is_keyword && words.size() > 1 && option.text.value[words[0].size()] == ' '
                      ? opening.kind
                      : "";
      return form;
    }
  }
  constexpr std::size_t kShortestGerund = 6;
  const std::string& last = form.last;
  form.has_article = words.size() > 1 && (form.first == "a" || form.first == "an") &&
                     option.text.value[words[0].size()] == ' ';
  form.is_plural = !form.has_article && last.size() > 3 && last.ends_with('s') &&
                   !contains("sui", last.substr(last.size() - 2, 1));
  form.kind = words.size() > 1 && is_listed(words[1], kAfterVerb) &&
                      option.text.value[words[0].size()] == ' '
                  ? kVerb
                  : kNoun;
  if ((form.first.size() >= kShortestGerund && form.first.ends_with("ing")) ||
      is_listed(form.first, "being doing going using")) {
    // Before a single noun it mostly names a kind of thing, as in "bowling alley".
    form.kind = words.size() == 2 && form.kind == kNoun && !form.is_plural ? "" : kIngForm;
  }
  return form;
}

// Whether the word takes "an". Nothing where spelling does not tell, as for FPGA and unit.
std::optional<bool> takes_an(const OptionForm& form) {
  static const RE2 kUnclear("^(?:[A-Z][A-Z0-9]|.\\b|(?i:h|u[bnrst]|eu|ew|on[ec]|x))");
  if (form.first.empty() || partial_match(form.option->text.value, kUnclear)) return std::nullopt;
  return contains("aeiou", form.first.substr(0, 1));
}

// The word before the place where an option completes the stem.
std::string_view lead_in_word(std::string_view stem) {
  const std::size_t blank = stem.find("___");
  stem = stem.substr(0, blank);
  const std::size_t end = stem.find_last_not_of(blank == std::string_view::npos ? " :" : " ");
  stem = stem.substr(0, end + 1);
  if (stem.ends_with("...")) stem = trim(stem.substr(0, stem.size() - 3));
  // Elsewhere a capital is a name, as in "vitamin A".
  if (stem == "A" || stem == "An") return stem == "A" ? "a" : "an";
  return stem.substr(stem.find_last_of(" \n") + 1);
}

// Reports the first distractor that fails to follow the stem where the key does not.
template <typename Misfits>
bool report_misfit(const Inspection& inspection, const std::vector<OptionForm>& forms,
                   std::string_view word, Misfits misfits) {
  const auto misfit = std::find_if(forms.begin(), forms.end(), misfits);
  if (misfit == forms.end() || std::all_of(forms.begin(), forms.end(), misfits)) return false;
  const Option& option = *misfit->option;
  inspection.report(option.text, {{"option", quote(option.text.value)}, {"word", quote(word)}})
      .option = option.id;
  return true;
}

bool check_agreement(const Inspection& inspection, const std::vector<OptionForm>& forms) {
  const std::string_view word = lead_in_word(inspection.question.stem.value);
  if (word == "a" || word == "an") {
    return report_misfit(inspection, forms, word, [&](const OptionForm& form) {
      return form.has_article || takes_an(form) == (word == "a") ||
             (form.is_plural && form.words == 1);
    });
  }
  const bool has_plural = std::any_of(forms.begin(), forms.end(),
                                      [](const OptionForm& form) { return form.is_plural; });
  // "Which is a fuel?" rules out a plural, where the key is none.
  static const RE2 kAsksForOne(
      R"((?i)\b(?:which|what|who)(?: \w+| of (?:these|the following))? (is an?|has)\b[^.?]*\??$)");
  const auto is_plural_noun = [](const OptionForm& f) {
    return f.is_plural && f.kind == kNoun && f.words <= 2 && f.option->text.value[0] >= 'a';
  };
  std::string verb;
  if (std::any_of(forms.begin(), forms.end(), is_plural_noun) &&
      std::none_of(forms.begin(), forms.end(),
                   [](const auto& f) { return f.is_plural && f.option->correct; }) &&
      partial_match(inspection.question.stem.value, kAsksForOne, &verb)) {
    return report_misfit(inspection, forms, verb, is_plural_noun);
  }
  return word == "are" && has_plural &&
         report_misfit(inspection, forms, word,
                       [](const OptionForm& form) { return form.has_article; });
}

// "Phishing" and "Deploy section" are nouns too, and a noun may start a sentence. Names and terms
// mostly have a capital, so only without one does a guess at the first word count.
bool is_told_surely(const OptionForm& a, const OptionForm& b) {
  const auto is_guessed = [](const OptionForm& form) {
    return (form.kind == kNoun || form.kind == kVerb || form.kind == kIngForm) &&
           form.option->text.value[0] < 'a';
  };
  const auto is_clause_and_word = [](const OptionForm& one, const OptionForm& other) {
    return (one.kind == "a clause" || one.kind == "a sentence") && other.words == 1;
  };
  // "When it rains", "To keep dry" and "In a storm" answer the same question.
  const auto is_adverbial = [](const OptionForm& form) {
    return form.kind == "a clause" || contains(form.kind, "phrase");
  };
  if (is_adverbial(a) && is_adverbial(b)) return false;
  // Many a term starts like a verb, as "deploy section" and "tracing and logging" do.
  const auto is_term = [](const OptionForm& one, const OptionForm& other) {
    if (other.kind != kNoun) return false;
    if (one.kind == kVerb) return one.words == 2 && one.last == other.last;
    return one.kind == kIngForm && (one.words == 1 || !one.option->correct);
  };
  if (is_term(a, b) || is_term(b, a)) return false;
  return (!is_guessed(a) && !is_guessed(b)) || is_clause_and_word(a, b) || is_clause_and_word(b, a);
}

void check_parallel_forms(const Inspection& inspection, std::vector<OptionForm> forms) {
  std::erase_if(forms, [](const OptionForm& form) { return form.kind.empty(); });
  const auto count = [&](auto test) { return std::count_if(forms.begin(), forms.end(), test); };
  // Only common verbs are known, so among many verbs, or with one after "to", an unknown first word
  // is likely one too.
  const auto verbs =
      static_cast<std::size_t>(count([](const OptionForm& f) { return f.kind == kVerb; }));
  if (verbs * 2 >= forms.size() ||
      (verbs > 0 && lead_in_word(inspection.question.stem.value) == "to")) {
    std::erase_if(forms, [](const OptionForm& f) {
      return f.kind == kNoun && f.words > 1 && !f.has_article;
    });
  }
  // "The heart" goes with "a lung" as well as with "blood".
  std::erase_if(forms, [](const OptionForm& form) { return form.first == "the"; });
  std::map<std::string_view, std::size_t> counts;
  for (OptionForm& form : forms) {
    if (form.has_article) form.kind = "a noun with 'a'";
    ++counts[form.kind];
  }
  if (counts.size() < 2 || forms.size() < 3) return;
  const auto [odd, usual] = std::minmax_element(
      forms.begin(), forms.end(),
      [&](const OptionForm& a, const OptionForm& b) { return counts[a.kind] < counts[b.kind]; });
  const auto other =
      usual->kind != odd->kind
          ? usual
          : std::find_if(forms.begin(), forms.end(),
                         [kind = odd->kind](const auto& f) { return f.kind != kind; });
  if (!is_told_surely(*odd, *other)) return;
  inspection
      .report(odd->option->text,
              {{"option", quote(odd->option->text.value)},
               {"kind", std::string(odd->kind)},
               {"other", quote(other->option->text.value)},
               {"other_kind", std::string(other->kind)}},
              "not-parallel")
      .option = odd->option->id;
}

}  // namespace

void check_grammar_cue(const Inspection& inspection) {
  // Long options vary in how they start without looking odd.
  constexpr std::size_t kMostSpacesInShortOption = 4;
  const std::vector<Option>& options = inspection.question.options;
  if (options.size() > kMaxOptions) return;
  const auto short_ones = std::count_if(options.begin(), options.end(), [](const Option& option) {
    const std::string& text = option.text.value;
    return static_cast<std::size_t>(std::count(text.begin(), text.end(), ' ')) <=
           kMostSpacesInShortOption;
  });
  const bool are_short = static_cast<std::size_t>(short_ones) * 2 > options.size();
  const std::string_view word = lead_in_word(inspection.question.stem.value);
  if (!are_short && word != "a" && word != "an") return;
  std::vector<OptionForm> forms;
  forms.reserve(options.size());
  for (const Option& option : options) forms.push_back(form_of(option));
  if (!check_agreement(inspection, forms) && are_short) {
    check_parallel_forms(inspection, std::move(forms));
  }
}

}  // namespace qbank::lint
