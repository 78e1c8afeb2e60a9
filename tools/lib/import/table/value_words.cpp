#include "import/table/value_words.h"

#include "support/ascii.h"
#include "support/regex.h"
#include "support/word_list.h"

namespace qbank::importing {

std::optional<bool> truth_of(std::string_view text) {
  constexpr std::size_t kLongestWord = 16;
  text = trim(text);
  if (text.empty() || text.size() > kLongestWord) return std::nullopt;
  if (text.ends_with('.')) text.remove_suffix(1);
  const std::string word = plain_letters(text);
  if (is_listed(
          word,
          "true t yes y 1 1.0 x * ✓ ✔ √ ☑ ✅ correct right verdadero verdadeiro v si sim "
          "cierto certo correcto correcta correto correta vrai oui wahr richtig ja vero 是 对 "
          "對 正确 正確")) {
    return true;
  }
  if (is_listed(word,
                "false f no n 0 0.0 ✗ ✘ × ☐ ❌ incorrect wrong falso nao errado errada incorrecto "
                "incorrecta incorreto incorreta faux non falsch nein 否 错 錯 错误 錯誤")) {
    return false;
  }
  return std::nullopt;
}

ItemKind kind_named(std::string_view type) {
  static const RE2 kOther(
      "essay|short(answer|text|response)|long(answer|text)|open(ended|question|text)|free(text|"
      "response|form)|fillin|fillthe|blank|cloze|matching|ordering|reorder|sequenc|numeric|"
      "dragand|dragdrop|hotspot|upload|wordcloud|typeanswer|ensayo|abierta|respuestacorta|"
      "emparejamiento|dissertativa|discursiva|aberta|respostacurta|ouverte|reponsecourte|"
      "appariement|freitext|luckentext|kurzantwort|zuordnung|填空|简答|簡答|问答|問答|论述|"
      "^(open|offen|poll|survey|draw|slide|match|order|paragraph|description|ess|sa|fib|fitb|mat|"
      "ord|num|sr|wr|fibplus|fil|op|jumbledsentence|quizbowl)$");
  static const RE2 kTrueFalse(
      "true(or)?false|^(tf|vf|boolean|bool|yesno)$|verdade(i)?ro(o|ou)?falso|vrai(ou)?faux|"
      "(wahr|richtig)(oder)?falsch|判断|判斷|是非");
  static const RE2 kMultiple(
      "multi(ple)?(select|answer|response|correct)|checkbox|selectall|^(multiple|multi|ma|mr|ms|"
      "msq|mrq)$|mehrfach|respuestamultiple|reponsesmultiples|多选|多選|多项选择|不定项|複選");
  static const RE2 kSingle(
      "single|choice$|multi(ple)?choice|^(mcq?|scq?|radio|quiz|simple|qcm|qcu)$|opcionmultiple|"
      "multiplaescolha|choix(multiple|unique)|unica|einfach|单选|單選|单项选择|选择题");
  const std::string word = joined_words(type);
  if (partial_match(word, kTrueFalse)) return ItemKind::kTrueFalse;
  if (partial_match(word, kMultiple)) return ItemKind::kMultiple;
  if (partial_match(word, kSingle)) return ItemKind::kSingle;
  return partial_match(word, kOther) ? ItemKind::kOther : ItemKind::kUnknown;
}

std::string difficulty_named(std::string_view value) {
  const std::string word = plain_words(value);
  if (is_listed(word, "facil facile leicht einfach 简单 容易 易")) return "easy";
  if (is_listed(word, "moderate medio media moyen moyenne mittel 中等 中")) return "medium";
  if (is_listed(word, "difficult dificil difficile schwer schwierig 困难 难")) return "hard";
  return std::string(value);
}

}  // namespace qbank::importing
