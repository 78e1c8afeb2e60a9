#include "import/damage.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "import/held_text.h"
#include "import/text/key_marks.h"
#include "import/text/labels.h"
#include "import/text/stated_keys.h"
#include "support/ascii.h"
#include "support/regex.h"
#include "support/unicode.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

std::vector<std::string_view> filled_options(const Item& item) {
  std::vector<std::string_view> texts;
  for (const Option& option : item.options) {
    if (!is_blank(option.text.value)) texts.push_back(option.text.value);
  }
  return texts;
}

std::size_t commonest_option_count(std::span<const Item> items) {
  std::map<std::size_t, std::size_t> counts;
  for (const Item& item : items) ++counts[filled_options(item).size()];
  const auto fewer = [](const auto& a, const auto& b) { return a.second < b.second; };
  return counts.empty() ? 0 : std::max_element(counts.rbegin(), counts.rend(), fewer)->first;
}

bool is_only_a_label(const Item& item) {
  static const RE2 kLabel(R"((?i)\W*(?:q|question)\W*\d+\W*)");
  return item.exhibits.empty() && full_match(item.stem.value, kLabel);
}

// Whether the label that would come next stands within the text, as in "Paris C. Lyon".
bool holds_label(std::string_view text, std::size_t place) {
  static const RE2 kLabel(R"((?:^|\s)\(?([A-Ha-h])(?:[.)]\s|[、．）]))");
  for (std::string_view letter; next_match(&text, kLabel, &letter);) {
    if (static_cast<std::size_t>((letter[0] | 0x20) - 'a') == place && !is_blank(text)) return true;
  }
  return false;
}

bool states_a_key(std::string_view text) {
  static const RE2 kKey(
      R"((?m)(?:^|\s)\**(?i:(?:correct )?ans(?:wer)?)\**\s*:[\s*]*\(?[A-H](?:[ .)*]*$|(?:,? (?:and )?[A-H])* Explanation:))");
  return partial_match(text, kKey);
}

// Lists that start again with the same labels are the options of questions that ran into this one.
// Two may still be the columns of a matching task.
bool holds_other_questions(std::string_view stem) {
  static const RE2 kLabel(R"((?m)^[ \t]*(\(?[A-Ca-c1-3]\\?[.)])\s)");
  std::map<std::string_view, std::size_t> uses;
  for (std::string_view label; next_match(&stem, kLabel, &label);) ++uses[label];
  return std::ranges::count_if(uses, [](const auto& use) { return use.second > 2; }) > 1;
}

// The last such instruction is the one about the options.
void doubt_key_count(Item& item) {
  static const RE2 kChoose(
      R"((?im)(?:^|[(\[]|[.?!:]\s)[*\s]*(?:please )?((?:choose|select|pick) (?:the )?(?:best |any )?\**)"
      R"((?:(one|1)|(two|2)|(three|3)|(four|4)))\**(?:\.? ?[)\]]|[.:]?[*\s]*$|(?: correct| best)? (?:answer|option|choice|response)))");
  const auto keys = static_cast<std::size_t>(std::ranges::count_if(item.options, &Option::correct));
  std::array<std::string_view, 5> parts;
  std::string_view rest = item.stem.value;
  while (next_match(&rest, kChoose, parts.data(), &parts[1], &parts[2], &parts[3], &parts[4]))
    continue;
  if (keys == 0 || parts[0].empty() || (keys < parts.size() && !parts.at(keys).empty())) return;
  item.doubts.add(Doubt::kKey,
                  fmt::format("its stem says {}, but it has {}",
                              quote(replace_all(parts[0], "*", "")), counted(keys, "key")));
}

// A reviewer's column beside the key.
void doubt_corrected_key(Item& item) {
  static const RE2 kName(
      R"((?i)(?:corrected|revised|updated|amended|fixed|verified|reviewed|new|final|actual|official))"
      R"([ _-]*(?:correct[ _-]?)?(?:ans(?:wers?)?|key|option|choice)(?:[ _-]?(?:key|index|letter|text))?)"
      R"(|(?:(?:answer|key|respuesta|resposta|réponse)[ _(-]*)?(?:corrected|revised|correction|corr[ei]gida|corrigée)\)?)"
      R"(|korrigierte antwort|should be)");
  for (const auto& [name, json] : item.extras) {
    if (item.key_mask() == 0 || !full_match(name, kName)) continue;
    std::string value = json;
    std::erase_if(value, [](char c) { return contains("\"[]", {&c, 1}); });
    if (is_blank(value) || is_listed(ascii_lower(value), "- n/a null same ok")) continue;
    // A number may count from 0 or from 1, so it must be the one that was read as the key.
    const bool is_same_number = std::ranges::all_of(value, is_ascii_digit) &&
                                is_one_of(value, shown_words(item.understood));
    if (is_same_number || options_named(value, item) == marked_options(item)) continue;
    item.doubts.add(Doubt::kKey,
                    fmt::format("its {} is {}, which is not its key", quote(name), quote(value)));
  }
}

void doubt_damage(Item& item, std::size_t usual_options) {
  const auto doubt = [&](std::string why) { item.doubts.add(Doubt::kContent, std::move(why)); };
  if (is_only_a_label(item)) doubt("its stem is only the label " + quote(item.stem.value));
  if (holds_other_questions(item.stem.value)) doubt("its stem seems to hold other questions");
  doubt_key_count(item);
  doubt_corrected_key(item);
  const std::vector<std::string_view> options = filled_options(item);
  if (states_a_key(item.stem.value) || std::ranges::any_of(options, states_a_key)) {
    doubt("its stem or an option states a key");
  }
  // With as many options as the others have, only a label after the first line is telling.
  const auto suspect_part = [&](std::string_view text) {
    return options.size() < usual_options ? text : text.substr(line_end(text, 0));
  };
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (!holds_label(suspect_part(options[i]), i + 1)) continue;
    return doubt(fmt::format("the option {} seems to hold the next one", quote(options[i])));
  }
}

}  // namespace

void doubt_damaged_items(std::span<Item> items) {
  const std::size_t usual_options = commonest_option_count(items);
  for (Item& item : items) {
    if (!item.exported) doubt_damage(item, usual_options);
  }
  doubt_marked_keys(items);
}

}  // namespace qbank::importing
