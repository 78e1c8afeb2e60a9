#include "lint/keys/stems.h"

#include <algorithm>

#include "lint/scanner.h"
#include "support/regex.h"

namespace qbank::lint {
namespace {

bool has_key_like(const Question& question, const RE2& pattern) {
  return std::ranges::any_of(question.options, [&](const Option& option) {
    return option.correct && partial_match(option.text.value, pattern);
  });
}

}  // namespace

bool asks_for_falsehood(const Question& question) {
  static const RE2 kDenies(R"((?i)^(?:false|no)[.!]?$)");
  // "With the least effort" asks for the best option.
  static const RE2 kAsks(
      R"((?i)(?:\b(?:not|never|cannot|except|false|incorrect(?:ly)?|untrue|wrong|invalid|)"
      R"(least\s+(?:likely|accurate|appropriate|true)|(?:is|are)\s+(?:the\s+)?least|)"
      R"(inaccurate|myths?|misconceptions?|mistakes?|errors?)|n['’]t)\b)"
      R"([^.?!]*\W*(?:(?:choose|select|pick)\b[^.?!]*\W*)?$)");
  return has_key_like(question, kDenies) || partial_match(prose_of(question, question.stem), kAsks);
}

bool asks_for_output(const Question& question) {
  static const RE2 kAsks(R"((?i)```|\b(?:output|prints?|printed)\b)");
  return partial_match(question.stem.value, kAsks);
}

bool reads_as_english(const Question& question) {
  static const RE2 kEnglish(R"((?i)\b(?:the|which|what|how|why|who|when|where|that)\s)");
  return partial_match(question.stem.value, kEnglish);
}

bool key_sums_up_others(const Question& question) {
  static const RE2 kSumsUp(
      R"((?i)^\W*(?:all|both|either|neither|none|any)\b|\b(?:above|these)\W*$|)"
      R"(^\W*[a-e1-5]\W*(?:,|and|&|or)\W*[b-e2-5]\b)");
  return has_key_like(question, kSumsUp);
}

}  // namespace qbank::lint
