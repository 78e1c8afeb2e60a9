#include "import/table/fields.h"

#include <fmt/format.h>

#include <array>
#include <map>

#include "import/table/value_words.h"
#include "support/ascii.h"
#include "support/regex.h"

namespace qbank::importing {
namespace {

constexpr std::size_t kLongestName = 200;

std::optional<int> slot_named(std::string_view word) {
  if (word.size() == 1 && is_ascii_letter(word[0])) return word[0] - 'a' + 1;
  if (word.size() <= 2 && std::ranges::all_of(word, is_ascii_digit))
    return std::stoi(std::string(word));
  for (const std::string_view series :
       {"one two three four five six", "first second third fourth fifth sixth", "一 二 三 四 五 六",
        "а б в г д е"}) {
    const auto words = split(series, ' ');
    const auto found = std::ranges::find(words, word);
    if (found != words.end()) return static_cast<int>(found - words.begin()) + 1;
  }
  return std::nullopt;
}

// What `rest` means beside a letter or a number.
FieldName name_with_slot(const std::string& rest, std::string_view slot) {
  using enum ItemField;
  FieldName name = look_up_name(rest);
  const bool lettered = slot.size() == 1 && is_ascii_letter(slot[0]);
  if (rest.empty()) {
    if (lettered ? slot[0] > 'j' : !is_ascii_digit(slot[0])) return {};
    name = {.field = kOption, .rank = lettered ? kBareLetterRank : kBareNumberRank};
  } else if (name.field == kAnswer) {
    name = {.field = kOption, .rank = kAnswerWordRank};
  } else if (name.field == kOptions || name.field == kImageAlt || rest == "r") {
    name = {kOption};
  } else if (name.field == kExplanation) {
    name = {kRationale};
  } else if (!is_one_of(name.field, std::array{kOption, kWrong, kKey, kRationale, kPin, kTags})) {
    return {};
  }
  name.slot = slot_named(slot);
  name.lettered = lettered;
  return name;
}

// A known name, alone or with a letter or a number somewhere in it.
FieldName field_worded(std::string_view name) {
  const std::string text = plain_words(name);
  if (text.empty()) return {};
  const std::string joined = replace_all(text, " ", "");
  // "Option S" is the nineteenth, and no plural.
  const bool is_lettered_s =
      text.ends_with(" s") && contains("_ ", name.substr(name.size() - 2, 1));
  if (const FieldName whole = look_up_name(joined);
      whole.field != ItemField::kUnknown && !is_lettered_s)
    return whole;
  const auto words = split(text, ' ');
  for (std::size_t at = words.size(); at-- > 0;) {
    if (!slot_named(words[at])) continue;
    std::string rest;
    for (std::size_t i = 0; i < words.size(); ++i) rest += i == at ? "" : words[i];
    if (const FieldName found = name_with_slot(rest, words[at]); found.slot) return found;
  }
  // "optiona".
  if (joined.size() < 3 || joined.back() < 'a' || joined.back() > 'f') return {};
  return name_with_slot(joined.substr(0, joined.size() - 1), joined.substr(joined.size() - 1));
}

}  // namespace

FieldName field_named(std::string_view name) {
  if (name.size() > kLongestName) return {};
  // Each takes away more of what may surround the name proper.
  static const RE2 kPlural(R"((?i)\((?:s|es|n|en)\))");
  static const RE2 kNumberSign(R"(#(\s*(?:$|[^\s\d])))");
  static const RE2 kBrackets(R"([(\[（【][^)\]）】]*[)\]）】])");
  static const RE2 kRemark(R"((?s)^\d\.\s+|(?:\s[-–]\s|[\n:：/]).*)");
  std::string text(trim(name));
  RE2::GlobalReplace(&text, kPlural, "");
  RE2::GlobalReplace(&text, kNumberSign, R"( no \1)");
  FieldName found = field_worded(text);
  for (const RE2* remark : {&kBrackets, &kRemark}) {
    if (found.field != ItemField::kUnknown || RE2::GlobalReplace(&text, *remark, " ") == 0)
      continue;
    found = field_worded(text);
  }
  return found;
}

std::vector<std::vector<std::size_t>> numbered_families(std::span<const std::string> names) {
  std::vector<std::vector<std::size_t>> families;
  std::map<std::string, std::size_t> known;  // By the name without its letter or number.
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string text = names[i].size() > kLongestName ? "" : plain_words(names[i]);
    for (const std::string_view word : split(text, ' ')) {
      const std::optional<int> slot = word.empty() ? std::nullopt : slot_named(word);
      if (!slot) continue;
      const auto at = static_cast<std::size_t>(word.data() - text.data());
      const auto named = [&](int other) {
        return fmt::format("{}#{}#{}", text.substr(0, at), other, text.substr(at + word.size()));
      };
      const auto before = known.extract(named(*slot - 1));
      if (!before && *slot > 1) continue;
      if (!before) families.emplace_back();
      const std::size_t family = before ? before.mapped() : families.size() - 1;
      families[family].push_back(i);
      known[named(*slot)] = family;
    }
  }
  std::erase_if(families, [](const auto& family) { return family.size() < 2; });
  return families;
}

}  // namespace qbank::importing
