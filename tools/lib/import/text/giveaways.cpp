#include "import/text/key_marks.h"

#include <algorithm>

#include "import/text/stated_keys.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

struct KeyInStem {
  std::string stem;
  std::string key;
  std::vector<std::size_t> options;
};

KeyInStem key_in_stem(const Item& item) {
  static const RE2 kLast(
      R"((?s)(.*(?:[?？:：.…_]\**|\S\s|\p{Han}))\s*\**(?:\\?\[|[(（]) ?([A-Ha-h](?:, ?[A-Ha-h])*) ?(?:\\?\]|[)）])\**[\s。]*)");
  KeyInStem found;
  if (full_match(item.stem.value, kLast, &found.stem, &found.key))
    found.options = options_named(found.key, item);
  return found;
}

// Whether the keys match, and no other option does.
bool only_keys_have(const RE2& sign, const Item& item) {
  return item.key_mask() != 0 && item.options.size() > 1 &&
         std::ranges::all_of(item.options, [&](const Option& option) {
           return partial_match(option.text.value, sign) == option.correct;
         });
}

bool only_keys_have_looks(const Item& item) {
  if (item.option_looks.size() != item.options.size()) return false;
  for (std::size_t i = 0; i < item.options.size(); ++i) {
    if (item.option_looks[i].text.empty() == item.options[i].correct) return false;
  }
  return true;
}

}  // namespace

void take_keys_in_stems(std::span<Item> items, std::vector<Notice>& notices) {
  // In "the unit of current, the ampere (A)", the letter is part of the sentence.
  static const RE2 kApart(R"([?？:：.…_]\**\s*\**\\?[(\[（] ?[A-H] ?\\?[)\]）]\**\s*$)"
                          R"(|^(?:\\?_)+ ?[A-H] ?\\?_|^\**[(\[]?[A-H][)\]]?\**\s+\d+\\?[.)]\s)");
  const auto count = std::ranges::count_if(
      items, [](const Item& item) { return !key_in_stem(item).options.empty(); });
  const bool is_habit = count > 2 && count * 2 > std::ssize(items);
  for (Item& item : items) {
    const KeyInStem found = is_habit ? key_in_stem(item) : KeyInStem{};
    if (!found.options.empty()) {
      apply_stated_key(found.key, found.options, item);
      understand(item, found.key);
      item.stem.value = trim(found.stem);
    } else if (partial_match(item.stem.value, kApart)) {
      item.doubts.add(Doubt::kContent, "a letter in its stem may give the key away");
    }
  }
  if (!is_habit) return;
  notices.push_back({{items[0].origin.path, 0, items[0].origin.sheet},
                     "the letter in brackets after each stem was taken as its key, and removed"});
}

void doubt_giveaways(std::span<Item> items) {
  static const RE2 kVerdict(
      R"((?i)\S(?:\s+[-–—]+\s*|\s*\\?[(\[]|[.!]\s+)\**(?:(?:(?:in|not )?correct|wrong)(?: answer)?\**(?:[!.,:)\]\\]| [-–—]|$)|right!))");
  static const RE2 kSign(
      R"(^[^*]*[\pL\d.)] ?(?:\\?\*){1,3}$|^(?:\\?\*){1,3} ?\pL[^*]*$|^\*\*[^*]+\*\*\s*[-–—(:,])");
  static const RE2 kDashed(R"(\pL\** +[-–—]+ +\S)");
  static const RE2 kNoted(R"(\pL\**(?: +[-–—]+ +\S|: | \(.*\)\.?$))");
  const auto noted =
      std::ranges::count_if(items, [](const Item& item) { return only_keys_have(kNoted, item); });
  const bool notes_are_usual = noted > 2 && noted * 2 > std::ssize(items);
  for (Item& item : items) {
    const auto judged = std::ranges::find_if(item.options, [](const Option& option) {
      return partial_match(option.text.value, kVerdict);
    });
    if (judged != item.options.end()) {
      item.doubts.add(Doubt::kContent,
                      "its option " + quote(judged->text.value) + " may give the key away");
    } else if (only_keys_have(kSign, item) || (notes_are_usual && only_keys_have(kNoted, item)) ||
               (only_keys_have_looks(item) && only_keys_have(kDashed, item))) {
      item.doubts.add(Doubt::kContent, "a sign or a note that only its key has may give it away");
    }
  }
}

}  // namespace qbank::importing
