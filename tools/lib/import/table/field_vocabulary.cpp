// The names that people give to fields, in each language.

#include <array>
#include <unordered_map>

#include "import/table/fields.h"
#include "import/table/value_words.h"
#include "support/ascii.h"

namespace qbank::importing {
namespace {

struct Wording {
  ItemField field;
  std::string_view names;  // Our own comes first. Each ";" starts a rank that is less sure.
};

constexpr auto kWordings = std::to_array<Wording>({
    {ItemField::kStem,
     "stem|question text|question stem|question body|question content|item stem|item text|"
     "text of the question|enunciado|texto de la pregunta|texto da pergunta|texto da questao|"
     "enonce|intitule de la question|libelle de la question|enonce de la question|"
     "enunciado de la pregunta|enunciado da questao|texte de la question|"
     "fragetext|fragentext|fragestellung|题干|題幹|题目内容|试题内容|"
     "問題文|題目內容|nội dung câu hỏi|текст "
     "вопроса;question|questions|pregunta|preguntas|pergunta|perguntas|frage|fragen|domanda|vraag|"
     "题目|題目|问题|問題|试题|試題|ques|quest|qtext|quiz question|mcq question|"
     "вопрос|câu hỏi|pytanie|soru|pertanyaan|문제|質問;"
     "prompt|questao|questoes|cuestion|reactivo|aufgabe|intitule|problem|query|q|mcq|soal;"
     "text|texto|texte|statement|sentence|body|content|item|input"},
    {ItemField::kContext,
     "context|passage|scenario|case|case study|reading "
     "passage|vignette|contexto|contexte|kontext|材料"},
    {ItemField::kOptions,
     "options|choices|answer options|answer choices|possible answers|alternatives|opciones|"
     "alternativas|opcoes|propositions|optionen|antwortmoglichkeiten|antwortoptionen|"
     "question options|question choices;question answers|"
     "answers|respuestas|respostas|reponses|antworten"},
    {ItemField::kWrong,
     "wrong|distractor|distractors|distracter|distrator|distratores|distractores|distracteur|"
     "distraktor|foil|incorrect|incorrecta|incorreta|errada|falsch|干扰项|干擾項"},
    {ItemField::kAnswer,
     "answer|ans|respuesta|resposta|reponse|antwort|risposta|antwoord|答案|解答|"
     "ответ|đáp án|odpowiedź|cevap|jawaban"},
    {ItemField::kKey,
     "key|answer key|keys|keyed response|correct|is correct|correct option id|correct option ids|"
     "right|correcta|correcto|correta|correto|certa|"
     "true false|vrai faux|verdadero falso|verdadeiro falso|richtig falsch|wahr falsch|"
     "correcte|richtig|korrekt|clave|gabarito|chave|cle|cop|正解|正确|正確|是否正确|标准答案|"
     "標準答案|参考答案|參考答案|정답|poprawna|kunci|kunci jawaban|es correcta|ist richtig|est "
     "correcte;"
     "solution|solucion|solucao|losung|corrige;label|target|gold"},
    {ItemField::kRationale,
     "rationale|feedback|reason|why|justification|justificacion|justificativa|retroalimentacion|"
     "retroaction|begrundung|ruckmeldung|反馈|反饋"},
    {ItemField::kExplanation,
     "explanation|general feedback|overall explanation|answer explanation|explicacion|explicacao|"
     "explication|erklarung|erlauterung|解析|答案解析|试题解析|题目解析|解释|解釋|解説|"
     "explanations|solution text|пояснение|объяснение|giải "
     "thích|wyjaśnienie|pembahasan|해설;exp|explain|comentario|commentaire"},
    {ItemField::kTrap, "trap|common mistake|misconception|pitfall|trampa|piege|pegadinha|易错点"},
    {ItemField::kId,
     "id|question id|item id|qid|uid|uuid|guid|id number|identifier|id pregunta|identifiant|"
     "identificador|题目id;编号|編號"},
    {ItemField::kNumber,
     "number|no|n|nr|num|numero|nummer|index|idx|row|s no|sl no|sr no|q no|serial|serial no|"
     "question no|question number|item no|item number|unnamed 0|序号|序號|题号|題號"},
    {ItemField::kType,
     "type|question type|item type|qtype|tipo|tipo de pregunta|tipo de questao|tipo de pergunta|"
     "type de question|typ|fragetyp|fragentyp|题型|題型|类型|题目类型|试题类型"},
    {ItemField::kTitle, "title|question title|question name|titulo|titre|titel|标题|標題;name"},
    {ItemField::kExam, "exam|exam code|examen|exame|prova|prufung|考试|考試;certification"},
    {ItemField::kDomain,
     "domain|dominio|domaine|领域;category|categoria|categorie|kategorie|分类|分類|类别|類別|"
     "knowledge area|knowledge category|content area|question category;topic|topic "
     "name|tema|theme|thema|主题|主題;subject|subject name|"
     "materia|asignatura|"
     "assunto|disciplina|matiere|sujet|fach|科目;chapter|section|capitulo|chapitre|kapitel|章节"},
    {ItemField::kObjective,
     "objective|learning objective|objetivo|objectif|lernziel|知识点|知識點;subtopic|subcategory|"
     "subdomain|subtema"},
    {ItemField::kAlso, "also"},
    {ItemField::kTags,
     "tags|tag|keywords|etiquetas|etiquettes|mots cles|palabras clave|palavras chave|schlagworter|"
     "stichworter|标签|標籤"},
    {ItemField::kDifficulty,
     "difficulty|difficulty level|dificultad|dificuldade|difficulte|schwierigkeit|"
     "schwierigkeitsgrad|难度|難度|难易度;level|nivel|niveau"},
    {ItemField::kStatus, "status|estado|statut|状态|狀態"},
    {ItemField::kLanguage, "language|lang|locale|idioma|langue|sprache|语言|語言"},
    {ItemField::kShuffle, "shuffle|shuffle answers|shuffle options|randomize|randomize answers"},
    {ItemField::kPin, "pin|pinned"},
    {ItemField::kWrittenOrder, "written order"},
    {ItemField::kMarkup, "markup"},
    {ItemField::kImage,
     "image|image url|image link|image file|image path|image name|question "
     "image|img|picture|imagen|imagem|"
     "bild|图片|圖片"},
    {ItemField::kImageAlt, "image alt|alt text|alt"},
    {ItemField::kCode, "exhibit|exhibit text|code snippet|snippet|code block|source code;code"},
    {ItemField::kSyntax, "syntax|exhibit syntax"},
    {ItemField::kCaption, "caption|exhibit caption|image caption"},
    {ItemField::kAuthor, "author|author name|autor|auteur|created by|作者|出题人"},
    {ItemField::kCredentials, "author credentials|credentials"},
    {ItemField::kRole, "author role"},
    {ItemField::kOrigin, "origin"},
    {ItemField::kLicense, "license|licence|licencia|licenca|lizenz"},
    {ItemField::kReviewBy, "review by|reviewed by|reviewer"},
    {ItemField::kReviewDate, "review date|last reviewed|reviewed on"},
    {ItemField::kReviewBlueprint, "review blueprint"},
    {ItemField::kReviewRevision, "review revision"},
    {ItemField::kTranslationOf, "translation of"},
    {ItemField::kTranslationRevision, "translation revision"},
    {ItemField::kReferences, "references|reference|referencia|referencias|referenz"},
    {ItemField::kMeta, "meta"},
});

// These combine with each other in either order.
constexpr std::string_view kOptionWords =
    "option|choice|opt|op|alternative|answer option|answer choice|response option|opcion|opcao|"
    "alternativa|choix|proposition|auswahl|antwortmoglichkeit|antwortoption|opzione|optie|选项|"
    "選項|選択肢|вариант|вариант ответа|pilihan|opsi";
constexpr std::string_view kAnswerWords =
    "answer|ans|response|respuesta|resposta|resp|rpta|reponse|rep|antwort|antw|risposta|antwoord|"
    "答案|ответ|đáp án|odpowiedź|cevap|jawaban";
constexpr std::string_view kPluralWords =
    "answers|options|choices|responses|respuestas|opciones|respostas|opcoes|alternativas|reponses|"
    "antworten";
constexpr std::string_view kRightWords =
    "correct|right|is correct|true|best|correcta|correctas|correta|corretas|certa|correcte|"
    "correctes|bonne|bonnes|bon|juste|exacte|richtige|richtigen|korrekte|korrekten|richtig|"
    "corretta|esatta|juiste|正确|正確|правильный|верный|đúng|poprawna|doğru|benar";
constexpr std::string_view kWrongWords =
    "wrong|incorrect|false|incorrecta|incorrectas|falsa|erronea|errada|erradas|incorreta|"
    "incorretas|mauvaise|mauvaises|fausse|incorrecte|falsche|错误|錯誤|"
    "неправильный|неверный|sai|yanlış|salah";
constexpr std::string_view kReasonWords =
    "rationale|feedback|explanation|reason|comment|explicacion|explicacao|explication|erklarung|"
    "justification|justificacion|justificativa|retroalimentacion|begrundung|解析|反馈";
constexpr std::string_view kPositionWords =
    "index|indexes|indices|idx|position|letter|letters|number|no|num|label|letra|lettre|indice|n|"
    "nr|numero|nummer|buchstabe";

using NameTable = std::unordered_map<std::string, FieldName>;

void add_name(NameTable& table, std::string_view name, FieldName meaning) {
  table.emplace(joined_words(name), meaning);
}

void add_pairs(NameTable& table, std::string_view firsts, std::string_view seconds,
               FieldName meaning, std::string_view link = "") {
  const auto plain = [](std::string_view list) {
    return replace_all(plain_letters(list), " ", "");
  };
  const std::string plain_firsts = plain(firsts);
  const std::string plain_seconds = plain(seconds);
  for (const std::string_view first : split(plain_firsts, '|')) {
    for (const std::string_view second : split(plain_seconds, '|')) {
      table.emplace(std::string(first).append(link).append(second), meaning);
      table.emplace(std::string(second).append(link).append(first), meaning);
    }
  }
}

NameTable make_name_table() {
  using enum ItemField;
  NameTable table;
  for (const Wording& wording : kWordings) {
    int rank = 0;
    for (const std::string_view names : split(wording.names, ';')) {
      for (const auto name : split(names, '|'))
        add_name(table, name, {.field = wording.field, .rank = rank});
      ++rank;
    }
  }
  for (const auto name : split(kOptionWords, '|')) add_name(table, name, {kOption});
  add_name(table, "response", {.field = kAnswer, .rank = 1});
  for (const std::string_view nouns : {kOptionWords, kAnswerWords, kPluralWords}) {
    add_pairs(table, kRightWords, nouns, {kKey});
    add_pairs(table, kWrongWords, nouns, {kWrong});
    add_pairs(table, kReasonWords, nouns, {kRationale});
    add_pairs(table, kReasonWords, nouns, {kRationale}, "for");
  }
  add_pairs(table, kReasonWords, "for", {kRationale});
  add_pairs(table, kOptionWords, "text", {kOption});
  constexpr std::string_view kKeyWords =
      "key|answer|correct|correct answer|correct option|correct choice|right answer|solution|"
      "respuesta correcta|opcion correcta|resposta correta|bonne reponse|richtige antwort|"
      "richtigen antwort|reponse correcte|alternativa correta|opcao correta";
  add_pairs(table, kKeyWords, kPositionWords,
            {.field = kKey, .rank = 0, .form = KeyForm::kPosition});
  add_pairs(table, kKeyWords, "text|value", {.field = kKey, .rank = 1, .form = KeyForm::kText});
  table["answertext"] = {.field = kAnswer, .rank = 1, .form = KeyForm::kText};
  return table;
}

}  // namespace

FieldName look_up_name(const std::string& joined) {
  static const NameTable kTable = make_name_table();
  const auto found = kTable.find(joined);
  return found == kTable.end() ? FieldName{} : found->second;
}

}  // namespace qbank::importing
