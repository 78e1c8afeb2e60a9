#include "analysis/items/sheet_labels.h"

#include "support/regex.h"
#include "support/unicode.h"

namespace qbank::analysis {

std::string spaced_words(std::string_view text) {
  static const RE2 kGap(R"([^\pL\pN]+)");
  std::string words = " " + fold_case(text) + " ";
  RE2::GlobalReplace(&words, kGap, " ");
  return words;
}

ColumnRole column_role(std::string_view heading) {
  static const RE2 kForm(" (?:(?:exam|test|key) ?)?(?:form|version|variant) ");
  static const RE2 kName(
      " (?:(?:student|candidate|pupil|learner|first|last|full|family|given) ?)?"
      "(?:name|surname|student|candidate|pupil|learner) ");
  static const RE2 kId(
      " (?:(?:student|candidate|pupil|learner) ?(?:id|e ?mail|number|no)|"
      "(?:zip grade |external |custom )?id|e ?mail) ");
  static const RE2 kRowNumber(" (?:no|nr|row) ");
  static const RE2 kResult(
      " (?:total|score|points|pts|marks?|percent(?:age)?|result|time(?:stamp)?|date|created|"
      "exported) ");
  static const RE2 kHump(R"((\p{Ll})(\p{Lu}))");
  std::string parted(heading);  // ZipGrade writes "EarnedPts".
  RE2::GlobalReplace(&parted, kHump, R"(\1 \2)");
  const std::string words = spaced_words(parted);
  if (full_match(words, kForm)) return ColumnRole::kForm;
  if (full_match(words, kName)) return ColumnRole::kName;
  if (full_match(words, kId)) return ColumnRole::kId;
  if (heading == "#" || full_match(words, kRowNumber)) return ColumnRole::kRowNumber;
  if (heading == "%" || partial_match(words, kResult)) return ColumnRole::kResult;
  return ColumnRole::kOther;
}

bool heads_marking(std::string_view prefix) {
  static const RE2 kMarking("(?i)key|correct|solution|point|pts|score|mark|weight");
  return partial_match(prefix, kMarking);
}

bool names_the_key(std::string_view name) {
  static const RE2 kKey(
      R"((?: \d+)*(?: (?:(?:answer|master) ?)?key| (?:correct|right|model) answers?| answers?| correct)"
      R"(| solutions?| most common| clave| corrig\x{E9}| gabarito| l\x{F6}sung(?:en)?)+)"
      R"((?: for)?(?: form| version)?(?: [a-z]| \d+)? )");
  return full_match(spaced_words(name), kKey);
}

}  // namespace qbank::analysis
