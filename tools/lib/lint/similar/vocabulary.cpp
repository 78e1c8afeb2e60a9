#include "lint/similar/vocabulary.h"

#include <unordered_map>
#include <unordered_set>

#include "support/ascii.h"

namespace qbank::lint {
namespace {

constexpr std::string_view kNegations =
    "not no never none neither nor cannot except excluding without least false incorrect "
    "incorrectly untrue wrong isnt arent wasnt werent dont doesnt didnt cant couldnt wont wouldnt "
    "shouldnt hasnt havent hadnt mustnt "
    "ne pas non jamais aucun aucune sauf sans hormis faux fausse fausses inexact inexacte inexacts "
    "inexactes incorrecte incorrectes "
    "nicht kein keine keinen keinem keiner keines nie niemals ausser ohne falsch falsche falschen "
    "nunca jamas ningun ninguna ninguno excepto salvo sin falso falsa falsos falsas incorrecto "
    "incorrecta nao nenhum nenhuma exceto sem incorreto incorreta errado errada "
    "niet geen не нет кроме неверно 아닌 않은 않는 없는 틀린 "
    "不 没 沒 非 无 無 未 错 錯 误 誤 除 否 ない なく なかっ ません ず 以外";

constexpr std::string_view kNumberWords =
    "zero two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty "
    "hundred thousand million billion half twice double triple second third fourth fifth sixth "
    "seventh eighth ninth tenth ii iii iv vi vii viii ix "
    "deux trois quatre cinq sept huit dix zwei drei vier funf sechs sieben acht neun zehn "
    "dos tres cuatro cinco seis siete ocho nueve diez dois duas quatro sete oito nove dez "
    "二 两 三 四 五 六 七 八 九 十 百 千 万";

constexpr std::string_view kFillers =
    "a an the of these following below one which what that is are please "
    "le la les un une des du de suivantes suivants der die das ein eine folgenden "
    "el los las una siguientes os um uma seguintes";

// Beside the fillers. Those of the last line are answers that fit any question.
constexpr std::string_view kCommonWords =
    "to in on at by for from with into as and or be been being was were do does did can could will "
    "would should may has have had it its this those there their they you your we i how when where "
    "who why use used uses using called known said make makes up term best usually typically "
    "generally "
    "commonly primarily main primary describe describes statement statements option options choose "
    "select answer correct apply "
    "en et est dans pour sur au aux que quel quelle qui y es del al por para con se cual como "
    "e di il che per em da na ist und von zu welche welcher "
    "true false yes no all none both neither above";

constexpr std::string_view kInstructions =
    "answer answers question questions choose select pick quiz exam review practice read consider "
    "reponse repondez choisissez frage antwort wahlen pregunta respuesta elija pergunta questao "
    "resposta escolha вопрос ответ 問 问 題 题 答 選 选";

// Groups end at a comma.
constexpr std::string_view kSynonyms =
    "closest nearest,largest biggest greatest,large big,correct true accurate,choose select pick,"
    "main primary principal chief,mainly primarily chiefly,usually typically normally generally,"
    "begin start,begins starts,show display,shows displays,called named termed,kind type sort,"
    "need require,needs requires,needed required,allow permit let,allows permits lets,"
    "happen occur,happens occurs,statement assertion,statements assertions,option choice,"
    "fastest quickest,use employ,uses employs,used employed,describes characterizes";

// Groups alternate: the words of each even one are opposed to those of the next.
constexpr std::string_view kOpposites =
    "most more largest larger biggest greatest greater highest higher high longest longer maximum "
    "max increase increases increased increasing rise rises raise raises above upper best,"
    "less fewer fewest smallest smaller lowest lower low shortest shorter minimum min decrease "
    "decreases decreased decreasing fall falls reduce reduces below under worst,"
    "first before earliest earlier oldest,last after latest later newest youngest,"
    "fastest faster,slowest slower,closest nearest,farthest furthest,strongest stronger strong,"
    "weakest weaker weak,hottest hot,coldest cold,heaviest,lightest,always,sometimes rarely,"
    "all every,some,positive,negative,left,right,input,output,import imports,export exports,"
    "internal inside,external outside,enable enables allow allows,disable disables deny denies,"
    "north,south,east,west,supply,demand,benefit advantage,drawback,and,or,"
    "plus augmente augmentation,moins diminue diminution,grosste hochste,kleinste niedrigste,"
    "mayor maior mas mais,menor menos,"
    "大 高 多 長 长 増 增 強 强 上 前 速 快,小 低 少 短 減 减 弱 下 後 后 遅 慢";

std::unordered_set<std::string_view> set_of_words(std::string_view list) {
  const std::vector<std::string_view> words = split(list, ' ');
  return {words.begin(), words.end()};
}

using GroupOfWord = std::unordered_map<std::string_view, std::size_t>;

GroupOfWord groups_of_words(std::string_view list) {
  GroupOfWord groups;
  std::size_t number = 0;
  for (const std::string_view group : split(list, ',')) {
    for (const std::string_view word : split(group, ' ')) groups.emplace(word, number);
    ++number;
  }
  return groups;
}

bool negates_by_prefix(std::string_view longer, std::string_view word) {
  static const auto kPrefixes = set_of_words("un in im il ir non dis des de a an anti");
  return word.size() >= 4 && longer.ends_with(word) &&
         kPrefixes.contains(longer.substr(0, longer.size() - word.size()));
}

}  // namespace

bool is_negation(std::string_view word) {
  static const auto kWords = set_of_words(kNegations);
  return kWords.contains(word);
}

bool is_number_word(std::string_view word) {
  static const auto kWords = set_of_words(kNumberWords);
  return kWords.contains(word);
}

bool is_filler(std::string_view word) {
  static const auto kWords = set_of_words(kFillers);
  return kWords.contains(word);
}

bool is_common_word(std::string_view word) {
  static const auto kWords = [] {
    auto words = set_of_words(kCommonWords);
    words.merge(set_of_words(kFillers));
    return words;
  }();
  constexpr std::size_t kLongest = 10;
  return word.size() <= kLongest && kWords.contains(word);
}

bool is_instruction(std::string_view word) {
  static const auto kWords = set_of_words(kInstructions);
  return kWords.contains(word);
}

bool are_synonyms(std::string_view a, std::string_view b) {
  static const GroupOfWord kGroups = groups_of_words(kSynonyms);
  return kGroups.contains(a) && kGroups.contains(b) && kGroups.at(a) == kGroups.at(b);
}

bool are_opposites(std::string_view a, std::string_view b) {
  static const GroupOfWord kGroups = groups_of_words(kOpposites);
  return (kGroups.contains(a) && kGroups.contains(b) && (kGroups.at(a) ^ kGroups.at(b)) == 1) ||
         negates_by_prefix(a, b) || negates_by_prefix(b, a);
}

}  // namespace qbank::lint
