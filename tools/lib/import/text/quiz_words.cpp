#include "import/text/quiz_words.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "import/text/stated_keys.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::importing {
namespace {

constexpr const char* kQuestionWords =
    "(?:(?:new|practice|review) )?question(?: "
    "text)?|ques|qn?|mcq|pregunta|frage|questão|pergunta|domanda"
    "|quesito|vraag|pytanie|otázka|întrebarea|soru|soal|pertanyaan|câu(?: hỏi)?|вопрос|питання"
    "|ερώτηση|問題|質問|问题|题目|題目|문제|שאלה|(?:ال)?سؤال|प्रश्न";

constexpr const char* kAnswerWords =
    R"((?:the )?(?:(?:correct|corrected|revised|right|suggested|best|final) )?(?:answers?(?: key|\(s\))?|ans|anw?s?er))"
    R"(|(?:view|show|reveal) answer|answer (?:&|and|with) explanation)"
    R"(|(?:the )?(?:correct|right) (?:options?|choices?|response))"
    R"(|(?:la )?respuestas?(?: correctas?)?|(?:la )?(?:bonnes? )?réponses?(?: correctes?)?)"
    R"(|(?:richtige |korrekte )?antwort(?:en)?|respostas?(?: corretas?| certa)?|alternativa correta)"
    R"(|gabarito|rispost[ae](?: corrett[ae]| esatt[ae])?|(?:juiste? )?antwoord)"
    R"(|(?:poprawna |prawidłowa )?odpowiedź|(?:doğru )?cevap|(?:kunci )?jawaban(?: benar)?)"
    R"(|đáp án(?: đúng)?|(?:правильны[йе] |верный )?ответы?|(?:правильна )?відповідь)"
    R"(|(?:正确|正確|参考|參考|标准)?答案|正解|答え|정답|الإجابة(?: الصحيحة)?|תשובה(?: נכונה)?|उत्तर)";

constexpr const char* kFeedbackWords =
    "(?:(?:detailed|short|brief|overall|general|answer) )?(?:explanations?|feedback)(?:/reference)?"
    "|explain|why|rationale|reason(?:ing)?|justification|solution|explicaci[oó]n|justificación|"
    "explications?"
    "|erklärung|begründung|explicação|justificativa|spiegazione|uitleg|wyjaśnienie|açıklama"
    "|pembahasan|penjelasan|giải thích|lời giải"
    "|объяснение|пояснение|пояснення|(?:答案|详细)?解[释析]|解説|해설";

// What may stand between a label and its colon, and the colon.
constexpr const char* kLabelEnd = R"([*_]{0,3}[\s\x{A0}]*(?:[:：】]|[*_\s]*$))";

// Text from a web page may have no-break spaces between its words.
bool is_worded_as(std::string_view line, const RE2& words) {
  return full_match(replace_all(line, "\u00A0", " "), words);
}

}  // namespace

std::optional<std::size_t> take_question_label(std::string_view& text) {
  // "Q1 revenue fell" has none.
  static const RE2 kNumbered(
      std::string("(?i:") + kQuestionWords +
      R"()[\s\x{A0}]?(?:[.#:-]|#:|(?i:no|n°|nº|number)[.:]?)?[\s\x{A0}]?(?:\d+\.)*?(\d{1,6})(?:\.?[a-z])?)"
      R"((?: ?(?:of|/) ?\d+)?(?: Topic \d+| \([^()]{1,24}\))?[*_]{0,3})"
      R"((?:[\s\x{A0}]*(?:\\?[.)]-?(?:[\s\x{A0}]|$)|[:：、．]|[-–—]\s|<br ?/?>|$)))");
  static const RE2 kTight(std::string("(?i:") + kQuestionWords +
                          R"()\.? ?(\d{1,6})(?:[.)]|\*\*\s*|\s+)((?:Wh|How |[*\p{Lu}]).*))");
  static const RE2 kBare(std::string("(?i:") + kQuestionWords + R"()(?:\. |)" + kLabelEnd +
                         ")|Questions: ");
  std::size_t ordinal = 0;
  std::string_view rest;
  if (consume_match(&text, kNumbered, &ordinal)) return ordinal;
  if (full_match(text, kTight, &ordinal, &rest)) {
    text = rest;
    return ordinal;
  }
  return consume_match(&text, kBare) ? std::optional<std::size_t>(0) : std::nullopt;
}

bool take_key_label(std::string_view& text) {
  static const RE2 kPlain(std::string("(?i)[【\\[(]?(?:") + kAnswerWords +
                          ")(?: is| are)?(?: ?(?:=>?|->|→)|\\)| ?[-–]\\s|" + kLabelEnd +
                          ")-?|Ans\\. ");
  static const RE2 kLoose(
      std::string(R"((?i)[\[(]?(?:)") + kAnswerWords +
      R"(|correct|key|solution|lösung|chọn(?: đáp án)?)[*_]{0,2}( is| are| es| est| ist| é)?[\s\x{A0}:.=–—→-]+)");
  static const RE2 kLetterFirst(
      R"([*_\s]*(?:(?i:option) )?(?:\(?[A-H][*_]*(?:[.):,]| [-–—(])|\(?[a-h1-9]\)).*|[*_\s]*\d[*_.\s]*|[*_\s]*\d\. .*)"
      R"(|'(?:True|False)'\.\s*)");
  static const RE2 kLetterAndWord(R"([*_\s]*[A-H][*_]* (?:because|since) .*)");
  if (consume_match(&text, kPlain)) return true;
  std::string_view rest = text;
  if (!consume_match(&rest, kLoose)) return false;
  if (!is_just_letters(trim(replace_all(rest, "*", ""))) && !full_match(rest, kLetterFirst) &&
      !full_match(rest, kLetterAndWord)) {
    return false;
  }
  text = rest;
  return true;
}

std::string_view key_in_sentence(std::string_view text) {
  static const RE2 kSentence(R"((?i)\s*options? \[(\w(?:, ?\w)*)\] (?:is|are) correct\.?\s*)");
  std::string_view key;
  return full_match(text, kSentence, &key) ? key : std::string_view();
}

std::optional<std::size_t> take_numbered_key_label(std::string_view& text) {
  static const RE2 kLabel(R"((?i:answer|ans|solution) #?(\d{1,4})[*_]{0,2}:)");
  std::size_t ordinal = 0;
  return consume_match(&text, kLabel, &ordinal) ? std::optional(ordinal) : std::nullopt;
}

bool take_feedback_label(std::string_view& text) {
  static const RE2 kLabel(std::string("(?i)【?(?:") + kFeedbackWords + ')' + kLabelEnd +
                          R"(|gfeed\.|[~@] |-?explanation [-–—] )");
  return consume_match(&text, kLabel);
}

bool is_title_of_notes(std::string_view title) {
  static const RE2 kTitle(
      R"((?i)[^\pL]*(?:why\b.*\b(?:others?|wrong|(?:in)?correct)|notes?|references?|sources?|output)"
      R"(|(?:wrong|incorrect|other) (?:options|answers)|key (?:takeaways?|points?)|exam tip)[^\pL]*)");
  return is_worded_as(title, kTitle);
}

bool take_hint_label(std::string_view& text) {
  static const RE2 kLabel(std::string("(?i)(?:show )?(?:hints?|pista|indice|dica|подсказка|提示)") +
                          kLabelEnd);
  return consume_match(&text, kLabel);
}

bool is_field_name(std::string_view name) {
  static const RE2 kName(
      "pts|dif|ref|obj|top|nat|sta|loc|msc|points?|marks?|topic(?: #)?|difficulty(?: "
      "level)?|level|status"
      "|references?|sources?|page|chapter|category|(?:sub-?)?domain|subtopic|(?:exam "
      ")?objective|tags|type|title|(?:\\w+ )?id");
  return full_match(name, kName);
}

bool is_title_of_answers(std::string_view line) {
  static const RE2 kTitle(
      R"((?i)[^\pL]*(?:(?:[\pL\d:–-]+ ){0,4}(?:answers|answer (?:keys?|sheet|section)|solutions)|keys?|respuestas)"
      R"(|soluciones|réponses|corrigé|correction|lösungen|antworten|gabarito|respostas|risposte)"
      R"(|soluzioni|odpowiedzi|(?:bảng )?đáp án|kunci jawaban|ответы|(?:参考|參考)?答案))"
      R"((?: (?:and|&|with|to|for|y|et|e|[-–—]|correct\w*|corretas) .{0,60}| \(.*\))?[^\pL\d]*)");
  return is_worded_as(line, kTitle);
}

bool is_title_of_options(std::string_view line) {
  static const RE2 kTitle(
      R"((?i)[\s#*_-]*(?:(?:answer |question \d+ )?(?:options|choices)|(?:question )?answers|select one(?: or more)?|opciones)"
      R"(|alternativas|选项)[\s*_:：]*)");
  return is_worded_as(line, kTitle);
}

bool is_title_of_type(std::string_view line) {
  static const RE2 kTitle(
      R"((?i)\s*(?:multiple (?:choice|response)|true/false|short answer|essay|completion|matching)"
      R"(|(?:\pL+ ){0,2}mcqs?:?)\s*)");
  return is_worded_as(line, kTitle);
}

bool is_title_of_chapter(std::string_view line) {
  if (is_title_of_type(line)) return true;
  static const RE2 kTitle(
      R"([\s*]*(?:(?i:chapter|unit|section|part|week|lesson|module|topic|domain|cap[íi]tulo|tema)"
      R"(|unidade?|parte|chapitre|partie|kapitel|teil|phần|chương|bài|bab|глава|раздел|тема|часть))"
      R"( (?:\d+|[IVX]+|[A-H]|One|Two|Three)\b|[一二三四五六七八九十]+、|第.{1,3}[章节節]).*)");
  return is_worded_as(line, kTitle);
}

bool is_stock_title(std::string_view title) {
  static const RE2 kTitle(
      R"((?i)[^\pL]*(?:(?:table of )?contents|index|instructions|quiz|exam .* question \d+ discussion)"
      R"(|short answer|essay|completion|matching|(?:multiple.choice|true.{1,4}false)"
      R"(|mcqs?|practice)?(?: ?questions(?: (?:and|&) answers)?)?)(?: \(.*\))?[^\pL]*)");
  return is_worded_as(title, kTitle);
}

bool is_site_furniture(std::string_view line) {
  static const RE2 kLine(
      R"((?i)\s*(?:page \d+ (?:of|/) \d+|(?:!\[[^\]]*\]\(\S+\))?(?:flag question|question text|not yet answered)+)"
      R"(|view on examtopics|(?:top|bottom) of form|attempted ?:|option \[[\d,]*\] (?:is|are) attempted)"
      R"(|question \d+ ?answer|your answer is (?:in|partially )?correct\.)"
      R"(|mark(?:ed| [\d.,]+) out of [\d.,]+|community vote distribution|(?:[A-H]+ \(\d+%\) *)+)\s*)");
  return is_worded_as(line, kLine);
}

std::string_view tick_pattern() {
  return R"((?:(?:<-+|←|[-–—]) ?)?[✓✔✅☑]\x{FE0F}?(?: ?\(?(?i:correct(?: answer)?)\)?)?)"
         R"(|\\?[(\[（](?i:\*|correct[aoe]?|(?:correct |right )?ans(?:wer)?|corret[ao]|richtig|正确|[✓✔✅])\\?[)\]）])"
         R"(|(?:<-+|←) ?(?i:correct(?: answer)?)|:(?:white|heavy)_check_mark:|Most Voted)";
}

bool has_tick(std::string_view text) {
  static const RE2 kTick(std::string{tick_pattern()});
  return partial_match(text, kTick);
}

std::size_t roman_value(std::string_view numeral) {
  static constexpr auto kNumerals =
      std::to_array<std::string_view>({"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii"});
  return static_cast<std::size_t>(std::ranges::find(kNumerals, ascii_lower(numeral)) -
                                  kNumerals.begin()) %
         kNumerals.size();
}

bool points_outside(std::string_view stem) {
  static const std::string kThing =
      "(?:passage|text|paragraph|story|poem|article|excerpt|extract|dialogue|scenario|case|code|"
      "program"
      "|snippet|listing|query|function|class|table|data|figure|diagram|graph|chart|circuit|example|"
      "information)";
  // In the first sentence, so that nothing of the stem's own is above it.
  static const RE2 kAbove(
      R"((?i)^[^.:;?\n]*\b(?:(?:above|preceding|previous)(?:[ -]\w+)? (?:question|)" + kThing +
      ")|" + kThing +
      R"( (?:(?:shown|given) )?above(?:[,.?:]| (?:is|are|do|does|print|output|return)))"
      R"(|(?:of|in|from|on) the above[,?]))");
  static const RE2 kNamed(
      R"((?i)\b(?:the|this) (?:passage|excerpt|poem|exhibit)(?:[,.?:'’]|$| (?:[^o]|o[^f])))"
      R"(|\b(?:according to|based on|in) the (?:story|case study)\b|\bin paragraph \d)"
      R"(|según el texto|de acordo com o texto|d['’]après le texte|laut (?:dem )?text|согласно тексту)"
      R"(|theo đoạn văn|(?:bacaan|teks|paragraf) di atas|根据(?:上文|短文))");
  static const RE2 kHolds(R"(\n\s*\n|!\[|<img|⟦|```|:\s+\S|["“][^"”]{40}|(?:\n.*){3})");
  constexpr std::size_t kLongestBareStem = 300;
  return stem.size() <= kLongestBareStem &&
         (partial_match(stem, kAbove) || partial_match(stem, kNamed)) &&
         !partial_match(stem, kHolds);
}

std::optional<Verdict> verdict_of(std::string_view word) {
  static constexpr auto kPairs =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"True", "False"},
                                                                    {"Verdadero", "Falso"},
                                                                    {"Verdadeiro", "Falso"},
                                                                    {"Vero", "Falso"},
                                                                    {"Vrai", "Faux"},
                                                                    {"Richtig", "Falsch"},
                                                                    {"Wahr", "Falsch"},
                                                                    {"Đúng", "Sai"},
                                                                    {"Benar", "Salah"},
                                                                    {"Верно", "Неверно"},
                                                                    {"正确", "错误"},
                                                                    {"对", "错"},
                                                                    {"√", "×"}});
  constexpr std::size_t kLongestVerdict = 16;
  if (word.size() > kLongestVerdict) return std::nullopt;
  std::string folded = fold_case(word);
  if (folded == "t" || folded == "f") folded = folded == "t" ? "true" : "false";
  for (const auto& [yes, no] : kPairs) {
    if (folded == fold_case(yes) || folded == fold_case(no)) {
      return Verdict{folded == fold_case(yes), yes, no};
    }
  }
  return std::nullopt;
}

}  // namespace qbank::importing
